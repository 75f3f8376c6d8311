## What students are given

sheet = 词向量作业
    .name = 姓名：
    .code = 作业码：
    .send-code = 提交答案时，请附上作业码。
    .answer = 答案：
precision = 答案保留两位小数；小于 0.1 时保留两位有效数字。
student-number = 学生 { $number }
moodle =
    .category = 词向量 { $letters }
    .name = { $title }，第 { $number } 套
    .decimal = 请输入带小数点的小数，不要用逗号或分数。
    .right = 正确。

## The key and the tables

key = 参考答案
    .legend = 每个答案下方是练习编号：`/{ $route }?exercise=编号{ $language }` 可在应用中打开该题及其解答。请勿发给学生。
    .old-sheets = 标题为“variant … of set …”的作业单可能有重复的题目，它们在以下几处的答案不同。
    .old-answer = 第 { $sheet } 套，{ $title }：{ $answer }。
column =
    .student = 学生
    .code = 作业码
    .problem = { $number }. { $title }
    .lesson = 课
    .answer = 答案
    .tolerance = 容差
    .solution = 解答
    .slip = 失误 { $number }
    .slip-answer = 失误 { $number } 的答案
    .slip-tolerance = 失误 { $number } 的容差
    .score = 成绩
    .out-of = 满分
    .typed = 答案 { $number }
    .remarks = 备注

## The page

form = 作业
    .idea = 题目相同，数值因人而异。可打印或导入 Moodle，还能自动批改。
    .lessons = 出题范围
    .students = 学生人数
    .roster = 或用名单：每行一个姓名，或 CSV 文件
    .secret = 口令（同一口令生成同一套作业单）
    .invent = 随机生成
    .remove = 移除
    .hand-out = 发给学生
    .keep = 教师留存
    .sheets = 作业单
    .moodle = Moodle XML
    .key = 参考答案
    .csv = CSV 格式的答案
    .blank = 空白答题表
    .answers = 上传答题表（CSV）进行批改
    .scores = 保存成绩
    .anyway = 仍要批改
    .busy = 正在处理…
    .too-large = 文件太大，不像一个班的表格。请只把姓名和答案存为 CSV。
    .first-sheet = 请记下口令：批改时要用，本应用不会保存它。用浏览器打开保存的作业单即可打印。这是第一份：
    .sample-sheet = 请输入学生猜不到的口令。在此之前，下面这份只是样例：
in-roster = 名单：{ $reason }
in-answers = 答题表：{ $reason }

## Setting it

no-lessons = 请至少选择一课。
no-such-lesson = 没有名为“{ $lesson }”的课。可以试试 { $choices }。
no-secret = 还没有口令。请输入几个学生猜不到的词，并留好以备批改。
numeric-secret = 较小的数容易被猜到。它可用来找回标题中有“of set”和这个数的作业单；布置新作业请改用词语。
bad-count = 学生人数：请用 1 到 { $most } 之间的整数，或提供名单文件。
not-one-table = 这里有多个文件，或者文件过大。请提供一张存为 CSV 的表格。
empty-table = 文件是空的。请提供每个学生占一行的表格。
guessed-encoding = 文件的编码只能推测，已按 { $encoding } 读取。如果姓名显示有误，请另存为“CSV UTF-8”。
above-header = 第 { $line } 行在表头上方，已当作标题。
roster-read = 名单上有 { $count ->
        [1] 1 名学生：{ $first }。
       *[other] { $count } 名学生，从“{ $first }”到“{ $last }”。
    }
roster-size = 共有 { $count } 名学生。人数应为 1 到 { $most }；更大的班请分批布置，每批用不同的口令。
roster-twice = 第 { $first } 行和第 { $second } 行都是“{ $name }”。请删去一行，或添加“邮箱”或“学号”列加以区分。
roster-nameless = 第 { $line } 行没有姓名、邮箱或学号。请补上一项，或删去这一行。
roster-shifted = 第 { $line } 行的单元格比表头多。含逗号的姓名请用引号括起来。

## Reading the answers

no-column = 没有“{ $title }”对应的列：第 { $line } 行的内容是 { $seen }。请把该列命名为“{ $wanted }”，或检查所选的课。
two-columns = 有好几列都可能是“{ $title }”的答案：{ $headings }。请只留一列，其余的改名或删除。
more-problems = 各列编号到了 { $last }，却只选了 { $count } 课。请选择作业单上的那些课，或用课名作为各列的表头。
no-rows = 第 { $line } 行是表头，下面没有内容。请为每个学生添加一行。
no-students = 第 { $line } 行没有哪一列说明答案是谁的。请把一列命名为“作业码”“学生”或“邮箱”。
unused-columns = 未使用的列：{ $headings }。
by-order = 有 { $count } 名学生没有给出有效的作业码，已按其在名单中的位置对应作业单。只要名单顺序与生成作业单时一致，这样就没有问题。
sender =
    .unknown = 没有学生对应这个姓名、邮箱或作业码。请对照参考答案更正。
    .several = 它可能属于以下任何一人：{ $names }。请更正其中的姓名或作业码。
    .shifted = 它的单元格比表头多，可能是把逗号用作了小数点。这样的单元格请用引号括起来。
    .other-problem = “{ $problem }”不是本次作业的题目。请更正，或检查所选的课。
