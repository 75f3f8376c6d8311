## The controls

setting = Настройка
    .dim = Размерность
    .window = Окно
    .negatives = Отриц. примеры
    .epochs = Эпохи
    .tokens = Размер корпуса
values = Её значения
    .help = От 2 до { $most } целых чисел через пробел.
    .too-long = Длина параметра «{ $name }» в символах — не больше { $most }.
first-tokens = Только первые { $tokens ->
    [one] { $tokens } токен
    [many] { $tokens } токенов
   *[other] { $tokens } токена
}

## The results

so-far = Кривые дополняются по мере запусков: сначала каждое значение по разу, затем остальные зёрна.
how = Точка — одно зерно, полоса охватывает все зёрна, линия соединяет их средние. «Явно» значит, что выше каждое зерно и это подтверждает парный бутстреп по вопросам. Остальные настройки — по умолчанию для { $tokens ->
    [one] { $tokens } токена
   *[other] { $tokens } токенов
}.
title = **{ $corpus }**, { $runs ->
    [one] { $runs } запуск
    [many] { $runs } запусков
   *[other] { $runs } запуска
} из { $planned }{ $state ->
    [stopped] , остановлено досрочно.
    [example] , пример.
   *[own] {"."}
}
other-choices = **Это результаты для других настроек.** Для своих нажмите «Пуск».
failed = { $method }: при { $at } обучение не удалось. { $why }

# Made from this English: e888c b3c2d d6354 cff1e 34a3e ec9ee 3f249 1f6b2 6978d d6e45 afa04 3c563 9c49e f73b9 d86e3
