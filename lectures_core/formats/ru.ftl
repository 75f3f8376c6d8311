## Questions about a file

ambiguous = { $question } Варианты: { $options }. { $remedy }
which-column = В каком столбце слова?
    .remedy = Назовите его «word» в заголовке.
    .option = { $column } ({ $cells })
which-file =
    .vectors = В каком файле векторы?
    .words = В каком файле слова?
    .remedy = Распакуйте нужный файл и выберите только его.
what-line = Что записано в строке { $line }?
    .header = названия столбцов
    .row = слово и его вектор
    .remedy = Назовите столбец слов «word» или запишите числа этой строки с десятичной точкой.
which-line = В файле { $name } на одну строку больше, чем векторов. Какая строка — не слово?
    .first = первая ({ $column })
    .last = последняя
    .remedy = Удалите её или напишите в заголовке «word».

## What was read

vectors-from = Векторы взяты из файла { $name }.
read-as-text = Прочитано как текстовый формат { $format }.
read-as-binary = Прочитано как двоичный формат word2vec.
read-as-table =
    Прочитано как таблица { $header ->
        [yes] с заголовком
       *[no] без заголовка
    }: между столбцами { $commas ->
        [yes] { $marks }, в числах десятичная запятая
       *[no] { $marks }
    }.
delimiters =
    .tabs = знаки табуляции
    .semicolons = точки с запятой
    .commas = запятые
    .spaces = пробелы
read-as-projector =
    Прочитано как файлы Embedding Projector. Слова взяты из { $several ->
        [yes] столбца { $column } файла { $name }
       *[no] файла { $name }
    }.
column = № { $number }
columns-used =
    Слова взяты из столбца { $words }, числа — из { $several ->
        [yes] столбцов с { $first } по { $last }
       *[no] столбца { $first }
    }.
columns-unused = Неиспользованные столбцы: { $columns }.
skipped-above = Пропущено строк над таблицей: { $lines }.
skipped-rows =
    Пропущено строк, где слово { $fault ->
        [repeated] уже встречалось
        [empty] пустое
       *[unreadable] не в UTF-8
    }: { $rows } ({ $several ->
        [yes] первый случай — { $example }
       *[no] { $example }
    }).
place =
    { $unit ->
        [row] в записи { $place }
       *[line] в строке { $place }
    }
word-in-place = { $word } { $place }
numbers-in-word = Если чисел в строке больше, чем { $dim }, начальные прочитаны как часть слова, например { $word } (строка { $line }).
stopped =
    Чтение остановлено на пределе, после { $words ->
        [one] { $words } слова
        [few] { $words } слов
        [many] { $words } слов
       *[other] { $words } слова
    }.
stopped-of =
    Чтение остановлено на пределе, после { $words ->
        [one] { $words } слова
        [few] { $words } слов
        [many] { $words } слов
       *[other] { $words } слова
    } из { $total }.

## Files that hold no vectors

wanted = Нужен файл word2vec, GloVe или fastText (.vec) либо таблица: в каждой строке слово, а за ним его числа.
empty-file = Файл пуст. { wanted }
pickle = Это pickle-файл Python. Такие файлы могут выполнять код, поэтому не открываются. Экспортируйте векторы из gensim через save_word2vec_format.
fasttext-model = Это модель fastText в формате .bin. Нужен файл .vec, который к ней прилагается.
numpy-array = Это массив NumPy, в нём нет слов. { wanted }
wrong-kind = Это файл { $kind }. { wanted }
no-numbers = Начиная со строки 1 в файле нет чисел, разложенных по отдельным столбцам. { wanted }
no-column-of-numbers = Ни в одном столбце этой таблицы нет координат вектора. { wanted }
no-rows = В файле нет строк со словами. { wanted }
no-vectors = Не удалось найти векторы в { $names }. { wanted }
too-many-files =
    Здесь { $files ->
        [one] { $files } файл
        [few] { $files } файла
        [many] { $files } файлов
       *[other] { $files } файла
    }. Выберите только тот, в котором векторы.

## The Embedding Projector's files

only-words = В файле { $name } только слова для Embedding Projector. К нему нужен vectors.tsv: загрузите оба файла или положите их в одну папку.
only-numbers = В этом файле только числа, как в vectors.tsv для Embedding Projector. К нему нужен metadata.tsv: загрузите оба файла или положите их в одну папку. Если в первом столбце всё же слова, назовите его «word» в заголовке.
pair-too-large = После распаковки в этих файлах больше { $megabytes } МБ. Возьмите часть каждого или воспользуйтесь командной строкой.
pair-mismatched =
    Здесь { $vectors ->
        [one] { $vectors } вектор
        [few] { $vectors } вектора
        [many] { $vectors } векторов
       *[other] { $vectors } вектора
    }, а в файле { $name } — { $lines ->
        [one] { $lines } строка
        [few] { $lines } строки
        [many] { $lines } строк
       *[other] { $lines } строки
    }. Нужны два файла, сохранённые вместе.
