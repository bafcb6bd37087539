"""Dominate the Room: state your goal, and roll Sociology.

10+: two from the list in tables/choices.yaml. 7–9: one. 6−: the opposite of your goal.
"""

from engine.games.mad_science import script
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
    if face_miss(roll, script.question("dominate.failure"), [each.option for each in roll.choices]):
        reveal(roll)
        roll.fix("dominate.missed")
        tell_result(roll)
        goal = roll.plan.aim.text
        roll.say("stake.reversed" if goal else "dominate.opposite", said=quoted(goal))
    else:
        count = 2 if roll.outcome == "success" else 1
        commands = choose_effects(roll, script.question(f"dominate.{roll.outcome}"), count)
        reveal(roll)
        tell_result(roll)
        for at, command in enumerate(commands, 1):
            some = script.label(f"some.{at}")
            roll.fix("chosen", said=command.label.lower())
            # The tables' rows are about a crowd, and only their own places are sure to have one.
            roll.say(f"dominate.{command.id}" + ("" if "crowd" in roll.nouns else ".anyone"), some=some)
            rewards.enjoy(roll, command)
        tell_gain(roll)
    finish(roll)
