"""Putting a grid in order before its columns are read."""

import re
from collections import Counter
from dataclasses import replace

from yesbut.library import limits
from yesbut.library.readers.grid import Grid, Line, role
from yesbut.library.readers.notes import Notes
from yesbut.library.readers.ranges import (
    in_step,
    is_span,
    number,
    read_spans,
)

_TOTAL = re.compile(r"(?:grand |sub)?totals?:?|sum:?", re.I)


def by_name(grid: Grid, column: int) -> list[Grid]:
    """Part a sheet whose “Table” column says where each row belongs. An empty cell means as above."""
    header = ["" if role(cell) == "table" else cell for cell in grid.header]
    grids: dict[str, Grid] = {}
    name = grid.title
    for row in grid.rows:
        name = row.at(column) or name
        row.cells[column : column + 1] = [""]
        grids.setdefault(name, replace(grid, rows=[], header=header[:], title=name)).rows.append(row)
        limits.check(len(grids), limits.TABLES, "tables")
    return list(grids.values())


def is_total(row: Line) -> bool:
    words = [cell for cell in row.filled() if number(cell) is None]
    return (
        len(words) == 1 < len(row.filled())
        and words[0] == row.filled()[0]
        and bool(_TOTAL.fullmatch(words[0]))
    )


def rejoin(grid: Grid, notes: Notes) -> None:
    """Put back together a result that holds the separator but has no quotes round it."""
    if grid.separator not in (",", ";"):
        return
    widths = Counter(len(row.cells) for row in grid.rows if len(row.filled()) > 1)
    width = len(grid.header) or min(widths, default=0)
    if width < 2 or (not grid.header and not any(is_span(cell) for cell in grid.rows[0].cells)):
        return
    widest = max((row.cells for row in grid.rows), key=len)
    if not grid.header and sum(map(is_span, widest)) > 1:
        return
    for row in grid.rows:
        if (spare := len(row.cells) - width) > 0:
            last = width - 1
            while last and (role(grid.heading(last)) == "weight" or is_span(row.cells[last + spare])):
                last -= 1
            if row.cells[last] and not is_span(row.cells[last]):
                pieces = filter(None, row.cells[last : last + spare + 1])
                row.cells[last : last + spare + 1] = [f"{grid.separator} ".join(pieces)]
                notes.add(
                    "there are more cells than columns, so the spare ones joined the result.", row.number
                )


def merge_ends(grid: Grid) -> None:
    """Turn a Min column and a Max column into one of ranges."""
    roles = [role(cell) for cell in grid.header] or ["low", "high"]
    if "low" not in roles or "high" not in roles:
        return
    low, high = roles.index("low"), roles.index("high")
    if not all(row.at(end).isdecimal() for row in grid.rows[:3] for end in (low, high) if row.at(end)):
        return
    cells = [f"{row.at(low)}-{row.at(high) or row.at(low)}" for row in grid.rows]
    spans = [span for span in read_spans(cells) if span]
    if len(spans) < 0.8 * len(cells) or not in_step(spans) or any(span.high < span.low for span in spans):
        return
    for row, cell in zip(grid.rows, cells, strict=True):
        if row.at(low):
            row.cells.extend([""] * (high + 1 - len(row.cells)))
            row.cells[low], row.cells[high] = cell, ""
    if grid.header:
        grid.header[low] = "Roll"
