"""Putting a grid in order before its columns are read."""

import re
from dataclasses import replace
from math import prod

from yesbut.library.grids.grid import Grid, Line, role
from yesbut.library.grids.notes import Notes
from yesbut.library.grids.ranges import in_step, is_span, number, spans_in


def by_name(grid: Grid) -> list[Grid]:
    """Part a sheet whose “Table” column says where each row belongs. An empty cell means as above."""
    if not {"table", "result"} <= set(roles := [role(cell) for cell in grid.header]):
        return [grid]
    grids, column, name = dict[str, Grid](), roles.index("table"), grid.title
    for row in grid.rows:
        name, row.cells[column : column + 1] = row.at(column) or name, [""]
        own = replace(grid, rows=[], header=[*grid.header], notes=Notes() if grids else grid.notes)
        grids.setdefault(name, replace(own, title=name)).rows.append(row)
    return list(grids.values())


def put_in_order(grid: Grid) -> None:
    word, *sums = grid.rows[-1].filled() or [""] if grid.rows else [""]
    if re.fullmatch(r"(?i)(?:(?:grand |sub)?totals?|sum):?", word) and sums and None not in map(number, sums):
        grid.notes.add("a row of totals was skipped.", grid.rows.pop().number)
    for step in (_rejoin, _merge_ends, _merge_dice) if grid.rows else ():
        step(grid)


def _rejoin(grid: Grid) -> None:
    """Put back together a result that holds the separator but has no quotes round it."""
    width = len(grid.header) or min((len(row.cells) for row in grid.rows if row.filled()[1:]), default=0)
    widest = max((row.cells for row in grid.rows), key=len)
    has_one_range = any(map(is_span, grid.rows[0].cells)) and sum(map(is_span, widest)) < 2
    if grid.separator not in (",", ";") or width < 2 or not (grid.header or has_one_range):
        return
    for line, cells in (row for row in grid.rows if row.cells[width:]):
        last, spare = width - 1, len(cells) - width
        while last and (role(grid.heading(last)) == "weight" or is_span(cells[last + spare])):
            last -= 1
        if cells[last] and not is_span(cells[last]):
            pieces = slice(last, last + spare + 1)
            cells[pieces] = [f"{grid.separator} ".join(filter(None, cells[pieces]))]
            grid.notes.add("there are more cells than columns, so the spare ones joined the result.", line)


def _merge_ends(grid: Grid) -> None:
    """Turn a Min column and a Max column into one of ranges."""
    if not {"low", "high"} <= set(roles := [role(cell) for cell in grid.header] or ["low", "high"]):
        return
    low, high = roles.index("low"), roles.index("high")
    spans = spans_in(cells := [f"{row.at(low)}-{row.at(high) or row.at(low)}" for row in grid.rows])
    are_ends = all((row.at(end) or "0").isdecimal() for row in grid.rows[:3] for end in (low, high))
    if are_ends and len(spans) >= 0.8 * len(cells) and in_step(spans) and all(s.size > 0 for s in spans):
        grid.header[low : low + 1] = ["Roll"] if grid.header else []
        for row, cell in zip(grid.rows, cells, strict=True):
            if row.at(low):
                row.cells[low], row.cells[high : high + 1] = cell, [""]


def _merge_dice(grid: Grid) -> None:
    """Weigh a range for each of several dice: in a cell, as "1-5;1-6", or down the side and along the top."""
    mark = "[;,/]" if len(re.findall(r"(?i)d\d", grid.heading(0))) > 1 else ";"
    cells = [re.split(f" ?{mark} ?", row.at(0)) for row in grid.rows]
    down, across = spans_in(row.at(0) for row in grid.rows), spans_in(grid.header[1:])
    if grid.header and all(ranges[1:] and all(map(is_span, ranges)) for ranges in cells):
        grid.header[0] = "Weight"
        for row, ranges in zip(grid.rows, cells, strict=True):
            row.cells[0] = str(prod(span.size for span in spans_in(ranges)))
    elif len(down) == len(cells) and len(across) == len(grid.header) - 1 and in_step(across) & in_step(down):
        grid.notes.add("One die picks the row and another the column, so each cell is a result.")
        rows, grid.rows, grid.header = grid.rows, [], ["Weight", "Result"]
        for side, row in zip(down, rows, strict=True):
            pairs = zip(across, row.cells[1:], strict=False)
            grid.rows += (Line(row.number, [str(side.size * top.size), cell]) for top, cell in pairs)
