"""Dominate the Room: state your goal, and roll Sociology.

10+: two from the list in choices.py. 7–9: one. 6−: the opposite of your goal.
"""

from engine.games.mad_science.rules import rewards
from engine.games.mad_science.rules.rolls import (
    choose_effects,
    face_miss,
    finish,
    reveal,
    roll_move,
    tell_gain,
    tell_result,
)
from engine.games.mad_science.state import Lab
from engine.table import Table
from engine.words import quoted


def dominate(table: Table[Lab]) -> None:
    roll = roll_move(table, "dominate")
    if face_miss(
        roll, "The room is turning against you. Do you let it?", [each.option for each in roll.choices]
    ):
        reveal(roll)
        roll.fix("dominate.missed")
        tell_result(roll)
        goal = roll.plan.aim.text
        roll.say("stake.reversed" if goal else "dominate.opposite", said=quoted(goal))
    else:
        count = 2 if roll.outcome == "success" else 1
        commands = choose_effects(roll, f"The room is yours. Choose {'two' if count == 2 else 'one'}.", count)
        reveal(roll)
        tell_result(roll)
        for command, some in zip(commands, ("some of them", "others"), strict=False):
            roll.fix("chosen", said=command.label.lower())
            # The tables' rows are about a crowd, and only their own places are sure to have one.
            roll.say(f"dominate.{command.id}" + ("" if "crowd" in roll.nouns else ".anyone"), some=some)
            rewards.enjoy(roll, command)
        tell_gain(roll)
    finish(roll)
