"""Tunnel Actions: Raid, Meddle With Tech and Scouting Party."""

from collections.abc import Callable

from engine.decisions import Option, Wish
from engine.dice import Outcome
from engine.facts import Cued, DiceRolled, Remembered
from engine.games.outcasts.content import TABLES, Backfire
from engine.games.outcasts.rules.foes import hire_mercenary
from engine.games.outcasts.rules.gear import gain_shiny
from engine.games.outcasts.rules.rolls import ask_prompt, motif_of, spend_zeal, zeal_option
from engine.games.outcasts.state import Debt, Item, Lead, Outcasts, Project
from engine.games.outcasts.story.debts import owe
from engine.games.outcasts.story.home import gather_part
from engine.games.outcasts.story.missions import advance_extraction
from engine.games.outcasts.story.moment import Moment, anyone, options
from engine.table import Table
from engine.words import fill, quoted, upper_first, with_article

_LEADS_KEPT = 6
_PLACES_KEPT = 8
_PROJECTS_KEPT = 5
# What Zeal makes of a Tunnel Action's die: over any Notoriety.
_BOUGHT = 99


def is_open(action: str) -> Callable[[Outcasts], bool]:
    """One per downtime, and never the same twice running."""
    return lambda state: (
        bool(state.active)
        and not state.scene
        and state.tunnel_action_due
        and state.last_tunnel_action != action
    )


def _roll(table: Table[Outcasts], name: str, dice: int, read: Callable[[int], tuple[Outcome, str]]) -> int:
    """A Tunnel Action's roll. It is never a critical, and Zeal works on it."""
    state, rule = table.state, table.action.move
    state.tunnel_action_due, state.last_tunnel_action = False, rule
    faces = table.roll(rule, dice, name)
    face = max(faces)
    outcome, verdict = read(face)
    table.report(
        DiceRolled(
            label=name,
            faces=faces,
            counted=[faces.index(face)],
            outcome=outcome,
            receipt=f"{face}: {verdict}",
            rule=rule,
        )
    )
    zealot = max(state.active, key=lambda each: each.zeal)
    if outcome != "success" and zealot.zeal:
        take = [Option(id="keep", label="Take it")]
        question = f"{upper_first(verdict)}. Will that do, or is it worth some Zeal?"
        if table.choose("keep", question, take, instead=[zeal_option(zealot)]) == ["zeal"]:
            spend_zeal(Moment(table, zealot), "it counts as a success")
            return _BOUGHT
    return face


def keep_lead(table: Table[Outcasts], lead: Lead) -> None:
    state = table.state
    state.leads.append(lead)
    # A needed part waits for as long as its project does. Other leads go cold.
    for cold in [each for each in state.leads if each.kind != "part"][:-_LEADS_KEPT]:
        state.leads.remove(cold)
        table.note(f"An old lead goes cold: {cold.name}", "missions")


def _add_lead(table: Table[Outcasts], lead: Lead) -> None:
    keep_lead(table, lead)
    if not table.state.free_play:
        table.note("It will be among your job offers", "missions")


def raid(table: Table[Outcasts]) -> None:
    state = table.state
    state.notoriety += 1
    for character in state.party:
        gain_shiny(Moment(table, character), 1, "your share")

    def read(face: int) -> tuple[Outcome, str]:
        if face <= state.notoriety:
            return "failure", f"Notoriety is {state.notoriety}, so MegaCorp hires a mercenary"
        return "success", f"over Notoriety {state.notoriety}, so nobody follows"

    followed = _roll(table, "Raid", 1, read) <= state.notoriety
    table.report(
        Cued(
            task="complication" if followed else "success",
            outcome="complication" if followed else "success",
            move="Raid",
        )
    )
    story = anyone(table).line("raid")
    table.tell(story)
    if followed:
        state.notoriety = 0
        mercenary = hire_mercenary(table)
        hired = f"MegaCorp answers by hiring {with_article(mercenary.trade)} called {mercenary.name}."
        table.note(f"{mercenary.name} is on your trail, and Notoriety is 0", "mercenaries", hired)
        table.report(Remembered(topic="cast", name=mercenary.name, text=hired))
    _add_lead(table, Lead(kind="raid", name="the raid", text=story))


def meddle(table: Table[Outcasts]) -> None:
    state = table.state
    ideas = [project.aim for project in state.projects[-2:]] + table.draw_some(
        "projects", TABLES.things.projects, 2
    )
    aim = table.ask("aim", "What are the tinkerers trying to make?", list(dict.fromkeys(ideas)), longest=80)
    project = next(
        (each for each in state.projects if each.aim.casefold() == aim.casefold()), Project(aim=aim)
    )

    def read(face: int) -> tuple[Outcome, str]:
        if face >= 6:
            return "success", "it works"
        return ("complication", "it needs an odd part first") if face >= 4 else ("failure", "it backfires")

    face = _roll(table, "Meddle With Tech", min(1 + len(project.parts), 3), read)
    outcome = read(face)[0]
    forms = options(item="A Major item", fact="A fact of the world")
    item = face >= 6 and table.choose("form", "What does it become?", forms) == ["item"]
    table.report(Cued(task=outcome, outcome=outcome, move="Meddle With Tech", action=f"We build: {aim}"))
    if face >= 6:
        state.projects = [each for each in state.projects if each is not project]
        state.leads = [lead for lead in state.leads if not _is_for(lead, project)]
        anyone(table).say("tech_works")
        if item:
            state.active[0].items.append(Item(name=quoted(aim), kind="major", text="Made in the tunnels."))
        receipt = f"{'Major item' if item else 'Now true of the world'}: {aim}"
        text = "The tinkerers made it, and it works."
        table.report(Remembered(topic="thread", name=aim, text=text, receipt=receipt, rule="meddle"))
    elif face >= 4:
        _need_part(table, project)
    else:
        _backfire(table)


