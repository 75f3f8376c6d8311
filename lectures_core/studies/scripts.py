"""The lines of Python that repeat a result. A reader's text enters them only as a literal."""

import ast
from dataclasses import dataclass
from functools import partial
from typing import Any

import lectures_core
from lectures_core.text.corpus import Corpus
from lectures_core.training.settings import Settings, changed_settings

LINE_WIDTH = 76


@dataclass(frozen=True)
class Code:
    """An expression, and what the reader must do before it can run."""

    text: str
    needs: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return self.text

    def then(self, method: str, /, *arguments: Any) -> "Code":
        return call(f"{self.text}.{method}", *arguments).needing(*self.needs)

    def needing(self, *needs: str) -> "Code":
        return Code(self.text, (*needs, *self.needs))


def call(function: str, /, *arguments: Any, **keywords: Any) -> Code:
    """Arguments are plain values, Code, or lists and dicts of these. A keyword that is None is left out.

    >>> call("train", Code("corpus"), model="cbow", dim=None)
    train(corpus, model='cbow')
    """
    given = {name: value for name, value in keywords.items() if value is not None}
    parts = [*map(repr, arguments), *(f"{name}={value!r}" for name, value in given.items())]
    return Code(f"{function}({', '.join(parts)})", _needs([*arguments, given]))


def training_call(corpus: Corpus, text: Code, settings: Settings) -> Code:
    """`text` is the corpus in Python. Of the settings, only those that differ from its defaults are named."""
    named = {"model": settings.model} | changed_settings(corpus, settings) | {"seed": settings.seed}
    return call("train", text, **named)


def script(*statements: Code, **variables: Code) -> str:
    """The imports, the variables in their order, and then the statements.

    >>> print(script(call("print", Code("len(corpus)")), corpus=call("generated_corpus", "en")))
    from lectures_core import generated_corpus
    <BLANKLINE>
    corpus = generated_corpus('en')
    print(len(corpus))
    """
    lines = [*(f"{name} = {code}" for name, code in variables.items()), *map(repr, statements)]
    names = {node.id for node in ast.walk(ast.parse("\n".join(lines))) if isinstance(node, ast.Name)}
    ours = f"from lectures_core import {', '.join(name for name in lectures_core.__all__ if name in names)}"
    imports = ["from pathlib import Path"] * ("Path" in names) + [ours]
    needs = dict.fromkeys(_needs([variables, *statements]))
    comments = [f"# {' '.join(filter(str.isprintable, need.split()))}" for need in needs]
    return "\n".join([*imports, "", *comments, *map(_wrapped, lines)])


def _needs(value: Any) -> tuple[str, ...]:
    if isinstance(value, dict | list | tuple):
        parts = value.values() if isinstance(value, dict) else value
        return tuple(need for each in parts for need in _needs(each))
    return value.needs if isinstance(value, Code) else ()


def _wrapped(line: str) -> str:
    """A long call or dict gets a line for each of its items."""
    value = getattr(ast.parse(line).body[0], "value", None)
    if len(line) <= LINE_WIDTH or not isinstance(value, ast.Call | ast.Dict):
        return line
    written: Any = partial(ast.get_source_segment, line)
    if isinstance(value, ast.Call):
        items = [written(each) for each in (*value.args, *value.keywords)]
    else:
        items = [
            f"{written(key)}: {written(each)}" for key, each in zip(value.keys, value.values, strict=True)
        ]
    opening = line[: -len(", ".join(items)) - 1]
    return "\n".join([opening, *(f"    {item}," for item in items), line[-1]])
