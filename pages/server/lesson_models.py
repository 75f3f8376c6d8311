"""The trained models that lessons ask for by name. Each is made once per server, in the pool."""

from typing import Any

from lectures_core.lessonkit.page.sections import Pending
from lectures_core.trained import Making
from pages.server.jobs import shared_model


def trained_model(name: str) -> Any:
    job = shared_model(("lesson", name), lambda: Making(name))
    return job.result.model if job.done and job.result else Pending(job.progress, job.error or "")
