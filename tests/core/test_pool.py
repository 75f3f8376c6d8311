import subprocess
import sys
import threading
import time

import pytest

from lectures_core.errors import InputError
from lectures_core.training.pool import Pool

PATIENCE = 20


class Counting:
    def __init__(self, steps):
        self.steps, self.taken = steps, 0
        self.moved = threading.Event()

    def advance(self):
        time.sleep(0.001)
        self.taken += 1
        self.moved.set()

    @property
    def done(self):
        return self.taken >= self.steps

    @property
    def progress(self):
        return self.taken / self.steps


def endless(pool, memory=0):
    work = Counting(10**12)
    job = pool.submit(lambda: work, memory=memory)
    assert work.moved.wait(PATIENCE)
    return job, work


def test_long_runs_starve_nobody():
    pool = Pool(workers=1, memory=0)
    long = [endless(pool)[0] for _ in range(3)]
    short = pool.submit(lambda: Counting(100))
    assert short.wait(PATIENCE)
    assert (short.done, short.progress, short.result.taken) == (True, 1, 100)
    for job in long:
        pool.cancel(job)
        assert job.wait(PATIENCE)
        assert (job.done, job.result) == (False, None)
    assert len(pool) == 0


def test_a_paused_job_stands_still_until_every_reason_is_gone():
    pool = Pool(workers=1, memory=0)
    job, work = endless(pool)
    pool.pause(job)
    pool.pause(job, "away")
    pool.resume(job, "away")
    assert pool.call(int).wait(PATIENCE)  # The only worker has left the job.
    work.moved.clear()
    assert not work.moved.wait(0.1)
    pool.resume(job)
    assert work.moved.wait(PATIENCE)
    pool.cancel(job)


def test_jobs_queue_for_memory_and_small_ones_pass():
    pool = Pool(workers=2, memory=10)
    first, _ = endless(pool, memory=8)
    second, third = (pool.submit(lambda: Counting(1), memory=8) for _ in range(2))
    assert pool.submit(lambda: Counting(1), memory=1).wait(PATIENCE)
    assert [pool.position(job) for job in (first, second, third)] == [0, 1, 2]
    pool.cancel(second)
    assert pool.position(third) == 1
    pool.cancel(first)
    assert third.wait(PATIENCE)


def test_large_jobs_leave_room_for_small_ones():
    pool = Pool(workers=1, memory=100)
    first, _ = endless(pool, memory=60)
    second = pool.submit(lambda: Counting(10**12), memory=40)
    assert pool.submit(lambda: Counting(1), memory=5).wait(PATIENCE)
    assert pool.position(second) == 1
    pool.cancel(second)
    pool.cancel(first)


def test_slow_calls_leave_a_worker_free():
    pool, release = Pool(workers=2, memory=0), threading.Event()
    calls = [pool.call(release.wait) for _ in range(2)]
    assert pool.submit(lambda: Counting(3)).wait(PATIENCE)
    release.set()
    assert all(call.wait(PATIENCE) for call in calls)


def test_resting_work_is_woken():
    work = Counting(2)
    work.not_before = time.monotonic() + 0.1
    assert Pool(workers=1, memory=0).submit(lambda: work).wait(PATIENCE)
    assert time.monotonic() >= work.not_before


def test_too_much_is_refused_at_once():
    pool = Pool(workers=1, memory=10, capacity=1)
    with pytest.raises(InputError, match="needs about"):
        pool.call(int, memory=11)
    job, _ = endless(pool)
    with pytest.raises(InputError, match="Try again"):
        pool.call(int)
    pool.cancel(job)


@pytest.mark.parametrize(
    ("error", "message"),
    [(InputError("No pairs."), "No pairs."), (MemoryError(), "memory"), (KeyError(), "log")],
)
def test_a_failure_is_reported_and_the_worker_lives(error, message):
    def fail():
        raise error

    pool = Pool(workers=1, memory=0)
    failed = pool.call(fail)
    assert pool.call(int).wait(PATIENCE)
    assert message in failed.error
    assert not failed.done


def test_running_work_does_not_keep_the_process_alive():
    script = (
        "import time; from lectures_core.training.pool import Pool; Pool(1, 0).call(lambda: time.sleep(999))"
    )
    subprocess.run([sys.executable, "-c", script], check=True, timeout=60)
