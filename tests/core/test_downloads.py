import errno
import gzip
import hashlib
import io
import json
import os
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from zipfile import ZipFile

import numpy as np
import pytest
from gensim.test.utils import datapath
from huggingface_hub import close_session, constants
from safetensors.numpy import save

from lectures_core.downloads import ANALOGIES, CORPORA, LABELLED, PAIRS, PRETRAINED, Download
from lectures_core.downloads.converting import NAVEC_PACK, ChineseTable, EnglishTable, NavecWheel
from lectures_core.downloads.fetching import Remote, cache_folder
from lectures_core.errors import InputError
from lectures_core.formats import load_vectors

TEXT = b"tea coffee 8\n" * 5000
TOKENS = ["[CLS]", "tea", "##s", "茶", "1984", "coffee"]
PIECES = ["<s>", "茶", "▁茶", "東京", "чай", "东京"]


def navec_wheel():
    """Three words of two pieces each, in alphabetical order as Navec has them."""
    vocabulary = np.array([3, 5, 1, 9], "<u4").tobytes() + "кофе\nмате\nчай".encode()
    picks, codebooks = bytes([0, 1, 0, 0, 1, 0]), np.arange(8, dtype="<f4").tobytes()
    parts = {
        "meta.json": b"{}",
        "vocab.bin": gzip.compress(vocabulary),
        "pq.bin": np.array([3, 4, 2, 2], "<u4").tobytes() + picks + codebooks,
    }
    packed = io.BytesIO()
    with (
        ZipFile(packed, "w") as wheel,
        wheel.open(NAVEC_PACK, "w") as stream,
        tarfile.open(fileobj=stream, mode="w|") as pack,
    ):
        for name, data in parts.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            pack.addfile(member, io.BytesIO(data))
    return packed.getvalue()


