## Terms of use

terms = { $credit }. Лицензия: { $licence }.
licence =
    .public-domain = общественное достояние
    .none-in-file = в файле не указана; ссылайтесь на авторов
    .none-with-copy = для этой копии не указана; ссылайтесь на авторов
paper = { $author } и др. ({ $year })

## Corpora

text8 = text8 (английская Википедия)
    .credit = Авторы Википедии; подготовил Мэтт Махони
anna-karenina = «Анна Каренина» (русский)
    .credit = Лев Толстой; из собрания RusLit
red-chamber = «Сон в красном тереме» (китайский)
    .credit = Цао Сюэцинь; из tennessine/corpus

## Vectors

minilm = Таблица слов MiniLM
    .credit = Sentence Transformers, all-MiniLM-L6-v2. Это embedding-слой трансформера, а не word2vec
glove-50 = GloVe-50
    .credit = Pennington, Socher и Manning; векторы обучены на Википедии и Gigaword
navec = Navec, новости (русский)
    .credit = Александр Кукушкин, проект Natasha. Векторы GloVe, обученные на русскоязычных новостях
minilm-zh = MiniLM (китайский)
    .credit = Sentence Transformers, многоязычная MiniLM-L12-v2. Это embedding-слой трансформера, а не word2vec

## Test sets

google = Аналогии Google
ca8 = CA8, семантика (китайский)
cwe = Аналогии CWE (китайский)
russe-hj = Оценки RUSSE (русский)
    .credit = Панченко, Усталов и другие
wordsim-297 = WordSim-297 (китайский)
    .credit = SemEval-2012, задача 4; копия из работы Chen и др. (2015)
cos960 = COS960 (китайский)
sib-200 = Темы SIB-200 ({ $language })

## Why a download failed

wrong-checksum = { $title }: контрольная сумма не совпала. Файл повреждён при передаче, изменился или подменён страницей прокси-сервера. Попробуйте ещё раз.
not-saved = { $title }: не удалось сохранить в { $folder } ({ $reason }). Устраните причину или укажите в WORD_VECTORS_LAB_CACHE папку, где есть место и разрешена запись.
refused = { $title }: сервер не отдал файл (код { $status }). Попробуйте позже.
offline = { $title }: скачать не удалось. Похоже, компьютер не в сети или соединение оборвалось. Если вы работаете через прокси-сервер, проверьте его сертификат и переменную HTTPS_PROXY. Попробуйте ещё раз или возьмите встроенные данные: им сеть не нужна.

# Made from this English: 5c850 bdc2f 251e4 f30ad 8f4f0 ffbc3 41c2c d3279 27167 1c2e9 a83ef 81e07 59cbe 1632e 6212d e2dfe e0729 cae58 d1084 ef4c4 c9daa 9aa72 ce105 f99f7 92158 29767 19adb f0345 90fc8 a0c26 32bda 9ebe6
