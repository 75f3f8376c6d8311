import asyncio
import gzip
import json
import os
import time
from functools import partial

import psutil

from pages.server import drawing

# A responder that another process can import: it answers with that process's id.
PROCESS_ID = partial(eval, "__import__('os').getpid()")


def who_answers(helpers):
    return json.loads(gzip.decompress(asyncio.run(helpers.packed(PROCESS_ID, {}))))


def a_helper_of(helpers):
    deadline = time.monotonic() + 60
    while not helpers.ready:
        assert time.monotonic() < deadline
        time.sleep(0.05)
    helper = psutil.Process(who_answers(helpers))
    assert helper.ppid() == os.getpid()
    return helper


def test_a_helper_that_is_ended_comes_back_and_no_request_is_lost(monkeypatch):
    monkeypatch.setattr(drawing, "HELPERS", 1)
    monkeypatch.setattr(drawing, "_prepare", None)
    helpers = drawing.Helpers()
    assert who_answers(helpers) == os.getpid()
    helpers.start()
    try:
        first = a_helper_of(helpers)
        first.kill()
        assert who_answers(helpers) == os.getpid()
        assert a_helper_of(helpers).pid != first.pid
    finally:
        helpers.stop()


def test_the_other_helper_answers_while_one_is_replaced(monkeypatch):
    monkeypatch.setattr(drawing, "HELPERS", 2)
    monkeypatch.setattr(drawing, "_prepare", None)
    helpers = drawing.Helpers()
    helpers.start()
    try:
        first, second = (helper.greeted.result(60) for helper in helpers._all)
        psutil.Process(first).kill()
        assert who_answers(helpers) == second
    finally:
        helpers.stop()
