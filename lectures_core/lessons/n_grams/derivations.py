"""Why a sentence's probability is a product, why add-k sums to 1, and what perplexity averages."""

from lectures_core.lessonkit import By, Changed, Each, Expression, Symbol, Why
from lectures_core.lessonkit.functions import Collapsed, exp, log, product, slash, total
from lectures_core.lessonkit.numbers import NOISE
from lectures_core.lessons.n_grams.scene import ADD_K, COUNTING, Scene
from lectures_core.lessons.shared.language_models import COUNT, GIVEN


def chain(scene: Scene) -> Why | None:
    """One word needs no chain, and a very small product would be printed as 0."""
    score, shown = scene.scores[COUNTING], scene.rows.shown
    if len(score.p) < 2 or score.p[score.p > 0].prod() < NOISE:
        return None
    opening = Symbol(r"P(w_1 \dots w_{T-1})", score.p[:-1].prod())
    last = Symbol(r"P(\context{w_T} \mid w_1 \dots w_{T-1})", score.p[-1])
    after_all = Each(r"P(\context{w_t} \mid w_1 \dots w_{t-1})", score.p)
    after_history = Each(r"P(\context{w_t} \mid \centre{h_t})", score.p)
    return Why(
        "chain",
        Symbol(r"P(w_1 \dots w_T)", score.product, "result"),
        By("and-then", opening * last),
        By("and-then", Changed(product(after_all, "t", shown=shown)), say="repeated"),
        By("short-memory", product(Changed(after_history), "t", shown=shown)),
        N=scene.N,
    )


def sums_to_one(scene: Scene, c_h: Symbol, k: Symbol) -> Why:
    c, n = Each(COUNT, scene.row), Symbol("n", scene.n)
    bottom = c_h + k * n

    def summed(body: Expression) -> Expression:
        return total(body, "w", shown=[scene.gram.word])

    each_k = Collapsed(summed(Each("k", [scene.k] * scene.n, "result")), "result")
    return Why(
        "sums-to-one",
        Symbol(rf"\sum_w {GIVEN}", scene.tables[ADD_K][scene.focus].sum()),
        By("definition", summed((c + k) / bottom)),
        By("same-bottom", Changed(summed(c + k)) / bottom),
        By("rearrange", Changed(Collapsed(summed(c)) + each_k) / bottom),
        By("definition", (Changed(c_h) + each_k) / bottom, say="row-total"),
        By("equal-terms", (c_h + Changed(k * n)) / bottom),
        By("cancel", Changed(1)),
        n=scene.n,
    )


def mean_choices(scene: Scene, perplexity: Symbol) -> Why:
    score = scene.scores[ADD_K]
    p, T = Each("p_t", score.p), Symbol("T", len(score.p))
    is_brief = len(score.p) <= 3 and score.p.min() > 0.05  # Smaller chances take more digits.
    share, shown = 1 / T, scene.rows.shown if is_brief else [scene.focus]
    choices = product(Each("(1/p_t)", score.inverse), "t", shown=shown)
    root = Collapsed(choices) ** slash(1, T)
    return Why(
        "perplexity",
        perplexity,
        By("definition", exp(share * total(-log(p), "t", shown=shown))),
        By("log-of-quotient", exp(share * total(Changed(log(slash(1, p))), "t", shown=shown))),
        By("log-of-product", exp(share * Changed(log(choices)))),
        By("log-of-power", exp(Changed(log(root)))),
        By("log-undoes-exp", Changed(root)),
        T=len(score.p),
    )
