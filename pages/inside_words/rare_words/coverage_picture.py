"""What becomes of a new text's tokens: one bar for each vocabulary."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from lectures_core.formulas.coverage import Coverage
from pages.inside_words.rare_words.kinds import HEIGHT, MARKS, SIGNS, WIDTH, Kind, kind_of
from pages.ui.draw.svg import Drawing, Marks, box, group, rich, text
from pages.ui.draw.tokens import flow
from pages.ui.markup import Html, num
from pages.ui.steps import Panel

LEFT, LENGTH, ROW = 160, 270, 50


def _key(kinds: Collection[Kind]) -> Drawing:
    return [
        text(
            LEFT + 108 * number,
            HEIGHT - 14,
            f"{SIGNS[kind]} {kind}",
            size=15,
            anchor="start",
            **(MARKS[kind] | Marks(strong=True)),
        )
        for number, kind in enumerate(kinds)
    ]


def coverage_panel(
    rows: Mapping[str, Coverage],
    active: Collection[str],
    *,
    heading: str = "min-count",
    only_unknown: bool = False,
) -> Panel:
    """With `only_unknown`, the known tokens are left out, so that a few percent fill the picture."""
    longest = max(each.unknown if only_unknown else each.tokens for each in rows.values())
    drawn = []
    present: dict[Kind, None] = {}
    for number, (label, result) in enumerate(rows.items()):
        y, x = 62 + ROW * number, float(LEFT)
        parts: dict[Kind, int] = {"never seen": result.unseen, "too rare": result.too_rare}
        if not only_unknown:
            parts["known"] = result.covered
        bar: list[Drawing] = []
        for kind, tokens in parts.items():
            width = LENGTH * tokens / longest
            inside = f"{SIGNS[kind]} {tokens}" if width > 32 and not only_unknown else SIGNS[kind]
            shape = box(x, y - 15, width, 30, radius=2)
            bar.append(
                tokens > 0
                and group(
                    shape,
                    shape,
                    width > 14 and text(x + width / 2, y, inside, size=15, strong=True),
                    **MARKS[kind],
                )
            )
            x += width
            present |= {kind: None} if tokens else {}
        share = 1 - result.share if only_unknown else result.share
        drawn.append(
            group(
                text(42, y, label, strong=label in active, width=82),
                text(120, y, num(result.size)),
                bar,
                text(x + 8, y, f"{num(100 * share, 1)}%", anchor="start", strong=True),
                faded=label not in active,
            )
        )
    headings = (
        text(42, 22, heading, size=15, role="muted"),
        text(120, 22, "|V|", size=15, role="muted"),
        text(
            LEFT,
            22,
            "New tokens that become OOV" if only_unknown else "Tokens of the new text",
            anchor="start",
        ),
        not only_unknown and text(LEFT + LENGTH + 8, 22, "covered", size=15, anchor="start", role="muted"),
    )
    return Panel(WIDTH + 10, HEIGHT, headings, drawn, _key(present))


def sorted_words_panel(title: Html, words: Sequence[str], counts: Sequence[int], min_count: int) -> Panel:
    """Each word of a new text, and under it how often training saw it."""
    (chips,) = flow([[word.ljust(6) for word in words]], 6, 48, WIDTH - 52, size=20, leading=32)
    drawn = []
    for word, chip, count in zip(words, chips, counts, strict=True):
        kind = kind_of(count, min_count)
        x, y = chip.bottom
        drawn += [
            replace(chip, word=word).draw(**MARKS[kind]),
            text(x, y + 14, f"{SIGNS[kind]} {num(count)}", size=16, **MARKS[kind]),
        ]
    return Panel(WIDTH - 40, HEIGHT, rich(6, 22, title, anchor="start"), drawn)