not-json = Значение { $cell } в столбце «{ $column }» записано не в JSON. Удалите этот столбец.

## Sizes

limit-too-low = Предел числа слов должен быть не меньше 1.
too-large =
    После распаковки в файле больше { $megabytes } МБ. Задайте предел меньше { $words ->
        [one] { $words } слова
        [few] { $words } слов
        [many] { $words } слов
       *[other] { $words } слова
    }.
bad-dimension = Размерность векторов в файле — { $dim }, а допустима от 1 до { $most }.
promises-too-many =
    В файле заявлено { $promised ->
        [one] { $promised } слово
        [few] { $promised } слова
        [many] { $promised } слов
       *[other] { $promised } слова
    }, а прочитать можно не больше { $most }. Задайте предел, чтобы прочитать только первые слова.
too-many-words =
    В файле больше { $most ->
        [one] { $most } слова
        [few] { $most } слов
        [many] { $most } слов
       *[other] { $most } слова
    }. Задайте предел ниже этого числа.

## Faults in the rows

no-header = В строке 1 должны стоять число слов и размерность, например «400 50».
wrong-header = В строке 1 заявлена размерность { $dim }, но начиная со строки 2 она равна { $width }. Исправьте заголовок или, если строка 1 — это слово с одним числом, прочитайте файл как текстовый формат GloVe.
past-promise =
    { $unit ->
        [row] Запись
       *[line] Строка
    } { $place } лишняя: в строке 1 заявлено только { $promised ->
        [one] { $promised } слово
        [few] { $promised } слова
        [many] { $promised } слов
       *[other] { $promised } слова
    }. Исправьте заголовок.
ends-early =
    В строке 1 заявлено { $promised ->
        [one] { $promised } слово
        [few] { $promised } слова
        [many] { $promised } слов
       *[other] { $promised } слова
    }, но файл кончается на { $unit ->
        [row] записи
       *[line] строке
    } { $place }, и слов в нём только { $done }. Скопируйте файл целиком или исправьте заголовок.
not-utf-8 =
    Большинство слов записано не в UTF-8, начиная { $unit ->
        [row] с записи
       *[line] со строки
    } { $place }. Сохраните файл в UTF-8.
not-finite =
    В { $unit ->
        [row] записи
       *[line] строке
    } { $place } есть NaN, бесконечность или слишком большое число. Исправьте или удалите её.
line-too-long =
    Строка { $line } слишком длинна для слова и { $most ->
        [one] { $most } числа
        [few] { $most } чисел
        [many] { $most } чисел
       *[other] { $most } числа
    }.
mostly-blank = До строки { $line } файл состоит в основном из пустых строк. Удалите их.
too-many-cells =
    В строке { $line } — { $cells ->
        [one] { $cells } ячейка
        [few] { $cells } ячейки
        [many] { $cells } ячеек
       *[other] { $cells } ячейки
    }, а в таблице { $columns ->
        [one] { $columns } столбец
        [few] { $columns } столбца
        [many] { $columns } столбцов
       *[other] { $columns } столбца
    }. Исправьте строку или возьмите в кавычки слово, в котором есть { $marks }.
cell-not-a-number =
    В строке { $line } в столбце { $column } вместо числа { $blank ->
        [yes] пусто
       *[no] стоит { $cell }
    }. Исправьте эту строку.
not-a-number =
    В строке { $line } вместо числа стоит { $found }. { $comma ->
        [yes] Пишите дроби через точку, а числа разделяйте пробелами.
       *[no] Исправьте эту строку.
    }
wrong-width =
    В строке { $line } должны быть слово и { $dim ->
        [one] { $dim } число
        [few] { $dim } числа
        [many] { $dim } чисел
       *[other] { $dim } числа
    }, а чисел в ней { $found }. Исправьте её.
row-without-word = Запись { $row } начинается не со слова. Файл повреждён.
row-incomplete = Запись { $row } в двоичном файле обрывается. Скопируйте или сохраните файл заново.

## Writing

projector-too-flat = Для Embedding Projector нужна размерность не меньше двух. Выберите текстовый формат word2vec.
word-with-space = Слово { $word } нельзя записать в файл word2vec: пробел там означает конец слова. Соедините его части знаком _ или выберите формат Embedding Projector.

# Made from this English: 641f9 b3fc9 67f17 05004 9ab01 4fa1e 26fc0 84a01 faa25 b47d9 87398 edc39 ae36c f94d3 ad1fa 07b9c c94b6 5de1c 0a573 c9140 4768b 4cd79 b50de 759d2 b2a61 44657 5a848 e4373 e89af 42406 d36f1 72974 3d18a ddc70 e5697 30c05 fec72 fe636 be256 79bd8 6aa6b 2a3dd d38a9 22c23 7b50b 029d3 89b49 f496a b6d84 5441c 6c6bd 13bd1 1379b dd84c 72fee 5b30f f5f41 5a445 fcd3f cb0a0 ea099 2deb6 2c411 e702b 38cf2 62202 4d2f4 b81a5 73af2 23bc6 3b85a
