import gc
import tomllib
import weakref
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from lectures_core import limits
from lectures_core.errors import InputError
from lectures_core.training.pool import Pool
from lectures_core.vectors import Vectors
from pages.server.desks import KEPT_MINUTES, MODELS_EACH, UNFINISHED_SECONDS, Desks, Model


def model(name):
    return Model(name, Vectors(["a", "b"], np.eye(2)))


def names(desk):
    return [kept.name for kept in desk.models]


@pytest.fixture
def desks():
    return Desks(Pool(workers=1, memory=0))


def test_only_the_secret_finds_a_desk(desks):
    desk = desks.open("tab")
    assert desks.find(desk.secret, "reloaded tab") is desk
    assert desks.find(None, "tab") is desks.find("guess", "tab") is None


def test_work_pauses_when_the_tab_closes_and_goes_when_it_stays_closed(desks):
    desk = desks.open("tab")
    job = desks.pool.submit(lambda: SimpleNamespace(advance=int, done=False))
    desk.jobs["train"] = "key", job
    desks.sweep(lambda _: False, now=0)
    assert job.holds
    desks.sweep(lambda _: True, now=5)
    assert not job.holds
    desks.sweep(lambda _: False, now=10)
    desks.sweep(lambda _: False, now=11 + UNFINISHED_SECONDS)
    assert job.wait(20)
    assert job.cancelled


def test_models_outlive_the_tab_for_the_stated_time_and_are_then_freed(desks):
    desk = desks.open("tab")
    desks.keep(desk, model("mine"))
    kept = weakref.ref(desk.models[0])
    desks.sweep(lambda _: False, now=0)
    assert not desks.sweep(lambda _: False, now=60 * KEPT_MINUTES)
    assert names(desk) == ["mine"]
    assert desks.sweep(lambda _: False, now=60 * KEPT_MINUTES + 1)
    gc.collect()
    assert kept() is desks.find(desk.secret, "tab") is None


def test_a_desk_keeps_its_newest_models(desks):
    desk = desks.open("tab")
    for name in [*"abcdefgh", "g"]:
        desks.keep(desk, model(name))
    assert names(desk) == list("ghfedcba"[:MODELS_EACH])


def test_a_full_server_sheds_the_absent_then_the_greedy_then_refuses(desks):
    size = model("").nbytes
    desks.budget = 3 * size
    gone, greedy, modest, late = map(desks.open, ["gone", "greedy", "modest", "late"])
    desks.keep(gone, model("a"))
    desks.sweep(lambda session: session != "gone", now=0)
    for desk, name in [(modest, "b"), (greedy, "c"), (greedy, "d"), (greedy, "e"), (late, "f")]:
        desks.keep(desk, model(name))
    assert list(map(names, (gone, modest, greedy, late))) == [[], ["b"], ["e"], ["f"]]
    with pytest.raises(InputError, match="memory is full"):
        desks.make_room(size)


def test_the_server_is_configured_with_the_stated_upload_limit():
    configuration = tomllib.loads((Path(__file__).parents[2] / ".streamlit/config.toml").read_text())
    assert configuration["server"]["maxUploadSize"] * limits.MEGABYTE == limits.UPLOAD_BYTES
