spelling-one-word = введите одно слово, без пробелов.
spelling-nearest = Ближайшие слова
spelling-cosine = косинус

# Made from this English: f85e7 974f2 2c09d
