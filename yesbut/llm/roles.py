"""Whether a model is the GM or only narrates. One that keeps failing as GM steps down."""

import re

from yesbut.llm.client import habits_of
from yesbut.llm.habits import GM_CHANCES
from yesbut.llm.settings import Role, Settings

# About the fewest parameters that a model needs to be a fair GM.
GM_BILLIONS = 14


def looks_small(model: str) -> bool:
    """For advice only: a server does not say how large a model is, but most open models' names do."""
    sizes = re.findall(r"(?<![\dx.])(\d+(?:\.\d+)?)([bm])\b", model.casefold())
    billions = [
        float(number) / (1000 if unit == "m" else 1) for number, unit in sizes if (number, unit) != ("1", "m")
    ]
    return bool(billions) and max(billions) < GM_BILLIONS


def role_now(settings: Settings) -> Role:
    return "narrator" if habits_of(settings).stepped_down else settings.role


def gm_failed(settings: Settings) -> bool:
    """Count an unusable reply. True for the one that steps the model down."""
    habits = habits_of(settings)
    habits.gm_failures += 1
    return habits.gm_failures == GM_CHANCES


def gm_worked(settings: Settings) -> None:
    habits = habits_of(settings)
    # A reply that was already on its way does not take back a step down that the player was told of.
    if not habits.stepped_down:
        habits.gm_failures = 0


def step_down_notice(settings: Settings) -> str:
    """Empty unless the model has stepped down."""
    if role_now(settings) == settings.role:
        return ""
    return (
        f"{settings.model} sent {GM_CHANCES} unusable replies in a row as GM, so it now only narrates. "
        "You can make it the GM again in Settings."
    )
