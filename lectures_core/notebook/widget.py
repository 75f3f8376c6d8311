"""The kernel's half of a lesson in a cell. The browser's half is in `static/`.

Jupyter may save a widget's state in the notebook, so that holds only the arguments. The kit's files and
every page travel as messages.
"""

import logging
import re
from functools import cache
from pathlib import Path
from typing import Any

from anywidget import AnyWidget
from traitlets import Dict, Unicode

from lectures_core.lessonkit.page import sharing
from lectures_core.lessons import respond
from lectures_core.trained import Making, model_so_far
from lectures_core.training.jobs import Job
from lectures_core.training.pool import Pool

STATIC = Path(__file__).with_name("static")
# Models are made on a thread, so that the kernel goes on answering the page and running cells.
_POOL = Pool(workers=1, memory=0)


class LessonWidget(AnyWidget):
    _esm = (STATIC / "cell.js").read_text(encoding="utf-8")
    route = Unicode().tag(sync=True)
    parameters = Dict().tag(sync=True)

    def __init__(self, **state: Any) -> None:
        super().__init__(**state)
        self.on_msg(self._answer)

    def __repr__(self) -> str:
        return f"<The lesson “{self.route}”. Run this cell in Jupyter to see it.>"

    def _answer(self, _widget: Any, message: dict[str, Any], _buffers: Any) -> None:
        if message["request"] == "kit":
            self.send({"id": message["id"], "answer": _kit()}, [sharing.maths_font().read_bytes()])
            return
        try:
            answer = respond(message["request"], _model)
        except Exception as error:  # With no answer, the page would wait for ever.
            logging.getLogger(__name__).exception("A lesson failed")
            answer = {"error": f"The lesson failed with {error!r}. Jupyter's log has the details."}
        self.send({"id": message["id"], "answer": answer})


@cache
def _kit() -> dict[str, Any]:
    """The scripts have no folder to be relative to, so they import one another through an import map."""
    scripts = {
        f"kit/{file.name}": re.sub(r'(?<=from ")\./', "kit/", file.read_text(encoding="utf-8"))
        for file in [*sharing.STATIC.glob("*.js"), STATIC / "frame.js"]
    }
    styles = [*(sharing.STATIC / name for name in sharing.STYLES), STATIC / "frame.css"]
    return {"scripts": scripts, "style": "".join(file.read_text(encoding="utf-8") for file in styles)}


@cache
def _job(name: str) -> Job[Making]:
    return _POOL.submit(lambda: Making(name))


def _model(name: str) -> Any:
    return model_so_far(_job(name))
