"""The progress bar of a long call, in a terminal, a log or a notebook."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

BAR = "{desc}: {percentage:3.0f}%|{bar}| {elapsed}<{remaining}{postfix}"
# A call that is over within this many seconds prints nothing.
PATIENCE = 2.0
TICK, TICK_IN_A_LOG = 0.1, 5.0


@dataclass
class Progress:
    """The work writes here, and the bar reads it."""

    stage: str
    share: float = 0
    remark: str = ""


@contextmanager
def progress_bar(stage: str, *, at_once: bool = False) -> Iterator[Progress]:
    """A thread draws the bar, so its clock runs on through a long step, such as compiling a kernel."""
    from tqdm import tqdm

    # A notebook shows standard error as a red box. A log file gets a line now and then, not ten a second.
    in_notebook = "ipykernel" in sys.modules
    interval = 0 if in_notebook or sys.stderr.isatty() else TICK_IN_A_LOG
    progress, finished = Progress(stage), threading.Event()
    delay = 0 if at_once else PATIENCE
    stream = sys.stdout if in_notebook else sys.stderr
    bar = tqdm(
        desc=stage,
        total=1.0,
        leave=False,
        file=stream,
        bar_format=BAR,
        delay=delay,
        miniters=0,
        smoothing=0,
    )

    def draw() -> None:
        while not finished.wait(TICK):
            bar.mininterval = interval if progress.stage == bar.desc else 0
            bar.set_description_str(progress.stage, refresh=False)
            bar.set_postfix_str(progress.remark, refresh=False)
            bar.update(progress.share - bar.n)

    drawing = threading.Thread(target=draw, name="progress", daemon=True)
    drawing.start()
    try:
        yield progress
    finally:
        finished.set()
        drawing.join()
        bar.close()
