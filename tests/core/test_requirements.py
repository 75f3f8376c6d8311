import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
LINES = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
REQUIRED = [line for line in LINES if not line.startswith("#")]
EXTRAS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"][
    "optional-dependencies"
]
OURS = {"lectures_core", "pages", "benchmarks", "tests"}


def imported_by(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (each.name.split(".")[0] for each in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.split(".")[0]


@pytest.mark.parametrize(
    ("patterns", "extra"),
    [("app.py pages/**/*.py lectures_core/**/*.py", "notebook"), ("tests/**/*.py benchmarks/**/*.py", "dev")],
)
def test_whatever_is_imported_is_declared(patterns, extra):
    declared = {canonicalize_name(Requirement(line).name) for line in [*REQUIRED, *EXTRAS[extra]]}
    imported = {name for each in patterns.split() for file in ROOT.glob(each) for name in imported_by(file)}
    providers = packages_distributions()
    assert "numpy" in imported
    assert [
        name
        for name in sorted(imported - OURS - sys.stdlib_module_names)
        if declared.isdisjoint(map(canonicalize_name, providers.get(name, [name])))
    ] == []


def test_every_requirement_has_a_floor():
    required = [Requirement(line) for line in [*REQUIRED, *EXTRAS["notebook"]]]
    floored = {each.name for each in required if {">=", "=="} & {bound.operator for bound in each.specifier}}
    assert floored == {each.name for each in required}
