"""Score a vector file on analogies and word pairs."""

import json
import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from typing import Any, get_args

from lectures_core.errors import InputError
from lectures_core.evaluation import account
from lectures_core.evaluation.layouts import ANALOGIES, PAIRS, Layout
from lectures_core.evaluation.questions import DEFAULT_LIMIT
from lectures_core.evaluation.reading import Choices, read_set
from lectures_core.evaluation.roles import UnclearColumns
from lectures_core.evaluation.summary import summarise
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
    with account.about(arguments.vectors):
        file = read_vectors(arguments.vectors, arguments.limit, format=arguments.format)
    vectors = file.vectors
    notes = [*(f"{arguments.vectors}: {remark}" for remark in file.remarks), *analogy_notes, *pair_notes]
    result = summarise(vectors, questions, pairs, arguments.limit)
    if arguments.json:
        sys.stderr.writelines(f"{note}\n" for note in notes)
        print(json.dumps(result.as_dict()))
    else:
        print(f"{len(vectors):,} words, {vectors.dim} dimensions", *notes, result, sep="\n")


def _read(
    path: str | None, layout: Layout, columns: str | None, usage: tuple[str, str], arguments: Namespace
) -> tuple[tuple[Any, ...], list[str]]:
    """A file's questions, and lines that say how it was read."""
    if not path:
        if columns:
            raise InputError(f"{usage[0]} needs its file. Give that too.")
        return (), []
    choices = Choices(arguments.encoding, arguments.header, tuple(columns.split(",")) if columns else None)
    with account.about(path):
        try:
            reading = read_set(path, layout, choices)
        except UnclearColumns as error:
            raise InputError(f"{str(error).removesuffix('.')} with {' '.join(usage)}.") from None
    details = [account.columns_used(reading), *account.rows_skipped(reading)]
    if doubt := account.doubt_about_encoding(reading.table):
        details.append(f"{doubt} If that looks wrong, name another with --encoding.")
    return reading.questions, [f"{path}: {account.summary(reading)}", *(f"  {each}" for each in details)]
