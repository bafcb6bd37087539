"""Befriend the Strange: state what you share, and roll Sociology.

10+: a bond, and its biggest problem. 7–9: friendship on a condition.
6−: an enemy or an awkward moment, whichever is worse.
"""

from engine.games.mad_science import script
from engine.games.mad_science.facts import OptionChosen
from engine.games.mad_science.rules import costs, stroll
from engine.games.mad_science.rules.choices import Choice
from engine.games.mad_science.rules.effects import GainAlly, MakeEnemy, Owe
from engine.games.mad_science.rules.rolls import (
    Roll,
    ask_follow_ups,
    face_miss,
    finish,
    reveal,
    roll_move,
    tell_gain,
    tell_result,
)
from engine.games.mad_science.state import Lab
from engine.games.mad_science.tables import Being
from engine.notes import Note
from engine.table import Table
from engine.terms import LONGEST_NAME
from engine.words import named_in

_WORST = script.option("whichever_is_worse")


def befriend(table: Table[Lab]) -> None:
    roll = roll_move(table, "befriend")
    missed = face_miss(roll, script.question("befriend.failure"), [_WORST])
    choices, state = roll.choices, table.state
    ask_follow_ups(roll)
    name, being = _whom(roll)
    roll.extra["other"] = name
    # A rival is not won over until they are beaten.
    beaten = state.faces(name) and roll.beats_obstacle
    if missed:
        tell_result(roll)
        _whichever_is_worse(roll, name, choices)
    elif state.is_rival(name) and not beaten:
        roll.fix("befriend.rival")
        roll.say("befriend.rival")
    else:
        rival = state.is_rival(name)
        if state.episode and rival:
            state.episode.rival_fate = "friend"
        tell_result(roll)
        _win_over(roll, name, being, choices[0])
        if not rival:
            tell_gain(roll)
    finish(roll)


def _whom(roll: Roll) -> tuple[str, Being | None]:
    """Who is befriended. If the card names nobody, a GM says who it is. The house GM has to ask."""
    state, table, name = roll.state, roll.table, roll.plan.target
    lone = state.lone_bonus is not None
    being = None if roll.at_someone else stroll.draw_being(table)
    if being and not (lone or table.action.gm or state.human_gm):
        hints = [*(each for each in state.people if not state.ally(each)), being.name][-3:]
        said = table.ask("whom", script.question("befriend.whom"), hints, longest=LONGEST_NAME)
        name = named_in(said, state.people) or said
        being = being if name == being.name else None
    reveal(roll)
    if being is None:
        if name not in state.people:
            table.write(Note(kind="person", name=name, here=True))
        return name, state.obstacle.being if state.obstacle and state.faces(name) else None
    if lone and not table.by_model:
        return roll.nouns["target"], None
    story = roll.line("befriend.lurker", said=being.text)
    made = roll.invent("stranger", name=being.name, text=being.text, story=story)
    table.write(Note(kind="person", name=made.name, text=made.text, here=True))
    return made.name, being if made.drafted else None


def _win_over(roll: Roll, name: str, being: Being | None, choice: Choice) -> None:
    state, sort = roll.state, choice.sort
    if state.ally(name):
        roll.fix("befriend.ally")
    roll.fix("befriend.bond" if sort == "problem" else "befriend.terms")
    if state.faces(name) and roll.plan.aim.kind != "past":
        roll.fix("befriend.still_bars")
    about = being.text if being else ""
    roll.take(GainAlly(name=name, text=about, manner=being.manner if being else ""))
    if being:
        draft = being.problem if sort == "problem" else being.condition
        story = f"{roll.line(f'befriend.{sort}.opening')} {draft}"
    else:
        story = draft = roll.line(f"befriend.{sort}")
    made = roll.invent_entry(sort, text=draft, story=story)
    if isinstance(choice.effect, Owe) and not state.scientist(name):
        roll.take(choice.effect.having(name=name, text=made.text, title=made.name))
        if not roll.table.by_model:
            roll.table.write(Note(kind="person", name=name, want=made.text))


def _whichever_is_worse(roll: Roll, name: str, choices: list[Choice]) -> None:
    state = roll.state
    # The house GM thinks that an enemy is no news from a foe, and that a Feeling is worse near the edge.
    if state.is_rival(name) or state.owing("enemy", name) or len(roll.who.marked) >= 3:
        choices = choices[::-1]
    worse = roll.gm_picks("worse", script.question("befriend.worse"), [each.option for each in choices])
    for choice in [each for each in choices if each.id == worse]:
        roll.table.report(OptionChosen(move="befriend", option=worse, receipt=choice.label, rule="befriend"))
        roll.fix(f"befriend.{worse}")
        if isinstance(choice.effect, MakeEnemy):
            roll.say("befriend.enemy")
            roll.take(choice.effect.having(name=name))
        else:
            costs.pay(roll, choice)
