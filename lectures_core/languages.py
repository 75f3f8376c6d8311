"""A language is a set of catalogues: `en.ftl`, `ru.ftl`… beside the code that they serve."""

from functools import cache
from pathlib import Path
from typing import Any

ENGLISH = "en"
LANGUAGES = (ENGLISH, *sorted({file.stem for file in Path(__file__).parent.glob("*.ftl")} - {ENGLISH}))


def catalogue_file(language: str, folder: Path) -> Path:
    """English stands in for a file that is not yet translated."""
    file = folder / f"{language}.ftl"
    return file if file.exists() else file.with_stem(ENGLISH)


@cache
def resource(language: str, folder: Path) -> Any:
    from fluent.syntax import parse

    # Nothing needs each node's place in the file, which costs memory in every process.
    return parse(catalogue_file(language, folder).read_text(encoding="utf-8"), with_spans=False)
