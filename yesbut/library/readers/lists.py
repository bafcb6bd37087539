"""Lists: bulleted, numbered, ranged, weighted or bare."""

import re
from dataclasses import replace
from itertools import pairwise

from yesbut.library import limits
from yesbut.library.readers.grid import Grid, Line, role
from yesbut.library.readers.list_items import Point, are_markers, are_numbered
from yesbut.library.readers.notes import Notes, cited
from yesbut.library.readers.ranges import DASH, dice_in, follows, in_step, is_span, read_spans

# Marks that can only mean a weight, so one row may have them alone.
_MARKED = re.compile(r"(.+?) ?(?:\^|[(\[]weight:? ?=? ?)(\d[\d.]{0,9})[)\]]?", re.I)
# Forms that mean a weight only when every row has one.
_WEIGHTED = [
    re.compile(rf"[(\[]?(?P<weight>\d[\d.]{{0,9}} ?%)[)\]:]? (?:{DASH} )?(?P<text>.+)"),
    re.compile(rf"(?P<text>.+?)(?::|,| {DASH})? [(\[]?(?P<weight>\d[\d.]{{0,9}} ?%)[)\]]?"),
    re.compile(r"(?P<weight>\d{1,6}) ?: ?(?P<text>\D.*)"),
    re.compile(r"(?P<text>.+?) ?[:=] ?(?P<weight>\d[\d.]{0,9})"),
    re.compile(r"(?P<text>.+?) [(\[]x?(?P<weight>\d[\d.]{0,9})[)\]]"),
]
_NAMED_RUN = re.compile(r"([^:,]{1,40}): ((?:[^,a-z][^,]{0,30}, ){3,}[^,a-z][^,]{0,30})")
_COUNTED = re.compile(r"^\d{1,4} ?[x×] |[ (][x×] ?\d{1,4}\)?$")


def read_list(points: list[Point], title: str) -> list[Grid]:
    points = _paired(points)
    if are_numbered(points):
        return _numbered(points, title)
    if any(point.bulleted for point in points) and _mostly_bulleted(points):
        return _bulleted(points, title)
    return _named_runs(points) or _outlined(points) or _bare(points, title)


def _named_runs(points: list[Point]) -> list[Grid]:
    """Lines such as "Scavs: Ik, Uk, Harrah, Mo", each a table."""
    runs = [(point.number, run) for point in points if (run := _NAMED_RUN.fullmatch(point.text))]
    if len(runs) < len(points):
        return []
    note = "Each line names a list, so each is a table."
    return [
        Grid([Line(number, [piece]) for piece in run[2].split(", ")], ["Result"], run[1], notes=[note])
        for number, run in runs
    ]


def _outlined(points: list[Point]) -> list[Grid]:
    """Names at the margin, each over its indented rows, as Perchance has them."""
    points = [point for point in points if not point.text.startswith("//")]
    tops = [index for index, point in enumerate(points) if not point.indent]
    groups = [points[start:end] for start, end in pairwise([*tops, len(points)])]
    named = all(rows and len(top.text) <= 40 and not top.text.endswith(".") for top, *rows in groups)
    if tops[:1] != [0] or not named or max(map(len, groups)) < 3:
        return []
    limits.check(len(groups), limits.TABLES, "tables")
    return [
        _with_weights(Grid([Line(row.number, [row.text]) for row in rows], [], top.text.rstrip(":")), Notes())
        for top, *rows in groups
    ]


def _paired(points: list[Point]) -> list[Point]:
    """A table copied from a page may come as a line for each cell: a range, its result, a range, ..."""
    start = next((index for index, point in enumerate(points[:4]) if is_span(point.text)), len(points))
    rolls, results = points[start::2], points[start + 1 :: 2]
    if not 1 < len(rolls) == len(results) or not all(is_span(point.text) for point in rolls):
        return points
    if any(is_span(point.text) for point in results):
        return points
    return points[:start] + [
        replace(roll, text=f"{roll.text}: {result.text}", roll=roll.text, rest=result.text, punctuated=True)
        for roll, result in zip(rolls, results, strict=True)
    ]


