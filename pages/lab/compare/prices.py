"""What a comparison will cost, told before it starts."""

from collections.abc import Callable
from typing import TypeVar

import streamlit as st

from lectures_core.errors import InputError

PRICE = "compare price"

T = TypeVar("T")


def price_of(choices: object, work_out: Callable[[], T]) -> T | str:
    """Or why the work cannot be done. Counting a text's words takes too long for every rerun."""
    if st.session_state.get(PRICE, (None,))[0] != choices:
        try:
            st.session_state[PRICE] = choices, work_out()
        except InputError as error:
            st.session_state[PRICE] = choices, str(error)
    return st.session_state[PRICE][1]
