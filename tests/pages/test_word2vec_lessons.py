"""The four word2vec lessons show the right numbers, and their experiments turn out as promised."""

import math
import re

import numpy as np
import pytest

from lectures_core.errors import InputError
from lectures_core.formulas.huffman import balanced
from lectures_core.formulas.skip_gram import text_loss
from pages.predicting import cbow, hierarchical_softmax, negative_sampling, skip_gram
from pages.ui.markup import mathml


def inputs_of(lesson, opening):
    """The inputs of the experiment whose suggestion begins with these words."""
    (experiment,) = (each for each in lesson.LESSON.experiments if each.suggestion.startswith(opening))
    return lesson.LESSON.inputs(**experiment.settings)


def stage(lesson, name, **typed):
    return [step for step in lesson.walk(lesson.LESSON.inputs(**typed)) if step.stage == name]


def shown(step):
    """The decimals in a step's worked formula, as the reader sees them."""
    plain = re.sub("<.*?>", "", mathml(step.numbers)).replace("−", "-")
    return [float(number) for number in re.findall(r"-?\d+\.\d+", plain)]


def sigmoid(score):
    return 1 / (1 + math.exp(-score))


def test_skip_gram_shows_the_gradient_that_a_pencil_gives():
    example = skip_gram.Example(skip_gram.SkipGramInputs())
    v, U = example.before.V[example.c], example.before.U
    exps = [math.exp(u @ v) for u in U]
    gradient = sum(e * u for e, u in zip(exps, U, strict=True)) / sum(exps) - U[example.o]
    assert shown(stage(skip_gram, "Gradient")[2])[-2:] == pytest.approx(gradient, abs=0.0051)
    assert shown(stage(skip_gram, "Check")[-1])[-2:] == pytest.approx([gradient[0]] * 2, abs=1e-4)


def test_training_first_gives_the_neighbours_most_of_the_probability():
    example = skip_gram.Example(inputs_of(skip_gram, "Train on 300"))
    p = example.predict(example.before).output.softmax.probabilities
    assert p[list(example.window.context)].sum() > 0.75


def test_cats_and_dogs_come_together():
    example = skip_gram.Example(inputs_of(skip_gram, "Cats and dogs"))
    cats, dogs = map(example.words.index, ("cats", "dogs"))
    first, last = (
        np.linalg.norm(each.V[cats] - each.V[dogs]) for each in (example.before, example.history[-1])
    )
    assert last < first / 3


def test_the_loss_of_the_text_falls_unless_the_rate_is_high():
    def change(inputs):
        example = skip_gram.Example(inputs)
        first, last = (text_loss(w.V, w.U, example.counts) for w in (example.before, example.history[-1]))
        return last - first

    assert change(skip_gram.SkipGramInputs()) < 0 < change(inputs_of(skip_gram, "Raise the learning rate"))


def test_vectors_that_run_away_are_named():
    assert "run away" in stage(skip_gram, "Run on", rate="5")[-1].caption
    with pytest.raises(InputError, match=r"run away at pair \d+"):
        stage(skip_gram, "Run on", rate="5", trained="500")


def test_cbow_shows_one_mean_and_one_loss_for_both_orders():
    example = cbow.Example(cbow.CbowInputs())
    h = sum(example.weights.V[example.words.index(word)] for word in ("is", "an", "on", "the")) / 4
    exps = [math.exp(u @ h) for u in example.weights.U]
    loss = -math.log(exps[example.words.index("apple")] / sum(exps))
    plain, jumbled = stage(cbow, "Order")
    assert plain.numbers != jumbled.numbers
    assert shown(plain) == shown(jumbled) == pytest.approx([*h, loss], abs=0.0051)


def test_cbow_experiments_have_the_contexts_that_they_describe():
    def context(opening):
        example = cbow.Example(inputs_of(cbow, opening))
        return [example.words[word] for word in example.context]

    assert context("Let one word") == ["day", "day"]
    assert context("Take the first") == ["is"]
    assert len(context("Widen")) == 6


def test_the_walk_turns_both_ways_and_multiplies_its_sigmoids():
    example = hierarchical_softmax.chosen_example(hierarchical_softmax.HierarchicalSoftmaxInputs())
    root, middle, lowest = (example.U[fork] @ example.v for fork in (3, 2, 0))
    p = sigmoid(-root) * sigmoid(-middle) * sigmoid(lowest)
    assert shown(stage(hierarchical_softmax, "Walk")[-2])[-1] == pytest.approx(p, rel=0.005)
    assert shown(stage(hierarchical_softmax, "Build")[-1]) == [2.25]
    assert sum(shown(stage(hierarchical_softmax, "Sum")[-1])) == pytest.approx(1, abs=0.0025)


def test_tree_experiments_build_the_trees_that_they_describe():
    def example(opening):
        return hierarchical_softmax.chosen_example(inputs_of(hierarchical_softmax, opening))

    assert len(example("Predict").step.forks) == 2
    assert set(example("Give eight").tree.depths[:8]) == {3}
    lopsided = example("Make the counts")
    assert lopsided.tree.depths[lopsided.words.index("the")] == 1
    assert lopsided.tree.mean_code_length < balanced(lopsided.tree.weights[:5]).mean_code_length


def test_the_default_draw_holds_a_true_neighbour():
    """The answer to the lesson's prediction points at it."""
    example = negative_sampling.Example(negative_sampling.NegativeSamplingInputs())
    mum = example.words.index("мама")
    assert mum in example.negatives
    assert mum in example.neighbours
    assert "really does stand near" in stage(negative_sampling, "Draw")[-1].caption


@pytest.mark.parametrize("negatives", ["1", "3", "7"])
def test_negative_sampling_shows_the_loss_that_a_pencil_gives(negatives):
    example = negative_sampling.Example(negative_sampling.NegativeSamplingInputs(negatives=negatives))
    scores = example.weights.U @ example.weights.V[example.c]
    chances = [sigmoid(scores[example.o]), *(sigmoid(-scores[word]) for word in example.negatives)]
    step = stage(negative_sampling, "Score", negatives=negatives)[-1]
    assert shown(step)[-1] == pytest.approx(-math.log(math.prod(chances)), abs=0.0051)


@pytest.mark.parametrize("lesson", [skip_gram, cbow, hierarchical_softmax, negative_sampling])
def test_one_word_is_refused_with_a_remedy(lesson):
    with pytest.raises(InputError, match="Add a different word"):
        lesson.walk(lesson.LESSON.inputs(text="a a a"))
