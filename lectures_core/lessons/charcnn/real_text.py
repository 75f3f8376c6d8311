"""A real CharCNN: its training replayed, its reading of any word, and its filters."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lectures_core.arrays import Floats
from lectures_core.formulas.spelling import Guess, Network, Span, judge
from lectures_core.lessonkit import (
    Case,
    Figure,
    Message,
    Number,
    Refusal,
    Role,
    Section,
    Step,
    Symbol,
    Tex,
    listed,
)
from lectures_core.lessonkit.figures import (
    Axis,
    Bars,
    Box,
    Chart,
    Column,
    Entries,
    Label,
    Level,
    Marks,
    Point,
    Row,
    Scale,
    Table,
    curve,
    ranking,
)
from lectures_core.lessonkit.functions import word_for
from lectures_core.lessonkit.inputs import Choice, Inputs, Slider
from lectures_core.lessons.charcnn.scene import written
from lectures_core.lessons.shared.spelling import Board, SuggestedWord, Tile, characters

SIZES = (1024, 256, 64, 16)
PASSES = (1, 2, 3, 5, 8, 12, 16, 20)
ROWS, PER_PAGE = 7, 4
LOSS = Tex(r"J = \tfrac{1}{2}\,\lVert W\result{y} - \context{v} \rVert^2")


@dataclass(frozen=True)
class Run:
    """Mean cosines and sample guesses after each pass, and two scores that need no network."""

    training: Floats
    held_out: Floats
    guesses: Sequence[Sequence[Guess]]
    chance: float
    lookalike: float


@dataclass(frozen=True)
class Trained:
    runs: Mapping[int, Run]  # by the number of filters
    network: Network  # the largest


class TrainingInputs(Inputs):
    real_filters = Choice(*SIZES)


class WordInputs(Inputs):
    real_word = SuggestedWord("zorbed", "unconstitutionally", "cyberterrorism", "presidnet", "hamster")


class FilterInputs(Inputs):
    real_page = Slider(1, range(1, max(SIZES) // PER_PAGE + 1))


def _scoreboard(run: Run, passes: int) -> Row:
    lines: dict[str, tuple[Floats, Role]] = {
        "training": (run.training, "centre"),
        "held-out": (run.held_out, "result"),
    }
    chart = Chart(
        Message("real-curves"),
        Scale(Message("real-passes"), (0, PASSES[-1])),
        Scale(ends=(-0.05, 0.75)),
        Level(Message("real-chance"), y=run.chance, role="muted", dashed=True),
        Level(Message("real-lookalike"), y=run.lookalike, role="muted", dashed=True),
        [
            [
                curve(range(1, len(scores) + 1), scores, role=role, faded=True),
                curve(range(1, passes + 1), scores[:passes], role=role, strong=True),
                Point(
                    (passes, scores[passes - 1]), Message(f"real-{name}"), role=role, strong=True, key=name
                ),
            ]
            for name, (scores, role) in lines.items()
        ],
        size=(22, 15),
    )
    guesses = run.guesses[passes - 1]
    cosines = [each.cosine or 0 for each in guesses]
    table = Table(
        Axis([each.word for each in guesses]),
        Bars(cosines, Message("spelling-cosine"), role="result", scale=1, signed=True),
        Entries(
            lambda i: Label(listed(word for word, _ in guesses[i].neighbours)), Message("real-near-guess")
        ),
        title=Message("real-sample"),
    )
    return Row(chart, table, align="start")


def replay(inputs: TrainingInputs) -> list[Step]:
    network: Network = inputs.model.network
    run: Run = inputs.model.runs[inputs.real_filters]
    learnt, steps = len(network.learnt), []
    for passes in PASSES:
        score, lookalike = Number(run.held_out[passes - 1], 3), Number(run.lookalike, 3)
        if passes == PASSES[0]:
            held = len(network.targets) - learnt
            caption = Message(
                "real-task", d=network.targets.dim, m=inputs.real_filters, learnt=learnt, held=held
            )
        elif passes == PASSES[-1]:
            caption = Message("real-end", score=score, lookalike=lookalike, chance=Number(run.chance, 3))
        else:
            caption = Message("real-pass", passes=passes, score=score, lookalike=lookalike)
        training = Symbol(word_for("real-training"), run.training[passes - 1], "centre")
        held_out = Symbol(word_for("real-held-out"), score.value, "result")
        figure = _scoreboard(run, passes)
        steps.append(Step(f"pass-{passes}", "train", figure, caption, training, held_out, symbols=LOSS))
    return steps


def ask(inputs: WordInputs) -> Figure:
    network: Network = inputs.model.network
    word = inputs.real_word
    if not (network.alphabet.keys() - set("<>")) & set(word):
        raise Refusal("real-foreign")
    vector, evidence = network.read(word)
    guess, strongest, spelt = judge(word, vector, network.targets, ROWS), evidence[:ROWS], f"<{word}>"
    widths = [min(1.5, 30 / len(spelt))] * len(spelt)

    def in_place(row: int) -> Board:
        span = strongest[row].span
        marks = Marks(role="centre", sources=[f"letter:{t}" for t in range(span.start, span.end)])
        return Board(
            [Tile(characters(span.gram), 0, span.start, columns=len(span.gram), marks=marks)], widths, 1.6
        )

    letters = (
        Tile([each], 0, t, kind="label", marks=Marks(name=f"letter:{t}", strong=True))
        for t, each in enumerate(characters(spelt))
    )
    table = Table(
        Axis(len(strongest)),
        Entries(in_place, Board(letters, widths, 1.3, zoom=1 / 0.875)),
        Entries(lambda row: strongest[row].filters, Message("real-won")),
        Bars([each.push for each in strongest], Message("real-pull"), role="result"),
    )
    near, cosines = zip(*guess.neighbours, strict=True)
    standing = "new" if guess.cosine is None else "learnt" if word in network.learnt else "held"
    caption = Message("real-word", standing=Case(standing), word=word, cosine=guess.cosine or 0)
    return Figure(
        Row(table, ranking(Message("spelling-nearest"), near, cosines, "context"), gap="wide"), caption
    )


def _marked(span: Span) -> Message:
    before, after = span.spelt[: span.start].lstrip("<"), span.spelt[span.end :].rstrip(">")
    return Message("real-marked", before=written(before), gram=written(span.gram), after=written(after))


def browse(inputs: FilterInputs) -> Figure:
    network: Network = inputs.model.network
    first = (inputs.real_page - 1) * PER_PAGE
    cards = (
        Box(
            Message("real-rank", rank=rank, k=len(network.filters[i])),
            Column(*map(_marked, network.favourites[i]), gap="tight"),
            Label(Message("real-towards"), role="muted", small=True),
            Column(*(Label(word, role="context") for word in network.towards(i, 3)), gap="tight"),
            role="muted",
        )
        for rank, i in enumerate(network.ranking[first : first + PER_PAGE], first + 1)
    )
    return Figure(Row(*cards, align="stretch"), Message("real-filters", m=len(network.filters)))


SECTIONS = (
    Section("train", "charcnn", replay, TrainingInputs),
    Section("ask", "charcnn", ask, WordInputs),
    Section("filters", "charcnn", browse, FilterInputs),
)
