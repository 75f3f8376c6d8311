"""Puts the site together.

Every file but the pages lies in a folder that is named after its content. So no cache can pair an old script
with new Python, and a reader fetches only the folders that a new build has changed.
"""

import hashlib
import json
import pickle
import zlib
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from tempfile import gettempdir
from typing import Any

from lectures_core.errors import InputError
from lectures_core.explore.page import MODELS as EXPLORED
from lectures_core.guide.places import HOME, place
from lectures_core.languages import ENGLISH, LANGUAGES
from lectures_core.lessonkit.page import sharing
from lectures_core.lessonkit.page.walkthrough import script_data
from lectures_core.lessons import COURSE
from lectures_core.saving import scratch_folder
from lectures_core.site import destination, pages, runtime
from lectures_core.site.bundle import bundle
from lectures_core.site.fonts import lean_maths_font
from lectures_core.site.licences import licences
from lectures_core.site.ready_made import ReadyMade
from lectures_core.trained import Making

STATIC = Path(__file__).with_name("static")
STYLES = (*sharing.STYLES, "plan.css", "course-map.css", "review.css", "explore.css", "language.css")
WORKERS = ("worker.js", "offline.js")


def build(out: Path, tell: Callable[[str], None]) -> None:
    try:
        destination.check(out)
        with scratch_folder(Path(gettempdir()), "word-vectors-lab-") as scratch:
            fetched, site = scratch / "fetched", scratch / "site"
            tell("Fetching Python for browsers")
            runtime.fetch(fetched)
            names = {each.model for listing in COURSE.values() for each in listing.lesson.sections}
            models = {}
            for name in sorted({*names, *EXPLORED}):
                tell(f"Training the model {name}")
                models[name] = Making(name).run()
            tell("Drawing the lessons")
            _write(site, fetched, models)
            destination.replace(out, site)
    except OSError as error:
        raise InputError(
            f"Cannot write the site: {error}. Free some space, or choose another --out."
        ) from None


def _write(site: Path, fetched: Path, models: Mapping[str, Any]) -> None:
    font = lean_maths_font()
    # The models are packed before they are asked anything, and so without what they remember of it.
    downloads = {
        "pyodide": _store(site, "pyodide", _contents(fetched / "pyodide")),
        "bundle": _store(site, "python", {"python.zip": bundle(fetched / "numpy" / "numpy", font)}),
        "jieba": _store(site, "jieba", _contents(fetched / "jieba-wasm")),
        **{name: _store(site, "model", {name: zlib.compress(pickle.dumps(models[name]))}) for name in models},
    }
    spoken, still = {}, {}
    for language in LANGUAGES:
        ready_made = ReadyMade(language, models.__getitem__)
        spoken[language] = {
            "titles": {each.route: each.title for each in pages.places(language)},
            "bar": pages.bar(language),
            "readyMade": ready_made.index,
            "answers": _store(site, f"answers-{language}", ready_made.files)["folder"],
        }
        for route, markup in pages.still_pages(language, licences(fetched)).items():
            still[f"pages/{language}/{route}.txt"] = markup.encode()
    contents = {
        "languages": spoken,
        "lessons": list(COURSE),
        "onlyInTheApp": pages.ONLY_IN_THE_APP,
        "downloads": downloads,
    }
    files = {
        **_contents(STATIC),
        **{f"kit/{name}": content for name, content in _contents(sharing.STATIC).items()},
        **still,
        "kit/maths.ttf": font,
        "text.woff2": next((fetched / "source-sans").glob("*.woff2")).read_bytes(),
        "contents.js": f"export default {script_data(contents)};".encode(),
    }
    modules = [name for name in files if name.endswith(".js") and name not in WORKERS]
    _write_pages(site, _store(site, "app", files)["folder"], modules)


def _write_pages(site: Path, app: str, modules: Sequence[str]) -> None:
    """And the service worker, which must lie at the top to have all of them in its care."""
    lasting, styles = destination.files_in(site), [*(f"kit/{name}" for name in STYLES), "site.css"]
    written = {}
    folders = {"./": place(HOME, ENGLISH), **{f"{each.route}/": each for each in pages.places(ENGLISH)}}
    for folder, page in folders.items():
        base = "./" if folder == "./" else "../"
        written[folder] = pages.frame(page.title, base, app, styles, modules).encode()
        (site / folder).mkdir(exist_ok=True)
        (site / folder / "index.html").write_bytes(written[folder])
    # A browser takes up a new build when this script differs, so it also has to differ when only a page does.
    listed = json.dumps({"lasting": lasting, "pages": list(written), "digest": _digest(written)})
    (site / "offline.js").write_bytes(
        f"const BUILD = {listed};\n".encode() + (STATIC / "offline.js").read_bytes()
    )
    (site / ".nojekyll").touch()  # GitHub Pages is to serve the files as they are.


def _contents(folder: Path) -> dict[str, bytes]:
    """Not every host knows that .mjs is a script."""
    return {file.name.replace(".mjs", ".js"): file.read_bytes() for file in sorted(folder.iterdir())}


def _store(site: Path, kind: str, files: Mapping[str, bytes]) -> dict[str, Any]:
    folder = f"assets/{kind}-{_digest(files)}/"
    for name, content in files.items():
        (site / folder / name).parent.mkdir(parents=True, exist_ok=True)
        (site / folder / name).write_bytes(content)
    return {"folder": folder, "bytes": sum(len(files[name]) for name in files if not name.endswith(".js"))}


def _digest(files: Mapping[str, bytes]) -> str:
    return hashlib.sha256(b"".join(name.encode() + files[name] for name in sorted(files))).hexdigest()[:10]
