"""Lists: bulleted, numbered, ranged, weighted, outlined or bare."""

import re
from collections.abc import Iterable
from itertools import pairwise, zip_longest
from typing import NamedTuple

from yesbut.library import limits
from yesbut.library.grids import notes, odds
from yesbut.library.grids.grid import Grid, Line, role
from yesbut.library.grids.markup import words_of
from yesbut.library.grids.ranges import DASH, TO, Span, follows, in_step, is_span, read_spans, rise

_BULLET = re.compile(r"(?:(?:[-*+–—]|[a-z][.)])(?:\s|$)|[•◦▪‣●○·\uf0b7])\s*(?:\[[ xX]\]\s)?")
_LEAD = re.compile(
    rf"(?i)[(\[#]?([<>≤≥]?\d{{1,6}}(?: ?{TO} ?\d{{1,6}}| or (?:less|lower|more|higher|\d{{1,3}})"
    rf"|, ?\d\d?(?!\d)|\+|-(?=[ :]))?)(?:( ?(?:[:)\]=|]|\.(?!\d)|{DASH}(?= ))[.:]?) ?| )(?:{DASH} )?(.+)"
)
_Cells = dict[int, list[str]]
# Marks that can only mean a weight, so one row may have them alone.
_MARKED = re.compile(r"(?P<text>.+?) ?(?:\^|[(\[]weight:? ?=? ?)(?P<weight>\d[\d./]{0,9})[)\]]?", re.I)
# Forms that mean a weight only when every row has one.
_WEIGHTED = [
    re.compile(rf"[(\[]?(?P<weight>\d[\d.]{{0,9}} ?%)[)\]:]? (?:{DASH} )?(?P<text>.+)"),
    re.compile(rf"(?P<text>.+?)(?::|,| {DASH})? [(\[]?(?P<weight>\d[\d.]{{0,9}} ?%)[)\]]?"),
    re.compile(r"(?P<weight>\d{1,6}) ?: ?(?P<text>\D.*)"),
    re.compile(r"(?P<text>.+?)(?: ?[:=] ?| [(\[]x?(?=.*[)\]]$))(?P<weight>\d[\d.]{0,9})[)\]]?"),
]
# Lines such as "Scavs: Ik, Uk, Harrah, Mo" are a table each.
_NAMED_RUN = re.compile(r"([^:,]{1,40}): ((?:[^,a-z][^,]{0,30}, ){3,}[^,a-z][^,]{0,30})")


class Point(NamedTuple):
    number: int
    text: str
    indent: int
    bulleted: bool
    after_blank: bool
    roll: str = ""
    # What follows the roll, such as the colon of "1-2: Rats".
    mark: str = ""
    rest: str = ""


def points_in(lines: Iterable[tuple[int, str]]) -> list[Point]:
    points: list[Point] = []
    for at, line in ((at, piece) for at, whole in lines for piece in _unrun(whole.expandtabs(4))):
        bullet = _BULLET.match(bare := line.lstrip())
        if text := words_of(bare[bullet.end() :] if bullet else bare):
            gap = bool(points) and at > points[-1].number + 1
            lead = found.groups("") if (found := _LEAD.fullmatch(text)) else ()
            points.append(Point(at, text, len(line) - len(bare), bool(bullet), gap, *lead))
    # A table copied from a page may come as a line for each cell: a range, its result, a range, ...
    start = next((at for at, point in enumerate(points[:4]) if is_span(point.text)), len(points))
    pairs = list(zip_longest(points[start::2], points[start + 1 :: 2]))
    if pairs[1:] and all(result and is_span(roll.text) > is_span(result.text) for roll, result in pairs):
        points[start:] = [roll._replace(roll=roll.text, mark="\n", rest=row.text) for roll, row in pairs]
    return points


def _unrun(line: str) -> list[str]:
    """A numbered list that is run into one line, as "1. Rain 2. Sun 3. Fog", as a line for each row."""
    marks = list(re.finditer(r"(?<!\S)(\d\d?)[.)] ", line))
    if not marks[2:] or _BULLET.match(line.lstrip()) or any(int(m[1]) != n for n, m in enumerate(marks, 1)):
        return [line]
    indent = line[: len(line) - len(line.lstrip())]
    return [indent + line[a:b].strip(" ,;") for a, b in pairwise([0, *(m.start() for m in marks), len(line)])]


