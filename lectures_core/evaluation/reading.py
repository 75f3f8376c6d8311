"""Test sets from files. Each reader takes a path or an upload's bytes."""

import math
import re
import unicodedata

from lectures_core.errors import InputError
from lectures_core.evaluation.questions import Analogy, OddOne, Pair, Synonym
from lectures_core.evaluation.tables import TABLE_COLUMNS, TITLE_ROWS, Row, Source, read_table, without_title

SECTION_NAME = re.compile(r"section|category|relation|раздел|категория|类别", re.IGNORECASE)
WORD_NAME = re.compile(r"(word|w|term|слово|词语?)[\W_]*(\d|[ab])|first|second", re.IGNORECASE)
RATING_NAME = re.compile(r"score|sim|rating|human|mean|оценка|сходство|близость|相似|分", re.IGNORECASE)
NO_RATING = re.compile(r"[-+]?(nan|inf(inity)?)|n/?a|null|none|#.+|\W+|.*\d[.,]\d+", re.IGNORECASE)
REMARK_NAME = re.compile(r"|id|no\.?|№|index|notes?|remarks?|comments?|source|примечание|备注", re.IGNORECASE)
ASKED_NAME = re.compile(r"word|term|target|question|слово|词语?", re.IGNORECASE)
ANSWER_NAME = re.compile(
    r"synonym|odd( one( out)?)?|answer|expected|синоним|лишнее|ответ|答案", re.IGNORECASE
)
COLUMN_NAME = re.compile(
    r"([a-d]|w|word|term|answer|expected|target|question|synonym|option|choice|decoy|distractor|odd|other"
    r"|odd one( out)?|слово|ответ|синоним|лишнее|вариант|词语?|答案|选项)[\W_]*(\d*|[a-d])",
    re.IGNORECASE,
)


def read_analogies(source: Source, encoding: str | None = None) -> tuple[Analogy, ...]:
    """Rows of a, b, c, d. A line such as “: capitals”, or a fifth column, names the section.

    >>> read_analogies(b": family\\nman king woman queen\\n")
    (Analogy(a='man', b='king', c='woman', d='queen', section='family'),)
    """
    rows, had_header = _analogy_rows(read_table(source, 4, encoding))
    headings = any(map(_is_heading, rows))
    sectioned = not headings and all(len(row.cells) == 5 for row in rows[-1:])
    # Without a header, the section is the outer column that repeats more.
    first, last = ({row.cells[column] for row in rows} for column in (0, -1))
    section_last = had_header or len(last) < len(first)
    questions, section = [], ""
    for row in rows:
        cells = row.cells
        if _is_heading(row):
            section = " ".join(cells)[1:].strip()
            continue
        if sectioned and len(cells) == 5:
            section, words = (cells[4], cells[:4]) if section_last else (cells[0], cells[1:])
            a, b, c, d = _filled(Row(row.line, words))
        elif len(cells) == 4:
            a, b, c, d = _filled(row)
            section = section if headings else ""
        else:
            raise row.error(f"should have four words (a, b, c and the answer) but has {len(cells)}.")
        questions.append(Analogy(a, b, c, d, section))
    if not questions:
        raise InputError("The file has no analogies. Put four words on each line: a, b, c and the answer.")
    return tuple(questions)


def _analogy_rows(rows: list[Row]) -> tuple[list[Row], bool]:
    """The rows below the title and the header, and whether there was a header."""
    if len(rows) > 1 and _is_heading(rows[1]) and not _is_heading(rows[0]) and not _is_header(rows[0]):
        # One line above the first section is a title, even if it has four words.
        rows = rows[1:]
    start = next((n for n, row in enumerate(rows[: TITLE_ROWS + 1]) if len(row.cells) >= 4), 0)
    rows = rows[next((n for n, row in enumerate(rows[:start]) if _is_heading(row)), start) :]
    for n, row in enumerate(rows[:TITLE_ROWS]):
        if _is_header(row):
            return [*filter(_is_heading, rows[:n]), *_arranged(row, rows[n + 1 :], ())], True
    is_title = not _is_heading(rows[0]) and len(rows[0].cells) not in (4, len(rows[-1].cells))
    return rows[is_title:], False


def read_pairs(source: Source, encoding: str | None = None) -> tuple[Pair, ...]:
    """Rows of two words and a rating. With more columns, a header must say which are which.

    >>> read_pairs(b"Ratings\\nword 1;word 2;score\\ntea;coffee;7,5\\n")
    (Pair(first='tea', second='coffee', rating=7.5),)
    """
    rows = read_table(source, 3, encoding)
    start = next((n for n, row in enumerate(rows[: TITLE_ROWS + 1]) if _looks_like_pair(row, rows[-1])), 0)
    # What follows a header is data, even if its rating is no number.
    start = next((n + 1 for n, row in enumerate(rows[:start]) if _is_pair_header(row)), start)
    header = rows[start - 1].cells if start else ()
    if len(header) == 2 and all(map(str.isalpha, header)):
        raise rows[start - 1].error("has two words but no rating. Add one, or remove the line.")
    rows = rows[start:]
    first, second, rating = _pair_columns(header, rows[0])
    width = len(header) if len(rows[0].cells) > 3 else 3
    pairs = []
    for row in rows:
        if not max(first, second, rating) < len(row.cells) <= width:
            raise _not_a_pair(row)
        if (number := _number(row.cells[rating])) is None:
            raise row.error(f"has “{row.cells[rating][:30]}” as its rating. Write a number, such as 7.5.")
        one, other = _filled(Row(row.line, (row.cells[first], row.cells[second])))
        pairs.append(Pair(one, other, number))
    return tuple(pairs)


