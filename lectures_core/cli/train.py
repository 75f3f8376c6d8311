"""Train word vectors on a text file."""

import argparse
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lectures_core.errors import InputError
from lectures_core.formats import save_vectors
from lectures_core.text.corpus import Corpus
from lectures_core.text.prose import FORMATS, ColumnError
from lectures_core.training import Settings, create_trainer, estimate, run_with_bar
from lectures_core.training.settings import MODELS, OPTIONS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "corpus", type=Path, metavar="CORPUS", help="a text file, compressed or not, an archive or a folder"
    )
    parser.add_argument("--out", type=Path, required=True, help="where to write; a .gz name is gzipped")
    parser.add_argument("--format", choices=("text", "binary", "projector"), default="text", help="of --out")
    parser.add_argument("--encoding", help="of the corpus; guessed if left out")
    parser.add_argument("--read-as", choices=FORMATS, help="the corpus's format; detected if left out")
    parser.add_argument(
        "--column", help="of a table or JSON lines: the name or number of the one with the text"
    )
    parser.add_argument("--keep-case", action="store_true", help="do not lower-case the text")
    parser.add_argument("--quiet", action="store_true", help="print nothing but errors")
    settings = parser.add_argument_group(
        "settings", "Defaults depend on the model and on the size of the corpus."
    )
    for name, option in OPTIONS.items():
        only = "" if option.models == MODELS else f" For {', '.join(option.models)}."
        if option.kind is bool:
            settings.add_argument(_flag(name), action=argparse.BooleanOptionalAction, help=option.help + only)
        else:
            choices = option.choices or None
            settings.add_argument(_flag(name), type=option.kind, choices=choices, help=option.help + only)


@contextmanager
def _few_collections() -> Iterator[None]:
    """Loading numba and compiling make a host of small objects. Sifting them often slows both by a tenth."""
    usual = gc.get_threshold()
    gc.set_threshold(100_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@_few_collections()
def run(arguments: argparse.Namespace) -> None:
    def say(message: str) -> None:
        if not arguments.quiet:
            print(message, file=sys.stderr)

    # Mistakes that need no corpus are reported before one is read.
    chosen = {name: value for name in OPTIONS if (value := getattr(arguments, name)) is not None}
    if Settings(**chosen).dim < 2 and arguments.format == "projector":
        raise InputError("The Embedding Projector needs at least two dimensions. Raise --dim.")
    _check_destination(arguments.out, arguments.corpus)

    corpus = _read_corpus(arguments)
    for sentence in (*corpus.report.notes, *corpus.report.doubts):
        say(sentence)
    if corpus.report.notes or corpus.report.doubts:
        say("To read it another way, give --encoding, --read-as or --column.")
    if corpus.overlong:
        say(f"Tokens left out for their length: {corpus.overlong:,}.")

    settings = Settings.for_corpus(corpus, **chosen)
    if idle := [_flag(name) for name in chosen if not settings.uses(name)]:
        say(f"Ignored, because this model and objective have no use for them: {' '.join(idle)}")
    if advice := estimate(corpus, settings).advice:
        say(advice)
    trainer = create_trainer(corpus, settings)
    del corpus
    say(f"{len(trainer.corpus):,} tokens, {len(trainer.vocabulary):,} words. {_as_flags(settings)}")

    vectors = trainer.run() if arguments.quiet else run_with_bar(trainer, at_once=True)
    say(f"Trained in {trainer.seconds:.2f} s, at {trainer.words_per_second:,.0f} words per second.")
    for name, value in trainer.metrics.items():
        say(
            f"Subsampling kept {value:.1%} of the tokens."
            if name == "surviving_share"
            else f"{name}: {value:.1f}"
        )
    save_vectors(vectors, arguments.out, arguments.format)
    say(f"Wrote {len(vectors):,} vectors of {vectors.dim} dimensions to {arguments.out}.")


def _read_corpus(arguments: argparse.Namespace) -> Corpus:
    try:
        return Corpus.from_file(
            arguments.corpus,
            arguments.encoding,
            lowercase=not arguments.keep_case,
            read_as=arguments.read_as,
            column=arguments.column,
        )
    except ColumnError as error:
        raise InputError(f"{error} The flags are --column NAME and --read-as plain.") from None


def _check_destination(out: Path, corpus: Path) -> None:
    if out.is_dir() or not out.parent.is_dir() or not os.access(out if out.exists() else out.parent, os.W_OK):
        raise InputError(f"Cannot write {out}. Give --out a file name in a folder that you can write to.")
    if out.resolve() == corpus.resolve():
        raise InputError(f"Writing to {out} would destroy the corpus. Give --out another name.")
    if corpus.resolve() in out.resolve().parents:
        raise InputError(f"{out} would be read as part of the corpus next time. Give --out another folder.")


def _as_flags(settings: Settings) -> str:
    """The settings in force, in the form that repeats the run."""
    values = {name: getattr(settings, name) for name in OPTIONS if settings.uses(name)}
    return " ".join(
        _flag(name if value else f"no_{name}") if isinstance(value, bool) else f"{_flag(name)} {value}"
        for name, value in values.items()
    )


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")