def numbered(points: list[Point]) -> dict[int, Span]:
    """The rows' ranges by position, if the leading numbers are a die's faces, unlike that of "3 rats"."""
    led = {at: span for at, span in enumerate(read_spans([point.roll for point in points])) if span}
    marked = sum(bool(points[at].mark) for at in led) > len(led) / 2
    # Numbers that are right-aligned are indented too, though never by as much as their own width.
    margin = min((points[at].indent + len(points[at].roll) for at in led), default=0)
    rows: dict[int, Span] = {}
    for (at, span), after in zip_longest(led.items(), [*led.values()][1:]):
        point, last = points[at], next(reversed(rows.values()), None)
        carries_on = last and follows(last, span)
        nested = point.indent > margin and not (carries_on and at - 1 in rows)
        # A wrapped line may start with a number: the row after it carries on from the row before.
        skipped = last and after and follows(last, after) and not (carries_on and point.rest[0].isupper())
        back = last and span.high < last.high and point.rest[0].islower()
        back = back and not any(other and follows(span, other) for other in (last, after))
        if not nested and (point.mark or not (skipped or back or (marked and not carries_on))):
            rows[at] = span
    found, bullets = list(rows.values()), [p.bulleted for p in points if not p.roll and not p.indent]
    ranges = sum(span.size > 1 for span in found)
    most = (len(led) + 1) * (2 if marked or ranges else 1)
    are_enough = found[1:] and sum(bullets) <= len(led) / 2 and bullets.count(False) <= most
    # Markdown numbers a list itself, so "1." may start every line.
    markers = all(re.match(r"\d+[.)]", points[at].text) for at in rows)
    faces = in_step(found) and (marked or len(rows) > len(led) / 2)
    return rows if are_enough and (faces or markers or (rise(found) and ranges > len(found) / 2)) else {}


def read_list(points: list[Point], title: str) -> list[Grid]:
    if spans := numbered(points):
        first = next(iter(spans.values()))
        starts = {b for a, b in pairwise(spans) if spans[b].low == first.low < spans[a].low}
        are_faces = in_step([*spans.values()]) or not all(re.match(r"\d+[.)]", points[n].text) for n in spans)
        cells = {at: [points[at].roll * are_faces, points[at].rest] for at in spans}
        grids = _grouped(points, cells, title, starts)
        if not any(points[at].mark or span.size > 1 for at, span in spans.items()):
            grids[0].notes.add("The lines' numbers count up, so they were read as a die's faces.")
        return grids
    runs = [(point.number, run) for point in points if (run := _NAMED_RUN.fullmatch(point.text))]
    if len(runs) == len(points):
        return [Grid([Line(at, [one]) for one in run[2].split(", ")], ["Result"], run[1]) for at, run in runs]
    if grids := read_outline(points):
        return grids
    bullets = {at: point.indent for at, point in enumerate(points) if point.bulleted}
    margin, are_bare = min(bullets.values(), default=0) + 1, 3 * len(bullets) < len(points)
    outer = {at for at in bullets if bullets[at] <= margin}
    rows = set(range(len(points))) - _headings(points, title) if are_bare else outer
    return [*map(_with_weights, _grouped(points, {at: [points[at].text] for at in rows}, title, None))]


def read_outline(points: list[Point], surely: bool = False) -> list[Grid]:
    """Names at the margin, each over its indented rows. Rows over rows of their own are tables too."""
    tops: list[tuple[Point, Grid]] = []
    path, grids = tops[:], dict[int, Grid]()
    for point in (point for point in points if not point.text.startswith("//")):
        path, name = [each for each in path if each[0].indent < point.indent], point.text.rstrip(":")
        limits.check(len(path), limits.NESTING, "levels of nesting")
        for above, grid in path[-1:]:
            grids.setdefault(above.number, grid).rows.append(Line(point.number, [point.text]))
            name = f"{grid.title}: {name.partition('^')[0]}"
        path.append((point, Grid([], title=name[:200])))
        tops += [] if path[1:] else path
    named = all(not top.text[40:] and top.text[-1] != "." and grid.rows[top.bulleted :] for top, grid in tops)
    leaves = [grid for grid in grids.values() if not all(row.number in grids for row in grid.rows)]
    return [*map(_with_weights, leaves)] if surely or (named and any(g.rows[1:] for _, g in tops)) else []


