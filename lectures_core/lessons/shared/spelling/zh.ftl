spelling-one-word = 请只输入一个词，不要带空格。
spelling-nearest = 最近的词
spelling-cosine = 余弦

# Made from this English: f85e7 974f2 2c09d
