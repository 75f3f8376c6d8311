"""Judging vectors: the slides' intrinsic tasks, Spearman's ρ, and three ways in which a score misleads."""

from lectures_core.formulas.luck import every_order, small_tests
from lectures_core.formulas.multiple_choice import closest, odd_one
from lectures_core.formulas.spearman import Spearman, chance_band, ranks, spearman
from lectures_core.lessonkit import Figure, Lesson, Message, Practice, Prediction, Step, Try
from lectures_core.lessons.evaluation import doubt_figures, exercises, rank_steps, steps
from lectures_core.lessons.evaluation.real_text import SECTION
from lectures_core.lessons.evaluation.scene import EvaluationInputs, Ranking, Scene, named


def walk(inputs: EvaluationInputs) -> list[Step]:
    scene = Scene(inputs)
    return [
        *steps.synonyms(scene),
        *steps.odd_one_out(scene),
        *rank_steps.pairs(scene),
        rank_steps.ranks(scene.ranking),
        *rank_steps.correlation(scene.ranking),
        *rank_steps.shortcut(scene.ranking),
        rank_steps.ties(scene),
        *rank_steps.coverage(scene),
        *rank_steps.luck(scene),
        *steps.extrinsic(scene),
    ]


def reveal(inputs: EvaluationInputs) -> Figure:
    scene = Scene(inputs)
    scores = {"before": scene.ranking.result.rho, "after": scene.reduced.result.rho}
    return Figure(doubt_figures.forgetting(scene), Message("reveal", word=named(scene.unknown), **scores))


def solution(given: Spearman) -> list[Step]:
    ranking = Ranking(list(exercises.NAMES), given)
    return [rank_steps.ranks(ranking), *rank_steps.shortcut(ranking)]


LESSON = Lesson(
    inputs=EvaluationInputs,
    walk=walk,
    short=(
        "synonym",
        "odd",
        "cosines",
        "ranks",
        "centred",
        "correlation",
        "spearman",
        "coverage",
        "wander",
        "extrinsic",
    ),
    sources=(closest, odd_one, ranks, spearman, chance_band, every_order, small_tests),
    experiments=(
        Try("opposites", "synonym", synonym="good"),
        Try("squeezed", "ranks", ratings="9.8 10 9.7 0.1 9.9 0 9.6"),
        Try("mended", "spearman", vectors="5 2;4 0;4 3;3 4;-3 4;-1 5;-5 2;-4 3"),
        Try("coarse", "ties", ratings="10 10 10 0 10 0 10"),
    ),
    prediction=Prediction("unknown", reveal),
    practice=Practice(exercises.generate, lambda given: Message("exercise", given), exercises.work, solution),
    formulas=("synonym", "odd", "accuracy", "correlation", "spearman", "unknown", "chance"),
    sections=(SECTION,),
)
