## Questions about a file

ambiguous = { $question }可能是：{ $options }。{ $remedy }
which-column = 词在哪一列？
    .remedy = 请在表头中把它命名为“word”。
    .option = { $column }（{ $cells }）
which-file =
    .vectors = 向量在哪个文件里？
    .words = 词在哪个文件里？
    .remedy = 请解压出需要的那个文件，单独提供。
what-line = 第 { $line } 行是什么？
    .header = 各列的名称
    .row = 一个词及其向量
    .remedy = 请把词所在的列命名为“word”，或给这一行的数加上小数点。
which-line = { $name }的行数比向量个数多一。哪一行不是词？
    .first = 第一行（{ $column }）
    .last = 最后一行
    .remedy = 请删除这一行，或把表头写成“word”。

## What was read

vectors-from = 向量取自{ $name }。
read-as-text = 已按 { $format } 文本格式读取。
read-as-binary = 已按 word2vec 二进制格式读取。
read-as-table =
    已按表格读取：{ $header ->
        [yes] 有表头
       *[no] 无表头
    }，各列以{ $marks }{ $commas ->
        [yes] 分隔，小数点写作逗号
       *[no] 分隔
    }。
delimiters =
    .tabs = 制表符
    .semicolons = 分号
    .commas = 逗号
    .spaces = 空格
read-as-projector =
    已按 Embedding Projector 的文件读取。词取自{ $several ->
        [yes] { $name }中的{ $column }
       *[no] { $name }
    }。
column = 第 { $number } 列
columns-used =
    词取自{ $words }，数值取自{ $several ->
        [yes] { $first }至{ $last }
       *[no] { $first }
    }。
columns-unused = 未使用的列：{ $columns }。
skipped-above = 已跳过表格上方的 { $lines } 行。
skipped-rows =
    已跳过 { $rows } 行，因为其中的词{ $fault ->
        [repeated] 与前面的重复
        [empty] 为空
       *[unreadable] 不是 UTF-8 编码
    }（{ $several ->
        [yes] 第一处：{ $example }
       *[no] { $example }
    }）。
place =
    { $unit ->
        [row] 第 { $place } 条记录
       *[line] 第 { $place } 行
    }
word-in-place = { $place }的{ $word }
numbers-in-word = 每行只有最后 { $dim } 个数读作向量，更靠前的数算作词的一部分，例如{ $word }（第 { $line } 行）。
stopped = 已达上限，读完 { $words } 个词后停止。
stopped-of = 已达上限，读完 { $words } 个词后停止（共 { $total } 个）。

## Files that hold no vectors

wanted = 请提供 word2vec 文件、GloVe 文件、fastText 的 .vec 文件，或者一张表格：每行先是词，后面是它的数值。
empty-file = 文件是空的。{ wanted }
pickle = 这是 Python 的 pickle 文件，可能执行代码，所以一律不打开。请在 gensim 中用 save_word2vec_format 导出。
fasttext-model = 这是 fastText 的 .bin 模型。请提供与它配套的 .vec 文件。
numpy-array = 这是 NumPy 数组，里面没有词。{ wanted }
wrong-kind = 这是 { $kind } 文件。{ wanted }
no-numbers = 从第 1 行起，各行都没有按列分开的数值。{ wanted }
no-column-of-numbers = 这张表格中没有哪一列是向量的分量。{ wanted }
no-rows = 文件中没有带词的行。{ wanted }
no-vectors = 在{ $names }中没有找到向量。{ wanted }
too-many-files = 这里有 { $files } 个文件。请只提供存放向量的那一个。

## The Embedding Projector's files

only-words = { $name }里只有 Embedding Projector 的词。还需要配套的 vectors.tsv：请同时上传两个文件，或把它们放在同一个文件夹里。
only-numbers = 这个文件里只有数值，像是 Embedding Projector 的 vectors.tsv。还需要配套的 metadata.tsv：请同时上传两个文件，或把它们放在同一个文件夹里。如果第一列确实是词，请在表头中把它命名为“word”。
pair-too-large = 这些文件解压后超过 { $megabytes } MB。请各取一部分，或改用命令行。
pair-mismatched = 向量有 { $vectors } 个，{ $name }却有 { $lines } 行。请提供一起导出的那两个配套文件。
not-json = “{ $column }”列中的{ $cell }不是 JSON。请删除这一列。

