"""What a grid's columns mean, and which of them go together."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from engine.base import IllegalInput
from yesbut.library.grids.grid import Grid, role
from yesbut.library.grids.notes import Notes, cited
from yesbut.library.grids.ranges import DASH, in_step, is_number, is_span, number, rise, spans_in

NOT_HERE = re.compile(rf"{DASH}{{1,3}}|n/a", re.I)


@dataclass
class Part:
    """The columns that make one run of rows."""

    texts: list[int] = field(default_factory=list)
    roll: int | None = None
    weight: int | None = None
    label: str = ""


def parts_of(grid: Grid, notes: Notes) -> list[Part]:
    kinds: list[str] = []
    across = numbered_across(grid)
    for column in range(max(len(row.cells) for row in grid.rows)):
        kinds.append("roll" if column in across else _kind(grid, column, kinds, notes))
    rolls = [column for column, kind in enumerate(kinds) if kind == "roll"]
    texts = [column for column, kind in enumerate(kinds) if kind == "text"]
    weight = kinds.index("weight") if "weight" in kinds else None
    if not texts:
        raise IllegalInput(f"Line {grid.rows[0].number}: the table has numbers but no column of results.")
    if len(rolls) > 1:
        return _side_by_side(grid, rolls, texts)
    if not rolls and weight is None and _are_lists(grid, texts):
        if not grid.header:
            grid.header = grid.rows.pop(0).cells
        notes.add("The columns differ in length, so each is a table, named by its top cell.")
        return [Part([column], label=grid.heading(column)) for column in texts]
    if not rolls and weight is None and texts[1:] and not grid.header:
        notes.add(
            f"Line {grid.rows[0].number} was read as a row, as no heading in it is known. "
            "If it is a header, call a column “Result”."
        )
    return [Part(texts, rolls[0] if rolls else None, weight)]


def _kind(grid: Grid, column: int, earlier: list[str], notes: Notes) -> str:
    """One of roll, weight and text, or nothing for an empty column."""
    cells = [row.at(column) for row in grid.rows if row.at(column) and len(row.filled()) > 1]
    cells = [cell for cell in cells if not NOT_HERE.fullmatch(cell)]
    if not cells:
        cells = [row.at(column) for row in grid.rows if row.at(column)]
        if role(grid.heading(column)) in ("roll", "weight") and cells and all(map(is_number, cells)):
            return "weight"
        return "text" if cells else ""
    heading = grid.heading(column)
    named = role(heading)
    spans = spans_in(cells)
    are_spans = len(spans) >= len(cells) / 2
    are_numbers = sum(number(cell) is not None for cell in cells) >= len(cells) / 2
    has_ranges = any(span.low != span.high for span in spans)
    is_first = not any(earlier)
    if named == "weight" and not (has_ranges and in_step(spans) and not are_numbers):
        return "weight" if are_numbers and "weight" not in earlier else "text"
    if named == "roll" and (is_first or (are_spans and ("roll" not in earlier or rise(spans)))):
        return "roll" if spans else "text"
    if are_spans and in_step(spans):
        again = "roll" in earlier and heading == grid.heading(earlier.index("roll"))
        beside = earlier[-1:] == ["roll"] and has_ranges
        trailing = "roll" not in earlier and (
            has_ranges or named == "index" or (not heading and len(spans) > 5)
        )
        if is_first or beside or trailing or (again and earlier[-1] != "roll"):
            return "roll"
    if are_spans and is_first and (named == "index" or (has_ranges and not are_numbers)):
        return "roll"
    if are_spans and not heading and earlier[-2:] == ["roll", "text"] and len(cells) == 1:
        return "roll"
    if are_numbers and not heading and not {"roll", "weight"} & set(earlier):
        notes.add(
            f"Column {column + 1} has numbers and no heading, so they were read as weights. "
            "Head it “Roll” if they are a die's faces."
        )
        return "weight"
    if are_numbers and not {"roll", "weight"} & set(earlier) and "weight" not in map(role, grid.header):
        notes.add(
            f"The numbers under {cited(heading)} do not set the odds. Head them “Weight” if they should."
        )
    return "text"


def numbered_across(grid: Grid) -> list[int]:
    """The columns of ranges, if they count along each row and then on to the next: 1, 2 above 3, 4."""
    columns = [column for column, cell in enumerate(grid.rows[0].cells) if is_span(cell)]
    if len(columns) < 2 or len(grid.rows) < 2 or any(b == a + 1 for a, b in pairwise(columns)):
        return []
    spans = spans_in([row.at(c) for row in grid.rows[:20] for c in columns])
    return columns if rise(spans) and in_step(spans) else []


def _side_by_side(grid: Grid, rolls: list[int], texts: list[int]) -> list[Part]:
    """Each column of ranges goes with the text after it. Neighbours share it, as when odds vary by region."""
    if texts[0] < rolls[0] and texts[-1] < rolls[-1]:
        way, rolls, texts = -1, rolls[::-1], texts[::-1]
    else:
        way = 1
    parts = []
    for roll in rolls:
        after = [column for column in texts if column * way > roll * way] or texts
        end = next((other for other in rolls if other * way > after[0] * way), None)
        own = sorted(column for column in after if end is None or column * way < end * way)
        parts.append(Part(own, roll, label=grid.heading(own[0])))
    for part in parts:
        if sum(other.texts == part.texts for other in parts) > 1:
            part.label = grid.heading(part.roll)
    return parts[::way]


def _are_lists(grid: Grid, texts: list[int]) -> bool:
    """Columns filled from the top to different depths, such as names for each people."""
    if len(texts) < 2 or any(role(cell) for cell in grid.header):
        return False
    filled = [[bool(row.at(column)) for row in grid.rows] for column in texts]
    solid = all(sum(column) > 1 and all(column[: sum(column)]) for column in filled)
    return solid and len(set(map(sum, filled))) > 1


def one_run(grid: Grid, parts: list[Part]) -> bool:
    if any(part.roll is None for part in parts) or len({part.texts[0] for part in parts}) < len(parts):
        return False
    cells = [row.at(part.roll) for part in parts for row in grid.rows]
    return rise(sorted(spans_in(cells)))