def _headings(points: list[Point], title: str) -> set[int]:
    """Which of some bare lines head the others."""
    heads = {at for at, p in enumerate(points[:-1]) if p.text[-1] == ":" and not p.text[limits.NAME_LENGTH :]}
    gaps = [at for at, point in enumerate(points) if at and point.after_blank]
    if not title and points[3:] and gaps == [1] and points[0].text[-1] != ".":
        heads.add(0)
    # A header comes first, or under a title and details that are set apart.
    for at, point in enumerate(points[: 4 if points[2:] else 1]):
        is_apart = point.after_blank and len(gaps) == 1 and point.text[-1] != ":"
        if role(point.text) in ("roll", "result", "description") and (is_apart or heads >= set(range(at))):
            return heads | set(range(at + 1))
    return heads


def _grouped(points: list[Point], rows: _Cells, title: str, starts: set[int] | None) -> list[Grid]:
    """A grid from each of `starts`, or else from each heading. Other lines head a grid or add to a row."""
    grids: list[Grid] = []
    for before, at in pairwise([-1, *sorted(rows), len(points)]):
        loose = points[before + 1 : at]
        apart = [not p.indent and (p.after_blank or (p.text[-1] == ":" and not starts)) for p in loose]
        cut = [*apart, True].index(True) if grids else 0
        fresh = at in rows and (not grids or (any(apart) if starts is None else at in starts))
        if fresh and loose and not loose[-1].indent:
            cut = min(cut, len(loose) - 1)
        for more in loose[:cut]:
            line, cells = grids[-1].rows[-1]
            cells[-1] += f"{'; ' if more.bulleted else ' '}{more.text}"
            limits.check(len(cells[-1]), limits.ROW_LENGTH, f"characters in the row on line {line}")
            grids[-1].notes.add("read as more of the row above.", more.number)
        grids += [Grid([], ["Roll", "Result"])] * fresh
        limits.check(len(grids), limits.TABLES, "tables")
        for line, text, *_ in loose[cut:] if grids else []:
            if not fresh:
                grids[-1].notes.add("text outside the list was skipped.", line)
            elif not text.split()[4:] and (all(map(role, text.split())) or role(text)) and text[-1] != ":":
                grids[-1].dice = odds.dice_in(text) or grids[-1].dice
                grids[-1].notes.add(f"{notes.cited(text)} was read as the header.", line)
            else:
                grids[-1].read_above(line, text)
        if at in rows:
            grids[-1].rows.append(Line(points[at].number, rows[at]))
    for grid in grids:
        grid.title = (grid.title or title) if grids[1:] else (title or grid.title)
    return grids


def _with_weights(grid: Grid) -> Grid:
    grid.header, (line, [first]) = ["Result", "Weight"], grid.rows[0]
    if not grid.rows[1:] and "[" not in first and len(cells := re.split("[,;]", first)) > 2:
        grid.notes.add("the one line was split at its commas.", line)
        grid.rows = [Line(line, [cell.strip()]) for cell in cells if cell.strip()]
    texts = [row.at(0) for row in grid.rows]
    limits.check(max(map(len, texts), default=0), limits.ROW_LENGTH, f"characters in a row from line {line}")
    form = next((form for form in _WEIGHTED if texts[1:] and all(map(form.fullmatch, texts))), _MARKED)
    if form is not _MARKED:
        grid.notes.add(f"Every row has a number, as in {notes.cited(texts[0])}, so those are its weights.")
    for line, cells in grid.rows:
        cells[:] = found.group("text", "weight") if (found := form.fullmatch(cells[0])) else (cells[0], "1")
        if re.search(r"^\d{1,4} ?[x×] |[ (][x×] ?\d{1,4}\)?$", cells[0]):
            grid.notes.add("a count such as x3 stays in the text. For a weight, end the row with ^3.", line)
    return grid
