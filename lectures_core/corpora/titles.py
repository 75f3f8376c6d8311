"""What a reader sees of the corpora's languages and groups of words. In Python they go by English keys."""

from functools import cache

from lectures_core.corpora.familiar import GROUPS
from lectures_core.corpora.generated import LANGUAGES, relations, word_groups
from lectures_core.phrases import phrases

say = phrases(__file__)


def language_name(code: str) -> str:
    """
    >>> language_name("ru")
    'Russian'
    """
    return say(f"language.{code}")


def group_title(name: str) -> str:
    """The phrase for a built-in group or relation. Any other name comes back as it is."""
    return say(f"group.{name}") if name in _built_in_names() else name


@cache
def _built_in_names() -> set[str]:
    return set().union(*GROUPS.values(), *map(word_groups, LANGUAGES), *map(relations, LANGUAGES))
