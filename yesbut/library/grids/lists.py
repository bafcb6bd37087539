"""Lists: bulleted, numbered, ranged, weighted, outlined or bare."""

import re
from collections.abc import Container
from itertools import pairwise

from yesbut.library import limits
from yesbut.library.grids.grid import Grid, Line, role
from yesbut.library.grids.list_items import Point, numbered
from yesbut.library.grids.notes import cited
from yesbut.library.grids.odds import dice_in
from yesbut.library.grids.ranges import DASH, in_step

# Marks that can only mean a weight, so one row may have them alone.
_MARKED = re.compile(r"(.+?) ?(?:\^|[(\[]weight:? ?=? ?)(\d[\d./]{0,9})[)\]]?", re.I)
# Forms that mean a weight only when every row has one.
_WEIGHTED = [
    re.compile(rf"[(\[]?(?P<weight>\d[\d.]{{0,9}} ?%)[)\]:]? (?:{DASH} )?(?P<text>.+)"),
    re.compile(rf"(?P<text>.+?)(?::|,| {DASH})? [(\[]?(?P<weight>\d[\d.]{{0,9}} ?%)[)\]]?"),
    re.compile(r"(?P<weight>\d{1,6}) ?: ?(?P<text>\D.*)"),
    re.compile(r"(?P<text>.+?)(?: ?[:=] ?| [(\[]x?(?=.*[)\]]$))(?P<weight>\d[\d.]{0,9})[)\]]?"),
]
_NAMED_RUN = re.compile(r"([^:,]{1,40}): ((?:[^,a-z][^,]{0,30}, ){3,}[^,a-z][^,]{0,30})")


def read_list(points: list[Point], title: str) -> list[Grid]:
    if not points:
        return []
    if spans := numbered(points):
        first = next(iter(spans.values()))
        starts = {b for a, b in pairwise(spans) if spans[b].low == first.low < spans[a].low}
        grids = _grouped(points, spans, starts, title)
        only_marks = not in_step([*spans.values()]) and all(
            re.match(r"\d+[.)]", points[at].text) for at in spans
        )
        for grid in grids:
            grid.header = ["Roll", "Result"]
            for row in grid.rows if only_marks else []:
                row.cells[0] = ""
        if not any(points[at].punctuated or span.low < span.high for at, span in spans.items()):
            grids[0].notes.add(
                "The numbers that start the lines count up, so they were read as a die's faces."
            )
        return grids
    runs = [(point.number, run) for point in points if (run := _NAMED_RUN.fullmatch(point.text))]
    if len(runs) == len(points):
        # Lines such as "Scavs: Ik, Uk, Harrah, Mo" are a table each.
        return [
            Grid([Line(at, [cell]) for cell in run[2].split(", ")], ["Result"], run[1]) for at, run in runs
        ]
    if grids := read_outline(points):
        return grids
    bullets = [point.indent for point in points if point.bulleted]
    if 3 * len(bullets) >= len(points):
        margin = min(bullets) + 1
        rows = {at for at, point in enumerate(points) if point.bulleted and point.indent <= margin}
    else:
        rows = set(range(len(points))) - _headings(points, title)
    return [_with_weights(grid) for grid in _grouped(points, rows, None, title)]


def read_outline(points: list[Point], surely: bool = False) -> list[Grid]:
    """Names at the margin, each over its indented rows. Rows over rows of their own are tables too."""
    tops: list[tuple[Point, Grid]] = []
    path: list[tuple[Point, Grid]] = []
    grids: dict[int, Grid] = {}
    for point in (point for point in points if not point.text.startswith("//")):
        path = [(above, grid) for above, grid in path if above.indent < point.indent]
        limits.check(len(path), limits.NESTING, "levels of nesting")
        name = point.text.rstrip(":")
        if path:
            above, grid = path[-1]
            grids.setdefault(above.number, grid).rows.append(Line(point.number, [point.text]))
            name = f"{grid.title}: {name.partition('^')[0]}"
        path.append((point, Grid([], title=name[:200])))
        tops += path[:1] * (len(path) == 1)
    named = all(
        len(top.text) <= 40 and not top.text.endswith(".") and grid.rows[top.bulleted :] for top, grid in tops
    )
    if not surely and not (named and any(grid.rows[1:] for _, grid in tops)):
        return []
    return [_with_weights(g) for g in grids.values() if not all(row.number in grids for row in g.rows)]


