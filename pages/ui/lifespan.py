"""What the server does as it starts."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import streamlit as st

from lectures_core.training import warm_up
from pages.ui.visitor import POOL

# Compiling holds the interpreter for seconds on a first run, so the first home page goes ahead of it.
HEAD_START_SECONDS = 4


@asynccontextmanager
async def lifespan(app: st.App) -> AsyncIterator[None]:
    warming = asyncio.get_running_loop().call_later(HEAD_START_SECONDS, POOL.call, warm_up)
    yield
    warming.cancel()
