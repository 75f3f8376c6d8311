"""The licence of everything that the site redistributes."""

import json
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path

from fontTools.ttLib import TTFont

from lectures_core.lessonkit.page.sharing import maths_font
from lectures_core.site.bundle import LIBRARIES
from lectures_core.site.runtime import NPM, NUMPY

PYODIDE = """Pyodide is distributed unchanged. Its source is at https://github.com/pyodide/pyodide, and names
the C libraries that it is linked with."""


@dataclass(frozen=True)
class Licence:
    of: str
    text: str


def licences(fetched: Path) -> list[Licence]:
    def standard(name: str) -> str:
        return json.loads(_read(fetched / "spdx-license-list" / f"{name}.json"))["licenseText"]

    def from_npm(name: str, text: str = "") -> Licence:
        return Licence(f"{name} {NPM[name][0]}", text or _carried(fetched / name))

    copyright_line = TTFont(maths_font())["name"].getDebugName(0)
    found = [
        from_npm("pyodide", f"{PYODIDE}\n\n{standard('MPL-2.0')}"),
        Licence("CPython, in Pyodide", standard("Python-2.0")),
        Licence(
            "Emscripten, in Pyodide",
            standard("MIT").replace("<year> <copyright holders>", "Emscripten authors"),
        ),
        Licence(f"numpy {NUMPY}", _carried(next(fetched.glob("numpy/*.dist-info")) / "licenses", "**/*")),
        from_npm("jieba-wasm"),
        from_npm("source-sans"),
        Licence("STIX Two Math, a subset", f"{copyright_line}\n\n{standard('OFL-1.1')}"),
    ]
    for name in LIBRARIES:
        installed = distribution(name)
        files = (Path(file.locate()) for file in installed.files or () if "LICEN" in file.name.upper())
        named = installed.metadata["License-Expression"] or installed.metadata["License"]
        text = "\n\n".join(map(_read, files)) or standard("Apache-2.0" if "APL" in named else named)
        found.append(Licence(f"{name} {installed.version}", text))
    return found


def _carried(folder: Path, pattern: str = "LICENSE*") -> str:
    return "\n\n".join(_read(file) for file in sorted(folder.glob(pattern)) if file.is_file())


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace")
