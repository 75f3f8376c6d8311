"""Debian's Firefox and WebKitGTK, which Playwright cannot drive, behind the few WebDriver commands we need.

WebKit's driver takes them over HTTP. Debian has no geckodriver, so Firefox gets the same commands on its own
Marionette socket.
"""

import base64
import http.client
import json
import os
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, closing, contextmanager, suppress

from benchmarks.server import free_port

PATIENCE = 60
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
ENTER, PAGE_DOWN = "\ue007", "\ue00f"
# Marionette's name for each command, and its request in the standard.
REQUESTS = {
    "SetTimeouts": "POST timeouts",
    "SetWindowRect": "POST window/rect",
    "Navigate": "POST url",
    "ExecuteScript": "POST execute/sync",
    "ElementSendKeys": "POST element/{id}/value",
    "PerformActions": "POST actions",
    "TakeScreenshot": "GET screenshot",
}
FIREFOX_PREFERENCES = {
    # With no names and no proxy, its telemetry and updates have nowhere to go.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "ui.prefersReducedMotion": 1,
}
# WebDriver reports no script errors, so the page keeps its own list.
WATCH = """() => {
  window.scriptErrors = [];
  addEventListener("error", ({ message }) => window.scriptErrors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.scriptErrors.push(String(reason)));
}"""
FAULTS = """() => [
  ...(window.scriptErrors?.splice(0) ?? []),
  ...[...document.querySelectorAll("[data-testid=stException]")].map((each) => each.textContent),
  ...performance.getEntriesByType("resource").map(({ name }) => name)
    .filter((name) => /^https?:..(?!127.0.0.1)/.test(name)),
]"""
PAGE_TEXT = "() => document.body.innerText.slice(0, 1500)"
FIND = """(selector, text) => [...document.querySelectorAll(selector)].find(
  (each) => each.textContent.includes(text) && each.getClientRects().length && !each.disabled)"""
MIDDLE = f"""async (...wanted) => {{
  const target = ({FIND})(...wanted);
  if (!target) return;
  target.scrollIntoView({{ block: "nearest", behavior: "instant" }});
  const {{ x, y, width, height }} = target.getBoundingClientRect();
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const middle = [x + width / 2, y + height / 2];
  const isStill = target.getBoundingClientRect().y === y;
  return isStill && target.contains(document.elementFromPoint(...middle)) && middle;
}}"""

# The page may move between the measuring and the press. A press that misses is swallowed, then repeated.
GUARD = f"""(...wanted) => {{
  const target = ({FIND})(...wanted), ending = new AbortController();
  let missed = false;
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {{
    addEventListener(type, (event) => {{
      if (type === "pointerdown") missed = !target?.contains(event.target);
      if (missed) event.preventDefault(), event.stopImmediatePropagation();
    }}, {{ capture: true, signal: ending.signal }});
  }}
  window.endGuard = () => (ending.abort(), missed);
}}"""


class BrowserError(Exception):
    pass


def eventually(attempt, what, despite=()):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(*despite):
            if outcome := attempt():
                return outcome
        time.sleep(0.05)
    raise TimeoutError(f"Waited {PATIENCE} s for {what}")


