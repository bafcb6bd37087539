"""How the table plays: the switches that every game has, beside its own."""

from collections.abc import Sequence
from typing import Any

from engine.decisions import Decision, Option, picked
from engine.table import Table

_COMMON = (
    Option(id="human_gm", label="A human GM makes the GM’s choices"),
    Option(id="own_dice", label="We throw our own dice"),
)


def set_options(table: Table[Any], own: Sequence[Option]) -> set[str]:
    """Each option's id names a flag on the state. Returns those that changed."""
    options = [*_COMMON, *own]
    before = [option.id for option in options if getattr(table.state, option.id)]
    decision = Decision(
        key="options",
        kind="choose",
        question="How does this table play?",
        options=options,
        least=0,
        most=len(options),
        default=picked(*before),
    )
    picks = table.decide(decision).picks
    for option in options:
        setattr(table.state, option.id, option.id in picks)
    chosen = "; ".join(option.label for option in options if option.id in picks)
    table.note(f"Table options: {chosen or 'the house GM and its dice'}", "table_options")
    return set(before) ^ set(picks)
