"""Score a vector file on analogies and word pairs."""

import json
import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, get_args

from lectures_core.corpora import LANGUAGES
from lectures_core.errors import InputError
from lectures_core.evaluation import account, built_in_sets, guess_language, score_analogies, score_pairs
from lectures_core.evaluation.layouts import ANALOGIES, PAIRS, Layout
from lectures_core.evaluation.pairs import PairScore
from lectures_core.evaluation.questions import DEFAULT_LIMIT, Score
from lectures_core.evaluation.reading import Choices, read_set
from lectures_core.evaluation.roles import UnclearColumns
from lectures_core.formats import read_vectors
from lectures_core.formats.reading import Format

ANALOGY_COLUMNS = "--analogy-columns", "A,B,C,D[,SECTION]"
PAIR_COLUMNS = "--pair-columns", "WORD1,WORD2,RATING"


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "With neither --analogies nor --pairs, the small built-in sets are used."
    parser.add_argument("vectors", metavar="VECTORS", help="a vector file, packed or not")
    parser.add_argument("--analogies", metavar="FILE", help="four words a line: a is to b as c is to d")
    parser.add_argument("--pairs", metavar="FILE", help="two words and a rating a line")
    for (flag, order), file in ((ANALOGY_COLUMNS, "--analogies"), (PAIR_COLUMNS, "--pairs")):
        parser.add_argument(flag, metavar=order, help=f"the columns of {file}, by name or by number from 1")
    parser.add_argument(
        "--header",
        action=BooleanOptionalAction,
        help="whether the test sets' first rows name their columns (default: detected)",
    )
    parser.add_argument(
        "--limit",
        metavar="N",
        type=int,
        default=DEFAULT_LIMIT,
        help="use only the first N words of VECTORS (default: %(default)s)",
    )
    parser.add_argument(
        "--format",
        choices=get_args(Format),
        help="the format of VECTORS (default: from its content)",
    )
    parser.add_argument("--encoding", help="the encoding of the test sets (default: from their content)")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(arguments: Namespace) -> None:
    # The small files first, so that a slip in one of them does not cost a long wait.
    questions, analogy_notes = _read(
        arguments.analogies, ANALOGIES, arguments.analogy_columns, ANALOGY_COLUMNS, arguments
    )
    pairs, pair_notes = _read(arguments.pairs, PAIRS, arguments.pair_columns, PAIR_COLUMNS, arguments)
    with _about(arguments.vectors):
        file = read_vectors(arguments.vectors, arguments.limit, format=arguments.format)
    vectors = file.vectors
    notes = [*(f"{arguments.vectors}: {remark}" for remark in file.remarks), *analogy_notes, *pair_notes]
    lines = [f"{len(vectors):,} words, {vectors.dim} dimensions", *notes]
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
    if arguments.json:
        sys.stderr.writelines(f"{note}\n" for note in notes)
    print(json.dumps(report) if arguments.json else "\n".join(lines))


def _read(
    path: str | None, layout: Layout, columns: str | None, usage: tuple[str, str], arguments: Namespace
) -> tuple[tuple[Any, ...], list[str]]:
    """A file's questions, and lines that say how it was read."""
    if not path:
        if columns:
            raise InputError(f"{usage[0]} needs its file. Give that too.")
        return (), []
    choices = Choices(arguments.encoding, arguments.header, tuple(columns.split(",")) if columns else None)
    with _about(path):
        try:
            reading = read_set(path, layout, choices)
        except UnclearColumns as error:
            raise InputError(f"{str(error).removesuffix('.')} with {' '.join(usage)}.") from None
    details = [account.columns_used(reading), *account.rows_skipped(reading)]
    if doubt := account.doubt_about_encoding(reading.table):
        details.append(f"{doubt} If that looks wrong, name another with --encoding.")
    return reading.questions, [f"{path}: {account.summary(reading)}", *(f"  {each}" for each in details)]


@contextmanager
def _about(path: str) -> Iterator[None]:
    """With up to three files on the command line, a message must say which one it is about."""
    try:
        yield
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
