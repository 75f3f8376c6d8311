## Pieces of other sentences

quoted = «{ $text }»
joined =
    .sentence = { $first } { $second }
    .comma = { $first }, { $second }
    .and = { $first } и { $second }
    .or = { $first } или { $second }
more = ещё { $count }

## Archives

no-files = В архиве или папке нет файлов либо есть только скрытые. Выберите другой архив или папку.
cannot-read = Не удаётся прочитать { $name }: { $reason }.
damaged-archive = Архив повреждён или обрезан. Упакуйте или скачайте его заново.
unpacks-too-large = После распаковки получается больше { $megabytes } МБ. Возьмите часть или передайте один несжатый файл в командной строке.
zip-password = Zip-архив защищён паролем. Упакуйте его заново без пароля.
zip-method = Zip-архив сжат необычным методом. Упакуйте его заново методом Deflate.
too-many-files =
    Здесь больше { $most ->
        [one] { $most } файла
        [few] { $most } файлов
        [many] { $most } файлов
       *[other] { $most } файла
    }. Возьмите часть или объедините их в один.

## Vectors, and the questions asked of them

not-finite = В векторах есть NaN или бесконечность. Все значения должны быть конечными числами.
no-word = Введите слово.
word-too-long =
    В слове может быть не больше { $most ->
        [one] { $most } символа
        [few] { $most } символов
        [many] { $most } символов
       *[other] { $most } символа
    }.
unknown-word = Слова «{ $word }» нет в словаре. Попробуйте более частое слово.
misspelt-word = Слова «{ $word }» нет в словаре. Может быть, { $close }?
odd-one-too-few = Чтобы найти лишнее слово, нужно хотя бы три разных слова.
not-a-pair = { $typed } — не пара. Напишите два слова, затем поставьте запятую или начните новую строку.
no-answer-left = Для ответа не осталось слов. Не исключайте исходные слова или возьмите больше векторов.
axis-without-pairs = Для оси нужна хотя бы одна пара слов, например «мужчина женщина».
axis-without-direction = Эти пары не задают направления. Возьмите разные слова и запишите все пары в одном порядке.

## Maps

tsne-size =
    Для t-SNE нужно от { $fewest } до { $most ->
        [one] { $most } слова
        [few] { $most } слов
        [many] { $most } слов
       *[other] { $most } слова
    }, а здесь их { $words }. Выберите PCA.
tsne-all-alike = Все эти векторы одинаковы, и t-SNE нечего расставлять. Сначала обучите их.
nothing-to-map = Для карты нужен хотя бы один вектор, и все числа должны быть конечными.

# Made from this English: 9320e 9830d 53007 db8a6 66c9b 1739b d04bb 8a85c 3ab36 1058e 5b103 ab8a6 36a9c d1bed 4c799 a4e34 6cf5f 298dd 8e633 4af83 13136 9b468 d9081 adbaf c6be7 8e0c8
