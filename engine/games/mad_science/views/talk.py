"""Whatever needs no roll: talk, questions, safe actions and the oracle."""

from functools import partial

from engine.base import Attitude, Person
from engine.games.mad_science import script
from engine.games.mad_science.beat import Beat, lead_beat
from engine.games.mad_science.state import Lab
from engine.games.mad_science.views.answers import closed, take_stock
from engine.games.mad_science.views.brief import brief
from engine.games.mad_science.views.suggestions import suggestions
from engine.kit import talk
from engine.table import Table

_ORACLE = ("No, and", "No", "No, but", "Yes, but", "Yes", "Yes, and")


def no_roll(table: Table[Lab]) -> None:
    beat, state = lead_beat(table), table.state
    known = brief(state)
    now = talk.Situation(
        actor=beat.who.name,
        people=[Person(name=name, attitude=_attitude(state, name)) for name in known.people],
        obstacles=known.obstacles,
        suggestions=suggestions(state),
        take_stock=partial(take_stock, state),
        consult=partial(_consult, beat),
        closed=closed(),
    )
    talk.answer(table, now)


def oracle(table: Table[Lab]) -> None:
    hints = [script.suggestion("oracle.1"), script.suggestion("oracle.2"), script.suggestion("oracle.3")]
    _consult(lead_beat(table), table.ask("question", script.question("oracle"), hints, longest=200))


def _consult(beat: Beat, question: str) -> None:
    beat.say(f"oracle.{talk.ask_oracle(beat.table, beat.who.name, question, _ORACLE)}")


def _attitude(state: Lab, name: str) -> Attitude:
    if state.obstacle and state.obstacle.name == name:
        return "hostile" if state.in_finale else "wary"
    if state.ally(name) or state.scientist(name):
        return "friendly"
    return next((each.attitude for each in state.company if each.name == name), "neutral")
