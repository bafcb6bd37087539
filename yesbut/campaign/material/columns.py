"""What a grid's columns mean, and so which tables it holds."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from engine.base import IllegalInput
from yesbut.campaign.material import limits
from yesbut.campaign.material.faces import (
    DASH,
    Span,
    dice_in,
    in_step,
    is_number,
    is_span,
    number,
    read_spans,
    read_weight,
    weigh,
)
from yesbut.campaign.material.grid import Grid, Line, role
from yesbut.campaign.material.items import RandomTable, Row, shorten
from yesbut.campaign.material.remarks import Notes, cited

_TOTAL = re.compile(r"(?:grand |sub)?totals?:?|sum:?", re.I)
_NOT_HERE = re.compile(rf"{DASH}{{1,3}}|n/a", re.I)


@dataclass
class Part:
    """The columns that make one run of rows."""

    texts: list[int] = field(default_factory=list)
    roll: int | None = None
    weight: int | None = None
    label: str = ""


def tables_in(grid: Grid, fallback_name: str) -> list[RandomTable]:
    notes = Notes(grid.notes)
    if grid.rows and _is_total(grid.rows[-1]):
        notes.add("a row of totals was skipped.", grid.rows.pop().number)
    if not grid.rows:
        return []
    _rejoin(grid, notes)
    _merge_ends(grid)
    name = grid.title or fallback_name
    parts = _parts(grid, notes)
    if len(parts) > 1 and _one_run(grid, parts):
        notes.add("The ranges carry on from one column to the next, so they make one table.")
        return _table(grid, parts, name, notes)
    said = notes.lines()
    return [
        table
        for count, part in enumerate(parts, 1)
        for table in _table(
            grid, [part], f"{name}: {part.label or count}" if parts[1:] else name, Notes(said)
        )
    ]


def _is_total(row: Line) -> bool:
    words = [cell for cell in row.filled() if number(cell) is None]
    return (
        len(words) == 1 < len(row.filled())
        and words[0] == row.filled()[0]
        and bool(_TOTAL.fullmatch(words[0]))
    )


def _heading(grid: Grid, column: int | None) -> str:
    return grid.header[column] if column is not None and column < len(grid.header) else ""


def _rejoin(grid: Grid, notes: Notes) -> None:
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
            while last and (role(_heading(grid, last)) == "weight" or is_span(row.cells[last + spare])):
                last -= 1
            if row.cells[last] and not is_span(row.cells[last]):
                pieces = filter(None, row.cells[last : last + spare + 1])
                row.cells[last : last + spare + 1] = [f"{grid.separator} ".join(pieces)]
                notes.add(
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
    spans = [span for span in read_spans(cells) if span]
    if len(spans) < 0.8 * len(cells) or not in_step(spans) or any(span.high < span.low for span in spans):
        return
    for row, cell in zip(grid.rows, cells, strict=True):
        if row.at(low):
            row.cells.extend([""] * (high + 1 - len(row.cells)))
            row.cells[low], row.cells[high] = cell, ""
    if grid.header:
        grid.header[low] = "Roll"


def _kind(grid: Grid, column: int, earlier: list[str], notes: Notes) -> str:
    """ "roll", "weight", "text", or "" for a column with nothing in it."""
    cells = [row.at(column) for row in grid.rows if row.at(column) and len(row.filled()) > 1]
    cells = [cell for cell in cells if not _NOT_HERE.fullmatch(cell)]
    if not cells:
        cells = [row.at(column) for row in grid.rows if row.at(column)]
        if role(_heading(grid, column)) in ("roll", "weight") and cells and all(map(is_number, cells)):
            return "weight"
        return "text" if cells else ""
    heading = _heading(grid, column)
    named = role(heading)
    spans = [span for span in read_spans(cells) if span]
    are_spans = len(spans) >= len(cells) / 2
    are_numbers = sum(number(cell) is not None for cell in cells) >= len(cells) / 2
    has_ranges = any(span.low != span.high for span in spans)
    is_first = not any(earlier)
    if named == "weight" and not (has_ranges and in_step(spans) and not are_numbers):
        return "weight" if are_numbers and "weight" not in earlier else "text"
    if named == "roll" and (is_first or (are_spans and ("roll" not in earlier or _rise(spans)))):
        return "roll" if spans else "text"
    if are_spans and in_step(spans):
        again = "roll" in earlier and heading == _heading(grid, earlier.index("roll"))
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


def _rise(spans: list[Span]) -> bool:
    return all(a.high < b.low for a, b in pairwise(spans))


def _parts(grid: Grid, notes: Notes) -> list[Part]:
    kinds: list[str] = []
    for column in range(max(len(row.cells) for row in grid.rows)):
        kinds.append(_kind(grid, column, kinds, notes))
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
        return [Part([column], label=_heading(grid, column)) for column in texts]
    if not rolls and weight is None and texts[1:] and not grid.header:
        notes.add(
            f"Line {grid.rows[0].number} was read as a row, as no heading in it is known. "
            "If it is a header, call a column “Result”."
        )
    return [Part(texts, rolls[0] if rolls else None, weight)]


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
        parts.append(Part(own, roll, label=_heading(grid, own[0])))
    for part in parts:
        if sum(other.texts == part.texts for other in parts) > 1:
            part.label = _heading(grid, part.roll)
    return parts[::way]


def _are_lists(grid: Grid, texts: list[int]) -> bool:
    """Columns filled from the top to different depths, such as names for each people."""
    if len(texts) < 2 or any(role(cell) for cell in grid.header):
        return False
    filled = [[bool(row.at(column)) for row in grid.rows] for column in texts]
    solid = all(sum(column) > 1 and all(column[: sum(column)]) for column in filled)
    return solid and len(set(map(sum, filled))) > 1


def _one_run(grid: Grid, parts: list[Part]) -> bool:
    if any(part.roll is None for part in parts) or len({part.texts[0] for part in parts}) < len(parts):
        return False
    cells = [row.at(part.roll or 0) for part in parts for row in grid.rows]
    return _rise(sorted(span for span in read_spans(cells) if span))


def _table(grid: Grid, parts: list[Part], name: str, notes: Notes) -> list[RandomTable]:
    for row in grid.rows:
        if any(part.roll is not None and _NOT_HERE.fullmatch(row.at(part.roll)) for part in parts):
            notes.add("it has no number in this table, so the row was skipped.", row.number)
    found = [(row, part) for part in parts for row in grid.rows if _belongs(row, part)]
    rolls = [row.at(part.roll) if part.roll is not None else "" for row, part in found]
    lines: list[int] = []
    spans: list[Span] = []
    weights: list[float] = []
    texts: list[tuple[str, str, str]] = []
    last = 0
    layouts = {id(part): _layout(grid, part, notes) for part in parts}
    for (row, part), roll, span in zip(found, rolls, read_spans(rolls, notes), strict=True):
        text, lead, detail = _words(grid, row, *layouts[id(part)])
        if texts and not text and not span and roll[:1].islower():
            text, roll = roll, ""
        if not text or (spans and not roll and row.number > last + 1):
            why = "it has no number and stands apart" if text else "there is no result"
            notes.add(f"{why}, so the row was skipped.", row.number)
            continue
        if part.roll is not None and not span:
            if roll or not texts:
                what = f"{cited(roll)} is not a number or a range" if roll else f"{cited(text)} has no number"
                raise IllegalInput(f"Line {row.number}: {what}. Give it one such as 7 or 01-20.")
            notes.add("there is no number, so the text joined the row above.", row.number)
            text = f"{texts[-1][0]} {text}"
            texts[-1] = (text, *texts[-1][1:])
        else:
            lines.append(row.number)
            texts.append((text, lead, detail))
            spans += [span] if span else []
            weights.append(1 if part.weight is None else read_weight(row.at(part.weight), row.number, grid.separator, notes))
        last = row.number
        limits.check(
            len(text) + len(detail), limits.ROW_LENGTH, f"characters in the row on line {row.number}"
        )
    if not texts:
        return []
    if spans:
        spans, weights = _odds(grid, parts[0], spans, weights, lines, notes)
    if not any(weights):
        raise IllegalInput(f"Line {lines[0]}: every weight is 0, so nothing can come up. Raise at least one.")
    rows = (
        Row(text=text, lead=lead, detail=detail, weight=weight, span=str(spans[index]) if spans else "")
        for index, ((text, lead, detail), weight) in enumerate(zip(texts, weights, strict=True))
    )
    return [RandomTable(name=shorten(name, limits.NAME_LENGTH), entries=tuple(rows), notes=notes.lines())]


def _belongs(row: Line, part: Part) -> bool:
    roll = "" if part.roll is None else row.at(part.roll)
    weight = "" if part.weight is None else row.at(part.weight)
    return not _NOT_HERE.fullmatch(roll) and bool(roll or weight or any(map(row.at, part.texts)))


def _odds(
    grid: Grid, part: Part, spans: list[Span], weights: list[float], lines: list[int], notes: Notes
) -> tuple[list[Span], list[float]]:
    if part.weight is not None:
        if all(span.low == span.high for span in spans):
            return [], weights
        notes.add("There are both ranges and weights. The ranges set the odds.")
    heading = _heading(grid, part.roll)
    if role(heading) == "index" and all(span.low == span.high for span in spans) and not in_step(spans):
        return [], weights
    spans, ways = weigh(spans, lines, dice_in(heading) or grid.dice or dice_in(grid.title), notes)
    return spans, list(ways)


def _layout(grid: Grid, part: Part, notes: Notes) -> tuple[list[int], list[int], bool]:
    """The columns of the result, the columns of detail, and whether the result needs its headings."""
    roles = [role(_heading(grid, column)) for column in part.texts]
    main = [part.texts[roles.index(name)] for name in ("result", "description") if name in roles]
    if main and "result" not in roles and (unnamed := [c for c in part.texts if c < main[0]]):
        main.insert(0, unnamed[0])
    # "Value" is as often a price as a result.
    if not main or (part.texts[1:] and _heading(grid, main[0]).lower() == "value"):
        if part.texts[1:]:
            notes.add("Several columns hold text, so each row shows them all.")
        return part.texts, [], bool(part.texts[1:])
    others = [column for column in part.texts if column not in main]
    for column in others:
        where = f"column {cited(_heading(grid, column)) if _heading(grid, column) else column + 1}"
        notes.add("kept as detail beside the result.", where)
    return main, others, False


def _words(grid: Grid, row: Line, main: list[int], others: list[int], labelled: bool) -> tuple[str, str, str]:
    def spelt(columns: list[int]) -> str:
        pairs = ((_heading(grid, column), row.at(column)) for column in columns if row.at(column))
        return ("; " if grid.header else ", ").join(
            f"{name}: {cell}" if name else cell for name, cell in pairs
        )

    cells = [row.at(column) for column in main if row.at(column)]
    text = spelt(main) if labelled else ": ".join(cells)
    return text, cells[0] if cells and cells[0] != text else "", spelt(others)
