import gc
import os
import tempfile

import pytest
from hypothesis import HealthCheck, settings

# Tests run side by side, and their matrices are small.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# What the developer has downloaded would change the vectors that pages open on.
NO_DOWNLOADS = tempfile.TemporaryDirectory()
os.environ["WORD_VECTORS_LAB_CACHE"] = NO_DOWNLOADS.name

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=40,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def no_server(monkeypatch):
    """For pages under Streamlit's AppTest, which has no cookies and no sessions to sweep."""
    monkeypatch.setattr("pages.server.visitor.secret_in", lambda cookies: None)
    monkeypatch.setattr("pages.server.visitor._start_sweeping", lambda: None)


def pytest_addoption(parser):
    parser.addoption("--sweep", action="store_true", help="the slowest checks in full, and not a sample")


def pytest_configure(config):
    config.addinivalue_line("markers", "sweep: runs only with --sweep")
    if config.getoption("sweep"):
        settings.register_profile("sweep", settings.default, max_examples=120)
        settings.load_profile("sweep")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("sweep"):
        config.hook.pytest_deselected(items=[each for each in items if each.get_closest_marker("sweep")])
        items[:] = [each for each in items if not each.get_closest_marker("sweep")]


def pytest_collection_finish():
    """Pages make many short-lived objects, and each full collection would go through every test module."""
    gc.freeze()
    gc.set_threshold(20_000)
