"""What a grid's columns mean, and which of them go together."""

import re
from itertools import pairwise
from typing import NamedTuple

from engine.base import IllegalInput
from yesbut.library.grids.grid import Grid, role
from yesbut.library.grids.notes import cited
from yesbut.library.grids.ranges import DASH, in_step, is_number, is_span, number, rise, spans_in

NOT_HERE = re.compile(rf"{DASH}{{1,3}}|n/a", re.I)


class Part(NamedTuple):
    """The columns that make one run of rows."""

    texts: list[int]
    roll: int | None = None
    weight: int | None = None


def parts_of(grid: Grid) -> list[Part]:
    kinds, across = list[str](), numbered_across(grid)
    for column in range(max(len(row.cells) for row in grid.rows)):
        kinds.append("roll" if column in across else _kind(grid, column, kinds))
    rolls, texts, weights = ([c for c, k in enumerate(kinds) if k == of] for of in ("roll", "text", "weight"))
    if not texts:
        raise IllegalInput(f"Line {grid.rows[0].number}: the table has numbers but no column of results.")
    if rolls[1:]:
        return _side_by_side(rolls, texts)
    if texts[1:] and not rolls and not weights:
        # Columns filled from the top to different depths, such as names for each people.
        filled = [[bool(row.at(column)) for row in grid.rows] for column in texts]
        solid = all(sum(column) > 1 and all(column[: sum(column)]) for column in filled)
        if solid and len(set(map(sum, filled))) > 1 and not any(map(role, grid.header)):
            grid.header = grid.header or grid.rows.pop(0).cells
            grid.notes.add("The columns differ in length, so each is a table, named by its top cell.")
            return [Part([column]) for column in texts]
        if not grid.header:
            grid.notes.add(f"Line {grid.rows[0].number} was read as a row. If it is a header, add “Result”.")
    return [Part(texts, min(rolls, default=None), min(weights, default=None))]


def _kind(grid: Grid, column: int, earlier: list[str]) -> str:
    """One of roll, weight and text, or nothing for an empty column."""
    named = role(heading := grid.heading(column))
    cells = [row.at(column) for row in grid.rows if row.at(column) and row.filled()[1:]]
    if not (cells := [cell for cell in cells if not NOT_HERE.fullmatch(cell)]):
        cells = [row.at(column) for row in grid.rows if row.at(column)]
        is_weight = named in ("roll", "weight") and all(map(is_number, cells))
        return "" if not cells else "weight" if is_weight else "text"
    spans, is_first, rolled = spans_in(cells), not any(earlier), "roll" in earlier
    are_spans, has_ranges = len(spans) >= len(cells) / 2, any(span.size != 1 for span in spans)
    are_numbers = sum(number(cell) is not None for cell in cells) >= len(cells) / 2
    if named == "weight" and not (has_ranges and in_step(spans) and not are_numbers):
        return "weight" if are_numbers and "weight" not in earlier else "text"
    if named == "roll" and (is_first or (are_spans and (not rolled or rise(spans)))):
        return "roll" if spans else "text"
    if rolled:
        fits = has_ranges if earlier[-1] == "roll" else heading == grid.heading(earlier.index("roll"))
    else:
        fits = is_first or has_ranges or named == "index" or (not heading and len(spans) > 5)
    leads = is_first and (named == "index" or (has_ranges and not are_numbers))
    is_alone = not heading and earlier[-2:] == ["roll", "text"] and len(cells) == 1
    if are_spans and ((fits and in_step(spans)) or leads or is_alone):
        return "roll"
    if are_numbers and not rolled and "weight" not in earlier:
        if not heading:
            grid.notes.add(f"Column {column + 1} was read as weights. Head it “Roll” if it is a die's faces.")
            return "weight"
        if "weight" not in map(role, grid.header):
            grid.notes.add(f"Column {cited(heading)} does not set the odds. Head it “Weight” if it should.")
    return "text"


def numbered_across(grid: Grid) -> list[int]:
    """The columns of ranges, if they count along each row and then on to the next: 1, 2 above 3, 4."""
    columns = [column for column, cell in enumerate(grid.rows[0].cells) if is_span(cell)]
    spans = spans_in(row.at(column) for row in grid.rows[:20] for column in columns)
    are_apart = columns[1:] and grid.rows[1:] and all(b > a + 1 for a, b in pairwise(columns))
    return columns if are_apart and rise(spans) and in_step(spans) else []


def _side_by_side(rolls: list[int], texts: list[int]) -> list[Part]:
    """Each column of ranges goes with the text after it. Neighbours share it, as when odds vary by region."""
    way, parts = -1 if texts[0] < rolls[0] and texts[-1] < rolls[-1] else 1, []
    for roll in rolls:
        after = [column for column in texts[::way] if column * way > roll * way] or texts[::way]
        end = next((other for other in rolls[::way] if other * way > after[0] * way), None)
        parts.append(Part(sorted(c for c in after if end is None or c * way < end * way), roll))
    return parts
