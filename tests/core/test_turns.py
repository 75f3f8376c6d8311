"""Visitors share the pool: its turns, its memory and its queue."""

import gzip
import threading
import time
import weakref
from itertools import count

import numpy as np
import pytest

from lectures_core import Vectors, evaluation, limits, sotu_corpus
from lectures_core.archives import read_files
from lectures_core.errors import InputError
from lectures_core.evaluation.built_in import generated_task
from lectures_core.evaluation.extrinsic import learning_curves
from lectures_core.evaluation.questions import Analogy, OddOne, Pair, Synonym
from lectures_core.formats import dump_vectors, read_vectors
from lectures_core.projection import tsne
from lectures_core.text.corpus import Corpus
from lectures_core.training.jobs import Job
from lectures_core.training.pool import Pool
from lectures_core.turns import GIVING_WAY, Stopped, give_way, in_turns
from tests.core.test_pool import PATIENCE, Counting, endless

WORDS = sorted({word for example in generated_task("en").train for word in example.text.lower().split()})[:60]
VECTORS = Vectors(WORDS, np.random.default_rng(0).normal(size=(len(WORDS), 4)))
A, B, C, D = WORDS[:4]
SLOW_WORK = {
    "analogies": lambda: evaluation.score_analogies(VECTORS, [Analogy(A, B, C, D)] * 50),
    "pairs": lambda: evaluation.score_pairs(VECTORS, [Pair(A, B, 1)] * 50),
    "synonyms": lambda: evaluation.score_synonyms(VECTORS, [Synonym(A, B, (C,))] * 50),
    "odd ones": lambda: evaluation.score_odd_ones(VECTORS, [OddOne(A, (B, C))] * 50),
    "classifier": lambda: learning_curves(VECTORS, generated_task("en")),
    "table": lambda: evaluation.read_pairs(b"tea,coffee,1\n" * 50),
    "vector file": lambda: read_vectors(dump_vectors(VECTORS, "text")),
    "archive": lambda: read_files(gzip.compress(b" " * 25 * limits.MEGABYTE, 1)),
    "text": lambda: Corpus.from_text("Green tea. " * (limits.MEGABYTE // 4)),
    "t-SNE": lambda: tsne(VECTORS.matrix),
}


def for_ever():
    for _ in in_turns(count()):
        time.sleep(0.001)


def until(is_so):
    deadline = time.monotonic() + PATIENCE
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@pytest.mark.parametrize("name", SLOW_WORK)
def test_slow_work_gives_way_often_and_can_be_stopped_there(name):
    asked = count(1)

    def stop_at_the_twentieth(*_):
        if next(asked) == 20:
            raise Stopped

    before = GIVING_WAY.set(stop_at_the_twentieth)
    try:
        with pytest.raises(Stopped):
            SLOW_WORK[name]()
    finally:
        GIVING_WAY.reset(before)


def test_endless_calls_take_turns_tell_their_progress_and_stop():
    def half_way():
        give_way(0.5)
        for_ever()

    pool = Pool(workers=1, memory=0)
    calls = [pool.call(half_way) for _ in range(3)]
    assert pool.call(int).wait(PATIENCE)
    until(lambda: [call.progress for call in calls] == [0.5] * 3)
    pool.pause(calls[0])
    for call in calls:
        pool.cancel(call)
        assert call.wait(PATIENCE)
        assert (call.done, call.error) == (False, None)
    assert len(pool) == 0


def test_jobs_that_wait_for_a_lock_do_not_keep_the_turns_from_its_holder(monkeypatch):
    monkeypatch.setattr("lectures_core.training.pool.OVERDUE_SECONDS", 0.01)
    pool, lock = Pool(workers=1, memory=0), threading.Lock()

    def work():
        with lock:
            time.sleep(0.06)
            give_way()

    jobs = [pool.call(work) for _ in range(5)]
    assert all(job.wait(PATIENCE) for job in jobs)


def test_a_job_that_is_paused_or_stopped_does_not_keep_the_addresses_from_others():
    def stop(*_):
        raise Stopped

    before = GIVING_WAY.set(stop)
    try:
        assert len(sotu_corpus(since=1801, until=1802)) > 1000
    finally:
        GIVING_WAY.reset(before)


def test_turns_go_round_visitors_and_not_jobs(monkeypatch):
    monkeypatch.setattr("lectures_core.training.pool.TURN_SECONDS", 0.001)
    monkeypatch.setattr("lectures_core.training.pool.OVERDUE_SECONDS", PATIENCE)
    pool, turns, all_asked = Pool(workers=1, memory=0), [], threading.Event()

    def work(owner):
        all_asked.wait()
        for _ in in_turns(range(10)):
            turns.append(owner)
            time.sleep(0.002)

    jobs = [pool.add(Job(lambda owner=owner: work(owner), owner=owner)) for owner in "gggggm"]
    all_asked.set()
    assert all(job.wait(PATIENCE) for job in jobs)
    assert turns[:25].count("m") >= 9


def test_one_visitor_cannot_fill_the_queue_or_the_memory():
    pool = Pool(workers=1, memory=600)
    greedy = [pool.add(Job(for_ever, memory=100, owner="greedy")) for _ in range(limits.JOBS_EACH)]
    with pytest.raises(InputError, match="You already have 8 unfinished jobs"):
        pool.add(Job(int, owner="greedy"))
    assert pool.add(Job(int, memory=250, owner="another")).wait(PATIENCE)
    until(lambda: greedy[1].started)
    assert [job.started for job in greedy] == [True] * 2 + [False] * 6
    for job in greedy:
        pool.cancel(job)


def test_jobs_of_one_kind_need_their_memory_once():
    pool = Pool(workers=1, memory=100)
    jobs = [pool.add(Job(for_ever, memory=60, kind="same")) for _ in range(3)]
    until(lambda: all(job.started for job in jobs))
    other = pool.call(int, memory=60)
    assert pool.position(other) == 1
    for job in jobs:
        pool.cancel(job)
    assert other.wait(PATIENCE)


def test_a_paused_job_gives_up_its_memory_only_when_another_needs_it_and_then_starts_again():
    pool, made = Pool(workers=1, memory=100), []

    def make():
        made.append(weakref.ref(work := Counting(10**12)))
        return work

    large, (small, _) = pool.submit(make, memory=50), endless(pool, memory=5)
    until(lambda: large.progress)
    pool.pause(large)
    pool.pause(small)
    assert pool.call(int, memory=20).wait(PATIENCE)
    assert not large.set_aside
    assert pool.call(int, memory=50).wait(PATIENCE)
    assert (large.set_aside, large.ended, made[0](), small.set_aside) == (True, False, None, False)
    pool.resume(large)
    until(lambda: large.progress)
    assert (len(made), large.set_aside) == (2, False)
    pool.cancel(large)
    pool.cancel(small)


def test_a_small_archive_that_holds_much_waits_for_the_memory():
    pool, packed = (
        Pool(workers=2, memory=100 * limits.MEGABYTE),
        gzip.compress(b" " * 15 * limits.MEGABYTE, 1),
    )
    large, _ = endless(pool, memory=60 * limits.MEGABYTE)
    unpacking = pool.call(lambda: len(read_files(packed)[""]))
    until(lambda: unpacking.set_aside and pool.position(unpacking) == 1)
    pool.cancel(large)
    assert unpacking.wait(PATIENCE)
    assert unpacking.result == 15 * limits.MEGABYTE
