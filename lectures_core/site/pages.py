"""The site's own markup: the frame that every page has, and the pages that need no Python."""

from collections.abc import Sequence
from html import escape
from pathlib import Path

from lectures_core.guide.course_map import EMBLEMS, course_map, link
from lectures_core.guide.places import HOME, REFERENCE, REVIEW, Place, menu, place
from lectures_core.guide.plans.page import page as plans_page
from lectures_core.guide.reference import TABLES, table_titles
from lectures_core.guide.review import review
from lectures_core.languages import ENGLISH, LANGUAGES
from lectures_core.lessonkit import Message
from lectures_core.lessonkit.page.language_switch import language_switch
from lectures_core.lessonkit.page.walkthrough import script_words
from lectures_core.lessonkit.writer import Writer
from lectures_core.site.licences import Licence

ONLY_IN_THE_APP = ("train", "evaluate", "compare", "worksheet")
IN_THE_BAR = (HOME, REVIEW, "explore", "plan", REFERENCE)
START_THE_APP = "python3 -m venv .venv\n.venv/bin/pip install .\n.venv/bin/word-vectors-lab"


def site_writer(language: str) -> Writer:
    return Writer(language, Path(__file__).parent)


def places(language: str) -> list[Place]:
    licences = Place("licences", site_writer(language).text(Message("licences-title")), "")
    return [*(each for group in menu(language).values() for each in group), licences]


def still_pages(language: str, licences: Sequence[Licence]) -> dict[str, str]:
    writer = site_writer(language)
    return {
        HOME: course_map(language),
        REVIEW: review(language),
        "plan": plans_page(language),
        REFERENCE: _reference(writer),
        "licences": _licences(writer, licences),
        **{route: _in_the_app(writer, place(route, language)) for route in ONLY_IN_THE_APP},
    }


def frame(title: str, base: str, app: str, styles: Sequence[str], modules: Sequence[str]) -> str:
    """`base` leads to the top of the site. From there, the styles and modules lie in `app`.

    One file serves every language, so it has no words until its script has chosen one.
    """
    not_started = "".join(
        f"<p lang='{each}'>{site_writer(each).say('not-started')}</p>" for each in LANGUAGES
    )
    links = [f"<link rel='stylesheet' href='{app}{name}'>" for name in styles]
    links += [f"<link rel='modulepreload' href='{app}{name}'>" for name in modules]
    return f"""<!doctype html>
<html lang='{ENGLISH}'><meta charset='utf-8'><base href='{base}'>
<meta name='viewport' content='width=device-width, initial-scale=1'>
<title>{escape(title)} · Word Vectors Lab</title>
<link rel='icon' href="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 20'>\
<text y='16' font-size='16'>🧭</text></svg>">
{"".join(links)}<script type='module' src='{app}site.js'></script>
<body class='lab'><main tabindex='-1'><div class='not-started'>{not_started}</div></main>
<label class='site-wait' popover='manual' role='status'><span></span><progress></progress></label>
</body></html>"""


def bar(language: str) -> str:
    writer = site_writer(language)

    def entry(each: Place) -> str:
        return f"<a {link(each.route, writer.language)}>{escape(each.title)}</a>"

    groups = dict(menu(writer.language))
    groups[list(groups)[-1]] += (places(writer.language)[-1],)
    contents = "".join(
        f"<section>{f'<b>{escape(heading)}</b>' * bool(heading)}{''.join(map(entry, group))}</section>"
        for heading, group in groups.items()
    )
    return f"""<nav class='site-bar' aria-label='{writer.attribute(Message("contents"))}'
 {script_words(writer.catalogue, "site")}>
<button popovertarget='contents'>☰ {writer.say("contents")}</button>
<div id='contents' popover><div>{contents}</div></div>
{"".join(entry(place(route, writer.language)) for route in IN_THE_BAR)}
<label class='state' hidden><span></span><progress></progress></label>{language_switch(language)}</nav>"""


def _reference(writer: Writer) -> str:
    tabs = "".join(
        f"<label><input type='radio' name='table' value='{at}' {'checked' * (not at)}>{name}</label>"
        for at, name in enumerate(table_titles(writer.language))
    )
    tables = "".join(
        f"<section {'hidden' * bool(at)}>{table(writer.language)}</section>"
        for at, table in enumerate(TABLES.values())
    )
    title = escape(place(REFERENCE, writer.language).title)
    return f"<header><h1>{title}</h1><div class='segments'>{tabs}</div></header>{tables}"


def _licences(writer: Writer, licences: Sequence[Licence]) -> str:
    texts = "".join(
        f"<details><summary>{escape(each.of)}</summary><pre>{escape(each.text)}</pre></details>"
        for each in licences
    )
    return f"<header><h1>{writer.say('licences-title')}</h1></header><p>{writer.say('licences')}</p>{texts}"


def _in_the_app(writer: Writer, page: Place) -> str:
    emblem = EMBLEMS / f"{page.route}.svg"
    picture = emblem.read_text(encoding="utf-8") if emblem.exists() else ""
    return f"""<header><h1>{escape(page.title)}</h1><p>{escape(page.idea)}</p></header>
<div class='elsewhere'>{picture}<div>
<p class='verdict hint'>{writer.say(f"in-the-app.{page.route}")}</p>
<ol><li>{writer.say("get-the-app")}<li>{writer.say("run-the-app")}<pre>{START_THE_APP}</pre>
<li>{writer.say("open-the-app")} <a class='in-the-app' target='_blank'></a></ol>
<p>{writer.say("meanwhile")} <a {link("explore", writer.language)}>{writer.say("meanwhile.explore")}</a></p>
</div></div>"""
