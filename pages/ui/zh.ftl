streamlit =
    .more-pages = 其余 %s 项
    .upload = 上传
    .upload-limit = 每个文件最大 %s MB
    .drop = 把文件拖到这里
    .drop-many = 把文件拖到这里
    .enter = 按 Enter 确认
    .control-enter = 按 Ctrl+Enter 确认
    .command-enter = 按 ⌘+Enter 确认
    .no-results = 没有结果
    .choose = 请选择
    .choose-many = 请选择
    .select-all = 全选
    .system = 系统
    .light = 浅色
    .dark = 深色
    .print = 打印
    .record = 录屏
    .stop = 停止
    .connecting = 正在连接

# Made from this English: 35716 b418a 0ec83 05bbf 2e733 257f3 2271f 28053 be438 935dd efcf9 7067d 975da fa082 b1020 01338 bbb71 19e39 49b9c
