"""Score a vector file on analogies and word pairs."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import TypeVar

from lectures_core.corpora import LANGUAGES
from lectures_core.errors import InputError
from lectures_core.evaluation import (
    built_in_sets,
    guess_language,
    read_analogies,
    read_pairs,
    score_analogies,
    score_pairs,
)
from lectures_core.evaluation.pairs import PairScore
from lectures_core.evaluation.questions import DEFAULT_LIMIT, Score
from lectures_core.formats import load_vectors

Content = TypeVar("Content")


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "With neither --analogies nor --pairs, the small built-in sets are used."
    parser.add_argument("vectors", metavar="VECTORS", help="word2vec, GloVe or .vec file, gzipped or not")
    parser.add_argument("--analogies", metavar="FILE", help="four words a line: a is to b as c is to d")
    parser.add_argument("--pairs", metavar="FILE", help="two words and a rating a line")
    parser.add_argument(
        "--limit",
        metavar="N",
        type=int,
        default=DEFAULT_LIMIT,
        help="use only the first N words of VECTORS (default: %(default)s)",
    )
    parser.add_argument(
        "--format",
        choices=["text", "binary", "glove"],
        help="the format of VECTORS (default: from its content)",
    )
    parser.add_argument("--encoding", help="the encoding of the test sets (default: from their content)")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(arguments: Namespace) -> None:
    # The small files first, so that a slip in one of them does not cost a long wait.
    questions = _read(read_analogies, arguments.analogies, arguments.encoding) if arguments.analogies else ()
    pairs = _read(read_pairs, arguments.pairs, arguments.encoding) if arguments.pairs else ()
    vectors = _read(
        lambda path, _: load_vectors(path, arguments.limit, format=arguments.format), arguments.vectors
    )
    lines = [f"{len(vectors):,} words, {vectors.dim} dimensions"]
    report: dict[str, dict[str, float | None]] = {}
    if not questions and not pairs:
        language = guess_language(vectors)
        questions, pairs = built_in_sets(language).analogies, built_in_sets(language).pairs
        lines.append(f"Built-in {LANGUAGES[language]} sets, written for this app by a model")
    if questions:
        score = score_analogies(vectors, questions, arguments.limit)
        report["analogies"] = {"correct": score.correct, "answerable": score.answerable, "total": score.total}
        lines += _analogy_lines(score)
    if pairs:
        ranked = score_pairs(vectors, pairs, arguments.limit)
        report["pairs"] = {
            "spearman": ranked.spearman,
            "answerable": ranked.answerable,
            "total": ranked.total,
        }
        lines.append(_pair_line(ranked))
    print(json.dumps(report) if arguments.json else "\n".join(lines))


def _read(reader: Callable[[str, str | None], Content], path: str, encoding: str | None = None) -> Content:
    """With up to three files on the command line, a message must say which one it is about."""
    try:
        return reader(path, encoding)
    except InputError as error:
        raise InputError(
            str(error) if path in str(error).split(":")[0].split() else f"{path}: {error}"
        ) from None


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
    return (
        f"Pairs: Spearman {spearman} on {score.answerable:,} answerable of {score.total:,}; "
        f"chance 0 +/- {score.chance:.2f}"
    )
