"""The shape of Outcasts' tables, and the conventions that let their rows combine.

Sentences are in the second person and the present tense, and never speak of rules, nor say what the
player's character says, feels or decides. `{slot}` takes a noun, and `{Slot}` capitalises it. A row is drawn
only where each of its slots can be filled. Nouns are singular and bring their own article.

    thing cover way hazard   the scene's nouns (see `Nouns`)
    obstacle                 what the action was aimed at: a door, a drop or a person, unless narrowed
    npc                      the person who opposes, watches or listens. Any gender, so no pronoun but "they"
    ally                     a companion's name
    item                     "your grapple gun". Players name items, so it is never a verb's subject
    newcomer                 "a dock guard", arriving. In the wild it may be a beast or a drone
    word                     the player's Prompt, of any part of speech, so mentioned and never inflected

A row that decides anything has an `id`. Draws go by it, so keep it when you reword the row.
"""

from engine.games.outcasts.tables.files import FOLDER, TABLES
from engine.games.outcasts.tables.shapes.cast import Mercenaries, People, Ready, Species, Stunt, Style
from engine.games.outcasts.tables.shapes.kinds import (
    Effect,
    ItemKind,
    MoveId,
    ObstacleKind,
    PerkId,
    Place,
    Rank,
    Stage,
)
from engine.games.outcasts.tables.shapes.lines import Consequence, Demand, Line, Motif
from engine.games.outcasts.tables.shapes.places import (
    Answers,
    Idea,
    JobRow,
    Newcomer,
    Nouns,
    ObstacleRow,
    PlanRow,
    SceneRow,
    Site,
    Trait,
)
from engine.games.outcasts.tables.shapes.things import Backfire, ItemRow, Things

__all__ = [
    "FOLDER",
    "TABLES",
    "Answers",
    "Backfire",
    "Consequence",
    "Demand",
    "Effect",
    "Idea",
    "ItemKind",
    "ItemRow",
    "JobRow",
    "Line",
    "Mercenaries",
    "Motif",
    "MoveId",
    "Newcomer",
    "Nouns",
    "ObstacleKind",
    "ObstacleRow",
    "People",
    "PerkId",
    "Place",
    "PlanRow",
    "Rank",
    "Ready",
    "SceneRow",
    "Site",
    "Species",
    "Stage",
    "Stunt",
    "Style",
    "Things",
    "Trait",
]
