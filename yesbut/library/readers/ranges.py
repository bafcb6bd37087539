"""The numbers of a table: ranges such as 01-20, the dice that they are rolled on, and weights."""

import re
import unicodedata
from datetime import date, timedelta
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from engine.base import IllegalInput
from yesbut.library.readers.notes import Notes, cited


class Span(NamedTuple):
    low: int
    high: int
    # "6 or less" and "10+" reach as far as the dice do.
    open_below: bool = False
    open_above: bool = False

    def __str__(self) -> str:
        if self.open_below or self.open_above:
            return f"{self.low} or less" if self.open_below else f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


DASH = "[-‐‑‒–—―−~〜]"
TO = rf"(?:{DASH}{{1,2}}|to|through|thru|\.\.\.?|…)"
_RANGE = re.compile(rf"(\d{{1,6}})(?:\.0+| ?{TO} ?(\d{{1,6}}))?")
_SEVERAL = re.compile(r"\d{1,6}(?: ?(?:,|/|&|or|and) ?\d{1,6}){1,9}")
_OR_LESS = re.compile(rf"(?:≤|<=|up to) ?(\d{{1,6}})|(\d{{1,6}}) ?(?:{DASH}|or (?:less|lower|under|below))")
_OR_MORE = re.compile(r"(?:≥|>=) ?(\d{1,6})|(\d{1,6}) ?(?:\+|or (?:more|higher|over|above))")
_MONTHS = {
    name: number
    for number, names in enumerate(
        [
            *("jan ene gen", "feb fév fev", "mar mär mrz mrt", "apr avr abr", "may mai mei mag", "jun giu"),
            *("jul lug", "aug aoû ago", "sep set", "oct okt ott out", "nov", "dec dez déc dic"),
        ],
        1,
    )
    for name in names.split()
}
_MONTH_NAMED = re.compile(r"(?:(\d\d?)[-./ ]{1,2})?([^\W\d]{3,5})\.?(?:[-./ ]{1,2}(\d\d|\d{4}))?")
_DATE = re.compile(r"(\d{1,4})[-./](\d\d?)[-./](\d{1,4})(?:[ t]00?:00(?::00)?)?")
_DICE = re.compile(r"(?<![^\W_])(\d\d?)?[dw](\d{1,4}|%)((?: ?[-+] ?(?:\d?d)?\d{1,3}){0,3})(?![^\W_])", re.I)
_D66 = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]


def _bare(cell: str) -> str:
    # Spreadsheets keep a range as text with a leading apostrophe or as ="1-2".
    return unicodedata.normalize("NFKC", cell[:40]).lower().lstrip("'=\"([ ").rstrip('".:)] ')


@lru_cache(maxsize=4096)
def _typed(cell: str) -> Span | None:
    text = _bare(cell)
    if match := _RANGE.fullmatch(text):
        low, high = match[1], match[2] or match[1]
        # On percentile dice 00 is 100.
        hundred = int(low) > 0 and not int(high)
        return Span(int(low), 10 ** len(high) if hundred else int(high))
    if _SEVERAL.fullmatch(text):
        faces = [int(face) for face in re.findall(r"\d+", text)]
        return Span(faces[0], faces[-1]) if all(b == a + 1 for a, b in pairwise(faces)) else None
    if match := _OR_LESS.fullmatch(text) or _OR_MORE.fullmatch(text):
        face = int(match[1] or match[2])
        return Span(face, face, match.re is _OR_LESS, match.re is _OR_MORE)
    if re.fullmatch(r"[<>] ?\d{1,6}", text):
        face = int(text[1:]) + (1 if text[0] == ">" else -1)
        return Span(face, face, text[0] == "<", text[0] == ">")
    return None


