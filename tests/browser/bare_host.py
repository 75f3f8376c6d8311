"""The least that a host can be: the kit's own files, and `respond` behind one function. No server runs."""

from importlib.metadata import files
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from lectures_core.lessonkit.page import respond
from lectures_core.lessonkit.page.sections import Pending
from lectures_core.lessonkit.page.sharing import STATIC, STYLES, maths_font
from lectures_core.lessons import COURSE

AUDIT = Path(__file__).with_name("audit.js").read_text(encoding="utf-8")
# Width, height, whether it is presenting, and the least size of type.
SCREENS = {
    "laptop": (1366, 768, False, 12),
    "phone": (390, 844, False, 12),
    "projector": (1024, 768, True, 14),
    "large projector": (1920, 1080, True, 14),
}
APP_FONT = next(file for file in files("streamlit") if file.name.startswith("SourceSansVF-Upright")).locate()
# The app's type and margins, so that a picture has the room that it has there.
PAGE = """<!doctype html><html lang=en><meta charset=utf-8><title>Lesson</title>
<meta name=viewport content="width=device-width, initial-scale=1">STYLES
<style>@font-face { font-family: "Source Sans"; src: url(kit/app.woff2); font-weight: 100 900; }
:root { color-scheme: light dark; font: 16px/1.6 "Source Sans", sans-serif; }
body { margin: 0; padding: 3.9rem 1.5rem; background: var(--paper); } h1, h2, h3 { line-height: 1.2; }
@media (max-width: 640px) { body { padding-inline: 0.6rem; } }</style>
<body class=lab><div></div><script type=module>import { showLesson } from "./kit/page.js";
await Promise.all([...document.fonts].map((font) => font.load()));
const route = location.pathname.slice(1), language = new URLSearchParams(location.search).get("lang") ?? "en";
document.documentElement.lang = language;
showLesson(document.querySelector("div"), { route, language, ask, go() {} });
</script>""".replace("STYLES", "".join(f"<link rel=stylesheet href=kit/{name}>" for name in STYLES))


def host(page, models=lambda name: Pending(error="This host has no models.")):
    def serve(route):
        folder, _, name = urlsplit(route.request.url).path.rpartition("/")
        if not folder:
            return route.fulfill(body=PAGE, content_type="text/html")
        return route.fulfill(path={"maths.ttf": maths_font(), "app.woff2": APP_FONT}.get(name, STATIC / name))

    page.route("**/*", serve)
    page.expose_function("ask", lambda request: respond(COURSE, request, models))
    return page


def open_lesson(page, route, parameters, language="en"):
    page.goto("about:blank")
    query = "" if language == "en" else f"?lang={language}"
    page.goto(f"http://127.0.0.1/{route}{query}#{urlencode(parameters)}")
    page.locator(".count:not(:empty)").first.wait_for()


def show_on(page, screen):
    width, height, presenting, _ = SCREENS[screen]
    page.set_viewport_size({"width": width, "height": height})
    if presenting != bool(page.locator("dialog.lectern").count()):
        page.evaluate("document.documentElement.requestFullscreen = undefined")
        page.locator(".present").first.click()
        page.locator("dialog.lectern").wait_for(state="attached" if presenting else "detached")
    page.evaluate("scrollTo(0, 0)")


def faults_on(page, screen, why=True):
    show_on(page, screen)
    return page.evaluate(AUDIT, {"floor": SCREENS[screen][3], "why": why})
