"""The chosen model trained once more, with another seed, while its neighbours are already on the page."""

from dataclasses import replace
from functools import partial
from weakref import WeakKeyDictionary

import streamlit as st

from lectures_core.lessonkit import Message
from lectures_core.phrases import phrases
from lectures_core.studies.neighbours import SecondSeed
from lectures_core.studies.running import reseeded
from lectures_core.studies.scripts import Code
from lectures_core.text.corpus import Corpus
from lectures_core.training import Settings, estimate
from lectures_core.training.cost import Estimate
from lectures_core.training.jobs import Job
from lectures_core.vectors import Vectors
from pages.lab.built_in_vectors import BUILT_IN
from pages.lab.vector_choice import vectors_in_link
from pages.server.jobs import drop_job, job_in, own_job, shared_model
from pages.server.model import Model
from pages.server.waiting import when_ready
from pages.ui.wording import shown

# A twin that takes no longer than this is trained without being asked for.
CHEAP_SECONDS = 3

# Estimating reads the whole vocabulary, and every rerun asks.
_costs: WeakKeyDictionary[Vectors, Estimate] = WeakKeyDictionary()

say = phrases(__file__)


class Twin(SecondSeed):
    """A desk counts its `nbytes`, and drops it with its model."""

    def __init__(self, model: Model, corpus: Corpus, settings: Settings) -> None:
        super().__init__(model.vectors, corpus, settings)
        self.model_id, self._bytes = model.id, model.nbytes

    @property
    def nbytes(self) -> int:
        return self._bytes if self.twin else 0


def why_no_twin(model: Model) -> Message | None:
    if not model.settings:
        return Message("no-twin.file")
    if model.diverged:
        return Message("no-twin.diverged")
    return None if model.source else Message("no-twin.text")


def twin_of(model: Model) -> Vectors | None:
    """Until it is ready, this shows its progress, or a button that says what it costs."""
    if model.diverged or not (model.source and model.settings):
        return None
    make = partial(Twin, model, model.source.corpus, model.settings)
    if (choice := vectors_in_link()) in BUILT_IN:
        return _so_far(shared_model(("twin", choice), make))

    if model.vectors not in _costs:
        _costs[model.vectors] = estimate(model.source.corpus, model.settings)
    cost, slot = _costs[model.vectors], f"twin of {model.id}"  # not shown
    about: dict[str, str] = {}
    if cost.seconds > CHEAP_SECONDS:
        about = {"name": say("twin.name", model=model.name), "again": say("twin.again")}
        if not (job := job_in(slot)) or job.cancelled:
            offer = st.empty()
            if not offer.button(shown(_offer(cost.seconds)), key=f"start {slot}"):
                return None
            offer.empty()
            drop_job(slot)
    return _so_far(own_job(slot, model.id, make, memory=cost.bytes, **about))


def _so_far(job: Job[Twin]) -> Vectors | None:
    """The neighbours are already on the page, so it does not wait even a moment."""
    ready: list[Twin] = []
    when_ready(job, ready.append)
    return ready[0].twin if ready else None


def twin_code(model: Model) -> Code | None:
    return replace(model, settings=reseeded(model.settings)).code if model.settings else None


def _offer(seconds: float) -> str:
    if seconds < 90:
        return say("twin.seconds", count=round(seconds))
    return say("twin.minutes", count=round(seconds / 60))
