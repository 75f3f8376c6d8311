"""How an uploaded table was understood, with the means to correct it."""

import html
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import streamlit as st

from lectures_core.errors import InputError
from lectures_core.evaluation import account
from lectures_core.evaluation.layouts import Layout, Role
from lectures_core.evaluation.reading import PREVIEW_ROWS, Choices, Reading, read_rows
from lectures_core.evaluation.roles import Assignment, ColumnError
from lectures_core.evaluation.tables import Table, read_table
from lectures_core.lessonkit.writer import Html
from lectures_core.phrases import phrases
from pages.lab.widgets import set_widget, settable
from pages.ui.component import prose
from pages.ui.markup import markdown_text
from pages.ui.wording import Wording, shown

CELL_CHARACTERS = 100
NO_COLUMN = -1

Choose = Callable[..., None]  # takes fields of Choices

say, phrase = Wording(__file__), phrases(__file__)


class Preview(NamedTuple):
    """Each row begins with its place in the file."""

    titles: list[str]
    rows: list[list[str]]


@dataclass(frozen=True)
class Survey:
    """The little that is shown of a table, so that the table itself need not stay in memory."""

    roles: tuple[Role, ...]
    columns: list[str]
    has_header: bool
    lone_row: bool
    doubt: str
    preview: Preview
    assignment: Assignment = ()
    summary: str = ""
    notes: Sequence[str] = ()


def survey(data: bytes, layout: Layout, choices: Choices) -> Survey | None:
    """Whatever stops the reading also stops the scoring, which reports it."""
    try:
        table = read_table(data, layout, choices.encoding, choices.header)
    except InputError:
        return None
    labels = [f"{each.index + 1}: {_short(each.name or each.cells[0], 30)}" for each in table.columns]
    doubt = account.doubt_about_encoding(table)
    lone_row = not table.header and len(table.rows) == 1
    found = Survey(table.layout.roles, labels, bool(table.header), lone_row, doubt, _as_saved(table))
    try:
        reading = read_rows(table, choices.columns)
    except ColumnError as error:
        return replace(found, assignment=error.assignment)
    except InputError:
        return found
    return replace(
        found,
        preview=_as_understood(reading),
        assignment=reading.assignment,
        summary=account.summary(reading),
        notes=[account.columns_used(reading), *account.rows_skipped(reading)],
    )


def show_table(found: Survey | None, *, name: str, key: str, choose: Choose) -> None:
    if found is None:
        return
    if found.doubt:
        st.warning(markdown_text(say("encoding.doubt", doubt=found.doubt)))
    title = say("table", name=name, summary=found.summary or say("table.undecided"))
    with st.expander(markdown_text(title), expanded=True):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            if len(found.columns) > 1:
                for position in range(len(found.roles)):
                    _choose_column(found, position, f"{key} role {position}", choose)
            _choose_header(found, f"{key} header", choose)
        notes = "".join(f"<p class='legend'>{html.escape(shown(note))}</p>" for note in found.notes)
        prose(Html(_table(found.preview) + notes), key="table-preview")


def _choose_header(found: Survey, key: str, choose: Choose) -> None:
    set_widget(key, found.has_header)
    settable(
        st.checkbox,
        say("table.header"),
        key=key,
        disabled=found.lone_row,
        on_change=lambda: choose(header=st.session_state[key]),
    )


def _choose_column(found: Survey, position: int, key: str, choose: Choose) -> None:
    role, labels = found.roles[position], dict(enumerate(found.columns))
    title = shown(role.label)
    before = [NO_COLUMN if index is None else index for index in found.assignment]
    before += [NO_COLUMN] * (len(found.roles) - len(before))

    def changed() -> None:
        picked = st.session_state[key] if role.many else [st.session_state[key]]
        # A column that another role had is swapped for the one given up, so none plays two roles.
        given_up = NO_COLUMN if role.many else before[position]
        after = [given_up if index in picked and index != NO_COLUMN else index for index in before]
        after[position : None if role.many else position + 1] = picked
        choose(columns=tuple(None if index == NO_COLUMN else index for index in after))

    if role.many:
        set_widget(key, [index for index in before[position:] if index != NO_COLUMN])
        st.multiselect(
            title,
            labels,
            format_func=labels.__getitem__,
            key=key,
            on_change=changed,
            width=380,
            placeholder=say("table.choose"),
        )
    else:
        labels = {NO_COLUMN: say("table.choose" if role.least else "table.no-column")} | labels
        set_widget(key, before[position])
        settable(
            st.selectbox, title, labels, format_func=labels.__getitem__, key=key, on_change=changed, width=140
        )


def _as_saved(table: Table) -> Preview:
    columns = table.columns[:8]
    rows = [
        [row.place, *(_short(row.cell(each.index)) for each in columns)] for row in table.rows[:PREVIEW_ROWS]
    ]
    return Preview([phrase("table.column", name=str(column)) for column in columns], rows)


def _as_understood(reading: Reading) -> Preview:
    roles = reading.table.layout.roles
    last = len(roles) - 1
    rows = [
        [row.place, *map(_short, [*cells[:last], ", ".join(cells[last:])])] for row, cells in reading.preview
    ]
    return Preview([role.title for role in roles], rows)


def _table(preview: Preview) -> Html:
    head = "".join(f"<th>{html.escape(shown(title))}</th>" for title in [say("table.line"), *preview.titles])
    cells = ("".join(f"<td>{html.escape(_short(shown(cell)))}</td>" for cell in row) for row in preview.rows)
    body, name = "".join(f"<tr>{row}</tr>" for row in cells), html.escape(say("table.preview"))
    return Html(
        f"<div role='region' aria-label='{name}' tabindex='0' style='overflow-x:auto;font-size:0.9em'>"
        f"<table class='dense'><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def _short(text: str, most: int = CELL_CHARACTERS) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"
