"""Job offers: one from the last Tunnel Action, one for the Plan, one fresh, or the player's own."""

from typing import Any

from engine.decisions import Option
from engine.games.outcasts.content import TABLES, JobRow, Site
from engine.games.outcasts.state import EXTRACTION_ENDS, PLAN_STEPS, Job, Lead, Outcasts
from engine.games.outcasts.story.plan import plan_of
from engine.table import Table
from engine.words import fill, quoted, upper_first

_SOURCES = {
    "lead": "A lead",
    "plan": "The Plan",
    "finale": "The finale",
    "fresh": "Odd job",
    "own": "Your own",
}


def draw_site(table: Table[Outcasts]) -> Site:
    """Nowhere lately seen, and the Plan's own sites are kept for the Plan."""
    kept = [*plan_of(table.state).sites, *table.state.sites]
    return TABLES.site(table.draw("sites", TABLES.site_ids, lambda site: site not in kept))


def make_job(table: Table[Outcasts], row: JobRow, site: Site, **more: Any) -> Job:
    nouns = {"site": site.name, "patron": table.draw("patrons", TABLES.people.patrons)}
    if lead := more.get("lead"):
        nouns |= {"lead": lead.name, "reward": lead.reward}
    texts = {key: fill(getattr(row, key), nouns) for key in ("title", "pitch", "goal", "done", "won", "lost")}
    return Job(site=site.id, **texts, **more)


def fresh_job(table: Table[Outcasts], site: Site | None = None) -> Job:
    where = site or draw_site(table)
    row = table.draw("jobs", TABLES.jobs, lambda row: not row.places or where.place in row.places)
    return make_job(table, row, where, source="fresh")


def lead_job(table: Table[Outcasts], lead: Lead) -> Job:
    row = table.draw(f"leads:{lead.kind}", TABLES.lead_jobs[lead.kind])
    return make_job(table, row, draw_site(table), source="lead", lead=lead)


def plan_job(table: Table[Outcasts]) -> Job:
    state, plan = table.state, plan_of(table.state)
    step = PLAN_STEPS if state.extraction >= EXTRACTION_ENDS else state.plan_step
    source = "finale" if step == PLAN_STEPS else "plan"
    return make_job(table, plan.jobs[step], TABLES.site(plan.sites[step]), source=source)


def choose_job(table: Table[Outcasts]) -> Job:
    state = table.state
    offers = [plan_job(table)]
    if state.extraction >= EXTRACTION_ENDS:
        question, instead = "Extraction is all but complete. It is the finale, ready or not.", []
    else:
        # The newest lead and the oldest, a needed part first, so that none is buried for good.
        leads = state.leads[-1:] + sorted(state.leads[:-1], key=lambda lead: lead.kind != "part")[:1]
        offers = [*(lead_job(table, lead) for lead in leads), *offers]
        offers += [fresh_job(table) for _ in range(max(3 - len(offers), 1))]
        question, instead = "Which job do you take?", [Option(id="own", label="Write my own job")]
    among = [
        Option(id=f"{job.source}:{at}", label=f"{_SOURCES[job.source]}: {job.title}", detail=job.pitch)
        for at, job in enumerate(offers)
    ]
    [pick] = table.choose("job", question, among, instead=instead)
    return _own_job(table) if pick == "own" else offers[int(pick.split(":")[1])]


def _own_job(table: Table[Outcasts]) -> Job:
    ideas = ["Steal the foreman's chair", "Get an old friend out of the night shift"]
    goal = table.ask("goal", "What is the job?", ideas, longest=160)
    site = table.choose_from("site", "Where?", TABLES.sites, lambda site: upper_first(site.name))
    return Job(
        title=upper_first(goal.rstrip(".")[:60]),
        pitch=f"This one is your own idea, at {site.name}: {quoted(goal)}.",
        goal=upper_first(goal),
        done=f"What you came for is done: {quoted(goal)}. Now there is only the way out.",
        won="Nobody asked you to, and by supper everyone in the tunnels claims that they did.",
        lost="It was your own idea, so there is nobody to apologise to, and nobody to blame.",
        site=site.id,
        source="own",
    )
