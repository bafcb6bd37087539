"""Befriend the Strange."""

from engine.decisions import Option
from engine.games.mad_science.content import Being
from engine.games.mad_science.facts import OptionChosen
from engine.games.mad_science.rules import costs, stroll
from engine.games.mad_science.rules.choices import Choice
from engine.games.mad_science.rules.effects import GainAlly, MakeEnemy, Owe
from engine.games.mad_science.rules.rolls import (
    Roll,
    face_miss,
    finish,
    reveal,
    roll_move,
    tell_gain,
    tell_result,
)
from engine.games.mad_science.state import Lab
from engine.notes import Note
from engine.table import Table

_WORST = Option(id="whichever_is_worse", label="Take the worst")


def befriend(table: Table[Lab]) -> None:
    roll = roll_move(table, "befriend")
    missed = face_miss(roll, "You have said just the wrong thing. Do you let it stand?", [_WORST])
    choices, state, obstacle = roll.choices, table.state, table.state.obstacle
    reveal(roll)
    name, being = _whom(roll)
    roll.extra["other"] = name
    # A rival is not won over until they are beaten.
    beaten = (
        obstacle
        and state.faces(name)
        and roll.plan.aim.kind == "past"
        and obstacle.hits + 1 >= obstacle.needs
    )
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
    state, target = roll.state, roll.plan.target
    if roll.at_someone:
        return target, state.obstacle.being if state.obstacle and state.faces(target) else None
    if state.lone_bonus is not None and not roll.table.by_model:
        return roll.nouns["target"], None
    # The roll names nobody who is here, so the GM says who it is.
    being = stroll.draw_being(roll.table)
    story = roll.line("befriend.lurker", said=being.text)
    made = roll.invent("stranger", name=being.name, text=being.text, story=story)
    roll.table.write(Note(kind="person", name=made.name, text=made.text, here=True))
    return made.name, being if made.drafted else None


def _win_over(roll: Roll, name: str, being: Being | None, choice: Choice) -> None:
    state, sort = roll.state, choice.sort
    if state.ally(name):
        roll.fix("befriend.ally")
    roll.fix("befriend.bond" if sort == "problem" else "befriend.terms")
    about = being.text if being else ""
    roll.take(GainAlly(name=name, text=about, manner=being.manner if being else ""))
    if being:
        draft = being.problem if sort == "problem" else being.condition
        story = f"{roll.line(f'befriend.{sort}.opening')} {draft}"
    else:
        story = draft = roll.line(f"befriend.{sort}")
    text = roll.invent(sort, text=draft, story=story).text
    if isinstance(choice.effect, Owe) and not state.scientist(name):
        roll.take(choice.effect.having(name=name, text=text))
        roll.table.write(Note(kind="person", name=name, want=text))


def _whichever_is_worse(roll: Roll, name: str, choices: list[Choice]) -> None:
    state = roll.state
    # The house GM thinks that an enemy is no news from a foe, and that a Feeling is worse near the edge.
    if state.is_rival(name) or state.owing("enemy", name) or len(roll.who.marked) >= 3:
        choices = choices[::-1]
    worse = roll.gm_picks("worse", "Which is worse?", [each.option for each in choices])
    for choice in [each for each in choices if each.id == worse]:
        roll.table.report(OptionChosen(move="befriend", option=worse, receipt=choice.label, rule="befriend"))
        roll.fix(f"befriend.{worse}")
        if isinstance(choice.effect, MakeEnemy):
            roll.say("befriend.enemy")
            roll.take(choice.effect.having(name=name))
        else:
            costs.pay(roll, choice)
