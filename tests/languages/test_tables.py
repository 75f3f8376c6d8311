"""What is said of an uploaded test set keeps no English in a translation."""

import re

import pytest

from lectures_core.errors import InputError
from lectures_core.evaluation import account
from lectures_core.evaluation.layouts import ANALOGIES, PAIRS, SYNONYMS
from lectures_core.evaluation.reading import Choices, read_set
from lectures_core.languages import LANGUAGES
from lectures_core.phrases import translated

pytestmark = pytest.mark.parametrize("language", LANGUAGES[1:])


def english_in(sentences, language):
    """The tables' own cells are too short to count."""
    said = (set(re.findall("[A-Za-z]{4,}", each)) for each in sentences)
    kept = set(re.findall("[A-Za-z]{4,}", " ".join(translated(each, language) for each in sentences)))
    return kept & set().union(*said)


def test_the_account_of_a_table_is_translated(language):
    table = "# c\nid,w1,w2,sim\n" + "1,tea,rum,8\n" * 9 + "2,,rum,1\n" * 9 + "3,,,\n"
    reading = read_set(table.encode(), PAIRS, Choices())
    said = [account.summary(reading), account.columns_used(reading), *account.rows_skipped(reading)]
    assert len(said) == 5 and not english_in(said, language)


@pytest.mark.parametrize(
    ("layout", "table"),
    [
        (PAIRS, ""),
        (PAIRS, "tea,rum,gin"),
        (PAIRS, "tea,rum,7,5"),
        (PAIRS, 'tea,"rum,7\ngin,ale,5'),
        (ANALOGIES, "tea rum"),
        (ANALOGIES, "tea rum gin"),
        (SYNONYMS, "tea,rum,rum"),
    ],
)
def test_a_refusal_is_translated(layout, table, language):
    with pytest.raises(InputError) as refusal, account.about("my.csv"):
        read_set(table.encode(), layout, Choices())
    assert not english_in([str(refusal.value)], language)
