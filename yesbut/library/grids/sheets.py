"""A sheet of cells: where each table starts, and which rows are its title and header."""

import re
from collections import Counter
from itertools import pairwise

from yesbut.library import limits
from yesbut.library.grids import lists
from yesbut.library.grids.grid import Grid, Line, role
from yesbut.library.grids.markup import words_of
from yesbut.library.grids.ranges import in_step, is_number, spans_in

# How far down a header may sit, under a title and an exporter's details.
TOP = 12


def trimmed(rows: list[Line]) -> list[Line]:
    """Plain words, without empty cells at the end, empty rows or rules."""
    widths = (max((at for at, cell in enumerate(row.cells, 1) if cell.strip()), default=0) for row in rows)
    kept = (Line(at, [*map(words_of, cells[:end])]) for (at, cells), end in zip(rows, widths, strict=True))
    return [row for row in kept if "".join(row.cells).strip(":-–—=+ ")]


def names_columns(row: Line, with_odds: bool = False) -> bool:
    roles = [role(cell) for cell in row.filled()]
    if not roles[1:] or (with_odds and not {"roll", "weight"} & set(roles)):
        return False
    are_known = roles[0] == "roll" or "weight" in roles or 2 * sum(map(bool, roles)) >= len(roles)
    return are_known and not any(cell[40:] or is_number(cell) for cell in row.cells)


def grids_in_sheet(rows: list[Line], separator: str = "") -> list[Grid]:
    # The exact count comes later, without the titles and headers.
    limits.check(len(rows) - 2 * limits.TABLES, limits.ROWS, "rows")
    limits.check(sum(len(row.filled()) for row in rows), limits.CELLS, "cells")
    rows = trimmed(rows)
    if not any(row.filled()[1:] for row in rows):
        return lists.read_list(lists.points_in((row.number, row.cells[-1]) for row in rows), "")
    limits.check(max(len(row.cells) for row in rows), limits.COLUMNS, "columns")
    grids: list[Grid] = []
    for grid in (_headed(rows[start:end], separator) for start, end in pairwise([*_starts(rows), len(rows)])):
        repeats = grids and not grid.title and grid.header == grids[-1].header and grid.rows
        if repeats and grid.rows[0].cells[:1] not in [row.cells[:1] for row in grids[-1].rows[:1]]:
            # The header is only repeated, as at the top of a printed page.
            grids[-1].rows += grid.rows
        else:
            grids.append(grid)
    return grids


def _starts(rows: list[Line]) -> list[int]:
    """Where tables that lie one under another start, each with its own header or title."""
    starts, has_data, headed = [0], False, False
    for at, row in enumerate(rows):
        cells, before = row.filled(), rows[at - 1].filled()
        titled = len(before) == 1 and not is_number(before[0])
        restarts = titled and cells[1:] and re.fullmatch(r"0*1(\D.{0,9})?", cells[0])
        counts = restarts and in_step(spans_in(each.filled()[0] for each in rows[at : at + 3]))
        if has_data and (counts or names_columns(row, with_odds=True)):
            starts, has_data = [*starts, at - titled], False
            limits.check(len(starts), limits.TABLES, "tables")
        # A detail such as "Rows,20" above the first header is no data.
        headed = headed or at >= TOP or names_columns(row) or is_number(cells[0])
        has_data = has_data or (headed and len(cells) > 1 and any(map(is_number, cells)))
    return starts


def _headed(rows: list[Line], separator: str) -> Grid:
    has_header, body = _find_body(rows[:200], rows[:TOP])
    grid = Grid(rows[body:], rows[body - 1].cells if has_header else [], separator=separator)
    for row in rows[: body - has_header]:
        grid.read_above(row.number, *row.filled())
    if has_header and not any(map(role, grid.header)):
        grid.notes.add(f"Line {rows[body - 1].number} has no number, so it was read as the header.")
    if has_header and grid.rows and all(re.fullmatch(r"[(\[].*[)\]]|-+", c) for c in grid.rows[0].filled()):
        grid.notes.add(f"Line {grid.rows.pop(0).number} was read as part of the header.")
    return grid


def _find_body(rows: list[Line], top: list[Line]) -> tuple[bool, int]:
    """Whether there is a header, and where the data starts."""
    counts = Counter(at for row in rows for at, cell in enumerate(row.cells) if is_number(cell))
    columns = [at for at in counts if 2 * counts[at] >= sum(len(row.filled()) > 1 for row in rows)]
    first = next((at for at, row in enumerate(top) if any(is_number(row.at(c)) for c in columns)), TOP)
    for at, row in enumerate(top):
        if names_columns(row, with_odds=at >= first):
            return True, at + 1 + (first == at + 2 < len(top) and names_columns(top[at + 1]))
    if first == TOP:
        # Text alone: a lone cell above wider rows is a title.
        return False, int(len(top) > 2 and len(top[0].filled()) == 1 < min(len(r.filled()) for r in top[1:]))
    above = top[first - 1]
    if first and any(re.fullmatch(r"\d[\d\W]*", above.at(column)) for column in columns):
        # A mistyped range in the first row does not make that row a header.
        return False, first - 1
    return bool(first and (above.filled()[1:] or not above.at(0) or role(above.at(0)))), first
