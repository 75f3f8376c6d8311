"""Perplexity, and how few of the longer N-grams a text can hold."""

from collections.abc import Iterator
from functools import partial

from lectures_core.formulas.n_grams import sparsity
from pages.predicting.language_models import small
from pages.predicting.n_grams.scene import ADD_K, METHODS, Scene
from pages.predicting.n_grams.scores_picture import possibilities, surprise
from pages.ui.markup import Tex, equals, say, tex, tex_num, vector
from pages.ui.steps import Step

CROSS_ENTROPY = r"H = -\frac{1}{T} \sum_{t=1}^{T} \ln p_t"
PERPLEXITY = r"\text{perplexity} = e^{H}"


def measuring(scene: Scene) -> Iterator[Step]:
    score = scene.scores[ADD_K]
    p, words = score.p[scene.focus], partial(tex, r"\text{add-}k\colon\; @rest")
    levels = [
        (
            say(
                "How good is each model? Giving the right word the probability $p$ is like choosing "
                "blindly among [result:$1/p$] equal words. That number is the word's **perplexity**."
            ),
            r"\text{one word's perplexity} = \result{\frac{1}{p_t}}",
            tex(
                r"\frac{1}{@p} @sign \result{@inverse}",
                sign=equals(p, score.inverse[scene.focus], digits=3),
                p=small(p),
                inverse=tex_num(score.inverse[scene.focus], 3),
            ),
        ),
        (
            say(
                "The logarithm of $1/p$ is the [context:surprise]: 0 for a certain word, and infinite for "
                "one that the model called impossible."
            ),
            r"\ln \frac{1}{p_t} = -\ln p_t",
            tex(r"-\ln p \approx @values", values=vector(score.surprise)),
        ),
        (
            say(
                "The mean surprise is the **cross-entropy** $H$ (dashed). Unlike the product of "
                "probabilities, it does not punish a sentence for being long."
            ),
            CROSS_ENTROPY,
            tex(
                r"\frac{@terms}{@T} \approx @H",
                terms=Tex("+".join(map(tex_num, score.surprise))),
                T=len(score.p),
                H=score.cross_entropy,
            ),
        ),
        (
            say(
                "Undo the logarithm to get the sentence's **perplexity**. Lower is better; a blind guess "
                "scores $|V| = @n$. A text this small cannot rank the cures: for that, see the real text "
                "below.",
                n=scene.n,
            ),
            PERPLEXITY,
            tex(r"e^{@H} \approx @value", H=score.cross_entropy, value=score.perplexity),
        ),
    ]
    for level, (caption, symbols, numbers) in enumerate(levels):
        panels = [surprise(scene, method, level) for method in METHODS]
        yield Step("Perplexity", panels, caption, symbols, words(rest=numbers))


def lengthening(scene: Scene) -> Iterator[Step]:
    captions = {
        2: (
            "Why not use a longer history? Each cell is one possible sequence of $N$ words, and the "
            "[context:filled ones] occur in the text. For $N = 2$ that is @seen of @possible."
        ),
        3: (
            "One more word of history multiplies the cells by $|V| = @n$. The text cannot fill more cells "
            "than it has words."
        ),
        4: (
            "Almost every long $N$-gram goes unseen, and a count for one says nothing about a similar one. "
            "The next lesson lets similar words share what is known about them."
        ),
    }
    for N, caption in captions.items():
        found = sparsity(scene.passage.ids, N, scene.n)
        values = {"seen": found.seen, "possible": found.possible, "n": scene.n, "N": N}
        yield Step(
            "Sparsity",
            [possibilities(scene, order, order <= N) for order in range(1, 5)],
            say(caption, **values),
            r"\frac{N\text{-grams seen}}{|V|^N}",
            tex(r"\frac{@seen}{@n^@N} = \frac{@seen}{@possible}", **values),
        )
