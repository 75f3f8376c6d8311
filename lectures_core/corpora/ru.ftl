## The languages of the corpora

language =
    .en = английский
    .ru = русский
    .zh = китайский

## Groups of words, and relations between them, for charts' legends

group =
    .animals = животные
    .body = части тела
    .capitals = столицы
    .countries = страны
    .drinks = напитки
    .family = семья
    .feelings = чувства
    .foods = еда
    .forces = войска
    .going = движение
    .goods = товары
    .men = мужчины
    .money = деньги
    .months = месяцы
    .numbers = числа
    .people = люди
    .places = места
    .plurals = мн. число
    .rooms = комнаты
    .speech = речь
    .things = вещи
    .times = время
    .women = женщины

## Errors

no-address = За эти годы посланий нет. Выберите промежуток между { $first } и { $last } годами.

# Made from this English: 50f46 25876 2875f 7a1e6 62b14 c62e9 efdc9 32de2 1fdff 7c99b 3226a f7382 aa1a6 57caa 66eee bde2c 016ba 2ea94 0b31b 15be8 b603a baf4f 50347 6a11b 1cf71 22803 5295c
