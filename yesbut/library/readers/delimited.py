"""CSV, TSV and their kin: finding the separator, the header and where each table starts."""

import re
from collections import Counter

from yesbut.library import limits
from yesbut.library.readers.grid import Grid, Line, role, words_of
from yesbut.library.readers.notes import cited
from yesbut.library.readers.ranges import DASH, dice_in, in_step, is_number, is_span, read_spans

SEPARATORS = "\t;,|"
_SAMPLE = 30_000
# How far down a header may sit, under a title and an exporter's details.
_TOP = 12
_LISTED = re.compile(r" *(?:[-*+](?:[ \t]|$)|[•◦▪‣●○·\uf0b7]|\d{1,6}[.)] +\S|[a-z][.)](?: |$))")
_NUMBERED = re.compile(rf"(?<![^\t\n])(\d{{1,4}}(?:{DASH}\d{{1,4}})?)[.):]? (?=\w)")


def split(text: str, separator: str, first_line: int = 1) -> list[Line]:
    """The rows that hold anything, cells untrimmed.

    The csv module would let one unclosed quote swallow the rest of a file. Here a quote only
    counts if it wraps a whole cell.
    """
    mark = re.escape(separator)
    cell = re.compile(rf'(?: *"([^"]*(?:""[^"]*)*)" *(?![^{mark}\n])|([^{mark}\n]*))({mark}*)(\n|\Z)?')
    rows: list[Line] = []
    cells: list[str] = []
    start = line = first_line
    for count, match in enumerate(cell.finditer(text)):
        limits.check(count, limits.CELLS, "cells")
        quoted, bare, marks, end = match.groups()
        cells.append(bare if quoted is None else quoted.replace('""', '"'))
        line += quoted.count("\n") if quoted else 0
        if end is None:
            cells += [""] * min(len(marks) - 1, 1000)
            limits.check(len(cells), 1000 * limits.COLUMNS, "cells in a row")
            continue
        while cells and not cells[-1].strip():
            cells.pop()
        if cells:
            rows.append(Line(start, cells))
        line += 1
        cells, start = [], line
    return rows


def read_delimited(text: str, is_sheet: bool, first_line: int = 1) -> list[Grid]:
    """The tables in separated text, or none if nothing shows that it has columns."""
    if told := re.match(r'\s{0,20}"?sep=([^\w"\n])"?[,;\t ]*\n', text, re.I):
        separator = told[1]
        text, first_line = text[told.end() :], first_line + told[0].count("\n")
    elif _is_side_by_side(text[:_SAMPLE]):
        text, separator = _NUMBERED.sub(r"\1\t", _aligned(text)), "\t"
    else:
        sample = text[:_SAMPLE]
        scores = {mark: _evidence(sample, mark, is_sheet) for mark in SEPARATORS if mark in sample}
        separator = max(scores, key=lambda mark: scores[mark], default="")
        if not scores.get(separator):
            if _evidence(_aligned(sample), "\t", False) < 2 or not _needs_columns(_aligned(sample)):
                return []
            text, separator = _aligned(text), "\t"
    rows = split(text, separator, first_line)
    # The exact count comes later, without the titles and headers.
    limits.check(len(rows) - 2 * limits.TABLES, limits.ROWS, "rows")
    limits.check(max((len(row.cells) for row in rows), default=0), limits.COLUMNS, "columns")
    return _stacked(_trimmed(rows), separator)


def _trimmed(rows: list[Line]) -> list[Line]:
    trimmed = (Line(row.number, [words_of(cell) for cell in row.cells]) for row in rows)
    return [row for row in trimmed if row.filled()]


def _aligned(text: str) -> str:
    return re.sub(r"  +", "\t", re.sub(r"(?m)^ +", "", text))


def _is_side_by_side(sample: str) -> bool:
    """A numbered list printed in two columns or more."""
    counts = [len(_NUMBERED.findall(line)) for line in _aligned(sample).split("\n") if line.strip()]
    return sum(count > 1 for count in counts) > max(1, len(counts) / 2)


def _needs_columns(text: str) -> bool:
    """A range and a result lined up with spaces read better as a list. Weights and pairs do not."""
    rows = split(text, "\t")[:_TOP]
    return any("weight" in map(role, row.cells) or sum(map(is_span, row.cells)) > 1 for row in rows)


def _evidence(sample: str, separator: str, is_sheet: bool) -> float:
    """Above 0 if this separator makes columns. Sentences have commas too, so it takes more than a count."""
    raw = [row for row in split(sample, separator)[:200] if len(row.cells) <= 2 * limits.COLUMNS]
    rows = _trimmed(raw)
    wide = [row for row in rows if len(row.filled()) > 1]
    padded = [line for line in sample.split("\n") if separator in (line[:1], line[-1:])]
    if len(padded) >= 0.9 * len(rows) > 0 and not wide:
        return 0.5
    if not wide:
        return 0
    share = len(wide) / len(rows)
    tight = [row.number for row in raw if any(not cell.startswith(" ") for cell in row.cells[1:])]
    for row in wide[:_TOP]:
        # "Name, rank and number" is a row of a list.
        is_plain = row.number in tight or all(map(role, row.filled())) or role(row.filled()[0]) == "roll"
        if row in rows[:_TOP] and _names_columns(row) and (is_plain or (is_sheet and row is wide[0])):
            return 3 + share
    if sum(bool(_LISTED.match(row.cells[0])) for row in raw) > len(raw) / 2:
        return 0
    # A title and an exporter's details do not count against the rows below them.
    if len(wide) < 0.6 * (len(rows) - min(rows.index(wide[0]), 3)):
        return 0
    numbered = sum(any(map(is_number, row.cells)) for row in wide)
    if numbered >= max(0.6 * len(wide), min(2, len(rows))) and not _thousands(sample, separator, len(wide)):
        return 2 + share
    if separator == "\t":
        return 1 + share
    # With no header and no numbers, only a separator with no space after it is not punctuation.
    is_even = Counter(len(row.cells) for row in wide).most_common(1)[0][1] >= 0.8 * len(wide)
    columns = len(tight) >= 0.8 * len(wide) and (is_sheet or is_even)
    return share if columns and len(wide) > 1 and not _thousands(sample, separator, len(wide)) else 0


