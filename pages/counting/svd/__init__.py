"""The SVD of the slides' co-occurrence matrix, and the short word vectors that it gives."""

from lectures_core.errors import InputError
from lectures_core.exercises import svd as exercise
from lectures_core.formulas.co_occurrence import co_occurrence, require_pairs
from lectures_core.formulas.cosine import cosine
from lectures_core.formulas.ppmi import ppmi
from lectures_core.formulas.svd import flip, svd, truncate, turn
from pages.counting.svd.error import ECKART_YOUNG, eckart_young_step, residual_step
from pages.counting.svd.factors import FACTORS, TRUNCATED, factor_steps, truncation_step
from pages.counting.svd.freedom import flipped_panels, freedom_steps
from pages.counting.svd.layers import LAYERS, layer_steps
from pages.counting.svd.real_text import show_real_text
from pages.counting.svd.recipe import recipe_steps
from pages.counting.svd.scene import Scene
from pages.counting.svd.vectors import VECTORS, cosine_steps, vector_step
from pages.ui.draw.word_matrix import short_words
from pages.ui.glosses import MAMA
from pages.ui.lesson.controls import Choice, Inputs, Pick, Slider
from pages.ui.lesson.parts import Lesson, Practice, Prediction, Try
from pages.ui.lesson.text import Text
from pages.ui.markup import Html, say, tex_num
from pages.ui.player import figure
from pages.ui.steps import Step

DRINKS = "Drink tea. Drink coffee. Sip coffee. Sip cocoa. Drive cars. Drive vans. Drive cars."


def other_words(inputs: "SvdInputs") -> list[str]:
    return [word for word in inputs.text.vocabulary.words if word != inputs.first]


class SvdInputs(Inputs):
    text = Text(MAMA, punctuation=True, max_words=9)
    rank = Slider("Rank k", 2, range(1, 10), help="It stops at the number of words.")
    first = Pick("First word", "мама", lambda inputs: inputs.text.vocabulary.words)
    second = Pick("Second word", "раму", other_words, fallback=2)
    weighting = Choice("Cells of A", {"raw": "Counts", "ppmi": "PPMI"}, advanced=True)
    window = Slider("Window m", 1, range(1, 5), advanced=True)
    angle = Slider("Turn the axes by, °", 120, range(15, 360, 15), advanced=True)


def scene_of(inputs: SvdInputs) -> Scene:
    vocabulary = inputs.text.vocabulary
    A = require_pairs(co_occurrence(inputs.text.ids, len(vocabulary), inputs.window)).X
    if inputs.weighting == "ppmi":
        A = ppmi(A).ppmi
        if A.max() < 1e-6:
            raise InputError(
                "No pair meets more often than by chance, so every PPMI is 0. Use counts instead."
            )
    first, second = vocabulary.index[inputs.first], vocabulary.index[inputs.second]
    return Scene(short_words(vocabulary.words), svd(A), min(inputs.rank, len(A)), first, second)


def walk(inputs: SvdInputs) -> list[Step]:
    scene = scene_of(inputs)
    return [
        *recipe_steps(scene),
        *factor_steps(scene),
        *layer_steps(scene),
        truncation_step(scene),
        residual_step(scene),
        eckart_young_step(scene.factors, scene.k),
        vector_step(scene),
        *cosine_steps(scene),
        *freedom_steps(scene, inputs.angle),
    ]


def reveal() -> Html:
    label = say(
        r"Both are right. A column of $U$ and the same column of $V$ can change sign together, and "
        r"$\hat{A}$ and all "
        "cosines stay the same. Your arrows are dashed, and your friend's are their mirror image."
    )
    return figure(*flipped_panels(scene_of(SvdInputs())), label=label)


def errata() -> list[Html]:
    A_hat = scene_of(SvdInputs()).best.A_hat
    return [
        say(
            r"The slides print $-0.02$ in row 1, column 3 of $\hat{A}$. It is $@exact$, which rounds to "
            r"$@right$, as in row 3, column 1: $\hat{A}$ is symmetric.",
            exact=tex_num(A_hat[0, 2], 4),
            right=A_hat[0, 2],
        )
    ]


def question(given: exercise.Given) -> Html:
    return say(
        r"A matrix $A$ has the singular values $\sigma = @sigma$, and $\hat{A}$ is its best copy of rank $k "
        r"= @k$. What is the error $\|A - \hat{A}\|_F$?",
        sigma=given.factors.sigma,
        k=given.k,
    )


LESSON = Lesson(
    question="A row of counts is as long as the vocabulary. How can a few numbers say almost the same? "
    "Find the matrix's strongest patterns, and drop the rest.",
    inputs=SvdInputs,
    walk=walk,
    sources=(svd, truncate, cosine, flip, turn),
    experiments=(
        Try(
            "Keep one pattern only. All the words fall on one line, and every cosine becomes 1.",
            "Vectors",
            rank="1",
        ),
        Try(
            "Keep all five patterns. Nothing is lost, and the cosines are those of the counts again.",
            "Cosines",
            rank="5",
        ),
        Try(
            "“Tea” and “cocoa” follow different verbs, but “coffee” follows both. At rank 2 the two draw "
            "together.",
            "Cosines",
            text=DRINKS,
            first="tea",
            second="cocoa",
        ),
        Try("Factorise PPMI in place of the counts, as is usual on real text.", "Factors", weighting="ppmi"),
    ),
    prediction=Prediction(
        "You and a friend factorise the slides' matrix with different libraries. Your vector for «мама» "
        "begins with a negative number, and your friend's with a positive one. Who is right?",
        ("You: it matches the slides", "Your friend: counts cannot be negative", "Both of you"),
        right=2,
        reveal=reveal,
    ),
    practice=Practice(
        exercise.generate,
        question,
        slips={
            "plain sum": "You added the dropped values as they are. Add their squares, then take the root.",
            "no root": "That is the squared error. Take its square root.",
            "kept": r"You used the values that are kept, which give the size of $\hat{A}$. The error is "
            r"made of the dropped ones.",
            "only the next": "You took only the first dropped value. The Frobenius norm counts all of them.",
        },
        hint="Cross out the $k$ largest values. Square the rest, add the squares, and take the root.",
        solution=lambda given: [eckart_young_step(given.factors, given.k)],
    ),
    formulas={
        "Singular value decomposition": FACTORS,
        "As a sum of layers": LAYERS,
        "Best copy of rank k": TRUNCATED,
        "Its error (Eckart–Young)": ECKART_YOUNG,
        "Word vectors": VECTORS,
    },
    errata=errata,
    notes=(
        r"scikit-learn's `TruncatedSVD` gives the same $\hat{U}\hat{\Sigma}$, up to the sign of each "
        r"column. Its `PCA` "
        "subtracts the column means first, and so gives other numbers.",
        r"On real text $\hat{U}\sqrt{\hat{\Sigma}}$ ranks word pairs better, and the lab's practical recipe "
        r"uses that.",
    ),
    extra=show_real_text,
)
