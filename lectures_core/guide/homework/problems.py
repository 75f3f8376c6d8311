"""Which problem each sheet gets. Sheets are marked long after they are printed, so this never changes."""

import hmac
import json
from collections.abc import Iterator
from copy import copy
from functools import cache
from itertools import count, islice

import numpy as np

from lectures_core.lessonkit.exercises import MORE_FROM, NUMBERS, Exercise
from lectures_core.lessonkit.page.practice import fingerprint
from lectures_core.lessonkit.problems import ATTEMPTS
from lectures_core.lessons import LESSONS

SEEDS = 1_000_000
# A student can open these in the app without trying: the one that a lesson shows, or a number on the sheet.
SMALL_NUMBERS = range(32)


def digest(secret: str, *purpose: str | int) -> int:
    key = secret.encode(errors="surrogatepass")
    return int.from_bytes(hmac.digest(key, json.dumps(purpose).encode(), "sha256"))


def is_seed(secret: str) -> bool:
    """Sheets headed “variant 1 of set 7” were drawn from the seed 7, and the secret 7 draws them again."""
    return secret.isascii() and secret.isdigit() and len(secret) < 10 and int(secret) <= SEEDS


def numbers(secret: str, route: str, sheet: int) -> Iterator[int]:
    """The exercise numbers that a sheet tries in turn."""
    if is_seed(secret):
        yield int(np.random.default_rng([int(secret), sheet, *route.encode()]).integers(SEEDS))
    for attempt in count():
        yield MORE_FROM + digest(secret, route, sheet, attempt) % (NUMBERS.stop - MORE_FROM)


def problems(secret: str, route: str, sheets: int) -> list[Exercise]:
    """A different problem for each sheet. Adding a lesson or a sheet leaves the others as they were."""
    listing, chosen = LESSONS[route], list[Exercise]()
    taken = set() if is_seed(secret) else {_opened_by(route, number) for number in SMALL_NUMBERS}
    for sheet in range(1, sheets + 1):
        for number in islice(numbers(secret, route, sheet), ATTEMPTS):
            drawn = Exercise(listing.lesson.practice, number)
            if (found := fingerprint(listing, drawn)) not in taken and found != _opened_by(route, sheet):
                break
        else:
            raise RuntimeError(f"{route} has too few problems for {sheets} sheets")
        taken.add(found)
        chosen.append(drawn)
    return chosen


def slip_answers(drawn: Exercise) -> dict[str, float]:
    """Worked out on a copy: keeping a whole class's workings doubles the time, in garbage collection."""
    return {slip: flawed.lines[-1].value for slip, flawed in copy(drawn).slips.items()}


@cache
def _opened_by(route: str, number: int) -> str:
    return fingerprint(LESSONS[route], Exercise(LESSONS[route].lesson.practice, number))
