"""A class on one server: how long each change of input takes, and how much memory the server holds.

python -m benchmarks.classroom [--students 100] [--training 30] [--seconds 120] [--stay S] [--rest S]
"""

import argparse
import asyncio
import random
import time
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np
import psutil

from benchmarks.server import serve
from benchmarks.tab import Tab, open_tab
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

THINKING_SECONDS = (3.0, 7.0)
ARRIVAL_SECONDS = 20


@dataclass
class Log:
    changes: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    openings: list[float] = field(default_factory=list)
    first_news: list[float] = field(default_factory=list)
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


async def train(tab: Tab, until: float, rng: random.Random, log: Log) -> None:
    """Start a run, watch it to its end, think, and start another."""
    log.openings.append(await tab.open("train"))
    while time.monotonic() < until:
        await asyncio.sleep(rng.uniform(*THINKING_SECONDS))
        started = time.monotonic()
        log.changes["train"].append(await tab.change(tab.elements["start train"], trigger_value=True))
        while not (tab.data("live")["progress"] or "queue" in tab.data("live")["status"]):
            await asyncio.sleep(0.1)
        log.first_news.append(time.monotonic() - started)
        while tab.data("live")["status"] not in ("Finished", "Stopped"):
            await asyncio.sleep(0.1)
        log.runs.append(time.monotonic() - started)
        if tab.data("live")["status"] == "Stopped":
            log.errors.append(tab.data("live")["detail"])


async def student(url: str, number: int, trains: bool, options: argparse.Namespace, log: Log) -> None:
    """One seat. After each stay its tab closes, and a new visitor takes it."""
    rng = random.Random(number)
    end = time.monotonic() + options.seconds
    await asyncio.sleep(rng.uniform(0, ARRIVAL_SECONDS))
    while time.monotonic() < end:
        until = min(end, time.monotonic() + rng.uniform(0.5, 1.5) * options.stay)
        try:
            async with open_tab(url) as tab, asyncio.timeout(until - time.monotonic() + 300):
                await (
                    train(tab, until, rng, log)
                    if trains
                    else study(tab, rng.choice(options.lessons), until, rng, log)
                )
            log.errors += tab.errors
        except Exception as error:
            log.errors.append(repr(error))
            return


async def warm_up(url: str, lessons: list[str], server: psutil.Process) -> None:
    """Open every page, and wait until the kernels and the lessons' own models are ready."""
    for _ in range(2):  # Some of those models learn from another.
        for route in (*lessons, "train"):
            async with open_tab(url) as tab:
                await open_lesson(tab, route)
        await asyncio.sleep(5)
        while server.cpu_percent(interval=2) > 5:
            pass


def spread(seconds: list[float]) -> str:
    median, p95, worst = np.percentile(seconds or [np.nan], [50, 95, 100]) * 1000
    return f"n = {len(seconds):5}, median {median:6.0f} ms, p95 {p95:6.0f} ms, worst {worst:6.0f} ms"


async def measure(url: str, server: psutil.Process, options: argparse.Namespace) -> None:
    def megabytes() -> float:
        return sum(each.memory_info().rss for each in processes) / 2**20

    await warm_up(url, options.lessons, server)
    processes = [server, *server.children()]
    log, memory = Log(), [megabytes()]
    for each in processes:
        each.cpu_percent()
    seats = asyncio.gather(
        *(student(url, n, n < options.training, options, log) for n in range(options.students))
    )
    while not seats.done():
        await asyncio.sleep(1)
        memory.append(megabytes())
    print("CPU, % of one core, server then helpers:", *(f"{each.cpu_percent():.0f}" for each in processes))
    for route, seconds in sorted(log.changes.items()):
        print(f"  {route:22}", spread(seconds))
    print("any change              ", spread([each for route in log.changes.values() for each in route]))
    print("opening a page          ", spread(log.openings))
    if options.training:
        print("Start to progress/queue ", spread(log.first_news))
        print("Start to finish         ", spread(log.runs))
    print(f"errors: {len(log.errors)}", *sorted(set(log.errors)), sep="\n  ")
    print(
        f"memory: peak {max(memory):.0f} MB; by minute", *(f"{each:.0f}" for each in memory[::60]), flush=True
    )
    if options.rest:
        await asyncio.sleep(options.rest)
        print(f"{options.rest:.0f} s after the last tab closed: {megabytes():.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=100)
    parser.add_argument("--training", type=int, default=0, help="how many of them train, over and over")
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--stay", type=float, default=1e6, help="mean seconds until a tab closes")
    parser.add_argument("--rest", type=float, default=0, help="seconds to wait before a last look at memory")
    parser.add_argument("--lessons", nargs="+", choices=LESSONS, default=list(LESSONS))
    options = parser.parse_args()
    with serve() as server:
        asyncio.run(measure(server.url, psutil.Process(server.process.pid), options))


if __name__ == "__main__":
    main()