def _dated(cell: str) -> list[Span]:
    """The ranges that a spreadsheet could have turned into this date, likeliest first."""
    text = _bare(cell)
    if (match := _MONTH_NAMED.fullmatch(text)) and match[2][:3] in _MONTHS and (match[1] or match[3]):
        month = _MONTHS[match[2][:3]]
        other = int(match[1]) if match[1] else int(match[3]) % 100 or 100
        return [Span(min(month, other), max(month, other))]
    if match := _DATE.fullmatch(text):
        *pair, year = map(int, match.groups()[::-1] if len(match[1]) == 4 else match.groups())
        low, high = sorted(pair)
        # 11-20 is the 20th of November to some spreadsheets, and the 1st of November 2020 to others.
        by_year = [Span(high, year % 100 or 100)] if low == 1 and high <= (year % 100 or 100) else []
        return ([Span(low, high)] if low < high else []) + by_year
    return []


def is_span(cell: str) -> bool:
    return len(cell) < 40 and bool(_typed(cell) or _dated(cell))


def read_spans(cells: list[str], notes: Notes | None = None) -> list[Span | None]:
    """A column of ranges. Each is read in the light of the one above it."""
    spans: list[Span | None] = []
    expected = 1
    small = any(not cell.isdecimal() or len(cell) < 5 for cell in cells if cell)
    for cell in cells:
        span = _typed(cell) if len(cell) < 40 else None
        if small and span and 36_526 <= span.low == span.high < 60_000 and span.low > expected + 1000:
            # A date whose format was then cleared shows as a count of days.
            cell, span = str(date(1899, 12, 30) + timedelta(span.low)), None
        if span == Span(0, 0) and expected > 2:
            span = Span(*[10 ** len(str(expected - 1))] * 2)
        if span is None and len(cell) < 40 and (options := _dated(cell)):
            span = next((option for option in options if option.low == expected), options[0])
            if notes:
                notes.add("a spreadsheet had turned the range into a date.", f"{cited(cell)} as {span}")
        if span:
            expected = span.high + 1
        spans.append(span)
    return spans


def follows(before: Span, after: Span) -> bool:
    return after.low == before.high + 1 or (before.high % 10 == 6 and after.low == before.high + 5)


def in_step(spans: list[Span]) -> bool:
    """Whether most ranges carry on from the last, or start again, as a die's faces do and counts do not."""
    steps = sum(follows(a, b) or follows(b, a) for a, b in pairwise(spans))
    restarts = sum(b.low == spans[0].low < a.low for a, b in pairwise(spans))
    return len(spans) > 1 and steps >= max(1, 0.66 * (len(spans) - 1 - restarts))


def dice_in(text: str) -> str:
    match = _DICE.search(text[:200])
    return match[0].lower().replace(" ", "").replace("w", "d").replace("%", "100") if match else ""


@lru_cache(maxsize=32)
def _ways(dice: str) -> dict[int, int]:
    """How many ways each total can fall. Empty for dice too many to be meant."""
    if dice == "d66":
        return dict.fromkeys(_D66, 1)
    least, ways = 0, [1]
    for sign, count, die, number in re.findall(r"([-+]?)(?:(\d*)(d))?(\d+)", dice):
        sides = int(number)
        if not die:
            least += int(sign + number)
            continue
        times = int(count or 1)
        if sign == "-" or not sides or times > 10 or times * sides > 1000:
            return {}
        for _ in range(times):
            sums = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
            least, ways = least + 1, [high - low for low, high in zip(sums, sums[sides:], strict=False)]
    return dict(enumerate(ways, least))


def weigh(spans: list[Span], lines: list[int], dice: str, notes: Notes) -> tuple[list[Span], list[int]]:
    """Each row's range and its number of ways to come up."""
    for span, line in zip(spans, lines, strict=True):
        if span.high < span.low:
            raise IllegalInput(f"Line {line}: the range {span} runs backwards. Put the lower number first.")
    least, most = min(span.low for span in spans), max(span.high for span in spans)
    if not dice:
        dice = _implied_dice(spans, least, most)
        if dice:
            notes.add(f"The numbers run from {least} to {most}, so the odds are those of {dice}.")
    ways = _ways(dice) if dice else {}
    if ways and _are_upper_ends(spans, ways):
        notes.add(f"The numbers rise in jumps to {most}, so each was read as the top of its range.")
        tops = [min(ways) - 1] + [span.high for span in spans]
        spans = [Span(below + 1, top) for below, top in pairwise(tops)]
    weights = _on_dice(spans, ways) if ways else []
    if not (weights and all(weights)):
        if dice and (least, most) != (0, len(ways) - 1) and len(ways) > 0:
            notes.add(f"Some rows cannot come up on {dice}, so every number counts the same.")
        weights, ways = [span.high - span.low + 1 for span in spans], {}
    _note_gaps(spans, lines, ways, notes)
    return spans, weights


