"""What needs no roll: talk, questions, safe actions and the oracle."""

from functools import partial

from engine import company
from engine.base import Attitude, Person
from engine.games.outcasts import script
from engine.games.outcasts.moment import Moment, anyone
from engine.games.outcasts.state import Outcasts
from engine.games.outcasts.tables import TABLES
from engine.games.outcasts.views.answers import closed, take_stock
from engine.games.outcasts.views.brief import brief
from engine.games.outcasts.views.sheet import sheet
from engine.kit import talk
from engine.table import Table

_ORACLE = ("no", "no", "no, but", "yes, but", "yes", "yes")
# Said to nobody in particular, these are for the companion sooner than for whoever is in the way.
_FOR_A_FRIEND = ("advice", "comfort", "confide", "feeling", "joke", "past", "remark", "trust", "vow")


def no_roll(table: Table[Outcasts]) -> None:
    state, moment = table.state, anyone(table)
    known = brief(state)
    people, reading = known.people, table.action.reading
    if state.companion and reading and reading.topic in _FOR_A_FRIEND:
        people = sorted(people, key=state.companion.name.__ne__)
    now = talk.Situation(
        actor=moment.actor.name,
        people=[Person(name=name, attitude=_attitude(state, name)) for name in people],
        obstacles=known.obstacles,
        suggestions=sheet(state).suggestions,
        take_stock=partial(take_stock, state),
        consult=partial(_consult, moment),
        closed=closed(state),
    )
    talk.answer(table, now)


def oracle(table: Table[Outcasts]) -> None:
    ideas = [script.suggestion("oracle_1"), script.suggestion("oracle_2")]
    _consult(anyone(table), table.ask("question", script.question("oracle"), ideas, longest=300))


def _consult(moment: Moment, question: str) -> None:
    answer = _ORACLE[talk.ask_oracle(moment.table, moment.actor.name, question, _ORACLE) - 1]
    moment.say(f"oracle_{answer.replace(', ', '_')}")


def _attitude(state: Outcasts, name: str) -> Attitude:
    for each in state.scene.faced if state.scene else ():
        if each.name == name:
            return "hostile" if each.hostile else "neutral" if each.willing else "wary"
    if (person := company.find(state, name)) and person.attitude != "neutral":
        return person.attitude
    friends = [*(each.name for each in (*state.party, state.companion) if each), *TABLES.people.patrons]
    return "friendly" if name in friends else "neutral"
