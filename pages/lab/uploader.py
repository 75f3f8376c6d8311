"""Streamlit's file uploader, with the files where the server keeps them."""

from typing import Any, NamedTuple

import streamlit as st

from lectures_core import limits
from lectures_core.phrases import listed
from pages.server.uploads import UPLOADS
from pages.server.visitor import own_desk
from pages.ui.markup import markdown_text
from pages.ui.wording import Wording, shown

say = Wording(__file__)


class File(NamedTuple):
    id: str
    name: str
    size: int

    def read(self) -> bytes:
        return UPLOADS.read(self.id)


def uploader(label: str, **options: Any) -> list[File] | None:
    """The files in the box, or None and a message if the server does not hold them all."""
    own_desk()  # That starts the sweeping, which frees files that are removed.
    given = st.file_uploader(shown(label), **options)
    boxed = given if isinstance(given, list) else [given] if given else []
    sizes = [UPLOADS.size(file.file_id) for file in boxed]
    if gone := [file.name for file, size in zip(boxed, sizes, strict=True) if size is None]:
        most = limits.UPLOAD_BYTES_EACH // limits.MEGABYTE
        st.error(say("no-room-for-uploads", files=markdown_text(listed(gone)), most=most))
        return None
    return [File(file.file_id, file.name, size or 0) for file, size in zip(boxed, sizes, strict=True)]
