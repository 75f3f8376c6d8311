"""The course map: every lesson in order, with the reader's progress."""

from functools import cache

from pages.guide.emblems import EMBLEMS
from pages.ui.component import component
from pages.ui.course import CHAPTERS, LAB, LESSONS, Stop
from pages.ui.draw.svg import flatten
from pages.ui.navigation import follow_link


def show() -> None:
    component("course-map", course_map(), key="course-map", on_message=follow_link)


@cache
def course_map() -> str:
    first = next(iter(LESSONS.values()))
    chapters = "".join(
        f"<section style='--stops:{len(stops)}'><h2>{number}. "
        f"{name}</h2><ol>{''.join(map(_card, stops))}</ol></section>"
        for number, (name, stops) in enumerate({**CHAPTERS, "Lab": LAB}.items(), 1)
    )
    return f"""<header>
<h1>Word Vectors Lab</h1>
<p>How does a word become a list of numbers that knows its meaning? Step through the maths with numbers
that you can change, then train your own.</p>
<a class="start" href="{first.route}" data-go="{first.route}">Start with lesson 1 →</a>
</header>{chapters}
<footer><span class="marks"></span> <span class="tally"></span></footer>"""


def _card(stop: Stop) -> str:
    emblem = "".join(flatten(EMBLEMS[stop.route]))
    is_lesson = stop.route in LESSONS
    number = f"<span class='number'>{list(LESSONS).index(stop.route) + 1}</span>" if is_lesson else ""
    return (
        f"<li><a href='{stop.route}' data-go='{stop.route}' class='{'lesson' if is_lesson else ''}'>{number}"
        f"<svg class='drawing' viewBox='0 0 120 60' aria-hidden='true'>{emblem}</svg>"
        f"<b>{stop.title}</b><span class='idea'>{stop.idea}</span></a></li>"
    )
