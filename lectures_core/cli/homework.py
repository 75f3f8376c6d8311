"""Set homework with other numbers for every student, or mark its answers."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from lectures_core.errors import InputError
from lectures_core.guide.homework.assignment import Homework, set_homework
from lectures_core.guide.homework.key import blank_csv, key_csv, key_html
from lectures_core.guide.homework.marking import mark
from lectures_core.guide.homework.moodle import moodle_xml
from lectures_core.guide.homework.report import report_text, scores_csv
from lectures_core.guide.homework.roster import MOST_STUDENTS, Roster, counted_roster, read_roster
from lectures_core.guide.homework.sheets import sheets_html
from lectures_core.guide.homework.words import explained, homework_writer
from lectures_core.languages import ENGLISH, LANGUAGES
from lectures_core.lessons import LESSONS
from lectures_core.saving import draft_of

FORMATS = {"html": sheets_html, "csv": key_csv, "moodle": moodle_xml, "blank": blank_csv}
FORMAT_OF_SUFFIX = {".csv": "csv", ".xml": "moodle"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = f"The lessons are {', '.join(LESSONS)}. A sheet has them in that order."
    parser.add_argument(
        "--lessons", required=True, metavar="A,B", help="a problem from each of these, or all"
    )
    parser.add_argument(
        "--students",
        required=True,
        metavar="N|FILE",
        help=f"how many, up to {MOST_STUDENTS}, or a roster: a name a line, or a CSV file",
    )
    parser.add_argument("--secret", required=True, metavar="WORD", help="the same one gives the same sheets")
    parser.add_argument(
        "--lang",
        choices=LANGUAGES,
        default=ENGLISH,
        help="of the sheets, the key and the report; it changes no numbers (default: %(default)s)",
    )
    job = parser.add_mutually_exclusive_group()
    job.add_argument(
        "--format",
        choices=FORMATS,
        help="html: the sheets, with their key beside them as NAME-key.html; csv: the key, with tolerances "
        "and slips; moodle: Moodle XML; blank: a table to type answers into (default: by --out's name)",
    )
    job.add_argument("--mark", type=Path, metavar="FILE", help="mark this table of answers")
    parser.add_argument(
        "--out", type=Path, metavar="FILE", help="where to write; with --mark, the scores as CSV"
    )
    parser.add_argument("--encoding", help="of the roster and the answers (default: from their content)")
    parser.add_argument(
        "--address",
        default="http://localhost:8501",
        help="of the app, for the links of --mark (default: %(default)s)",
    )
    parser.add_argument(
        "--anyway", action="store_true", help="mark even answers that seem to be to other sheets"
    )


def run(arguments: Namespace) -> None:
    with _in_words():
        homework = set_homework(arguments.lessons, _roster(arguments), arguments.secret, arguments.lang)
    (_mark if arguments.mark else _set)(homework, arguments)


def _roster(arguments: Namespace) -> Roster:
    typed = arguments.students.strip()
    if not typed.lstrip("+-").replace(".", "").strip("0123456789"):
        return counted_roster(typed, arguments.lang)
    if not Path(typed).exists():
        raise InputError(f"There is no file {typed}. Give --students a number, or the path of a roster.")
    with _in_words(typed):
        return read_roster(typed, arguments.encoding)


def _set(homework: Homework, arguments: Namespace) -> None:
    if not (out := arguments.out):
        raise InputError("There is nowhere to write. Give --out a file name, or --mark a table of answers.")
    format = arguments.format or FORMAT_OF_SUFFIX.get(out.suffix.lower(), "html")
    if format == "html" and out.exists() and not out.is_file():
        raise InputError(f"{out} is not a file, so the key cannot be put beside it. Give --out a file name.")
    texts = {out: FORMATS[format](homework)}
    if format == "html":
        texts[out.with_stem(f"{out.stem}-key")] = key_html(homework)
    _save(texts, arguments)
    for note in homework.notes:
        print(homework_writer(ENGLISH).text(note), file=sys.stderr)


def _mark(homework: Homework, arguments: Namespace) -> None:
    if not arguments.mark.exists():
        raise InputError(f"There is no file {arguments.mark}. Give --mark the path of a table of answers.")
    with _in_words(arguments.mark):
        marked = mark(homework, arguments.mark, arguments.encoding)
    grave = [homework_writer(ENGLISH).text(doubt.message) for doubt in marked.doubts if doubt.is_grave]
    if grave and not arguments.anyway:
        raise InputError(f"{' '.join(grave)} To get the scores all the same, add --anyway.")
    if arguments.out:
        _save({arguments.out: scores_csv(marked)}, arguments)
    print(report_text(marked, arguments.address))


def _save(texts: Mapping[Path, str], arguments: Namespace) -> None:
    """No file is replaced until all are written, so old sheets never stand beside a new key."""
    read = {Path(path).resolve() for path in (arguments.students, arguments.mark) if path}
    with ExitStack() as drafts:
        for path, text in texts.items():
            if path.is_file() and path.resolve() in read:
                raise InputError(
                    f"Writing to {path} would destroy what was read from it. Give --out another name."
                )
            drafts.enter_context(draft_of(path)).write_bytes(text.encode(errors="replace"))
    print(f"Wrote {' and '.join(map(str, texts))}.", file=sys.stderr)


@contextmanager
def _in_words(file: str | Path = "") -> Iterator[None]:
    """A refusal is a message of the catalogue until here."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{file}: " * bool(file) + explained(error, ENGLISH)) from None
