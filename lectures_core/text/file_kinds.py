"""What to call a file that is not text."""

import filetype

from lectures_core.errors import InputError

_KINDS = {
    "pdf": "a PDF document",
    "doc": "a Word document",
    "docx": "a Word document",
    "odt": "an OpenDocument text",
    "rtf": "a rich text document",
    "epub": "an EPUB book",
    "xls": "an Excel workbook",
    "xlsx": "an Excel workbook",
    "ods": "an OpenDocument spreadsheet",
    "zip": "an office document, or a zip inside an archive or folder",
}


def refuse_documents(data: bytes, wanted: str = "plain text, such as a .txt or .csv file") -> None:
    """Name a PDF, a Word file, a picture and the like for what it is."""
    head = data[:8192]
    kind = filetype.guess(head) if head else None
    # Short signatures also open ordinary text ("BMW…" is a bitmap's), but text holds no zero bytes.
    if kind and (kind.extension in _KINDS or b"\0" in head):
        other = "a picture" if kind.mime.startswith("image/") else f"a .{kind.extension} file"
        raise InputError(f"This is {_KINDS.get(kind.extension, other)}. What is wanted is {wanted}.")
