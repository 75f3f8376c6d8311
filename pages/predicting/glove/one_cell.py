"""One cell's prediction, its weighted error, and the step that lowers it."""

from dataclasses import replace

from lectures_core.formulas.glove import Parameters
from pages.predicting.glove.cell_pictures import bowl_panel, stack_panel, vectors_panel
from pages.predicting.glove.pictures import PARTS, Part, table_panel
from pages.predicting.glove.scene import Scene
from pages.ui.markup import Tex, equals, factor, say, tex, tex_num, total, vector
from pages.ui.steps import Step

PREDICTION = r"\result{p_{ij}} = \centre{v_i}\T\context{u_j} + \centre{b_i} + \context{\tilde{b}_j}"
CELL_LOSS = r"\negative{J_{ij}} = f(X_{ij}) \cdot e^2"
SLOPE = r"\gradient{g} = \frac{\partial J_{ij}}{\partial p_{ij}} = 2\,f(X_{ij})\,e"
MOVE_V = r"\centre{v_i} \leftarrow \centre{v_i} - \eta\,\gradient{g}\,\context{u_j}"
MOVE_U = r"\context{u_j} \leftarrow \context{u_j} - \eta\,\gradient{g}\,\centre{v_i}"
MOVE_BIASES = (
    r"\centre{b_i} \leftarrow \centre{b_i} - \eta\,\gradient{g}, \quad \wrap "
    r"\context{\tilde{b}_j} \leftarrow \context{\tilde{b}_j} - \eta\,\gradient{g}"
)


def prediction_steps(scene: Scene) -> list[Step]:
    theta, term, fit = scene.start, scene.term(scene.start), scene.fit(scene.start)
    v, u, b, b_tilde = theta.V[scene.i], theta.U[scene.j], theta.b[scene.i], theta.b_tilde[scene.j]
    products = (
        tex(r"\centre{@v} \cdot \context{@u}", v=factor(v_k), u=factor(u_k))
        for v_k, u_k in zip(v, u, strict=True)
    )
    values = {
        "v": v,
        "u": u,
        "b": factor(b),
        "b_tilde": factor(b_tilde),
        "products": total(products),
        "dot": term.dot,
        "p": term.prediction,
        "X": term.X_ij,
        "target": factor(term.target),
        "e": term.error,
        "e_factor": factor(term.error),
        "f": term.f,
        "loss": term.loss,
        "error_is": equals(term.target),
        "loss_is": equals(term.f, term.error, term.loss),
        **scene.names,
    }
    told: tuple[tuple[str, str, str, tuple[Part, ...]], ...] = (
        (
            r"Every word gets a vector $\centre{v}$ and a number $\centre{b}$ for when it is the "
            r"[centre:centre], and $\context{u}$ and $\context{\tilde{b}}$ for when it is the "
            "[context:context]. They start at random.",
            r"\theta = (\centre{V},\ \context{U},\ \centre{b},\ \context{\tilde{b}})",
            r"\centre{v_{\,@centre} = @v}, \quad \wrap \context{u_{\,@context} = @u}",
            PARTS,
        ),
        (
            "The prediction for a cell starts with the dot product of its row's vector and its column's. "
            "It is large when the two point the same way.",
            r"\centre{v_i}\T\context{u_j} = \sum_k \centre{v_{ik}}\,\context{u_{jk}}",
            "@products = @dot",
            ("v", "u"),
        ),
        (
            "The two **biases** are stacked on top. They can learn that a word is common with everything, "
            "which leaves the vectors free for what is special about a pair.",
            PREDICTION,
            r"@dot + \centre{@b} + \context{@b_tilde} = \result{@p}",
            PARTS,
        ),
        (
            "The [negative:error] is the gap from the target to the [result:prediction]. GloVe wants "
            "the stack to end exactly on the dashed line.",
            r"\negative{e} = \result{p_{ij}} - \log X_{ij}",
            r"\result{@p} - \log @X @error_is @p - @target \wrap @error_is \negative{@e}",
            (),
        ),
        (
            "The cell's [negative:loss] is the squared error times its weight: a bowl whose bottom is a "
            "perfect prediction. A weight below 1 flattens the bowl, so the same miss costs less.",
            CELL_LOSS,
            r"@f \cdot @e_factor^2 @loss_is \negative{@loss}",
            (),
        ),
    )
    return [
        Step(
            "Predict" if reached < 4 else "Error",
            [
                table_panel(scene, fit, used=used, predicted="one" if reached >= 3 else "none"),
                stack_panel(scene, theta, reached),
                bowl_panel(scene, theta) if reached == 5 else vectors_panel(scene, theta),
            ],
            say(caption),
            symbols,
            tex(numbers, **values),
        )
        for reached, (caption, symbols, numbers, used) in zip((0, 1, 3, 4, 5), told, strict=True)
    ]


