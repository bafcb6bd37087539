"""The leaders' Plan: choosing it, revealing it, and how it ends."""

from engine.facts import Cued, Shown
from engine.games.outcasts import script
from engine.games.outcasts.moment import anyone
from engine.games.outcasts.script import fix
from engine.games.outcasts.state import PLAN_STEPS, SITES_RECALLED, Outcasts
from engine.games.outcasts.state.missions import Mission, Plan
from engine.games.outcasts.story.gm.blanks import epilogue, invent
from engine.games.outcasts.tables import TABLES, PlanRow
from engine.notes import Note
from engine.sheet import Panel
from engine.table import Table
from engine.words import listed, quoted


def plan_of(state: Outcasts) -> PlanRow:
    """A Plan of the GM's own keeps only the sites of the tables' draft."""
    row = next((plan for plan in TABLES.plans if plan.id == state.plan), TABLES.plans[0])
    if own := state.own_plan:
        return row.model_copy(update={"name": own.name, "pitch": own.pitch, "jobs": TABLES.lead_jobs["plan"]})
    return row


def _staleness(state: Outcasts, plan: PlanRow) -> int:
    """How many of its steps could come while their site is still fresh. The first is job 2 at the soonest."""
    steps = enumerate(plan.sites[:PLAN_STEPS], 2)
    return sum(site in state.sites[soonest - SITES_RECALLED :] for soonest, site in steps)


def begin_plan(table: Table[Outcasts]) -> None:
    state = table.state
    least = min(_staleness(state, plan) for plan in TABLES.plans)
    plan = table.draw("plans", TABLES.plans, lambda plan: _staleness(state, plan) == least)
    state.plan, state.plan_step, state.extraction, state.ending = plan.id, 0, 0, ""
    state.own_plan, state.plan_told = None, False


def reveal_plan(table: Table[Outcasts]) -> None:
    state, draft = table.state, plan_of(table.state)
    fix(table, "plan")
    made = invent(table, "plan", name=draft.name, text=draft.pitch, story=draft.pitch)
    state.own_plan, state.plan_told = Plan(name=made.name, pitch=made.text) if made.own else None, True
    table.aside(f"{anyone(table).line('plan_ready')} {made.text}")
    table.note(script.receipt("plan", name=made.name), "plan")
    table.write(Note(kind="thread", name=made.name, text=made.text, status="open"))


def new_plan(table: Table[Outcasts]) -> None:
    begin_plan(table)
    reveal_plan(table)


def end_campaign(table: Table[Outcasts], mission: Mission, *, won: bool) -> None:
    state, plan, moment = table.state, plan_of(table.state), anyone(table)
    state.ending = "victory" if won else "defeat"
    state.tunnel_action_due = False
    story = plan.victory if won else plan.defeat
    if state.own_plan:
        story = moment.line(f"own_{state.ending}", plan=quoted(plan.name))
    title = script.label("victory") if won else script.label("defeat")
    table.report(Cued(task="epilogue"))
    fix(table, state.ending, plan=plan.name)
    story = epilogue(table, story)
    table.report(Shown(panel=Panel(kind="ending", title=title, subtitle=plan.name), story=story))
    if living := [each.name for each in (*state.party, state.companion, *state.bystanders) if each]:
        moment.say(f"roll_call_{state.ending}", names=listed(living))
    if friends := [name for name in mission.friends if name not in living]:
        moment.say(f"friends_{state.ending}", names=listed(friends[:3]))
    for mercenary in [each for each in state.mercenaries if each.last_seen is not None][:1]:
        moment.say(f"hunter_{state.ending}", npc=mercenary.name)
    if mission.threads:
        moment.say(f"unfinished_{state.ending}", names=listed([quoted(each) for each in mission.threads]))
    table.write(Note(kind="thread", name=plan.name, status="done" if won else "failed"))
