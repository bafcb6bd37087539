"""Job offers: from open threads and leads first, then the Plan, an odd job, or the player's own."""

from collections.abc import Sequence
from typing import Any

from engine import company
from engine.decisions import Answer, Decision, Option
from engine.facts import Cued
from engine.games.outcasts import script
from engine.games.outcasts.moment import anyone
from engine.games.outcasts.rules.effects import AdvanceExtraction, Join, Owe, attempt
from engine.games.outcasts.script import fix, options, term
from engine.games.outcasts.state import EXTRACTION_ENDS, MOST_KEPT, PLAN_STEPS, Outcasts
from engine.games.outcasts.state.missions import Job, Lead
from engine.games.outcasts.story.gm.blanks import invent
from engine.games.outcasts.story.plan import plan_of
from engine.games.outcasts.tables import TABLES, JobRow, Site
from engine.notes import Note
from engine.table import Table
from engine.terms import LONGEST_NAME
from engine.words import fill, is_short_for, quoted, same, shortened, upper_first

_TEXTS = ("title", "pitch", "goal", "done", "won", "lost")
_OFFERS = 3
_NOBODY = "nobody"


def draw_site(table: Table[Outcasts]) -> Site:
    """Nowhere lately seen, and the Plan's own sites are kept for the Plan."""
    kept = [*plan_of(table.state).sites, *table.state.sites]
    return TABLES.site(table.draw("sites", TABLES.site_ids, lambda site: site not in kept))


def known_friends(table: Table[Outcasts]) -> list[str]:
    """Those in the notebook whom the party has won over, the most important first."""
    taken = table.state.names | {name.casefold() for name in TABLES.people.patrons}
    people = (note for note in table.action.known if note.kind == "person" and note.attitude == "friendly")
    return [note.name for note in people if note.name.casefold() not in taken]


def _patron(table: Table[Outcasts], elsewhere: Sequence[str]) -> str:
    """As often as not, someone whom the party brought home."""
    home = [
        name for name in known_friends(table) if company.find(table.state, name) and name not in elsewhere
    ]
    if home and not table.action.gm and table.prose.luck() < 0.5:
        return table.prose.pick(home)
    return table.prose.draw("patrons", TABLES.people.patrons)


def make_job(table: Table[Outcasts], row: JobRow, site: Site | str, about: str = "", **more: Any) -> Job:
    """`site` is one of the tables', or the name of any other place."""
    site_id, where = ("", site) if isinstance(site, str) else (site.id, site.name)
    patron = _patron(table, more.get("people", ()))
    texts = {key: fill(getattr(row, key), {"site": where, "patron": patron, "lead": about}) for key in _TEXTS}
    texts["title"] = upper_first(texts["title"].strip("“”"))
    return Job(site=site_id, where=where, patron=patron, **texts, **more)


def in_own_words(job: Job, goal: str) -> Job:
    """The same job with another objective, and nothing left of the tables' story about the old one."""
    row, goal = TABLES.lead_jobs["own"][0], upper_first(goal.rstrip("."))
    texts = {key: fill(getattr(row, key), {"site": job.where, "lead": quoted(goal)}) for key in _TEXTS}
    return job.model_copy(update=texts | {"title": shortened(goal, 60), "goal": goal})


def fresh_job(table: Table[Outcasts], site: Site | None = None) -> Job:
    """With no model to draw on the notebook, half are errands for a friend who is out there."""
    where = site or draw_site(table)
    away = [name for name in known_friends(table) if not company.find(table.state, name)]
    if away and not table.action.gm and table.prose.luck() < 0.5:
        friend = table.prose.pick(away)
        return make_job(table, _row(table, "friend"), where, friend, source="fresh", people=[friend])
    row = table.prose.draw("jobs", TABLES.jobs, lambda row: not row.places or where.place in row.places)
    return make_job(table, row, where, source="fresh")


def _row(table: Table[Outcasts], kind: str) -> JobRow:
    return table.prose.draw(f"leads:{kind}", TABLES.lead_jobs[kind])


def premise_job(table: Table[Outcasts], premise: str) -> Job:
    return make_job(table, _row(table, "premise"), draw_site(table), quoted(premise), source="fresh")


def lead_job(table: Table[Outcasts], lead: Lead) -> Job:
    site = lead.name if lead.kind == "place" else draw_site(table)
    unknown = lead.own and lead.kind not in ("place", "part")
    row, about = _row(table, "thread" if unknown else lead.kind), quoted(lead.name) if unknown else lead.name
    job = make_job(table, row, site, about, source="lead", lead=lead)
    # The rows say what any other lead is, in its name.
    if unknown or lead.kind == "opportunity":
        job.pitch = f"{lead.text} {job.pitch}".strip()
    return job


