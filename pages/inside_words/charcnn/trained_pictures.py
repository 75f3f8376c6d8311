"""A trained CharCNN's scores, its reading of one word, and its filters."""

from typing import TYPE_CHECKING

from lectures_core.training.spelling import Evidence, Span, Speller, guess, held_out_sample
from pages.ui.draw.bars import Bars
from pages.ui.draw.plot import Plot
from pages.ui.draw.svg import Drawing, Marks, box, group, line, rich, text
from pages.ui.markup import Html, Role, num, say
from pages.ui.player import figure
from pages.ui.steps import Panel

if TYPE_CHECKING:
    from lectures_core.training.charcnn import CharCnnTrainer

HEIGHT = 290
ROWS = 7
PER_PAGE = 4


def scoreboard(trainer: "CharCnnTrainer") -> Html:
    scores, (chance, lookalike) = trainer.scores[:], trainer.baselines.values()
    return figure(
        _curves(trainer),
        _held_out(trainer),
        label=say(
            "@filters filters, pass @passes of @epochs over @training words. On the @held held-out words "
            "the mean cosine is [result:@score]. Without a network, borrowing a random word's vector "
            "scores @chance, and borrowing that of the word with the longest common beginning @lookalike. "
            "The mean of all vectors is taken out first, or any guess would look good.",
            filters=len(trainer.widths),
            passes=len(scores),
            epochs=trainer.epochs,
            training=len(trainer.training),
            held=len(trainer.held_out),
            score=num(scores[-1].held_out, 3) if scores else "…",
            chance=num(chance, 3),
            lookalike=num(lookalike, 3),
        ),
    )


def _curves(trainer: "CharCnnTrainer") -> Panel:
    scores = trainer.scores[:]
    plot = Plot(44, 40, 290, 204, (0, trainer.epochs), (-0.05, 0.75))
    drawn: list[Drawing] = [plot.axes(say("passes over the words"), say("Mean cosine of guess and vector"))]
    labels: list[tuple[float, str, Role]] = []
    for name, value in zip(("random word", "same beginning"), trainer.baselines.values(), strict=True):
        drawn.append(plot.curve(plot.x_range, (value, value), role="muted", dashed=True))
        labels.append((value, name, "muted"))
    curves: dict[str, tuple[list[float], Role]] = {
        "training words": ([score.training for score in scores], "centre"),
        "held-out words": ([score.held_out for score in scores], "result"),
    }
    for name, (values, role) in curves.items() if scores else ():
        drawn.append(plot.curve(range(1, len(values) + 1), values, role=role, strong=True))
        drawn.append(plot.dot((len(values), values[-1]), role=role))
        labels.append((values[-1], name, role))
    y = 0.0
    for value, name, role in sorted(labels, reverse=True):
        y = max(plot.at((0, value))[1], y + 19)
        drawn.append(text(344, y, f"{num(value)} {name}", size=15, anchor="start", role=role))
    return Panel(496, HEIGHT, drawn)


def _held_out(trainer: "CharCnnTrainer") -> Panel:
    found = guess(trainer, held_out_sample(trainer, ROWS), 2)
    bars = Bars(0, 44, 310, 1, -0.4, row_height=34, label_width=130)
    return Panel(
        500,
        HEIGHT,
        text(0, 20, "Held-out words, common to rare: cosine", size=15, anchor="start", role="muted"),
        text(310, 20, "Nearest to the guess", size=15, anchor="start", role="muted"),
        bars.draw(
            [each.word for each in found],
            [each.cosine or 0 for each in found],
            marks=lambda _: Marks(role="result"),
        ),
        [
            text(310, bars.middle(row), near, size=15, anchor="start", width=188)
            for row, each in enumerate(found)
            for near in [", ".join(word for word, _ in each.neighbours)]
        ],
    )


