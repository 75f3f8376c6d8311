"""One archive with all the Python that the browser imports."""

import json
from collections.abc import Iterator
from importlib import import_module
from importlib.metadata import version
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from lectures_core.languages import LANGUAGES
from lectures_core.site.patterns import translations

CORE = Path(__file__).parents[1]
OURS = (
    "*.py",
    "*.ftl",
    *(
        f"{name}/**/*"
        for name in ("formulas", "text", "lessonkit", "lessons", "guide", "explore", "site/browser")
    ),
    "training/n_grams.py",
    "training/next_word.py",
)
# Their own would import the trainers and the file readers.
BLANK = ("lectures_core/__init__.py", "lectures_core/training/__init__.py")
EVERYTHING = ("**/*",)
# Pure Python, taken from this installation so that both hosts have the same versions. By distribution:
# the package, and the part of it that lessons use.
LIBRARIES = {
    "fluent.runtime": ("fluent.runtime", EVERYTHING),
    "fluent.syntax": ("fluent.syntax", EVERYTHING),
    "attrs": ("attr", EVERYTHING),
    "typing_extensions": ("typing_extensions", ()),
    "babel": (
        "babel",
        ("**/*.py", "global.dat", *(f"locale-data/{name}.dat" for name in ("root", *LANGUAGES))),
    ),
    "pytz": ("pytz", ("*.py",)),
    "latex2mathml": ("latex2mathml", EVERYTHING),
    "pygments": (
        "pygments",
        ("*.py", "*/__init__.py", "*/_mapping.py", "*/python.py", "*/html.py", "*/default.py"),
    ),
    "segno": ("segno", EVERYTHING),
}
UNUSED_FOLDERS = {"__pycache__", "tests", "f2py", "include", "_examples", "testing", "fft", "polynomial"}
UNUSED_SUFFIXES = {".pyi", ".pxd", ".a", ".svg"}

Entries = Iterator[tuple[str, bytes]]


def bundle(numpy: Path, maths_font: bytes) -> bytes:
    entries = dict(_files(numpy.parent, numpy, EVERYTHING)) | dict(_files(CORE.parent, CORE, OURS))
    for package, wanted in LIBRARIES.values():
        entries.update(_library(package, wanted))
    entries |= dict.fromkeys(BLANK, b"")
    entries |= {name: entries[f"lectures_core/site/browser/{name}"] for name in ("regex.py", "rjieba.py")}
    entries["patterns.json"] = json.dumps(translations()).encode()
    # An exported walkthrough carries the font, which it looks for in that package.
    entries["ziamath/fonts/STIXTwoMath-Regular.ttf"] = maths_font
    for name in ("ziamath", "latex2mathml"):  # Both are asked where, or which version, they are.
        entries[f"{name}-{version(name)}.dist-info/METADATA"] = f"Version: {version(name)}\n".encode()
    with ZipFile(packed := BytesIO(), "w") as archive:
        for name in sorted(entries):  # With no dates, the same files give the same archive.
            archive.writestr(ZipInfo(name), entries[name], ZIP_DEFLATED)
    return packed.getvalue()


def _library(package: str, wanted: tuple[str, ...]) -> Entries:
    file = Path(str(import_module(package).__file__))
    if wanted:
        return _files(file.parents[1 + package.count(".")], file.parent, wanted)
    return _files(file.parent, file.parent, (file.name,))


def _files(root: Path, folder: Path, wanted: tuple[str, ...]) -> Entries:
    for file in (file for pattern in wanted for file in folder.glob(pattern) if file.is_file()):
        name = file.relative_to(root)
        if file.suffix not in UNUSED_SUFFIXES and UNUSED_FOLDERS.isdisjoint(name.parts):
            yield name.as_posix(), file.read_bytes()
