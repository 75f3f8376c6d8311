language-name = 简体中文

## Words that every lesson shares. A lesson's own catalogue may replace any of them.

chapter =
    .words = 词与向量
    .counting = 计数
    .predicting = 预测
    .inside-words = 词的内部
    .using = 应用与评估
primers = 预备知识
language = 语言
    .translated = 译文由模型从英文译出。如需修改某句话，请在项目的 `.ftl` 文件中找到它，方法见 `docs/translating.md`。

## Pictures and equations

mark-stop = 句号
mark-comma = 逗号
separator-list = 、
separator-words = {" "}
separator-sentences = {""}
separator-thousands = ,
and-more = { $items } 及另外 { $count } 个
more = 另 { $count } 个
more-words = 另 { $count } 个词
more-terms = 另 { $count } 项
measured-slope = 扰动测得
tokens-around = { $before ->
    [0] 还有 { $after } 个词元
   *[other] 前面有 { $before } 个词元，后面有 { $after } 个
}
handle = { $name } 位于 ({ $x }, { $y })。可以拖动，也可以用方向键移动。
pick-hint = 选作：{ $input }

## The player

step-count = 第 { $step } / { $steps } 步
player =
    .previous = 上一步
    .next = 下一步
    .play = 播放
    .pause = 暂停
    .step = 步骤
    .stages = 阶段
    .add = 加入教案
    .image = 图片
    .share = 分享
    .keys = 快捷键
    .present = 演示
    .leave = 退出
    .picture = 图示，内容见说明文字
    .symbols = 用符号表示
    .numbers = 代入数值
    .why = 为什么？
    .why-over = 返回
    .rule = 法则
room =
    .stepping = 下一步或上一步
    .inputs = 修改输入
    .reset = 重置输入
    .caption = 隐藏说明文字
    .cover = 遮住每个结果，再点一下才显示
    .prediction = 请大家预测
    .blank = 黑屏
    .jump = 跳到某个环节
    .notes = 在第二个窗口中显示备注和计时
    .full-screen = 全屏
    .keys = 快捷键
    .leave = 退出
    .close = 关闭
    .covered = 先算一算。再点一下就显示结果。
    .covering = 结果会先遮住，再点一下才显示。
    .covering-later = 这一步没有要算的结果。后面的结果会先遮住。
    .not-covering = 结果会直接显示。
    .no-inputs = 这里没有可修改的输入。
    .no-prediction = 这里没有预测题。
    .not-reached = 服务器没有响应。请等它恢复后再试。
    .is-blank = 当前为黑屏。
    .is-covered = 听众还看不到这个结果。
    .is-windowed = 幻灯片没有全屏。请点击幻灯片，再按 F。
    .asking = 问题
    .answering = 答案
    .blocked = 浏览器拦截了第二个窗口。请允许此地址弹出窗口，然后重试。
    .notes-title = 备注
    .restart = 重新计时
    .due = 计划：第 %s 至 %s 分钟
    .on-screen = 当前画面
    .for-you = 给你的提示
    .up-next = 接下来
    .the-end = 结束
    .save-picture = 保存图片
    .copy-picture = 复制图片
    .copied = 图片已复制。
    .not-copied = 浏览器不允许在这里复制，图片已改存为文件。
    .not-drawn = 此浏览器无法把图示转成图片。请改为把幻灯片打印为 PDF。
    .added = 已加入教案的第 %s 个环节，见“教学 → 教案”。
    .added-before = 教案的第 %s 个环节已有这一步。
    .not-added = 请先改正图中未采用的输入，再添加这一步。
    .unstored = 此浏览器禁止存储，或存储空间已满，教案未作改动。请允许保存网站数据。
    .newer = 此浏览器中的教案来自较新的版本，已保持原样。请在那个版本中打开。
    .full = 教案最多容纳 200 个环节和 1 MB，因此未作改动。请删除一个环节，或缩短文本。
line-count = 第 { $line } / { $lines } 行
line-value = 数值
too-extreme = 这些数太大或太小，无法用计算器逐行验算。请换一组适中的数。
turn =
    .full = 全部 { $steps } 步
    .short = 简短路线
    .back = ← { $title }
share =
    .code = 链接的二维码
    .link = 这一步的链接
    .too-dense = 链接太长，生成的二维码手机无法识别。请直接复制链接。
    .only-here = 此地址只能在这台电脑上打开。要给全班使用，请发布静态网站，或用 `--host 0.0.0.0` 启动应用，再通过这台电脑的网络地址打开。
    .close = 关闭
