import gzip
import signal
import subprocess
import sys

import numpy as np
import pytest

from lectures_core.cli import main
from lectures_core.formats import load_vectors, writing
from lectures_core.text.corpus import Corpus
from lectures_core.training import train
from lectures_core.training.settings import MODELS

TEXT = "I drink Green tea. You drink black coffee. We eat green apples.\n" * 10


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "corpus.txt").write_text(TEXT)
    return tmp_path


def command(flags="", corpus="corpus.txt", out="vectors.txt"):
    try:
        return main(["train", corpus, "--out", out, *flags.split()])
    except SystemExit as stop:
        return stop.code


def test_every_flag_reaches_the_trainer():
    chosen = {"model": "cbow", "objective": "negative-sampling", "recipe": "lecture", "dim": 7, "window": 2}
    chosen |= {"negatives": 3, "min_count": 11, "subsample": 0.1, "epochs": 4, "seed": 9}
    assert command(" ".join(f"--{name.replace('_', '-')} {value}" for name, value in chosen.items())) == 0
    written, expected = load_vectors("vectors.txt"), train(Corpus.from_text(TEXT), **chosen)
    assert written.words == expected.words == ("drink", "green")
    np.testing.assert_array_equal(written.matrix, expected.matrix)


@pytest.mark.parametrize("model", MODELS)
def test_the_printed_flags_repeat_the_run(model, folder, capsys):
    assert command(f"--model {model} --epochs 2") == 0
    printed = capsys.readouterr()
    flags = next(line for line in printed.err.splitlines() if "tokens, " in line).split("words. ")[1]
    assert command(f"{flags} --quiet", out="again.txt") == 0
    assert (folder / "again.txt").read_bytes() == (folder / "vectors.txt").read_bytes()
    assert printed.out == "".join(capsys.readouterr()) == ""


def test_text_is_lower_cased_unless_asked_not_to():
    command("--epochs 1")
    assert "Green" not in load_vectors("vectors.txt").words
    command("--epochs 1 --keep-case")
    assert {"Green", "green"} <= set(load_vectors("vectors.txt").words)


def test_a_guessed_encoding_is_shown_and_gzip_works_both_ways(folder, capsys):
    text = "Мама мыла раму, а папа читал газету и пил горячий чай.\n" * 10
    (folder / "old.gz").write_bytes(gzip.compress(text.encode("cp1251")))
    assert command("--epochs 1 --format binary", corpus="old.gz", out="vectors.bin.gz") == 0
    assert "guessed as Windows-1251 (Cyrillic): “Мама мыла" in capsys.readouterr().err
    assert "газету" in load_vectors("vectors.bin.gz").words


def test_a_table_s_column_is_named_asked_for_and_chosen(folder, capsys):
    (folder / "one.csv").write_text("id,label,text\n1,pos,I drink green tea\n2,neg,\n")
    assert command("--epochs 1 --min-count 1", corpus="one.csv") == 0
    assert "column “text”.\nRows used: 1. Skipped as empty or out of shape: 1." in capsys.readouterr().err
    (folder / "two.tsv").write_text("I drink tea\tЯ пью чай\nYou eat jam\tТы ешь джем\n", encoding="utf-8")
    assert command(corpus="two.tsv") == 1
    assert "--column NAME and --read-as plain" in capsys.readouterr().err
    for flags, words in (("--column 2", 6), ("--read-as plain", 12)):
        assert command(f"--epochs 1 --min-count 1 {flags}", corpus="two.tsv") == 0
        assert len(load_vectors("vectors.txt")) == words


def test_flags_that_do_nothing_are_pointed_out(capsys):
    assert command("--model svd --negatives 3") == 0
    assert "no use for them: --negatives" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"corpus": "missing.txt"}, "Cannot read missing.txt"),
        ({"corpus": "."}, "part of the corpus"),
        ({"out": "nowhere/vectors.txt"}, "Cannot write"),
        ({"out": "corpus.txt/vectors.txt"}, "Cannot write"),
        ({"out": "."}, "Cannot write"),
        ({"out": "corpus.txt"}, "would destroy the corpus"),
        ({"flags": "--dim 0"}, "Dimension must be"),
        ({"flags": "--dim many"}, "--dim"),
        ({"flags": "--dim 1 --format projector"}, "two dimensions"),
        ({"flags": "--model bert"}, "invalid choice"),
        ({"flags": "--size 5"}, "--size"),
        ({"flags": "--encoding klingon"}, "no encoding called"),
        ({"flags": "--min-count 99"}, "minimum count"),
        ({"flags": "--learning-rate 1000 --quiet"}, "diverged at step"),
    ],
    ids=str,
)
def test_an_error_is_one_line_and_leaves_the_old_output(arguments, cause, folder, capsys):
    (folder / "vectors.txt").write_text("old")
    assert command(**arguments) in (1, 2)
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert (folder / "vectors.txt").read_text() == "old"


def test_an_interruption_while_writing_leaves_the_old_output_whole(folder, monkeypatch):
    def half_written(_vectors, stream, _format):
        stream.write(b"10 32\n")
        raise KeyboardInterrupt

    (folder / "vectors.txt").write_text("old")
    monkeypatch.setattr(writing, "_write", half_written)
    assert command("--epochs 1") == 130
    assert {path.name: path.read_text() for path in folder.iterdir()} == {
        "corpus.txt": TEXT,
        "vectors.txt": "old",
    }


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_ends_a_run_of_hours(folder):
    (folder / "corpus.txt").write_text(" ".join(f"w{n % 5000}" for n in range(50_000)))
    (folder / "vectors.txt").write_text("old")
    flags = "train corpus.txt --out vectors.txt --objective softmax --epochs 10000 --threads 2"
    # A background job inherits an ignored SIGINT, so the child sets its own handler.
    program = (
        "import signal, sys; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "from lectures_core.cli import main; sys.exit(main())"
    )
    with subprocess.Popen(
        [sys.executable, "-c", program, *flags.split()], stderr=subprocess.PIPE, text=True
    ) as run:
        try:
            opening = ""
            while "Training" not in opening and run.poll() is None:
                opening += run.stderr.read(1)
            run.send_signal(signal.SIGINT)
            _, rest = run.communicate(timeout=60)
        finally:
            run.kill()
    assert "With negative sampling" in opening
    assert run.returncode == 130
    assert rest.endswith("interrupted.\n") and "Traceback" not in rest
    assert (folder / "vectors.txt").read_text() == "old"
