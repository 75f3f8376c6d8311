"""One visitor's run, from Start to the model on their desk."""

import secrets

from lectures_core.text.vocabulary import OOV
from lectures_core.training import Settings, create_trainer
from lectures_core.training.recording import Recording
from lectures_core.training.settings import OPTIONS
from lectures_core.training.watching import CHOSEN
from pages.lab.source import Source
from pages.lab.train.controls import NAMES, Plan
from pages.server.desks import Desk, Model
from pages.server.visitor import DESKS

SLOT = "train"


class Run(Recording):
    """It runs on a worker, so its model is kept even if the visitor has moved to another page."""

    def __init__(self, source: Source, plan: Plan, desk: Desk, frame_seconds: float) -> None:
        trainer = create_trainer(source.corpus, plan.settings)
        chosen = (*plan.words, OOV) if plan.settings.oov and plan.settings.uses("oov") else plan.words
        super().__init__(trainer, {CHOSEN: chosen} | source.groups, source.topics)
        self.id = secrets.token_hex(4)
        self.title = f"{NAMES[self.settings.model]} on {source.name}"
        self.unknown_words = [word for word in plan.words if word not in trainer.vocabulary]
        self.glosses = source.glosses
        self.frame_seconds = frame_seconds
        self._desk = desk
        self._extra_bytes = plan.estimate.bytes // 2 if self.settings.model == "fasttext" else 0

    def advance(self) -> None:
        super().advance()
        if self.vectors is not None:
            self._desk.runs += 1
            name = f"{self.title}, run {self._desk.runs}" + (" (diverged)" if self.divergence else "")
            groups = self.watcher.groups
            DESKS.keep(self._desk, Model(name, self.vectors, self.settings, groups, self._extra_bytes))


def describe_settings(settings: Settings) -> str:
    used = (name for name in OPTIONS if settings.uses(name) and name not in ("model", "threads"))
    return " · ".join(f"{OPTIONS[name].label}: {_shown(getattr(settings, name))}" for name in used)


def _shown(value: str | float) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return NAMES[value] if isinstance(value, str) else f"{value:,.10g}"
