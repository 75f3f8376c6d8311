## Settings

option-model = Модель
    .help = Метод, которым строятся векторы.
option-objective = Целевая функция
    .help = Как оценивается предсказание.
option-recipe = Рецепт
    .help = Приёмы привычных библиотек и ускорения этого приложения — или в точности формулы лекции.
option-dim = Размерность
    .help = Число координат в векторе слова.
option-window = Окно
    .help = Число контекстных слов с каждой стороны.
option-negatives = Отрицательных примеров
    .help = Сколько шумовых слов приходится на одно настоящее.
option-min_count = Минимум вхождений
    .help = Более редкие слова не получают вектора.
option-max_words = Предел словаря
    .help = Сколько самых частых слов получат вектор.
option-subsample = Порог прореживания
    .help = Слова с частотой выше порога прореживаются; 0 — без прореживания.
option-epochs = Эпохи
    .help = Число проходов по корпусу.
option-learning_rate = Скорость обучения
    .help = Величина первых шагов.
option-seed = Зерно
    .help = То же зерно даёт те же векторы.
option-oov = OOV-вектор
    .help = Обучить один общий вектор для всех слов, слишком редких для собственного.
option-threads = Потоки
    .help = Несколько потоков быстрее, но результат не повторяется бит в бит.
option-min_n = Мин. длина n-граммы
    .help = В символах, считая скобки.
option-max_n = Макс. длина n-граммы
    .help = В символах, считая скобки.
option-x_max = x_max
    .help = Число вхождений, при котором пара получает полный вес.
option-alpha = Альфа
    .help = Показатель степени в весовой функции.
option-zeros = Вес нулей
    .help = Насколько сильно случайные пары (почти все они в тексте не встречались) притягиваются к v·u = 0. В исходной GloVe — 0.
option-weighting = Взвешивание
    .help = Что делается с числами вхождений перед SVD.
option-order = Порядок
    .help = Длина N-граммы: следующее слово предсказывается по N − 1 предыдущим.
option-hidden = Скрытых нейронов
    .help = Ширина слоя с tanh.
option-floor = Порог вхождений
illegal =
    .choice = { $option }: нужно одно из значений { $choices }, а не { $value }.
    .switch = { $option }: нужно true или false, а не { $value }.
    .whole = { $option }: нужно целое число от { $low } до { $high }, а не { $value }.
    .number = { $option }: нужно число от { $low } до { $high }, а не { $value }.
n-grams-swapped = Минимальная длина n-граммы ({ $shortest }) больше максимальной ({ $longest }). Поменяйте их местами.

## What a run costs

too-much-memory = С такими настройками нужно около { $needed } МБ памяти, а предел — { $allowed } МБ. Уменьшите размерность или поднимите минимум вхождений.
duration =
    .second = около секунды
    .seconds = около { $count ->
            [one] { $count } секунды
           *[other] { $count } секунд
        }
    .minutes = около { $count ->
            [one] { $count } минуты
           *[other] { $count } минут
        }
    .hours = около { $count ->
            [one] { $count } часа
           *[other] { $count } часов
        }
    .days = около { $count ->
            [one] { $count } дня
           *[other] { $count } дней
        }
advice = Это займёт { $time }. Если взять { $changes }, расчёт займёт { $shorter }.
savings = { $first } и { $second }
saving =
    .objective = негативное сэмплирование
    .recipe = практический рецепт
    .max_words = словарь из { $value ->
            [one] { $value } слова
           *[other] { $value } слов
        }
    .hidden = { $value ->
            [one] { $value } скрытый нейрон
            [few] { $value } скрытых нейрона
            [many] { $value } скрытых нейронов
           *[other] { $value } скрытых нейрона
        }
    .negatives = { $value ->
            [one] { $value } отрицательный пример
            [few] { $value } отрицательных примера
            [many] { $value } отрицательных примеров
           *[other] { $value } отрицательных примера
        }
    .window = окно { $value }
    .dim = размерность { $value }
    .epochs = { $value ->
            [one] { $value } эпоху
            [few] { $value } эпохи
            [many] { $value } эпох
           *[other] { $value } эпохи
        }

## Stages of a run

stage =
    .preparing = Подготовка
    .compiling = Компиляция
    .training = Обучение
    .counting-pairs = Подсчёт пар
    .pairs-counted = Подсчёт пар: { $share }
    .weighting = Взвешивание
    .counting-unigram = Подсчёт униграмм
    .counting-bigram = Подсчёт биграмм
    .counting-trigram = Подсчёт триграмм
    .scoring-unigram = Оценка униграмм
    .scoring-bigram = Оценка биграмм
    .scoring-trigram = Оценка триграмм

