"""The co-occurrence matrix of the slides' three sentences, and PPMI."""

from lectures_core.exercises import co_occurrence as exercise
from lectures_core.formulas.co_occurrence import co_occurrence, require_pairs
from lectures_core.formulas.ppmi import ppmi
from lectures_core.text.passage import read_passage
from lectures_core.text.windows import Direction, windows
from pages.counting.co_occurrence.chance import EXPECTED, PPMI, chance_steps, contrast
from pages.counting.co_occurrence.choices import direction_step, distance_steps
from pages.counting.co_occurrence.ranking import ranking_panels, ranking_step
from pages.counting.co_occurrence.real_text import show_real_text
from pages.counting.co_occurrence.scene import Scene
from pages.counting.co_occurrence.sliding import (
    COUNT,
    WEIGHTED_COUNT,
    counting_step,
    sliding_steps,
    vector_step,
)
from pages.ui.draw.word_matrix import short_words
from pages.ui.glosses import MAMA
from pages.ui.lesson.controls import Choice, Inputs, Pick, Slider, Toggle
from pages.ui.lesson.parts import Lesson, Practice, Prediction, Try
from pages.ui.lesson.text import Text
from pages.ui.markup import Html, say
from pages.ui.player import figure
from pages.ui.steps import Step

NEW_YORK = "The cat saw the dog. The dog saw the cat. The dog saw New York."


class CoOccurrenceInputs(Inputs):
    text = Text(MAMA, punctuation=True, max_tokens=24, max_words=9)
    window = Slider("Window m", 1, range(1, 5))
    direction = Choice[Direction]("Direction", {"both": "Both", "left": "Left", "right": "Right"})
    distance = Toggle("Weigh by 1/distance")
    word = Pick("Word to follow", "мыла", lambda inputs: inputs.text.vocabulary.words, fallback=1)


def walk(inputs: CoOccurrenceInputs) -> list[Step]:
    ids, words, m = inputs.text.ids, short_words(inputs.text.vocabulary.words), inputs.window
    counted = require_pairs(co_occurrence(ids, len(words), m, inputs.direction, inputs.distance))
    scene, weighed, i = Scene(words, ids, counted), ppmi(counted.X), inputs.text.vocabulary.index[inputs.word]
    return [
        *sliding_steps(scene, m, inputs.distance),
        vector_step(scene, i),
        direction_step(words, ids, m, inputs.distance, i),
        *distance_steps(words, ids, m, inputs.direction, i),
        *chance_steps(words, weighed),
        ranking_step(words, weighed),
    ]


def reveal() -> Html:
    passage = read_passage(NEW_YORK)
    words = passage.vocabulary.words
    result = ppmi(co_occurrence(passage.ids, len(words), m=1).X)
    big, small = contrast(result)
    label = say(
        "“The” stands beside almost everything, so chance alone would give its biggest pair @expected of "
        "its @count meetings. “New” and “York” occur nowhere but together, and their single meeting scores "
        "@score.",
        expected=result.expected[big],
        count=result.X[big],
        score=result.ppmi[small],
    )
    return figure(*ranking_panels(words, result), label=label)


def question(given: exercise.Given) -> Html:
    first, second = (" ".join(exercise.WORDS[number] for number in sentence) for sentence in given.sentences)
    return say(
        "A text has two sentences: **@first** and **@second**. The window reaches $m = @m$ words to both "
        "sides, and a meeting counts as 1/distance. What is $X_{\\centre{@centre},\\,\\context{@context}}$?",
        first=f"“{first}”",
        second=f"“{second}”",
        m=exercise.WINDOW,
        centre=exercise.WORDS[given.i],
        context=exercise.WORDS[given.j],
    )


def solution(given: exercise.Given) -> list[Step]:
    counted = co_occurrence(given.sentences, len(exercise.WORDS), exercise.WINDOW, by_distance=True)
    scene = Scene(exercise.WORDS, given.sentences, counted)
    meetings = [tally for tally in counted.tallies if (tally.i, tally.j) == (given.i, given.j)]
    caption = (
        "In sentence @sentence, [context:@context] is in the window of this [centre:@centre], and adds "
        "[result:@worth]."
    )
    return [
        counting_step(scene, [tally], meetings[:done], caption, by_distance=True)
        for done, tally in enumerate(meetings, 1)
    ]


LESSON = Lesson(
    question="How does a text become a table of numbers? Slide a window along it, "
    "and count which words meet.",
    inputs=CoOccurrenceInputs,
    walk=walk,
    sources=(co_occurrence, windows, ppmi),
    experiments=(
        Try(
            "Widen the window to 2. «Мама» and «раму» never stand side by side, but now they meet.",
            "Vector",
            window="2",
            word="мама",
        ),
        Try(
            "Look only to the right. The matrix is no longer symmetric: it remembers which word came first.",
            "Vector",
            direction="right",
        ),
        Try(
            "Take a window of 3 with weights, and watch the far neighbours add ½ and ⅓.",
            "Count",
            window="3",
            distance="1",
        ),
        Try(
            "Put “the” everywhere and “New York” once. The biggest count loses to the smallest.",
            "Ranking",
            text=NEW_YORK,
        ),
    ),
    prediction=Prediction(
        f"“{NEW_YORK}” Which pair of neighbours is the most informative, by PPMI?",
        (
            "“New York”, though it occurs only once",
            "“the dog”: it has the biggest count",
            "“saw the”: it joins two common words",
        ),
        right=0,
        reveal=reveal,
    ),
    practice=Practice(
        exercise.generate,
        question,
        slips={
            "whole counts": "You counted every meeting as 1. A word two places away adds only ½.",
            "one side": "You looked only to the right. The window reaches to the left as well.",
            "joined sentences": "Your window ran on into the other sentence. It stops where its sentence "
            "ends.",
        },
        hint="Stand on each occurrence of the centre word. Add 1 for the other word next to it, "
        "and ½ for it two places away.",
        solution=solution,
    ),
    formulas={
        "Co-occurrence count": COUNT,
        "Count weighted by distance": WEIGHTED_COUNT,
        "Count expected by chance": EXPECTED,
        "Positive pointwise mutual information": PPMI,
    },
    notes=(
        "As on the slides, a full stop is a token, and a window stops at the end of its sentence. The GloVe "
        "program weighs by 1/distance, with a window of 15.",
        "The logarithm here is natural. Many books use base 2, which multiplies every PPMI by the same "
        "factor and changes no cosine.",
    ),
    extra=show_real_text,
)
