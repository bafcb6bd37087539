"""Finding the part of a line that names a thing, a place or a goal, from examples that mark it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from random import Random

from yesbut.text.words import COMMON, stem

_TOKEN = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*|[^\w\s]")
_PASSES = 8
_LONGEST = 18
_MOST_TOKENS = 80

# The features of each token as a span's first, as its last, and as any part of it.
_Cues = tuple[list[list[str]], list[list[str]], list[list[str]]]


class SpanFinder:
    """An averaged perceptron. A line such as `I drop [the rope]` marks its span, and one without has none."""

    def __init__(self, examples: Sequence[str]) -> None:
        self._weights: defaultdict[str, float] = defaultdict(float)
        lag: defaultdict[str, float] = defaultdict(float)
        rows = [_marked(line) for line in examples] * _PASSES
        Random(0).shuffle(rows)
        for at, (cues, right) in enumerate(rows):
            if (guess := self._best(cues, right)) != right:
                for span, sign in ((right, 1), (guess, -1)):
                    for feature in _features(cues, span):
                        self._weights[feature] += sign
                        lag[feature] += sign * at
        for feature, late in lag.items():
            self._weights[feature] -= late / len(rows)

    def find(self, text: str) -> str:
        return text[slice(*self.place(text))]

    def place(self, text: str) -> tuple[int, int]:
        tokens = list(_TOKEN.finditer(text))[:_MOST_TOKENS]
        span = self._best(_cues([token[0] for token in tokens]))
        return (tokens[span[0]].start(), tokens[span[1]].end()) if span else (0, 0)

    def _best(self, cues: _Cues, right: tuple[int, ...] | None = None) -> tuple[int, ...]:
        """In training, the right span has to win by a margin."""
        first, last, inside = (
            [sum(self._weights.get(feature, 0) for feature in token) for token in part] for part in cues
        )
        before = [0, *accumulate(inside)]
        scores: dict[tuple[int, ...], float] = {(): self._weights.get("none", 0)}
        for start in range(len(first)):
            for end in range(start, min(start + _LONGEST, len(first))):
                scores[start, end] = first[start] + last[end] + before[end + 1] - before[start]
        return max(scores, key=lambda span: scores[span] - 8 * (span == right))


def _marked(line: str) -> tuple[_Cues, tuple[int, ...]]:
    tokens = _TOKEN.findall(line)
    span = (tokens.index("["), tokens.index("]") - 2) if "[" in tokens else ()
    return _cues([token for token in tokens if token not in "[]"]), span


def _features(cues: _Cues, span: tuple[int, ...]) -> Iterator[str]:
    if not span:
        yield "none"
        return
    yield from cues[0][span[0]]
    yield from cues[1][span[1]]
    for token in cues[2][span[0] : span[1] + 1]:
        yield from token


def _cues(tokens: Sequence[str]) -> _Cues:
    plain = [token.casefold() for token in tokens]
    said = ["^", "^", *map(stem, plain), "$", "$"]
    # A word that carries meaning is known only as such, so that what is learnt holds for any other.
    sort = ["^", "^", *(_sort(word) for word in plain), "$", "$"]
    places = range(2, len(tokens) + 2)
    first = [
        [
            f"a {said[at - 1]}",
            f"b {said[at - 2]} {said[at - 1]}",
            f"c {sort[at]}",
            f"d {sort[at - 1]} {sort[at]}",
            f"e {sort[at - 2]} {sort[at - 1]}",
            f"f {said[at]}",
            f"g {said[at - 2]}",
        ]
        for at in places
    ]
    last = [
        [f"h {said[at + 1]}", f"i {sort[at + 1]}", f"j {sort[at]}", f"k {sort[at + 1]} {sort[at + 2]}"]
        for at in places
    ]
    return first, last, [[f"l {said[at]}", f"m {sort[at]}"] for at in places]


def _sort(word: str) -> str:
    return word if word in COMMON else "_" if word[0].isalnum() else "."
