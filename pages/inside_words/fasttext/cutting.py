"""A word is cut into n-grams, and the n-grams of all words make one dictionary."""

from collections import Counter
from collections.abc import Iterator, Sequence

from lectures_core.formulas.subword_model import SubwordModel
from pages.inside_words.fasttext.letters_picture import (
    bag_panel,
    dictionary_panel,
    families_panel,
    stairs_panel,
)
from pages.ui.draw.svg import Marks
from pages.ui.markup import Tex, say, tex, total
from pages.ui.steps import Step

NGRAMS = r"\result{\Gamma(w)} = \text{the } n\text{-grams of } \text{<}\,w\,\text{>}"
DICTIONARY = r"G = \bigcup_{w \in V} \Gamma(w)"


def listed(grams: Sequence[str], most: int = 8) -> Tex:
    shown = [tex(r"\result{@gram}", gram=gram) for gram in grams[:most]] + [r"\ldots"] * (len(grams) > most)
    return Tex(r",\ \wrap ".join(shown) or r"\text{none}")


def cutting(model: SubwordModel, word: str) -> Iterator[Step]:
    grams = model.ngrams(word)
    by_size = {n: [gram for gram in grams if len(gram) == n] for n in dict.fromkeys(map(len, grams))}
    n, shortest = next(iter(by_size.items()))

    def step(caption: str, row: Sequence[str], so_far: int, newest: int, numbers: Tex) -> Step:
        size = len(row[0]) if row else n
        title = say("N-grams of size $n = @n$", n=size) if row else say("The word $w$, in brackets")
        panels = [
            stairs_panel(
                title,
                word,
                row,
                lambda k: Marks(role="result" if k >= len(row) - newest else None),
                frame=True,
            ),
            bag_panel(say(r"The multiset $\result{\Gamma(w)}$"), grams, so_far, newest),
        ]
        repeated, times = Counter(grams[:so_far] or [""]).most_common(1)[0]
        words = say(
            caption,
            n=size,
            count=len(row),
            total=so_far,
            gram=row[-1] if row else "",
            repeated=repeated,
            times=times,
        )
        return Step("Cut", panels, words, NGRAMS, numbers)

    yield step(
        "word2vec treats a word as an atom; fastText looks inside it. First it adds brackets, so that a "
        "beginning or an ending differs from the same letters in mid-word.",
        [],
        0,
        0,
        tex(r"w = \centre{@word} \ \to\ \centre{@wrapped}", word=word, wrapped=f"<{word}>"),
    )
    openings = (
        "A frame of $n = @n$ characters cuts out the first **n-gram**, [result:@gram].",
        "The frame moves on by one character, and gives [result:@gram].",
    )
    for count, caption in enumerate(openings[: len(shortest) - 1], 1):
        yield step(caption, shortest[:count], count, 1, listed(shortest[:count]))
    so_far = 0
    for size, row in by_size.items():
        newest = len(row) - (min(2, len(row) - 1) if size == n else 0)
        so_far += len(row)
        caption = (
            "At the end of the word, the frame has cut out @count n-grams of size @n."
            if size == n
            else "A frame of @n characters adds @count more, which makes @total in all."
        )
        if len(set(row)) < len(row) and size == n:
            caption += (
                " [result:@repeated] comes @times times and counts each time: "
                "that is why this is a **multiset**."
            )
        elif size == n:
            caption += r" $\Gamma(w)$ is a **multiset**: an n-gram that came twice would count twice."
        counts = total(str(len(each)) for other, each in by_size.items() if other <= size)
        numbers = (
            listed(row)
            if size == n
            else tex(r"|\result{\Gamma(w)}| = @counts = @sum", counts=counts, sum=so_far)
        )
        yield step(caption, row, so_far, newest, numbers)


def sharing(model: SubwordModel) -> Iterator[Step]:
    families = {each: model.ngrams(each) for each in model.words}
    owners = Counter(gram for grams in families.values() for gram in set(grams))
    shared = [gram for gram in model.dictionary if owners[gram] > 1]

    def marks(gram: str) -> Marks:
        return Marks(role="result" if owners[gram] > 1 else None)

    yield Step(
        "Share",
        [
            families_panel(say("The vocabulary $V$: a vector $v_w$ for each word"), families, marks),
            dictionary_panel(
                say("The dictionary $G$: a vector $z_g$ for each n-gram"), model.dictionary, marks
            ),
        ],
        say(
            "The n-grams of all the words go into one dictionary $G$, each only once. "
            "So words share vectors: here "
            "[result:@count of them] belong to more than one word."
            if shared
            else "The n-grams of all the words go into one dictionary $G$, each only once. "
            "Words with an n-gram in common share its vector, but these words have none.",
            count=len(shared),
        ),
        DICTIONARY,
        tex(
            r"|V| = @words, \quad |G| = @grams, \quad \wrap \text{shared: } @shared",
            words=len(model.words),
            grams=len(model.dictionary),
            shared=listed(shared, 5),
        ),
    )
