## Stages of work

preparing = Preparing
compiling = Compiling
part = { $title }: { $stage }
