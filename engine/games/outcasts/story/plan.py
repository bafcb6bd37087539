"""The leaders' Plan: choosing it, revealing it, and how it ends."""

from engine.facts import Cued, Remembered, Shown
from engine.games.outcasts.content import TABLES, PlanRow
from engine.games.outcasts.state import PLAN_STEPS, SITES_RECALLED, Outcasts
from engine.sheet import Panel
from engine.table import Table


def plan_of(state: Outcasts) -> PlanRow:
    return next((plan for plan in TABLES.plans if plan.name == state.plan), TABLES.plans[0])


def _staleness(state: Outcasts, plan: PlanRow) -> int:
    """How many of its steps could come while their site is still fresh. The first is job 2 at the soonest."""
    steps = enumerate(plan.sites[:PLAN_STEPS], 2)
    return sum(site in state.sites[soonest - SITES_RECALLED :] for soonest, site in steps)


def begin_plan(table: Table[Outcasts]) -> None:
    state = table.state
    least = min(_staleness(state, plan) for plan in TABLES.plans)
    plan = table.draw("plans", TABLES.plans, lambda plan: _staleness(state, plan) == least)
    state.plan, state.plan_step, state.extraction, state.ending = plan.name, 0, 0, ""


def reveal_plan(table: Table[Outcasts], opening: str = "") -> None:
    plan = plan_of(table.state)
    table.aside(opening + plan.pitch)
    table.report(Remembered(topic="thread", name=plan.name, text=plan.pitch))


def new_plan(table: Table[Outcasts]) -> None:
    begin_plan(table)
    table.note(f"A new Plan: {table.state.plan}", "plan")
    reveal_plan(table)


def end_campaign(table: Table[Outcasts], *, won: bool) -> None:
    state, plan = table.state, plan_of(table.state)
    state.ending = "victory" if won else "defeat"
    state.tunnel_action_due = False
    story = plan.victory if won else plan.defeat
    title = "The planet is yours" if won else "Extraction is complete"
    table.report(Cued(task="epilogue"))
    table.report(Shown(panel=Panel(kind="ending", title=title, subtitle=plan.name), story=story))
    table.report(Remembered(topic="thread", name=plan.name, text=story))
