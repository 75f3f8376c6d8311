"""The lesson again on two million words: counts and coverage, then an OOV vector that was really trained."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from lectures_core.formulas.coverage import Coverage
from lectures_core.formulas.svd import svd, truncate
from lectures_core.formulas.zipf import Zipf
from lectures_core.lessonkit import Figure, Message, Refusal, Section, Stage, Step, percent
from lectures_core.lessonkit.figures import Level, Row, ranking
from lectures_core.lessonkit.inputs import Inputs, Phrase
from lectures_core.lessons.rare_words.counts_figures import (
    Bands,
    coverages,
    cut_at,
    rank_curve,
    shares,
    sorted_words,
)
from lectures_core.lessons.rare_words.figures import landing
from lectures_core.lessons.rare_words.scene import kind_of, tokens_of
from lectures_core.lessons.rare_words.steps import COVERAGE, ZIPF, coverage_of, zipf_fit
from lectures_core.text.vocabulary import OOV
from lectures_core.vectors import Vectors, unit_length

ON_THE_CURVE = ("the", "government", "farmers", "tobacco", "cheese")
ON_THE_PLANE = ("france", "spain", "army", "navy", "tax", "debt", "three", "five")
# Words of the latest addresses.
WATCHED = "jobs college kids terrorists laboratory vaccine diabetes solar online broadband pandemic internet"
FREQUENT = 100
MOST_TYPED = 8


@dataclass(frozen=True)
class Survey:
    """The earlier addresses, and how they cover the latest, by min-count and by the number of tokens read."""

    counts: Mapping[str, int]
    zipf: Zipf
    by_min_count: Mapping[int, Coverage]
    by_amount: Mapping[int, Coverage]


@dataclass(frozen=True)
class Trained:
    counts: Mapping[str, int]
    coverage: Coverage
    vectors: Vectors


def _survey_steps(survey: Survey) -> Iterator[Step]:
    zipf = survey.zipf
    landmarks = {word: int(np.sum(zipf.counts > survey.counts[word])) + 1 for word in ON_THE_CURVE}
    bands: Bands = [(FREQUENT, "centre"), (2, "muted"), (1, "result")]
    weighed = shares(Message("real-groups", frequent=FREQUENT), zipf, bands)
    picture = Row(rank_curve(zipf, landmarks, bands, law=True), weighed, gap="wide")
    step = Stage("zipf", zipf, tokens=zipf.counts.sum(), size=len(zipf.ranks))
    _, tail = zipf.shares(1, 1)
    yield step("zipf", picture, *zipf_fit(zipf), say="real-zipf", symbols=ZIPF, share=percent(tail, 1))
    for number, (least, result) in enumerate(survey.by_min_count.items()):
        line, unknown = Level(y=least, role="result", dashed=True, key="cut"), 1 - result.share
        table = coverages(survey.by_min_count, [least], only_unknown=True)
        picture = Row(rank_curve(zipf, landmarks, cut_at(least), line), table)
        step = Stage("min-count", result, share=percent(unknown, 1), every=round(1 / unknown))
        say = "real-lower" if number else "real-first"
        yield step(f"min-count-{least}", picture, coverage_of(result, 3), say=say, symbols=COVERAGE)
    first, *_, last = survey.by_amount.values()
    watched = sorted_words("real-watched", WATCHED.split(), survey.counts, 1, room=22)
    picture = Row(watched, coverages(survey.by_amount, survey.by_amount, only_unknown=True), align="start")
    step = Stage("more-text", before=percent(1 - first.share, 1), after=percent(1 - last.share, 1))
    yield step("more-text", picture, coverage_of(last, 3), symbols=COVERAGE)


class LookUpInputs(Inputs):
    real_words = Phrase("germany banana giraffe tiktok pandemic", longest=200)


def look_up(inputs: LookUpInputs) -> Figure:
    model: Trained = inputs.model
    if not 0 < len(words := dict.fromkeys(tokens_of(inputs.real_words))) <= MOST_TYPED:
        raise Refusal("real-how-many", most=MOST_TYPED)
    least = model.coverage.min_count
    kinds = {word: kind_of(model.counts.get(word, 0), least) for word in words}
    known = [word for word in words if kinds[word] == "known"]
    drawn = [*dict.fromkeys([*ON_THE_PLANE, *known]), OOV]
    directions = unit_length(model.vectors.stack(drawn))
    view = truncate(svd(directions - directions.mean(axis=0)), 2)
    near, cosines = zip(*model.vectors.most_similar(OOV, 8), strict=True)
    title = Message("real-view", share=percent(view.share_kept))
    # Either way round is a PCA. With OOV on the side of the words, its wires cross little else.
    points = view.vectors * (-1 if view.vectors[-1, 0] > 0 else 1, 1)
    plane = landing(title, drawn, points, range(len(drawn)), kinds)
    picture = Row(plane, ranking(Message("real-nearest"), near, cosines, "result"), align="start", gap="wide")
    caption = Message("real-oov", model.coverage, unknown=len(words) - len(known), typed=len(words))
    return Figure(picture, caption)


SECTIONS = (
    Section("real", "word_survey", lambda inputs: list(_survey_steps(inputs.model))),
    Section("oov", "oov", look_up, LookUpInputs),
)
