"""Which column plays which role: by the header's names, or else by what the cells hold."""

import re
from collections import Counter
from collections.abc import Sequence

from lectures_core.errors import InputError
from lectures_core.evaluation.columns import REMARK, Column, narrowed, not_numeric, plain_name, stem
from lectures_core.evaluation.layouts import SECTION, Role
from lectures_core.evaluation.tables import Table
from lectures_core.phrases import listed, phrases, quoted

say = phrases(__file__)

# A column's index for each role in turn, or None. A last role that takes many has all the rest.
Assignment = tuple[int | None, ...]


class ColumnError(InputError):
    """Another choice of columns may mend this. `assignment` is as far as the present one got."""

    def __init__(self, message: str, assignment: Assignment = ()) -> None:
        super().__init__(message)
        self.assignment = assignment


class UnclearColumns(ColumnError):
    """More than one reading is plausible, so the reader must choose."""


def assign_roles(table: Table) -> Assignment:
    layout = table.layout
    many = layout.roles[-1].many
    free = table.columns if many else table.columns[: table.width]
    if len(free) < layout.least:
        first = table.header or table.rows[0]
        raise ColumnError(
            say("too-few-cells", line=first.subject, wanted=layout.wanted, count=len(first.cells))
        )
    taken = _by_name(table, free)
    free = _without_remarks([column for column in free if column not in taken.values()], table, taken)

    # A doubt waits until the end, so that the reader is left to choose only what is in doubt.
    doubt = ""
    for role in layout.roles:
        likely = _by_cells(role, free, table, taken) if role.clues and role not in taken else []
        free = [column for column in free if column not in likely]
        if len(likely) > 1:
            doubt = _doubt([role], likely, table)
        elif likely:
            taken[role] = likely[0]

    waiting = [role for role in layout.roles if role not in taken and not role.clues and not role.many]
    if many:
        _refuse_answer_keys(table, taken)
        rivals = _outside_the_series(free) if waiting else []
    else:
        free = narrowed(free, len(waiting), layout.word_clues)
        rivals = free if len(free) > len(waiting) else []
    if rivals:
        doubt = doubt or _doubt(waiting, rivals, table)
    elif len(free) >= len(waiting):
        free = _in_order(free)
        taken |= zip(waiting, free, strict=False)

    assignment = tuple(taken[role].index if role in taken else None for role in layout.roles)
    if many:
        assignment = assignment[:-1] + tuple(each.index for each in free if each not in taken.values())
    if doubt:
        raise UnclearColumns(doubt, assignment)
    return assignment


def chosen_roles(table: Table, chosen: Sequence[int | str | None]) -> Assignment:
    """The reader's choice: indices, or, as typed, names and numbers from 1."""
    roles = table.layout.roles
    indices = tuple(_find(table, each) if isinstance(each, str) else each for each in chosen)
    if roles[-1].many:
        last = len(roles) - 1
        indices = (*indices[:last], *(index for index in indices[last:] if index is not None))
    indices += (None,) * (len(roles) - len(indices))
    used = [index for index in indices if index is not None]
    if len(indices) > len(roles) and not roles[-1].many:
        raise ColumnError(say("chosen.too-many", roles=_titles(roles)))
    if unset := [role for role, index in zip(roles, indices, strict=False) if role.least and index is None]:
        raise ColumnError(say("chosen.too-few", roles=_titles(unset)), indices)
    if max(used) >= len(table.columns):
        raise ColumnError(say("chosen.beyond", count=len(table.columns)))
    if len(set(used)) < len(used):
        raise ColumnError(say("chosen.twice"), indices)
    return indices


def _find(table: Table, typed: str) -> int:
    typed = typed.strip().casefold()
    found = [column for column in table.columns if str(column.index + 1) == typed]
    found = found or [column for column in table.columns if column.name.casefold() == typed]
    if len(found) != 1:
        raise ColumnError(say("chosen.unknown", typed=typed[:40], columns=_names(table.columns, 20)))
    return found[0].index


def _by_name(table: Table, columns: list[Column]) -> dict[Role, Column]:
    """A word's name counts only if it stands alone: “target” beside “target 2” is no answer."""
    stems = Counter(stem(column.name) for column in columns)
    taken: dict[Role, Column] = {}
    for role in table.layout.roles:
        free = [column for column in columns if column not in taken.values()]
        named = role.named([column for column in free if role.numeric or stems[stem(column.name)] == 1])
        named = narrowed(named, 1, role.clues if role.numeric else ())
        if len(named) == 1 and (role.least or len(columns) > table.layout.least):
            taken[role] = named[0]
    return taken


def _without_remarks(free: list[Column], table: Table, taken: dict[Role, Column]) -> list[Column]:
    """Drop empty columns, row numbers and notes, as long as enough are left."""

    def is_remark(column: Column) -> bool:
        named = column.name and (REMARK.fullmatch(plain_name(column.name)) or SECTION.named([column]))
        nameless = table.header and column.index == 0 and not column.name
        return bool(named or nameless) or not column.counts or column.numbers_the_rows

    wanted = table.layout.least - sum(role.least for role in taken)
    for column in filter(is_remark, list(free)):
        if len(free) > wanted:
            free.remove(column)
    return narrowed(free, wanted, (not_numeric,)) if table.header and table.layout.roles[-1].many else free


def _by_cells(role: Role, free: list[Column], table: Table, taken: dict[Role, Column]) -> list[Column]:
    spare = len(free) + sum(each.least for each in taken) - table.layout.least
    possible = role.clues[0](free)
    if not role.least and (spare != 1 or not possible):
        return []
    if not possible:
        raise ColumnError(say("no-numbers", line=table.rows[0].subject, wanted=table.layout.wanted))
    if role.likeliest and not spare:
        return [min(possible, key=role.likeliest)]
    return narrowed(role.named(possible) or possible, 1, role.clues[1:])


def _in_order(columns: list[Column]) -> list[Column]:
    """As their names count them (a, b, c or word1, word2), or else from left to right."""
    places = {column.place: column for column in columns if column.place is not None}
    return [places[place] for place in sorted(places)] if len(places) == len(columns) else columns


def _outside_the_series(free: list[Column]) -> list[Column]:
    """Under “word1, word2, word3, Intruso”, the last column rivals the first."""
    stems = Counter(stem(column.name) for column in free if column.name)
    first, last = stems[stem(free[0].name)], stems[stem(free[-1].name)]
    return [free[0], free[-1]] if first > 1 and last == 1 else []


def _refuse_answer_keys(table: Table, taken: dict[Role, Column]) -> None:
    """A quiz may give its answer as “B” or “2”, which would be looked up as a word."""
    for role, column in taken.items():
        if len(table.rows) > 1 and all(re.fullmatch(r"[a-e\d]", cell) for cell in column.counts):
            raise ColumnError(say("answer-key", column=column, role=role.title))


def _doubt(roles: list[Role], columns: list[Column], table: Table) -> str:
    rivals = {"columns": _names(columns), "roles": _titles(roles, "or")}
    two_numbers = roles[0].numeric and len(columns) == 2 and not table.header
    if two_numbers and all(cell.lstrip("-").isdigit() for column in columns for cell in column.counts):
        return say("unclear.commas", line=table.rows[0].subject, **rivals)
    return say("unclear", **rivals)


def _names(columns: list[Column], most: int = 6) -> str:
    return listed([str(column) for column in columns], most=most)


def _titles(roles: Sequence[Role], joined: str = "and") -> str:
    titles = [say("the-role", role=role.title) if len(role.name) > 1 else quoted(role.name) for role in roles]
    return listed(titles, joined)
