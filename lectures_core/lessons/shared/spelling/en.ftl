spelling-one-word = type one word, with no spaces.
spelling-nearest = Nearest words
spelling-cosine = cosine
