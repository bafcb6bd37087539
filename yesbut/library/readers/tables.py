"""From a grid to its random tables."""

from engine.base import IllegalInput
from yesbut.library import limits
from yesbut.library.items import RandomTable, Row, shorten
from yesbut.library.readers.columns import NOT_HERE, Part, numbered_across, one_run, parts_of
from yesbut.library.readers.grid import Grid, Line, role
from yesbut.library.readers.layouts import by_name, is_total, merge_ends, rejoin
from yesbut.library.readers.notes import Notes, cited
from yesbut.library.readers.ranges import (
    Span,
    dice_in,
    in_step,
    read_spans,
    read_weight,
    weigh,
)


def tables_in(grid: Grid, fallback_name: str) -> list[RandomTable]:
    notes = Notes(grid.notes)
    if grid.rows and is_total(grid.rows[-1]):
        notes.add("a row of totals was skipped.", grid.rows.pop().number)
    if not grid.rows:
        return []
    if "table" in (roles := [role(cell) for cell in grid.header]) and "result" in roles:
        return [
            table for part in by_name(grid, roles.index("table")) for table in tables_in(part, fallback_name)
        ]
    rejoin(grid, notes)
    merge_ends(grid)
    name = grid.title or fallback_name
    parts = parts_of(grid, notes)
    if len(parts) > 1 and one_run(grid, parts):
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


def _table(grid: Grid, parts: list[Part], name: str, notes: Notes) -> list[RandomTable]:
    for row in grid.rows:
        if any(part.roll is not None and NOT_HERE.fullmatch(row.at(part.roll)) for part in parts):
            notes.add("it has no number in this table, so the row was skipped.", row.number)
    found = [(row, part) for part in parts for row in grid.rows if _belongs(row, part)]
    if parts[1:] and numbered_across(grid):
        found.sort(key=lambda pair: pair[0].number)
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
            weights.append(
                1
                if part.weight is None
                else read_weight(row.at(part.weight), row.number, grid.separator, notes)
            )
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
    return not NOT_HERE.fullmatch(roll) and bool(roll or weight or any(map(row.at, part.texts)))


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
    text = spelt(main) if labelled else ": ".join(cells)
    return text, cells[0] if cells and cells[0] != text else "", spelt(others)
