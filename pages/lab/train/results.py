"""What a finished run leaves: its map, its file, and the figures that its model reports."""

import streamlit as st

from lectures_core.formats import dump_vectors
from lectures_core.text.vocabulary import OOV
from lectures_core.training.recording import Recording
from lectures_core.vectors import Vectors
from pages.lab.charts import MUTED, PALETTE, new_figure, show_chart
from pages.lab.train.run import Run, describe_settings
from pages.lab.vector_choice import link_to
from pages.lab.word_map import word_map
from pages.server.desks import KEPT_MINUTES
from pages.ui.markup import markdown_text

PERPLEXITY = "Perplexity, "


def show_results(run: Run) -> None:
    recording = run.recording
    if (vectors := recording.vectors) is None:
        return
    st.subheader("The vectors", anchor=False)
    if recording.divergence:
        st.error(f"{markdown_text(recording.divergence)} These are the last finite vectors.")
    if run.left_out:
        st.info(markdown_text(f"Not on this run's map: {' '.join(run.left_out)}"))
    st.markdown(
        f"**{markdown_text(run.title)}**: {recording.words:,} words, learnt from {recording.tokens:,} "
        f"tokens. {_survivors(recording)}"
        f"The vectors are kept for {KEPT_MINUTES} minutes after you close the tab."
    )
    if run.settings.oov and run.settings.uses("oov"):
        st.markdown(markdown_text(_about_oov(vectors)))
    st.caption(markdown_text(describe_settings(run.settings)))
    with st.container(horizontal=True, vertical_alignment="center"):
        st.download_button(
            "Download as word2vec text",
            lambda: dump_vectors(vectors, "text"),
            "vectors.txt",
            "text/plain",
            on_click="ignore",
            icon=":material/download:",
        )
        link_to(run.model_id)
    if run.settings.model == "nnlm":
        _show_perplexities(recording.metrics, run.settings.order)
    st.fragment(word_map)(vectors, key="train-map", groups=recording.watcher.groups)


def _survivors(recording: Recording) -> str:
    share = recording.metrics.get("surviving_share", 1)
    if share > 0.9995:
        return ""
    kept = share * recording.tokens
    return f"Subsampling kept about {kept:,.{0 if kept > 10 else 2}f} of those each epoch. "


def _about_oov(vectors: Vectors) -> str:
    if OOV not in vectors.index:
        return "No word was too rare for its own vector, so there is no OOV vector. Raise the minimum count."
    nearest = ", ".join(word for word, _ in vectors.most_similar(OOV, 5))
    return f"Every rare or unknown word shares the vector {OOV}. Nearest to it: {nearest}."


def _who_leads(scores: dict[str, float], order: int) -> str:
    if (best := min(scores, key=scores.__getitem__)) == "NNLM":
        return (
            "**The NNLM beats every n-gram model here.** Similar words get similar vectors, so what it "
            "learns after one phrase carries over to phrases that it has never seen."
        ) + f" That lets it look back {order - 1} words, where the trigram has 2." * (order > 3)
    return (
        f"**The {best} beats the NNLM here.** A count remembers a phrase at first sight, while the network "
        "needs many sightings, and learns a small text by heart if it rereads it too often."
    )


def _show_perplexities(metrics: dict[str, float], order: int) -> None:
    st.subheader("Perplexity on held-out sentences", anchor=False)
    scores = {name.removeprefix(PERPLEXITY): value for name, value in metrics.items() if PERPLEXITY in name}
    if not scores:
        st.info("The text has too few sentences to hold some out. Give it more than a hundred.")
        return
    st.caption(
        "As unsure of the next word as if choosing among this many: lower is better. All models share one "
        "vocabulary, and the n-gram models' k is tuned on these very sentences, which favours them."
    )
    st.markdown(_who_leads(scores, order))
    names = sorted(scores, key=scores.__getitem__, reverse=True)
    bars = {
        "type": "bar",
        "x": [scores[name] for name in names],
        "y": names,
        "orientation": "h",
        "texttemplate": "%{x:,.1f}",
        "textposition": "outside",
        "cliponaxis": False,
        "hoverinfo": "skip",
        "marker": {"color": [PALETTE[0] if name == "NNLM" else MUTED for name in names]},
    }
    chart = new_figure(bars, height=220, margin={"t": 0, "b": 0, "r": 60}, yaxis={"ticksuffix": "  "})
    show_chart(chart, key="perplexities", description="Held-out perplexity of each model")
