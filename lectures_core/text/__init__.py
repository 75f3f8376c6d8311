"""From characters to tokens, vocabularies, windows and n-grams."""
