"""What the server does as it starts and stops."""

import asyncio
import gc
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import streamlit as st
from threadpoolctl import threadpool_limits

from lectures_core.training import warm_up
from pages.server.drawing import DRAWING
from pages.server.uploads import UPLOADS
from pages.server.visitor import POOL

# Compiling holds the interpreter for seconds on a first run, so the first home page goes ahead of it.
HEAD_START_SECONDS = 4


def _warm_up() -> None:
    warm_up()
    # numba's objects live for ever, and walking through them stalls everyone at each full collection.
    gc.collect()
    gc.freeze()


def _get_ready() -> None:
    DRAWING.start()
    POOL.call(_warm_up)


@asynccontextmanager
async def lifespan(app: st.App) -> AsyncIterator[None]:
    # Visitors share the cores, so a matrix product takes one. NumPy's BLAS is loaded; SciPy's is to come.
    threadpool_limits(1, user_api="blas")
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    # A rerun's objects should be gone by the next collection, not promoted by it.
    gc.set_threshold(20_000)
    timer = asyncio.get_running_loop().call_later(HEAD_START_SECONDS, _get_ready)
    try:
        yield
    finally:
        timer.cancel()
        UPLOADS.sweep(lambda _session, _id: False)
        DRAWING.stop()
