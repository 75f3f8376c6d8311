"""A class on one server: how long each change of input takes, and how much memory the server holds.

python -m benchmarks.classroom [--students 100] [--training 30] [--together] [--hostile] [--seconds 120]
"""

import argparse
import asyncio
import random
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np
import psutil

from benchmarks.hostile import misbehave, prepare
from benchmarks.server import serve
from benchmarks.tab import Tab, open_tab
from lectures_core.formats import dump_vectors
from lectures_core.languages import LANGUAGES
from lectures_core.lessonkit.inputs import (
    Changes,
    Choice,
    Control,
    Inputs,
    Numbers,
    Odometer,
    Pick,
    Slider,
    Toggle,
)
from lectures_core.lessons import LESSONS
from lectures_core.vectors import Vectors

THINKING_SECONDS = (3.0, 7.0)
ARRIVAL_SECONDS = 20
ROUND_SECONDS = 30
LOOKS_A_SECOND = 5


@dataclass
class Log:
    changes: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    openings: list[float] = field(default_factory=list)
    first_pictures: list[float] = field(default_factory=list)
    pastes: list[float] = field(default_factory=list)
    models_kept: list[bool] = field(default_factory=list)
    runs: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


def new_value(control: Control[Any], inputs: Inputs, rng: random.Random) -> str:
    """Typed inputs are shuffled, so that the server has drawn hardly any of them before."""
    match control:
        case Slider() | Choice():
            return rng.choice(list(control.options))
        case Pick():
            return rng.choice(control.options(inputs))
        case Toggle():
            return rng.choice("01")
        case Numbers():
            return "".join(str(rng.randrange(5)) if each.isdigit() else each for each in control.default)
    lines = [line.split() for line in control.default.splitlines()]
    return "\n".join(" ".join(rng.sample(words, len(words))) for words in lines)


async def open_lesson(tab: Tab, route: str) -> float:
    seconds = await tab.open(route)
    if route in LESSONS:
        seconds += await tab.ask({})
        if LESSONS[route].lesson.sections:
            await tab.ask({}, "sections")
    return seconds


@cache
def defaults(route: str) -> Inputs:
    return LESSONS[route].lesson.inputs()


async def study(tab: Tab, route: str, until: float, rng: random.Random, log: Log) -> None:
    log.openings.append(await open_lesson(tab, route))
    inputs, parameters = defaults(route), dict[str, str]()
    controls = [each for each in inputs.controls.values() if not isinstance(each, Changes | Odometer)]
    while time.monotonic() < until:
        await asyncio.sleep(rng.uniform(*THINKING_SECONDS))
        control = rng.choice(controls)
        parameters[control.name] = new_value(control, inputs, rng)
        log.changes[route].append(await tab.ask(parameters))


async def train(tab: Tab, until: float, rng: random.Random, log: Log, *, together: bool) -> None:
    """Start a run, watch it to its end, think, and start another. `together`, all press Start at once."""
    log.openings.append(await tab.open("train?corpus=generated-en"))
    finished, stopped = (tab.words("lab/train", f"status.{each}") for each in ("finished", "stopped"))
    while time.monotonic() < until:
        await asyncio.sleep(-time.monotonic() % ROUND_SECONDS if together else rng.uniform(*THINKING_SECONDS))
        started = time.monotonic()
        log.changes["train"].append(await tab.press("start train"))
        await tab.until(lambda: tab.data("live")["first"] or tab.data("live")["frames"])
        log.first_pictures.append(time.monotonic() - started)
        await tab.until(lambda: tab.data("live")["status"] in (finished, stopped))
        log.runs.append(time.monotonic() - started)
        if tab.data("live")["status"] == stopped:
            log.errors.append(tab.data("live")["detail"])


async def paste(tab: Tab, until: float, rng: random.Random, log: Log) -> None:
    """Paste one text after another, and wait until each has been read."""
    log.openings.append(await tab.open("train?corpus=paste"))
    while time.monotonic() < until:
        await asyncio.sleep(rng.uniform(*THINKING_SECONDS))
        text, started = " ".join(rng.choices(own_vectors().words, k=2000)), time.monotonic()
        await tab.change(tab.elements["pasted corpus"], string_value=text)
        await tab.until(lambda: not tab.elements["start train"].proto.disabled)
        log.pastes.append(time.monotonic() - started)


@cache
def own_vectors() -> Vectors:
    return Vectors([f"word{number}" for number in range(1000)], np.random.default_rng(0).random((1000, 100)))


@asynccontextmanager
async def with_a_model(tab: Tab, log: Log) -> AsyncIterator[None]:
    """The student uploads a model of their own, and at the end looks whether the server dropped any."""
    await tab.open("explore?vectors=upload")
    await tab.upload("uploaded vectors", "mine.bin", dump_vectors(own_vectors(), "binary"))
    await tab.until(lambda: "shelf" in tab.elements)
    yield
    await tab.settle()
    await tab.open("train?corpus=generated-en")
    log.models_kept.append("shelf" in tab.elements and not tab.alerts)
    log.errors += tab.alerts  # A dropped model is announced in one, and nothing that they do deserves any.


