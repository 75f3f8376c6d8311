## Every page

question = Вопрос
things-to-try = Что попробовать
show-me = Показать
done = Готово
detect = Определить
upload = Загрузить файл…
dropped = Сервер удалил «{ $name }», потому что { $why }.
dismiss = Закрыть
link =
    .left-out = Часть ссылки пропущена.
    .allowed = Допустимые значения «{ $name }»: { $allowed }.
no-room-for-uploads = На сервере не хватило места: { $files }. Он хранит не больше { $most } МБ ваших файлов сразу. Уберите ненужное и повторите загрузку.

## Choosing a corpus

corpus = Корпус
    .sotu-early = Послания по 1899 год
    .sotu-late = Послания с 1945 года
    .paste = Вставить текст…
corpus-note =
    .generated = Текст собран по шаблонам, так что его устройство известно.
    .sotu = Подлинные речи с 1790 года, на языке своего времени. Источник: American Presidency Project.
    .period = Послания президентов США. Источник: American Presidency Project.
corpus-size = { $tokens ->
        [one] { $tokens } токен
        [few] { $tokens } токена
        [many] { $tokens } токенов
       *[other] { $tokens } токена
    }, различных — { $distinct }.
overlong = Пропущено из-за длины: { $count }.
reading-text = Чтение текста
paste = Ваш текст
    .placeholder = Русский, английский, китайский… Чем больше, тем лучше.
    .name = Вставленный текст
    .too-long = Вставить можно не больше { $most ->
            [one] { $most } символа
           *[other] { $most } символов
        }. Загрузите текст файлом.
texts = Текст, HTML, субтитры или таблицы, можно в архиве
    .folder = Целая папка
    .still-loaded = Уже загружено: { $name }
    .too-large = Вместе файлы занимают больше { $most } МБ. Уберите часть или упакуйте их в zip.
    .unnamed = Загруженный файл
    .several = { $first } и ещё { $count }
    .again = Укажите текст ещё раз.
reading =
    .encoding = Кодировка
    .format = Формат
    .column = Столбец с текстом

## Downloads

download = Скачать
    .offer = **{ $title }**, около { $size }
    .kept = Данные скачиваются один раз, проверяются и хранятся на компьютере, где запущено приложение.
    .connecting = Соединение…
    .progress = Скачано { $done } из примерно { $size }
megabytes = { $size } МБ
kilobytes = { $size } кБ

## Choosing vectors

vectors = Векторы
    .pretrained = { $title } (предобученные)
    .yours = { $name } (ваши)
    .reading = Чтение векторов
    .making = Построение векторов
    .gone = Выбранных векторов здесь нет, поэтому показаны другие. Модель доступна только в браузере, где она создана, и исчезает, если её удалите вы или сервер либо если сервер перезапустится. Обучите или загрузите её заново.
open-in =
    .explore = Найти соседей и аналогии
    .evaluate = Оценить векторы

## Files of vectors

vector-files = word2vec, GloVe, fastText .vec или CSV, можно в архиве, либо оба файла Embedding Projector. Их увидите только вы.
    .limit = Предел числа слов
    .example = В текстовых форматах каждая строка — это слово и его координаты:
    .cut = { $name }, { $count ->
            [one] первое { $count } слово
            [few] первые { $count } слова
            [many] первые { $count } слов
           *[other] первые { $count } слова
        }
    .unused = Файл «{ $name }» не использован.
    .read = Прочитать векторы
format = Формат
    .text = word2vec (текст) или .vec
    .binary = word2vec (двоичный)
    .glove = GloVe (без заголовка)
save = Сохранить
    .text = word2vec (текст)
    .binary = word2vec (двоичный)
    .projector = TSV для Embedding Projector
    .spaces = В некоторых словах есть пробел, а файлы word2vec этого не допускают.

## My models

shelf = Мои модели
    .button = Мои модели ({ $count })
    .crowded = Память сервера почти заполнена, и ваши старые модели могут быть удалены. Сохраните нужные.
    .full = У вас { $count ->
            [one] { $count } модель
            [few] { $count } модели
            [many] { $count } моделей
           *[other] { $count } модели
        }, и это предел. Следующая заменит модель «{ $oldest }». Сохраните её или удалите любую в окне **Мои модели**.
    .about = Сначала новые. Сервер хранит до { $count ->
            [one] { $count } модели
           *[other] { $count } моделей
        } и удаляет их через { $minutes ->
            [one] { $minutes } минуту
            [few] { $minutes } минуты
            [many] { $minutes } минут
           *[other] { $minutes } минуты
        } после закрытия последней вкладки. Название можно изменить прямо в поле.
    .name = Название
    .delete = Удалить
    .delete-for-good = Удалить навсегда

## Charts, and the map of words

chart = График
    .save = Сохранить картинку
    .axis = Ось { $number }: { $share } дисперсии
plotly =
    .zoom = Масштаб
    .pan = Сдвиг
    .zoom-in = Приблизить
    .zoom-out = Отдалить
    .reset-axes = Исходный масштаб
    .reset-camera = Исходный вид
    .zoom-back = Двойной щелчок вернёт масштаб
    .isolate = Двойной щелчок по легенде оставит один ряд
group =
    .all = все
    .common-words = частые слова
    .your-words = ваши слова
map = Карта { $method }: { $count ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слов
       *[other] { $count } слова
    }
    .projection = Проекция
    .dimensions = Число измерений
    .dims = { $dims }D
    .words = Слова на карте
    .groups = Группы слов
    .around = Окрестность
    .frequent = Частые слова
    .find = Найти на карте
    .find-placeholder = Найти слова на карте
    .arranging = Размещение слов
map-note =
    .pca = Проекция сохраняет { $share } дисперсии { $count ->
            [one] { $count } единичного вектора
           *[other] { $count } единичных векторов
        }.
    .tsne = t-SNE для { $count ->
            [one] { $count } слова
           *[other] { $count } слов
        }, перплексия { $perplexity }. Соседи остаются рядом; размеры кластеров и промежутки между ними ничего не значат.
    .flat = Размерность векторов — всего { $dim }, так что остальные оси ничего не добавляют.
    .lines = Линии ведут от слова «{ $word }» к его соседям в исходном { $dim }-мерном пространстве.
    .zoom = Приблизьте, чтобы увидеть больше подписей.
    .turn = Потяните, чтобы повернуть.

# Made from this English: bfc99 4df54 3e67b c5fcc 9e8c5 eaf4c 78688 c65f0 5f1d7 3de3a e5db6 42031 2a173 da116 fd001 b0a16 9e57a 34f8b d2938 b546c c241d 50a90 03b14 2698b 9aab3 724b2 63ea5 62e22 dc045 73cbb d08ca 21ce6 38bb4 60ee5 399ae 48db9 dfa7d ce403 18f4d 1050a 6e4c0 0716b 2cc3a 4b5db f8c1c 9398d 9069a 20d0c a3997 666e7 889a3 4dced b9837 22f42 4d1bd 4109b abbb5 784ab 372c2 bee0e 27208 6256d f362c d9bd8 6b320 9448a e295c 0d9e7 af3c2 0180c 98c2d 11fb4 24b3b 435b6 3e68e c6a7b 9d2f1 99de8 19e61 e18f6 0093f ccd51 c707e 3a286 80f7e 32a69 334c4 d7568 772d7 4e7e3 1eb72 eec0c 42ba6 6028f 94e50 ceb05 59c89 b2ef7 420d1 93e7e 95d3e dd23d f3457 24b7a