def _mostly_bulleted(points: list[Point]) -> bool:
    return 3 * sum(point.bulleted for point in points) >= len(points)


def _start(above: list[Point], title: str, notes: Notes) -> Grid:
    """A grid that takes its title and dice from the lines above its first row."""
    grid = Grid([], title=title)
    named = headed = False
    for point in above:
        grid.dice = dice_in(point.text) or grid.dice
        words = point.text.split()
        # A header's cells may come a line each.
        headed = len(words) < 5 and all(map(role, words)) and (headed or role(words[0]) in ("roll", "index"))
        if headed:
            continue
        short = len(point.text) <= limits.NAME_LENGTH and not point.text.endswith(".")
        if short and not named and not title and not re.match(r"roll\b", point.text, re.I):
            grid.title, named = point.text.rstrip(":"), True
            notes.add(f"{cited(point.text)} was read as the title.", point.number)
        else:
            notes.add("text outside the list was skipped.", point.number)
    return grid


def _numbered(points: list[Point], title: str) -> list[Grid]:
    led = [point for point in points if point.roll]
    punctuated = sum(point.punctuated for point in led) > len(led) / 2
    # Numbers that are right-aligned are indented too, though never by as much as their own width.
    margin = min(point.indent + len(point.roll) for point in led)
    runs: list[tuple[list[Point], list[Point]]] = []
    loose: list[Point] = []
    first = last = None
    for point, span in zip(points, read_spans([point.roll for point in points]), strict=True):
        carries_on = bool(span and last and follows(last, span))
        nested = point.indent > margin and not (carries_on and not loose)
        if not span or nested or (punctuated and not point.punctuated and not carries_on):
            loose.append(point)
            continue
        if not (first and last) or (span.low == first.low and (last.low > first.low)):
            heads = _heads(loose) if runs else loose
            if runs:
                runs[-1][1].extend(loose[: len(loose) - len(heads)])
            runs.append((heads, []))
            limits.check(len(runs), limits.TABLES, "tables")
            first = span
        else:
            runs[-1][1].extend(loose)
        for other in loose:
            other.roll = ""
        runs[-1][1].append(point)
        loose, last = [], span
    if not runs:
        return _bare(points, title)
    for other in loose:
        other.roll = ""
    runs[-1][1].extend(loose)
    return [_numbered_grid(above, run, title if len(runs) == 1 or not above else "") for above, run in runs]


def _heads(loose: list[Point]) -> list[Point]:
    """Of the lines between two lists, those that belong to the second."""
    start = next((index for index, point in enumerate(loose) if point.after_blank), None)
    return [point for point in loose[-1:] if not point.indent] if start is None else loose[start:]


def _numbered_grid(above: list[Point], points: list[Point], title: str) -> Grid:
    notes = Notes()
    grid = _start(above, title, notes)
    led = [point for point in points if point.roll]
    spans = [span for span in read_spans([point.roll for point in led]) if span]
    markers = are_markers(led) and not in_step(spans)
    if not any(point.punctuated for point in led) and all(span.low == span.high for span in spans):
        notes.add("The numbers that start the lines count up, so they were read as a die's faces.")
    outside = False
    for point in points:
        outside = not point.roll and (outside or (point.after_blank and not point.indent))
        if point.roll:
            grid.rows.append(Line(point.number, ["" if markers else point.roll, point.rest]))
        elif outside:
            notes.add("text outside the list was skipped.", point.number)
        else:
            _join(grid.rows[-1], point, notes)
    grid.header, grid.notes = ["Roll", "Result"], list(notes.lines())
    return grid


def _join(row: Line, point: Point, notes: Notes) -> None:
    row.cells[-1] += f"{'; ' if point.bulleted else ' '}{point.text}"
    limits.check(len(row.cells[-1]), limits.ROW_LENGTH, f"characters in the row on line {row.number}")
    notes.add("read as more of the row above.", point.number)


