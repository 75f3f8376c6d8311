## What a row should hold, and the roles of its columns

wanted =
    .related-pairs = слово и ответы к нему
    .analogies = четыре слова (a, b, c и ответ)
    .pairs = два слова и оценка
    .synonyms = слово, его синоним и хотя бы один неверный вариант
    .odd-ones = лишнее слово и хотя бы два слова из одной группы
    .examples = метка и предложение
role-word = слово
    .label = Слово
role-answers = ответы
    .label = Ответы
role-answer = ответ
    .label = Ответ
role-section = раздел
    .label = Раздел
role-first-word = первое слово
    .label = Первое слово
role-second-word = второе слово
    .label = Второе слово
role-rating = оценка
    .label = Оценка
role-synonym = синоним
    .label = Синоним
role-wrong-options = неверные варианты
    .label = Неверные варианты
role-odd-word = лишнее слово
    .label = Лишнее слово
role-other-words = остальные слова
    .label = Остальные слова
role-label = метка
    .label = Метка
role-sentence = предложение
    .label = Предложение
the-role = «{ $role }»

## Places in a file

about-file = { $file }: { $error }
line = Строка { $line }
    .of-file = Строка { $line } файла { $file }
place = { $line } в { $file }
column = { $number } «{ $name }»

## Files that cannot be read

too-many-bytes = Таблица может занимать не больше { $most } МБ. Возьмите её часть.
too-many-rows = Наибольшее число строк в таблице — { $most }. Возьмите её часть.
too-many-lines = Строк в файле больше, чем { $count }. Возьмите его часть.
no-table = Среди файлов ({ $files }) нет таблицы. Нужен файл .csv, .tsv или .txt.
several-files = { $count ->
        [one] Здесь { $count } файл: { $files }. Выберите один.
        [many] Здесь { $count } файлов: { $files }. Выберите один.
       *[other] Здесь { $count } файла: { $files }. Выберите один.
    }
stray-quote = В строке { $line } лишняя кавычка или очень длинная ячейка. Возьмите всю ячейку в кавычки, а кавычки внутри неё удвойте.
no-rows = В файле нет строк. В каждой строке должны быть { $wanted }.
only-header = { $line } — заголовок, а под ним ничего нет. Добавьте строки, в которых есть { $wanted }.
unmatched-answers = Вопросов — { $questions }, а ответов — { $answers }. В каждой строке должно быть по одному.
analogy-count = Каждые две пары одного раздела дают аналогию, и здесь таких { $count }. Дайте столько пар, чтобы вышло от 2 до { $most }, или по четыре слова в строке: a, b, c и ответ.

## Columns

too-few-cells = { $line }: нужны { $wanted }, а ячеек — { $count }.
no-numbers = { $line }: нужны { $wanted }, но столбца с числами нет.
answer-key = В столбце { $column } только отдельные буквы или цифры. Впишите в поле «{ $role }» само слово.
unclear = Столбцы { $columns } одинаково подходят на роль { $roles }. Выберите столбцы.
    .commas = { $line }: возможно, запятые стоят и между ячейками, и внутри числа; тогда пишите дроби через точку. Если нет, то столбцы { $columns } одинаково подходят на роль { $roles }. Выберите столбцы.
chosen =
    .too-many = Выбрано слишком много столбцов. Укажите по порядку такие: { $roles }.
    .too-few = Осталось указать, где { $roles }.
    .beyond = Столбцов в таблице всего { $count }. Выберите заново.
    .twice = Один столбец выбран дважды. Дайте каждой роли свой.
    .unknown = «{ $typed }» не определяет столбец однозначно. Столбцы таблицы: { $columns }.

## Rows that were skipped

skipped =
    .comment = { $line } — комментарий.
    .title = { $line } принята за название таблицы.
    .header = { $line } повторяет заголовок.
    .empty = { $line } пуста в выбранных столбцах.
    .commas = { $line }: похоже, запятые стоят и между ячейками, и внутри числа. Пишите дроби через точку или разделите ячейки точкой с запятой либо табуляцией.
    .wide = { $line }: ячеек { $count }, а не { $widest }. Ячейку, в которой есть разделитель, возьмите в кавычки.
    .empty-cell = { $line }: ячейка «{ $role }» пуста. Заполните её или удалите строку.
    .no-number = { $line }: в ячейке «{ $role }» стоит «{ $cell }». Впишите число, например 7.5.
    .runs-on = { $line }: слово продолжается на следующей строке. Закройте кавычку.
    .narrow = { $line }: нужны { $wanted }, а заполненных ячеек — { $count }. Допишите строку или удалите её.
    .repeated-answer = { $line } повторяет ответ, и других слов остаётся слишком мало. Добавьте ещё одно.
likewise = { $count ->
        [1] То же в строке { $places }.
       *[other] То же в строках { $places }.
    }

## How a table was read

rows-read = прочитано строк: { $rows }, пропущено: { $skipped }
    .paired = { $read }; аналогий из каждых двух пар раздела: { $count }
header = { $line } — заголовок.
    .none = Заголовка нет.
columns-used = Взяты столбцы: { $roles }.
    .role = { $role } = { $columns }
    .next = { $first }; { $second }
columns-ignored = Не учтены: { $columns }.
files-left-out = Пропущены файлы: { $files }.
encoding =
    .damaged = В строке { $line } есть байты не из кодировки { $encoding }; они прочитаны как { $mark }.
    .guessed = Кодировка предположительно { $encoding }: «{ $text }».

## The classifier's sentences

label-count = Разных меток классификатору нужно от 2 до { $most }, а в таблице их { $count }. Проверьте, в каком они столбце.
lone-sentence = У метки { $label } только одно предложение. Каждой метке нужно хотя бы два.
all-held-out = Если убрать отложенные предложения, для обучения их останется слишком мало.
no-words = В предложениях нет слов. Дайте столбцам заголовки label и text.
no-known-words = Эти векторы не знают ни одного слова из задачи. Выберите задачу на их языке.

# Made from this English: 2fa58 c0ec5 57920 65c0a 73eb5 50b6f e2188 18f46 581be e8948 c3a88 56525 02f95 29b8e 7f059 112de 92bfd 5e4ff 97ee4 855e3 b0229 87691 53f30 113e9 82560 10b46 d493a 6c5d9 129fa 4d2ae ad364 4d853 4002e f867c 62daf b45ab 030ce 86db2 977d2 b017c e1755 2d3c9 ecf5d 8cb37 cc3f6 24aaa f29e8 c5329 c8ad1 4b43d 14096 a0f04 ad094 194e7 ebfc9 6bffc a5da3 806e5 2ef0a 9c1b1 33dfd 718e7 5a6d7 9629d b2b27 5f037 9eaf8 5b8a9 358a1 1fe93 f3fad 70479 58f92 d37ce bfeea d9e52 1512f 5bc57 53e20 084a5 de74a 56388 72bee 7be1d 354cb 2eee8
