"""Choosing several models: the visitor's own, uploaded ones, the built-in ones, or three examples."""

from functools import cache, partial
from itertools import takewhile
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from lectures_core.phrases import phrases
from lectures_core.training import Settings, Trainer, create_trainer
from pages.lab.built_in_vectors import BUILT_IN, built_in
from pages.lab.corpus_choice import generated_source
from pages.lab.shelf import warn_if_full
from pages.lab.vector_files import upload_vectors
from pages.server.desk import readings
from pages.server.jobs import keep_model, own_models, shared_model
from pages.server.model import Model
from pages.server.waiting import wait_for
from pages.ui.navigation import just_arrived
from pages.ui.wording import Wording, shown

CHOSEN, UPLOADING = "compare models", "compare uploading"
MOST_MODELS = 6
# Two runs of one setting, and a method that really differs.
EXAMPLES: dict[str, dict[str, Any]] = {
    "example-1": {"model": "skip-gram", "seed": 1},
    "example-2": {"model": "skip-gram", "seed": 2},
    "example-3": {"model": "svd"},
}

say, phrase = Wording(__file__), phrases(__file__)


def choose_models(stage: DeltaGenerator) -> dict[str, Model] | None:
    """By name, once all are ready. Until then `stage` shows what they wait for."""
    own = {model.id: model for model in own_models()}
    others = {id: phrase(f"example.{id}") for id in EXAMPLES} | BUILT_IN
    taken = {reading for name in others.values() for reading in readings(name)}
    # They stay phrases, since they settle the order of the shared words, which no language may change.
    names = {
        id: model.name if taken.isdisjoint(readings(model.name)) else phrase("models.yours", name=model.name)
        for id, model in own.items()
    } | others
    labels = {id: shown(name) for id, name in names.items()}
    st.session_state[CHOSEN] = wanted = _wanted(list(own))
    if any(id not in labels for id in wanted):
        stage.warning(say("models.gone"))
    ids = [id for id in dict.fromkeys(wanted) if id in labels]
    if len(ids) > MOST_MODELS:
        stage.warning(say("models.too-many", most=MOST_MODELS))
    ids = ids[:MOST_MODELS]
    # The browser holds a choice by its label, so the list is made afresh when the page changes either.
    key = f"models {hash((*ids, *labels.values()))}"
    st.multiselect(
        say("models"),
        labels,
        ids,
        format_func=labels.__getitem__,
        max_selections=MOST_MODELS,
        placeholder=say("models.placeholder"),
        key=key,
        on_change=lambda: st.session_state.update({CHOSEN: st.session_state[key]}),
    )
    if any(id in EXAMPLES for id in ids):
        st.caption(say("example.note"))
    uploading = st.toggle(say("models.upload"), key=UPLOADING)
    with stage:
        if uploading:
            _upload()
        elif len(ids) < 2:
            st.info(say("models.too-few"))
        else:
            # One at a time, so that there is one progress bar.
            ready: list[Any] = list(takewhile(bool, (own.get(id) or _shared(id) for id in ids)))
            return (
                dict(zip(map(names.__getitem__, ids), ready, strict=True)) if len(ready) == len(ids) else None
            )
    return None


def models_in_link() -> str:
    return ",".join(st.session_state[CHOSEN])


def _wanted(own: list[str]) -> list[str]:
    """The link's; or else the last choice. The examples give way once the visitor has two models."""
    if st.session_state.pop("upload done", False):
        st.session_state[UPLOADING] = False
    if just_arrived() and (asked := st.query_params.get("models")):
        return asked.split(",")
    last = st.session_state.get(CHOSEN, list(EXAMPLES))
    is_new = own != st.session_state.get("models seen")
    st.session_state["models seen"] = own
    return own[:2] if is_new and len(own) > 1 and last == list(EXAMPLES) else last


def _upload() -> None:
    warn_if_full()
    if model := upload_vectors():
        keep_model(model)
        others = [id for id in st.session_state[CHOSEN] if id not in EXAMPLES]
        st.session_state.update({CHOSEN: [model.id, *others], "upload done": True})
        st.rerun()


def _shared(id: str) -> Model | None:
    if id not in EXAMPLES:
        return built_in(id)
    trainer = wait_for(shared_model(id, partial(_example_trainer, id)), say("models.making"))
    return _example(id, trainer) if trainer else None


def _example_trainer(id: str) -> Trainer:
    corpus = generated_source("en").corpus
    return create_trainer(corpus, Settings.for_corpus(corpus, **EXAMPLES[id]))


@cache
def _example(id: str, trainer: Trainer) -> Model:
    return Model(id, trainer.snapshot(), trainer.settings, source=generated_source("en"), id=id)
