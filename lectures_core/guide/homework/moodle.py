"""The homework as Moodle XML: a category for each problem, from which a quiz draws one variant at random."""

import re
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from lectures_core.guide.homework.assignment import Homework
from lectures_core.guide.homework.key import precise, problem_headings
from lectures_core.guide.homework.problems import slip_answers
from lectures_core.guide.homework.sheets import question
from lectures_core.guide.homework.words import advice, homework_writer, title, verbatim
from lectures_core.lessonkit import Message
from lectures_core.lessonkit.answers import NEAR, tolerance
from lectures_core.lessonkit.writer import sentences

# Moodle has none of our styles, primers or fonts, and without a maths font a bracket cannot grow.
_UNSTYLED = (
    (r"</?(span|a)\b[^>]*>", ""),
    (r" class=(['\"]).*?\1", ""),
    (
        r"<mo>\[</mo><mtable>(.*?)</mtable><mo>\]</mo>",
        r"<mtable style='border-inline: 1px solid; border-radius: 0.4em; margin: 0.2em'>\1</mtable>",
    ),
)


def moodle_xml(homework: Homework) -> str:
    quiz, writer = Element("quiz"), homework_writer(homework.language)
    # The letters keep one homework's questions apart from another's, and tell nothing of the secret.
    parent = writer.text(Message("moodle.category", letters=verbatim(homework.letters())))
    for route, heading in zip(homework.routes, problem_headings(homework), strict=True):
        path = "/".join(name.replace("/", "//") for name in ("top", parent, heading))
        _text(SubElement(quiz, "question", type="category"), "category", path)
        quiz.extend(_variant(homework, route, student.sheet) for student in homework.roster.students)
    indent(quiz)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(quiz, encoding="unicode")}\n'


def _variant(homework: Homework, route: str, sheet: int) -> Element:
    language, drawn = homework.language, homework.problem(route, sheet)
    writer = homework_writer(language)
    variant = Element("question", type="numerical")
    _text(variant, "name", writer.text(Message("moodle.name", title=title(route, language), number=sheet)))
    how = writer.prose(sentences(map(Message, ("precision", "moodle.decimal"))))
    _text(variant, "questiontext", _paragraphs(question(route, drawn, language), how), format="html")
    SubElement(variant, "defaultgrade").text = "1"
    # Moodle takes the first answer that fits, so they come in the order in which the app judges.
    _answer(variant, drawn.answer, writer.say("moodle.right"), fraction=100)
    for slip, value in slip_answers(drawn).items():
        _answer(variant, value, advice(route, slip, language))
    _answer(variant, drawn.answer, writer.say("verdict.too-rounded"), tolerances=NEAR)
    return variant


def _answer(variant: Element, value: float, feedback: str, fraction: int = 0, tolerances: int = 1) -> None:
    answer = _text(variant, "answer", f"{precise(value):.10g}", fraction=str(fraction))
    SubElement(answer, "tolerance").text = str(precise(tolerances * tolerance(value)))
    _text(answer, "feedback", _paragraphs(feedback), format="html")


def _text(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    SubElement(element, "text").text = text
    return element


def _paragraphs(*markups: str) -> str:
    """`nolink` keeps Moodle's filters from putting links and smileys into the words and the maths."""
    for pattern, replacement in _UNSTYLED:
        markups = tuple(re.sub(pattern, replacement, markup) for markup in markups)
    return "".join(f'<p><span class="nolink">{markup}</span></p>' for markup in markups)
