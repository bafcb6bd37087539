"""Every way in which a sheet, the clock or the cast can change, for play, the desk and any GM.

An effect says when it is refused, what it does in a few words, and how it happens. Caps are kept here alone.
"""

from typing import Annotated

from pydantic import Field

from engine.games.mad_science.rules.effects.gear import Betray, GainAsset, LoseAsset, PickUp, PutDown
from engine.games.mad_science.rules.effects.people import (
    DriveMad,
    GainAlly,
    HurtSomeone,
    Kill,
    LoseAlly,
    MakeEnemy,
    Owe,
    Settle,
    TeachAlly,
)
from engine.games.mad_science.rules.effects.scientists import (
    CureFeeling,
    GainBoost,
    GainBurden,
    GoMad,
    Learn,
    MarkFeeling,
    Narrate,
    ShiftDanger,
)

AnyEffect = Annotated[
    MarkFeeling
    | CureFeeling
    | GoMad
    | GainBurden
    | GainBoost
    | ShiftDanger
    | Learn
    | Narrate
    | GainAsset
    | LoseAsset
    | Betray
    | PickUp
    | PutDown
    | GainAlly
    | LoseAlly
    | TeachAlly
    | HurtSomeone
    | DriveMad
    | MakeEnemy
    | Kill
    | Owe
    | Settle,
    Field(discriminator="kind"),
]

__all__ = [
    "AnyEffect",
    "Betray",
    "CureFeeling",
    "DriveMad",
    "GainAlly",
    "GainAsset",
    "GainBoost",
    "GainBurden",
    "GoMad",
    "HurtSomeone",
    "Kill",
    "Learn",
    "LoseAlly",
    "LoseAsset",
    "MakeEnemy",
    "MarkFeeling",
    "Narrate",
    "Owe",
    "PickUp",
    "PutDown",
    "Settle",
    "ShiftDanger",
    "TeachAlly",
]
