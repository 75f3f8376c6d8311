## What a row should hold, and the roles of its columns

wanted =
    .related-pairs = 一个词和它的答案
    .analogies = 四个词（a、b、c 和答案）
    .pairs = 两个词和一个评分
    .synonyms = 一个词、它的同义词和至少一个错误选项
    .odd-ones = 一个不同类的词和至少两个同类的词
    .examples = 一个标签和一个句子
role-word = 词
    .label = 词
role-answers = 答案
    .label = 答案
role-answer = 答案
    .label = 答案
role-section = 类别
    .label = 类别
role-first-word = 第一个词
    .label = 第一个词
role-second-word = 第二个词
    .label = 第二个词
role-rating = 评分
    .label = 评分
role-synonym = 同义词
    .label = 同义词
role-wrong-options = 错误选项
    .label = 错误选项
role-odd-word = 不同类的词
    .label = 不同类的词
role-other-words = 其余的词
    .label = 其余的词
role-label = 标签
    .label = 标签
role-sentence = 句子
    .label = 句子
the-role = “{ $role }”

## Places in a file

about-file = { $file }：{ $error }
line = 第 { $line } 行
    .of-file = { $file } 的第 { $line } 行
place = { $line }（{ $file }）
column = { $number }“{ $name }”

## Files that cannot be read

too-many-bytes = 表格不能超过 { $most } MB。请只用其中一部分。
too-many-rows = 表格不能超过 { $most } 行。请只用其中一部分。
too-many-lines = 文件超过了 { $count } 行。请只用其中一部分。
no-table = 这些文件里没有表格：{ $files }。请提供 .csv、.tsv 或 .txt 文件。
several-files = 这里有 { $count } 个文件：{ $files }。请只提供其中一个。
stray-quote = 第 { $line } 行有多余的引号，或者有过长的单元格。请用引号括起整个单元格，其中的引号要写两次。
no-rows = 文件里没有数据行。每行请写{ $wanted }。
only-header = { $line }是表头，下面没有内容。请添加{ $wanted }。
unmatched-answers = 有 { $questions } 个问题，却有 { $answers } 个答案。问题和答案都应每行一个，一一对应。
analogy-count = 同一类别的每两个词对组成一道类比题，这里共有 { $count } 道。请让词对能组成 2 到 { $most } 道题，或者每行写四个词：a、b、c 和答案。

## Columns

too-few-cells = { $line }应有{ $wanted }，却只有 { $count } 项。
no-numbers = { $line }应有{ $wanted }，但没有一列是数字。
answer-key = 列 { $column } 里只有单个字母或数字。请把“{ $role }”完整写出。
unclear = 这几列都可能是{ $roles }：{ $columns }。请手动指定各列。
    .commas = { $line }的逗号可能既分隔单元格，又出现在数字里；如果是这样，请改用小数点。如果不是，这几列都可能是{ $roles }：{ $columns }。请手动指定各列。
chosen =
    .too-many = 选的列太多了。请依次给出{ $roles }所在的列。
    .too-few = 还要为{ $roles }选择列。
    .beyond = 表格只有 { $count } 列。请重新选择。
    .twice = 有一列被选了两次。请为每一项选择不同的列。
    .unknown = “{ $typed }”不能确定唯一的一列。现有的列：{ $columns }。

## Rows that were skipped

skipped =
    .comment = { $line }是注释。
    .title = { $line }被当作标题。
    .header = { $line }重复了表头。
    .empty = { $line }在所用的列里没有内容。
    .commas = { $line }的逗号似乎既分隔单元格，又出现在数字里。请改用小数点，或者用分号或制表符分隔单元格。
    .wide = { $line }有 { $count } 个单元格，而不是 { $widest } 个。含有分隔符的单元格请用引号括起来。
    .empty-cell = { $line }的“{ $role }”是空的。请填上，或删去这一行。
    .no-number = { $line }的{ $role }是“{ $cell }”。请写一个数，比如 7.5。
    .runs-on = { $line }有个词延续到了下一行。请补上后引号。
    .narrow = { $line }应有{ $wanted }，却只有 { $count } 项。请补全或删去这一行。
    .repeated-answer = { $line }重复了答案，剩下的词太少。请再加一个。
likewise = 同样情况的行还有：{ $places }。

## How a table was read

rows-read = 已读取 { $rows } 行，跳过 { $skipped } 行
    .paired = { $read }；同一类别的词对两两组合，共 { $count } 道类比题
header = { $line }是表头。
    .none = 没有表头。
columns-used = 所用的列：{ $roles }。
    .role = { $role } = { $columns }
    .next = { $first }；{ $second }
columns-ignored = 忽略的列：{ $columns }。
files-left-out = 未使用的文件：{ $files }。
encoding =
    .damaged = 第 { $line } 行有不符合 { $encoding } 编码的字节，已读作 { $mark }。
    .guessed = 编码推测为 { $encoding }：“{ $text }”。

## The classifier's sentences

label-count = 分类器需要 2 到 { $most } 种不同的标签，而表格里有 { $count } 种。请检查标签在哪一列。
lone-sentence = 标签{ $label }只有一个句子。每个标签至少需要两个。
all-held-out = 去掉留出的句子后，可供学习的句子太少了。
no-words = 这些句子里没有词。请在表头中把两列命名为 label 和 text。
no-known-words = 任务中的词都不在这些向量的词汇表里。请选择同一种语言的任务。

# Made from this English: 2fa58 c0ec5 57920 65c0a 73eb5 50b6f e2188 18f46 581be e8948 c3a88 56525 02f95 29b8e 7f059 112de 92bfd 5e4ff 97ee4 855e3 b0229 87691 53f30 113e9 82560 10b46 d493a 6c5d9 129fa 4d2ae ad364 4d853 4002e f867c 62daf b45ab 030ce 86db2 977d2 b017c e1755 2d3c9 ecf5d 8cb37 cc3f6 24aaa f29e8 c5329 c8ad1 4b43d 14096 a0f04 ad094 194e7 ebfc9 6bffc a5da3 806e5 2ef0a 9c1b1 33dfd 718e7 5a6d7 9629d b2b27 5f037 9eaf8 5b8a9 358a1 1fe93 f3fad 70479 58f92 d37ce bfeea d9e52 1512f 5bc57 53e20 084a5 de74a 56388 72bee 7be1d 354cb 2eee8