def _headings(points: list[Point], title: str) -> set[int]:
    """Which of some bare lines head the others."""
    heads = {
        at for at, p in enumerate(points[:-1]) if p.text.endswith(":") and len(p.text) <= limits.NAME_LENGTH
    }
    set_apart = [point.after_blank for point in points[1:]]
    if not title and set_apart[2:] and set_apart[0] and sum(set_apart) == 1 and points[0].text[-1] != ".":
        heads.add(0)
    # A header comes first, or under a title and details that are set apart.
    for at, point in enumerate(points[: 4 if points[2:] else 1]):
        is_apart = point.after_blank and sum(set_apart) == 1 and point.text[-1] != ":"
        if role(point.text) in ("roll", "result", "description") and (is_apart or heads >= set(range(at))):
            return heads | set(range(at + 1))
    return heads


def _grouped(points: list[Point], rows: Container[int], starts: set[int] | None, title: str) -> list[Grid]:
    """A grid from each of `starts`, or else from each heading. Other lines head a grid or add to a row."""
    grids: list[Grid] = []
    loose: list[Point] = []
    for at, point in enumerate([*points, None]):
        if point and at not in rows:
            loose.append(point)
            continue
        apart = (
            i
            for i, p in enumerate(loose)
            if not p.indent and (p.after_blank or (p.text[-1] == ":" and not starts))
        )
        cut = next(apart, len(loose)) if grids else 0
        fresh = point is not None and (not grids or (cut < len(loose) if starts is None else at in starts))
        if fresh and grids and loose and not loose[-1].indent:
            cut = min(cut, len(loose) - 1)
        for more in loose[:cut]:
            row = grids[-1].rows[-1]
            row.cells[-1] += f"{'; ' if more.bulleted else ' '}{more.text}"
            limits.check(len(row.cells[-1]), limits.ROW_LENGTH, f"characters in the row on line {row.number}")
            grids[-1].notes.add("read as more of the row above.", more.number)
        if fresh:
            grids.append(_headed(loose[cut:]))
            limits.check(len(grids), limits.TABLES, "tables")
        for other in [] if fresh or not grids else loose[cut:]:
            grids[-1].notes.add("text outside the list was skipped.", other.number)
        if point:
            grids[-1].rows.append(
                Line(point.number, [point.text] if starts is None else [point.roll, point.rest])
            )
        loose = []
    for grid in grids:
        grid.title = (grid.title or title) if grids[1:] else (title or grid.title)
    return grids


def _headed(above: list[Point]) -> Grid:
    grid = Grid([])
    for point in above:
        if (
            len(words := point.text.split()) < 5
            and (all(map(role, words)) or role(point.text))
            and point.text[-1] != ":"
        ):
            grid.dice = dice_in(point.text) or grid.dice
            grid.notes.add(f"{cited(point.text)} was read as the header.", point.number)
        else:
            grid.read_above(Line(point.number, [point.text]))
    return grid


def _with_weights(grid: Grid) -> Grid:
    if (
        len(grid.rows) == 1
        and "[" not in grid.rows[0].at(0)
        and len(cells := re.split("[,;]", grid.rows[0].at(0))) > 2
    ):
        grid.notes.add("the one line was split at its commas.", grid.rows[0].number)
        grid.rows = [Line(grid.rows[0].number, [cell.strip()]) for cell in cells if cell.strip()]
    texts = [row.at(0) for row in grid.rows]
    pairs = [(m[1], m[2]) if (m := _MARKED.fullmatch(text)) else (text, "1") for text in texts]
    if texts[1:] and (form := next((f for f in _WEIGHTED if all(map(f.fullmatch, texts))), None)):
        pairs = [(m["text"], m["weight"]) for text in texts if (m := form.fullmatch(text))]
        grid.notes.add(f"Every row has a number, as in {cited(texts[0])}, so those were read as weights.")
    for row, pair in zip(grid.rows, pairs, strict=True):
        row.cells[:] = pair
        if re.search(r"^\d{1,4} ?[x×] |[ (][x×] ?\d{1,4}\)?$", pair[0]):
            grid.notes.add(
                "a count such as x3 stays in the text. For a weight, end the row with ^3.", row.number
            )
    grid.header = ["Result", "Weight"]
    return grid