doubt =
    .codes = { $count } 个作业码中有 { $bad } 个与此口令和班级不符。请提供生成作业单时所用的口令，以及名单或学生人数。
    .luck = 答案与这些作业单的吻合程度不高于随机水平。请检查口令、所选的课和名单顺序是否与作业单一致，各列是否按作业单上的顺序排列。用 Moodle XML 生成的测验不能在这里批改：Moodle 会自行分配题目并评分。
    .order = 有些学生的答案更符合别人的作业单。如果名单重新排过序或添过人，请提供原来的名单，或添加一列作业码。
    .column = “{ $title }”的答案与该题的吻合程度不高于随机水平。请检查这一列是否确实是该题，所选的课是否与作业单一致。

## The result

summary = { $students } 人中有 { $sent } 人提交了答案。平均 { $mean } 分，满分 { $problems } 分。
heading =
    .problems = 各题情况
    .slips = 最常见的失误
    .to-check = 待核对
    .scores = 成绩
    .notes = 文件的读取方式
outcome =
    .right = 正确
    .slip = 典型失误
    .too-rounded = 舍入过度
    .wrong = 错误
    .unreadable = 无法识别
    .blank = 未作答
slip-made = { $outcome }：{ $slip }
slip-advice = **{ $title }：**{ $advice }
open-step = 打开这一步
rarer-slips = 另外 { $count } 种
unplaced = 第 { $line } 行（“{ $name }”）未批改。{ $reason }
of-student = { $name }：{ $remark }
sent-nothing = 有 { $count } 人未提交答案：{ $names }。
remark =
    .silent = 未提交答案。
    .unplaced = 第 { $line } 行未批改。{ $reason }
    .unreadable = 第 { $line } 行“{ $title }”的答案“{ $typed }”不是数，不得分。如果你能看懂，请重新输入。
    .date = 第 { $line } 行“{ $title }”的答案“{ $typed }”像是被电子表格转成了日期的数，不得分。请把该列设为文本格式，再重新输入。
    .replaced = 第 { $line } 行的答案已被第 { $later } 行较晚提交的答案取代。
    .replaced-by-lower = 第 { $line } 行的答案已被下方第 { $later } 行的答案取代。从表中看不出哪些是最后提交的；如果不对，请删去一行。
    .bad-code = 第 { $line } 行的作业码“{ $code }”无效，因此改用其他信息确定学生。
    .other-name = 这份作业单的答案是用别的名字提交的：{ $names }。请核对是否为同一名学生。
    .other-sheet = 答案是按第 { $own } 份作业单批改的，但更符合第 { $sheet } 份。
text =
    .score = { $score } / { $problems }  { $name }
    .problem = { $title }：{ $sent } 人中 { $right } 人答对
    .slip = { $students } × { $title }：{ $advice } { $link }

# Made from this English: ffb3b cbf38 ecb7a 7532c 9a72d 608ba 448d7 f5c4d 12cb3 a4c34 05544 348ad 84655 e1934 c6451 01d6c 9f96f 052d1 576f4 1cd34 56c80 8f6c3 bcf72 e1ff6 b7733 a16b1 c434a 2735b b402f 4a547 6c4d1 c05bb cfdd8 1b2f0 af66d cc7a0 1ea21 d8b72 5da32 787cb 02dbb 45da1 76116 f647b dfef9 e3bf9 f7c9e b8f3c f9077 c71b1 78c49 c63fb b559e b66a1 53588 fca05 7044f a980b 11fba b9bd5 d46da 07aa6 13312 e5034 62104 27b2b fb855 ac26e 3bd0d b9f81 60168 09524 cef39 ab143 ad450 c709e 844d8 62692 4d0ce d3431 3845f f720f ea27e 58d1d 47fab 4ef8b bc895 7c035 26b1d cc446 d6a6c bc44c bf81e 5e6a6 c7a22 f8532 32caa 485c4 5bdb6 48644 bbeb7 3f304 e4561 ce7e3 db284 91c87 70ed1 b9e76 d311d 36ad3 dadb7 11308 6266a bf76e
