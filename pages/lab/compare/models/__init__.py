"""Any finished models on the questions that they share, with a paired bootstrap."""

from functools import partial

import streamlit as st

from lectures_core.evaluation.rows import WORKING_BYTES
from lectures_core.studies.findings import Row, used_settings
from lectures_core.studies.scores.models import ModelComparison
from lectures_core.studies.scripts import Code, call, script
from pages.lab.compare.models.choice import choose_models, models_in_link
from pages.lab.compare.models.picture import show_comparison
from pages.lab.compare.questions import ChosenSets, choose_sets, choose_task
from pages.lab.shelf import offer_shelf
from pages.lab.takeaway import offer_findings
from pages.lab.workbench import workbench
from pages.server.jobs import own_job
from pages.server.model import Model
from pages.server.waiting import wait_for
from pages.ui.wording import Wording

SLOT = "models"

say = Wording(__file__)


class Chosen(ModelComparison):
    """It keeps what made each model, and not the model."""

    def __init__(self, models: dict[str, Model], sets: ChosenSets) -> None:
        super().__init__({name: model.vectors for name, model in models.items()}, sets.read())
        self._made = {
            name: {"corpus": model.source and model.source.name, "dim": model.vectors.dim}
            | used_settings(model.settings)
            for name, model in models.items()
        }

    def settings_of(self, row: Row) -> Row:
        return self._made[str(row["name"])]  # type: ignore[return-value]


def show() -> dict[str, str | None]:
    stage, controls = workbench()
    notices, results = stage.container(), stage.container()
    with controls:
        models, sets = choose_models(notices), choose_sets()
        offer_shelf()
    with results:
        head = st.container(horizontal=True, vertical_alignment="center", key="result-head")
        with head:
            task = choose_task()
        if models and sets and (comparison := _compared(models, sets)):
            show_comparison(comparison, task, sets)
            with head:
                st.space("stretch")
                offer_findings(comparison, partial(_python, models, sets), name="models", **sets.titles)
    return {"models": models_in_link(), "task": task}


def _compared(models: dict[str, Model], sets: ChosenSets) -> Chosen | None:
    key = tuple((name, model.id) for name, model in models.items()), sets
    job = own_job(SLOT, key, partial(Chosen, models, sets), memory=WORKING_BYTES)
    return wait_for(job, say("models.working"))


def _python(models: dict[str, Model], sets: ChosenSets) -> str:
    codes = {name: model.code for name, model in models.items()}
    named = Code(repr(codes), tuple(need for code in codes.values() for need in code.needs))
    result = call("compare_models", Code("models"), **sets.in_python)
    return script(Code("print(result)"), models=named, result=result)
