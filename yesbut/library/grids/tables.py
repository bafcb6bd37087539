"""From a grid to its random tables."""

from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from itertools import pairwise

from engine.base import IllegalInput
from engine.words import shortened
from yesbut.library import limits
from yesbut.library.grids.columns import NOT_HERE, Part, numbered_across, parts_of
from yesbut.library.grids.grid import Grid, Line, role
from yesbut.library.grids.layouts import by_name, put_in_order
from yesbut.library.grids.notes import Notes, cited
from yesbut.library.grids.odds import Odds, dice_in, read_weight, weigh
from yesbut.library.grids.ranges import Span, in_step, read_spans, rise, spans_in
from yesbut.library.items import RandomTable, Row


def tables_in(grids: list[Grid], file_name: str, notes: Notes) -> list[RandomTable]:
    limits.check(sum(len(grid.rows) for grid in grids), limits.ROWS, "rows")
    limits.check(sum(len(row.cells) for grid in grids for row in grid.rows), limits.CELLS, "cells")
    limits.check(len(grids := [part for grid in grids for part in by_name(grid)]), limits.TABLES, "tables")
    for _ in range(3):
        titles = Counter(grid.title for grid in grids)
        for grid in grids:
            grid.title = grid.aliases.pop(0) if titles[grid.title] > 1 and grid.aliases else grid.title
    tables: list[RandomTable] = []
    for grid in grids:
        if not (found := list(_tables(grid, name := grid.title or file_name))):
            notes.add("it has no rows, so it was skipped.", f"table {cited(name)}")
        tables += found
        limits.check(sum(len(table.entries) for table in tables), limits.ROWS, "rows")
        limits.check(len(tables), limits.TABLES, "tables")
    if not tables:
        raise IllegalInput("It has a heading or a header, but no rows.")
    return tables


def _tables(grid: Grid, name: str) -> Iterator[RandomTable]:
    put_in_order(grid)
    parts = parts_of(grid) if grid.rows else []
    sharing, runs = Counter(part.texts[0] for part in parts), [[part] for part in parts]
    ranges = sorted(spans_in(row.at(part.roll) for part in parts for row in grid.rows)) if parts[1:] else []
    if ranges and len(sharing) == len(parts) and rise(ranges):
        grid.notes.add("The ranges carry on from one column to the next, so they make one table.")
        runs = [parts]
    for count, run in enumerate(runs, 1):
        label = grid.heading(run[0].roll if sharing[run[0].texts[0]] > 1 else run[0].texts[0])
        own = shortened(f"{name}: {label or count}" if runs[1:] else name, limits.NAME_LENGTH)
        if rows := _rows(grid, run, notes := deepcopy(grid.notes)):
            yield RandomTable(name=own, entries=tuple(rows), notes=tuple(notes.lines()))


def _rows(grid: Grid, parts: list[Part], notes: Notes) -> list[Row]:
    found = [(row, p) for p in parts for row in grid.rows if any(map(row.at, [p.roll, p.weight, *p.texts]))]
    if parts[1:] and numbered_across(grid):
        found.sort(key=lambda pair: pair[0].number)
    layouts, last = {part.roll: _layout(grid, part, notes) for part in parts}, 0
    kept, spans, weights = list[dict[str, str]](), list[tuple[Span, int]](), list[float]()
    for (row, part), span in zip(found, read_spans([row.at(p.roll) for row, p in found], notes), strict=True):
        roll, at, words = row.at(part.roll), row.number, _words(grid, row, *layouts[part.roll])
        if not (text := words["text"]) and kept and not span and roll[:1].islower():
            text, roll = roll, ""
        if not text or NOT_HERE.fullmatch(roll) or (spans and not roll and at > last + 1):
            why = "it has no number in this table" if text else "there is no result"
            notes.add(f"{why}, so the row was skipped.", at)
            continue
        if span and span.size < 1:
            raise IllegalInput(f"Line {at}: the range {span} runs backwards. Put the lower number first.")
        if span or part.roll is None:
            weight = "1" if part.weight is None else row.at(part.weight)
            weights.append(read_weight(weight, at, grid.separator, notes))
            kept.append(words)
            spans += [(span, at)] if span else []
        elif roll or not kept:
            what = f"{cited(roll)} is not a number or a range" if roll else f"{cited(text)} has no number"
            raise IllegalInput(f"Line {at}: {what}. Give it one such as 7 or 01-20.")
        else:
            notes.add("there is no number, so the text joined the row above.", at)
            kept[-1]["text"] += f" {text}"
        length, last = len(kept[-1]["text"] + words["detail"]), at
        limits.check(length, limits.ROW_LENGTH, f"characters in the row on line {at}")
    odds = _odds(grid, parts[0], spans, weights, notes)
    if kept and not any(weight for _, weight in odds):
        raise IllegalInput(f"Line {last}: every weight is 0, so nothing can come up. Raise at least one.")
    return [Row(**words, span=span, weight=weight) for words, (span, weight) in zip(kept, odds, strict=True)]


