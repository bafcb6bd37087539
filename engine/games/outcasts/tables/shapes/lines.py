"""Rows that tell what comes of a roll or a Prompt."""

from typing import Literal

from pydantic import Field

from engine.base import Data
from engine.games.outcasts.tables.shapes.kinds import Effect, MoveId, ObstacleKind, Place


class Line(Data):
    """A sentence, with where it may be drawn. An empty list is a wildcard."""

    text: str
    moves: list[MoveId] = []
    places: list[Place] = []
    obstacles: list[ObstacleKind] = []
    # It needs MegaCorp's people, tannoys or paperwork nearby, so it is never drawn in an empty place.
    staffed: bool = False
    # It suits only a spoken or acted deception, or only going unseen.
    manner: Literal["", "bluff", "sneak"] = ""
    # It calls {npc} or {obstacle} "they", so it is not told of someone who is `gendered`.
    they: bool = False


class Consequence(Line):
    """What goes wrong, without saying whether the attempt worked: it follows a success or a miss."""

    effect: Effect
    tone: Literal["mild", "nasty", "weird"]
    # turn_scene and debt: a few words for the sheet, as in "Oil on the floor".
    label: str = ""
    # debt: how it comes back, with no slots, true in any later place.
    later: str = ""


class Demand(Data):
    """What {npc} wants before helping."""

    kind: Literal["shiny", "item", "favour", "secret"]
    text: str
    # favour: the small obstacle to clear first, as in "the jammed locker". secret: a label for the sheet.
    task: str = ""
    # secret: how it comes back, with no slots.
    later: str = ""
    staffed: bool = False


class Motif(Data):
    """What a Prompt means. Each telling holds {word}, and may use the scene's nouns except in scouting."""

    id: str
    # The first ten are the ones suggested as Prompts.
    words: list[str] = Field(min_length=10)
    criticals: list[str] = Field(min_length=2)
    # The threat that lasts, as in "the creeping glue", and how it turns up again in any later place.
    threat: str
    returns: list[str] = Field(min_length=2)
    lessons: list[str] = Field(min_length=2)
    # Overwhelms {obstacle}, be it a door or a person, and leaves a scene Trait.
    psi: list[str] = Field(min_length=2)
    psi_trait: str
    # Scouting. 6: `discovery` tells of `place`, which holds `resource`. 2–5: `opportunity`. 1: `attention`.
    place: str
    discovery: str
    resource: str
    opportunity: str
    attention: str


class BlankRow(Data):
    """Something that a GM may invent, and what goes in each of its parts."""

    what: str
    # More about it, for a model.
    guide: str = ""
    name: str = ""
    text: str = ""
    kinds: dict[str, str] = {}
