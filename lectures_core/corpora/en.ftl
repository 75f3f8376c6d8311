## The languages of the corpora

language =
    .en = English
    .ru = Russian
    .zh = Chinese

## Groups of words, and relations between them, for charts' legends

group =
    .animals = animals
    .body = body
    .capitals = capitals
    .countries = countries
    .drinks = drinks
    .family = family
    .feelings = feelings
    .foods = foods
    .forces = forces
    .going = going
    .goods = goods
    .men = men
    .money = money
    .months = months
    .numbers = numbers
    .people = people
    .places = places
    .plurals = plurals
    .rooms = rooms
    .speech = speech
    .things = things
    .times = times
    .women = women

## Errors

no-address = There is no address in those years. Choose a span between { $first } and { $last }.