used-all = 已用你的全部文本计算：{ $tokens } 个词元，{ $words } 个不同的词。
used-opening = **你的文本超出了一课能处理的长度。**只用了 { $total } 个词元中的前 { $tokens } 个（{ $words } 个不同的词），到“…{ $ending }”为止。
sample-glossary =
    мама = 妈妈
    мыла = 擦洗了
    раму = 窗框
    мылом = 用肥皂
    грозного = （伊凡）雷帝的
    кот = 猫
    кота = 猫（宾格）
    пёс = 狗
    пса = 狗（宾格）
    пьёт = 喝
    видит = 看见
    молоко = 牛奶
    воду = 水
    cats = 猫
    dogs = 狗
    drink = 喝
    chase = 追
    milk = 牛奶
    water = 水

## Controls

settings = 设置
more-settings = 更多设置
reset = 重置
export = 另存为 HTML
print = 打印
rewind = 回退
examples = 示例
    .own-language = 中文
    .lecture = 原例
edit-text = 编辑文本
sample = 选择文本
    .example = 本课示例
    .en = 英语
    .ru = 俄语
    .zh = 中文
    .own = 自己输入
input-text = 文本
    .help = 输入或粘贴你自己的文本。句号或换行表示一句结束。
input-window = 窗口 m
    .help = 左右两侧各算几个词。
input-rate = 学习率 η
input-seed = 随机种子
    .help = 种子不同，随机数就不同。
input-centre = 中心词
input-context = 上下文词
input-v = 中心词向量
input-u = 上下文向量

## What cannot be used

refused = **{ $input }：**{ $reason }图中未采用这个值。
refused-together = { $reason }图中未采用这些输入。
not-an-option = 请从以下各项中选一个：{ $options }。
not-a-switch = 请用 1 表示开，0 表示关。
not-a-count = 请用 0 到 { $most } 之间的整数。
not-a-cell = “{ $typed }”不是数。请输入 3、−0.5 这样的数，用空格隔开。
cell-too-large = { $typed } 太大，画不下。请不要超出 ±{ $largest }。
too-long = 超过了 { $most } 个字符。请缩短。
wrong-length = 请输入 1 到 { $most } 个字符。
range = { $low } 到 { $high }
wrong-rows = 现在有 { $size } 行，应为 { $wanted } 行。
wrong-columns = 现在有 { $size } 列，应为 { $wanted } 列。
ragged = 第 { $row } 行有 { $length } 个数，第 1 行却有 { $first } 个。请改成一样多。
two-readings = 这些逗号既可能是小数点（{ $decimals }），也可能是分隔符（{ $separated }）。请用点号写小数，或在每个逗号后加空格。
nothing-to-pick = 文本中没有可选的内容。请再加几个词。
replaced = **{ $input }：**这段文本中无法选择“{ $wanted }”，已改用“{ $used }”。
no-such-step = 在这些输入下没有链接所指的那一步，因此显示第一步。
left-out =
    .examples = 链接中有一部分被忽略：没有该语言的示例。
    .lang = 链接中有一部分被忽略：没有该语言的译文。
    .guess = 链接中有一部分被忽略：预测题没有这个选项。
    .exercise = 链接中有一部分被忽略：练习编号应为不超过 10 位的整数。
    .kind = 链接中有一部分被忽略：题型应为 guided、unaided 或 wrong-line。
    .path = 链接中有一部分被忽略：路线应为 short 或 full。
    .back = 链接中有一部分被忽略：它没有指明可以返回哪一课。
    .answer = 链接中有一部分被忽略：其中的答案太长。
    .help = 链接中有一部分被忽略：帮助应为 1（提示）或 2（解答）。

trouble =
    .unexpected = 应用自身出了问题。请返回，或换一组输入。
    .too-long = 文本远远超出一课能处理的长度。请缩短，或到实验室里用它训练。
    .senseless = 页面发出了无法理解的请求。请刷新页面。
    .no-answer = 服务器没有响应。你输入的内容不会丢失，请等它恢复后再试。

## Under the walkthrough

try-heading = 试一试
show-me = 看一看
errata-heading = 关于讲义原文
notes-heading = 补充说明
waiting = 正在准备模型…
prediction-heading = 先预测，再验证
predicted =
    .right = **你预测对了。**
    .wrong = **很多人都这么想，不过请看实际结果。**
practice-heading = 轮到你了
kind =
    .guided = 1. 分步引导
    .unaided = 2. 独立完成
    .wrong-line = 3. 找出错误
earned = 已通过
mastery =
    .to-do = 掌握本课的标准：连续独立答对两题，再找对一次出错的行；每题都要一次答对，且不看帮助。
    .done = **✓ 你已掌握本课。**
