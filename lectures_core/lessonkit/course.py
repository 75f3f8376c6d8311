"""Where a lesson's code and words are found. The order of the course is in `lessons/__init__.py`."""

from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from typing import Any, Generic, TypeVar

from lectures_core.lessonkit.lesson import Walkthrough
from lectures_core.lessonkit.messages import heading
from lectures_core.lessonkit.writer import Writer

LESSON_FOLDERS = Path(__file__).parents[1] / "lessons"

Listed = TypeVar("Listed", bound=Walkthrough[Any])


@dataclass(frozen=True)
class Listing(Generic[Listed]):
    """A lesson or a primer, by its permanent route. Its code is imported when it is first opened."""

    route: str

    @cached_property
    def folder(self) -> Path:
        return LESSON_FOLDERS / self.route.replace("-", "_")

    @cached_property
    def lesson(self) -> Listed:
        return import_module(f"lectures_core.lessons.{self.folder.name}.lesson").LESSON

    def title(self, language: str) -> str:
        return heading(language, self.folder)["title"]

    def idea(self, language: str) -> str:
        return heading(language, self.folder)["idea"]

    def writer(self, language: str) -> Writer:
        return Writer(language, self.folder, *_shared_folders())


@cache
def _shared_folders() -> list[Path]:
    return sorted(file.parent for file in (LESSON_FOLDERS / "shared").glob("*/en.ftl"))
