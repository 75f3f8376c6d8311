streamlit =
    .more-pages = ещё %s
    .upload = Загрузить
    .upload-limit = до %s МБ на файл
    .drop = Перетащите файл сюда
    .drop-many = Перетащите файлы сюда
    .enter = Enter — применить
    .control-enter = Ctrl+Enter — применить
    .command-enter = ⌘+Enter — применить
    .no-results = Ничего не найдено
    .choose = Выберите
    .choose-many = Выберите
    .select-all = Выбрать все
    .system = Авто
    .light = Светлая
    .dark = Тёмная
    .print = Печать
    .record = Записать экран
    .stop = Стоп
    .connecting = Подключение

# Made from this English: 35716 b418a 0ec83 05bbf 2e733 257f3 2271f 28053 be438 935dd efcf9 7067d 975da fa082 b1020 01338 bbb71 19e39 49b9c