def thread_job(table: Table[Outcasts], thread: Note) -> Job:
    words = " ".join([thread.name, thread.text, *thread.about])
    where = next(iter(_mentioned(table, "place", words)), "")
    site = (_site_called(where) or where) if where else draw_site(table)
    more = {"thread": thread.name, "people": _mentioned(table, "person", words)}
    job = make_job(table, _row(table, "thread"), site, quoted(thread.name), source="thread", **more)
    job.pitch = f"{thread.text} {job.pitch}".strip()
    return job


def _site_called(name: str) -> Site | None:
    return next((site for site in TABLES.sites if same(site.name, name)), None)


def _mentioned(table: Table[Outcasts], kind: str, words: str) -> list[str]:
    """The notebook's people or places that these words name. The party is not counted."""
    return [
        note.name
        for note in table.action.known
        if note.kind == kind
        and note.name.casefold() not in table.state.names
        and any(name.casefold() in words.casefold() for name in (note.name, *note.aka))
    ][:2]


def plan_job(table: Table[Outcasts]) -> Job:
    state, plan = table.state, plan_of(table.state)
    step = PLAN_STEPS if state.extraction >= EXTRACTION_ENDS else state.plan_step
    source = "finale" if step == PLAN_STEPS else "plan"
    return make_job(table, plan.jobs[step], TABLES.site(plan.sites[step]), quoted(plan.name), source=source)


def reinvented(table: Table[Outcasts], job: Job, *, review: bool = False) -> Job:
    """The GM's job in the draft's place, from the same source. A human reviews it if nobody chose it."""
    about = {"source": _source(table, job)}
    made = invent(table, "job", name=job.goal, text=job.pitch, story=job.pitch, about=about, review=review)
    if not made.own:
        return job
    where = "" if job.site else job.where
    return in_own_words(job, made.name).model_copy(
        update={"pitch": made.text, "site": "", "where": where, "patron": ""}
    )


def _source(table: Table[Outcasts], job: Job) -> str:
    state, plan = table.state, plan_of(table.state)
    if job.lead:
        return term(
            "source_part" if job.lead.kind == "part" else "source_lead",
            lead=job.lead.name,
            about=job.lead.text,
        )
    if table.action.text and not state.missions:
        return term("source_premise")
    if job.thread:
        text = next(each.text for each in table.action.known if each.name == job.thread)
        return term("source_thread", lead=job.thread, about=text)
    return term(f"source_{job.source}", lead=plan.name, about=plan.pitch, step=state.plan_step + 1)


def choose_job(table: Table[Outcasts]) -> Job | None:
    state = table.state
    if table.action.about and state.extraction < EXTRACTION_ENDS:
        return _named_job(table)
    table.report(Cued(task="jobs"))
    threads = _pass_deadlines(table)
    fix(table, "offers")
    if state.extraction >= EXTRACTION_ENDS:
        offers = [plan_job(table)]
        question, instead = script.question("finale_now"), []
    else:
        # The newest lead and the oldest, a needed part first, so that none is buried for good.
        leads = state.leads[-1:] + sorted(state.leads[:-1], key=lambda lead: lead.kind != "part")[:1]
        offers = [thread_job(table, each) for each in threads[: min(2, _OFFERS - len(leads))]]
        offers += [*(lead_job(table, lead) for lead in leads), plan_job(table)]
        offers += [fresh_job(table) for _ in range(max(_OFFERS - len(offers), not threads))]
        question, instead = (
            script.question("job"),
            options(own=script.label("own_job"), later=script.label("not_now")),
        )
    offers = [reinvented(table, job) for job in offers]
    among = [
        Option(
            id=f"{job.source}:{at}",
            label=script.label(f"offer_{job.source}", title=job.title),
            detail=job.pitch,
        )
        for at, job in enumerate(offers)
    ]
    [pick] = table.choose("job", question, among, instead=instead)
    if pick == "later":
        return None
    return _own_job(table) if pick == "own" else offers[int(pick.split(":")[1])]


def _named_job(table: Table[Outcasts]) -> Job:
    """The player has already said which lead or thread, or has an idea of their own."""
    threads, about = _pass_deadlines(table), table.action.about
    if lead := next((each for each in table.state.leads if same(each.name, about)), None):
        return reinvented(table, lead_job(table, lead))
    if thread := next((each for each in threads if same(each.name, about)), None):
        return reinvented(table, thread_job(table, thread))
    return _own_job(table)


def open_threads(table: Table[Outcasts]) -> list[Note]:
    state = table.state
    # The engine brings these back in its own ways.
    handled = {each.label for each in state.debts if each.kind != "promise"} | {
        each.name for each in state.leads
    }
    handled = {name.casefold() for name in (*handled, plan_of(state).name)}
    return [
        note
        for note in table.action.known
        if note.kind == "thread" and note.status in (None, "open") and note.name.casefold() not in handled
    ]