stale = 只有换了新的数、不看帮助，且首次作答，才计入掌握进度。请先换一组数。
your-answer = 你的答案（保留两位小数；小于 0.1 时保留两位有效数字）
your-value = 第 { $line } 行：{ $symbol }（两位小数；小于 0.1 时取两位有效数字）
check-working = 逐行检查
see-it = 用这组数走一遍
try-unaided = 再独立做一题
wrong-line-task = **有人是这样算的。最先出错的是哪一行？**
wrong-line-hint = 每一行的算术都没错。请自己写出每行的公式，看看代入的数和代入的方式是否一致。
no-wrong-line = 每行都对
spotted =
    .right = **正确。**第 { $line } 行应得 { $symbol } ≈ { $right }。可以告诉解题的人：“{ $slip }”
    .none = **正确。**每一行都没问题。
    .some = **还不对。**其中有一行是错的。
    .earlier = **还不对。**第 { $line } 行之前就已经出错了。
    .sound = **还不对。**第 { $line } 行没有错。
check = 检查
not-a-number = 这不是一个数。请输入 3、−0.25、0,5、1/2 或 √2 这样的数。
ask-hint = 提示
hint-given = **提示：**{ $hint }
solution = 解答
new-numbers = 换一组数
updated = 新
verdict =
    .right = **正确。**答案{ $exact ->
        [yes] 是 { $answer }
       *[no] 约为 { $answer }
    }。
    .slip = **还不对。**最先出错的似乎是 { $symbol }（{ $label }），你算成了 { $value }。{ $slip }
    .too-rounded = **很接近了。**中间步骤请多保留几位，最后再四舍五入。
    .wrong = **还不对。**请逐行检查计算过程，找出最先出错的值。
    .line-right = **第 { $line } 行正确。**请用显示的值接着算。
    .line-wrong = **还不对。**最先出错的值在第 { $line } 行。请把数重新代入这一行的公式。
further-heading = 课后再看：讲义原文与其他工具
remember-heading = 要点
next-question-given = **接下来呢？**{ $question }
back-to = ← 返回 **{ $title }**
back-to-map = ← 课程地图
source-heading = 算出这些数的代码
next-lesson = 下一课：**{ $title }**。{ $idea } →
next-lab = 接下来：**训练**。看模型如何给真实的词归类 →

# Made from this English: 2d59c d54fd d3e17 44d67 9dea2 26d25 443db 78cca a90db 2c582 da491 7fe78 fcfc4 f5c4d 09655 16c8d 1739b 34d33 7abc3 2c885 49d04 5c8d1 2de89 5f2d5 b3176 e3daa ab1d8 81bc7 593a3 d8e94 3cccd bc731 86008 907c6 4dc3b 4c862 4c369 4480d ca0e6 d7e63 2cdc6 ce475 8ac3c 9a05a 56e74 ebddc e6489 d27c3 1f34f 395c6 43d00 78091 028e8 aac5d 47b82 61450 7e501 8bc47 8e65b c229b ad587 7096f b440e 15318 c69ae bfdda 76811 1bce0 48d53 ece0d bd3f6 027de 1f5da 9d79b 11cc4 bc9cc 29374 01ea7 cb15b fd3e9 f7372 66f76 2cd9c 1ebfe 03f90 e5f6b 0fd0d 36a5d 9e1df b82f9 c08dc 5c963 157b1 a0612 b8c67 479dd 0bfa1 4a929 e1251 c9993 a293a 2ac1b cc33a 3103d 10d44 5b863 84c53 aa693 88989 6ef9f 24dcc aa73c 22b5d 7f80a b5a7b 7bd92 62352 354e6 f5d22 bbee5 1707e 37a18 ea1b1 d76e4 5f40d 9ce66 5ff1b d28c0 d3160 1ceb3 bb396 24ec7 22a8c fd0cf 2bf14 83a6f fcbe2 0c063 5ace8 2424a 1f234 63486 fbe15 74aca d958a 748ef 03a6e 7f5cb 2d9f9 1375f dc2d5 0e3d1 529d1 634b4 8abe6 7e129 84b85 3e67b 80965 8b5cf 0c778 14b2c 13567 68ecc ec755 af9b2 84ff8 824c3 53e8e c6a6f c23d7 5d269 ded11 27680 2db8b 36a00 e4a2a 85663 1622c 19f7d ec81d e0bc0 dd8cd c1d96 38ffd 45c23 5c80e 1d40e db28a 28690 b157f 94ea4 6c61e 863d5 99634 a2565 37c4c a266d b55f5 ba504 1a95f 9215c 6a775 84c5c f1f1b 1ac45
