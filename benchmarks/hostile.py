"""What one inconsiderate visitor does to a class, all at once. Each tab passes for another visitor."""

import asyncio
import gzip
import random
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import psutil

from benchmarks.tab import Tab, open_tab
from lectures_core import sotu_corpus
from lectures_core.limits import MEGABYTE

UPLOAD_BYTES = 97 * MEGABYTE
TEXT_BOX = "uploaded corpus False"
PAUSE_SECONDS = 3

Deed = Callable[[Tab], Awaitable[str]]


def prepare(server: psutil.Process) -> dict[str, Deed]:
    corpus, rng = sotu_corpus(), random.Random(0)
    speeches = "\n".join(" ".join(sentence) + "." for sentence in corpus.sentences()).encode()
    text = (speeches * (UPLOAD_BYTES // len(speeches) + 1))[:UPLOAD_BYTES].rpartition(b" ")[0]
    questions = "\n".join(" ".join(rng.sample(corpus.vocabulary.words[:9000], 4)) for _ in range(99_000))
    return {
        "Upload 97 MB and train on it": partial(train_on, text),
        "The same, in another tab": partial(train_on, text),
        "The same, packed": partial(train_on, gzip.compress(text, 1)),
        "Upload 97 MB that is refused": partial(train_on, b"%PDF-1.7" + bytes(UPLOAD_BYTES)),
        "Score 99,000 analogies": partial(score, questions.encode()),
        "Pause a large run and stay": pause,
        "Send 30,000 commas as a matrix": send_commas,
        "End a drawing helper": partial(end_a_helper, server),
    }


async def misbehave(url: str, deeds: dict[str, Deed], seconds: float) -> Counter[tuple[str, str]]:
    """Each deed over and over, and how often it had each outcome."""
    outcomes: Counter[tuple[str, str]] = Counter()

    async def repeat(name: str) -> None:
        async with open_tab(url) as tab:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    while True:
                        outcomes[name, await deeds[name](tab)] += 1
                        await asyncio.sleep(PAUSE_SECONDS)
            outcomes.update((name, f"Traceback: {error}") for error in tab.errors)

    await asyncio.gather(*map(repeat, deeds))
    return outcomes


async def train_on(data: bytes, tab: Tab) -> str:
    if not tab.route:
        await tab.open("train?corpus=upload")
    tab.alerts.clear()
    await tab.upload(TEXT_BOX, "text", data)
    await tab.until(lambda: tab.alerts or not tab.elements["start train"].proto.disabled)
    if not tab.elements["start train"].proto.disabled:
        tab.alerts.clear()
        await tab.press("start train")
        await tab.until(lambda: tab.data("live")["status"] in ("Finished", "Not started"))
    return " ".join(tab.alerts[0].replace("\\", "").split()[:6]) + "…" if tab.alerts else "Done"


async def score(questions: bytes, tab: Tab) -> str:
    """It is cancelled half a minute later."""
    if not tab.route:
        await tab.open("evaluate?vectors=sotu&set=upload")
        await tab.until(lambda: "uploader analogies" in tab.elements)
    tab.elements.pop("again score analogies", None)
    await tab.upload("uploader analogies", "questions.txt", questions)
    await asyncio.sleep(30)
    await tab.press("cancel score analogies")
    return "Cancelled" if "again score analogies" in tab.elements else "Done before Cancel"


async def pause(tab: Tab) -> str:
    if tab.route:
        await asyncio.sleep(20)
        await tab.open("train")
    else:
        await tab.open("train?corpus=sotu&model=fasttext")
        await tab.until(lambda: not tab.elements["start train"].proto.disabled)
        await tab.press("more settings")
        await tab.change(tab.elements["setting dim"], double_value=300)
        await tab.press("start train")
        await tab.until(lambda: tab.data("live")["progress"] or tab.alerts)
        await tab.press("pause train")
    return tab.data("live")["status"]


async def send_commas(tab: Tab) -> str:
    tab.route = "convolution"
    return "Answered within a second" if await tab.ask({"x": "," * 30_000}) < 1 else "Answered slowly"


async def end_a_helper(server: psutil.Process, _tab: Tab) -> str:
    def helpers() -> list[psutil.Process]:
        return [each for each in server.children() if "--multiprocessing-fork" in each.cmdline()]

    await asyncio.sleep(30)
    before = helpers()
    before[0].kill()
    await asyncio.sleep(20)
    return "It came back" if len(helpers()) == len(before) else "It stayed away"
