"""Dealing for the desk: play's own decks, on a scratch copy of the state, weighted by a theme."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar
from zlib import crc32

from engine.table import Table

T = TypeVar("T")

# A row that is a tenth nearer to the theme is about twenty times as likely.
_KEENNESS = 30
_OWN = "theme"


@dataclass
class Dealer:
    table: Table[Any]
    theme: str = ""
    # How near each text is to the theme, from 0 to 1.
    nearness: Callable[[Sequence[str]], Sequence[float]] = lambda texts: [0] * len(texts)
    # Whether a text answers to every word of the theme, and whether one of this card's rows has.
    covers: Callable[[str], bool] = lambda _: True
    met: bool = False
    as_written: bool = False
    # The rows that a locked field holds the card to, and those that this card has drawn.
    ties: Mapping[str, str] = field(default_factory=dict)
    drawn: dict[str, str] = field(default_factory=dict)
    # How many cards have come before this one.
    dealt: int = 0

    def draw(
        self,
        tie: str,
        rows: Sequence[T],
        words: Callable[[T], str] = str,
        *,
        repeats: bool = False,
        themed: bool = True,
    ) -> T:
        """The row that `tie` is held to, or one near the theme. Unless it `repeats`, each comes once."""
        texts = [words(row) for row in rows]
        ids = [_id(text) for text in texts]
        if self.ties.get(tie) in ids:
            at = ids.index(self.ties[tie])
        else:
            near = self.nearness(texts) if themed else [0] * len(rows)
            best, places = max(near), range(len(rows))

            def weight(at: int) -> float:
                return math.exp(_KEENNESS * (near[at] - best))

            deck = f"desk.{tie}"
            at = self.table.shuffled(places, weight)[0] if repeats else self.table.draw(deck, places, weight)
        self.drawn[tie] = ids[at]
        self.met = self.met or (themed and self.covers(texts[at]))
        return rows[at]

    def lacks(self, tie: str, texts: Sequence[str]) -> bool:
        """No row will do for the theme, so the card is to be made round the GM's own words."""
        if tie in self.ties:
            lacking = self.ties[tie] == _OWN
        else:
            lacking = not self.covers(max(zip(self.nearness(texts), texts, strict=True))[1])
        if lacking:
            self.drawn[tie] = _OWN
        return lacking

    def note(self, tie: str, text: str) -> None:
        """A draw that followed from another, and that a locked field may hold the card to."""
        self.drawn[tie] = _id(text)


def _id(text: str) -> str:
    return f"{crc32(text.encode()):x}"