def _bulleted(points: list[Point], title: str) -> list[Grid]:
    margin = min(point.indent for point in points if point.bulleted)
    tops = [index for index, point in enumerate(points) if point.bulleted and point.indent <= margin + 1]
    ends = [*tops[1:], len(points)]
    if all(sum(point.bulleted for point in points[a + 1 : b]) > 1 for a, b in zip(tops, ends, strict=True)):
        # Every top bullet heads a list of its own.
        for index in tops:
            points[index].bulleted, points[index].after_blank, points[index].indent = False, True, 0
        margin, title = min(point.indent for point in points if point.bulleted), ""
    made: list[tuple[Grid, Notes]] = []
    above: list[Point] = []
    for point in points:
        if point.bulleted and (point.indent <= margin + 1 or above or not made):
            if above or not made:
                notes = Notes()
                made.append((_start(above, "" if made else title, notes), notes))
                made[-1][0].title = made[-1][0].title or title
                limits.check(len(made), limits.TABLES, "tables")
            made[-1][0].rows.append(Line(point.number, [point.text]))
            above = []
        elif above or not made or (not point.indent and (point.after_blank or point.text.endswith(":"))):
            above.append(point)
        else:
            _join(made[-1][0].rows[-1], point, made[-1][1])
    for point in above:
        made[-1][1].add("text outside the list was skipped.", point.number)
    return [_with_weights(grid, notes) for grid, notes in made]


def _is_header(point: Point) -> bool:
    return role(point.text) in ("roll", "result", "description")


def _bare(points: list[Point], title: str) -> list[Grid]:
    groups: list[tuple[list[Point], list[Point]]] = [([], [])]
    spaced = sum(point.after_blank for point in points[2:])
    for index, point in enumerate(points):
        heads = point.text.endswith(":") and len(point.text) <= limits.NAME_LENGTH and index + 1 < len(points)
        if index < 2 and not groups[0][1] and len(points) > index + 1:
            alone = not index and not title and len(points) > 3 and points[1].after_blank and not spaced
            heads = (
                heads
                or (_is_header(point) and not any(map(_is_header, groups[0][0])))
                or (alone and not point.text.endswith("."))
            )
        heads = heads or (len(points) == 1 and _is_header(point))
        if heads and groups[-1][1]:
            groups.append(([], []))
            limits.check(len(groups), limits.TABLES, "tables")
        groups[-1][0 if heads else 1].append(point)
    grids = []
    for above, rows in groups:
        notes = Notes()
        for point in above:
            if role(point.text):
                notes.add(f"{cited(point.text)} was read as the header.", point.number)
        grid = _start([point for point in above if not role(point.text)], "" if groups[1:] else title, notes)
        grid.title = grid.title or title
        grid.rows = [Line(point.number, [point.text]) for point in rows]
        if len(rows) == 1 and len(pieces := re.split("[,;\t]", rows[0].text)) > 2:
            notes.add("the one line was split at its commas.", rows[0].number)
            grid.rows = [Line(rows[0].number, [piece.strip()]) for piece in pieces if piece.strip()]
        grids.append(_with_weights(grid, notes))
    return grids


def _with_weights(grid: Grid, notes: Notes) -> Grid:
    texts = [row.cells[0] for row in grid.rows]
    pairs = [(m[1], m[2]) if (m := _MARKED.fullmatch(text)) else (text, "1") for text in texts]
    for form in _WEIGHTED if texts[1:] else []:
        if all(form.fullmatch(text) for text in texts):
            pairs = [(m["text"], m["weight"]) for text in texts if (m := form.fullmatch(text))]
            notes.add(f"Every row has a number, as in {cited(texts[0])}, so those were read as weights.")
            break
    for row, (text, weight) in zip(grid.rows, pairs, strict=True):
        row.cells[:] = [text, weight]
        if _COUNTED.search(text):
            notes.add("a count such as x3 stays in the text. For a weight, end the row with ^3.", row.number)
    grid.header, grid.notes = ["Result", "Weight"], list(notes.lines())
    return grid