## Why a word gets no vector

left-out =
    .absent = Слова «{ $word }» нет в тексте.
    .rare = Слово «{ $word }» встречается { $count ->
            [one] { $count } раз
            [few] { $count } раза
            [many] { $count } раз
           *[other] { $count } раза
        }, а минимум вхождений — { $least }.
    .beyond = Слово «{ $word }» встречается { $count ->
            [one] { $count } раз
            [few] { $count } раза
            [many] { $count } раз
           *[other] { $count } раза
        } и занимает место { $rank }, а предел словаря — { $most }.
no-n-grams =
    .short = Слово «{ $word }» слишком короткое: в нём нет n-грамм длиной от { $shortest } до { $longest }. Возьмите слово подлиннее.
    .unseen = Ни одной n-граммы слова «{ $word }» (длиной от { $shortest } до { $longest }) нет в обучающем тексте. Возьмите другое слово.

## Why a run cannot go on

no-words = В тексте нет слов. Дайте для обучения несколько предложений.
all-rare = Ни одно слово не набирает минимума вхождений ({ $least }): у самого частого — { $commonest }. Снизьте минимум или дайте больше текста.
one-word = Слово всего одно, и отличать его не от чего. { $cut ->
        [yes] Снизьте минимум вхождений или дайте
       *[no] Дайте
    } текст, где больше разных слов.
no-pairs = Ни в одном предложении нет двух слов, а значит, нет и пар для обучения. { $cut ->
        [yes] Снизьте минимум вхождений или дайте
       *[no] Дайте
    } предложения подлиннее.
too-thin = При пороге прореживания { $threshold } за проход из { $tokens ->
        [one] { $tokens } токена
       *[other] { $tokens } токенов
    } остаётся лишь { $surviving }, и пар не получается. Поднимите порог или поставьте 0, чтобы отключить прореживание.
no-ppmi = Никакие два слова не встречаются вместе чаще, чем случайно, поэтому все PPMI равны 0. Дайте больше текста или возьмите исходные числа вхождений.
too-few-for-charcnn = Для обучения CharCNN нужно не меньше { $least ->
        [one] { $least } слова
       *[other] { $least } слов
    }. Дайте больше текста.
diverged = Обучение разошлось на шаге { $step }: скорость обучения { $rate } слишком велика. Уменьшите её.

## The pool of jobs

job =
    .too-large = Для этого нужно около { $needed } МБ, а приложение даёт { $allowed } МБ. Уменьшите текст, словарь или размерность либо воспользуйтесь командной строкой.
    .too-many = У вас уже { $count ->
            [one] { $count } незавершённый расчёт
            [few] { $count } незавершённых расчёта
            [many] { $count } незавершённых расчётов
           *[other] { $count } незавершённых расчёта
        }. Дождитесь конца одного из них или остановите его.
    .server-full = На сервере уже { $count ->
            [one] { $count } расчёт
            [few] { $count } расчёта
            [many] { $count } расчётов
           *[other] { $count } расчёта
        }. Попробуйте через минуту.
    .out-of-memory = Серверу не хватило памяти. Уменьшите текст или размерность.
    .failed = Сбой в самом приложении. Подробности — в журнале сервера.

# Made from this English: 86aa6 bf37b f9dba 8dfc5 ad32c 75004 12b37 b6f27 09919 38d2b 3dc02 51498 71599 b672f 9ef9a 923d7 6338b a882e 5e744 ca585 ca27d 8d487 a0e52 026db fe855 7b7e8 731c7 b6dcd 36aab 46d7e 2f79b 57eb1 2e54a 3039a af5cb 0f6ff 88226 a9b55 7b959 60511 93e07 fe696 10341 74ddf fd02f 8fc1b 4007e 44af2 7904e 86e60 a69c3 2c5b9 90d3f b9f6d 9dff9 b2816 a3685 6c35b 5db6e 79183 9de67 c9d65 8e4c5 f98e3 b4c0c 2f53a 45624 be1d4 cb1d7 ddbd9 f3669 f9c84 3a3e8 b3607 8ecb8 f7b96 2e793 9b0bb 5552e df314 a33f5 14bb7 93258 12bab e96c8 5b540 7ddf0 a68d6 ca8df a3031 7d078 ae763 d19e8 09723 a7ab2 3cd52
