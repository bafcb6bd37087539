"""The numbers of a table: ranges such as 01-20, and weights such as 30%."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from yesbut.library.grids.notes import Notes, cited

DASH = "[-‐‑‒–—―−~〜]"
TO = rf"(?:{DASH}{{1,2}}|to|through|thru|\.\.\.?|…)"
_RANGE = re.compile(rf"(\d{{1,6}})(?:\.0+| ?{TO} ?(\d{{1,6}}))?")
_SEVERAL = re.compile(r"\d{1,6}(?: ?(?:,|/|&|or|and) ?\d{1,6}){1,9}")
_LESS = re.compile(rf"(?:≤|<=?|up to) ?(\d{{1,6}})|(\d{{1,6}}) ?(?:{DASH}|or (?:less|lower|under|below))")
_MORE = re.compile(r"(?:≥|>=?) ?(\d{1,6})|(\d{1,6}) ?(?:\+|or (?:more|higher|over|above))")
_NAMES = "jan ene gen,feb fév fev,mar mär mrz mrt,apr avr abr,may mai mei mag,jun giu,jul lug,aug aoû ago,"
_NAMES += "sep set,oct okt ott out,nov,dec dez déc dic"
_MONTHS = {name: number for number, names in enumerate(_NAMES.split(","), 1) for name in names.split()}
_MONTH_NAMED = re.compile(r"(?:(\d\d?)[-./ ]{1,2})?([^\W\d]{3,5})\.?(?:[-./ ]{1,2}(\d\d|\d{4}))?")
_DATE = re.compile(r"(\d{1,4})[-./](\d\d?)[-./](\d{1,4})(?:[ t]00?:00(?::00)?)?")
_NUMBER = re.compile(r"[x×+]?(\d{1,12}(?:[.,]\d{0,20})?|\.\d{1,20})(e[-+]?\d\d?)? ?[%x×]?")


class Span(NamedTuple):
    low: int
    high: int
    # "6 or less" and "10+" reach as far as the dice do.
    below: bool = False
    above: bool = False

    @property
    def size(self) -> int:
        return self.high - self.low + 1

    def __str__(self) -> str:
        end = " or less" if self.below else "+" if self.above else f"–{self.high}" * (self.size != 1)
        return f"{self.low}{end}"


def _bare(cell: str) -> str:
    # Spreadsheets keep a range as text with a leading apostrophe or as ="1-2".
    return "" if cell[39:] else unicodedata.normalize("NFKC", cell).lower().lstrip("'=\"([ ").rstrip('".:)] ')


@lru_cache(maxsize=4096)
def _typed(text: str) -> Span | None:
    if match := _RANGE.fullmatch(text):
        low, high = int(match[1]), match[2] or match[1]
        # On percentile dice 00 is 100.
        return Span(low, 10 ** len(high) if low and not int(high) else int(high))
    if _SEVERAL.fullmatch(text):
        faces = [int(face) for face in re.findall(r"\d+", text)]
        return Span(faces[0], faces[-1]) if all(b == a + 1 for a, b in pairwise(faces)) else None
    if match := _LESS.fullmatch(text) or _MORE.fullmatch(text):
        face = int(match[1] or match[2]) + {"<": -1, ">": 1}.get(text[0], 0) * ("=" not in text)
        return Span(face, face, match.re is _LESS, match.re is _MORE)
    return None


def _dated(text: str) -> Iterator[Span]:
    """The ranges that a spreadsheet could have turned into this date, likeliest first."""
    if (match := _MONTH_NAMED.fullmatch(text)) and match[2][:3] in _MONTHS and (match[1] or match[3]):
        ends = _MONTHS[match[2][:3]], int(match[1] or int(match[3]) % 100 or 100)
        yield Span(min(ends), max(ends))
    elif match := _DATE.fullmatch(text):
        *pair, year = map(int, match.groups()[::-1] if len(match[1]) == 4 else match.groups())
        low, high, year = min(pair), max(pair), year % 100 or 100
        # 11-20 is the 20th of November to some spreadsheets, and the 1st of November 2020 to others.
        yield from [Span(low, high)] * (low < high) + [Span(high, year)] * (low == 1 and high <= year)


def read_spans(cells: list[str], notes: Notes | None = None) -> Iterator[Span | None]:
    """A column of ranges. Each is read in the light of the one above it."""
    expected, small = 1, any(not cell.isdecimal() or len(cell) < 5 for cell in cells if cell)
    for cell in cells:
        span = _typed(_bare(cell))
        if small and span and 36_526 <= span.low == span.high < 60_000 and span.low > expected + 1000:
            # A date whose format was then cleared shows as a count of days.
            cell, span = str(date(1899, 12, 30) + timedelta(span.low)), None
        if span == Span(0, 0) and expected > 2:
            span = Span(*[10 ** len(str(expected - 1))] * 2)
        dated = None if span else max(_dated(_bare(cell)), key=lambda one: one.low == expected, default=None)
        if dated and notes is not None:
            notes.add("a spreadsheet had turned the range into a date.", f"{cited(cell)} as {dated}")
        expected = span.high + 1 if (span := span or dated) else expected
        yield span


def spans_in(cells: Iterable[str]) -> list[Span]:
    return [span for span in read_spans(list(cells)) if span]


def is_span(cell: str) -> bool:
    return bool(_typed(text := _bare(cell)) or any(_dated(text)))


def follows(before: Span, after: Span) -> bool:
    return after.low == before.high + 1 or (before.high % 10 == 6 and after.low == before.high + 5)


def in_step(spans: list[Span]) -> bool:
    """Whether most ranges carry on from the last, or start again, as a die's faces do and counts do not."""
    steps = sum(follows(a, b) or follows(b, a) for a, b in pairwise(spans))
    restarts = sum(b.low == spans[0].low < a.low for a, b in pairwise(spans))
    return steps >= max(1, 0.66 * (len(spans) - 1 - restarts))


def rise(spans: list[Span]) -> bool:
    return all(a.high < b.low for a, b in pairwise(spans))


def number(cell: str) -> float | None:
    """A weight: 3, 2.5, 2,5, 30%, x3, 1/6 or 1 in 6."""
    if match := re.fullmatch(r"(\d{1,9}) ?(?:/|⁄|in) ?([1-9]\d{0,8})", text := _bare(cell)):
        return int(match[1]) / int(match[2])
    return float(m[1].replace(",", ".") + (m[2] or "")) if (m := _NUMBER.fullmatch(text)) else None


def is_number(cell: str) -> bool:
    return is_span(cell) or number(cell) is not None