class Tab:
    def __init__(self, send):
        self.send, self._faults = send, []
        send("SetTimeouts", script=1000 * PATIENCE, pageLoad=1000 * PATIENCE)

    def goto(self, url):
        self._faults += self.evaluate(FAULTS)
        self.send("Navigate", url=url)
        self.evaluate(WATCH)

    def evaluate(self, function, *given):
        """Calls a JavaScript function, and awaits its result."""
        return self.send(
            "ExecuteScript", script=f"const call =\n{function}\nreturn call(...arguments)", args=given
        )

    def until(self, function, *given):
        try:
            return eventually(lambda: self.evaluate(function, *given), f"{function} {given}")
        except TimeoutError as error:
            raise TimeoutError(f"The page says {self.evaluate(PAGE_TEXT)!r}") from error

    def find(self, selector, text=""):
        """Waits for a visible element that holds the text."""
        self.until(f"(...wanted) => Boolean(({FIND})(...wanted))", selector, text)

    def middle(self, selector, text=""):
        """Waits until the element stands still, with nothing over it."""
        return self.until(MIDDLE, selector, text)

    def click(self, selector, text=""):
        def hit():
            middle = self.middle(selector, text)
            self.evaluate(GUARD, selector, text)
            self.drag(middle)
            return not self.evaluate("() => window.endGuard?.()")

        eventually(hit, f"a click to land on {selector} {text}")

    def drag(self, start, *onward):
        moves = [
            {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0} for x, y in (start, *onward)
        ]
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        self.send("PerformActions", actions=[{**mouse, "actions": [moves[0], down, *moves[1:], up]}])

    def type(self, keys):
        strokes = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.send("PerformActions", actions=[{"type": "key", "id": "keyboard", "actions": strokes}])

    def upload(self, file):
        field = self.until("() => document.querySelector('input[type=file]')")
        self.send("ElementSendKeys", id=field[ELEMENT], text=str(file))

    def resize(self, width, height):
        """Of the page. The window is larger by its toolbars."""
        if self.evaluate("() => [innerWidth, innerHeight]") == [width, height]:
            return
        across, down = self.evaluate("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.send("SetWindowRect", width=width + across, height=height + down)
        self.until("(width, height) => innerWidth === width && innerHeight === height", width, height)

    def screenshot(self):
        return base64.b64decode(self.send("TakeScreenshot", full=False))

    def faults(self):
        """The script errors, tracebacks and outside requests since it was last asked."""
        faults, self._faults = self._faults + self.evaluate(FAULTS), []
        return faults


@contextmanager
def _running(command, home, stdout=subprocess.DEVNULL, **variables):
    """A program with a home of its own. Its children end with it."""
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8", **variables}
    with (
        (home / f"{command[0]}.log").open("wb") as log,
        subprocess.Popen(
            command, stdout=stdout, stderr=log, env=environment, start_new_session=True
        ) as process,
    ):
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def _connected(port):
    return eventually(
        lambda: socket.create_connection(("127.0.0.1", port), 2 * PATIENCE), "the browser", [OSError]
    )


@contextmanager
def firefox(folder, dark=False):
    port = free_port()
    preferences = {**FIREFOX_PREFERENCES, "marionette.port": port, "ui.systemUsesDarkTheme": int(dark)}
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in preferences.items())
    (folder / "user.js").write_text("".join(lines), encoding="utf-8")
    command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", str(folder)]
    with _running(command, folder), _connected(port) as line, line.makefile("rb") as incoming:

        def receive():
            length = b""
            while (digit := incoming.read(1)).isdigit():
                length += digit
            return json.loads(incoming.read(int(length)))

        def send(name, **parameters):
            message = json.dumps([0, 0, f"WebDriver:{name}", parameters]).encode()
            line.sendall(b"%d:%b" % (len(message), message))
            *_, error, result = receive()
            if error:
                raise BrowserError(f"{error['error']}: {error['message']}")
            return (result or {}).get("value")

        receive()  # Its greeting.
        send("NewSession")
        yield Tab(send)


@contextmanager
def webkit(folder, dark=False):
    with ExitStack() as stack:
        # It has no headless mode. Xvfb prints the number of the free display that it took.
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "2000x1300x24", "-nolisten", "tcp"]
        screen = stack.enter_context(_running(command, folder, stdout=subprocess.PIPE))
        environment = {
            "DISPLAY": f":{int(screen.stdout.readline())}",
            "GTK_THEME": "Adwaita:dark" if dark else "Adwaita",
            "NO_AT_BRIDGE": "1",
        }
        port = free_port()
        command = ["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
        stack.enter_context(_running(command, folder, **environment))
        _connected(port).close()

        def request(method, path, parameters):
            with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=2 * PATIENCE)) as driver:
                driver.request(method, path, json.dumps(parameters) if method == "POST" else None)
                response = driver.getresponse()
                value = json.load(response)["value"]
            if response.status != 200:
                raise BrowserError(f"{value['error']}: {value['message']}")
            return value

        def send(name, **parameters):
            method, path = REQUESTS[name].format(**parameters).split()
            return request(method, f"/session/{session}/{path}", parameters)

        session = request("POST", "/session", {"capabilities": {}})["sessionId"]
        yield Tab(send)