def read_synonyms(source: Source, encoding: str | None = None) -> tuple[Synonym, ...]:
    """Rows of a word, its synonym, and one or more wrong options."""
    rows = _word_rows(
        source, encoding, "a word, its synonym and at least one wrong option", ASKED_NAME, ANSWER_NAME
    )
    return tuple(Synonym(word, synonym, tuple(decoys)) for word, synonym, *decoys in rows)


def read_odd_ones(source: Source, encoding: str | None = None) -> tuple[OddOne, ...]:
    """Rows of the odd word, then two or more words that belong together."""
    rows = _word_rows(source, encoding, "the odd word and at least two that belong together", ANSWER_NAME)
    return tuple(OddOne(odd, tuple(others)) for odd, *others in rows)


def _word_rows(
    source: Source, encoding: str | None, wanted: str, *leading: re.Pattern[str]
) -> list[tuple[str, ...]]:
    rows = without_title(read_table(source, 3, encoding), 3)
    header = next((n for n, row in enumerate(rows[:TITLE_ROWS]) if _is_header(row)), None)
    if header is not None:
        rows = _arranged(rows[header], rows[header + 1 :], leading)
    if not rows:
        raise InputError(f"The file has only a header. Each row should have {wanted}.")
    for row in rows:
        if not 3 <= len(row.cells) <= TABLE_COLUMNS:
            raise row.error(f"should have {wanted}, and at most {TABLE_COLUMNS} words.")
    return [_filled(row) for row in rows]


def _arranged(header: Row, rows: list[Row], leading: tuple[re.Pattern[str], ...]) -> list[Row]:
    """Cells in the usual order, whatever the header's: `leading` first, sections last, and no remarks."""
    names = [name.casefold() for name in header.cells]
    kept = [n for n, name in enumerate(names) if not REMARK_NAME.fullmatch(name)]
    sections = [n for n in kept if SECTION_NAME.fullmatch(names[n])]
    words = [n for n in kept if n not in sections]
    # Names such as a, b, c, d or word1, word2, word3 give their own order.
    if len({names[n][:-1] for n in words}) == 1:
        words.sort(key=names.__getitem__)
    found = [next((n for n in words if name.fullmatch(names[n])), None) for name in leading]
    if None not in found:
        words.sort(key=lambda n: found.index(n) if n in found else len(found))
    order = words if leading else words + sections

    def arrange(row: Row) -> Row:
        padded = row.cells + ("",) * len(names)
        cells = [*(padded[n] for n in order), *row.cells[len(names) :]]
        while len(cells) > 1 and not cells[-1]:
            cells.pop()
        return Row(row.line, tuple(cells))

    return [row if _is_heading(row) else arrange(row) for row in rows]


def _is_heading(row: Row) -> bool:
    first = row.cells[0]
    return first.startswith(":") and (len(row.cells) == 1 or first.split()[0] == ":")


def _is_header(row: Row) -> bool:
    cells = [cell for cell in row.cells if not REMARK_NAME.fullmatch(cell)]
    named = sum(bool(COLUMN_NAME.fullmatch(cell) or SECTION_NAME.fullmatch(cell)) for cell in cells)
    return len(cells) >= 3 and 3 * named > 2 * len(cells)


def _filled(row: Row) -> tuple[str, ...]:
    if not all(row.cells):
        raise row.error("has an empty cell where a word should be. Fill it in or remove the line.")
    if "\n" in "".join(row.cells):
        raise row.error("has a word that runs on to the next line. Close its quotation mark.")
    return row.cells


def _number(cell: str) -> float | None:
    try:
        number = float(unicodedata.normalize("NFKC", cell).replace(",", ".").replace("−", "-"))
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def _looks_like_pair(row: Row, last: Row) -> bool:
    """Data has a cell that starts like a number; a title with a year in it is seldom as wide."""
    has_number = any(re.match(r"[-−+]?[.,]?\d", cell) for cell in row.cells)
    if len(row.cells) == 3 and NO_RATING.fullmatch(row.cells[2]):
        return True
    if len(row.cells) > 3 and re.fullmatch(r"\d{1,3}[.,]\d+", row.cells[-1]):
        return True
    numbered_header = any(WORD_NAME.fullmatch(cell) for cell in row.cells) and _number(row.cells[-1]) is None
    return has_number and len(row.cells) in (3, len(last.cells)) and not numbered_header


def _is_pair_header(row: Row) -> bool:
    return sum(bool(WORD_NAME.fullmatch(cell)) for cell in row.cells) == 2 and len(row.cells) >= 3


def _pair_columns(header: tuple[str, ...], row: Row) -> tuple[int, int, int]:
    if len(row.cells) == 3:
        rating_first = _number(row.cells[2]) is None and _number(row.cells[0]) is not None
        return (1, 2, 0) if rating_first else (0, 1, 2)
    words = [n for n, name in enumerate(header) if WORD_NAME.fullmatch(name)]
    ratings = [n for n, name in enumerate(header) if RATING_NAME.search(name)]
    if len(words) != 2 or not ratings:
        raise _not_a_pair(row)
    return words[0], words[1], ratings[0]


def _not_a_pair(row: Row) -> InputError:
    if len(row.cells) == 4 and re.fullmatch(r"-?\d+,\d+", ",".join(row.cells[2:])):
        return row.error(
            "seems to use commas both between cells and inside a number. Use decimal points, or save the "
            "table with semicolons or tabs."
        )
    return row.error(
        f"should have two words and a rating, but has {len(row.cells)} cells. If the table has other "
        "columns, name these three word1, word2 and score in a header."
    )
