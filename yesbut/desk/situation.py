"""Reading a GM's line: the kind of place, and what a Prompt means."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from engine.base import IllegalInput
from engine.desk import Desk
from engine.game import Game
from yesbut.text import reading
from yesbut.text.words import stem, terms

Catalogue = Mapping[str, Sequence[str]]

LONGEST_LINE = 2000
# A shared word is always enough. Without one, it takes a similarity of half this.
_NEAR = 0.6
# To a GM "the party" is the characters, unless someone is at it.
_CHARACTERS = re.compile(r"(?<!\bat )(?<!\bduring )(?<!\binto )\b(?:the|my|our) party\b", re.I)


def desk_of(game: Game[Any]) -> Desk[Any]:
    if game.desk is None:
        raise IllegalInput(f"{game.name} has nothing for the GM desk.")
    return game.desk()


def plain(text: str) -> str:
    """So that "scene-trait", "scene_trait" and "Scene Trait" are one name."""
    return "".join(filter(str.isalnum, text.casefold()))


def spot_gists(spots: Catalogue) -> list[str]:
    return [", ".join(words[:8]) for words in spots.values()]


def nearest_spot(line: str, spots: Catalogue) -> str:
    """A shared word counts for more the earlier a spot lists it. Empty if no spot is near."""
    if not line or not spots:
        return ""
    line = _CHARACTERS.sub("they", line)
    said = set(terms(line))
    scores = {
        key: 2 * near
        + sum(1 - at / (1.5 * len(words)) for at, word in enumerate(words) if stem(word) in said)
        for (key, words), near in zip(
            spots.items(), reading.similarities(line, spot_gists(spots)), strict=True
        )
    }
    best = max(scores, key=lambda key: scores[key])
    return best if scores[best] >= _NEAR or said & set(map(stem, spots[best])) else ""


def motifs_for(prompt: str, motifs: Catalogue) -> list[str]:
    """Every motif, from the nearest to the Prompt on."""
    first = reading.match_word(prompt, motifs)
    near = dict(zip(motifs, reading.similarities(prompt, spot_gists(motifs)), strict=True))
    return sorted(motifs, key=lambda key: (key != first, -near[key]))


def prompt_from(line: str, motifs: Catalogue, seed: int) -> str:
    """For a GM who gave no Prompt: a word of their own line that has a motif, or else any motif's word."""
    known = [word for words in motifs.values() for word in words]
    said = set(terms(line))
    words = [word for word in known if stem(word) in said] or known
    return words[seed % len(words)] if words else ""
