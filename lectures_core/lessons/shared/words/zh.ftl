only-one-word = 文本里只有一个词，而本课需要两个。请再加一个不同的词。
no-pairs = 没有哪个词有相邻的词，所以构不成词对。请在同一句里写两个词。

# Made from this English: ce59d 00766
