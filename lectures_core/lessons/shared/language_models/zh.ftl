language-models-text = **训练文本**
language-models-start = { $mark } 表示句首

# Made from this English: dedce d636e
