"""Vectors that are published inside something larger, and are kept as word2vec binary."""

import gzip
import json
import re
import tarfile
from collections.abc import Sequence
from pathlib import Path
from zipfile import ZipFile

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.downloads.fetching import Download, Progress, cache_folder, from_address, from_hub
from lectures_core.formats import save_vectors
from lectures_core.vectors import Vectors

# Rarer words add little to a lesson, and a server holds the table for everybody.
PRETRAINED_WORDS = 100_000
NAVEC_PACK = "natasha/data/emb/navec_news_v1_1B_250K_300d_100q.tar"


class Converted(Download):
    def _retrieve(self, folder: Path, progress: Progress) -> None:
        """The originals are not worth keeping."""
        save_vectors(self._extract(folder, progress), self.paths[0], "binary")

    def _extract(self, folder: Path, progress: Progress) -> Vectors:
        """Fetch the originals into the folder, and take the vectors out, most frequent words first."""
        raise NotImplementedError


class EnglishTable(Converted):
    """The English words in the input layer of a BERT-like model. Its files are vocab.txt and the weights."""

    @property
    def paths(self) -> list[Path]:
        return [cache_folder() / f"{Path(self.files[0].address).name}-words.bin"]

    def _extract(self, folder: Path, progress: Progress) -> Vectors:
        vocabulary, model = (from_hub(file, folder, progress) for file in self.files)
        tokens = vocabulary.read_text(encoding="utf-8").split("\n")
        # Word pieces (##ing), markers ([CLS]) and single letters of other scripts are not words.
        rows = [row for row, token in enumerate(tokens) if token.isalpha() and token.isascii()]
        return Vectors([tokens[row] for row in rows], _input_rows(model, rows))


class ChineseTable(Converted):
    """The Chinese words in a multilingual input layer. Its files are tokenizer.json and the weights."""

    @property
    def paths(self) -> list[Path]:
        return [cache_folder() / f"{Path(self.files[0].address).name}-chinese.bin"]

    def _extract(self, folder: Path, progress: Progress) -> Vectors:
        tokeniser, model = (from_hub(file, folder, progress) for file in self.files)
        # SentencePiece lists its tokens from the likeliest down.
        tokens = [token for token, _ in json.loads(tokeniser.read_bytes())["model"]["vocab"]]
        rows = [row for row, token in enumerate(tokens) if _is_simplified_chinese(token)]
        table = _input_rows(model, rows)
        # What all these rows share says only that the word is Chinese.
        return Vectors([tokens[row] for row in rows], table - table.mean(axis=0))


class NavecWheel(Converted):
    """Navec's news vectors, from the wheel of `natasha`, which is only read and never installed."""

    @property
    def paths(self) -> list[Path]:
        return [cache_folder() / "navec-news.bin"]

    def _extract(self, folder: Path, progress: Progress) -> Vectors:
        with (
            ZipFile(from_address(self.files[0], folder, progress)) as wheel,
            wheel.open(NAVEC_PACK) as stream,
            tarfile.open(fileobj=stream, mode="r|") as pack,
        ):
            parts = {member.name: part.read() for member in pack if (part := pack.extractfile(member))}
        words, rows = _navec_commonest(gzip.decompress(parts["vocab.bin"]))
        return Vectors(words, _navec_rows(parts["pq.bin"], rows))


def _is_simplified_chinese(token: str) -> bool:
    """GB 2312 has the everyday simplified characters. Traditional twins would crowd every list of neighbours.

    >>> [_is_simplified_chinese(token) for token in ("东京", "東京", "▁东京", "чай")]
    [True, False, False, False]
    """
    return bool(re.fullmatch("[\u4e00-\u9fff]+", token)) and b"?" not in token.encode("gb2312", "replace")


def _input_rows(model: Path, rows: Sequence[int]) -> Floats:
    """Row by row, because a multilingual table is hundreds of megabytes."""
    from safetensors import safe_open

    with safe_open(model, framework="numpy") as weights:
        table = weights.get_slice("embeddings.word_embeddings.weight")
        return np.concatenate([table[row : row + 1] for row in rows])


def _navec_commonest(vocabulary: bytes) -> tuple[list[str], list[int]]:
    """Words and their rows. The file has their number, their counts, and the words in alphabetical order."""
    size = int.from_bytes(vocabulary[:4], "little")
    counts = np.frombuffer(vocabulary, "<u4", size, offset=4).tolist()
    words = vocabulary[4 + 4 * size :].decode().split("\n")
    rows = sorted(range(size), key=lambda row: -counts[row])[:PRETRAINED_WORDS]
    return [words[row] for row in rows], rows


def _navec_rows(quantised: bytes, rows: Sequence[int]) -> Floats:
    """Each vector is cut into pieces, and a byte picks each piece from that position's codebook."""
    size, dim, pieces, choices = np.frombuffer(quantised, "<u4", 4).tolist()
    picks = np.frombuffer(quantised, np.uint8, size * pieces, offset=16).reshape(size, pieces)
    codebooks = np.frombuffer(quantised, "<f4", offset=16 + picks.size).reshape(pieces, choices, -1)
    return codebooks[np.arange(pieces), picks[rows]].reshape(-1, dim)
