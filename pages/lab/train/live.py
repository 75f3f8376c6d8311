"""The live view's news. Each update carries only the frames that the browser has not had yet."""

from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import streamlit as st

from lectures_core.lessonkit.messages import catalogue
from lectures_core.phrases import joined
from lectures_core.training.cost import duration
from lectures_core.training.jobs import Job
from lectures_core.training.nnlm_rounds import NETWORK
from pages.lab.charts import group_name
from pages.lab.meters import grouped
from pages.lab.train.run import Run
from pages.server.source import Source
from pages.server.visitor import POOL
from pages.server.waiting import describe, refresh_seconds
from pages.ui.component import component
from pages.ui.navigation import just_arrived
from pages.ui.wording import Wording, language, shown

say = Wording(__file__)

LOSS_NAMES = {"glove": "loss.glove", "svd": "loss.svd"}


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
        "lossName": say(LOSS_NAMES.get(run.settings.model, "loss") if run else "loss"),
        "labels": catalogue(language(), Path(__file__).parent).attributes("live"),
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
        return {"status": say("status.idle"), "detail": "", "progress": 0}
    divergence = run.recording.divergence if run and run.done else None
    if job.error or divergence:
        return {
            "status": say("status.stopped"),
            "detail": shown(job.error or divergence),
            "progress": run.progress if run else 0,
        }
    if run is None or not (run.progress or job.holds):
        status = describe(job, say("status.starting"))
        detail = say("status.compiling") if status == "Compiling" else ""
        return {"status": shown(status), "detail": detail, "progress": 0 if job.holds else None}
    details = [shown(run.title), say("status.speed", count=round(run.recording.words_per_second))]
    perplexity = run.recording.metrics.get(NETWORK)
    if perplexity and run.progress == run.recording.progress:  # Or it would be from further on in the run.
        details.append(say("status.perplexity", perplexity=grouped(perplexity, ".1f")))
    if job.done:
        details.append(say("status.computed", seconds=f"{run.recording.seconds:.1f}"))
    elif not job.holds and (left := run.seconds_left(POOL.share)) is not None:
        details.append(say("status.left", time=duration(left)))
    status = say("status.finished") if job.done else describe(job)
    return {"status": shown(status), "detail": " · ".join(details), "progress": run.progress}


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
    moment = say(
        "moment.with-epoch" if run.settings.uses("epochs") else "moment",
        share=f"{frame.progress:.{1 if frame.progress < 0.1 else 0}%}",
        epoch=run.recording.epoch_at(frame.progress),
        epochs=run.settings.epochs,
    )
    excerpt = " ".join(run.recording.excerpts[number])
    return {
        "progress": frame.progress,
        "moment": moment,
        "excerpt": excerpt and say("excerpt", words=excerpt),
        "sights": sights,
        "cohesion": np.round(frame.cohesion, 2).tolist(),
        "neighbours": frame.neighbours,
        "cosines": frame.cosines.astype(float).round(2).tolist(),
    }


def _cast(run: Run) -> dict[str, Any]:
    watcher, glosses = run.recording.watcher, run.source.glosses_for(language())
    views = [
        {
            "name": group_name(view.name),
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
        "groups": list(map(group_name, watcher.groups)),
        "groupOf": watcher.group_of.tolist(),
        "glosses": [glosses.get(word, "") for word in watcher.words],
        "views": views,
        "searched": say("searched", count=watcher.candidates),
    }


def _intro(source: Source | None, idle: bool) -> dict[str, Any]:
    """The corpus's first sentences, with the words that will be watched in their colours."""
    if source is None:
        return {"sentences": [], "hint": say("intro.no-text")}
    corpus, glosses = source.corpus, source.glosses_for(language())
    group_of = {word: number for number, words in enumerate(source.groups.values()) for word in words}
    sentences = []
    for start, stop in pairwise(corpus.starts[:8].tolist()):
        words = [corpus.vocabulary.words[number][:30] for number in corpus.ids[start : min(stop, start + 10)]]
        sentences.append(
            [(word, group_of.get(word), glosses.get(word)) for word in words + ["…"] * (stop - start > 10)]
        )
    hint = joined([say("intro.sentences"), say("intro.invitation") if idle else ""])
    return {"sentences": sentences, "hint": shown(hint)}
