"""The closed sets that rows and states are tagged with."""

from typing import Literal

MoveId = Literal[
    "avoid_danger",
    "cunning_ploy",
    "get_violent",
    "look_around",
    "dont_get_caught",
    "talk_it_over",
    "breaker",
    "slippery",
    "distraction",
    "protective",
]
PerkId = Literal[
    "mayhem",
    "breaker",
    "slippery",
    "curious",
    "hoarder",
    "psi",
    "leader",
    "distraction",
    "reckless",
    "skilled",
    "protective",
    "tough",
    "grovel",
]
Place = Literal["works", "office", "lab", "water", "cave", "waste", "transit", "leisure"]
# barrier: shut or in the way. hazard: it can hurt. sensor: a machine that watches. person: can be talked to.
ObstacleKind = Literal["barrier", "hazard", "sensor", "person"]
Rank = Literal["bystander", "guard", "heavy", "mercenary"]
Stage = Literal["in", "job", "out"]
ItemKind = Literal["mundane", "minor", "major"]
Effect = Literal[
    "alarm",  # MegaCorp is closer to noticing
    "harm",  # you are injured, perhaps fatally
    "foe",  # {newcomer} arrives and stands in your way
    "lose_item",  # {item} is gone for good
    "lose_shiny",  # some of your crystals are gone
    "turn_scene",  # the place turns against you, and the next thing you try is harder
    "ally",  # {ally} is hurt
    "debt",  # nothing yet: it comes back in a later scene
]
