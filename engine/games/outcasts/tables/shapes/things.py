"""Items, and the tinkerers' projects."""

from typing import Literal

from engine.base import Data
from engine.games.outcasts.tables.shapes.kinds import ItemKind
from engine.games.outcasts.tables.shapes.places import Trait


class ItemRow(Data):
    id: str
    # Lower case, with no article: "grapple gun".
    name: str
    kind: ItemKind
    text: str


class Backfire(Data):
    text: str
    effect: Literal["next_alarm", "wound", "lose_item", "lose_shiny", "notoriety", "extraction"]


class Things(Data):
    items: list[ItemRow]
    # Meddle With Tech: aims as a player would put them, parts as "a left-handed flux valve".
    projects: list[str]
    parts: list[str]
    backfires: list[Backfire]
    # Scene Traits that belong to no site.
    traits: list[Trait]
