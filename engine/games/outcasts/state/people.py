"""The characters, their companion and the mercenaries."""

from engine.base import Model
from engine.games.outcasts.tables import (
    ItemKind,
    MoveId,
    PerkId,
    Stunt,
)

MOST_ZEAL = 5
MOST_LOST = 2


class Item(Model):
    name: str
    kind: ItemKind
    text: str = ""
    used: bool = False


class Experience(Model):
    text: str
    benched: bool = False


class Character(Model):
    name: str
    species: str
    text: str = ""
    # By kind: talent, tool and motivation.
    traits: dict[str, str]
    perk: PerkId
    # A custom perk's own name and wording.
    perk_name: str = ""
    perk_text: str = ""
    skilled_trait: str = "talent"
    skilled_move: MoveId | None = None
    zeal: int = MOST_ZEAL
    harm: int = 0
    shiny: int = 0
    items: list[Item] = []
    # The latest items lost, which a correction can put back as they were.
    lost: list[Item] = []
    experiences: list[Experience] = []
    # Once-a-mission uses that are gone: mayhem, leader.
    used: list[str] = []
    tough_die: bool = False
    swapped: bool = False
    captured: bool = False

    def lose(self, item: Item) -> None:
        self.items = [each for each in self.items if each is not item]
        self.lost = [*self.lost, item][-MOST_LOST:]


class Companion(Model):
    name: str
    species: str
    trait: str
    hurt: bool = False
    # Told to stay behind, until asked along again or the party is home.
    away: bool = False
    # What they have been given to carry.
    items: list[Item] = []


class Mercenary(Model):
    id: int
    name: str
    look: str
    # Empty for one that the tables did not write.
    trade: str = ""
    manner: str = ""
    grudge: str = ""
    entrance: str = ""
    stunts: list[Stunt]
    # A disabled stunt's name, to who broke it. Their number is the mercenary's lifetime Harm.
    broken: dict[str, str] = {}
    # Stunts that the party has seen, which are told more briefly after that.
    shown: list[str] = []
    # The mission in which they last appeared.
    last_seen: int | None = None
    # Until the party has heard of them they are a draft, which the GM may replace.
    known: bool = False

    @property
    def working(self) -> list[Stunt]:
        return [stunt for stunt in self.stunts if stunt.name not in self.broken]
