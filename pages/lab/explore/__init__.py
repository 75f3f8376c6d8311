"""Ask any vectors for neighbours, cosines, analogies, the odd one out, axes, and the reasons behind them."""

from pathlib import Path

import streamlit as st

from pages.lab.explore.analogy import show_analogy
from pages.lab.explore.axes import show_axes
from pages.lab.explore.cosine import show_cosine
from pages.lab.explore.experiments import show_experiments
from pages.lab.explore.neighbours import show_neighbours
from pages.lab.explore.odd_one import show_odd_one
from pages.lab.explore.query import VIEW, Query, link_parameters, read_link, reset_words
from pages.lab.explore.steps import wording
from pages.lab.explore.why import show_why
from pages.lab.head import choose_view
from pages.lab.links import write_link
from pages.lab.meters import use_style
from pages.lab.vector_choice import choose_vectors, vectors_in_link
from pages.lab.vector_files import offer_files
from pages.lab.workbench import workbench

STYLE = f"<style>{Path(__file__).with_name('explore.css').read_text(encoding='utf-8')}</style>"
VIEWS = {
    "neighbours": show_neighbours,
    "cosine": show_cosine,
    "why": show_why,
    "analogy": show_analogy,
    "odd-one-out": show_odd_one,
    "axes": show_axes,
}


def show() -> None:
    use_style()
    st.html(STYLE)
    read_link()
    view = choose_view(wording("title"), {name: wording(f"input-view.is-{name}") for name in VIEWS}, VIEW)
    stage, controls = workbench()
    with controls:
        model = choose_vectors(stage)
        if model:
            VIEWS[view](Query(model), stage)
            with st.container(horizontal=True, gap="small"):
                st.button(
                    wording("reset"), on_click=reset_words, icon=":material/restart_alt:", type="tertiary"
                )
                offer_files(model.vectors)
    show_experiments()
    write_link({"vectors": vectors_in_link(), "view": view, **link_parameters()})
