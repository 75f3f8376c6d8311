"""Fetching a file, checking it, and keeping it on disk."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

import pooch
from tqdm import tqdm

from lectures_core.errors import InputError

# Called with the number of bytes that have just arrived.
Progress = Callable[[int], None]

TIMEOUT_SECONDS = 20


def cache_folder() -> Path:
    return Path(os.environ.get("WORD_VECTORS_LAB_CACHE") or pooch.os_cache("word-vectors-lab"))


@dataclass(frozen=True)
class Remote:
    """A file's name, where it comes from, and its checksum as “algorithm:digest”."""

    name: str
    address: str
    checksum: str

    @classmethod
    def on_github(cls, name: str, folder: str, file: str, sha256: str) -> "Remote":
        """`folder` begins with the owner, the repository and a commit."""
        return cls(name, "https://raw.githubusercontent.com/" + quote(f"{folder}/{file}"), f"sha256:{sha256}")


@dataclass(frozen=True)
class Download:
    title: str
    size: int  # bytes, roughly
    licence: str
    credit: str
    files: tuple[Remote, ...]
    language: str = "en"

    @property
    def terms(self) -> str:
        return f"{self.credit}. Licence: {self.licence}."

    @property
    def paths(self) -> list[Path]:
        return [cache_folder() / file.name for file in self.files]

    @property
    def cached(self) -> bool:
        """A file gets its name only once it is whole and checked."""
        return all(path.is_file() for path in self.paths)

    def fetch(self, progress: Progress = lambda _: None) -> Path:
        """The path of the first file, after downloading whatever is not in the cache."""
        try:
            cache_folder().mkdir(parents=True, exist_ok=True)
            self._retrieve(progress)
        except ValueError:
            raise InputError(
                f"{self.title} has the wrong checksum: it arrived damaged or has changed. Try again."
            ) from None
        except OSError as error:
            raise InputError(self._explain(error)) from None
        return self.paths[0]

    def _retrieve(self, progress: Progress) -> None:
        for file in self.files:
            from_address(file, cache_folder(), progress)

    def _explain(self, error: OSError) -> str:
        for cause in (error, error.__cause__):
            if (response := getattr(cause, "response", None)) is not None:
                status = response.status_code
                return f"The server would not give {self.title} (status {status}). Try again later."
        if error.filename or error.strerror:
            return (
                f"{self.title} could not be saved: {error.strerror}. "
                "Set WORD_VECTORS_LAB_CACHE to a folder that can be written to."
            )
        return (
            f"{self.title} could not be downloaded. This computer seems to be offline, or the connection "
            "broke. Try again, or use what is built in: it needs no network."
        )


def from_address(file: Remote, folder: Path, progress: Progress) -> Path:
    downloader = pooch.HTTPDownloader(
        progressbar=_Relay(progress), chunk_size=1 << 14, timeout=TIMEOUT_SECONDS
    )
    return Path(pooch.retrieve(file.address, file.checksum, file.name, folder, downloader=downloader))


def from_hub(file: Remote, folder: Path, progress: Progress) -> Path:
    """A file of the Hugging Face model that its address names."""
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils import httpx

    bar: Any = partial(_Relay, progress)
    try:
        path = hf_hub_download(file.address, file.name, cache_dir=folder, token=False, tqdm_class=bar)
    except httpx.TransportError as error:
        raise ConnectionError from error
    pooch.hashes.hash_matches(path, file.checksum, strict=True)
    return Path(path)


class _Relay(tqdm):
    """Both download libraries report to a tqdm bar. This one draws nothing and passes the bytes on."""

    def __init__(self, progress: Progress, **_: object) -> None:
        super().__init__(disable=True)
        self.report: Progress | None = progress

    def __bool__(self) -> bool:
        return True

    def update(self, n: float | None = 1) -> None:
        if self.report:
            self.report(int(n or 0))

    def reset(self, total: float | None = None) -> None:
        """pooch ends by counting the whole file again."""
        self.report = None
