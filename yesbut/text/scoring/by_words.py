"""Scoring a line by its words alone. It needs no download, so it is there for the first roll."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from yesbut.text.words import COMMON, DENIALS, stem, words

# A label and a line that shows it.
Example = tuple[str, str]

_RIDGE = 0.5
_PASSES = 3
_SHORTEST_MENDED = 5


class Vocabulary:
    """What a line is about: stems and pairs of stems, weighted by how rare they are among the examples."""

    _rarity, _pair_weight = 1.0, 0.6

    def __init__(self, lines: Sequence[str]) -> None:
        found = [self._features(line, [stem(word) for word in words(line)]) for line in lines]
        spread = Counter(feature for features in found for feature in features)
        self._place = {feature: at for at, feature in enumerate(spread)}
        self._weight = [
            math.log(1 + len(lines) / count) ** self._rarity * (self._pair_weight if " " in feature else 1)
            for feature, count in spread.items()
        ]

    def __len__(self) -> int:
        return len(self._place)

    def vector(self, text: str) -> dict[int, float]:
        """Sparse, and of unit length unless no word is known."""
        stems = [stem(self.mended(word)) for word in words(text)]
        places = [self._place[feature] for feature in self._features(text, stems) if feature in self._place]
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

    def _features(self, text: str, stems: list[str]) -> list[str]:
        pairs = [f"{first} {second}" for first, second in pairwise(["^", *stems])]
        return list(dict.fromkeys([*stems, *pairs, *re.findall(r"\?", text)]))


class Phrasing(Vocabulary):
    """How a line is put, which shows in its small words, its marks and its two ends."""

    _rarity, _pair_weight = 0.3, 0.8

    def _features(self, text: str, stems: list[str]) -> list[str]:
        said = words(text)
        frame = ["^", *(word if word in COMMON else "_" for word in said), "$"]
        frame = [word for word, before in zip(frame, ["", *frame], strict=False) if word != before]
        found = [
            *super()._features(text, stems),
            *(" ".join(["~", *frame[at : at + 3]]) for at in range(len(frame) - 2)),
            " ".join(["^", *stems[:2]]),
            " ".join([*stems[-1:], "$"]),
            f"#{min(len(said), 4)}",
            *(["<denial>"] if DENIALS.intersection(said) else []),
            *(["<quote>"] if '"' in text or "“" in text else []),
        ]
        return list(dict.fromkeys(found))


class WordScorer:
    """Ridge regression on the vocabulary, fitted one example at a time."""

    def __init__(self, examples: Sequence[Example], vocabulary: Vocabulary) -> None:
        import numpy as np

        counted = Counter(label for label, _ in examples)
        self.labels, self.counts = list(counted), list(counted.values())
        self._vocabulary = vocabulary
        self._weights = np.zeros((len(vocabulary), len(self.labels)), np.float32)
        wanted = dict(zip(self.labels, np.eye(len(self.labels)), strict=True))
        vectors = [(label, vocabulary.vector(line)) for label, line in examples]
        rows = [(wanted[label], list(row), np.array(list(row.values()))) for label, row in vectors]
        Random(0).shuffle(rows)
        shares = np.zeros((len(rows), len(self.labels)))
        for _ in range(_PASSES):
            for share, (right, places, values) in zip(shares, rows, strict=True):
                step = (right - values @ self._weights[places] - _RIDGE * share) / (1 + _RIDGE)
                share += step
                self._weights[places] += values[:, None] * step

    def scores(self, text: str) -> list[float]:
        row = self._vocabulary.vector(text)
        return [float(score) for score in list(row.values()) @ self._weights[list(row)]]
