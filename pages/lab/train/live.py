"""The live view's news. Each update carries only the frames that the browser has not had yet."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
import streamlit as st

from lectures_core.training.cost import duration
from lectures_core.training.jobs import Job
from pages.lab.train.run import Run
from pages.server.source import Source
from pages.server.visitor import POOL
from pages.server.waiting import describe, refresh_seconds
from pages.ui.component import component
from pages.ui.navigation import just_arrived

LOSS_NAMES = {"glove": "Weighted squared error", "svd": "Share of the matrix left out"}
NETWORK_PERPLEXITY = "Perplexity, NNLM"
COMPILING = "Compiling the kernels to machine code. This happens once, and can take half a minute."


@dataclass
class Sent:
    run: str | None = None
    frames: int = 0
    losses: int = 0


def show_live(job: Job[Run] | None, source: Source | None, ended: bool) -> None:
    if just_arrived() or "live sent" not in st.session_state:
        st.session_state["live sent"] = Sent()
    moving = job is not None and not ended and "paused" not in job.holds
    st.fragment(_update, run_every=refresh_seconds() if moving else None)(job, source, ended)


def _update(job: Job[Run] | None, source: Source | None, ended: bool) -> None:
    if job and job.ended and not ended:
        st.rerun()
    sent: Sent = st.session_state["live sent"]
    run = job.result if job else None
    if run is None or sent.run != run.id:
        sent = st.session_state["live sent"] = Sent(run.id if run else None)
    frames = run.recording.frames[sent.frames : run.shown] if run else []
    losses = run.losses[sent.losses :] if run else []
    news = {
        "run": sent.run,
        "first": sent.frames,
        "frames": [_frame(run, sent.frames + number) for number in range(len(frames))] if run else [],
        "losses": [(round(at, 3), float(f"{loss:.4g}")) for at, loss in losses],
        "firstLoss": sent.losses,
        "running": not ended,
        "lossName": LOSS_NAMES.get(run.settings.model, "Loss") if run else "Loss",
        **_status(job, run),
    }
    if sent.frames == 0:
        news |= {"cast": _cast(run)} if run and frames else {"intro": _intro(source, job is None)}
    sent.frames += len(frames)
    sent.losses += len(losses)
    component("live", news, key="live", on_message=_start_again)


def _start_again(_message: Any) -> None:
    """The browser missed an update."""
    st.session_state["live sent"] = Sent()


def _status(job: Job[Run] | None, run: Run | None) -> dict[str, Any]:
    if job is None or job.cancelled:
        return {"status": "Not started", "detail": "", "progress": 0}
    divergence = run.recording.divergence if run and run.done else None
    if job.error or divergence:
        return {
            "status": "Stopped",
            "detail": job.error or divergence,
            "progress": run.progress if run else 0,
        }
    if run is None or not (run.progress or job.holds):
        status = describe(job, "Starting")
        detail = COMPILING if status == "Compiling" else ""
        return {"status": status, "detail": detail, "progress": 0 if job.holds else None}
    details = [run.title, f"{run.recording.words_per_second:,.0f} words a second"]
    perplexity = run.recording.metrics.get(NETWORK_PERPLEXITY)
    if perplexity and run.progress == run.recording.progress:  # Or it would be from further on in the run.
        details.append(f"held-out perplexity {perplexity:,.1f}")
    if job.done:
        details.append(f"{run.recording.seconds:.1f} s of computing")
    elif not job.holds and (left := run.seconds_left(POOL.share)) is not None:
        details.append(f"{duration(left)} left")
    status = "Finished" if job.done else describe(job)
    return {"status": status, "detail": " · ".join(details), "progress": run.progress}


def _frame(run: Run, number: int) -> dict[str, Any]:
    frame = run.recording.frames[number]
    sights = [
        {
            "points": np.rint(1000 * sight.projection.points).astype(int).tolist(),
            "explained": round(sum(sight.projection.explained), 3),
            "clustered": sight.clustered,
            "solved": sight.solved,
            "answer": sight.answer,
        }
        for sight in frame.sights
    ]
    moment = f"{frame.progress:.{1 if frame.progress < 0.1 else 0}%} done"
    if run.settings.uses("epochs"):
        moment += f", epoch {run.recording.epoch_at(frame.progress):,} of {run.settings.epochs:,}"
    return {
        "progress": frame.progress,
        "moment": moment,
        "excerpt": " ".join(run.recording.excerpts[number]),
        "sights": sights,
        "cohesion": np.round(frame.cohesion, 2).tolist(),
        "neighbours": frame.neighbours,
        "cosines": frame.cosines.astype(float).round(2).tolist(),
    }


def _cast(run: Run) -> dict[str, Any]:
    watcher = run.recording.watcher
    views = [
        {
            "name": view.name,
            "members": view.members.tolist(),
            "pairs": view.pairs.tolist(),
            "judged": int(watcher.judged[view.members].sum()),
            "analogies": len(view.analogies),
            "example": [watcher.words[position] for position in view.analogies[:1].ravel()],
        }
        for view in watcher.views
    ]
    return {
        "words": watcher.words,
        "groups": list(watcher.groups),
        "groupOf": watcher.group_of.tolist(),
        "glosses": [run.glosses.get(word, "") for word in watcher.words],
        "views": views,
        "searched": f"Among the {watcher.candidates:,} commonest words, in all dimensions",
    }


def _intro(source: Source | None, idle: bool) -> dict[str, Any]:
    """The corpus's first sentences, with the words that will be watched in their colours."""
    if source is None:
        return {"sentences": [], "hint": "The first sentences of your text will appear here."}
    corpus = source.corpus
    group_of = {word: number for number, words in enumerate(source.groups.values()) for word in words}
    sentences = []
    for start, stop in pairwise(corpus.starts[:8].tolist()):
        words = [corpus.vocabulary.words[number][:30] for number in corpus.ids[start : min(stop, start + 10)]]
        sentences.append(
            [
                (word, group_of.get(word), source.glosses.get(word))
                for word in words + ["…"] * (stop - start > 10)
            ]
        )
    hint = "The model sees nothing but sentences like these: no meanings, no groups, no colours."
    invitation = " Every word begins as a random vector. Press Start, and watch where they go."
    return {"sentences": sentences, "hint": hint + invitation * idle}
