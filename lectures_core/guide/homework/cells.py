"""What a roster and a table of answers have in common: their rows, and the cells that name a student."""

import re
import unicodedata
from functools import cache

import regex

from lectures_core.archives import Source, read_files
from lectures_core.errors import InputError
from lectures_core.evaluation.rows import SEPARATORS, TABLE_BYTES, Row, split_by
from lectures_core.guide.homework.words import in_every_language, verbatim
from lectures_core.lessonkit import Message, Refusal
from lectures_core.spreadsheets import unguarded
from lectures_core.text.reading import decode

# A header may stand under a title and a few notes.
HEADER_WITHIN = 10
# In the order in which they are tried, on a heading in its plain form.
HEADINGS = {  # not shown
    "code": r"((sheet|your) )*code( .*)?|код( листа)?|代码|编码",
    "mail": r".*\b(e ?mail|mail|почта|почты)\b.*|.*邮箱.*|.*邮件.*",
    "sheet": r"(sheet|variant|лист|вариант)( (number|no))?|номер варианта",
    "id": r"((student|sis|user|login) )*(id|id number)|student (number|no)|user ?name|login"
    r"|matrikelnummer|学号",
    "given": r"(first|given) ?names?|forename|vorname|prénom|имя|名",
    "middle": r"middle ?name|отчество",
    "family": r"(last|family) ?name|surname|nachname|фамилия|姓",
    "name": r"(what is )?((your|full|student|student s) )*names? ?\d?|students?|participant|nom|nombre"
    r"|фио|ф и о|студент|фамилия (и )?имя( отчество)?|姓名|学生(姓名)?|名字",
    "time": r"timestamp|(start|completion|submission|last modified) time|(submitted|started)( at| on)?"
    r"|date|time|zeitstempel|отметка времени|время .*|.*时间.*",
}
# The messages whose words head such columns on our own sheets and tables.
OUR_HEADINGS = {"code": ("column.code", "sheet.code"), "name": ("column.student", "sheet.name")}
NAME_PARTS = ("name", "given", "middle", "family")


def readings(source: Source, encoding: str | None) -> tuple[dict[str, list[Row]], list[Message]]:
    """The rows as each separator cuts them, and a note if the encoding was a guess."""
    data, *others = read_files(source, TABLE_BYTES).values()
    if others or len(data) > TABLE_BYTES:
        raise Refusal("not-one-table")
    file, found, faults = decode(data, encoding), {}, []
    for separator in [each for each in SEPARATORS if each in file.text] or SEPARATORS[:1]:
        try:
            found[separator] = split_by(file.text, separator, 1)
        except InputError as error:  # Quotation marks pair up only around the true cells.
            faults.append(error)
    if not found:
        raise faults[-1]
    if not any(found.values()):
        raise Refusal("empty-table")
    doubt = Message("guessed-encoding", encoding=verbatim(file.encoding))
    return found, [doubt] * bool(file.guessed or file.damaged_line)


def around(header: Row, rows: list[Row]) -> tuple[list[Message], list[Row]]:
    """A note for each row above the header, and the rows below it. Files that were joined repeat it."""
    titles = [Message("above-header", line=row.line) for row in rows if row.line < header.line]
    return titles, [row for row in rows if row.line > header.line and row.cells != header.cells]


def plain(text: str) -> str:
    """Without what people and programs change in a name: case, accents on ё, spacing and punctuation.

    >>> plain("  O’Test,  ПЁТР "), plain("'=1+1"), plain("007")
    ('o test петр', '1 1', '7')
    """
    folded = unicodedata.normalize("NFKC", text).casefold().replace("ё", "е")
    words = regex.findall(r"[\p{L}\p{M}\p{N}]+", folded)
    return " ".join(re.sub(r"^0+(?=\d+$)", "", word) for word in words) or folded.strip().lstrip("'")


@cache
def our_words(*messages: str) -> frozenset[str]:
    """The plain forms of these messages in every language."""
    return frozenset(plain(text) for name in messages for text in in_every_language(name))


def role(heading: str) -> str:
    """
    >>> role("Your name (as on the list)"), role("E-mail"), role("Group")
    ('name', 'mail', '')
    """
    words = plain(re.sub(r"\(.*\)", "", heading))
    ours = (name for name, messages in OUR_HEADINGS.items() if words in our_words(*messages))
    usual = (name for name, pattern in HEADINGS.items() if re.fullmatch(pattern, words))
    return next(ours, "") or next(usual, "")


def tidy(cell: str) -> str:
    return " ".join(unguarded(cell).split())


def full_name(row: Row, roles: list[str]) -> str:
    """A column that is headed “Name” beside “Surname” may hold the whole name, or only a part."""
    parts = [tidy(row.cell(at)) for at, each in enumerate(roles) if each in NAME_PARTS]
    names = [tidy(row.cell(at)) for at, each in enumerate(roles) if each == "name"]
    whole = [part for part in parts if not any(part != name and f" {part} " in f" {name} " for name in names)]
    return " ".join(filter(None, dict.fromkeys(whole) if roles.count("name") > 1 else whole))
