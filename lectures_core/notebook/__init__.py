"""A notebook's cell as a host of the lesson page."""

from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from lectures_core.errors import InputError
from lectures_core.notebook.arguments import link_parameters

if TYPE_CHECKING:
    from lectures_core.notebook.widget import LessonWidget


def lesson(route: str, /, **parameters: Any) -> "LessonWidget":
    """The live lesson, to be shown as a cell's last line. It takes the parameters of the lesson's links.

    For example, `lesson("skip-gram", text="Cats drink milk. Dogs drink water.", window=1)`.
    """
    link = link_parameters(route, parameters)
    if not find_spec("anywidget"):
        raise InputError(
            "A lesson in a notebook needs anywidget, which the extra word-vectors-lab[notebook] brings. "
            "Run “pip install anywidget”, then restart Jupyter."
        )
    from lectures_core.notebook.widget import LessonWidget

    return LessonWidget(route=route, parameters=link)
