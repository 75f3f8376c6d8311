"""Printing where not every character can be printed, as into a pipe or a file on Windows."""

import codecs
import io
import sys

# The signs in our own sentences.
PLAIN = str.maketrans(
    {"−": "-", "–": "-", "—": "-", "×": "x", "·": "*", "→": "->", "…": "...", "ρ": "rho"}
    | {"“": '"', "”": '"', "‘": "'", "’": "'"}
)


def print_any_character() -> None:
    codecs.register_error("spell-out", _spell_out)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="spell-out")


def can_print(text: str) -> bool:
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "ignore").decode(encoding) == text


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    """A user's word becomes escapes, not question marks, so that two words can still be told apart."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return lacking.translate(PLAIN).encode("ascii", "backslashreplace").decode(), error.end
