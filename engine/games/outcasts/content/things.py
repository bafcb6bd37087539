"""Items, and the tinkerers' projects."""

from typing import Literal

from engine.base import Data
from engine.games.outcasts.content.kinds import ItemKind
from engine.games.outcasts.content.places import Trait


class ItemRow(Data):
    # Lower case, with no article: "grapple gun".
    name: str
    kind: ItemKind
    text: str


class Backfire(Data):
    text: str
    # alarm: the next job starts at Alarm 1. harm: a wound to start it with. notoriety and extraction: +1.
    effect: Literal["alarm", "harm", "lose_item", "lose_shiny", "notoriety", "extraction"]


class Things(Data):
    items: list[ItemRow]
    # Meddle With Tech: aims as a player would put them, parts as "a left-handed flux valve".
    projects: list[str]
    parts: list[str]
    backfires: list[Backfire]
    # Scene Traits that belong to no site.
    traits: list[Trait]