def _thousands(sample: str, separator: str, rows: int) -> bool:
    """Whether the commas are those of "1,000 credits"."""
    return separator == "," and len(re.findall(r"\d,\d00(?!\d)|\d,\d{3} ", sample)) > rows / 2


def _names_columns(row: Line) -> bool:
    cells = row.filled()
    roles = [role(cell) for cell in cells]
    if any(map(is_number, cells)) or any(len(cell) > 40 for cell in cells):
        return False
    return len(cells) > 1 and (
        roles[0] == "roll" or "weight" in roles or 2 * sum(map(bool, roles)) >= len(cells)
    )


def _stacked(rows: list[Line], separator: str) -> list[Grid]:
    """Part tables that lie one under another, each with its own header or title."""
    starts = [0]
    has_data = False
    for index, row in enumerate(rows):
        cells = row.filled()
        titled = len(rows[index - 1].filled()) == 1 and not is_number(rows[index - 1].filled()[0])
        restarts = titled and len(cells) > 1 and bool(re.fullmatch(r"0*1(\D.{0,9})?", cells[0]))
        if has_data and restarts:
            restarts = in_step([s for s in read_spans([r.filled()[0] for r in rows[index : index + 3]]) if s])
        if has_data and (restarts or (_names_columns(row) and {"roll", "weight"} & set(map(role, cells)))):
            starts.append(index - titled)
            limits.check(len(starts), limits.TABLES, "tables")
            has_data = False
        has_data = has_data or (len(cells) > 1 and any(map(is_number, cells)) and _settled(rows, index))
    grids: list[Grid] = []
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        grid = _headed(rows[start:end], separator)
        if grids and _continues(grids[-1], grid):
            grids[-1].rows += grid.rows
        else:
            grids.append(grid)
    return grids


def _settled(rows: list[Line], index: int) -> bool:
    """Whether a row with a number is data, and not a detail such as "Rows,20" above the first header."""
    return index >= _TOP or any(map(_names_columns, rows[:index])) or is_number(rows[index].filled()[0])


def _continues(before: Grid, grid: Grid) -> bool:
    """A header that is only repeated, as at the top of a printed page."""
    if grid.title or grid.header != before.header or not (grid.rows and before.rows):
        return False
    return grid.rows[0].filled()[0] != before.rows[0].filled()[0]


def _headed(rows: list[Line], separator: str) -> Grid:
    header, body = _find_header(rows)
    above = rows[: body if header is None else header]
    grid = Grid(rows[body:], [] if header is None else rows[header].cells, separator=separator)
    if header is not None and not any(map(role, grid.header)):
        grid.notes.append(f"Line {rows[header].number} has no number, so it was read as the header.")
    for row in above:
        text = " ".join(row.filled())
        grid.dice = grid.dice or dice_in(text)
        if len(row.filled()) == 1 and not grid.title and len(text) <= limits.NAME_LENGTH:
            grid.title = text.lstrip("# ")
            grid.notes.append(f"Line {row.number}: {cited(text)} was read as the title.")
        else:
            grid.notes.append(f"Line {row.number}: {cited(text)} is above the table, so it was skipped.")
    if (
        grid.header
        and grid.rows
        and all(re.fullmatch(r"[(\[].*[)\]]|-+", cell) for cell in grid.rows[0].filled())
    ):
        grid.notes.append(f"Line {grid.rows.pop(0).number} was read as part of the header.")
    return grid


def _find_header(rows: list[Line]) -> tuple[int | None, int]:
    """Where the header is, if there is one, and where the data starts."""
    top = rows[:_TOP]
    if all(len(row.filled()) == 1 for row in rows):
        named = next((index for index, row in enumerate(top[:3]) if role(row.filled()[0])), None)
        return (None, 0) if named is None else (named, named + 1)
    named = next((index for index, row in enumerate(top) if _names_columns(row)), None)
    columns = _number_columns(rows[:200])
    first = next((i for i, row in enumerate(top) if any(is_number(row.at(c)) for c in columns)), None)
    if named is not None and (first is None or named < first or "roll" in map(role, top[named].cells)):
        below = top[named + 1 : named + 2]
        named += bool(below and first == named + 2 and _names_columns(below[0]))
        return named, named + 1
    if named is not None and "weight" in map(role, top[named].cells):
        return named, named + 1
    if first is None:
        # Text alone: a lone cell above wider rows is a title.
        return None, int(len(top) > 2 and len(top[0].filled()) == 1 < min(len(r.filled()) for r in top[1:]))
    if first and any(re.fullmatch(r"\d[\d\W]*", top[first - 1].at(column)) for column in columns):
        # A mistyped range in the first row does not make that row a header.
        return None, first - 1
    if first and (len(top[first - 1].filled()) > 1 or not top[first - 1].at(0) or role(top[first - 1].at(0))):
        return first - 1, first
    return None, first


def _number_columns(rows: list[Line]) -> list[int]:
    counts = Counter(column for row in rows for column, cell in enumerate(row.cells) if is_number(cell))
    wide = sum(len(row.filled()) > 1 for row in rows)
    return [column for column, count in counts.items() if count >= wide / 2]
