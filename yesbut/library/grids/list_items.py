"""The lines of a list, with their bullets and numbers told apart from their words."""

import re
from dataclasses import dataclass
from itertools import pairwise

from yesbut.library.grids.markup import words_of
from yesbut.library.grids.ranges import DASH, TO, Span, follows, in_step, is_span, read_spans, rise

_BULLET = re.compile(r"(?:(?:[-*+–—]|[a-z][.)])(?:\s|$)|[•◦▪‣●○·\uf0b7])\s*(?:\[[ xX]\]\s)?")
_LEAD = re.compile(
    rf"[(\[#]?([<>≤≥]?\d{{1,6}}(?: ?{TO} ?\d{{1,6}}| or (?:less|lower|more|higher|\d{{1,3}})"
    r"|, ?\d\d?(?!\d)|\+|-(?=[ :]))?)"
    rf"(?:( ?(?:[:)\]=|]|\.(?!\d)|{DASH}(?= ))[.:]?) ?| )(?:{DASH} )?(.+)",
    re.I,
)
_INLINE = re.compile(r"(?<!\S)(\d\d?)[.)] ")


@dataclass
class Point:
    """A line of a list."""

    number: int
    text: str
    indent: int
    bulleted: bool
    after_blank: bool
    roll: str = ""
    rest: str = ""
    punctuated: bool = False


def points_in(lines: list[tuple[int, str]]) -> list[Point]:
    points: list[Point] = []
    for number, line in ((at, piece) for at, whole in lines for piece in _unrun(whole.expandtabs(4))):
        bullet = _BULLET.match(bare := line.lstrip())
        if text := words_of(bare[bullet.end() :] if bullet else bare):
            gap = bool(points) and number > points[-1].number + 1
            points.append(point := Point(number, text, len(line) - len(bare), bool(bullet), gap))
            if lead := _LEAD.fullmatch(text):
                point.roll, point.rest, point.punctuated = lead[1], lead[3], bool(lead[2])
    return _paired(points)


def _unrun(line: str) -> list[str]:
    """A numbered list that is run into one line, as "1. Rain 2. Sun 3. Fog", as a line for each row."""
    marks = list(_INLINE.finditer(line)) if " 3" in line and not _BULLET.match(line.lstrip()) else []
    if len(marks) < 3 or any(int(mark[1]) != count for count, mark in enumerate(marks, 1)):
        return [line]
    indent = line[: len(line) - len(line.lstrip())]
    return [indent + line[a:b].strip(" ,;") for a, b in pairwise([0, *(m.start() for m in marks), len(line)])]


def _paired(points: list[Point]) -> list[Point]:
    """A table copied from a page may come as a line for each cell: a range, its result, a range, ..."""
    start = next((index for index, point in enumerate(points[:4]) if is_span(point.text)), len(points))
    rolls, results = points[start::2], points[start + 1 :: 2]
    if 1 < len(rolls) == len(results) and all(
        is_span(a.text) > is_span(b.text) for a, b in zip(rolls, results, strict=True)
    ):
        for roll, result in zip(rolls, results, strict=True):
            roll.roll, roll.rest, roll.punctuated = roll.text, result.text, True
        return points[:start] + rolls
    return points


def numbered(points: list[Point]) -> dict[int, Span]:
    """The rows' ranges by position, if the leading numbers are a die's faces, unlike that of "3 rats"."""
    spans = read_spans([point.roll for point in points])
    led = [(at, points[at], span) for at, span in enumerate(spans) if span]
    punctuated = sum(point.punctuated for _, point, _ in led) > len(led) / 2
    # Numbers that are right-aligned are indented too, though never by as much as their own width.
    margin = min((point.indent + len(point.roll) for _, point, _ in led), default=0)
    rows: dict[int, Span] = {}
    for (at, point, span), after in zip(led, [*(span for _, _, span in led[1:]), None], strict=False):
        last = next(reversed(rows.values()), None)
        carries_on = last and follows(last, span)
        nested = point.indent > margin and not (carries_on and at - 1 in rows)
        # A wrapped line may start with a number: the row after it carries on from the row before.
        skipped = last and after and follows(last, after) and not (carries_on and point.rest[0].isupper())
        back = last and span.high < last.high and point.rest[0].islower()
        back = back and not any(other and follows(span, other) for other in (last, after))
        if not nested and (point.punctuated or not (skipped or back or (punctuated and not carries_on))):
            rows[at] = span
    found, others = list(rows.values()), [p for at, p in enumerate(points) if not p.roll and not p.indent]
    ranges = sum(span.low < span.high for span in found)
    bullets = sum(point.bulleted for point in others)
    most = 2 * len(led) + 2 if punctuated or ranges else len(led) + 1
    if len(rows) < 2 or bullets > len(led) / 2 or len(others) - bullets > most:
        return {}
    # Markdown numbers a list itself, so "1." may start every line.
    markers = all(re.match(r"\d+[.)]", points[at].text) for at in rows)
    faces = in_step(found) and len(rows) > len(led) / 2 * (not punctuated)
    return rows if faces or markers or (rise(found) and ranges > len(found) / 2) else {}