def _is_for(lead: Lead, project: Project) -> bool:
    return lead.kind == "part" and lead.reward == project.aim


def _need_part(table: Table[Outcasts], project: Project) -> None:
    """A project waits on one part at a time."""
    state = table.state
    state.projects = [*(each for each in state.projects if each is not project), project]
    shelved = state.projects.pop(0) if len(state.projects) > _PROJECTS_KEPT else None
    if shelved:
        table.note(f"Shelved, for want of bench room: {shelved.aim}", "meddle")
    part = next((lead.name for lead in state.leads if _is_for(lead, project)), "")
    part = part or table.draw("parts", TABLES.things.parts)
    state.leads = [
        lead
        for lead in state.leads
        if not _is_for(lead, project) and not (shelved and _is_for(lead, shelved))
    ]
    story = anyone(table).line("part_needed", aim=quoted(project.aim), part=part)
    table.note(f"Part needed: {part}", "meddle", story)
    table.report(Remembered(topic="thread", name=project.aim, text=f"It needs {part}."))
    _add_lead(table, Lead(kind="part", name=part, text=story, reward=project.aim))


def fetch_part(table: Table[Outcasts]) -> None:
    """Free play has no jobs to fetch a part on, so the player says when they have it."""
    state = table.state
    needed = [lead for lead in state.leads if lead.kind == "part"]
    lead = table.choose_from(
        "part", "Which part have you found?", needed, lambda each: upper_first(each.name)
    )
    state.leads.remove(lead)
    gather_part(table, lead)


def _backfire(table: Table[Outcasts]) -> None:
    state, moment = table.state, anyone(table)
    actor = moment.actor
    item = table.pick(actor.items) if actor.items else None
    barred = {
        "lose_item": item is None,
        "lose_shiny": not actor.shiny,
        "alarm": state.free_play,
        "extraction": state.free_play,
    }

    def fits(row: Backfire) -> bool:
        return not barred.get(row.effect)

    rows = table.draw_some("backfires", TABLES.things.backfires, 3 if state.human_gm else 1, fits)
    stories = [fill(row.text, {"item": f"your {item.name}" if item else ""}) for row in rows]
    ideas = [
        Option(id=str(at), label=BACKFIRES[row.effect], detail=stories[at]) for at, row in enumerate(rows)
    ]
    at = int(table.ask_gm("backfire", "GM: how does it backfire?", ideas))
    table.note(f"Backfire: {BACKFIRES[rows[at].effect]}", "meddle", stories[at])
    match rows[at].effect:
        case "alarm":
            state.next_alarm = 1
        case "harm":
            actor.harm += 1
        case "lose_item" if item:
            actor.items.remove(item)
        case "lose_shiny":
            actor.shiny -= 1
        case "notoriety":
            state.notoriety += 1
        case "extraction":
            advance_extraction(table, 1)


BACKFIRES = {
    "alarm": "the next job starts at Alarm 1",
    "harm": "you start the next job with 1 Harm",
    "lose_item": "an item is lost",
    "lose_shiny": "1 Shiny is lost",
    "notoriety": "Notoriety +1",
    "extraction": "Extraction +1",
}


def scouting_party(table: Table[Outcasts]) -> None:
    state, moment = table.state, anyone(table)
    prompt = ask_prompt(moment, "Give the scouts one word to go on.")
    motif, word = motif_of(prompt), {"word": prompt.text}

    def read(face: int) -> tuple[Outcome, str]:
        if face >= 6:
            return "success", "they find a new place"
        return (
            ("complication", "they find an opportunity")
            if face > 1
            else ("failure", "something notices them")
        )

    face = _roll(table, "Scouting Party", 1, read)
    found = {"name": motif.place, "text": fill(motif.discovery, word), "resource": motif.resource}
    if face >= 6:
        guide = {
            "name": "the place's name",
            "text": "two sentences on how the scouts find it",
            "resource": "the useful thing there, two or three words",
        }
        wish = Wish(
            slot=f"discovery-{state.new_id()}",
            kind="discovery",
            about=f"A hidden place in the wasteland, inspired by the word {prompt.text}.",
            draft=found,
            guide=guide,
        )
        found = dict(table.invent("The scouts are on their way back…", wish))
    table.report(Cued(task="scouting", outcome=read(face)[0], move="Scouting Party", prompt=prompt.text))
    if face >= 6:
        lead = Lead(kind="place", name=found["name"][:60], text=found["text"], reward=found["resource"][:50])
        state.places = [*(each for each in state.places if each != lead.name), lead.name][-_PLACES_KEPT:]
        table.note(f"New place: {lead.name}", "scouting_party", lead.text)
        table.report(Remembered(topic="place", name=upper_first(lead.name), text=lead.text))
    elif face > 1:
        lead = Lead(kind="opportunity", name=quoted(prompt.text), text=fill(motif.opportunity, word))
        table.tell(lead.text)
        table.report(Remembered(topic="thread", name=f"The scouts' tip, {lead.name}", text=lead.text))
    else:
        lead = Lead(kind="attention", name=motif.threat, text=fill(motif.attention, word))
        table.tell(lead.text)
        label = f"{upper_first(motif.threat)} ({quoted(prompt.text)})"
        owe(moment, Debt(kind="threat", label=label, later=fill(table.pick(motif.returns), word)), lead.text)
    _add_lead(table, lead)
