"""From a grid to its random tables."""

from collections import Counter
from copy import deepcopy
from itertools import pairwise

from engine.base import IllegalInput
from engine.words import shortened
from yesbut.library import limits
from yesbut.library.grids.columns import NOT_HERE, Part, numbered_across, one_run, parts_of
from yesbut.library.grids.grid import Grid, Line, role
from yesbut.library.grids.layouts import by_name, put_in_order
from yesbut.library.grids.notes import Notes, cited
from yesbut.library.grids.odds import dice_in, read_weight, weigh
from yesbut.library.grids.ranges import Span, in_step, read_spans
from yesbut.library.items import RandomTable, Row


def tables_in(grids: list[Grid], file_name: str, notes: Notes) -> list[RandomTable]:
    limits.check(sum(len(grid.rows) for grid in grids), limits.ROWS, "rows")
    limits.check(sum(len(row.cells) for grid in grids for row in grid.rows), limits.CELLS, "cells")
    grids = [part for grid in grids for part in by_name(grid)]
    limits.check(len(grids), limits.TABLES, "tables")
    for _ in range(3):
        titles = Counter(grid.title for grid in grids)
        for grid in grids:
            grid.title = grid.aliases.pop(0) if titles[grid.title] > 1 and grid.aliases else grid.title
    tables: list[RandomTable] = []
    for grid in grids:
        name = grid.title or file_name
        if not (found := _tables(grid, name)):
            notes.add("it has no rows, so it was skipped.", f"table {cited(name)}")
        tables += found
        limits.check(sum(len(table.entries) for table in tables), limits.ROWS, "rows")
        limits.check(len(tables), limits.TABLES, "tables")
    if not tables:
        raise IllegalInput("It has a heading or a header, but no rows.")
    return tables


def _tables(grid: Grid, name: str) -> list[RandomTable]:
    put_in_order(grid)
    parts = parts_of(grid, grid.notes) if grid.rows else []
    if len(parts) > 1 and one_run(grid, parts):
        grid.notes.add("The ranges carry on from one column to the next, so they make one table.")
        return _table(grid, parts, name, grid.notes)
    names = [f"{name}: {part.label or count}" if parts[1:] else name for count, part in enumerate(parts, 1)]
    return [
        t
        for part, own in zip(parts, names, strict=True)
        for t in _table(grid, [part], own, deepcopy(grid.notes))
    ]


def _table(grid: Grid, parts: list[Part], name: str, notes: Notes) -> list[RandomTable]:
    found = [(row, p) for p in parts for row in grid.rows if any(map(row.at, [p.roll, p.weight, *p.texts]))]
    if parts[1:] and numbered_across(grid):
        found.sort(key=lambda pair: pair[0].number)
    layouts = {id(part): _layout(grid, part, notes) for part in parts}
    lines: list[int] = []
    spans: list[Span] = []
    weights: list[float] = []
    texts: list[list[str]] = []
    last = 0
    for (row, part), span in zip(found, read_spans([row.at(p.roll) for row, p in found], notes), strict=True):
        roll, (text, lead, detail) = row.at(part.roll), _words(grid, row, *layouts[id(part)])
        if texts and not text and not span and roll[:1].islower():
            text, roll = roll, ""
        if not text or NOT_HERE.fullmatch(roll) or (spans and not roll and row.number > last + 1):
            why = "it has no number in this table" if text else "there is no result"
            notes.add(f"{why}, so the row was skipped.", row.number)
            continue
        if span or part.roll is None:
            lines.append(row.number)
            texts.append([text, lead, detail])
            spans += [span] if span else []
            weight = "1" if part.weight is None else row.at(part.weight)
            weights.append(read_weight(weight, row.number, grid.separator, notes))
        elif roll or not texts:
            what = f"{cited(roll)} is not a number or a range" if roll else f"{cited(text)} has no number"
            raise IllegalInput(f"Line {row.number}: {what}. Give it one such as 7 or 01-20.")
        else:
            notes.add("there is no number, so the text joined the row above.", row.number)
            texts[-1][0] += f" {text}"
        last = row.number
        limits.check(len(texts[-1][0] + detail), limits.ROW_LENGTH, f"characters in the row on line {last}")
    if not texts:
        return []
    rising = weights[2:] and weights[-1] == 100 and all(a < b for a, b in pairwise(weights))
    if rising and grid.heading(parts[0].weight) == "Chance":
        notes.add("The chances rise to 100, so each was read as the top of its range.")
        weights = [top - below for below, top in pairwise([0, *weights])]
    if spans:
        spans, weights = _odds(grid, parts[0], spans, weights, lines, notes)
    if not any(weights):
        raise IllegalInput(f"Line {lines[0]}: every weight is 0, so nothing can come up. Raise at least one.")
    rows = (
        Row(text=text, lead=lead, detail=detail, weight=weight, span=str(spans[index]) if spans else "")
        for index, ((text, lead, detail), weight) in enumerate(zip(texts, weights, strict=True))
    )
    return [RandomTable(name=shortened(name, limits.NAME_LENGTH), entries=tuple(rows), notes=notes.lines())]


def _odds(
    grid: Grid, part: Part, spans: list[Span], weights: list[float], lines: list[int], notes: Notes
) -> tuple[list[Span], list[float]]:
    if part.weight is not None:
        if all(span.low == span.high for span in spans):
            notes.add(f"Column {cited(grid.heading(part.weight))} sets the odds. Rename it if it should not.")
            return [], weights
        notes.add("There are both ranges and weights. The ranges set the odds.")
    heading = grid.heading(part.roll)
    if role(heading) == "index" and all(span.low == span.high for span in spans) and not in_step(spans):
        return [], weights
    spans, ways = weigh(spans, lines, dice_in(heading) or grid.dice or dice_in(grid.title), notes)
    return spans, list(ways)


def _layout(grid: Grid, part: Part, notes: Notes) -> tuple[list[int], list[int], bool]:
    """The columns of the result, the columns of detail, and whether the result needs its headings."""
    roles = [role(grid.heading(column)) for column in part.texts]
    main = [part.texts[roles.index(name)] for name in ("result", "description") if name in roles]
    if main and "result" not in roles and (unnamed := [c for c in part.texts if c < main[0]]):
        main.insert(0, unnamed[0])
    if len(names := [c for c in part.texts if grid.heading(c).lower().endswith("name")]) > 1:
        main = names
    # "Value" is as often a price as a result.
    if not main or (part.texts[1:] and grid.heading(main[0]).lower() == "value"):
        if part.texts[1:]:
            notes.add("Several columns hold text, so each row shows them all.")
        return part.texts, [], bool(part.texts[1:])
    others = [column for column in part.texts if column not in main]
    for column in others:
        where = f"column {cited(grid.heading(column)) if grid.heading(column) else column + 1}"
        notes.add("kept as detail beside the result.", where)
    return main, others, False


def _words(grid: Grid, row: Line, main: list[int], others: list[int], labelled: bool) -> tuple[str, str, str]:
    def spelt(columns: list[int]) -> str:
        pairs = ((grid.heading(column), row.at(column)) for column in columns if row.at(column))
        return ("; " if grid.header else ", ").join(
            f"{name}: {cell}" if name else cell for name, cell in pairs
        )

    cells = [row.at(column) for column in main if row.at(column)]
    if all(grid.heading(column).lower().endswith("name") for column in main):
        return " ".join(cells), "", spelt(others)
    text = spelt(main) if labelled else (" " if cells and cells[0][-1] in ".!?:" else ": ").join(cells)
    return text, cells[0] if cells and cells[0] != text else "", spelt(others)
