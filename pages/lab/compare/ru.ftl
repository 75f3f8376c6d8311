title = Сравнение

view =
    .methods = Методы
    .sweep = Одна настройка
    .models = Любые модели
    .texts = Два текста
question =
    .methods = **Какой метод даёт лучшие векторы** на одном тексте?
    .sweep = **Что даёт эта настройка** и чего она стоит?
    .models = **Разница реальна** или просто повезло с вопросами?
    .texts = **Чем два текста различаются** в употреблении слов?

## The questions

task = Задача
    .analogies = Аналогии
    .pairs = Пары слов
asked = Взято { $task ->
    [analogies] аналогий
   *[pairs] пар слов
}: { $shared } из { $total } ({ $set }) — те, чьи слова { $sizes ->
    [yes] есть при наибольшем размере. Если на меньшем тексте слово выпадает из словаря, { $task ->
        [analogies] аналогия считается нерешённой.
       *[pairs] пара встаёт в середину списка.
    }
   *[no] знает каждая модель.
}
built-in-set = встроенный набор, составлен моделью
test-sets = Тестовые наборы
set =
    .built-in = Встроенный
    .upload = Загрузить таблицу…
    .waiting = Загрузите таблицу в меню **{ test-sets }** или выберите там другой набор.

## The runs

methods = Методы
    .placeholder = Выберите методы
price = { $runs ->
    [one] { $runs } запуск
    [many] { $runs } запусков
   *[other] { $runs } запуска
} — { $duration } вычислений.
    .slow = { price } Будет быстрее, если взять меньше текста, методов или значений.
starting = Запуск
job =
    .compare = Сравнение: { $corpus }
    .sweep = Перебор значений: { $corpus }
    .again = Чтобы повторить, выберите на странице «Сравнение» этот корпус и методы: { $methods }.

## The curves

curve = { $score } по вертикали, { $setting } по горизонтали
score =
    .analogies = Решено аналогий
    .pairs = Пары слов, ρ Спирмена
    .seconds = Секунд на один запуск
axis =
    .dim = Размерность
    .window = Окно
    .negatives = Отрицательные примеры
    .epochs = Эпохи
    .tokens = Токены

# Made from this English: 93e9e b0b5e 0eeb4 58e21 7551c 5d32b 4a3f4 9f82f bba80 1f418 de95a 20871 c6775 8946b 72965 3aec0 98ad9 da548 8468e 3b756 345b3 76c38 b139e 556a6 d60ac 92053 80def 52bd2 9ddb1 1d0f6 ef71f 910c0 c7332 1ad01 9e13e
