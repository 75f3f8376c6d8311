import gc
import tomllib
import weakref
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from lectures_core import limits
from lectures_core.errors import InputError
from lectures_core.phrases import translated
from lectures_core.training.cost import duration
from lectures_core.training.jobs import Job
from lectures_core.training.pool import Pool
from lectures_core.vectors import Vectors
from pages.server.desk import MODELS_EACH, Desk, Task
from pages.server.desks import KEPT_MINUTES, LOSSES_HOURS, UNFINISHED_SECONDS, Desks
from pages.server.model import Model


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
    job = desks.pool.call(lambda: SimpleNamespace(model_id=mine.id))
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
        desks.start(late, "train", Task("key", Job(int, memory=2 * size)))


def crowd(budget=1000, share=100):
    """Five visitors, each with two models of 40 bytes."""
    desks = Desks(Pool(workers=1, memory=2000), budget, share)
    visitors = [desks.open(name, name) for name in "abcde"]
    for desk in 2 * visitors:
        desks.keep(desk, sized(40))
    return desks, visitors


def sized(size):
    return replace(model("model"), extra_bytes=size - model("").nbytes)


@pytest.mark.parametrize(("memory", "message"), [(1300, "memory is full"), (1200, "already has 0 jobs")])
def test_a_refused_job_costs_nobody_anything(memory, message):
    desks, visitors = crowd()
    desks.sweep(lambda session: session != "a", now=0)
    desks.pool.capacity = 0
    with pytest.raises(InputError, match=message):
        desks.start(desks.open("large", "large"), "train", Task("key", Job(int, memory=memory)))
    assert [(len(desk.models), desk.losses) for desk in visitors] == [(2, [])] * 5


def test_large_work_under_way_has_its_room_promised():
    desks, _ = crowd()
    first, second = (
        Job(lambda: SimpleNamespace(advance=int, done=False), sliced=True, memory=800) for _ in "12"
    )
    desks.start(desks.open("first", "first"), "train", Task("key", first))
    with pytest.raises(InputError, match="memory is full"):
        desks.start(desks.open("second", "second"), "train", Task("key", second))
    desks.pool.pause(first)
    desks.start(desks.open("second", "second"), "train", Task("key", second))
    desks.pool.cancel(first)
    desks.pool.cancel(second)


def test_work_a_little_over_the_share_is_not_shut_out_by_someone_who_holds_far_more():
    desks, _ = crowd()
    desks.keep(desks.open("greedy", "greedy"), sized(590))
    with pytest.raises(InputError, match="memory is full"):
        desks.start(desks.open("rival", "rival"), "train", Task("key", Job(int, memory=600)))
    desks.start(desks.open("keen", "keen"), "train", Task("key", job := Job(int, memory=300)))
    assert job.wait(20)


def test_whoever_is_over_their_share_loses_first_and_shuts_nobody_out():
    desks, visitors = crowd()
    desks.sweep(lambda session: session != "a", now=0)
    greedy, late = desks.open("greedy", "greedy"), desks.open("late", "late")
    for size in 300, 300, 590:
        desks.keep(greedy, sized(size))
    assert [kept.nbytes for kept in greedy.models] == [590]
    desks.start(late, "train", Task("key", Job(int, memory=80)))
    assert greedy.models
    desks.keep(late, sized(40))
    assert (greedy.models, len(greedy.losses)) == ([], 3)
    assert [len(desk.models) for desk in (*visitors, late)] == [2, 2, 2, 2, 2, 1]


def test_the_models_of_one_shared_run_count_once():
    desks, shared = Desks(Pool(workers=1, memory=0), budget=1000), sized(400)
    visitors = [desks.open(name, name) for name in "abcde"]
    for desk in 2 * visitors:
        desks.keep(desk, replace(shared, id=str(len(desk.models))))
    assert [len(desk.models) for desk in visitors] == [2] * 5
    assert not desks.crowded


def test_the_server_is_configured_with_the_stated_upload_limit():
    configuration = tomllib.loads((Path(__file__).parents[2] / ".streamlit/config.toml").read_text())
    assert configuration["server"]["maxUploadSize"] * limits.MEGABYTE == limits.UPLOAD_BYTES


def test_a_models_name_is_free_in_every_language():
    name, vectors = duration(0), Vectors(["tea"], [[1.0]])
    desk = Desk("secret", models=[Model(translated(name, "ru"), vectors)])
    assert translated(desk.free_name(name), "ru") == "около секунды (2)"
