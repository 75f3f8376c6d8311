## A job on the page

start = Пуск
pause = Пауза
resume = Дальше
stop = Стоп
reset = Сброс
cancel = Отмена
start-again = Запустить снова
cancelled = { $work }: отменено.
status =
    .training = Обучение
    .paused = Пауза
    .set-aside = Пауза. Память понадобилась другим расчётам, поэтому кнопка «Дальше» начнёт всё сначала
    .queued = Ждём сервер: место в очереди — { $position }

## What the server holds

summary = { $words ->
        [one] { $words } слово
        [few] { $words } слова
        [many] { $words } слов
       *[other] { $words } слова
    } × { $dim ->
        [one] { $dim } координата
        [few] { $dim } координаты
        [many] { $dim } координат
       *[other] { $dim } координаты
    }.
numbered = { $name } ({ $number })
upload-again = Загрузите файл ещё раз.
upload-gone = Этого файла больше нет на сервере. Уберите его и загрузите заново.
no-room = Память сервера занята другими расчётами: нужно около { $needed } МБ, а свободно { $free } МБ. Возьмите что-нибудь поменьше или попробуйте позже.
because =
    .replaced = новая модель заняла последнее из ваших мест (всего их { $count })
    .seconds-away = все вкладки оставались закрытыми { $count ->
            [one] { $count } секунду
            [few] { $count } секунды
            [many] { $count } секунд
           *[other] { $count } секунды
        }
    .minutes-away = все вкладки оставались закрытыми { $count ->
            [one] { $count } минуту
            [few] { $count } минуты
            [many] { $count } минут
           *[other] { $count } минуты
        }
    .memory = ему не хватило памяти

# Made from this English: 9d2ec c46d2 78343 d2654 2ac1b 657b6 10303 10a11 dd6f9 e34f3 5a7cf af2cc b02cf f78a7 90494 0ce26 567f2 7d08e d1d40 64c8b 765f6
