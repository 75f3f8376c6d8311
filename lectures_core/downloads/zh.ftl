## Terms of use

terms = { $credit }。许可：{ $licence }。
licence =
    .public-domain = 公有领域
    .none-in-file = 文件中未注明；请引用原作者
    .none-with-copy = 此副本未注明；请引用原作者
paper = { $author } 等（{ $year }）

## Corpora

text8 = text8（英文维基百科）
    .credit = 维基百科贡献者；由 Matt Mahoney 整理
anna-karenina = 《安娜·卡列尼娜》（俄语）
    .credit = 列夫·托尔斯泰；取自 RusLit 文集
red-chamber = 《红楼梦》（汉语）
    .credit = 曹雪芹；取自 tennessine/corpus

## Vectors

minilm = MiniLM 词向量表
    .credit = Sentence Transformers，all-MiniLM-L6-v2。这是 Transformer 的嵌入层，不是 word2vec
glove-50 = GloVe-50
    .credit = Pennington、Socher 和 Manning；在维基百科和 Gigaword 上训练
navec = Navec 新闻（俄语）
    .credit = Alexander Kukushkin，Natasha 项目。在俄语新闻上训练的 GloVe
minilm-zh = MiniLM（汉语）
    .credit = Sentence Transformers，多语言 MiniLM-L12-v2。这是 Transformer 的嵌入层，不是 word2vec

## Test sets

google = Google 类比
ca8 = CA8 语义类比（汉语）
cwe = CWE 类比（汉语）
russe-hj = RUSSE 人工评分（俄语）
    .credit = Panchenko、Ustalov 等
wordsim-297 = WordSim-297（汉语）
    .credit = SemEval-2012 任务 4；Chen 等（2015）提供的版本
cos960 = COS960（汉语）
sib-200 = SIB-200 主题（{ $language }）

## Why a download failed

wrong-checksum = { $title }：校验和不符。文件可能在传输中损坏、已被更改，或被代理服务器自己的页面替换了。请重试。
not-saved = { $title }：无法保存到 { $folder }（{ $reason }）。请排除故障，或把 WORD_VECTORS_LAB_CACHE 设为空间充足且可写入的文件夹。
refused = { $title }：服务器未提供文件（状态码 { $status }）。请稍后重试。
offline = { $title }：下载失败。这台计算机似乎没有联网，或者连接中断了。如果使用代理，请检查 HTTPS_PROXY 和代理的证书。请重试，或使用无需联网的内置数据。

# Made from this English: 5c850 bdc2f 251e4 f30ad 8f4f0 ffbc3 41c2c d3279 27167 1c2e9 a83ef 81e07 59cbe 1632e 6212d e2dfe e0729 cae58 d1084 ef4c4 c9daa 9aa72 ce105 f99f7 92158 29767 19adb f0345 90fc8 a0c26 32bda 9ebe6
