"""The controls of an analogy, and its answer."""

from streamlit.delta_generator import DeltaGenerator

from lectures_core.explore.analogy import analogy_steps
from lectures_core.lessonkit.writer import Html
from lectures_core.queries import work_out_analogy
from pages.lab.explore.query import Query
from pages.lab.explore.steps import show_steps
from pages.ui.component import prose
from pages.ui.markup import say


def show_analogy(query: Query, stage: DeltaGenerator) -> None:
    query.text("a", "a is to…")
    query.text("b", "…b, as…")
    query.text("c", "…c is to what?")
    query.switch("normalise", "Normalise", "Scale a, b and c to length 1 first, as gensim does.")
    query.switch("exclude", "Exclude a, b and c", "The slides' formula does not. The usual tools all do.")
    worked = query.answer(
        lambda typed: work_out_analogy(
            query.vectors,
            *(typed[name] for name in "abc"),
            normalise=typed["normalise"] == "1",
            exclude=typed["exclude"] == "1",
        )
    )
    if worked:
        a, b, c = worked.words
        result = say(
            "[centre:@b] − [negative:@a] + [context:@c] → [result:@d]", a=a, b=b, c=c, d=worked.answer
        )
        prose(Html(f"<p class='verdict'>{result}</p>"), key="analogy-result", announce=True)
        with stage:
            show_steps(analogy_steps(worked, len(query.vectors)), "analogy")
