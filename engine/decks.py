"""The GM's own randomness, apart from the dice, so that no table shifts a roll."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from engine import dice
from engine.base import GameState

T = TypeVar("T")


class Draws:
    """Draws that decide something. Rows with an `id` go by it, so their order and words do not matter."""

    def __init__(self, state: GameState) -> None:
        self._counted = state

    def luck(self) -> float:
        self._counted.draws += 1
        return dice.chance("luck", self._counted.seed, self._counted.draws)

    def pick(self, things: Sequence[T]) -> T:
        return things[int(self.luck() * len(things))]

    def shuffled(self, things: Sequence[T], weight: Callable[[T], float] = lambda _: 1) -> list[T]:
        """A random order in which heavier things tend to come first."""
        return sorted(things, key=lambda thing: -(self.luck() ** (1 / weight(thing))))

    def draw(self, deck: str, rows: Sequence[T], fits: Callable[[T], float] = lambda _: 1) -> T:
        """Draw a row that fits; a higher number makes it likelier. None repeats until those run out."""
        for row in self.draw_some(deck, rows, 1, fits):
            return row
        raise LookupError(f"No row of the {deck} table fits.")

    def draw_some(
        self, deck: str, rows: Sequence[T], count: int, fits: Callable[[T], float] = lambda _: 1
    ) -> list[T]:
        hand, weights = [], {at: weight for at, row in enumerate(rows) if (weight := fits(row))}
        for _ in range(min(count, len(weights))):
            at = self._draw_at(deck, rows, weights)
            hand.append(rows[at])
            del weights[at]
        return hand

    def _draw_at(self, deck: str, rows: Sequence[object], weights: Mapping[int, float]) -> int:
        ids = {at: str(getattr(rows[at], "id", "")) for at in weights}
        if not all(ids.values()):
            return self._by_position(deck, weights)
        drawn = self._counted.drawn.setdefault(deck, [])
        fresh = [at for at in weights if ids[at] not in drawn]
        if not fresh:
            fresh = list(weights)
            drawn[:] = [each for each in drawn if each not in ids.values()]
        luck = self.luck()
        chosen = max(fresh, key=lambda at: dice.chance("row", luck, ids[at]) ** (1 / weights[at]))
        drawn.append(ids[chosen])
        return chosen

    def _by_position(self, deck: str, weights: Mapping[int, float]) -> int:
        drawn = int(self._counted.decks.get(deck, "0"), 16)
        fresh = {at: weight for at, weight in weights.items() if not drawn >> at & 1}
        if not fresh:
            fresh = dict(weights)
            drawn &= ~sum(1 << at for at in weights)
        left = self.luck() * sum(fresh.values())
        chosen = next((at for at, weight in fresh.items() if (left := left - weight) < 0), max(fresh))
        self._counted.decks[deck] = f"{drawn | 1 << chosen:x}"
        return chosen


class Prose(Draws):
    """Draws of wording alone. They have their own counter, so that rewording a table changes no result."""

    def luck(self) -> float:
        self._counted.wordings += 1
        return dice.chance("prose", self._counted.seed, self._counted.wordings)

    def _draw_at(self, deck: str, rows: Sequence[object], weights: Mapping[int, float]) -> int:
        return self._by_position(deck, weights)
