"""A claim's words agree with the comparison that chooses them, and all prose is in the catalogues."""

import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse, serializer, visitor

import lectures_core
from tests.lessons.checks import steps_of

CORE = Path(lectures_core.__file__).parent
CATALOGUES = sorted([*CORE.glob("lesson*/**/en.ftl"), *CORE.glob("studies/**/en.ftl")])

UP = "rises?|rose|risen|grows?|grew|grown|higher|larger|greater|longer|above|more|up|positive|gains?|lifts?"
DOWN = (
    "falls?|fell|fallen|drops?|dropped|shrinks?|shrunk|lower|smaller|shorter|below|less|fewer|down"
    "|negative|loses?"
)
BRANCHES = {
    "CHANGE": {"rises": UP, "falls": DOWN, "stays": None},
    "COMPARE": {"above": UP, "below": DOWN, "equal": None},
    "SIGN": {"positive": UP, "negative": DOWN, "zero": None},
}

pytestmark = pytest.mark.parametrize("file", CATALOGUES, ids=lambda file: file.parent.name.replace("_", "-"))


def claims(message):
    found = []

    class Finder(visitor.Visitor):
        def visit_SelectExpression(self, node):
            if isinstance(node.selector, ast.FunctionReference):
                found.append(node)
            self.generic_visit(node)

    Finder().visit(message)
    return found


def messages(file):
    return [
        entry
        for entry in parse(file.read_text(encoding="utf-8")).body
        if not isinstance(entry, ast.BaseComment)
    ]


def test_it_parses_and_names_each_message_once(file):
    assert not [entry.content for entry in messages(file) if isinstance(entry, ast.Junk)]
    names = [entry.id.name for entry in messages(file)]
    assert not {name for name in names if names.count(name) > 1}


def test_each_branch_of_a_claim_says_what_its_comparison_found(file):
    """Its first word of direction is the right one, and the compared values are shown, in their order."""
    for message in messages(file):
        for claim in claims(message):
            branches, compared = (
                BRANCHES[claim.selector.id.name],
                [each.id.name for each in claim.selector.arguments.positional],
            )
            assert {variant.key.name for variant in claim.variants} == set(branches), message.id.name
            for variant in claim.variants:
                if not (direction := branches[variant.key.name]):
                    continue
                words = re.sub(r"\[\w+:|\\\w+|\$\w+", "", serializer.serialize_pattern(variant.value))
                first = re.search(rf"\b(?:{UP}|{DOWN})\b", words, re.I)
                assert first and re.fullmatch(direction, first[0], re.I), (
                    f"{message.id.name} [{variant.key.name}]"
                )
                whole = serializer.serialize_message(message).replace(
                    serializer.serialize_expression(claim).strip().splitlines()[0],
                    serializer.serialize_pattern(variant.value),
                    1,
                )
                shown = [
                    name for name in dict.fromkeys(re.findall(r"\{ \$(\w+) \}", whole)) if name in compared
                ]
                assert shown == compared or len(compared) == 1, f"{message.id.name} [{variant.key.name}]"


def test_each_term_leads_to_a_step_of_another_primer(file):
    for primer, step in set(re.findall(r"\[\?([^/:]*)/?([^:]*):", file.read_text(encoding="utf-8"))):
        assert step in ("", *steps_of(f"primer-{primer}"))
        assert file.parent.name != f"primer_{primer.replace('-', '_')}"


def test_the_code_beside_it_holds_no_prose_in_formulas(file):
    for source in file.parent.glob("*.py") if file.parent.name != "lessonkit" else ():
        assert r"\text{" not in source.read_text(encoding="utf-8"), source.name
