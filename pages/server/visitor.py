"""The server's one pool, and the desk of whoever is looking at the page."""

import ctypes
import os
import platform
import threading
import time
from typing import Any

import streamlit as st
from streamlit import runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx

from lectures_core import limits
from lectures_core.training.pool import Pool
from pages.server.cookie import new_secret, secret_in
from pages.server.desk import Desk
from pages.server.desks import Desks
from pages.server.uploads import UPLOADS, is_wanted

RUNNING_BYTES = 600 * limits.MEGABYTE

POOL = Pool(workers=min(max(2, (os.cpu_count() or 2) - 1), 4), memory=RUNNING_BYTES)
DESKS = Desks(POOL)


def returning_desk() -> Desk | None:
    """The visitor's desk, if they have one. Asking tells the server that they are still here."""
    return DESKS.find(_secret(), _session())


def own_desk() -> Desk:
    _start_sweeping()
    return DESKS.open(_secret(), _session())


def remembered() -> dict[str, Any]:
    """What a page wants back after a reload.

    A value's `nbytes` counts against the visitor's memory, and one with a `name` is reported when it goes.
    """
    return own_desk().remembered


def _secret() -> str:
    """A browser that refuses cookies has a desk for each session."""
    return st.session_state.setdefault("secret", secret_in(st.context.cookies) or new_secret())


def _session() -> str:
    context = get_script_run_ctx()
    return context.session_id if context else ""


@st.cache_resource(show_spinner=False)
def _start_sweeping() -> None:
    if runtime.exists():
        threading.Thread(target=_sweep, args=[runtime.get_instance()], name="sweeper", daemon=True).start()


def _sweep(server: runtime.Runtime) -> None:
    while True:
        time.sleep(1)
        UPLOADS.sweep(is_wanted)
        freed = DESKS.sweep(server.is_active_session, time.monotonic())
        if (freed or len(POOL)) and platform.libc_ver()[0] == "glibc":
            ctypes.CDLL(None).malloc_trim(0)  # glibc keeps freed memory unless it is asked for it.
