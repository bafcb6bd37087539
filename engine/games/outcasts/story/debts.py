"""The Alarm, and the debts that come back: lies, threats and trouble put off."""

from engine.facts import Remembered
from engine.games.outcasts.facts import AlarmRaised, DebtCalled
from engine.games.outcasts.rules.foes import put_foe
from engine.games.outcasts.state import LOCKDOWN_AT, Debt
from engine.games.outcasts.story.moment import Moment
from engine.games.outcasts.story.setbacks import newcomers
from engine.words import upper_first, with_article

_MOST_OWED = 8


def raise_alarm(moment: Moment, by: int = 1) -> None:
    mission = moment.state.mission
    if mission and mission.alarm < LOCKDOWN_AT:
        mission.alarm = min(mission.alarm + by, LOCKDOWN_AT)
        receipt = f"Alarm {mission.alarm} of {LOCKDOWN_AT}"
        moment.table.report(AlarmRaised(alarm=mission.alarm, receipt=receipt, rule="alarm"))


def owe(moment: Moment, debt: Debt, story: str = "") -> None:
    state = moment.state
    debt.scene, debt.since = state.scene.id if state.scene else 0, state.rolls
    state.debts.append(debt)
    text = story or "It has not caught up with the party yet."
    receipt = f"This will come back: {debt.label}"
    moment.table.report(Remembered(topic="thread", name=debt.label, text=text, receipt=receipt, rule="debts"))
    if len(state.debts) > _MOST_OWED and state.scene and not (state.mission and state.mission.lockdown):
        call_debt(moment)
    while len(state.debts) > _MOST_OWED:
        label = state.debts.pop(0).label
        receipt = f"Blown over: {label}"
        moment.table.report(
            Remembered(topic="thread", name=label, text="It blew over.", receipt=receipt, rule="debts")
        )


def call_debt(moment: Moment) -> None:
    """The oldest debt comes due: a lie brings whoever found out, and the rest make the next roll hard."""
    state, table = moment.state, moment.table
    debt = state.debts.pop(0)
    if debt.kind == "lie":
        row = table.pick(newcomers(state, fierce=True))
        known = debt.later and all(each.name != debt.later for each in state.here.obstacles)
        story = Moment(table, moment.actor).line(
            "lie_returns", newcomer=debt.later if known else with_article(row.name)
        )
        effect = f"{put_foe(state, debt.later if known else f'the {row.name}', 'guard').name} is after you"
    else:
        story, effect = debt.later, "the next roll is hard"
        state.here.hindrance = debt.label
        state.here.tried = []
    receipt = f"Back again: {debt.label}. {upper_first(effect)}"
    table.report(DebtCalled(label=debt.label, receipt=receipt, rule="debts", story=story))
    table.report(
        Remembered(topic="thread", name=debt.label, text=f"It came back in {state.here.name}. {story}")
    )
