## Stages of work

preparing = 正在准备
compiling = 正在编译
part = { $title }：{ $stage }

# Made from this English: f9ed3 4e0a1 b73ec
