"""The update of the centre and of the forks on one path."""

from lectures_core.arrays import Floats
from pages.predicting.hierarchical_softmax.picture import FlowPicture, fork_symbol
from pages.predicting.hierarchical_softmax.walking import PathSteps
from pages.predicting.word2vec.plane import Arrow, Moves, Plane, moves
from pages.predicting.word2vec.wording import loss_verdict, precise
from pages.ui.markup import factor, num, say
from pages.ui.steps import Panel, Step

ERROR = (
    r"\gradient{\delta_k} = \sigma(u_k\T \centre{v_c}) - \begin{cases} 1 & \text{left} \\ 0 & \text{right} "
    r"\end{cases}"
)


def update_steps(picture: FlowPicture, rate: float) -> list[Step]:
    walk = PathSteps(picture)
    old, new, path, first = walk.example, walk.example.updated(rate), walk.path, walk.forks[0]
    plane, last = Plane(old.v, old.U, new.v, new.U, width=240), len(walk.forks)
    tree = picture.panel(old.o, forks=range(len(old.U)), leaves=range(old.tree.leaves))
    again = FlowPicture(new)
    after = again.panel(old.o, forks=range(len(old.U)), leaves=range(old.tree.leaves))
    columns = [
        walk.column(166, "said left", r"$\sigma(s)$", [num(p) for p in path.lefts], last),
        walk.column(
            236, "was left", "1 or 0", ["1" if sign > 0 else "0" for sign in path.signs], last, "context"
        ),
        walk.column(306, "error", r"$\gradient{\delta}$", [num(e) for e in path.errors], last, "gradient"),
    ]

    def space(v: Floats, U: Floats, shifts: Moves = ()) -> Panel:
        arrows = [
            Arrow(v, f"v({old.centre})", "v", "centre"),
            *(
                Arrow(
                    u,
                    fork_symbol(k),
                    f"U:{k}:",
                    "context" if k in walk.forks else None,
                    k not in walk.forks,
                )
                for k, u in enumerate(U)
            ),
        ]
        key = say("[gradient:→ the step]") if shifts else None
        return plane.panel(
            say(r"$\centre{v_c}$ and the forks' vectors"), plane.arrows(arrows, shifts), key=key
        )

    moved = walk.table(new.U, columns)
    return [
        walk.step(
            "Update",
            [tree, walk.table(old.U, columns), space(old.v, old.U)],
            r"The loss $J = -\log p$ is a sum with one term per fork of the path. So each of those forks "
            "has its own [gradient:error]: its chance of left, minus 1 if the path really went left.",
            ERROR,
            r"\gradient{\delta_@k} \approx @left - @truth \approx \gradient{@error}",
            k=first + 1,
            left=path.lefts[0],
            truth=int(path.signs[0] > 0),
            error=path.errors[0],
        ),
        walk.step(
            "Update",
            [tree, moved, space(old.v, new.U, moves(old.U, new.U))],
            r"Only the forks on the path move, **@moving** of @forks: along $\centre{v_c}$ where the path "
            "went left, and against it where it went right. Any other fork had no part in the loss.",
            r"u_k \leftarrow u_k - \eta\, \gradient{\delta_k}\, \centre{v_c}",
            r"u_@k \leftarrow @before - @rate \cdot \gradient{@error} \cdot \centre{@v} \wrap \approx @after",
            moving=last,
            forks=len(old.U),
            k=first + 1,
            before=old.U[first],
            rate=rate,
            error=factor(path.errors[0]),
            v=old.v,
            after=new.U[first],
        ),
        walk.step(
            "Update",
            [tree, moved, space(new.v, new.U, moves(old.v, new.v))],
            "The centre's vector moves too. Its gradient gathers the old vectors of the same forks, each "
            "weighted by its error.",
            r"\centre{v_c} \leftarrow \centre{v_c} - \eta \gradient{\sum_{k \text{ on the path}} \delta_k\, "
            "u_k}",
            r"\centre{v_c} \leftarrow @v - @rate \cdot \gradient{@slope} \wrap \approx \centre{@after}",
            v=old.v,
            rate=rate,
            slope=path.grad_v,
            after=new.v,
        ),
        walk.step(
            "Update",
            [after, PathSteps(again).forward(last), space(new.v, new.U)],
            "Pour the probability in again. @verdict The other words have changed as well, though we never "
            "scored them, and the sum is still 1.",
            r"\result{J} = -\log p(\context{o} \mid \centre{c})",
            r"-\log @p \approx @before \quad \wrap \to \quad -\log @q \approx \result{@loss}",
            verdict=loss_verdict(path.loss, new.step.loss),
            p=precise(path.products[-1]),
            before=path.loss,
            q=precise(new.step.products[-1]),
            loss=new.step.loss,
        ),
    ]
