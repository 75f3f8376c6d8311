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
from pages.server.desks import KEPT_MINUTES, LOSSES_HOURS, MODELS_EACH, UNFINISHED_SECONDS, Desks, Model, Task


def model(name):
    return Model(name, Vectors(["a", "b"], np.eye(2)))


def names(desk):
    return [kept.name for kept in desk.models]


@pytest.fixture
def desks():
    return Desks(Pool(workers=1, memory=0))


def test_only_the_secret_finds_a_desk(desks):
    desk = desks.open("secret", "tab")
    assert desks.find("secret", "reloaded tab") is desks.open("secret", "second tab") is desk
    assert desks.find("guess", "tab") is None


def test_work_pauses_when_the_tab_closes_and_goes_with_a_word_when_it_stays_closed(desks):
    desk = desks.open("secret", "tab")
    job = desks.pool.submit(lambda: SimpleNamespace(advance=int, done=False))
    desk.tasks["train"] = Task("key", job, "CBOW on tea", "Train it again.")
    desks.sweep(lambda _: False, now=0)
    assert job.holds
    desks.sweep(lambda _: True, now=5)
    assert not job.holds
    desks.sweep(lambda _: False, now=10)
    desks.sweep(lambda _: False, now=11 + UNFINISHED_SECONDS)
    assert job.wait(20)
    assert job.cancelled
    assert desk.losses == [("CBOW on tea", "no tab was open for 60 seconds", "Train it again.")]


def test_models_and_uploads_outlive_the_tab_for_the_stated_time_and_word_of_them_for_longer(desks):
    desk = desks.open("secret", "tab")
    desks.keep(desk, model("mine"))
    desk.remembered |= {"table": SimpleNamespace(name="pairs.csv", nbytes=9), "seeds": 3}
    kept = weakref.ref(desk.models[0])
    desks.sweep(lambda _: False, now=0)
    assert not desks.sweep(lambda _: False, now=60 * KEPT_MINUTES)
    assert names(desk) == ["mine"]
    assert desks.sweep(lambda _: False, now=60 * KEPT_MINUTES + 1)
    gc.collect()
    assert (kept(), desk.nbytes) == (None, 0)
    assert not desks.sweep(lambda _: False, now=3600 * LOSSES_HOURS)
    assert desks.find("secret", "later").losses == [
        (name, "no tab was open for 10 minutes", "Upload it again.") for name in ("mine", "pairs.csv")
    ]
    for now in 1e6, 1e6 + 3600 * LOSSES_HOURS + 1:
        desks.sweep(lambda _: False, now)
    assert desks.find("secret", "much later") is None


def test_a_model_never_replaces_one_of_the_same_name(desks):
    desk = desks.open("secret", "tab")
    for name in "aab":
        desks.keep(desk, model(name))
    assert names(desk) == ["b", "a (2)", "a"]
    ids = [kept.id for kept in desk.models]
    desks.rename(desk, ids[0], "a")
    desks.rename(desk, ids[2], "a")
    assert (names(desk), [kept.id for kept in desk.models]) == (["a (3)", "a (2)", "a"], ids)


def test_a_full_desk_names_the_model_that_will_go_and_then_that_it_went(desks):
    desk = desks.open("secret", "tab")
    for number in range(MODELS_EACH):
        assert desk.next_to_go is None
        desks.keep(desk, model(str(number)))
    assert (desk.next_to_go.name, desk.losses) == ("0", [])
    desks.keep(desk, model("one more"))
    assert len(desk.models) == MODELS_EACH
    assert [loss.name for loss in desk.losses] == ["0"]


def test_deleting_a_model_frees_the_run_that_made_it_and_needs_no_word(desks):
    desk, mine = desks.open("secret", "tab"), model("mine")
    job = desks.pool.call(lambda: SimpleNamespace(vectors=mine.vectors))
    assert job.wait(20)
    desk.tasks["train"] = Task("key", job, "mine")
    desks.keep(desk, mine)
    desks.drop_model(desk, mine.id)
    assert (desk.models, desk.tasks, desk.losses) == ([], {}, [])


def test_a_full_server_warns_then_sheds_the_absent_then_the_greedy_then_refuses(desks):
    size = model("").nbytes
    desks.budget = 3 * size
    gone, greedy, modest, late = (desks.open(name, name) for name in ("gone", "greedy", "modest", "late"))
    desks.keep(gone, model("a"))
    desks.sweep(lambda session: session != "gone", now=0)
    for desk, name in [(modest, "b"), (greedy, "c"), (greedy, "d"), (greedy, "e"), (late, "f")]:
        assert desks.crowded == (name in "ef")
        desks.keep(desk, model(name))
    assert list(map(names, (gone, modest, greedy, late))) == [[], ["b"], ["e"], ["f"]]
    lost = [loss[:2] for loss in gone.losses + greedy.losses]
    assert lost == [(name, "the server's memory was full") for name in "acd"]
    with pytest.raises(InputError, match="memory is full"):
        desks.make_room(size)


def test_the_server_is_configured_with_the_stated_upload_limit():
    configuration = tomllib.loads((Path(__file__).parents[2] / ".streamlit/config.toml").read_text())
    assert configuration["server"]["maxUploadSize"] * limits.MEGABYTE == limits.UPLOAD_BYTES
