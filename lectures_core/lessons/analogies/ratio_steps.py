"""Why a text should put four words on a parallelogram."""

import numpy as np

from lectures_core.formulas.ratios import Ratios
from lectures_core.lessonkit import Each, Equation, Stage, Step, Symbol, Tex
from lectures_core.lessonkit.functions import dot, log, total
from lectures_core.lessons.analogies import derivations, ratio_figures
from lectures_core.lessons.analogies.ratio_figures import FOUR_ROLES
from lectures_core.lessons.analogies.scene import CONTEXT_NAMES, COUNTED

# Up to this factor, captions call two ratios alike.
ALIKE = 1.25


def origin(found: Ratios, o: int) -> list[Step]:
    words = dict(zip("abcd", COUNTED, strict=True))
    step = Stage("ratios", found, **words, o=CONTEXT_NAMES[o], alike=found.mismatch <= ALIKE)

    def symbols(name: str, values: np.ndarray) -> list[Symbol]:
        return [
            Symbol(name % letter, value, role)
            for letter, value, role in zip("abcd", values, FOUR_ROLES, strict=True)
        ]

    p_a, p_b, p_c, p_d = symbols(r"p(o \mid %s)", found.p[:, o])
    l_a, l_b, l_c, l_d = symbols(r"\ell_{%s,o}", found.logs[:, o])
    x_a, x_b, *_ = symbols("x_%s", found.x)
    first = Equation(Symbol("", found.first[o], "centre"), p_b / p_a)
    second = Equation(Symbol("", found.second[o], "result"), p_d / p_c)
    share = Symbol(
        r"p(o \mid w)", found.p[1, o], here=Tex(r"p(@o \mid @w)", o=CONTEXT_NAMES[o], w=COUNTED[1])
    )
    offsets = np.log([found.first[o], found.second[o]])
    u, gap = Symbol("u_o", found.u[o], "gradient"), Symbol("g", found.first[o] / found.second[o])
    along = Symbol(r"u_o\T (x_b - x_a)", offsets[0])
    offset = Symbol("(x_b - x_a)", x_b.value - x_a.value)
    return [
        step(
            "counts",
            ratio_figures.shares(found, o, range(1, 2), pairs=0),
            Equation(
                share, Symbol("X_{wo}", found.counts[1, o]) / total(Each("X_{wk}", found.counts[1]), "k")
            ),
        ),
        step(
            "ratio",
            ratio_figures.shares(found, o, range(2), pairs=1),
            first,
            near_b=found.p[1, o],
            near_a=found.p[0, o],
        ),
        step("same-ratio", ratio_figures.shares(found, o, range(4), pairs=2), first, second),
        step(
            "logs",
            ratio_figures.logs(found, o),
            Equation(Symbol("", offsets[0], "centre"), l_b - l_a),
            Equation(Symbol("", offsets[1], "result"), l_d - l_c),
            why=derivations.log_offset(
                Symbol(r"\ell_{b,o} - \ell_{a,o}", offsets[0]), p_a, p_b, p_c, p_d, gap
            ),
        ),
        step(
            "trained",
            ratio_figures.trained(found, o),
            Equation(Symbol("", offsets[0], "centre"), dot(u, offset), log(p_b / p_a)),
            symbols=Tex(
                r"\gradient{u_o}\T (x_b - x_a) = \log \frac{\centre{p(o \mid b)}}{\negative{p(o \mid a)}}"
            ),
            why=derivations.trained_offset(along, u, x_a, x_b, p_a, p_b),
        ),
    ]