## Sizes

limit-too-low = 词数上限不能小于 1。
too-large = 文件解压后超过 { $megabytes } MB。请把词数上限设到 { $words } 以下。
bad-dimension = 文件中向量的维度是 { $dim }，而维度只能是 1 到 { $most }。
promises-too-many = 文件声明有 { $promised } 个词，而最多只能读取 { $most } 个。请设置词数上限，只读取靠前的词。
too-many-words = 文件中的词超过 { $most } 个。请设置一个更低的词数上限。

## Faults in the rows

no-header = 第 1 行应给出词数和维度，例如“400 50”。
wrong-header = 第 1 行声明每行有 { $dim } 个数，但从第 2 行起每行有 { $width } 个。请修正文件头；如果第 1 行是一个词加一个数，请按 GloVe 文本格式读取。
past-promise =
    第 { $place } { $unit ->
        [row] 条记录
       *[line] 行
    }超出了第 1 行声明的 { $promised } 个词。请修正文件头。
ends-early =
    第 1 行声明有 { $promised } 个词，但文件到第 { $place } { $unit ->
        [row] 条记录
       *[line] 行
    }就结束了，只有 { $done } 个词。请复制完整的文件，或修正文件头。
not-utf-8 =
    从第 { $place } { $unit ->
        [row] 条记录
       *[line] 行
    }起，多数词都不是 UTF-8 编码。请把文件另存为 UTF-8。
not-finite =
    第 { $place } { $unit ->
        [row] 条记录
       *[line] 行
    }中有 NaN、无穷大或过大的值。请修正或删除。
line-too-long = 第 { $line } 行太长，超出了一个词加 { $most } 个数的长度。
mostly-blank = 到第 { $line } 行为止，文件大多是空行。请删除空行。
too-many-cells = 第 { $line } 行有 { $cells } 个单元格，而表格只有 { $columns } 列。请修正，或给含有{ $marks }的词加上引号。
cell-not-a-number =
    第 { $line } 行的{ $column }处应是一个数，{ $blank ->
        [yes] 却是空的
       *[no] 却是{ $cell }
    }。请修正这一行。
not-a-number =
    第 { $line } 行本应是数的地方出现了{ $found }。{ $comma ->
        [yes] 小数点请用“.”，数与数之间用空格分隔。
       *[no] 请修正这一行。
    }
wrong-width = 第 { $line } 行应有一个词和 { $dim } 个数，实际却有 { $found } 个数。请修正。
row-without-word = 第 { $row } 条记录不是以词开头的。文件已损坏。
row-incomplete = 二进制文件的第 { $row } 条记录不完整。请重新复制或保存文件。

## Writing

projector-too-flat = Embedding Projector 至少需要两个维度。请改用 word2vec 文本格式。
word-with-space = word2vec 文件无法保存 { $word } 这个词，因为这种格式把空格当作词的结尾。请用 _ 连接它的各部分，或改用 Embedding Projector 格式。

# Made from this English: 641f9 b3fc9 67f17 05004 9ab01 4fa1e 26fc0 84a01 faa25 b47d9 87398 edc39 ae36c f94d3 ad1fa 07b9c c94b6 5de1c 0a573 c9140 4768b 4cd79 b50de 759d2 b2a61 44657 5a848 e4373 e89af 42406 d36f1 72974 3d18a ddc70 e5697 30c05 fec72 fe636 be256 79bd8 6aa6b 2a3dd d38a9 22c23 7b50b 029d3 89b49 f496a b6d84 5441c 6c6bd 13bd1 1379b dd84c 72fee 5b30f f5f41 5a445 fcd3f cb0a0 ea099 2deb6 2c411 e702b 38cf2 62202 4d2f4 b81a5 73af2 23bc6 3b85a
