"""Two lessons in a real JupyterLab."""

import os
import secrets
import socket
import subprocess
import sys
import time

import nbformat
import pytest
from playwright.sync_api import expect

from benchmarks.server import LAPTOP, free_port

CELLS = (
    'from lectures_core import lesson\nlesson("skip-gram", text="Cats like milk. Dogs like tea.", window=1)',
    'lesson("skip-gram", examples="en", lang="ru")',
)
NOTEBOOK = "window.jupyterapp?.shell.currentWidget"


@pytest.fixture
def jupyter(tmp_path):
    """The address of a notebook, in a JupyterLab that keeps all its files in `tmp_path`."""
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, CELLS)), metadata=kernel)
    nbformat.write(notebook, tmp_path / "two.ipynb")
    port, token = free_port(), secrets.token_hex()
    folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    flags = (
        f"--ip=127.0.0.1 --port={port} --no-browser --allow-root --expose-app-in-browser "
        "--LabApp.extension_manager=readonly --LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"
    )
    with subprocess.Popen(
        [sys.executable, "-m", "jupyterlab", *flags.split(), f"--ServerApp.root_dir={tmp_path}"],
        env={**os.environ, "JUPYTER_TOKEN": token, **{name: str(tmp_path / name) for name in folders}},
    ) as server:
        try:
            while not is_listening(port):
                assert server.poll() is None
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/lab/tree/two.ipynb?token={token}"
        finally:
            server.terminate()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def command(page, name, **arguments):
    page.evaluate(
        "async ([name, given]) => void (await jupyterapp.commands.execute(name, given))", [name, arguments]
    )


def test_lessons_live_in_cells_and_leave_jupyter_alone(browser, jupyter, tmp_path):
    with browser.new_context(viewport=LAPTOP) as context:
        context.set_default_timeout(90_000)
        page, requests = context.new_page(), []
        page.on("request", lambda sent: requests.append(sent.url))
        page.goto(jupyter)
        page.wait_for_function(f"{NOTEBOOK}?.sessionContext?.session?.kernel?.status === 'idle'")
        command(page, "notebook:run-all-cells")
        first, second = (page.locator(".jp-OutputArea iframe").nth(at).content_frame for at in (0, 1))
        expect(second.locator(".count").first).to_contain_text("Шаг 1 из")
        expect(second.locator("html")).to_have_attribute("lang", "ru")
        expect(first.locator(".footnote").first).to_contain_text("6 tokens")
        address = page.evaluate("[location.href, history.length]")

        page.locator(".jp-OutputArea iframe").first.evaluate("frame => frame.scrollIntoView()")
        first.locator(".next").first.click()
        page.keyboard.press("ArrowRight")
        expect(first.locator(".count").first).to_contain_text("Step 3 of")
        expect(first.locator(".share")).to_be_hidden()

        # To Jupyter, these letters add and delete cells.
        first.locator("textarea[name=text]").clear()
        page.keyboard.type("dd a b")
        expect(first.locator(".footnote").first).to_contain_text("3 tokens")
        first.locator(".onward a").click()
        expect(first.locator("h1")).to_have_text("CBOW")
        expect(first.locator("textarea[name=text]")).to_have_value("dd a b")
        expect(second.locator(".count").first).to_contain_text("Шаг 1 из")
        expect(second.locator("textarea[name=text]")).not_to_have_value("dd a b")
        assert page.evaluate("[location.href, history.length]") == address

        command(page, "apputils:change-theme", theme="JupyterLab Dark")
        expect(first.locator("html")).to_have_css("color-scheme", "dark")
        command(page, "docmanager:save")
    saved = tmp_path / "two.ipynb"
    assert [len(cell.outputs) for cell in nbformat.read(saved, 4).cells] == [1, 1]
    assert saved.stat().st_size < 5000
    assert all(url.startswith(("http://127.0.0.1", "blob:", "data:")) for url in requests)
