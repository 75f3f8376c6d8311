"""How well the earlier State of the Union addresses cover the latest."""

from lectures_core.corpora import sotu_corpus
from lectures_core.formulas.coverage import coverage
from lectures_core.formulas.zipf import zipf_curve
from lectures_core.lessons.rare_words.real_text import Survey
from lectures_core.text.held_out import hold_out_ending
from lectures_core.trained import Recipe

HELD_OUT = 0.1
MIN_COUNTS = (100, 20, 5, 2, 1)
AMOUNTS = (20_000, 60_000, 200_000, 600_000)


def make() -> Recipe[Survey]:
    parts = hold_out_ending(sotu_corpus(), HELD_OUT)
    yield 0.7
    return Survey(
        parts.times_seen,
        zipf_curve(parts.training_counts),
        {least: coverage(parts.training_counts, parts.new_counts, least) for least in MIN_COUNTS},
        {
            read: coverage(parts.counts_before_cut(read), parts.new_counts, 1)
            for read in (*AMOUNTS, parts.cut)
        },
    )
