"""The pieces of a word that fastText gives vectors to."""


def character_ngrams(word: str, min_n: int = 3, max_n: int = 6) -> list[str]:
    """Every run of min_n to max_n characters in <word>, shortest first. Repeats are kept.

    >>> character_ngrams("мама", 2, 2)
    ['<м', 'ма', 'ам', 'ма', 'а>']
    """
    wrapped = f"<{word}>"
    return [
        wrapped[start : start + n]
        for n in range(min_n, max_n + 1)
        for start in range(len(wrapped) - n + 1)
        if n > 1 or 0 < start <= len(word)  # A lone bracket says nothing about the word.
    ]
