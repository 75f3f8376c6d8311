import pytest
from streamlit.testing.v1 import AppTest

pytestmark = pytest.mark.usefixtures("no_server")


def page():
    import streamlit as st

    from pages.server.waiting import job_buttons

    def start():
        st.session_state["starts"] += 1

    st.session_state.setdefault("starts", 0)
    if st.session_state.pop("cut short", False):
        st.stop()
    job_buttons("slot", None if st.session_state.pop("bad settings", False) else start)


def pressed_start(**state):
    app = AppTest.from_function(page, default_timeout=60).run()
    for key, value in state.items():
        app.session_state[key] = value
    return app.button(key="start slot").click().run()


def test_a_press_starts_once():
    app = pressed_start()
    assert app.session_state["starts"] == app.run().session_state["starts"] == 1


def test_a_press_outlives_a_rerun_that_the_next_change_cuts_short():
    app = pressed_start(**{"cut short": True})
    assert app.session_state["starts"] == 0
    assert app.run().session_state["starts"] == 1


def test_a_press_that_could_not_start_does_not_start_later():
    app = pressed_start(**{"bad settings": True})
    assert app.button(key="start slot").disabled
    assert app.run().session_state["starts"] == 0
