"""Putting a grid in order before its columns are read."""

import re
from dataclasses import replace
from math import prod

from yesbut.library.grids.grid import Grid, Line, role
from yesbut.library.grids.notes import Notes
from yesbut.library.grids.ranges import in_step, is_span, number, spans_in


def by_name(grid: Grid) -> list[Grid]:
    """Part a sheet whose “Table” column says where each row belongs. An empty cell means as above."""
    roles = [role(cell) for cell in grid.header]
    if "table" not in roles or "result" not in roles:
        return [grid]
    grids: dict[str, Grid] = {}
    column, name = roles.index("table"), grid.title
    for row in grid.rows:
        name, row.cells[column : column + 1] = row.at(column) or name, [""]
        own = replace(
            grid, rows=[], header=grid.header[:], title=name, notes=Notes() if grids else grid.notes
        )
        grids.setdefault(name, own).rows.append(row)
    return list(grids.values())


def put_in_order(grid: Grid) -> None:
    word, *sums = grid.rows[-1].filled() or [""] if grid.rows else [""]
    if re.fullmatch(r"(?i)(?:(?:grand |sub)?totals?|sum):?", word) and sums and None not in map(number, sums):
        grid.notes.add("a row of totals was skipped.", grid.rows.pop().number)
    if grid.rows:
        _rejoin(grid)
        _merge_ends(grid)
        _merge_dice(grid)
        _unfold(grid)


def _unfold(grid: Grid) -> None:
    """Turn a square with one die down the side and another along the top into weighted rows."""
    down, across = spans_in([row.at(0) for row in grid.rows]), spans_in(grid.header[1:])
    if (
        len(down) == len(grid.rows)
        and len(across) == len(grid.header) - 1
        and in_step(across)
        and in_step(down)
    ):
        grid.notes.add("One die picks the row and another the column, so each cell is a result.")
        grid.header, grid.rows = (
            ["Weight", "Result"],
            [
                Line(row.number, [str(a.size * b.size), cell])
                for a, row in zip(down, grid.rows, strict=True)
                for b, cell in zip(across, row.cells[1:], strict=False)
            ],
        )


def _merge_dice(grid: Grid) -> None:
    """Turn a range for each of several dice, as in "1-5;1-6", into a weight."""
    mark = "[;,/]" if len(re.findall(r"(?i)d\d", grid.heading(0))) > 1 else ";"
    cells = [re.split(f" ?{mark} ?", row.at(0)) for row in grid.rows]
    if grid.header and all(ranges[1:] and all(map(is_span, ranges)) for ranges in cells):
        grid.header[0] = "Weight"
        for row, ranges in zip(grid.rows, cells, strict=True):
            row.cells[0] = str(prod(span.size for span in spans_in(ranges)))


def _rejoin(grid: Grid) -> None:
    """Put back together a result that holds the separator but has no quotes round it."""
    if grid.separator not in (",", ";"):
        return
    width = len(grid.header) or min((len(row.cells) for row in grid.rows if row.filled()[1:]), default=0)
    widest = max((row.cells for row in grid.rows), key=len)
    has_one_range = any(map(is_span, grid.rows[0].cells)) and sum(map(is_span, widest)) < 2
    if width < 2 or not (grid.header or has_one_range):
        return
    for row in grid.rows:
        if (spare := len(row.cells) - width) > 0:
            last = width - 1
            while last and (role(grid.heading(last)) == "weight" or is_span(row.cells[last + spare])):
                last -= 1
            if row.cells[last] and not is_span(row.cells[last]):
                pieces = filter(None, row.cells[last : last + spare + 1])
                row.cells[last : last + spare + 1] = [f"{grid.separator} ".join(pieces)]
                grid.notes.add(
                    "there are more cells than columns, so the spare ones joined the result.", row.number
                )


def _merge_ends(grid: Grid) -> None:
    """Turn a Min column and a Max column into one of ranges."""
    roles = [role(cell) for cell in grid.header] or ["low", "high"]
    if "low" not in roles or "high" not in roles:
        return
    low, high = roles.index("low"), roles.index("high")
    if not all(row.at(end).isdecimal() for row in grid.rows[:3] for end in (low, high) if row.at(end)):
        return
    cells = [f"{row.at(low)}-{row.at(high) or row.at(low)}" for row in grid.rows]
    spans = spans_in(cells)
    if len(spans) < 0.8 * len(cells) or not in_step(spans) or any(span.high < span.low for span in spans):
        return
    for row, cell in zip(grid.rows, cells, strict=True):
        if row.at(low):
            row.cells.extend([""] * (high + 1 - len(row.cells)))
            row.cells[low], row.cells[high] = cell, ""
    if grid.header:
        grid.header[low] = "Roll"
