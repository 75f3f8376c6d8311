"""The two tasks that ask for a loss and its gradients, with their usual slips."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.assignment.marking import Case, Results, Slip, Task
from lectures_core.formulas.negative_sampling import negative_sampling
from lectures_core.formulas.skip_gram import skip_gram
from lectures_core.formulas.softmax import log_sigmoid, sigmoid, softmax

PARTS = ("loss", "grad_v", "grad_U")
Formula = Callable[..., Results]
Curve = Callable[[Floats], Floats]


def _case(words: int, dim: int, **indices: Any) -> Case:
    """No matrix is square, so a transposed one shows in its shape. No zero hides a term."""
    tenths = [tenth / 10 for tenth in range(-9, 10) if tenth]
    V, U = np.random.default_rng(words).choice(tenths, (2, words, dim))
    return {"V": V, "U": U, **indices}


def _either_task(formula: Formula) -> list[Slip]:
    def altered(change: Callable[..., Results]) -> Formula:
        return lambda **case: change(*formula(**case), **case)

    return [
        Slip(
            "u and v are swapped. The centre's vector is a row of V, and the contexts' are rows of U.",
            lambda V, U, **rest: formula(U, V, **rest),
        ),
        Slip("the centre's vector is taken from U. It is V[c].", lambda V, U, **rest: formula(U, U, **rest)),
        Slip("the contexts' vectors are taken from V, not U.", lambda V, U, **rest: formula(V, V, **rest)),
        Slip("the centre c and the context o are swapped.", lambda c, o, **rest: formula(c=o, o=c, **rest)),
        Slip(
            "the logarithm must be the natural one, np.log.",
            altered(lambda loss, v, u, **_: (loss / np.log(2), v, u)),
        ),
        Slip(
            "the logarithm must be the natural one, np.log, not that to base 10.",
            altered(lambda loss, v, u, **_: (loss / np.log(10), v, u)),
        ),
        Slip(
            "only row o has a gradient. Every row of U that is in the loss has one.",
            altered(lambda loss, v, u, o, **_: (loss, v, u * (np.arange(len(u)) == o)[:, None])),
        ),
    ]


def _skip_gram(V: Floats, U: Floats, c: int, o: int) -> Results:
    step = skip_gram(V, U, c, o)
    return step.loss, step.output.grad_v, step.grad_U


def _softmax_with(
    V: Floats, U: Floats, c: int, o: int, said: Curve = lambda s: softmax(s).probabilities, true: float = 1
) -> Results:
    p = said(U @ V[c])
    errors = p - true * (np.arange(len(U)) == o)
    return -np.log(p[o]), errors @ U, np.outer(errors, V[c])


def _softmax_missed(V: Floats, U: Floats, c: int, o: int) -> Results:
    """Only the numerator of p(o|c)."""
    return -U[o] @ V[c], -U[o], -np.outer(np.arange(len(U)) == o, V[c])


def _log_missed(V: Floats, U: Floats, c: int, o: int) -> Results:
    loss, grad_v, grad_U = _skip_gram(V, U, c, o)
    p = np.exp(-loss)
    return -p, p * grad_v, p * grad_U


SKIP_GRAM = Task(
    PARTS,
    (_case(3, 2, c=0, o=1), _case(4, 3, c=3, o=0), _case(5, 2, c=2, o=2), _case(6, 4, c=1, o=5)),
    _skip_gram,
    (
        *_either_task(_skip_gram),
        Slip("the softmax is missing: raw scores stand for p.", partial(_softmax_with, said=lambda s: s)),
        Slip("the softmax is not divided by its sum.", partial(_softmax_with, said=np.exp)),
        Slip("the softmax lacks its exp.", partial(_softmax_with, said=lambda s: s / s.sum())),
        Slip("a sigmoid stands in place of the softmax.", partial(_softmax_with, said=sigmoid)),
        Slip("the softmax's denominator, the sum over all words, is missing.", _softmax_missed),
        Slip("the observed word's term is missing: its error is p(o|c) − 1.", partial(_softmax_with, true=0)),
        Slip("the observed word's 1 is added. Its error is p(o|c) − 1.", partial(_softmax_with, true=-1)),
        Slip("the log is missing. The loss is −log p(o|c).", _log_missed),
    ),
)


def _sampling(V: Floats, U: Floats, c: int, o: int, negatives: Sequence[int]) -> Results:
    step = negative_sampling(V[c], U, o, negatives)
    return step.loss, step.grad_v, step.grad_U


def _sampling_with(
    V: Floats,
    U: Floats,
    c: int,
    o: int,
    negatives: Sequence[int],
    *,
    signs: tuple[int, int] = (1, -1),
    weights: Callable[[int], tuple[float, float]] = lambda _k: (1, 1),
    log_of: Curve = log_sigmoid,
    squash: Curve = sigmoid,
    adds_up: bool = True,
) -> Results:
    """`signs` and `weights` are those of the observed word's term, and of each negative's."""
    words, repeats = [o, *negatives], [1, len(negatives)]
    sign, weight = np.repeat(signs, repeats), np.repeat(weights(len(negatives)), repeats)
    scores = U[words] @ V[c]
    errors = weight * (squash(scores) - (sign > 0))
    grad_U = np.zeros_like(U)
    for word, error in zip(words, errors, strict=True):
        grad_U[word] = adds_up * grad_U[word] + error * V[c]
    return -weight @ log_of(sign * scores), errors @ U[words], grad_U


def _sampling_slip(advice: str, **slip: Any) -> Slip:
    return Slip(advice, partial(_sampling_with, **slip))


NEGATIVE_SAMPLING = Task(
    PARTS,
    (
        _case(3, 2, c=0, o=1, negatives=[2]),
        _case(4, 3, c=3, o=0, negatives=[1, 2]),
        _case(5, 2, c=2, o=4, negatives=[1, 3, 1]),
        _case(6, 4, c=1, o=5, negatives=[0, 1, 3, 3, 3]),
    ),
    _sampling,
    (
        *_either_task(_sampling),
        _sampling_slip("the minus inside the negatives' sigmoid is missing: σ(−u·v).", signs=(1, 1)),
        _sampling_slip(
            "the observed word is treated as a negative. Its error is σ(u·v) − 1.", signs=(-1, -1)
        ),
        _sampling_slip("the labels are swapped: the observed word has 1, a negative 0.", signs=(-1, 1)),
        _sampling_slip(
            "a negative's error is σ(u·v). The minus belongs only in its loss.",
            squash=lambda s: sigmoid(np.append(s[0], -s[1:])),
        ),
        _sampling_slip("the negatives' terms are missing.", weights=lambda k: (1, 0)),
        _sampling_slip("the observed word's term is missing.", weights=lambda k: (0, 1)),
        _sampling_slip("the negatives' terms have the wrong sign.", weights=lambda k: (1, -1)),
        _sampling_slip("the observed word's term has the wrong sign.", weights=lambda k: (-1, 1)),
        _sampling_slip("the negatives are averaged. Add them up.", weights=lambda k: (1, 1 / k)),
        _sampling_slip("the terms are averaged. Add them up.", weights=lambda k: (1 / (k + 1), 1 / (k + 1))),
        _sampling_slip("the log is missing. Each term is −log σ(…).", log_of=sigmoid),
        _sampling_slip("the sigmoid is missing: raw scores stand for σ.", log_of=np.log, squash=lambda s: s),
        _sampling_slip(
            "a word that was drawn twice is pushed only once. grad_U[words] += … does not add up repeats; "
            "a loop or np.add.at does.",
            adds_up=False,
        ),
        Slip(
            "a word that was drawn twice is counted only once.",
            lambda negatives, **rest: _sampling(negatives=sorted(set(negatives)), **rest),
        ),
        Slip(
            "this is the full softmax. Only o and the negatives count.",
            lambda negatives, **rest: _skip_gram(**rest),
        ),
    ),
)
