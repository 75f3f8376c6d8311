"""Time each format and the marking from the command line, and check that every lesson has enough problems.

python -m benchmarks.homework [--students N] [--lessons A,B]
"""

import subprocess
import time
from argparse import ArgumentParser
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.server import COMMAND
from benchmarks.table import print_header, print_row
from lectures_core.guide.homework.assignment import Homework, set_homework
from lectures_core.guide.homework.key import problem_headings
from lectures_core.guide.homework.problems import numbers, problems, slip_answers
from lectures_core.guide.homework.roster import MOST_STUDENTS, counted_roster
from lectures_core.lessonkit.problems import ATTEMPTS
from lectures_core.lessons import LESSONS
from lectures_core.spreadsheets import csv_text

SECRET = "a benchmark"
TARGET_SECONDS = 10


def survey() -> dict[str, float]:
    """Draws the largest class for each lesson, and gives the seconds that its problems and slips take."""
    seconds = {}
    print_header("Lesson", f"Draws for {MOST_STUDENTS} different problems", "Most for one sheet", "Seconds")
    for route in LESSONS:
        start = time.process_time()
        drawn = problems(SECRET, route, MOST_STUDENTS)
        assert all(map(slip_answers, drawn))
        seconds[route] = time.process_time() - start
        draws = [
            1 + list(islice(numbers(SECRET, route, sheet), ATTEMPTS)).index(each.number)
            for sheet, each in enumerate(drawn, 1)
        ]
        print_row(route, sum(draws), max(draws), f"{seconds[route]:.2f}")
    return seconds


def slips_only(homework: Homework) -> str:
    """The slowest table to mark, since a right answer needs no slips worked out."""
    rows = []
    for student in homework.roster.students:
        slips = (slip_answers(homework.problem(route, student.sheet)).values() for route in homework.routes)
        rows.append([homework.code(student), *(next(iter(each)) for each in slips)])
    return csv_text(["Sheet code", *problem_headings(homework)], rows)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--students", default="200")
    parser.add_argument("--lessons", help="default: the ten slowest")
    arguments = parser.parse_args()
    if not (lessons := arguments.lessons):
        seconds = survey()
        lessons = ",".join(sorted(seconds, key=seconds.__getitem__)[-10:])
    print(f"\n{arguments.students} students, and {lessons}")
    with TemporaryDirectory() as folder:
        answers, out = Path(folder, "answers.csv"), Path(folder, "out")
        homework = set_homework(lessons, counted_roster(arguments.students, "en"), SECRET, "en")
        answers.write_text(slips_only(homework), encoding="utf-8")
        jobs = {name: ["--format", name] for name in ("html", "csv", "moodle")}
        command = [*COMMAND, "homework", "--lessons", lessons, "--students", arguments.students]
        print_header("Job", "Seconds", "Target", "MB")
        for name, job in (jobs | {"marking": ["--mark", str(answers)]}).items():
            start = time.perf_counter()
            subprocess.run(
                [*command, "--secret", SECRET, "--out", out, *job], check=True, capture_output=True
            )
            elapsed = time.perf_counter() - start
            print_row(name, f"{elapsed:.1f}", TARGET_SECONDS, f"{out.stat().st_size / 2**20:.1f}")


if __name__ == "__main__":
    main()
