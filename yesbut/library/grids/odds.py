"""How likely each row is, by its weight, or by its range and the dice."""

import re
from bisect import bisect_left, bisect_right
from functools import lru_cache
from itertools import pairwise

import numpy as np

from engine.base import IllegalInput
from yesbut.library.grids.notes import Notes, cited
from yesbut.library.grids.ranges import Span, follows, number, rise

Odds = list[tuple[str, float]]
_DICE = re.compile(r"(?<![^\W_])(\d\d?)?[dw](\d{1,4}|%)((?: ?[-+] ?(?:\d?d)?\d{1,3}){0,3})(?![^\W_])", re.I)
_D66 = {10 * tens + units: 1.0 for tens in range(1, 7) for units in range(1, 7)}
_GAP = "no row has these numbers, so the other rows share their chance."


def dice_in(text: str) -> str:
    match = _DICE.search(text[:200])
    return match[0].lower().replace(" ", "").replace("w", "d").replace("%", "100") if match else ""


@lru_cache(maxsize=32)
def _ways(dice: str) -> dict[int, float]:
    """How many ways each total can fall. Empty for dice too many to be meant."""
    least, ways = sum(map(int, re.findall(r"[-+]\d++(?!d)", dice))), np.ones(1)
    for sign, count, sides in re.findall(r"(-?)(\d*)d(\d+)", dice):
        if sign or (times := int(count or 1)) > 10 or not 0 < times * int(sides) <= 1000:
            return {}
        for _ in range(times):
            least, ways = least + 1, np.convolve(ways, np.ones(int(sides)))
    return dict(enumerate(ways.tolist(), least))


def weigh(placed: list[tuple[Span, int]], dice: str, notes: Notes) -> Odds:
    """From each row's range and line, its range and its number of ways to come up."""
    spans = [span for span, _ in placed]
    least, most = min(span.low for span in spans), max(span.high for span in spans)
    is_d66 = all(span.low in _D66 and span.high in _D66 for span in spans)
    implied = {(2, 12): "2d6", (3, 18): "3d6", (11, 66): "d66" * is_d66}.get((least, most))
    # Programs write d66 as 1d66, or as 1d6 * 10 + 1d6.
    if implied and dice != implied and (not dice or (is_d66 and "d6" in dice)):
        notes.add(f"The numbers run from {least} to {most}, so the odds are those of {(dice := implied)}.")
    ways = _D66 if dice == "d66" else _ways(dice) if dice else {}
    faces, counts = list(ways), list(ways.values())
    singles = all(span == Span(span.low, span.low) and span.low in ways for span in spans)
    if singles and rise(spans) and most == faces[-1] and 1 < len(spans) <= len(ways) / 2:
        notes.add(f"The numbers rise in jumps to {most}, so each was read as the top of its range.")
        spans = [Span(below + 1, top) for below, top in pairwise([faces[0] - 1, *(s.high for s in spans)])]
    ends = ((-np.inf if s.below else s.low, np.inf if s.above else s.high) for s in spans)
    weights = [sum(counts[bisect_left(faces, low) : bisect_right(faces, high)], 0.0) for low, high in ends]
    if not all(weights):
        if ways and (least, most) != (0, len(ways) - 1):
            notes.add(f"Some rows cannot come up on {dice}, so every number counts the same.")
        weights, ways = [span.size for span in spans], {}
    reached = (faces[0] if ways and not min(spans).below else min(spans).low) - 1
    for span, (_, line) in sorted(zip(spans, placed, strict=True)):
        if span.low <= reached:
            notes.add("the range overlaps another. Each row keeps its full share.", line)
        elif not follows(Span(reached, reached), span) or (reached + 1 < span.low and reached + 1 in ways):
            notes.add(_GAP, str(Span(reached + 1, span.low - 1)))
        reached = max(reached, span.high)
    if ways and reached < faces[-1] and not max(spans).above:
        notes.add(_GAP, str(Span(reached + 1, faces[-1])))
    return list(zip(map(str, spans), weights, strict=True))


def read_weight(cell: str, line: int, separator: str, notes: Notes) -> float:
    whole = re.sub(r"\D", "", cell)
    weight = number(whole if re.fullmatch(r"\d{1,3}(?:[ '’]\d{3}){1,3}", cell) else cell or "1")
    if weight is None:
        raise IllegalInput(f"Line {line}: {cited(cell)} is not a weight. Give a number from 0 up, such as 3.")
    # Where semicolons part the cells, a comma is the decimal mark and a point may part thousands.
    if re.fullmatch(rf"[1-9]\d{{0,2}}[{',.' if separator == ';' else ','}]\d{{3}}", cell):
        raise IllegalInput(f"Line {line}: the weight {cell} could be {whole} or {weight:g}. Write just one.")
    if re.fullmatch(r"[1-9]\d{0,2}\.\d00", cell):
        notes.add("the point in the weight was read as a decimal point, not as thousands.", line)
    if not cell:
        notes.add("no weight is given, so it counts as 1.", line)
    return weight
