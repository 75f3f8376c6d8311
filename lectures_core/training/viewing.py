"""One recording for all who ask for the same run. Each watches it at their own pace."""

import threading
import time
from collections.abc import Callable, Hashable
from weakref import WeakValueDictionary

from lectures_core.training.recording import FRAMES, Recording
from lectures_core.training.trainer import LossPoint
from lectures_core.turns import undisturbed

GLANCE_SECONDS = 0.1  # How soon a viewer looks again while another does the training.


class Film:
    """It lasts as long as someone holds it. The same seed gives the same run, so nobody can tell."""

    def __init__(self, record: Callable[[], Recording]) -> None:
        self._record = record
        self._recording: Recording | None = None
        self.failure: Exception | None = None
        self._in_hand = threading.Lock()

    def recording(self) -> Recording:
        if self._recording is None:
            with undisturbed(self._in_hand):
                self._recording = self._recording or self._record()
        return self._recording

    def advance(self) -> bool:
        """Train for a slice, unless someone else is at it. A failure is every viewer's."""
        recording = self.recording()
        if not self._in_hand.acquire(blocking=False):
            return False
        try:
            if self.failure:
                raise self.failure
            recording.advance()
        except Exception as error:
            self.failure = error
            raise
        finally:
            self._in_hand.release()
        return True


_films: WeakValueDictionary[Hashable, Film] = WeakValueDictionary()
_finding = threading.Lock()


def film_of(key: Hashable, record: Callable[[], Recording]) -> Film:
    with _finding:
        film = _films.get(key)
        if film is None or film.failure:
            film = _films[key] = Film(record)
        return film


class Viewing:
    """Whoever is furthest ahead does the training, so one viewer's pause or reset touches no other.

    Each frame lasts at least `frame_seconds`, or a small corpus would be over in a blink.
    """

    def __init__(self, film: Film, frame_seconds: float = 0) -> None:
        self.film, self.recording = film, film.recording()
        self.frame_seconds, self.not_before = frame_seconds, 0.0
        self.shown = 0
        self.progress, self.done = 0.0, False

    @property
    def stage(self) -> str:
        return self.recording.stage

    @property
    def losses(self) -> list[LossPoint]:
        return [point for point in self.recording.losses if point.progress <= self.progress]

    def seconds_left(self, share_of_a_core: float = 1) -> float | None:
        if (work := self.recording.seconds_left) is None:
            return None
        return max(work / share_of_a_core, self.frame_seconds * (FRAMES + 1 - self.shown))

    def advance(self) -> None:
        frames = self.recording.frames
        if self.shown == len(frames) and not self.film.advance():
            self.not_before = time.monotonic() + GLANCE_SECONDS
        reached = self.recording.progress
        if self.shown < len(frames):
            reached = frames[self.shown].progress
            self.shown += 1
            self.not_before = time.monotonic() + self.frame_seconds
        self.progress = max(self.progress, reached)
        self.done = self.recording.done and self.shown == len(frames)
