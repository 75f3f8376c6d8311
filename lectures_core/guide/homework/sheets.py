"""The sheets that students are given, as one document to print."""

from html import escape

from lectures_core.guide.homework.assignment import Homework
from lectures_core.guide.homework.roster import Student
from lectures_core.guide.homework.words import FOLDER, homework_writer
from lectures_core.lessonkit import Message
from lectures_core.lessonkit.exercises import Exercise
from lectures_core.lessonkit.page.sharing import standalone_page
from lectures_core.lessonkit.writer import sentences
from lectures_core.lessons import LESSONS


def paper_style() -> str:
    return f"<style>{(FOLDER / 'paper.css').read_text(encoding='utf-8')}</style>"


def printable(name: str, body: str, language: str) -> str:
    return standalone_page(language, homework_writer(language).text(Message(name)), paper_style() + body)


def question(route: str, drawn: Exercise, language: str) -> str:
    return LESSONS[route].writer(language).prose(drawn.practice.question(drawn.problem.given))


def sheet(homework: Homework, student: Student) -> str:
    language, writer = homework.language, homework_writer(homework.language)
    code = homework.code(student)
    items = "".join(
        f"<li><h3>{escape(LESSONS[route].title(language))}</h3>"
        f"{question(route, homework.problem(route, student.sheet), language)}"
        f"<p class='answer-line'>{writer.say('sheet.answer')} <small>{code}</small></p></li>"
        for route in homework.routes
    )
    name = f"<b>{escape(student.name)}</b>" if homework.roster.is_named else "<span class='name-line'></span>"
    how = writer.prose(sentences(map(Message, ("precision", "sheet.send-code"))))
    return (
        f"<article class='homework-sheet'><h2>{writer.say('sheet')}</h2>"
        f"<p class='owner'><span>{writer.say('sheet.name')} {name}</span>"
        f"<span>{writer.say('sheet.code')} <b class='sheet-code'>{code}</b></span></p>"
        f"<p>{how}</p><ol>{items}</ol></article>"
    )


def sheets_html(homework: Homework) -> str:
    sheets = "".join(sheet(homework, student) for student in homework.roster.students)
    return printable("sheet", sheets, homework.language)
