"""Outcasts and mercenaries."""

from pydantic import Field

from engine.base import Data
from engine.games.outcasts.tables.shapes.kinds import Effect, MoveId, PerkId


class Stunt(Data):
    """Slots: {npc} is the mercenary. `text` may use the scene's nouns, and its effect's slot."""

    # Empty for one that the tables did not write.
    id: str = ""
    name: str
    # What gives it away beforehand, with no slots.
    tell: str
    text: str
    effect: Effect
    # A style's id, or empty to suit anyone.
    style: str = ""
    label: str = ""
    later: str = ""


class Style(Data):
    """A kind of mercenary. Looks and manners are phrases with no subject and no full stop."""

    id: str
    # "trapper"
    trade: str
    # Words of a theme that calls for it.
    themes: str = ""
    looks: list[str] = Field(min_length=4)
    manners: list[str] = Field(min_length=4)
    grudges: list[str] = Field(min_length=3)
    entrances: list[str] = Field(min_length=3)


class Species(Data):
    name: str
    text: str
    names: list[str] = Field(min_length=24)
    talents: list[str] = Field(min_length=8)
    tools: list[str] = Field(min_length=8)
    motivations: list[str] = Field(min_length=8)


class Ready(Data):
    name: str
    species: str
    text: str
    talent: str
    tool: str
    motivation: str
    perk: PerkId
    # Names from the item table: 3 Shiny's worth at most, or 6 for a Hoarder.
    gear: list[str]
    skilled_move: MoveId | None = None


class People(Data):
    species: list[Species]
    ready: list[Ready]
    # Humans: mercenaries and MegaCorp's staff.
    first_names: list[str]
    last_names: list[str]
    # Those in the tunnels who hand out jobs.
    patrons: list[str]
    # For NPCs on demand: "vending machine chaplain", and a habit as a phrase with no subject.
    roles: list[str]
    quirks: list[str]
    # A companion's: "to see one tree", and a sentence with no subject.
    wants: list[str]
    pasts: list[str]


class Mercenaries(Data):
    styles: list[Style]
    stunts: list[Stunt]
