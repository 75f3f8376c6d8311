## Both studies

no-questions = { $shared ->
    [0] **Оценивать нечего:** нет ни одной { $task ->
        [analogies] аналогии
       *[pairs] пары слов
    } из { $total }, все слова которой знала бы каждая модель. Возьмите больше текста или тестовый набор из имеющихся слов.
   *[other] **Ранжировать нечего:** у всех пар слов, известных каждой модели, одна и та же оценка. Возьмите больше текста или другой тестовый набор.
}
too-few-questions = **Вопросов слишком мало для выводов:** { $task ->
    [analogies] аналогий
   *[pairs] пар
}, слова которых знает каждая модель, всего { $shared }, а для интервала нужно хотя бы десять{ $task ->
    [analogies] , построенных на разных парах слов
   *[pairs] {""}
}. Возьмите больше текста или тестовый набор побольше.
quoted = «{ $name }»
between = от { $low } до { $high }
method =
    .skip-gram = Skip-gram
    .cbow = CBOW
    .skip-gram-hierarchical = Skip-gram, иерархический
    .cbow-hierarchical = CBOW, иерархический
    .fasttext = fastText
    .glove = GloVe
    .glove-with-zeros = GloVe с нулями
    .svd-of-ppmi = SVD по PPMI
    .svd-of-counts = SVD по вхождениям
    .nnlm = NNLM
stage =
    .run = Запуск { $number } из { $runs }, { $method }
    .matching = Поиск общих слов
    .scoring = Оценка
    .redrawing = Повторные выборки вопросов

## One setting

# Every sentence puts this after «при».
sweep-value = { $setting ->
    [dim] размерности { $value }
    [window] окне { $value }
    [negatives] { $value ->
        [one] { $value } отрицательном примере
       *[other] { $value } отрицательных примерах
    }
    [epochs] { $value ->
        [one] { $value } эпохе
       *[other] { $value } эпохах
    }
   *[tokens] { $value ->
        [one] { $value } токене
       *[other] { $value } токенах
    }
}
sweep-point = **{ $at }** ({ $task ->
    [analogies] { $score }
   *[pairs] ρ = { $score }
}, за { $seconds } с)
sweep-subject = На { $task ->
    [analogies] аналогиях
   *[pairs] парах слов
} { $method }{ $several ->
    [yes] {" "}(самый ясный случай)
   *[no] {""}
}
sweep-flat = **Явного влияния не видно** на { $task ->
    [analogies] аналогиях
   *[pairs] парах слов
}{ $several ->
    [yes] {" "}ни у одного метода
   *[no] {""}
}: случайностью можно объяснить даже разницу у { $method } при { $best } и при { $worst }.
sweep-winner = { sweep-subject } работает лучше всего при { $best }, с явным отрывом от всех других значений, а хуже всего — при { $worst }.
sweep-plateau = { sweep-subject } при { $best } работает явно лучше, чем при { $worst }, но нет явного отрыва от результата при { $rival }.
sweep-no-runs = { $failed ->
    [yes] **Ни один запуск не удался.**
   *[no] Ни один запуск не завершён.
}
sweep-too-few-runs = Чтобы отличить влияние настройки от удачного старта, нужны два значения, по два зерна на каждое.

## Sweeps that cannot run

not-whole = «{ $typed }» — не целое число. Введите значения так: «10 50 100».
how-many-values = Нужно от 2 до { $most } разных значений, а не { $count }.
no-such-setting = У метода «{ $method }» нет { $setting ->
    [window] окна
    [negatives] отрицательных примеров
   *[epochs] эпох
}. Уберите его или перебирайте другую настройку.
empty =
    .models = Список моделей пуст. Нужна хотя бы одна.
    .values = Список значений пуст. Нужно хотя бы одно.
no-such-size = В тексте { $tokens ->
    [one] { $tokens } токен
    [many] { $tokens } токенов
   *[other] { $tokens } токена
}. Размер должен быть от 1 до этого числа, а не { $size }.

## Any models

models-gap = { $gap }{ $task ->
    [analogies] {" "}п. п.
   *[pairs] {""}
}
models-winner = На { $task ->
    [analogies] аналогиях
   *[pairs] парах слов
} **побеждает модель «{ $leader }»**: отрыв от { $models ->
    [2] модели «{ $rival }»
   *[other] ближайшей соперницы, «{ $rival }»,
} равен { models-gap }, и весь его интервал, { between }, лежит выше 0.
models-no-winner = На { $task ->
    [analogies] аналогиях
   *[pairs] парах слов
} **явного победителя нет**: { $why }{ $count ->
    [0] {""}
   *[other] {" "}Явно позади: { $beaten }.
}
models-why =
    .zero = модель «{ $leader }» опережает модель «{ $rival }» на { models-gap }, но интервал этого отрыва, { between }, включает 0.
    .tie = у моделей «{ $leader }» и «{ $rival }» один результат: { $score }.
    .few = модель «{ $leader }» опережает модель «{ $rival }» на { models-gap }, но расходятся они лишь в { $count ->
        [one] { $count } вопросе
       *[other] { $count } вопросах
    }.
nothing-shared = Нет ни одного слова, общего для «{ $name }» и { $others }. Сравнивайте модели одного языка.

# Made from this English: 6ffe8 08e51 b2249 8f043 61e02 76b1c 8361e 8a463 6ec41 38ce0 a16b9 2f49d e5e31 e950f 45d7e 9dfc8 1635c 42a33 6bc39 3ecb0 98946 1bd04 11b16 da1a1 05878 5a933 bb1dd b8f61 13382 8aa65 665f3 f4874 8d8aa 6d74d 30261 7d00e bb8f2 25678 062f7
