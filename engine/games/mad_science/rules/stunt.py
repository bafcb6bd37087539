"""Stunt: describe the shot, and roll Athletics.

10+: one bonus. 7–9: a minor injury. 6−: one punishment. The lists are in tables/choices.yaml.
"""

from engine.games.mad_science import script
from engine.games.mad_science.rules import costs, rewards
from engine.games.mad_science.rules.effects import GainBoost, GoMad
from engine.games.mad_science.rules.rolls import (
    Roll,
    choose_effects,
    face_miss,
    finish,
    offered,
    reveal,
    roll_move,
    tell_gain,
    tell_result,
)
from engine.games.mad_science.state import Lab
from engine.table import Table


def stunt(table: Table[Lab]) -> None:
    roll = roll_move(table, "stunt")
    choices = {each.id: each for each in roll.choices}
    if picks := face_miss(roll, script.question("stunt.failure"), offered(roll)):
        _tell(roll)
        punishment = choices[picks[0]]
        if isinstance(punishment.effect, GoMad):
            roll.maddened = punishment.effect.way
        else:
            costs.pay(roll, punishment, "nasty")
    elif roll.outcome == "complication":
        _tell(roll)
        costs.pay(roll, choices["minor_injury"], "mild")
    else:
        [bonus] = choose_effects(roll, script.question("stunt.success"))
        _tell(roll)
        roll.fix("chosen", said=bonus.label.lower())
        roll.say(f"stunt.{bonus.id}")
        if isinstance(bonus.effect, GainBoost):
            # With no other player, the allies' bonus comes back as their help.
            for ally in [each for each in table.state.scientists if each is not roll.who] or [roll.who]:
                roll.take(bonus.effect.having(who=ally.name))
        else:
            rewards.enjoy(roll, bonus)
    finish(roll)


def _tell(roll: Roll) -> None:
    reveal(roll)
    roll.fix(f"stunt.{roll.outcome}")
    tell_result(roll)
    if roll.works:
        tell_gain(roll)
