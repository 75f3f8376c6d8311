"""Zipf's curve and coverage on the State of the Union addresses, as a walkthrough of their own."""

from collections.abc import Iterator

import numpy as np

from lectures_core.formulas.coverage import coverage
from lectures_core.formulas.zipf import Zipf, zipf_curve
from lectures_core.text.held_out import HeldOut
from pages.inside_words.rare_words.coverage_picture import coverage_panel, sorted_words_panel
from pages.inside_words.rare_words.kinds import HEIGHT, WIDTH
from pages.inside_words.rare_words.steps import COVERAGE, ZIPF, coverage_numbers, zipf_numbers
from pages.ui.draw.bars import Bars
from pages.ui.draw.plot import Plot
from pages.ui.draw.svg import Drawing, box, circle, group, text
from pages.ui.markup import Role, num, say
from pages.ui.steps import Panel, Step

LANDMARKS = ("the", "government", "farmers", "tobacco", "cheese")
MIN_COUNTS = (100, 20, 5, 2, 1)
# A few words of the latest addresses, to follow through the steps.
WATCHED = (
    "jobs",
    "college",
    "kids",
    "terrorists",
    "laboratory",
    "vaccine",
    "diabetes",
    "solar",
    "online",
    "broadband",
    "pandemic",
    "internet",
)


def _zipf_panel(parts: HeldOut, zipf: Zipf, *, law: bool = False, min_count: int = 0) -> Panel:
    """Both axes are logarithmic, so the law is a straight line."""
    powers = {float(power): num(10**power) for power in range(6)}
    plot = Plot(64, 40, WIDTH - 80, 240, (0, np.log10(len(zipf.ranks))), (-0.1, 5.6))
    ranks = np.unique(np.geomspace(1, len(zipf.ranks), 160).round().astype(int))
    ends = ranks[[0, -1]]
    landmarks = []
    for word in LANDMARKS:
        count = parts.times_seen(word)
        x, y = plot.at(np.log10([int(np.sum(zipf.counts > count)) + 1, count]))
        landmarks += [
            circle(x, y, 4.5, strong=True),
            text(x + 9, y - 9, word, size=15, anchor="start")
            if x < WIDTH / 2
            else text(x - 9, y + 9, word, size=15, anchor="end"),
        ]
    cut = plot.at((np.log10(np.count_nonzero(zipf.counts >= min_count)), 0))[0]
    return Panel(
        WIDTH,
        HEIGHT,
        plot.axes(
            say("rank $r$"),
            say("count"),
            x_ticks={power: label for power, label in powers.items() if power < 5},
            y_ticks=powers,
        ),
        min_count > 1
        and (
            box(cut, plot.y, plot.x + plot.width - cut, plot.height, radius=0, role="result"),
            text(
                plot.x + plot.width,
                plot.y - 14,
                "too rare",
                size=15,
                anchor="end",
                role="result",
                strong=True,
            ),
        ),
        law and plot.curve(np.log10(ends), np.log10(zipf.fitted(ends)), role="gradient", dashed=True),
        plot.curve(np.log10(ranks), np.log10(zipf.counts[ranks - 1]), role="centre", strong=True),
        landmarks,
    )


def _shares_panel(zipf: Zipf) -> Panel:
    """The same three groups of words, weighed as entries of the vocabulary and as tokens of the text."""
    groups: dict[str, tuple[Role, int, int]] = {
        "100 times or more": ("centre", 100, zipf.counts[0]),
        "2 to 99 times": ("muted", 2, 99),
        "once": ("result", 1, 1),
    }
    parts: list[Drawing] = [text(4, 22, "Words that occur…", anchor="start")]
    for number, (label, (role, low, high)) in enumerate(groups.items()):
        y = 62 + 92 * number
        bars = Bars(4, y + 14, WIDTH - 10, 100, row_height=28, label_width=136)
        shares = [100 * share for share in zipf.shares(low, high)]
        parts += [
            text(4, y, label, anchor="start", role=role, strong=True),
            group(bars.draw(["% of all words", "% of all tokens"], shares, digits=1), role=role),
        ]
    return Panel(WIDTH, HEIGHT, parts)


def real_steps(parts: HeldOut) -> Iterator[Step]:
    zipf = zipf_curve(parts.training_counts)
    yield Step(
        "Zipf's curve",
        [_zipf_panel(parts, zipf, law=True), _shares_panel(zipf)],
        say(
            "The earlier State of the Union addresses have @tokens tokens. "
            "On logarithmic axes their counts fall roughly along a "
            "[gradient:straight line], and [result:@once of the @size words] occur once.",
            tokens=parts.cut,
            once=zipf.once,
            size=len(zipf.ranks),
        ),
        ZIPF,
        zipf_numbers(zipf),
    )
    rows = {str(least): coverage(parts.training_counts, parts.new_counts, least) for least in MIN_COUNTS}
    for label, result in rows.items():
        if result.min_count == MIN_COUNTS[0]:
            caption = (
                "The latest addresses were kept back as a new text. A min-count of @least keeps "
                "only @size words, and @percent% of the new tokens become OOV."
            )
        elif result.min_count > 1:
            caption = (
                "A min-count of @least lets in more of the tail: @size words. The [result:too "
                "rare] part shrinks, but the [negative:never seen] part does not move."
            )
        else:
            caption = (
                "Now $V$ has every word, even those seen once. "
                "Still @percent% of the new tokens are unknown: [negative:one in @every]."
            )
        yield Step(
            "Min-count",
            [
                _zipf_panel(parts, zipf, min_count=result.min_count),
                coverage_panel(rows, [label], only_unknown=True),
            ],
            say(
                caption,
                least=result.min_count,
                size=result.size,
                percent=num(100 * (1 - result.share), 1),
                every=round(result.tokens / result.unknown),
            ),
            COVERAGE,
            coverage_numbers(result),
        )
    amounts = {
        num(tokens): coverage(parts.counts_before_cut(tokens), parts.new_counts, 1)
        for tokens in (20_000, 60_000, 200_000, 600_000, parts.cut)
    }
    *_, last = amounts.values()
    yield Step(
        "More text",
        [
            sorted_words_panel(
                say("Words of the new text, and their training counts"),
                WATCHED,
                [parts.times_seen(word) for word in WATCHED],
                1,
            ),
            coverage_panel(amounts, amounts, heading="tokens read", only_unknown=True),
        ],
        say(
            "Reading more helps, but ever less, because language keeps making new words. "
            "The lecture's way out is to build a vector from a word's letters."
        ),
        COVERAGE,
        coverage_numbers(last),
    )
