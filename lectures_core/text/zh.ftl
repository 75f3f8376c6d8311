## Formats and encodings

format =
    .plain = 纯文本
    .html = HTML
    .subtitles = 字幕
    .table = 表格（CSV 或 TSV）
    .jsonl = JSON Lines
encoding =
    .utf_8 = UTF-8
    .utf_16 = UTF-16
    .utf_16_le = UTF-16 LE
    .utf_16_be = UTF-16 BE
    .utf_32 = UTF-32
    .cp1252 = Windows-1252（西欧）
    .cp1251 = Windows-1251（西里尔文）
    .koi8_r = KOI8-R（西里尔文）
    .cp866 = DOS 866（西里尔文）
    .gb18030 = GB18030（简体中文）
    .big5 = Big5（繁体中文）
    .cp932 = Shift-JIS（日文）

## Files that cannot be read

in-file = { $name }：{ $sentence }
wrong-kind =
    { $kind ->
        [pdf] 这是 PDF 文档
        [word] 这是 Word 文档
        [odt] 这是 OpenDocument 文本文档
        [rtf] 这是 RTF 文档
        [epub] 这是 EPUB 电子书
        [excel] 这是 Excel 工作簿
        [ods] 这是 OpenDocument 电子表格
        [zip] 这是办公文档，或是压缩包、文件夹里的 zip 文件
        [picture] 这是图片
       *[unknown] 这是 .{ $extension } 文件
    }。这里需要纯文本，例如 .txt 或 .csv 文件。
several-files = 其中有 { $files } 个文件。请只提供一个。
file-not-in-encoding = 文件的编码不是 { $encoding }。请另选一种编码。
line-not-in-encoding = 第 { $line } 行的编码不是 { $encoding }。请另选一种编码。
not-text = 这个文件不像是文本。请另存为 UTF-8 文本，或指定它的编码。
html-unclosed-tag = HTML 中有一个 { $tag } 标签没有闭合。请修正，或按纯文本读取。
html-unclosed-comment = HTML 中有一处注释没有闭合。请修正，或按纯文本读取。
html-broken = HTML 的第 { $line } 行有错。请修正，或按纯文本读取。
not-json-lines = 这不是每行一个对象的 JSON。请存成这种格式，或按纯文本读取。
no-table = 没有找到用制表符、逗号或分号分隔的行。请按纯文本读取。
column-without-table = 没有找到表格，也就没有“{ $column }”列。请按表格读取，或不指定列。
no-such-column =
    { $kind ->
        [jsonl] 这像是 JSON Lines
       *[table] 这像是表格
    }，但没有“{ $column }”列。请选择{ $names }，或按纯文本读取。
unclear-column =
    { $kind ->
        [jsonl] 这像是 JSON Lines
       *[table] 这像是表格
    }，但看不出文本在哪一列。请选择{ $names }，或按纯文本读取。

## What was read

read-files = 已读取 { $files } 个文件。
read-as = 读取格式：{ $reading }。
read-some-as = { $files } 个文件的读取格式：{ $reading }。
reading =
    .subtitles = 字幕，已去掉时间标记
    .html = HTML，已去掉标签
    .table = 表格，文本取自“{ $column }”列
    .jsonl = JSON Lines，文本取自“{ $column }”列
rows-used = 使用了 { $rows } 行，跳过了 { $skipped } 个空行或格式不符的行。
colours-left-out = 已去掉终端颜色代码。
files-left-out = 以下文件无法按文本读取，已跳过：{ $names }。
bytes-left-out = 已略去不属于该编码的字节，首次出现的位置：{ $places }。
line = 第 { $line } 行
line-of-file = “{ $name }”的第 { $line } 行
encoding-guessed = 推测编码为 { $encoding }：“{ $words }”。如果看着不对，请另选一种。

## Texts that cannot be trained on

no-words = 文本中没有词。请提供一些句子用于学习。
no-short-words = 文本中没有长度在 { $most } 个字符以内的词。请提供一些句子用于学习。
too-many-words = 文本中不同的词超过 { $most } 个。请只用其中一部分。
all-too-rare = 没有哪个词出现了 { $wanted } 次：最常见的词也只有 { $most } 次。请调低最少次数，或提供更多文本。
one-sentence = 只有一个句子，无法既用于训练又留出。请提供更多句子。
no-such-opening = 没有以“{ $opening }”开头的句子。请换别的词试试。

## A lesson's text

passage-too-long = 文本有 { $characters } 个字符，而一课最多接受 { $most } 个。请缩短文本，或到实验室里用它训练。
passage-empty = 文本中没有词。请输入一两句话。
passage-word-too-long = 有一个词长达 { $characters } 个字符，而上限是 { $most } 个。请在词之间加空格。

# Made from this English: 2d7c4 07575 612ad a0911 71028 00efa b369b 9b2b6 0bd6e be2d0 b633c add72 17a9e 2defd 80aea 14cbc ad8bc 2780c 46be1 e4d71 ad3dd 632f5 2ad26 f96e9 ea5cb 4cba2 3e0d3 3a5cd 02c08 d0635 53ca1 f6ddd 860bc 71bd6 e8b3c 4d428 a6028 337ba a1c2e e4ea5 da94c 33013 3d4a5 20c87 642df 8d78a 5e99f 2d52a 3c2dc 99adb 32d1d b34e5 f008b 15c15
