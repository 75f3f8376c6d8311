"""A word is cut into n-grams, and the n-grams of all words make one dictionary."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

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

BRACKETS = (
    "word2vec treats a word as an atom; fastText looks inside it. First it adds brackets, so that "
    "a beginning or an ending differs from the same letters in mid-word."
)
OPENINGS = (
    "A frame of $n = @n$ characters cuts out the first **n-gram**, [result:@gram].",
    "The frame moves on by one character, and gives [result:@gram].",
)
NO_REPEATS = (
    r"By the end of the word, the count of n-grams is @count. $\Gamma(w)$ is a **multiset**: "
    r"an n-gram that came twice would count twice."
)
REPEATS = (
    r"By the end of the word, the count of n-grams is @count. [result:@repeated] comes @times times "
    r"and counts each time, since $\Gamma(w)$ is a **multiset**."
)
LONGER = "A frame of @n characters adds @count more, which makes @total in all."


def listed(grams: Sequence[str], most: int = 8) -> Tex:
    shown = [tex(r"\result{@gram}", gram=gram) for gram in grams[:most]] + [r"\ldots"] * (len(grams) > most)
    return Tex(r",\ \wrap ".join(shown) or r"\text{none}")


def cutting(model: SubwordModel, word: str) -> Iterator[Step]:
    grams = model.ngrams(word)
    shortest, *longer = (list(row) for _, row in groupby(grams, len))

    def step(caption: str, row: Sequence[str], cut: range, earlier: int, numbers: Tex) -> Step:
        """`cut` numbers the n-grams of this row that are new; `earlier` counts those of smaller sizes."""

        def marks(number: int) -> Marks:
            return Marks(role="result" if number in cut else None, faded=number >= cut.stop)

        size, so_far = len(row[0]), earlier + cut.stop
        title = say("The word $w$ in brackets, and its n-grams of size @n", n=size)
        panels = [
            stairs_panel(title, word, row, marks, frame=cut[-1] if cut else None),
            bag_panel(say(r"All the n-grams of $w$: $\result{\Gamma(w)}$"), grams, so_far, len(cut)),
        ]
        repeated, times = Counter(row).most_common(1)[0]
        words = say(
            caption, n=size, count=len(row), total=so_far, gram=row[cut.start], repeated=repeated, times=times
        )
        return Step("Cut", panels, words, NGRAMS, numbers)

    bracketed = tex(r"\centre{@word} \ \to\ \centre{@wrapped}", word=word, wrapped=f"<{word}>")
    yield step(BRACKETS, shortest, range(0), 0, bracketed)
    slow = OPENINGS[: len(shortest) - 1]
    for number, caption in enumerate(slow):
        yield step(caption, shortest, range(number, number + 1), 0, listed(shortest[: number + 1]))
    ending = REPEATS if len(set(shortest)) < len(shortest) else NO_REPEATS
    yield step(ending, shortest, range(len(slow), len(shortest)), 0, listed(shortest))
    counts = [len(shortest)]
    for row in longer:
        counts.append(len(row))
        numbers = tex(
            r"|\result{\Gamma(w)}| = @counts = @sum", counts=total(map(str, counts)), sum=sum(counts)
        )
        yield step(LONGER, row, range(len(row)), sum(counts[:-1]), numbers)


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
