language-models-text = **Обучающий текст**
language-models-start = { $mark } — начало предложения

# Made from this English: dedce d636e
