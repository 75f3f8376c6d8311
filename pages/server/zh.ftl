## A job on the page

start = 开始
pause = 暂停
resume = 继续
stop = 停止
reset = 重置
cancel = 取消
start-again = 重新开始
cancelled = { $work }（已取消）
status =
    .training = 正在训练
    .paused = 已暂停
    .set-aside = 已暂停。内存已让给其他任务，按“继续”将从头开始
    .queued = 正在等待服务器：排在第 { $position } 位

## What the server holds

summary = { $words } 个词 × { $dim } 维。
numbered = { $name }（{ $number }）
upload-again = 请重新上传。
upload-gone = 服务器上已没有这个文件。请移除后重新上传。
no-room = 服务器内存已被其他任务占满：这项任务要占用约 { $needed } MB，而空闲的只有 { $free } MB。请换小一些的任务，或稍后再试。
because =
    .replaced = 你的 { $count } 个位置中的最后一个被新模型占用了
    .seconds-away = 已有 { $count } 秒没有打开的标签页
    .minutes-away = 已有 { $count } 分钟没有打开的标签页
    .memory = 服务器内存已满

# Made from this English: 9d2ec c46d2 78343 d2654 2ac1b 657b6 10303 10a11 dd6f9 e34f3 5a7cf af2cc b02cf f78a7 90494 0ce26 567f2 7d08e d1d40 64c8b 765f6
