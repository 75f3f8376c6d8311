## The controls

word = Word
too-long = “{ $name }” can have at most { $most } characters.
other-words = The picture shows other words until then.
axes-chart = { $count } words along your two axes

## Why near?

searching = Searching the text
no-row = The model made up the vector of “{ $word }”, so no contexts explain it. Try a more common word.

## Neighbours with another seed

twin =
    .name = Another seed of { $model }
    .again = Ask for it again under Neighbours, in Explore.
    .seconds = Try another seed (about { $count } s)
    .minutes = Try another seed (about { $count } min)
