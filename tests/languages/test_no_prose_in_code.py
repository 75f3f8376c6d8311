"""No sentence that a reader of the app could see is written in Python."""

import ast
import re

import pytest

from tests.catalogues import ROOT

# The command line, the Python interface and the site's builder are English.
ENGLISH_ONLY = (
    "lectures_core/assignment/",
    "lectures_core/cli/",
    "lectures_core/kernels/",
    "lectures_core/notebook/",
    "lectures_core/plotting.py",
    "lectures_core/site/",
)
# Their code holds example texts. test_lessons.py looks for stray English on their pages instead.
LESSONS = ("lectures_core/lessons/", "lectures_core/lessonkit/inputs/texts.py", "lectures_core/trained/")
# What is said to a programmer, and never to a reader.
FOR_PROGRAMMERS = re.compile(r"(?!InputError)\w+Error|logging\..*|warnings\.warn|(re|regex)\.\w+")
# Marks a statement whose strings are data, or are said only in Python or the terminal.
EXEMPTION = "# not shown"
PROSE = re.compile(
    r"\b[A-Z][a-z]+,? [a-z]+\b|\b[a-z]{2,} (?:a|the|of|is|are|and|to|in|with|for|or|not)\b(?![-=])"
)
FOLDERS = sorted({file.parent for top in ("lectures_core", "pages") for file in (ROOT / top).rglob("*.py")})


def prose_in(node, lines):
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    if is_docstring or isinstance(node, ast.Assert):
        return
    if isinstance(node, ast.stmt) and any(EXEMPTION in line for line in lines[node.lineno - 2 : node.lineno]):
        return
    if isinstance(node, ast.Call) and FOR_PROGRAMMERS.fullmatch(ast.unparse(node.func)):
        return
    text = node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""
    if PROSE.search(re.sub(r"class='[^']*'?|\\\w+", "", text)):
        yield node.lineno, node.value
    for child in ast.iter_child_nodes(node):
        yield from prose_in(child, lines)


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: str(folder.relative_to(ROOT)))
def test_the_code_holds_no_prose(folder):
    found = []
    for file in folder.glob("*.py"):
        if not file.relative_to(ROOT).as_posix().startswith(ENGLISH_ONLY + LESSONS):
            source = file.read_text(encoding="utf-8")
            found += [(file.name, *each) for each in prose_in(ast.parse(source), source.splitlines())]
    assert not found, "\n".join(map(str, found))
