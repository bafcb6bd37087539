"""The tables that only the GM desk uses. Their rows keep to the conventions in `content`."""

from functools import cache

from engine.base import Data
from engine.content import load
from engine.desk import Deed, Tone
from engine.games.mad_science.content import FOLDER, Cost


class Spot(Data):
    """Somewhere that a GM's line may be about."""

    words: str
    nouns: tuple[str, str, str, str]
    rows: list[Cost] = []

    @property
    def slots(self) -> dict[str, str]:
        return dict(zip(("place", "prop", "crowd", "bystander"), self.nouns, strict=True))


class DeskTables(Data):
    anywhere: Spot
    spots: dict[str, Spot]
    deeds: dict[str, Deed[Cost]]
    # A slot, to the singular nouns that can fill it.
    lexicon: dict[str, str]
    # The nouns that a discovery treats as someone and as a place. Any other is a thing.
    people: str
    places: str
    works: dict[str, list[str]]
    misses: dict[str, list[str]]
    half_swayed: dict[Tone, list[str]]


@cache
def tables() -> DeskTables:
    return load(FOLDER / "desk.yaml", DeskTables)


def spot(spot_id: str) -> Spot:
    return tables().spots.get(spot_id, tables().anywhere)
