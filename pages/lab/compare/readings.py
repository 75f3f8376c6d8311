"""What a study of scores says, above its picture and below."""

from lectures_core.lessonkit import Content
from lectures_core.lessonkit.writer import Html, sentences
from lectures_core.studies.scores.sweeps import Sweep
from pages.ui.component import prose
from pages.ui.wording import language


def written(content: Content) -> Html:
    return Sweep.writer(language()).prose(content)


def show_reading(sentence: Content) -> None:
    """It has room for two lines, so the picture below stays where it is."""
    prose(Html(f"<p class='reading roomy'>{written(sentence)}</p>"), key="reading", announce=True)


def show_small_print(*notes: Content) -> None:
    prose(Html(f"<p class='legend wide'>{written(sentences(notes))}</p>"), key="small-print")
