"""A word outside the vocabulary is the sum of its known n-grams, whether or not they mean anything."""

from collections.abc import Iterator

from lectures_core.formulas.subword_model import SubwordModel
from pages.inside_words.fasttext.cutting import listed
from pages.inside_words.fasttext.letters_picture import (
    dictionary_panel,
    seen_marks,
    stairs_panel,
)
from pages.inside_words.fasttext.sum_picture import Label, Plane
from pages.ui.draw.svg import Marks
from pages.ui.markup import say, tex
from pages.ui.steps import Panel, Step

UNSEEN = r"w \notin V: \quad h = \sum_{g \in \Gamma(w) \cap G} \result{z_g}"


def _stairs(model: SubwordModel, word: str) -> Panel:
    n = model.sizes[0]
    row = [gram for gram in model.ngrams(word) if len(gram) == n]
    title = say("Its n-grams of size @n: [result:in $G$], or struck out", n=n)
    return stairs_panel(title, word, row, lambda number: seen_marks(row[number] in model.dictionary))


def _looking_up(model: SubwordModel, word: str, stage: str, caption: str) -> Step:
    grams, seen = model.ngrams(word), model.seen(word)
    # Those that were found come first, in case the dictionary does not fit.
    dictionary = (
        model.dictionary
        if len(model.dictionary) <= 40
        else sorted(model.dictionary, key=lambda gram: gram not in seen)
    )
    return Step(
        stage,
        [
            _stairs(model, word),
            dictionary_panel(
                say("The dictionary $G$"),
                dictionary,
                lambda gram: Marks(role="result") if gram in seen else Marks(faded=True),
            ),
        ],
        say(caption, word=word, seen=len(seen), count=len(grams)),
        UNSEEN,
        tex(r"\Gamma(w) \cap G: \ @found", found=listed(seen)),
    )


def _adding(model: SubwordModel, word: str, centre: str, stage: str, caption: str) -> Step:
    seen, vector, known = model.seen(word), model.vector(word), model.vector(centre)
    plane = Plane(vector.running, known.h)
    labels: list[Label] = [
        (word, vector.h, None),
        (centre, known.h, "centre"),
    ]
    arrows = [
        plane.plot.arrow(known.h, role="centre", dashed=True),
        plane.plot.dot(vector.h),
        plane.names(False, seen, vector.running),
        plane.chain(False, seen, vector.running),
    ]
    return Step(
        stage,
        [_stairs(model, word), plane.panel(say("The sum of its known n-grams"), arrows, labels)],
        say(caption, word=word, centre=centre, seen=len(seen), count=len(model.ngrams(word))),
        UNSEEN,
        tex(r"h(@word) \approx @h", word=word, h=vector.h),
    )


def _without_vector(model: SubwordModel, word: str, stage: str) -> Step:
    caption = (
        "None of the n-grams of **“@word”** is in $G$. There is nothing to add up, so it has no vector."
        if model.ngrams(word)
        else "No n-grams: **“@word”** is too short to have any of this size, so it has no vector."
    )
    return _looking_up(model, word, stage, caption)


def unseen_steps(model: SubwordModel, word: str, centre: str) -> Iterator[Step]:
    stage = "Unseen word"
    if not model.seen(word):
        yield _without_vector(model, word, stage)
        return
    yield _looking_up(
        model,
        word,
        stage,
        "**“@word”** is not in the vocabulary, so word2vec has nothing for it. "
        "But [result:@seen of its @count n-grams] are in $G$.",
    )
    yield _adding(
        model,
        word,
        centre,
        stage,
        "Those n-grams add up to a vector for **“@word”**, with no $v_w$ and no more training. "
        "It inherits whatever they have learnt from other words.",
    )


def nonsense_step(model: SubwordModel, centre: str) -> Iterator[Step]:
    backwards, stage = centre[::-1], "Nonsense"
    if backwards in model.words:
        return
    if model.seen(backwards):
        yield _adding(
            model,
            backwards,
            centre,
            stage,
            "Spelt backwards, “@centre” is another string altogether. It still gets a vector, from "
            "[result:@seen of its @count n-grams] that match by accident. **A vector is not a meaning.**",
        )
    else:
        yield _looking_up(
            model,
            backwards,
            stage,
            "Spell the centre word backwards, and none of the n-grams of **“@word”** is in $G$. "
            "Not every string gets a vector.",
        )
