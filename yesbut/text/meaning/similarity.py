"""How near one text is to others: for memory, Traits and a Prompt's motif."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import TYPE_CHECKING
from zlib import crc32

from yesbut.text.meaning import model
from yesbut.text.words import names, stem, terms, words

if TYPE_CHECKING:
    from yesbut.text.meaning.encoder import Encoder, Floats

# A similarity from here up means that two texts have something in common, with or without the model.
RELATED = 0.3
# The model was trained on sentences, and places a word better with an article before it.
_PHRASE = "the {}"


def similarities(query: str, texts: Sequence[str]) -> list[float]:
    """From 0 (unrelated) to 1 (the same), one for each text."""
    if encoder := model.encoder():
        return [min(1.0, max(0.0, cosine)) for cosine in encoder.cosines(query, texts)]
    asked = set(terms(query))
    return [_overlap(asked, terms(text)) for text in texts]


def recall(query: str, texts: Sequence[str], count: int) -> list[int]:
    """The indices of up to `count` texts that bear on the query, best first. The later text wins a tie."""
    if count <= 0 or not words(query):
        return []
    asked = set(terms(query))
    shared = [[term for term in terms(text) if term in asked] for text in texts]
    spread = Counter(term for found in shared for term in found)
    # 1 for a word in one text alone, and near 0 for a word in all of them.
    rarity = {term: math.log((len(texts) + 1) / n) / math.log(len(texts) + 1) for term, n in spread.items()}
    named = names(query)
    scored = []
    for at, (near, found) in enumerate(zip(similarities(query, texts), shared, strict=True)):
        known = names(texts[at]) if found else set()
        # A name counts double, and still counts for more when the player types it in lower case.
        weight = sum(rarity[t] ** 2 * (1 + (t in known) * (1.0 if t in named else 0.6)) for t in found)
        score = near + 0.6 * (1 - math.exp(-weight / 2))
        if score >= RELATED:
            scored.append((score, at))
    return [at for _, at in sorted(scored, reverse=True)[:count]]


def match_word(word: str, catalogue: Mapping[str, Sequence[str]]) -> str:
    """The id of the entry nearest to a word. It is empty only if the catalogue is."""
    if not catalogue:
        return ""
    plain = " ".join(words(word))
    exact, stems = _index(tuple((key, *listed) for key, listed in catalogue.items()))
    if found := exact.get(plain) or stems.get(stem(plain)):
        return found
    if (encoder := model.encoder()) and plain:
        asked = encoder.vector(_PHRASE.format(plain))

        def nearness(key: str) -> float:
            """Mostly to the entry as a whole, and partly to its nearest words."""
            vectors, spread = _vectors(encoder, (key, *catalogue[key]))
            cosines = sorted((vectors @ asked).tolist(), reverse=True)
            best = cosines[:3]
            return float(sum(cosines) / spread + (best[0] + sum(best) / len(best)) / 4)

        return max(catalogue, key=nearness)
    # A compound is named for its last part: a thunderstorm is a storm.
    inside = [one for one in exact if len(one) > 3 and one in plain]
    inside.sort(key=lambda one: (plain.endswith(one), len(one)), reverse=True)
    if near := inside or get_close_matches(plain, exact, 1, 0.8):
        return exact[near[0]]
    return sorted(catalogue)[crc32((plain or word).encode("utf-8", "replace")) % len(catalogue)]


def prepare(catalogue: Mapping[str, Sequence[str]], encoder: "Encoder") -> None:
    """Read a catalogue ahead, which would otherwise hold up the first Prompt for a second or two."""
    for key, listed in catalogue.items():
        _vectors(encoder, (key, *listed))


@lru_cache(maxsize=16)
def _index(entries: tuple[tuple[str, ...], ...]) -> tuple[dict[str, str], dict[str, str]]:
    """Each word, and each stem, to its entry. An entry is its id and then its words, and ids come first."""
    pairs = [(key, key) for key, *_ in entries] + [(one, key) for key, *listed in entries for one in listed]
    plain = [(" ".join(words(one)), key) for one, key in reversed(pairs)]
    return dict(plain), {stem(one): key for one, key in plain}


@lru_cache(maxsize=512)
def _vectors(encoder: "Encoder", entry: tuple[str, ...]) -> "tuple[Floats, float]":
    """An entry's words as rows, and the length of their sum."""
    import numpy as np

    rows = np.array([encoder.vector(_PHRASE.format(word)) for word in dict.fromkeys(entry)])
    return rows, float(np.linalg.norm(rows.sum(axis=0)))


def _overlap(asked: set[str], held: Sequence[str]) -> float:
    shared = sum(term in asked for term in held)
    # The power lifts one shared word in two short texts over RELATED, as the model would.
    return float((shared / math.sqrt(len(asked) * len(held))) ** 0.75) if shared else 0.0
