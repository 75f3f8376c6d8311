"""The lesson again on two million words: counts and coverage, then an OOV vector that was really trained."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from lectures_core.formulas.coverage import Coverage
from lectures_core.formulas.svd import svd, truncate
from lectures_core.formulas.zipf import Zipf
from lectures_core.lessonkit import Figure, Message, Refusal, Role, Section, Step, percent
from lectures_core.lessonkit.figures import Level, Row, ranking
from lectures_core.lessonkit.inputs import Inputs, Phrase
from lectures_core.lessons.rare_words.counts_figures import coverages, rank_curve, shares, sorted_words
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
    groups: list[tuple[Role, int, int]] = [
        ("centre", FREQUENT, zipf.counts[0]),
        ("muted", 2, FREQUENT - 1),
        ("result", 1, 1),
    ]
    curve = rank_curve(
        zipf, landmarks, lambda count: next(r for r, low, _ in groups if count >= low), law=True
    )
    yield Step(
        "zipf",
        "zipf",
        Row(curve, shares(Message("real-groups", frequent=FREQUENT), zipf, groups), gap="wide"),
        Message(
            "real-zipf",
            tokens=zipf.counts.sum(),
            once=zipf.once,
            size=len(zipf.ranks),
            share=percent(zipf.shares(1, 1)[1], 1),
        ),
        Message("best-fit"),
        *zipf_fit(zipf),
        symbols=ZIPF,
    )
    for number, (least, result) in enumerate(survey.by_min_count.items()):

        def role(count: int, least: int = least) -> Role:
            return "context" if count >= least else "result"

        curve = rank_curve(zipf, landmarks, role, Level(y=least, role="result", dashed=True, key="cut"))
        values = {
            "size": result.size,
            "share": percent(1 - result.share, 1),
            "every": round(1 / (1 - result.share)),
        }
        yield Step(
            f"min-count-{least}",
            "min-count",
            Row(curve, coverages(survey.by_min_count, [least], only_unknown=True)),
            Message("real-lower" if number else "real-first", least=least, **values),
            coverage_of(result, 3),
            symbols=COVERAGE,
        )
    watched, (first, *_, last) = WATCHED.split(), survey.by_amount.values()
    yield Step(
        "more-text",
        "more-text",
        Row(
            sorted_words(
                Message("real-watched"), watched, [survey.counts.get(w, 0) for w in watched], 1, room=22
            ),
            coverages(survey.by_amount, survey.by_amount, "tokens-read", only_unknown=True),
            align="start",
        ),
        Message("real-more", before=percent(1 - first.share, 1), after=percent(1 - last.share, 1)),
        coverage_of(last, 3),
        symbols=COVERAGE,
    )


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
    picture = Row(
        landing(title, drawn, view.vectors, range(len(drawn)), kinds),
        ranking(Message("real-nearest"), near, cosines, "result"),
        align="start",
        gap="wide",
    )
    counts = {"count": model.coverage.oov_count, "unknown": len(words) - len(known), "typed": len(words)}
    return Figure(picture, Message("real-oov", least=least, **counts))


SECTIONS = (
    Section("real", "word_survey", lambda inputs: list(_survey_steps(inputs.model))),
    Section("oov", "oov", look_up, LookUpInputs),
)
