"""The lines of a list, with their bullets and numbers told apart from their words."""

import re
from dataclasses import dataclass
from itertools import pairwise

from yesbut.library.readers.grid import words_of
from yesbut.library.readers.ranges import DASH, TO, Span, in_step, read_spans

_BULLET = re.compile(r"(?:(?:[-*+–—]|[a-z][.)])\s|[•◦▪‣●○·\uf0b7])\s*(?:\[[ xX]\]\s)?")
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
    for number, line in ((at, piece) for at, whole in lines for piece in _unrun(whole)):
        bare = line.strip()
        bullet = _BULLET.match(bare)
        text = words_of(bare[bullet.end() :] if bullet else bare)
        if not text or bare in "-*+":
            continue
        wide = line.expandtabs(4)
        gap = bool(points) and number > points[-1].number + 1
        point = Point(number, text, len(wide) - len(wide.lstrip()), bool(bullet), gap)
        if lead := _LEAD.fullmatch(text):
            point.roll, point.rest, point.punctuated = lead[1], lead[3], bool(lead[2])
        points.append(point)
    return points


def _unrun(line: str) -> list[str]:
    """A numbered list that is run into one line, as "1. Rain 2. Sun 3. Fog", as a line for each row."""
    marks = list(_INLINE.finditer(line)) if " 3" in line and not _BULLET.match(line.lstrip()) else []
    if len(marks) < 3 or any(int(mark[1]) != count for count, mark in enumerate(marks, 1)):
        return [line]
    indent = line[: len(line) - len(line.lstrip())]
    cuts = [0, *(mark.start() for mark in marks), len(line)]
    return [indent + line[start:end].strip(" \t,;") for start, end in pairwise(cuts)]


def are_numbered(points: list[Point]) -> bool:
    """Whether the leading numbers are a die's faces, and not the counts of "3 goblins"."""
    led = [point for point in points if point.roll]
    others = sum(not point.roll and not point.bulleted and not point.indent for point in points)
    if len(led) < 2 or others > 2 * len(led) + 2:
        return False
    if sum(point.bulleted and not point.roll and not point.indent for point in points) > len(led) / 2:
        return False
    rolls = [point for point in led if point.punctuated]
    rolls = rolls if len(rolls) > len(led) / 2 else led
    spans = [span for span in read_spans([point.roll for point in rolls]) if span]
    if rolls is led and others > len(led) + 1 and all(span.low == span.high for span in spans):
        return False
    return in_step(spans) or are_markers(rolls) or _are_ranges(spans)


def are_markers(points: list[Point]) -> bool:
    """Markdown numbers a list itself, so "1." may start every line."""
    return all(point.roll.isdecimal() and point.text[len(point.roll)] in ".)" for point in points)


def _are_ranges(spans: list[Span]) -> bool:
    rising = all(a.high < b.low for a, b in pairwise(spans))
    return rising and sum(span.low < span.high for span in spans) > len(spans) / 2 > 0.5
