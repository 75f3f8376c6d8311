"""Analogies and word pairs in one result, for the `evaluate` command and the function alike."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from lectures_core.corpora import LANGUAGES
from lectures_core.evaluation.analogies import score_analogies
from lectures_core.evaluation.built_in import built_in_sets, guess_language
from lectures_core.evaluation.pairs import PairScore, score_pairs
from lectures_core.evaluation.questions import Analogy, Pair, Score
from lectures_core.vectors import Vectors


@dataclass(frozen=True)
class AnalogyResult:
    correct: int
    answerable: int
    total: int


@dataclass(frozen=True)
class PairResult:
    spearman: float | None
    answerable: int
    total: int


@dataclass(frozen=True, repr=False)
class Evaluation:
    """A task that was not run is None. It prints as the command's report."""

    analogies: AnalogyResult | None
    pairs: PairResult | None
    lines: tuple[str, ...]

    def __repr__(self) -> str:
        return "\n".join(self.lines)

    def as_dict(self) -> dict[str, dict[str, Any]]:
        tasks = {"analogies": self.analogies, "pairs": self.pairs}
        return {name: asdict(result) for name, result in tasks.items() if result}


def summarise(
    vectors: Vectors,
    questions: Sequence[Analogy],
    pairs: Sequence[Pair],
    limit: int,
    on_progress: Callable[[float], None] = lambda _share: None,
) -> Evaluation:
    """With no questions and no pairs, the built-in sets in the vectors' language stand in."""
    lines, analogy_result, pair_result = [], None, None
    if not questions and not pairs:
        language = guess_language(vectors)
        questions, pairs = built_in_sets(language).analogies, built_in_sets(language).pairs
        # not shown
        lines.append(f"Built-in {LANGUAGES[language]} sets, written for this app by a model")
    if questions:
        score = score_analogies(vectors, questions, limit, on_progress)
        analogy_result = AnalogyResult(score.correct, score.answerable, score.total)
        lines += _analogy_lines(score)
    if pairs:
        ranked = score_pairs(vectors, pairs, limit)
        pair_result = PairResult(ranked.spearman, ranked.answerable, ranked.total)
        lines.append(_pair_line(ranked))
    return Evaluation(analogy_result, pair_result, tuple(lines))


def _analogy_lines(score: Score) -> list[str]:
    lines = [
        f"Analogies: {score.correct:,} of {score.answerable:,} answerable ({score.accuracy:.1%}); "
        f"{score.correct:,} of {score.total:,} in all ({score.overall:.1%}); chance {score.chance:.3%}"
    ]
    if len(score.sections) > 1:
        parts = [*score.sections.items(), *((f"all {kind}", part) for kind, part in score.kinds.items())]
        width = max(len(name) for name, _ in parts)
        for name, part in parts:
            accuracy = f"{part.accuracy:.1%}" if part.answerable else "-"
            lines.append(
                f"  {name:{width}} {accuracy:>7}  {part.correct:,} of {part.answerable:,} answerable, "
                f"{part.total:,} in all"
            )
    return lines


def _pair_line(score: PairScore) -> str:
    spearman = "undefined" if score.spearman is None else f"{score.spearman:.3f}"
    return (  # not shown
        f"Pairs: Spearman {spearman} on {score.answerable:,} answerable of {score.total:,}; "
        f"chance 0 +/- {score.chance:.2f}"
    )
