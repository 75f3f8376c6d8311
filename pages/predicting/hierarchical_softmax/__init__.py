"""Hierarchical softmax, on the Huffman tree of the slides' three sentences."""

from lectures_core.exercises import hierarchical_softmax as exercise
from lectures_core.formulas.descent import descend
from lectures_core.formulas.hierarchical_softmax import flow, hierarchical_softmax
from lectures_core.formulas.huffman import huffman
from pages.predicting.hierarchical_softmax.building import MEAN_LENGTH, build_steps
from pages.predicting.hierarchical_softmax.cost import cost_steps
from pages.predicting.hierarchical_softmax.example import Example, HierarchicalSoftmaxInputs, chosen_example
from pages.predicting.hierarchical_softmax.idea import idea_step
from pages.predicting.hierarchical_softmax.picture import FlowPicture
from pages.predicting.hierarchical_softmax.summing import sum_panels, sum_steps
from pages.predicting.hierarchical_softmax.updating import ERROR, update_steps
from pages.predicting.hierarchical_softmax.walking import PATH, PathSteps
from pages.ui.lesson.parts import Lesson, Practice, Prediction, Try
from pages.ui.markup import Html, Tex, say, tex
from pages.ui.player import figure
from pages.ui.steps import Step

# Counts of 1, 1, 2, 4 and 8.
LOPSIDED = "the the the the the the the the of of of of cat cat lynx ocelot"


def walk(inputs: HierarchicalSoftmaxInputs) -> list[Step]:
    example = chosen_example(inputs)
    plain = FlowPicture(example)
    steps = [idea_step(plain), *build_steps(example.tree, example.words), *PathSteps(plain).walk_steps()]
    picture = FlowPicture(example, first_leaf_step=len(steps) + 1)
    steps += sum_steps(picture)
    return [*steps, *update_steps(picture, inputs.rate), *cost_steps(example.tree, example.words)]


def reveal() -> Html:
    label = say(
        r"Exactly 1, before any training. Each fork sends a share $\sigma(s)$ left and all the rest right. "
        "The vectors sit at the forks; the leaves only collect what arrives."
    )
    return figure(*sum_panels(FlowPicture(chosen_example(HierarchicalSoftmaxInputs()))), label=label)


def question(given: exercise.Given) -> Html:
    turns = [
        tex(r"@side \text{ at } u = @u", side="left" if sign > 0 else "right", u=given.U[fork])
        for fork, sign in zip(given.step.forks, given.step.signs, strict=True)
    ]
    return say(
        r"The centre word has $v_c = @v$. From the root, the path to the word $o$ turns $@turns$. "
        r"A fork sends $\sigma(u\T v_c)$ to the left. What is $p(o \mid c)$?",
        v=given.v,
        turns=Tex(r", \wrap \text{ then }".join(turns)),
    )


def solution(given: exercise.Given) -> list[Step]:
    words = ["o" if word == given.o else "…" for word in range(given.tree.leaves)]
    return PathSteps(FlowPicture(Example(words, "c", given.tree, given.v, given.U, given.o))).walk_steps()[
        1:-1
    ]


LESSON = Lesson(
    question="How can we give one word its probability without scoring all the others? "
    "Reach it by a few left-or-right choices.",
    inputs=HierarchicalSoftmaxInputs,
    walk=walk,
    sources=(huffman, hierarchical_softmax, flow, descend),
    experiments=(
        Try(
            "Predict «раму» (the frame), a frequent word. Its path is shorter, so fewer vectors move.",
            "Update",
            context="раму",
        ),
        Try(
            "Make the counts lopsided. Huffman's tree puts “the” one turn from the root, and beats the "
            "balanced tree.",
            "Cost",
            text=LOPSIDED,
            centre="cat",
            context="lynx",
        ),
        Try(
            "Give eight words the same count. Huffman's rule builds a balanced tree, three turns deep.",
            "Build",
            text="one two three four five six seven eight",
        ),
        Try(
            "Take other random vectors. Every probability changes, and they still add up to 1.",
            "Sum",
            seed="7",
        ),
    ),
    prediction=Prediction(
        r"With random, untrained vectors, we compute $p(w \mid c)$ for every leaf of the tree. What do they "
        "add up to?",
        ("Roughly 1: it is an approximation", "Exactly 1", "Anything, until the model is trained"),
        right=1,
        reveal=reveal,
    ),
    practice=Practice(
        exercise.generate,
        question,
        slips={
            "sign-ignored": r"You used $\sigma(s)$ at every fork. A right turn has the chance "
            r"$\sigma(-s) = 1 - \sigma(s)$.",
            "sides-swapped": r"You swapped the sides. Left is $\sigma(s)$, and right is $\sigma(-s)$.",
            "last-turn-only": "That is the last turn alone. Multiply the chances of all the turns from the "
            "root.",
        },
        hint=r"At each fork take $s = u\T v_c$, then $\sigma(s)$ for left or $\sigma(-s)$ for right, with "
        r"$\sigma(s) = 1 / (1 + e^{-s})$. Multiply.",
        solution=solution,
    ),
    formulas={"Probability of a word": PATH, "Error at a fork": ERROR, "Mean code length": MEAN_LENGTH},
    notes=(
        "The slides allow any binary tree; word2vec and gensim (`hs=1`) use Huffman's. They may break ties "
        "between equal counts differently, which changes the codes but not their mean length.",
        r"fastText gives $\sigma(s)$ to the right child. That only changes the sign of every fork's vector.",
    ),
)
