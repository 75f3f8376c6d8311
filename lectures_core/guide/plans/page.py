"""The plans' page: a player, and beside it the stops. Its script fills them in."""

from collections.abc import Iterable
from html import escape

from lectures_core.guide.places import LAB, place
from lectures_core.guide.plans.files import BUILT_IN, LONGEST_STOP_MINUTES
from lectures_core.guide.plans.stops import plan_writer
from lectures_core.lessonkit.messages import Message
from lectures_core.lessonkit.page.sharing import player_script, standalone_page
from lectures_core.lessonkit.page.walkthrough import player, script_words
from lectures_core.lessonkit.writer import Html, Writer
from lectures_core.lessons import LESSONS


def page(language: str) -> str:
    """An element of the class `mine` is for one's own plan, and one of the class `theirs` for any other."""
    writer = plan_writer(language)
    return f"""{_header(writer)}<p class='verdict wrong' role='alert' hidden></p>
<div class='workbench' inert><div class='empty-plan'>{_invitation(writer)}</div>
{player(writer, Message("untitled"), [], "step", ("image", "share"))}
<div class='stop-list'><div class='field'><input data-plan-title {_named(writer, "field.title")}
 placeholder='{writer.attribute(Message("untitled"))}'></div>
<p class='muted total'></p><ol {_named(writer, "stops")}></ol>
<div class='field mine'>{_adding(writer)}</div>{_details(writer)}
<div class='theirs'>{_buttons(writer, "adopt")}</div></div></div>"""


def _named(writer: Writer, message: str, attribute: str = "aria-label") -> str:
    return f"{attribute}='{writer.attribute(Message(message))}'"


def _header(writer: Writer) -> str:
    tabs = "".join(f"<a href='plan?name={name}'>{writer.say(f'tab.{name}')}</a>" for name in BUILT_IN)
    return f"""<header {script_words(writer.catalogue, "script")}><h1>{writer.say("plans-title")}</h1>
<nav {_named(writer, "plans-title")}><a href='plan'>{writer.say("tab.own")}</a>{tabs}</nav>
<div class='actions' inert>{_buttons(writer, "undo", "restore", "load")}<input type='file' hidden>
<span class='filled'>{_buttons(writer, "download", "export", "print", "notes")}</span></div></header>"""


def _buttons(writer: Writer, *names: str) -> str:
    return "".join(
        f"<button type='button' data-act='{name}' {_named(writer, f'act-hint.{name}', 'title')}>"
        f"{writer.say(f'act.{name}')}</button>"
        for name in names
    )


def _invitation(writer: Writer) -> str:
    steps = "".join(f"<li>{writer.say(f'how.{name}')}</li>" for name in writer.catalogue.attributes("how"))
    return f"<h2>{writer.say('how')}</h2><ol>{steps}</ol><p>{writer.say('or-built-in')}</p>"


def _adding(writer: Writer) -> str:
    def group(kind: str, titles: Iterable[tuple[str, str]]) -> str:
        options = "".join(
            f"<option value='{kind} {route}'>{escape(title)}</option>" for route, title in titles
        )
        return f"<optgroup {_named(writer, f'adding.{kind}', 'label')}>{options}</optgroup>"

    label = writer.attribute(Message("adding"))
    labs = group("lab", ((route, place(route, writer.language).title) for route in LAB))
    predictions = group(
        "prediction", ((route, each.title(writer.language)) for route, each in LESSONS.items())
    )
    return (
        f"<select aria-label='{label}'><option value=''>{label}</option>"
        f"<option value='question '>{writer.say('adding.question')}</option>{labs}{predictions}</select>"
    )


def _details(writer: Writer) -> str:
    """`data-for` names the kind of stop that a part is for."""

    def field(name: str, element: str, kind: str = "") -> str:
        label = writer.say(f"field.{name}")
        return f"<label class='field {name}-field' data-for='{kind}'>{label}{element}</label>"

    def text(name: str, kind: str = "") -> str:
        return field(name, f"<textarea data-field='{name}' rows='3'></textarea>", kind)

    def moves(part: str, kind: str = "") -> str:
        buttons = "".join(
            f"<button type='button' data-act='{act}' data-part='{part}' {_named(writer, f'{act}.{part}')} "
            f"{_named(writer, f'{act}.{part}', 'title')}>{sign}</button>"
            for act, sign in (("earlier", "↑"), ("later", "↓"), ("remove", "✕"))
        )
        label = writer.say(f"this.{part}")
        return f"<div class='moves mine' data-for='{kind}'><span>{label}</span>{buttons}</div>"

    minutes = f"<input type='number' data-field='minutes' min='0' max='{LONGEST_STOP_MINUTES}' step='any'>"
    return f"""<div class='details'>{moves("stop")}{moves("step", "lesson")}
{text("question", "question")}{text("answer", "question")}{text("notes")}{field("minutes", minutes)}
{field("cover", "<input type='checkbox' data-field='cover'>", "lesson")}
<div class='actions' data-for='lesson'><a data-go>{writer.say("open-lesson")}</a><span class='tried'>
{_buttons(writer, "reset")}<span class='mine'>{_buttons(writer, "keep")}</span></span></div></div>"""


def export(language: str, title: str) -> str:
    """A plan's HTML file, but for the frames, which the page's script has already."""
    writer, name = plan_writer(language), Html(escape(title))
    body = f"<header><h1>{name}</h1></header>{player(writer, name, [], tools=('image',))}{player_script()}"
    return standalone_page(language, title, body)


def add_button(language: str, route: str) -> str:
    """For a page of the lab."""
    writer = plan_writer(language)
    return (
        f"<button type='button' value='{route}' {script_words(writer.catalogue, 'room')}>"
        f"{writer.say('player.add')}</button><p role='status' class='muted'></p>"
    )
