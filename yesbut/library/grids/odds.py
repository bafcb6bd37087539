"""How likely each row is, by its weight, or by its range and the dice."""

import re
from functools import lru_cache
from itertools import accumulate, pairwise

from engine.base import IllegalInput
from yesbut.library.grids.notes import Notes, cited
from yesbut.library.grids.ranges import Span, follows, number, rise

_DICE = re.compile(r"(?<![^\W_])(\d\d?)?[dw](\d{1,4}|%)((?: ?[-+] ?(?:\d?d)?\d{1,3}){0,3})(?![^\W_])", re.I)
_D66 = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]


def dice_in(text: str) -> str:
    match = _DICE.search(text[:200])
    return match[0].lower().replace(" ", "").replace("w", "d").replace("%", "100") if match else ""


@lru_cache(maxsize=32)
def _ways(dice: str) -> dict[int, int]:
    """How many ways each total can fall. Empty for dice too many to be meant."""
    if dice == "d66":
        return dict.fromkeys(_D66, 1)
    least, ways = 0, [1]
    for sign, count, die, digits in re.findall(r"([-+]?)(?:(\d*)(d))?(\d+)", dice):
        sides = int(digits)
        if not die:
            least += int(sign + digits)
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
    is_d66 = all(span.low in _D66 and span.high in _D66 for span in spans)
    implied = {(2, 12): "2d6", (3, 18): "3d6", (11, 66): "d66" * is_d66}.get((least, most))
    # Programs write d66 as 1d66, or as 1d6 * 10 + 1d6.
    if implied and dice != implied and (not dice or (is_d66 and "d6" in dice)):
        notes.add(f"The numbers run from {least} to {most}, so the odds are those of {implied}.")
        dice = implied
    ways = _ways(dice) if dice else {}
    if ways and _are_upper_ends(spans, ways):
        notes.add(f"The numbers rise in jumps to {most}, so each was read as the top of its range.")
        tops = [min(ways) - 1] + [span.high for span in spans]
        spans = [Span(below + 1, top) for below, top in pairwise(tops)]
    weights = _on_dice(spans, ways) if ways else []
    if not (weights and all(weights)):
        if ways and (least, most) != (0, len(ways) - 1):
            notes.add(f"Some rows cannot come up on {dice}, so every number counts the same.")
        weights, ways = [span.size for span in spans], {}
    _note_gaps(spans, lines, ways, notes)
    return spans, weights


def _are_upper_ends(spans: list[Span], ways: dict[int, int]) -> bool:
    singles = all(span == Span(span.low, span.low) and span.low in ways for span in spans)
    return singles and rise(spans) and spans[-1].high == max(ways) and 1 < len(spans) <= len(ways) / 2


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
