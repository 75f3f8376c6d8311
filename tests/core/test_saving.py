import errno
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from lectures_core.errors import InputError
from lectures_core.saving import draft_of, tidy_endings

# The command sends itself the signal when its draft is written and about to be moved into place.
ENDED = """
import pathlib, signal, sys
from lectures_core.cli import main
ending = signal.Signals[sys.argv.pop(1)]
signal.signal(ending, signal.SIG_DFL)
pathlib.Path.replace = lambda *_: signal.raise_signal(ending)
main()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without telling it")
@pytest.mark.parametrize(
    ("ending", "words"),
    [
        ("SIGTERM", "train {0}/corpus.txt --epochs 1 --out {0}/old"),
        ("SIGHUP", "homework --lessons svd --students 2 --secret tea --out {0}/old"),
    ],
)
def test_a_command_that_is_ended_while_it_saves_leaves_only_the_old_file(tmp_path, ending, words):
    before = {"corpus.txt": "I drink green tea. " * 20, "old": "last week's"}
    for name, text in before.items():
        (tmp_path / name).write_text(text)
    run = subprocess.run([sys.executable, "-c", ENDED, ending, *(w.format(tmp_path) for w in words.split())])
    assert run.returncode == -signal.Signals[ending]
    assert {path.name: path.is_file() and path.read_text() for path in tmp_path.iterdir()} == before


def test_a_signal_that_is_ignored_stays_so():
    usual = signal.signal(signal.SIGTERM, signal.SIG_IGN)
    try:
        with tidy_endings():
            assert signal.getsignal(signal.SIGTERM) == signal.SIG_IGN
    finally:
        signal.signal(signal.SIGTERM, usual)


def test_a_file_that_another_program_holds_is_to_be_closed(tmp_path, monkeypatch):
    def as_on_windows(draft, target):
        raise PermissionError(errno.EACCES, "Access is denied", str(draft), None, str(target))

    monkeypatch.setattr(Path, "replace", as_on_windows)
    with pytest.raises(InputError, match="Close any program"), draft_of(tmp_path / "scores.csv") as draft:
        draft.touch()
    assert not list(tmp_path.iterdir())
