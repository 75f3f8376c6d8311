"""What a finished run leaves: its map, its file, and the figures that its model reports."""

import streamlit as st

from lectures_core.formats import dump_vectors
from lectures_core.phrases import joined
from lectures_core.text.vocabulary import OOV
from lectures_core.training.nnlm_rounds import PERPLEXITY
from lectures_core.training.recording import Recording
from lectures_core.vectors import Vectors
from pages.lab.charts import MUTED, PALETTE, new_figure, show_chart
from pages.lab.meters import grouped
from pages.lab.train.run import Run, describe_settings
from pages.lab.vector_choice import link_to
from pages.lab.word_map import word_map
from pages.server.desks import KEPT_MINUTES
from pages.ui.markup import markdown_text
from pages.ui.wording import Wording, shown

say = Wording(__file__)


def show_results(run: Run) -> None:
    recording = run.recording
    if (vectors := recording.vectors) is None:
        return
    st.subheader(say("results"), anchor=False)
    if recording.divergence:
        st.error(shown(joined([markdown_text(recording.divergence), say("results.last-finite")])))
    if run.left_out:
        st.info(markdown_text(joined([say("results.left-out"), *run.left_out])))
    size = say("results.size", run=markdown_text(run.title), words=recording.words, tokens=recording.tokens)
    st.markdown(shown(joined([size, _survivors(recording), say("results.kept", minutes=KEPT_MINUTES)])))
    if run.settings.oov and run.settings.uses("oov"):
        st.markdown(markdown_text(_about_oov(vectors)))
    st.caption(markdown_text(describe_settings(run.settings)))
    with st.container(horizontal=True, vertical_alignment="center"):
        st.download_button(
            say("results.download"),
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
    return say("results.survivors", count=grouped(kept, ".0f" if kept > 10 else ".2f"))


def _about_oov(vectors: Vectors) -> str:
    if OOV not in vectors.index:
        return say("oov.none")
    nearest = joined([word for word, _ in vectors.most_similar(OOV, 5)], "comma")
    return say("oov", oov=OOV, nearest=nearest)


def _who_leads(scores: dict[str, float], order: int) -> str:
    if (best := min(scores, key=scores.__getitem__)) == "NNLM":
        further = say("perplexity.looks-back", count=order - 1) if order > 3 else ""
        return shown(joined([say("perplexity.network-leads"), further]))
    return say("perplexity.counts-lead", best=_model_name(best))


def _model_name(name: str) -> str:
    return say(f"language-model.{name.lower().replace(' ', '-')}")


def _show_perplexities(metrics: dict[str, float], order: int) -> None:
    st.subheader(say("perplexity"), anchor=False)
    scores = {name.removeprefix(PERPLEXITY): value for name, value in metrics.items() if PERPLEXITY in name}
    if not scores:
        st.info(say("perplexity.too-few"))
        return
    st.caption(say("perplexity.meaning"))
    st.markdown(_who_leads(scores, order))
    names = sorted(scores, key=scores.__getitem__, reverse=True)
    bars = {
        "type": "bar",
        "x": [scores[name] for name in names],
        "y": list(map(_model_name, names)),
        "orientation": "h",
        "texttemplate": "%{x:,.1f}",
        "textposition": "outside",
        "cliponaxis": False,
        "hoverinfo": "skip",
        "marker": {"color": [PALETTE[0] if name == "NNLM" else MUTED for name in names]},
    }
    chart = new_figure(bars, height=220, margin={"t": 0, "b": 0, "r": 60}, yaxis={"ticksuffix": "  "})
    show_chart(chart, key="perplexities", description=say("perplexity.chart"))
