## Stages of work

preparing = Подготовка
compiling = Компиляция
part = { $title }. { $stage }

# Made from this English: f9ed3 4e0a1 b73ec
