"""Offering a download: its size and terms first, then progress, then the file."""

import threading
from dataclasses import dataclass, field
from pathlib import Path

import streamlit as st

from lectures_core.downloads import Download
from lectures_core.errors import InputError
from lectures_core.phrases import joined
from lectures_core.studies.scripts import Code
from pages.ui.markup import markdown_text
from pages.ui.wording import Wording

say = Wording(__file__)


@dataclass
class Transfer:
    """It only waits on the network, so it has a thread of its own and leaves the pool to training."""

    download: Download
    received: int = 0
    error: str = ""
    ended: threading.Event = field(default_factory=threading.Event)

    def run(self) -> None:
        try:
            self.download.fetch(self.count)
        except InputError as error:
            self.error = str(error)
        finally:
            self.ended.set()

    def count(self, received: int) -> None:
        self.received += received


# One per file for the whole server, however many visitors ask for it.
_transfers: dict[Download, Transfer] = {}
_starting = threading.Lock()


def offer_download(download: Download, *, key: str) -> Path | None:
    """The file's path once it is in the cache. Nothing is fetched until the button is pressed."""
    if download.cached:
        st.caption(markdown_text(download.terms))
        return download.paths[0]
    with st.container(border=True):
        st.markdown(
            say("download.offer", title=markdown_text(download.title), size=readable_size(download.size))
        )
        st.caption(markdown_text(joined([download.terms, say("download.kept")])))
        transfer = _transfers.get(download)
        if transfer and not transfer.ended.is_set():
            st.fragment(_show_progress, run_every=0.5)(transfer)
        else:
            if transfer and transfer.error:
                st.error(markdown_text(transfer.error))
            st.button(
                say("download"),
                key=key,
                type="primary",
                icon=":material/download:",
                on_click=_start,
                args=[download],
            )
    # It may have finished since the check above, with nothing left to announce it.
    if download.cached:
        st.rerun()
    return None


def readable_size(size: int) -> str:
    if size >= 1e6:
        return say("megabytes", size=f"{size / 1e6:.0f}")
    return say("kilobytes", size=f"{max(1, size / 1e3):.0f}")


def _start(download: Download) -> None:
    with _starting:
        if download not in _transfers or _transfers[download].ended.is_set():
            _transfers[download] = Transfer(download)
            threading.Thread(target=_transfers[download].run, name="download", daemon=True).start()


def _show_progress(transfer: Transfer) -> None:
    if transfer.ended.is_set():
        st.rerun()
    size = transfer.download.size
    done = min(transfer.received, size)
    news = say("download.progress", done=readable_size(done), size=readable_size(size))
    st.progress(done / size, news if done else say("download.connecting"))


def file_in_python(download: Download) -> Code:
    """The name of its first file, with the address to get it from."""
    file = download.files[0]
    # not shown: a comment of the exported script.
    return Code(repr(file.name), (f"Save {file.address} as {file.name}",))
