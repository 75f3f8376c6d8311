## A job on the page

start = 开始
pause = 暂停
resume = 继续
stop = 停止
reset = 重置
cancel = 取消
start-again = 重新开始
cancelled = 已取消（当时{ $work }）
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
    .replaced = 你最多只能保存 { $count } 个模型，新模型取代了它
    .seconds-away = 所有标签页都已关闭 { $count } 秒
    .minutes-away = 所有标签页都已关闭 { $count } 分钟
    .memory = 服务器内存已满

# Made from this English: 9d2ec c46d2 78343 d2654 2ac1b 657b6 10303 10a11 dd6f9 e34f3 5a7cf af2cc b02cf f78a7 90494 0ce26 567f2 7d08e d1d40 64c8b 765f6
