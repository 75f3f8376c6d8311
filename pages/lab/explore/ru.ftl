## The controls

word = Слово
too-long = Параметр «{ $name }» слишком длинный: символов должно быть не больше { $most }.
other-words = А пока на рисунке показаны другие слова.
axes-chart = { $count ->
    [one] { $count } слово
    [many] { $count } слов
   *[other] { $count } слова
} вдоль ваших двух осей

## Why near?

searching = Поиск по тексту
no-row = Вектор слова «{ $word }» модель достроила сама, и контекстами его не объяснить. Возьмите более частое слово.

## Neighbours with another seed

twin =
    .name = Другое зерно: { $model }
    .again = Запросите его снова на странице «Исследование», в разделе «Соседи».
    .seconds = Другое зерно (около { $count } с)
    .minutes = Другое зерно (около { $count } мин)

# Made from this English: a78d3 dea48 b9403 94acf e0332 01f19 310c9 47681 6d560 59ce9