def _verdict(before: float, after: float) -> str:
    if abs(before) < 1e-9:
        return "This cell was already exact, so nothing moved. Follow another cell to see a real step."
    if abs(after) > abs(before):
        return (
            "The step was so long that the error grew, from @before to [negative:@after]. "
            r"Lower the learning rate $\eta$."
        )
    overshot = " It overshot the target, but ends nearer." if before * after < 0 else ""
    return (
        "One step has taken the error from @before to [negative:@after]."
        + overshot
        + " Only this word's row and this context's column have changed."
    )


def update_steps(scene: Scene) -> list[Step]:
    old, new, i, j = scene.start, scene.updated, scene.i, scene.j
    term, after = scene.term(old), scene.term(new)
    pace = tex(r"@eta \cdot \gradient{@g}", eta=scene.eta, g=factor(term.grad_bias))

    def step(theta: Parameters, moved: tuple[Part, ...], caption: str, symbols: str, numbers: Tex) -> Step:
        fit = scene.fit(theta)
        panels = [
            table_panel(scene, fit, moved=moved),
            stack_panel(scene, theta, 4),
            vectors_panel(scene, theta)
            if moved in (("v",), ("u",))
            else bowl_panel(scene, theta, slope=not moved),
        ]
        sentence = say(caption, eta=scene.eta, before=term.error, after=after.error, **scene.names)
        return Step("Update", panels, sentence, symbols, numbers)

    direction = (
        "negative: the prediction is too low, and must rise"
        if term.error < -1e-9
        else "positive: the prediction is too high, and must fall"
        if term.error > 1e-9
        else "0: the prediction is exact"
    )
    return [
        step(
            old,
            (),
            rf"The slope $\gradient{{g}}$ says how fast the loss grows with the prediction. Here it is "
            f"{direction}. All four updates use this one number.",
            SLOPE,
            tex(
                r"2 \cdot @f \cdot @e \approx \gradient{@g}", f=term.f, e=factor(term.error), g=term.grad_bias
            ),
        ),
        step(
            replace(old, V=new.V),
            ("v",),
            r"The vector of [centre:@centre] moves parallel to that of [context:@context], "
            r"the quickest way to "
            r"change their dot product. The learning rate $\eta = @eta$ sets how far.",
            MOVE_V,
            tex(
                r"\centre{@v} - @pace \cdot \context{@u} \wrap \approx \gradient{@new}",
                v=old.V[i],
                u=old.U[j],
                pace=pace,
                new=vector(new.V[i]),
            ),
        ),
        step(
            replace(old, V=new.V, U=new.U),
            ("u",),
            r"The vector of [context:@context] moves likewise, parallel to the **old** $\centre{v_i}$: "
            r"all the "
            "gradients were taken before anything moved.",
            MOVE_U,
            tex(
                r"\context{@u} - @pace \cdot \centre{@v} \wrap \approx \gradient{@new}",
                v=old.V[i],
                u=old.U[j],
                pace=pace,
                new=vector(new.U[j]),
            ),
        ),
        step(
            new,
            ("b", "b_tilde"),
            r"A bias adds to the prediction directly, so its gradient is $\gradient{g}$ itself, and both "
            "biases move by the same amount.",
            MOVE_BIASES,
            tex(
                r"\centre{@b} - @pace \approx \gradient{@new_b}, \quad \wrap "
                r"\context{@b_tilde} - @pace \approx \gradient{@new_b_tilde}",
                b=old.b[i],
                b_tilde=old.b_tilde[j],
                pace=pace,
                new_b=new.b[i],
                new_b_tilde=new.b_tilde[j],
            ),
        ),
        step(
            new,
            PARTS,
            _verdict(term.error, after.error),
            CELL_LOSS,
            tex(
                r"@f \cdot @e^2 \approx \negative{@after}, \quad \wrap \text{and before: } @before",
                f=term.f,
                e=factor(after.error),
                after=tex_num(after.loss, 3),
                before=tex_num(term.loss, 3),
            ),
        ),
    ]
