"""The tables that only the GM desk uses. Their rows keep to the conventions in `content`."""

from functools import cache

from engine.base import Data
from engine.content import load
from engine.desk import Deed, Tone
from engine.games.outcasts.content import FOLDER, TABLES, Backfire, Consequence, Nouns, Place, SceneRow


class Spot(Data):
    """Somewhere that a GM's line may be about."""

    # The most telling first.
    words: str
    place: Place | None
    # It is only roughly that kind of place, so the consequences written for one would not fit.
    loose: bool = False
    staffed: bool = True
    # Thing, cover, way and hazard, then someone who is there and someone who may arrive.
    nouns: tuple[str, str, str, str, str, str]
    rows: list[Consequence] = []

    @property
    def slots(self) -> dict[str, str]:
        return dict(zip((*Nouns.model_fields, "npc", "newcomer"), self.nouns, strict=True))


class DeskTables(Data):
    spots: dict[str, Spot]
    deeds: dict[str, Deed[Consequence]]
    anywhere: Spot
    # A role, to the singular nouns that can play it.
    lexicon: dict[str, str]
    # A mercenary style's id, to the themes that call for it.
    trades: dict[str, str]
    # By move: how a 4–5 begins, with no full stop, and how a miss does.
    works: dict[str, list[str]]
    misses: dict[str, list[str]]
    fleeting: dict[Tone, list[str]]
    # Look Around's, by question, and Meddle With Tech's. They suit any place and any device.
    answers: dict[str, list[str]]
    backfires: list[Backfire]
    # These hold {word}, and suit any Prompt.
    criticals: list[str]
    psi: dict[Tone, list[str]]


@cache
def tables() -> DeskTables:
    return load(FOLDER / "desk.yaml", DeskTables)


def spot(spot_id: str) -> Spot:
    return tables().spots.get(spot_id, tables().anywhere)


@cache
def scene_rows() -> list[SceneRow]:
    return [*(row for site in TABLES.sites for row in site.scenes), *TABLES.own_scenes]
