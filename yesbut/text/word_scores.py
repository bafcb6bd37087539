"""Scoring a line by its words alone. It needs no library, so it is there for the first roll."""

import math
import re
from array import array
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from operator import mul
from random import Random

from yesbut.text.words import stem, words

# A label and a line that shows it.
Example = tuple[str, str]

_PAIR_WEIGHT = 0.6
_RIDGE = 0.5
_PASSES = 3
_SHORTEST_MENDED = 5


class Vocabulary:
    """Stems and pairs of stems, weighted by how rare they are among the examples."""

    def __init__(self, lines: Sequence[str]) -> None:
        found = [_features(line, [stem(word) for word in words(line)]) for line in lines]
        spread = Counter(feature for features in found for feature in features)
        self._place = {feature: at for at, feature in enumerate(spread)}
        self._weight = [
            math.log(1 + len(lines) / count) * (_PAIR_WEIGHT if " " in feature else 1)
            for feature, count in spread.items()
        ]

    def __len__(self) -> int:
        return len(self._place)

    def vector(self, text: str) -> dict[int, float]:
        """Sparse, and of unit length unless no word is known."""
        stems = [stem(self.mended(word)) for word in words(text)]
        places = [self._place[feature] for feature in _features(text, stems) if feature in self._place]
        length = math.hypot(*(self._weight[at] for at in places))
        return {at: self._weight[at] / length for at in places}

    def mended(self, word: str) -> str:
        """An unknown word is taken for a known one if two letters are swapped, or one is missing inside."""
        if not _SHORTEST_MENDED <= len(word) <= 20 or stem(word) in self._place:
            return word
        for at in range(1, len(word) - 1):
            swapped = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
            for guess in (swapped, *(word[:at] + letter + word[at:] for letter in "aeioucnrst")):
                # Past the cache, which guesses would flood.
                if stem.__wrapped__(guess) in self._place:
                    return guess
        return word


class WordScorer:
    """Ridge regression on the vocabulary, fitted one example at a time."""

    def __init__(self, examples: Sequence[Example]) -> None:
        self.labels = list(dict.fromkeys(label for label, _ in examples))
        self.vocabulary = Vocabulary([line for _, line in examples])
        vectors = [(label, self.vocabulary.vector(line)) for label, line in examples]
        rows = [(label, tuple(vector), tuple(vector.values())) for label, vector in vectors]
        Random(0).shuffle(rows)
        self._weights = [array("f", _fit(rows, label, len(self.vocabulary))) for label in self.labels]

    def scores(self, text: str) -> list[float]:
        row = self.vocabulary.vector(text)
        return [sum(weights[place] * value for place, value in row.items()) for weights in self._weights]


def _fit(rows: list[tuple[str, tuple[int, ...], tuple[float, ...]]], wanted: str, size: int) -> list[float]:
    weights, shares = [0.0] * size, [0.0] * len(rows)
    weight_at = weights.__getitem__
    for _ in range(_PASSES):
        for at, (label, places, values) in enumerate(rows):
            guess = sum(map(mul, map(weight_at, places), values))
            step = ((label == wanted) - guess - _RIDGE * shares[at]) / (1 + _RIDGE)
            # Most steps are too small to matter, and leaving them out halves the time.
            if abs(step) > 0.02:
                shares[at] += step
                for place, value in zip(places, values, strict=True):
                    weights[place] += step * value
    return weights


def _features(text: str, stems: list[str]) -> list[str]:
    pairs = [f"{first} {second}" for first, second in pairwise(["^", *stems])]
    return list(dict.fromkeys([*stems, *pairs, *re.findall(r"\?", text)]))
