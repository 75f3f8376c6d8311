"""The explore page's walkthroughs, on whatever an uploaded file may hold."""

import json
import re

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from lectures_core.explore import walkthrough
from lectures_core.explore.analogy import analogy_steps
from lectures_core.explore.cosine import cosine_steps
from lectures_core.explore.odd_one import odd_one_steps
from lectures_core.lessonkit.page.walkthrough import player
from lectures_core.lessonkit.writer import Writer
from lectures_core.queries import work_out_analogy, work_out_cosine, work_out_odd_one
from lectures_core.vectors import Vectors

WORDS = ("<script>", "$x_{", "\\end", "@a]")
VALUES = st.floats(width=32, allow_nan=False, allow_infinity=False) | st.sampled_from([0, 1, -1])


@settings(max_examples=20)
@given(arrays(np.float32, st.tuples(st.just(4), st.integers(1, 3)), elements=VALUES), st.booleans())
@example(np.zeros((4, 2)), True)
@example(np.ones((4, 40)), False)
def test_zero_tiny_and_huge_vectors_draw_no_nan_and_words_stay_text(matrix, switches):
    vectors = Vectors(WORDS, matrix)
    analogy = work_out_analogy(vectors, *WORDS[:3], normalise=switches, exclude=switches)
    packed = walkthrough(
        "analogy-title",
        [
            *analogy_steps(analogy, len(vectors)),
            *cosine_steps(work_out_cosine(vectors, *WORDS[:2])),
            *odd_one_steps(work_out_odd_one(vectors, WORDS)),
        ],
        "en",
        {},
    )
    assert not re.search(r"\b(nan|inf)\b|u003cscript>", packed, re.IGNORECASE)
    assert "&lt;script&gt;" in packed


def test_nothing_in_a_frame_can_end_its_script():
    frames = [{"picture": "</SCRIPT ><!-- <script> </span>"}]
    data = re.search("json'>(.*?)</script", player(Writer("en"), "title", frames), re.IGNORECASE)[1]
    assert json.loads(data)["frames"] == frames
    assert not re.search("<!|<script", data)
