"""Random tables in JSON: lists of strings or of rows, alone or by name, and Foundry's export."""

from typing import Any

from yesbut.library import limits
from yesbut.library.readers.grid import Grid, Line, role, words_of
from yesbut.library.readers.list_items import points_in
from yesbut.library.readers.lists import read_list
from yesbut.library.readers.ranges import dice_in
from yesbut.library.readers.text import plain


def grids_in(loaded: Any, surely: bool) -> list[Grid]:
    """Empty if it may be lore. Unless it is `surely` a table, rows must give their odds."""
    if isinstance(loaded, dict) and isinstance(loaded.get("results"), list):
        return [_foundry(loaded)]
    named = loaded if isinstance(loaded, dict) else {"": loaded}
    if "entries" in map(str.lower, named) or not all(isinstance(rows, list) for rows in named.values()):
        return []
    limits.check(len(named), limits.TABLES, "tables")
    limits.check(sum(map(len, named.values())), limits.ROWS, "rows")
    found = [_grids(rows, _cell(name), surely) for name, rows in named.items() if rows]
    return [grid for grids in found for grid in grids] if all(found) else []


def _grids(rows: list[Any], title: str, surely: bool) -> list[Grid]:
    if all(isinstance(row, str) for row in rows):
        return read_list(points_in([(count, plain(row)) for count, row in enumerate(rows, 1)]), title)
    if not all(isinstance(row, dict) for row in rows):
        return []
    header = list(dict.fromkeys(key for row in rows for key in row))
    roles = set(map(role, header))
    if not surely and ("keys" in roles or not roles & {"roll", "weight", "low"}):
        return []
    limits.check(len(header), limits.COLUMNS, "columns")
    limits.check(len(header) * len(rows), limits.CELLS, "cells")
    lines = [Line(count, [_cell(row.get(key)) for key in header]) for count, row in enumerate(rows, 1)]
    return [Grid([line for line in lines if line.filled()], [*map(_cell, header)], title)]


def _foundry(table: dict[str, Any]) -> Grid:
    limits.check(len(table["results"]), limits.ROWS, "rows")
    rows = [row for row in table["results"] if isinstance(row, dict)]
    lines = [
        Line(
            count,
            [
                _cell(row.get("range")),
                _cell(row.get("text") or row.get("name")),
                _cell(row.get("description")),
            ],
        )
        for count, row in enumerate(rows, 1)
    ]
    return Grid(
        [line for line in lines if line.filled()],
        ["Roll", "Result", "Description"],
        _cell(table.get("name")),
        dice_in(_cell(table.get("formula"))),
    )


def _cell(value: Any) -> str:
    """A pair of numbers is a range."""
    if isinstance(value, list) and len(value) == 2 and all(isinstance(end, int) for end in value):
        return f"{value[0]}-{value[1]}"
    return words_of(plain(str(value))) if isinstance(value, str | int | float) else ""
