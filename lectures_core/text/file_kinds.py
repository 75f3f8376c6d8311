"""What to call a file that is not text."""

import filetype

from lectures_core.errors import InputError
from lectures_core.phrases import phrases

say = phrases(__file__)

_KINDS = {
    **{extension: extension for extension in ("pdf", "odt", "rtf", "epub", "ods", "zip")},
    "doc": "word",
    "docx": "word",
    "xls": "excel",
    "xlsx": "excel",
}


def refuse_documents(data: bytes) -> None:
    """Name a PDF, a Word file, a picture and the like for what it is."""
    head = data[:8192]
    kind = filetype.guess(head) if head else None
    # Short signatures also open ordinary text ("BMW…" is a bitmap's), but text holds no zero bytes.
    if kind and (kind.extension in _KINDS or b"\0" in head):
        name = _KINDS.get(kind.extension, "picture" if kind.mime.startswith("image/") else "unknown")
        raise InputError(say("wrong-kind", kind=name, extension=kind.extension))
