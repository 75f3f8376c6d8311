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

from lectures_core.downloads.failures import WrongChecksum, explain, transferring
from lectures_core.errors import InputError
from lectures_core.phrases import phrases
from lectures_core.saving import scratch_folder

say = phrases(__file__)

# Called with the number of bytes that have just arrived.
Progress = Callable[[int], None]

TIMEOUT_SECONDS = 20


def cache_folder() -> Path:
    return Path(os.environ.get("WORD_VECTORS_LAB_CACHE") or pooch.os_cache("word-vectors-lab")).resolve()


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
        return say("terms", credit=self.credit, licence=self.licence)

    @property
    def paths(self) -> list[Path]:
        return [cache_folder() / file.name for file in self.files]

    @property
    def cached(self) -> bool:
        """A file gets its name only once it is whole and checked."""
        return all(map(os.path.isfile, self.paths))  # Path.is_file raises in a folder that cannot be read.

    def fetch(self, progress: Progress = lambda _: None) -> Path:
        """The path of the first file, after downloading whatever is not in the cache."""
        if not self.cached:
            try:
                cache_folder().mkdir(parents=True, exist_ok=True)
                with scratch_folder(cache_folder(), ".fetching-") as folder:
                    self._retrieve(folder, progress)
            except (OSError, InputError) as error:
                raise InputError(explain(error, self.title, cache_folder())) from error
        return self.paths[0]

    def _retrieve(self, folder: Path, progress: Progress) -> None:
        """Fill the cache, by way of a scratch folder."""
        for file, path in zip(self.files, self.paths, strict=True):
            from_address(file, folder, progress).replace(path)


def from_address(file: Remote, folder: Path, progress: Progress) -> Path:
    download = pooch.HTTPDownloader(progressbar=_Relay(progress), chunk_size=1 << 14, timeout=TIMEOUT_SECONDS)
    with transferring():
        download(file.address, folder / file.name, None)
    return _checked(folder / file.name, file)


def from_hub(file: Remote, folder: Path, progress: Progress) -> Path:
    """A file of the Hugging Face model that its address names."""
    from huggingface_hub import constants, hf_hub_download

    # Files in Xet storage also come over plain HTTP. Xet's own client reports every failure as mere text.
    constants.HF_HUB_DISABLE_XET = True
    bar: Any = partial(_Relay, progress)
    with transferring():
        path = hf_hub_download(file.address, file.name, local_dir=folder, token=False, tqdm_class=bar)
    return _checked(Path(path), file)


def _checked(path: Path, file: Remote) -> Path:
    if not pooch.hashes.hash_matches(path, file.checksum):
        raise WrongChecksum(file.name)
    return path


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
