"""The `word-vectors-lab` command. With no sub-command it serves the app."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from lectures_core.cli.console import print_any_character
from lectures_core.errors import InputError
from lectures_core.saving import tidy_endings

PROGRAM = "word-vectors-lab"
COMMANDS = ("train", "evaluate", "homework", "site")
INTERRUPTED = 130


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, without the page of usage that argparse would put before it."""
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def main(argv: Sequence[str] | None = None) -> int:
    """Each command is a module with `add_arguments` and `run`, and is loaded only when asked for."""
    print_any_character()
    words = list(sys.argv[1:] if argv is None else argv)
    name = words.pop(0) if words and words[0] in COMMANDS else None
    try:
        command = import_module(f"{__name__}.{name or 'serve'}")
        others = "Other commands, each with its own --help: " + ", ".join(f"{PROGRAM} {c}" for c in COMMANDS)
        parser = Parser(
            f"{PROGRAM} {name}" if name else PROGRAM,
            description=command.__doc__,
            epilog=None if name else others,
        )
        command.add_arguments(parser)
        with tidy_endings():
            command.run(parser.parse_args(words))
    except InputError as error:
        print(f"{PROGRAM}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print(f"{PROGRAM}: interrupted.", file=sys.stderr)
        return INTERRUPTED
    return 0