def typed_word(speller: Speller, word: str) -> Html:
    (found,) = guess(speller.trainer, [word], ROWS)
    words, cosines = zip(*found.neighbours, strict=True)
    bars = Bars(0, 66, 400, 1, row_height=31, label_width=160)
    nearest = Panel(
        400,
        HEIGHT,
        text(160, 44, "Nearest words, by cosine", size=15, anchor="start", role="muted"),
        bars.draw(words, cosines, marks=lambda _: Marks(role="context")),
    )
    if found.cosine is None:
        verdict = "Skip-gram gave the network no vector for “@word”, so this one is spelling alone."
    elif word in speller.learnt:
        verdict = (
            "“@word” is a training word, so this is no test. The guess has cosine @cosine to its vector."
        )
    else:
        verdict = "“@word” was held out. The guess has cosine @cosine to its real vector."
    return figure(
        _evidence(speller.evidence(word)[:ROWS]),
        nearest,
        label=say(
            verdict
            + " On the left are the $n$-grams that pull the guess furthest; < and > mark the word's ends. "
            "Any string gets neighbours, whether or not its spelling says anything about its meaning.",
            word=word,
            cosine=found.cosine or 0,
        ),
    )


def _evidence(strongest: list[Evidence]) -> Panel:
    """The word's letters, and under them each n-gram in its place."""
    spelt = strongest[0].span.spelt
    pitch = min(26, 340 / len(spelt))
    size, left = min(20, pitch * 1.15), 342 - pitch * len(spelt)
    pushes = [each.push for each in strongest]
    bars = Bars(392, 66, 108, max(pushes), min(0, *pushes), row_height=31, label_width=8, number_width=44)

    def letters(start: int, end: int, y: float) -> Drawing:
        return [text(left + (t + 0.5) * pitch, y, spelt[t], size=size) for t in range(start, end)]

    return Panel(
        500,
        HEIGHT,
        [
            text(left + (t + 0.5) * pitch, 44, letter, size=size, strong=True, name=f"letter:{t}")
            for t, letter in enumerate(spelt)
        ],
        text(370, 26, "filters", size=14, role="muted"),
        text(370, 44, "won", size=14, role="muted"),
        text(404, 44, "their pull", size=14, anchor="start", role="muted"),
        [
            group(
                box(left + span.start * pitch, y - 13, len(span.gram) * pitch, 26),
                letters(span.start, span.end, y),
                text(370, y, str(each.filters), size=15),
                role="centre",
                sources=[f"letter:{t}" for t in range(span.start, span.end)],
            )
            for row, each in enumerate(strongest)
            for span, y in [(each.span, bars.middle(row))]
        ],
        bars.draw([""] * len(pushes), pushes, marks=lambda _: Marks(role="result")),
    )


def _marked(span: Span) -> Html:
    before, after = span.spelt[: span.start], span.spelt[span.end :]
    return say(
        "@{before}[centre:@gram]@after", before=before.lstrip("<"), gram=span.gram, after=after.rstrip(">")
    )


def _portrait(speller: Speller, place: int) -> Panel:
    portrait = speller.portrait(speller.ranking[place])
    return Panel(
        246,
        HEIGHT,
        box(1, 1, 244, HEIGHT - 2, filled=False, role="muted", faded=True, radius=10),
        text(14, 22, f"No. {place + 1}", anchor="start", strong=True),
        text(232, 22, f"covers {portrait.width} characters", size=14, anchor="end", role="muted"),
        [
            rich(14, 54 + 26 * row, _marked(span), size=18, anchor="start")
            for row, span in enumerate(portrait.favourites)
        ],
        line((1, 182), (245, 182), role="muted", faded=True, thickness=1),
        text(14, 199, "pulls the guess towards", size=14, anchor="start", role="muted"),
        [
            text(14, 223 + 23 * row, word, anchor="start", width=220, role="context")
            for row, word in enumerate(portrait.towards)
        ],
    )


def portraits(speller: Speller, first: int) -> Html:
    return figure(
        *(_portrait(speller, place) for place in range(first, first + PER_PAGE)),
        label=say(
            "The most useful filters come first. Each shows the [centre:$n$-grams that it answers most], "
            "in words that have them, and the [context:words nearest to its column of $W$]. Nobody told it "
            "what to look for, and many filters answer a mixture of things."
        ),
    )
