"""One visitor's run, from Start to the model on their desk."""

import secrets
from collections.abc import Hashable, Iterable
from functools import partial

from lectures_core.text.vocabulary import OOV
from lectures_core.training import Settings, create_trainer
from lectures_core.training.left_out import why_left_out
from lectures_core.training.recording import Recording
from lectures_core.training.settings import OPTIONS, changed_settings
from lectures_core.training.viewing import Viewing, film_of
from lectures_core.training.watching import CHOSEN
from pages.lab.train.controls import NAMES, Plan
from pages.server.desk import Desk
from pages.server.model import OWN, Model
from pages.server.source import Source
from pages.server.visitor import DESKS

SLOT = "train"


def request(source: Source, plan: Plan) -> Hashable:
    """Those who make the same request share one run."""
    return source, plan.settings, plan.words


def _record(source: Source, plan: Plan) -> Recording:
    trainer = create_trainer(source.corpus, plan.settings)
    chosen = (*plan.words, OOV) if plan.settings.oov and plan.settings.uses("oov") else plan.words
    return Recording(trainer, {CHOSEN: chosen} | source.groups, source.topics)


class Run(Viewing):
    """It runs in the pool, so its model is kept even if the visitor has moved to another page."""

    def __init__(self, source: Source, plan: Plan, desk: Desk, frame_seconds: float) -> None:
        super().__init__(film_of(request(source, plan), partial(_record, source, plan)), frame_seconds)
        self.settings = plan.settings
        self.id = secrets.token_hex(4)
        self.model_id = OWN + self.id
        self.title, self._again = about_run(source, self.settings).values()
        self._source, text_words = source, source.corpus.vocabulary
        self.left_out = [why for word in plan.words if (why := why_left_out(word, text_words, self.settings))]
        self.glosses = source.glosses
        self._desk = desk
        self._extra_bytes = plan.estimate.bytes // 2 if self.settings.model == "fasttext" else 0

    def advance(self) -> None:
        super().advance()
        recording = self.recording
        if not self.done or recording.vectors is None:
            return
        model = Model(
            self.title + (" (diverged)" if recording.divergence else ""),
            recording.vectors,
            self.settings,
            recording.watcher.groups,
            self._extra_bytes,
            note=f"Trained with {_changes(self._source, self.settings)}.",
            again=self._again,
            source=self._source,
            diverged=bool(recording.divergence),
            id=self.model_id,
        )
        DESKS.keep(self._desk, model)


def about_run(source: Source, settings: Settings) -> dict[str, str]:
    name = f"{NAMES[settings.model]} on {source.name}"
    return {"name": name, "again": f"To repeat it, train {name} with {_changes(source, settings)}."}


def _changes(source: Source, settings: Settings) -> str:
    return describe_settings(settings, changed_settings(source.corpus, settings)) or "the default settings"


def describe_settings(settings: Settings, names: Iterable[str] = OPTIONS) -> str:
    used = (name for name in names if settings.uses(name) and name not in ("model", "threads"))
    return " · ".join(f"{OPTIONS[name].label}: {_shown(getattr(settings, name))}" for name in used)


def _shown(value: str | float) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return NAMES[value] if isinstance(value, str) else f"{value:,.10g}"
