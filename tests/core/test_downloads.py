import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import pytest
from gensim.test.utils import datapath
from huggingface_hub import constants
from safetensors.numpy import save

from lectures_core.downloads import ANALOGIES, PAIRS, Download
from lectures_core.downloads.fetching import EmbeddingTable, Remote, cache_folder
from lectures_core.errors import InputError
from lectures_core.formats import load_vectors

TEXT = b"tea coffee 8\n" * 5000
TOKENS = ["[CLS]", "tea", "##s", "茶", "1984", "coffee"]
FILES = {
    "set.txt": TEXT,
    "vocab.txt": "\n".join(TOKENS).encode(),
    "model.safetensors": save({"embeddings.word_embeddings.weight": np.arange(12, dtype="f").reshape(6, 2)}),
}


class Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.requests += 1
        body = FILES.get(Path(self.path).name, b"")
        self.send_response(200 if body and self.server.fault != "refuse" else 403)
        self.send_header("Content-Length", len(body))
        self.send_header("ETag", hashlib.sha256(body).hexdigest())
        self.send_header("X-Repo-Commit", "0" * 40)
        self.end_headers()
        return body

    def do_GET(self):
        body = self.do_HEAD()
        self.wfile.write({"cut": body[:5], "damage": body[::-1]}.get(self.server.fault, body))

    def log_message(self, *_):
        pass


@pytest.fixture
def host(tmp_path, monkeypatch):
    """A file server on loopback, which also plays Hugging Face, and empty caches."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.requests, server.fault, server.url = 0, None, f"http://127.0.0.1:{server.server_port}"
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    monkeypatch.setenv("WORD_VECTORS_LAB_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(constants, "ENDPOINT", server.url)
    monkeypatch.setattr(
        constants, "HUGGINGFACE_CO_URL_TEMPLATE", server.url + "/{repo_id}/resolve/{revision}/{filename}"
    )
    monkeypatch.setattr("time.sleep", lambda _: None)
    yield server
    server.shutdown()
    server.server_close()


def remote(name, address):
    return Remote(name, address, "sha256:" + hashlib.sha256(FILES[name]).hexdigest())


def plain(host):
    return Download("The set", len(TEXT), "", "", (remote("set.txt", f"{host.url}/set.txt"),))


def table(_):
    files = tuple(remote(name, "test/model") for name in ("vocab.txt", "model.safetensors"))
    return EmbeddingTable("The table", 0, "", "", files)


def test_a_file_is_fetched_once_with_progress(host):
    download, arrived = plain(host), []
    assert not download.cached
    assert download.fetch(arrived.append).read_bytes() == TEXT
    assert len(arrived) > 1
    assert sum(arrived) == pytest.approx(len(TEXT), rel=0.01)
    download.fetch()
    assert (download.cached, host.requests) == (True, 1)


def test_an_embedding_table_keeps_only_whole_words(host):
    vectors = load_vectors(table(host).fetch())
    assert (vectors.words, vectors.matrix.tolist()) == (("tea", "coffee"), [[2, 3], [10, 11]])
    assert list(cache_folder().iterdir()) == table(host).paths


@pytest.mark.parametrize("make", [plain, table])
@pytest.mark.parametrize(
    ("fault", "message"),
    [("damage", "wrong checksum"), ("cut", "connection broke"), ("refuse", "status 403")],
)
def test_a_failed_download_is_explained_and_can_be_tried_again(host, make, fault, message):
    download, host.fault = make(host), fault
    with pytest.raises(InputError, match=message):
        download.fetch()
    assert not download.cached
    host.fault = None
    assert download.fetch().is_file()


@pytest.mark.parametrize("make", [plain, table])
def test_being_offline_is_said_plainly(host, make):
    host.shutdown()
    host.server_close()
    with pytest.raises(InputError, match="offline"):
        make(host).fetch()


def test_a_cache_that_cannot_be_written_names_the_remedy(host, tmp_path):
    (tmp_path / "cache").write_text("a file is in the way")
    with pytest.raises(InputError, match="WORD_VECTORS_LAB_CACHE"):
        plain(host).fetch()


@pytest.mark.parametrize("download", [*ANALOGIES.values(), *PAIRS.values()], ids=lambda each: each.title)
def test_the_standard_sets_have_the_checksums_of_gensims_copies(download):
    data = Path(datapath(download.files[0].name)).read_bytes()
    assert (download.size, download.files[0].checksum) == (
        len(data),
        "sha256:" + hashlib.sha256(data).hexdigest(),
    )