def _odds(grid: Grid, part: Part, placed: list[tuple[Span, int]], weights: list[float], notes: Notes) -> Odds:
    spans, heading = [span for span, _ in placed], grid.heading(part.roll)
    are_single = all(span.size == 1 for span in spans)
    rising = weights[2:] and weights[-1] == 100 and all(a < b for a, b in pairwise(weights))
    if rising and grid.heading(part.weight) == "Chance":
        notes.add("The chances rise to 100, so each was read as the top of its range.")
        weights = [top - below for below, top in pairwise([0, *weights])]
    if spans and part.weight is not None:
        ruling = f"Column {cited(grid.heading(part.weight))} sets the odds. Rename it if it should not."
        notes.add(ruling if are_single else "There are both ranges and weights. The ranges set the odds.")
    are_ids = part.weight is not None or (role(heading) == "index" and not in_step(spans))
    if not spans or (are_single and are_ids):
        return [("", weight) for weight in weights]
    return weigh(placed, dice_in(heading) or grid.dice or dice_in(grid.title), notes)


def _layout(grid: Grid, part: Part, notes: Notes) -> tuple[list[int], list[int], bool]:
    """The columns of the result, the columns of detail, and whether the result needs its headings."""
    roles = [role(grid.heading(column)) for column in part.texts]
    main = [part.texts[roles.index(name)] for name in ("result", "description") if name in roles]
    if main and "result" not in roles and part.texts[0] < main[0]:
        main.insert(0, part.texts[0])
    if len(names := [c for c in part.texts if grid.heading(c).lower().endswith("name")]) > 1:
        main = names
    # "Value" is as often a price as a result.
    if part.texts[1:] and (not main or grid.heading(main[0]).lower() == "value"):
        notes.add("Several columns hold text, so each row shows them all.")
        return part.texts, [], True
    for column in (others := [column for column in part.texts if main and column not in main]):
        where = f"column {cited(grid.heading(column)) if grid.heading(column) else column + 1}"
        notes.add("kept as detail beside the result.", where)
    return main or part.texts, others, False


def _words(grid: Grid, row: Line, main: list[int], others: list[int], labelled: bool) -> dict[str, str]:
    def spelt(columns: list[int]) -> str:
        pairs = ((grid.heading(column), row.at(column)) for column in columns if row.at(column))
        return ("; " if grid.header else ", ").join(": ".join(filter(None, pair)) for pair in pairs)

    lead, *_ = cells = [row.at(column) for column in main if row.at(column)] or [""]
    if all(grid.heading(column).lower().endswith("name") for column in main):
        return {"text": " ".join(cells), "detail": spelt(others)}
    text = spelt(main) if labelled else (" " if lead[-1:] in ".!?:" else ": ").join(cells)
    return {"text": text, "lead": "" if lead == text else lead, "detail": spelt(others)}
