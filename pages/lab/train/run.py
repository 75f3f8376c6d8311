"""One visitor's run, from Start to the model on their desk."""

import secrets
from collections.abc import Hashable, Iterable
from functools import partial, reduce

from lectures_core.phrases import phrases
from lectures_core.text.vocabulary import OOV
from lectures_core.training import Settings, create_trainer
from lectures_core.training.left_out import why_left_out
from lectures_core.training.recording import Recording
from lectures_core.training.settings import OPTIONS, changed_settings
from lectures_core.training.viewing import Viewing, film_of
from lectures_core.training.watching import CHOSEN
from pages.lab.train.controls import Plan
from pages.server.desk import Desk
from pages.server.model import OWN, Model
from pages.server.source import Source
from pages.server.visitor import DESKS

say = phrases(__file__)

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
        self.source, text_words = source, source.corpus.vocabulary
        self.left_out = [why for word in plan.words if (why := why_left_out(word, text_words, self.settings))]
        self._desk = desk
        self._extra_bytes = plan.estimate.bytes // 2 if self.settings.model == "fasttext" else 0

    def advance(self) -> None:
        super().advance()
        recording = self.recording
        if not self.done or recording.vectors is None:
            return
        model = Model(
            say("run.diverged", run=self.title) if recording.divergence else self.title,
            recording.vectors,
            self.settings,
            recording.watcher.groups,
            self._extra_bytes,
            note=say("run.trained", settings=_changes(self.source, self.settings)),
            again=self._again,
            source=self.source,
            diverged=bool(recording.divergence),
            id=self.model_id,
        )
        DESKS.keep(self._desk, model)


def about_run(source: Source, settings: Settings) -> dict[str, str]:
    name = say("run", model=_value(settings.model), corpus=source.name)
    return {"name": name, "again": say("run.again", run=name, settings=_changes(source, settings))}


def _changes(source: Source, settings: Settings) -> str:
    return describe_settings(settings, changed_settings(source.corpus, settings)) or say("run.defaults")


def describe_settings(settings: Settings, names: Iterable[str] = OPTIONS) -> str:
    used = (name for name in names if settings.uses(name) and name not in ("model", "threads"))
    each: list[str] = [
        say("setting", label=OPTIONS[name].label, value=_value(getattr(settings, name))) for name in used
    ]
    return reduce(lambda first, second: say("settings", first=first, second=second), each) if each else ""


def _value(value: str | float) -> str | int:
    if isinstance(value, bool):
        return say("choice.on" if value else "choice.off")
    if isinstance(value, str):
        return say(f"choice.{value}")
    return int(value) if value == int(value) else f"{value:.10g}"