FILES = {
    "natasha.whl": navec_wheel(),
    "tokenizer.json": json.dumps({"model": {"vocab": [[piece, 0] for piece in PIECES]}}).encode(),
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
        if self.server.has_xet:
            self.send_header("X-Xet-Hash", "0" * 64)
            self.send_header("X-Xet-Refresh-Route", f"{self.server.url}/token")
        self.end_headers()
        return body

    def do_GET(self):
        body = self.do_HEAD()
        self.wfile.write({"cut": body[:5], "damage": body[::-1]}.get(self.server.fault, body))

    def do_CONNECT(self):
        """As a proxy, it wants a password."""
        self.send_error(407)

    def log_message(self, *_):
        pass


@pytest.fixture
def host(tmp_path, monkeypatch):
    """A file server on loopback, which also plays Hugging Face, and empty caches."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.requests, server.fault, server.url = 0, None, f"http://127.0.0.1:{server.server_port}"
    server.has_xet = False
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    monkeypatch.setenv("WORD_VECTORS_LAB_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(constants, "ENDPOINT", server.url)
    monkeypatch.setattr(
        constants, "HUGGINGFACE_CO_URL_TEMPLATE", server.url + "/{repo_id}/resolve/{revision}/{filename}"
    )
    monkeypatch.setattr("time.sleep", lambda _: None)
    close_session()  # It has read the proxy's settings.
    yield server
    close_session()
    server.shutdown()
    server.server_close()


def remote(name, address):
    return Remote(name, address, "sha256:" + hashlib.sha256(FILES[name]).hexdigest())


def plain(host):
    return Download("The set", len(TEXT), "", "", (remote("set.txt", f"{host.url}/set.txt"),))


def table(_):
    files = tuple(remote(name, "test/model") for name in ("vocab.txt", "model.safetensors"))
    return EnglishTable("The table", 0, "", "", files)


def chinese(_):
    files = tuple(remote(name, "test/model") for name in ("tokenizer.json", "model.safetensors"))
    return ChineseTable("The table", 0, "", "", files)


def navec(host):
    return NavecWheel("The wheel", 0, "", "", (remote("natasha.whl", f"{host.url}/natasha.whl"),))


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


def test_the_chinese_table_keeps_simplified_words_and_centres_them(host):
    vectors = load_vectors(chinese(host).fetch())
    assert (vectors.words, vectors.matrix.tolist()) == (("茶", "东京"), [[-4, -4], [4, 4]])
    assert list(cache_folder().iterdir()) == chinese(host).paths


def test_navec_is_converted_once_and_keeps_its_commonest_words_first(host, monkeypatch):
    monkeypatch.setattr("lectures_core.downloads.converting.PRETRAINED_WORDS", 2)
    vectors = load_vectors(navec(host).fetch())
    assert (vectors.words, vectors.matrix.tolist()) == (("чай", "кофе"), [[2, 3, 4, 5], [0, 1, 6, 7]])
    navec(host).fetch()
    assert (list(cache_folder().iterdir()), host.requests) == (navec(host).paths, 1)


@pytest.mark.parametrize("make", [plain, table, navec])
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


@pytest.mark.parametrize("make", [plain, table, navec])
def test_being_offline_is_said_plainly(host, make):
    host.shutdown()
    host.server_close()
    with pytest.raises(InputError, match="offline"):
        make(host).fetch()


@pytest.mark.parametrize(
    ("fault", "message"),
    [("damage", "wrong checksum"), ("cut", "connection broke"), ("refuse", "status 403")],
)
def test_a_file_in_xet_storage_fails_and_arrives_like_any_other(host, monkeypatch, fault, message):
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_XET", False)
    host.has_xet, host.fault = True, fault
    assert message in failure_of(table(host))
    host.fault, arrived = None, []
    assert load_vectors(table(host).fetch(arrived.append)).words == ("tea", "coffee")
    assert sum(arrived) == len(FILES["vocab.txt"] + FILES["model.safetensors"])


@pytest.mark.parametrize("make", [plain, table])
@pytest.mark.parametrize("proxy", ["http://{}", "https://{}", "socks5://{}", "ftp://{}", "http://{}:port"])
def test_a_proxy_that_refuses_or_is_misnamed_is_mentioned(host, monkeypatch, make, proxy):
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("https_proxy", proxy.format(host.url.removeprefix("http://")))
    monkeypatch.setattr(Handler, "timeout", 0.05)  # Some of these do not speak HTTP to it.
    host.url = host.url.replace("http", "https")
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", host.url + "/{filename}")
    assert "could not be downloaded" in (said := failure_of(make(host))) and "HTTPS_PROXY" in said


def failure_of(download):
    with pytest.raises(InputError) as failure:
        download.fetch()
    assert not download.cached and not list(cache_folder().glob(".*"))
    return str(failure.value)


def blames_the_cache(said):
    return str(cache_folder()) in said and "WORD_VECTORS_LAB_CACHE" in said and "offline" not in said


def test_a_cache_that_cannot_be_written_names_the_remedy(host, tmp_path):
    (tmp_path / "cache").write_text("a file is in the way")
    assert blames_the_cache(failure_of(plain(host)))


@pytest.mark.parametrize("make", [plain, table, navec])
@pytest.mark.parametrize("exists", [True, False])
def test_a_read_only_cache_is_named_before_anything_is_fetched(host, monkeypatch, make, exists):
    def refuse(folder, *_):
        """Real permissions would not stop root."""
        raise PermissionError(errno.EACCES, "Permission denied", str(folder))

    if exists:
        cache_folder().mkdir()
    monkeypatch.setattr(os, "mkdir", refuse)
    assert blames_the_cache(said := failure_of(make(host))) and "Permission denied" in said
    assert host.requests == 0


@pytest.mark.parametrize("make", [plain, table, navec])
def test_a_cache_that_fills_up_is_named(host, make):
    resource = pytest.importorskip("resource")
    download, usual = make(host), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, usual[1]))
    try:
        said = failure_of(download)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert blames_the_cache(said)


def test_a_cache_with_no_room_for_the_converted_file_is_named(host, monkeypatch):
    def fill(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "replace", fill)
    assert blames_the_cache(said := failure_of(navec(host))) and "No space" in said


def test_no_two_downloads_share_a_file_and_each_has_a_known_language():
    downloads = [each for kind in (CORPORA, PRETRAINED, ANALOGIES, PAIRS, LABELLED) for each in kind.values()]
    paths = [path for each in downloads for path in each.paths]
    assert len(set(paths)) == len(paths)
    assert {each.language for each in downloads} == {"en", "ru", "zh"}


@pytest.mark.parametrize("name", ["google", "simlex-999", "wordsim-353"])
def test_the_standard_sets_have_the_checksums_of_gensims_copies(name):
    download = (ANALOGIES | PAIRS)[name]
    data = Path(datapath(download.files[0].name)).read_bytes()
    data = data.replace(b"\r\n", b"\n")  # As gensim's wheel for Windows has them.
    assert (download.size, download.files[0].checksum) == (
        len(data),
        "sha256:" + hashlib.sha256(data).hexdigest(),
    )