def _pass_deadlines(table: Table[Outcasts]) -> Sequence[Note]:
    """A thread that has run out of time costs something. Returns those that could be jobs, urgent first."""
    state, threads = table.state, open_threads(table)
    ignored = state.threads_heard if state.offers_heard_at != state.missions else []
    overdue = [note for note in threads if note.due == 0 and note.name in ignored]
    state.offers_heard_at = state.missions
    state.threads_heard = [note.name for note in threads if note.due is not None][:MOST_KEPT]
    for note in overdue:
        moment = anyone(table)
        fix(table, "overdue", thread=note.name)
        table.aside(moment.line("overdue", thread=quoted(note.name)))
        table.note(script.receipt("too_late", name=note.name), "deadlines")
        table.write(Note(kind="thread", name=note.name, status="failed"))
        state.debts = [each for each in state.debts if each.label != note.name]
        label, later = (
            shortened(script.label("fallout", name=quoted(note.name)), LONGEST_NAME),
            moment.line("overdue_returns"),
        )
        made = invent(table, "trouble", name=label, text=later, story=later)
        Owe(label=upper_first(made.name), later=made.text).apply(table)
    if overdue:
        AdvanceExtraction().apply(table)
    return sorted(
        (note for note in threads if note not in overdue), key=lambda note: (note.due is None, note.due)
    )


def _own_job(table: Table[Outcasts]) -> Job:
    ideas = [script.suggestion("job_1"), script.suggestion("job_2")]
    goal = table.about(160) or table.ask("goal", script.question("own_job"), ideas, longest=160)
    # A save may have been made at the further questions, which a model has no need of.
    asked = not table.action.gm or not (table.caught_up or table.passed_over("where"))
    where, whom = _ask_where_and_whom(table, goal) if asked else _read_where_and_whom(table, goal)
    site = _site_called(where)
    people = [name for part in whom.split(",") if (name := part.strip())][:3]
    # Going to a place that the scouts found follows that lead, whatever it is for.
    found = (each for each in table.state.leads if each.kind == "place")
    lead = next((each for each in found if is_short_for(where, each.name)), None) if where else None
    place = {"site": site.id, "where": site.name} if site else {"where": where}
    parts = dict.fromkeys(_TEXTS, "") | place | {"source": "own", "people": people, "lead": lead}
    return in_own_words(Job.model_validate(parts), _as_understood(table, goal))


def _read_where_and_whom(table: Table[Outcasts], goal: str) -> tuple[str, str]:
    where, whom = (invent(table, key, name=_NOBODY, review=False) for key in ("own_where", "own_people"))
    named = whom.name.rstrip(".") if whom.own else ", ".join(_mentioned(table, "person", goal))
    place = where.name.rstrip(".") if where.own else next(iter(_mentioned(table, "place", goal)), "")
    return place, "" if named.casefold() == _NOBODY else named


def _ask_where_and_whom(table: Table[Outcasts], goal: str) -> tuple[str, str]:
    leads = [each.name for each in table.state.leads if each.kind == "place"]
    sites = [upper_first(site.name) for site in TABLES.sites]
    places = [*_mentioned(table, "place", goal), *leads[-2:], *table.prose.shuffled(sites)[:3]]
    where = table.ask(
        "where", script.question("own_where"), list(dict.fromkeys(places)), longest=LONGEST_NAME
    ).rstrip(".")
    named = ", ".join(_mentioned(table, "person", goal))
    whom = table.decide(
        Decision(
            key="whom",
            kind="text",
            question=script.question("whom"),
            least=0,
            most=2 * LONGEST_NAME,
            default=Answer(text=named),
            suggestions=[named] if named else [],
            instead=[script.option("nobody")],
        )
    )
    return where, whom.text


def _as_understood(table: Table[Outcasts], typed: str) -> str:
    """A model finds the objective in what the player wrote, and any word on who is to come."""
    state, about = table.state, {"typed": typed}
    goal = invent(table, "own_goal", name=typed, about=about, review=False).name
    if not table.by_model:
        return goal
    lists = [invent(table, key, name=_NOBODY, review=False).name for key in ("staying", "coming")]
    staying, coming = ({name.strip().casefold() for name in each.rstrip(".").split(",")} for each in lists)
    if state.companion and state.companion.name.casefold() in staying:
        state.companion.away = True
        table.note(script.receipt("stays_behind", name=state.companion.name), "people")
    for person in state.bystanders:
        if person.name.casefold() in coming and not person.along:
            attempt(table, Join(name=person.name))
    return goal