async def student(url: str, number: int, options: argparse.Namespace, log: Log) -> None:
    """One seat. After each stay its tab closes, and a new visitor takes it."""
    rng = random.Random(number)
    end = time.monotonic() + options.seconds
    await asyncio.sleep(rng.uniform(0, ARRIVAL_SECONDS))
    while time.monotonic() < end:
        until = min(end, time.monotonic() + rng.uniform(0.5, 1.5) * options.stay)
        try:
            async with (
                open_tab(url, LANGUAGES[number % len(LANGUAGES)]) as tab,
                asyncio.timeout(until - time.monotonic() + 300),
                with_a_model(tab, log) if options.hostile else nullcontext(),
            ):
                if number < options.training:
                    await train(tab, until, rng, log, together=options.together)
                elif options.hostile and number % 10 == 0:
                    await paste(tab, until, rng, log)
                else:
                    await study(tab, rng.choice(options.lessons), until, rng, log)
            log.errors += tab.errors
        except Exception as error:
            log.errors.append(repr(error))
            return


async def warm_up(url: str, lessons: list[str], server: psutil.Process) -> None:
    """Open every page in each language, and wait until the kernels and the lessons' own models are ready."""
    for language in LANGUAGES:  # It takes more than one round: some of those models learn from another.
        for route in (*lessons, "train"):
            async with open_tab(url, language) as tab:
                await open_lesson(tab, route)
        await asyncio.sleep(5)
        while server.cpu_percent(interval=2) > 5:
            pass


def spread(seconds: list[float]) -> str:
    median, p95, worst = np.percentile(seconds or [np.nan], [50, 95, 100]) * 1000
    return f"n = {len(seconds):5}, median {median:6.0f} ms, p95 {p95:6.0f} ms, worst {worst:6.0f} ms"


def resident_bytes(process: psutil.Process) -> int:
    try:
        return process.memory_info().rss
    except psutil.NoSuchProcess:
        return 0


async def measure(url: str, server: psutil.Process, options: argparse.Namespace) -> None:
    def megabytes() -> float:
        return sum(map(resident_bytes, (server, *server.children()))) / 2**20

    await warm_up(url, options.lessons, server)
    log, memory, deeds = Log(), [megabytes()], prepare(server) if options.hostile else {}
    server.cpu_percent()
    mischief = asyncio.create_task(misbehave(url, deeds, options.seconds))
    seats = asyncio.gather(
        mischief,
        *(student(url, number, options, log) for number in range(options.students - options.hostile)),
    )
    while not seats.done():
        await asyncio.sleep(1 / LOOKS_A_SECOND)
        memory.append(megabytes())
    print(f"The server's own process kept a core {server.cpu_percent():.0f}% busy.")
    for route, seconds in sorted(log.changes.items()):
        print(f"  {route:22}", spread(seconds))
    print("any change              ", spread([each for route in log.changes.values() for each in route]))
    print("opening a page          ", spread(log.openings))
    if options.training:
        print("Start to first picture  ", spread(log.first_pictures))
        print("Start to finish         ", spread(log.runs))
    if options.hostile:
        print("A paste until it is read", spread(log.pastes))
        print(f"Students who kept their models: {sum(log.models_kept)} of {len(log.models_kept)}")
        for (deed, outcome), times in sorted(mischief.result().items()):
            print(f"  {deed}: {outcome} ({times})")
    print(f"errors: {len(log.errors)}", *sorted(set(log.errors)), sep="\n  ")
    by_minute = (f"{each:.0f}" for each in memory[:: 60 * LOOKS_A_SECOND])
    print(f"memory: peak {max(memory):.0f} MB; by minute", *by_minute, flush=True)
    if options.rest:
        await asyncio.sleep(options.rest)
        print(f"{options.rest:.0f} s after the last tab closed: {megabytes():.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=100)
    parser.add_argument("--training", type=int, default=0, help="how many of them train, over and over")
    parser.add_argument("--together", action="store_true", help="they press Start at the same moment")
    parser.add_argument("--hostile", action="store_true", help="one student does their worst")
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--stay", type=float, default=1e6, help="mean seconds until a tab closes")
    parser.add_argument("--rest", type=float, default=0, help="seconds to wait before a last look at memory")
    parser.add_argument("--lessons", nargs="+", choices=LESSONS, default=list(LESSONS))
    options = parser.parse_args()
    with serve() as server:
        asyncio.run(measure(server.url, psutil.Process(server.process.pid), options))


if __name__ == "__main__":
    main()
