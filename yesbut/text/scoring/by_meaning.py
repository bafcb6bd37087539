"""Scoring a line by meaning and words together: kernel ridge regression over examples."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
import platformdirs

from yesbut.files import replacing
from yesbut.text.meaning.encoder import WIDTH, Encoder, Floats
from yesbut.text.scoring.by_words import Example, Phrasing, Vocabulary

# Raise it when the fitting changes, so that saved fits are left behind.
_VERSION = 2
_SHARPNESS = 2.0
# This many tokens take about 14 ms.
_MOST_TOKENS = 64

# Players open every kind of move with the same few words, which would drown the verb.
_LEAD_IN = re.compile(
    r"^(?:(?:ok(?:ay)?|al+ ?right|so|well|yeah|and|then|oh|u[mh])\b[ ,.!-]*)*"
    r"(?:(?:(?:can|could|may) (?:i|we)|(?:i|we)(?:['’](?:m|d|ll|re))?|im|s?he|they)\b[ -]*"
    r"(?:(?:am|will|would|like|want|wanna|going|gonna|to|try(?: and)?|attempt|just|go ahead and|also)"
    r"\b[ -]*)*)?",
    re.IGNORECASE,
)


class MeaningScorer:
    def __init__(self, examples: Sequence[Example], vocabulary: Vocabulary, encoder: Encoder) -> None:
        counted = Counter(label for label, _ in examples)
        self.labels, self.counts = list(counted), list(counted.values())
        self._encoder = encoder
        self._vocabulary = vocabulary
        # Where it matters how a line is put, its words count for more and its lead-in is kept.
        self._whole = isinstance(vocabulary, Phrasing)
        self._word_weight, self._ridge = (1.0, 0.4) if self._whole else (0.6, 0.6)
        key = json.dumps([_VERSION, encoder.revision, len(self._vocabulary), examples])
        path = cache_folder() / f"fit-{sha256(key.encode()).hexdigest()[:20]}.npz"
        self._vectors, self._shares, self._by_word = _load(path) or _save(path, self._fit(examples))
        # A character's Traits are scored again at each turn.
        self._remembered = lru_cache(maxsize=256)(self._scores)

    def scores(self, text: str) -> list[float]:
        return list(self._remembered(text))

    def _scores(self, text: str) -> list[float]:
        # einsum, as a threaded BLAS would be slower on so little and would hold on to its buffers.
        nearness = np.exp(_SHARPNESS * (np.einsum("ij,j->i", self._vectors, self._meaning(text)) - 1))
        total = np.einsum("ij,j->i", self._shares, nearness)
        for place, value in self._vocabulary.vector(text).items():
            total += value * self._by_word[place]
        return [float(score) for score in total]

    def _meaning(self, text: str) -> Floats:
        if self._whole:
            # Remembered, as these examples serve several fits.
            return self._encoder.vector(re.sub(r"\b[a-z]+\b", self._mended, text))
        bare = re.sub('[“”"]', "", text).strip()
        core = re.sub(r"\b[a-z]+\b", self._mended, _LEAD_IN.sub("", bare) or bare)
        return self._encoder.encode(core, _MOST_TOKENS)

    def _mended(self, word: re.Match[str]) -> str:
        return word[0] if self._encoder.knows(word[0]) else self._vocabulary.mended(word[0])

    def _fit(self, examples: Sequence[Example]) -> tuple[Floats, ...]:
        vectors = np.empty((len(examples), WIDTH), np.float32)
        uses: dict[int, dict[int, float]] = {}
        for at, (_, line) in enumerate(examples):
            vectors[at] = self._meaning(line)
            for place, value in self._vocabulary.vector(line).items():
                uses.setdefault(place, {})[at] = value
        kernel = np.einsum("ik,jk->ij", vectors, vectors)
        kernel -= 1
        kernel *= _SHARPNESS
        np.exp(kernel, out=kernel)
        for users in uses.values():
            values = np.array(list(users.values()), np.float32)
            kernel[np.ix_(list(users), list(users))] += self._word_weight * np.outer(values, values)
        kernel[np.diag_indices(len(examples))] += self._ridge
        wanted = np.array([[label == one for label, _ in examples] for one in self.labels], np.float32)
        shares = np.array([_solve(kernel, row) for row in wanted])
        by_word = np.zeros((len(self._vocabulary), len(self.labels)), np.float32)
        for place, users in uses.items():
            by_word[place] = self._word_weight * (shares[:, list(users)] * list(users.values())).sum(axis=1)
        return vectors, shares, by_word


def cache_folder() -> Path:
    return platformdirs.user_cache_path("yesbut", appauthor=False)


def _solve(matrix: Floats, wanted: Floats) -> Floats:
    """Conjugate gradients, which unlike numpy's solver need no second copy of the matrix."""
    found, rest, way = np.zeros_like(wanted), wanted.copy(), wanted.copy()
    error = float(rest @ rest)
    for _ in range(100):
        if error < 1e-6:
            break
        moved = np.einsum("ij,j->i", matrix, way)
        step = error / float(way @ moved)
        found += step * way
        rest -= step * moved
        before, error = error, float(rest @ rest)
        way = rest + error / before * way
    return found


def _load(path: Path) -> tuple[Floats, ...] | None:
    try:
        with path.open("rb") as file, np.load(file) as saved:
            return tuple(saved[f"arr_{at}"] for at in range(3))
    except (OSError, ValueError, EOFError, KeyError, BadZipFile):
        return None


def _save(path: Path, fit: tuple[Floats, ...]) -> tuple[Floats, ...]:
    # With nowhere to write, the only cost is fitting again at the next start.
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as partial, partial.open("wb") as file:
            np.savez(file, *fit)
    return fit
