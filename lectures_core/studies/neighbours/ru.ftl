common = Слово [centre:{ $word }] встречается { $count ->
    [one] { $count } раз
    [many] { $count } раз
   *[other] { $count } раза
}.
rare = Слово [centre:{ $word }] встречается всего { $count ->
    [one] { $count } раз
    [many] { $count } раз
   *[other] { $count } раза
}: [result:слишком редко, чтобы верить] списку.
survive = С другим зерном { $kept ->
    [one] остаётся
   *[other] остаются
} **{ $kept } из { $listed }** (✓).{ $caveat ->
    [all-listed] {" "}Слов так мало, что выбыть некому.
    [svd] {" "}Это не признак надёжности: в SVD зерно влияет только на приближение.
    [rare] {" "}Но оба запуска видели те же несколько предложений.
   *[none] {""}
}

## The list on the page

mark-rare = редкое
    .tip = Слово { $word } встречается всего { $count ->
        [one] { $count } раз
        [many] { $count } раз
       *[other] { $count } раза
    }
mark-survives = С другим зерном тоже в списке
mark-lost = С другим зерном в списке нет
why = почему?
    .tip = Почему слово { $other } рядом со словом { $word }?
legend-rare = [result:редкое]: вхождений меньше { $least }.
made-up = У слова «{ $word }» нет своей строки: этот вектор модель достроила сама. { $why }
no-twin =
    .file = У этих векторов нет ни числа вхождений, ни зерна, поэтому редкие слова и случайность не проверить.
    .text = Их текст не сохранён, поэтому другое зерно не попробовать.
    .diverged = Обучение разошлось, поэтому другое зерно не пробуем.
another-seed = Другое зерно

# Made from this English: 415e2 31227 e9ab6 a43be 49bf5 28640 0eddd dcaa8 9a054 511a8 4c4ac 2ee4a fb03e cf9d9 88de0