def _implied_dice(spans: list[Span], least: int, most: int) -> str:
    if (least, most) == (11, 66) and all(span.low in _D66 and span.high in _D66 for span in spans):
        return "d66"
    return {(2, 12): "2d6", (3, 18): "3d6"}.get((least, most), "")


def _are_upper_ends(spans: list[Span], ways: dict[int, int]) -> bool:
    singles = all(span == Span(span.low, span.low) and span.low in ways for span in spans)
    rising = all(a.high < b.low for a, b in pairwise(spans))
    return singles and rising and spans[-1].high == max(ways) and 1 < len(spans) <= len(ways) / 2


def _on_dice(spans: list[Span], ways: dict[int, int]) -> list[int]:
    first, last = min(ways), max(ways)
    sums = [0, *accumulate(ways.get(face, 0) for face in range(first, last + 1))]

    def below(face: int) -> int:
        return sums[max(0, min(face, last + 1) - first)]

    return [
        below(last + 1 if span.open_above else span.high + 1) - below(first if span.open_below else span.low)
        for span in spans
    ]


def _note_gaps(spans: list[Span], lines: list[int], ways: dict[int, int], notes: Notes) -> None:
    gap = "no row has these numbers, so the other rows share their chance."
    ordered = sorted(zip(spans, lines, strict=True))
    first = ordered[0][0]
    reached = min(ways) - 1 if ways and not first.open_below else first.low - 1
    for span, line in ordered:
        if span.low <= reached:
            notes.add("the range overlaps another. Each row keeps its full share.", line)
        elif not follows(Span(reached, reached), span) or (reached + 1 < span.low and reached + 1 in ways):
            notes.add(gap, str(Span(reached + 1, span.low - 1)))
        reached = max(reached, span.high)
    if ways and reached < max(ways) and not ordered[-1][0].open_above:
        notes.add(gap, str(Span(reached + 1, max(ways))))


_NUMBER = re.compile(r"[x×+]?(\d{1,12}(?:[.,]\d{0,20})?|\.\d{1,20})(e[-+]?\d\d?)? ?[%x×]?")
_FRACTION = re.compile(r"(\d{1,9}) ?(?:/|⁄|in) ?([1-9]\d{0,8})")


def number(cell: str) -> float | None:
    """A weight: 3, 2.5, 2,5, 30%, x3, 1/6 or 1 in 6."""
    text = _bare(cell) if len(cell) < 40 else ""
    if match := _FRACTION.fullmatch(text):
        return int(match[1]) / int(match[2])
    match = _NUMBER.fullmatch(text)
    return float(match[1].replace(",", ".") + (match[2] or "")) if match else None


def is_number(cell: str) -> bool:
    return is_span(cell) or number(cell) is not None


def read_weight(cell: str, line: int, separator: str, notes: Notes) -> float:
    if not cell:
        notes.add("no weight is given, so it counts as 1.", line)
        return 1
    if re.fullmatch(r"\d{1,3}(?:[ '’]\d{3}){1,3}", cell):
        cell = re.sub(r"\D", "", cell)
    # Where semicolons part the cells, a comma is the decimal mark and a point may part thousands.
    if re.fullmatch(rf"[1-9]\d{{0,2}}[{',.' if separator == ';' else ','}]\d{{3}}", cell):
        whole, decimal = re.sub(r"\D", "", cell), f"{number(cell):g}"
        raise IllegalInput(
            f"Line {line}: the weight {cell} could be {whole} or {decimal}. Write one of those."
        )
    if re.fullmatch(r"[1-9]\d{0,2}\.\d00", cell):
        notes.add("the point in the weight was read as a decimal point, not as thousands.", line)
    weight = number(cell)
    if weight is None:
        raise IllegalInput(f"Line {line}: {cited(cell)} is not a weight. Give a number from 0 up, such as 3.")
    return weight
