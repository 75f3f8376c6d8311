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
from pages.server.desks import Desk, Desks

COOKIE = "word_vectors_lab_visitor"
RUNNING_BYTES = 600 * limits.MEGABYTE

POOL = Pool(workers=min(max(2, (os.cpu_count() or 2) - 1), 4), memory=RUNNING_BYTES)
DESKS = Desks(POOL)


def returning_desk() -> Desk | None:
    """The visitor's desk, if they have one. Asking tells the server that they are still here."""
    secret = st.session_state.get(COOKIE) or st.context.cookies.get(COOKIE)
    return DESKS.find(secret, _session())


def own_desk() -> Desk:
    _start_sweeping()
    desk = returning_desk() or DESKS.open(_session())
    st.session_state[COOKIE] = desk.secret
    return desk


def remembered() -> dict[str, Any]:
    """What a page wants back after a reload. A value's `nbytes` counts against the visitor's memory."""
    return own_desk().remembered


def attend() -> None:
    """End a page with this: it keeps the visitor's work alive, and lets a reload find it again."""
    desk = returning_desk()
    if desk and st.context.cookies.get(COOKIE) != desk.secret:
        script = f'<script>document.cookie = "{COOKIE}={desk.secret}; path=/; SameSite=Strict"</script>'
        st.html(script, unsafe_allow_javascript=True)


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
        if DESKS.sweep(server.is_active_session, time.monotonic()) and platform.libc_ver()[0] == "glibc":
            ctypes.CDLL(None).malloc_trim(0)  # glibc keeps freed memory unless it is asked for it.
