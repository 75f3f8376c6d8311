"""Reading the catalogues, and marking a translation as up to date: `python -m tests.catalogues FILE...`.

A translation's last line holds a digest of each English sentence that it was made from.
"""

import hashlib
import re
import sys
from pathlib import Path

from fluent.syntax import ast, parse, serializer, visitor

ROOT = Path(__file__).parents[1]
ENGLISH_FILES = sorted([*ROOT.glob("lectures_core/**/en.ftl"), *ROOT.glob("pages/**/en.ftl")])
STAMP = "# Made from this English: "


def entries(file):
    body = parse(file.read_text(encoding="utf-8"), with_spans=False).body
    return [entry for entry in body if not isinstance(entry, ast.BaseComment)]


def is_own(name):
    """Examples and glosses are each language's own, and no translation."""
    return re.match(r"example\.|sequel$|try-.*\.|gloss$|(.*-)?glossary$", name)


def sentences(file):
    """The patterns to translate, by `name` or `name.attribute`."""
    found = {}
    for entry in entries(file):
        if isinstance(entry, ast.Message):
            found[entry.id.name] = entry.value
            found |= {f"{entry.id.name}.{each.id.name}": each.value for each in entry.attributes}
    return {name: pattern for name, pattern in found.items() if pattern and not is_own(name)}


def nodes(pattern, kind):
    found = []

    class Finder(visitor.Visitor):
        def visit(self, node):
            if isinstance(node, kind):
                found.append(node)
            super().visit(node)

    Finder().visit(pattern)
    return found


def digests(english):
    return {
        name: hashlib.sha256(f"{name} {serializer.serialize_pattern(pattern)}".encode()).hexdigest()[:5]
        for name, pattern in sentences(english).items()
    }


def stale(translation):
    """The messages whose English has changed since they were translated."""
    known = translation.read_text(encoding="utf-8").partition(STAMP)[2].split()
    return [name for name, digest in digests(translation.with_stem("en")).items() if digest not in known]


def stamp(translation):
    body = translation.read_text(encoding="utf-8").partition(STAMP)[0].rstrip()
    made_from = " ".join(digests(translation.with_stem("en")).values())
    translation.write_text(f"{body}\n\n{STAMP}{made_from}\n", encoding="utf-8")


if __name__ == "__main__":
    for name in sys.argv[1:]:
        stamp(Path(name))
