## A job on the page

start = Start
pause = Pause
resume = Resume
stop = Stop
reset = Reset
cancel = Cancel
start-again = Start again
cancelled = { $work }: cancelled.
status =
    .training = Training
    .paused = Paused
    .set-aside = Paused. Other work needed its memory, so Resume starts it from the beginning
    .queued = Waiting for the server: number { $position } in the queue

## What the server holds

summary = { $words } words × { $dim } numbers.
numbered = { $name } ({ $number })
upload-again = Upload it again.
upload-gone = The server no longer holds this file. Remove it, and upload it again.
no-room = The server's memory is full of other work: this would keep about { $needed } MB, and { $free } MB is free. Try something smaller, or again later.
# Each follows "… was dropped, because".
because =
    .replaced = a newer model took the last of your { $count } places
    .seconds-away = no tab was open for { $count } seconds
    .minutes-away = no tab was open for { $count } minutes
    .memory = the server's memory was full
