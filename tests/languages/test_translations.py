"""Each translation has every English message, with the same values, choices and links, and is up to date."""

import re
from collections import Counter

import pytest
from babel import Locale
from fluent.syntax import ast, serializer

from lectures_core.languages import LANGUAGES
from tests.catalogues import ENGLISH_FILES, ROOT, entries, nodes, sentences, stale, stamp

PLURALS = {"zero", "one", "two", "few", "many", "other"}
TRANSLATIONS = [file.with_stem(language) for file in ENGLISH_FILES for language in LANGUAGES[1:]]
every_translation = pytest.mark.parametrize(
    "file", TRANSLATIONS, ids=lambda file: str(file.relative_to(ROOT))
)


def key(variant):
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value


def placeholders(pattern):
    shown = (each.expression for each in nodes(pattern, ast.Placeable))
    return {each.id.name for each in shown if isinstance(each, ast.VariableReference)}


def values(pattern):
    return {each.id.name for each in nodes(pattern, ast.VariableReference)}


def choices(pattern):
    """What selects a variant and its cases. Plural forms are the language's own."""
    return {
        (serializer.serialize_expression(select.selector), key(variant))
        for select in nodes(pattern, ast.SelectExpression)
        for variant in select.variants
        if isinstance(select.selector, ast.FunctionReference)
        or not (key(variant) in PLURALS or (key(variant).isdigit() and key(variant) != "0"))
    }


def marks(pattern):
    """Links to primers, and the blanks that scripts fill."""
    text = serializer.serialize_pattern(pattern)
    return set(re.findall(r"\[\?[a-z/-]+:", text)), text.count("%s")


@every_translation
def test_it_has_every_message_with_the_same_placeholders(file):
    assert not [entry.content for entry in entries(file) if isinstance(entry, ast.Junk)]
    assert max(Counter(entry.id.name for entry in entries(file)).values()) == 1
    english, translated = sentences(file.with_stem("en")), sentences(file)
    assert set(translated) == set(english)
    for name, pattern in translated.items():
        assert placeholders(pattern) == placeholders(english[name]), name
        assert values(pattern) <= values(english[name]), name
        assert choices(pattern) == choices(english[name]), name
        assert marks(pattern) == marks(english[name]), name


@every_translation
def test_it_is_not_stale(file):
    assert not stale(file), (
        f"Translate these again, then: python -m tests.catalogues {file.relative_to(ROOT)}"
    )


@every_translation
def test_its_plural_forms_are_those_of_its_language(file):
    """In Russian, 21 takes the form of 1. So only a variant `[1]` may leave the number out."""
    rule = Locale(file.stem).plural_form
    for name, pattern in sentences(file).items():
        for select in nodes(pattern, ast.SelectExpression):
            if isinstance(select.selector, ast.FunctionReference):  # A claim, whose `zero` is no plural form.
                continue
            forms = {key(each): each.value for each in select.variants if key(each) in PLURALS}
            assert set(forms) <= {*rule.tags, "other"}, name
            if "one" in forms and rule(21) == "one":
                counted = {select.selector.id.name} & placeholders(forms.get("other", forms["one"]))
                assert counted <= placeholders(forms["one"]), name


def test_a_changed_english_message_marks_its_translation_as_stale(tmp_path):
    english, russian = tmp_path / "en.ftl", tmp_path / "ru.ftl"
    english.write_text("cat = A cat\n    .help = It purrs.\ndog = A dog\n", encoding="utf-8")
    russian.write_text("cat = Кот\n    .help = Мурлычет.\ndog = Пёс\n", encoding="utf-8")
    stamp(russian)
    assert stale(russian) == []
    english.write_text("# A comment\ndog = A dog\ncat = A cat\n    .help = It hisses.\n", encoding="utf-8")
    assert stale(russian) == ["cat.help"]
