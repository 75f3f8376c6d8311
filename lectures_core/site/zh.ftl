contents = 目录
not-started = 页面正在加载。如果一直没有内容，请启用 JavaScript，并通过网页服务器打开：直接打开文件无法运行。
site =
    .starting = 正在启动 Python
    .saving = 正在保存，供离线使用
    .saved = 可离线使用
    .waiting-python = 正在浏览器中启动 Python 来完成计算。首次需要加载约 %s MB。
    .waiting-jieba = 正在加载中文词典，共 %s MB。
    .waiting-model = 正在加载训练好的模型，共 %s MB。
    .waiting-answer = 正在计算……
    .not-loaded = 网站有一部分没能加载。请检查网络后刷新页面：你输入的内容都保存在网址里。
    .not-running = Python 无法在这个浏览器中运行。请刷新页面，或换用较新的浏览器：你输入的内容都保存在网址里。
    .only-in-the-app = 仅限应用

in-the-app =
    .train = 实时训练需要 numba，而浏览器无法运行它。请在自己的电脑上运行应用来训练。
    .compare = 比较各种方法，就要用 numba 逐一训练，而浏览器无法运行它。请在自己的电脑上运行应用来比较。
    .evaluate = 评估词向量需要用 numba 训练的模型和你自己的文件。请在自己的电脑上运行应用来评估。
    .worksheet = 布置和批改作业要用应用，它在你自己的电脑上运行。学生只需要这个网站。
get-the-app = 安装 Python 3.11 或更高版本，并向任课教师索取一份 Word Vectors Lab。
run-the-app = 在它的文件夹中运行以下命令。在 Windows 上，把 `python3` 换成 `py`，把 `.venv/bin/` 换成 `.venv\Scripts\`。
open-the-app = 在应用中打开这个页面：
meanwhile = 不想安装的话，也可以
    .explore = 探索已经训练好的词向量。

licences-title = 许可证
licences = 本站包含以下程序和字体，各自遵循自己的许可证。站内的真实文本是美国国情咨文，属于公有领域。

# Made from this English: 9ce55 1adb7 44676 1f61a a1b1d 13070 d2dae c09dc e648c f3a57 4ae8f 19cfe 00289 77b1f c328e 5ae4d 6acae 098ad 3627d f3bd3 54c7c 8fe64 caa09
