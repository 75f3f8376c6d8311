## Formats and encodings

format =
    .plain = Простой текст
    .html = HTML
    .subtitles = Субтитры
    .table = Таблица (CSV или TSV)
    .jsonl = Строки JSON
encoding =
    .utf_8 = UTF-8
    .utf_16 = UTF-16
    .utf_16_le = UTF-16 LE
    .utf_16_be = UTF-16 BE
    .utf_32 = UTF-32
    .cp1252 = Windows-1252 (западноевропейская)
    .cp1251 = Windows-1251 (кириллица)
    .koi8_r = KOI8-R (кириллица)
    .cp866 = DOS 866 (кириллица)
    .gb18030 = GB18030 (упрощённый китайский)
    .big5 = Big5 (традиционный китайский)
    .cp932 = Shift-JIS (японский)

## Files that cannot be read

in-file = { $name }: { $sentence }
wrong-kind =
    Это { $kind ->
        [pdf] документ PDF
        [word] документ Word
        [odt] текст OpenDocument
        [rtf] документ RTF
        [epub] книга EPUB
        [excel] книга Excel
        [ods] таблица OpenDocument
        [zip] офисный документ или zip внутри архива или папки
        [picture] изображение
       *[unknown] файл .{ $extension }
    }. Нужен простой текст, например файл .txt или .csv.
several-files =
    Здесь { $files ->
        [one] { $files } файл
        [few] { $files } файла
        [many] { $files } файлов
       *[other] { $files } файла
    }. Выберите один из них.
file-not-in-encoding = Файл записан не в кодировке { $encoding }. Выберите другую.
line-not-in-encoding = Строка { $line } записана не в кодировке { $encoding }. Выберите другую.
not-text = Файл не похож на текст. Сохраните его как текст в UTF-8 или укажите кодировку.
html-unclosed-tag = В HTML не закрыт тег { $tag }. Исправьте это или прочитайте как простой текст.
html-unclosed-comment = В HTML не закрыт комментарий. Исправьте это или прочитайте как простой текст.
html-broken = В строке { $line } ошибка в HTML. Исправьте её или прочитайте как простой текст.
not-json-lines = Это не JSON с одним объектом в каждой строке. Сохраните его в таком виде или прочитайте как простой текст.
no-table = Не найдено строк с ячейками через табуляцию, запятую или точку с запятой. Прочитайте как простой текст.
column-without-table = Таблица не найдена, поэтому нет и столбца «{ $column }». Прочитайте как таблицу или не указывайте столбец.
no-such-column =
    Похоже на { $kind ->
        [jsonl] строки JSON
       *[table] таблицу
    }, но столбца «{ $column }» здесь нет. Выберите { $names } либо прочитайте как простой текст.
unclear-column =
    Похоже на { $kind ->
        [jsonl] строки JSON
       *[table] таблицу
    }, но неясно, в каком столбце текст. Выберите { $names } либо прочитайте как простой текст.

## What was read

read-files = Прочитано файлов: { $files }.
read-as = Формат: { $reading }.
read-some-as =
    Формат { $files ->
        [one] { $files } файла
        [few] { $files } файлов
        [many] { $files } файлов
       *[other] { $files } файла
    }: { $reading }.
reading =
    .subtitles = субтитры, метки времени убраны
    .html = HTML, теги убраны
    .table = таблица, текст взят из столбца «{ $column }»
    .jsonl = строки JSON, текст взят из столбца «{ $column }»
rows-used = Использовано строк: { $rows }. Пропущено пустых или неправильных: { $skipped }.
colours-left-out = Цветовые коды терминала убраны.
files-left-out = Пропущены файлы, которые не читаются как текст: { $names }.
bytes-left-out = Байты, которых нет в кодировке, пропущены. Где они встретились впервые: { $places }.
line = строка { $line }
line-of-file = строка { $line } файла { $name }
encoding-guessed = Предполагаемая кодировка — { $encoding }: «{ $words }». Если текст искажён, выберите другую.

## Texts that cannot be trained on

no-words = В тексте нет слов. Для обучения нужно хотя бы несколько предложений.
no-short-words =
    В тексте нет слов длиной до { $most ->
        [one] { $most } символа
        [few] { $most } символов
        [many] { $most } символов
       *[other] { $most } символа
    }. Для обучения нужно хотя бы несколько предложений.
too-many-words =
    В тексте больше { $most ->
        [one] { $most } разного слова
        [few] { $most } разных слов
        [many] { $most } разных слов
       *[other] { $most } разного слова
    }. Возьмите его часть.
all-too-rare =
    Ни одно слово не встречается хотя бы { $wanted ->
        [one] { $wanted } раз
        [few] { $wanted } раза
        [many] { $wanted } раз
       *[other] { $wanted } раза
    }: самое частое встречается { $most ->
        [one] { $most } раз
        [few] { $most } раза
        [many] { $most } раз
       *[other] { $most } раза
    }. Уменьшите минимальное число вхождений или добавьте текста.
one-sentence = Единственное предложение нельзя и взять для обучения, и отложить. Добавьте предложений.
no-such-opening = Ни одно предложение не начинается с «{ $opening }». Попробуйте другие слова.

## A lesson's text

passage-too-long =
    В тексте { $characters ->
        [one] { $characters } символ
        [few] { $characters } символа
        [many] { $characters } символов
       *[other] { $characters } символа
    }, а урок принимает не больше { $most }. Сократите текст или обучите на нём модель в лаборатории.
passage-empty = В тексте нет слов. Введите одно-два предложения.
passage-word-too-long =
    В одном из слов { $characters ->
        [one] { $characters } символ
        [few] { $characters } символа
        [many] { $characters } символов
       *[other] { $characters } символа
    }, а можно не больше { $most }. Разделите слова пробелами.

# Made from this English: 2d7c4 07575 612ad a0911 71028 00efa b369b 9b2b6 0bd6e be2d0 b633c add72 17a9e 2defd 80aea 14cbc ad8bc 2780c 46be1 e4d71 ad3dd 632f5 2ad26 f96e9 ea5cb 4cba2 3e0d3 3a5cd 02c08 d0635 53ca1 f6ddd 860bc 71bd6 e8b3c 4d428 a6028 337ba a1c2e e4ea5 da94c 33013 3d4a5 20c87 642df 8d78a 5e99f 2d52a 3c2dc 99adb 32d1d b34e5 f008b 15c15
