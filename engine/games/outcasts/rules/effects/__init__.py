"""All that a GM can do to the sheet. Play, the desk, a human GM and a model go through these alone."""

from typing import Annotated

from pydantic import Field

from engine.effects import Effect
from engine.games.outcasts.rules.effects.campaign import (
    MOST_DEBTS,
    MOST_LEADS,
    MOST_MERCENARIES,
    PROMISE_KEPT_WITHIN,
    AddLead,
    AdvanceExtraction,
    AlertNextJob,
    CallDebt,
    Hire,
    Owe,
    RaiseNotoriety,
)
from engine.games.outcasts.rules.effects.characters import (
    MOST_ALONG,
    GainItem,
    GainShiny,
    Harm,
    HurtAlly,
    Join,
    LoseItem,
    LoseShiny,
    Wound,
)
from engine.games.outcasts.rules.effects.scene import (
    MOST_FACED,
    MOST_HINDRANCES,
    MOST_SCENE_TRAITS,
    AddTrait,
    BringFoe,
    Favour,
    Hinder,
    RaiseAlarm,
    Wreck,
)
from engine.games.outcasts.state import Outcasts
from engine.table import Table

__all__ = [
    "MOST_ALONG",
    "MOST_DEBTS",
    "MOST_FACED",
    "MOST_HINDRANCES",
    "MOST_LEADS",
    "MOST_MERCENARIES",
    "MOST_SCENE_TRAITS",
    "PROMISE_KEPT_WITHIN",
    "AddLead",
    "AddTrait",
    "AdvanceExtraction",
    "AlertNextJob",
    "AnyEffect",
    "BringFoe",
    "CallDebt",
    "Favour",
    "GainItem",
    "GainShiny",
    "Harm",
    "Hinder",
    "Hire",
    "HurtAlly",
    "Join",
    "LoseItem",
    "LoseShiny",
    "Owe",
    "RaiseAlarm",
    "RaiseNotoriety",
    "Wound",
    "Wreck",
    "attempt",
]

AnyEffect = Annotated[
    RaiseAlarm
    | Harm
    | HurtAlly
    | BringFoe
    | Favour
    | Hinder
    | Wreck
    | LoseItem
    | GainItem
    | GainShiny
    | LoseShiny
    | AddTrait
    | Owe
    | CallDebt
    | Join
    | AddLead
    | Hire
    | AlertNextJob
    | Wound
    | RaiseNotoriety
    | AdvanceExtraction,
    Field(discriminator="kind"),
]


def attempt(table: Table[Outcasts], effect: Effect) -> bool:
    """Apply an effect in the middle of a move, where a refusal is reported and play goes on."""
    if why := effect.refusal(table.state):
        table.note(why.rstrip("."))
    else:
        effect.happen(table)
    return not why
