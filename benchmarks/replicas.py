"""Try docs/nginx.conf for real: two replicas behind nginx, all on loopback. Needs `nginx` on PATH.

python -m benchmarks.replicas [/BASE/PATH]
"""

import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from playwright.sync_api import Browser, FilePayload

from benchmarks.server import chromium, free_port, serve
from lectures_core import generated_corpus, load_vectors

CONFIGURATION = Path(__file__).parents[1] / "docs" / "nginx.conf"
VISITORS = 8


@contextmanager
def nginx(replicas: Sequence[str], folder: Path, base_path: str) -> Iterator[str]:
    address = f"127.0.0.1:{free_port()}"
    site = CONFIGURATION.read_text(encoding="utf-8").replace("listen 80", f"listen {address}")
    site = site.replace("location /", f"location {base_path}/").replace("Path=/", f"Path={base_path}/")
    for port, replica in enumerate(replicas, 8501):
        site = site.replace(f"127.0.0.1:{port};", f"{urlsplit(replica).netloc};")
    temporary = " ".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    log = "log_format replicas '$replica_key $upstream_addr'; access_log access.log replicas;"
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid pid; error_log stderr; "
        f"events {{}} http {{ {temporary} {log} {site} }}",
        encoding="utf-8",
    )
    with subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf"]) as process:
        try:
            time.sleep(1)
            yield f"http://{address}{base_path}"
        finally:
            process.terminate()


def visit(browser: Browser, url: str) -> str:
    """Upload a corpus, train on it, reload, and download the vectors."""
    text = "\n".join(" ".join(sentence) for sentence in generated_corpus("ru").sentences())
    with browser.new_context() as context:
        context.set_default_timeout(120_000)
        page = context.new_page()
        with page.expect_response("**/player.js") as script:
            page.goto(f"{url}/convolution")
        page.goto(f"{url}/train")
        page.get_by_role("combobox", name="Corpus").click()
        page.get_by_role("option", name="Upload").click()
        page.locator("input[type=file]").set_input_files(
            FilePayload(name="corpus.txt", mimeType="text/plain", buffer=text.encode())
        )
        page.get_by_role("button", name="Start", exact=True).click()
        page.get_by_text("Finished", exact=True).wait_for()
        page.reload()
        with page.expect_download() as download:
            page.get_by_test_id("stDownloadButton").get_by_role("button").first.click()
        compression = script.value.header_value("content-encoding")
        return f"{load_vectors(download.value.path())}, scripts in {compression}"


def main() -> None:
    base_path = "".join(sys.argv[1:])
    with (
        TemporaryDirectory() as folder,
        serve(base_path=base_path) as first,
        serve(base_path=base_path) as second,
    ):
        with nginx([first.url, second.url], Path(folder), base_path) as url, chromium() as browser:
            for number in range(1, VISITORS + 1):
                print(f"visitor {number}: {visit(browser, url)}", flush=True)
        log = Path(folder, "access.log").read_text(encoding="utf-8")
    routes = {tuple(line.split()) for line in log.splitlines()}
    print("visitors on each replica:", *Counter(replica for _, replica in routes).values())
    print("visitors who met both:", len(routes) - len({visitor for visitor, _ in routes}))


if __name__ == "__main__":
    main()
