"""Tunnel Actions: Raid, Meddle With Tech and Scouting Party."""

from collections.abc import Callable
from typing import Literal

from engine.decisions import OWN, Option
from engine.dice import Outcome
from engine.facts import Cued, DiceRolled
from engine.games.outcasts import script
from engine.games.outcasts.moment import Moment, anyone
from engine.games.outcasts.rules.costs import candidates, legal_effects
from engine.games.outcasts.rules.effects import AddLead, GainItem, GainShiny, Hire, Owe, attempt
from engine.games.outcasts.rules.gear import item_name
from engine.games.outcasts.rules.rolls import ask_prompt, motif_of
from engine.games.outcasts.rules.zeal import spend_zeal, zeal_option
from engine.games.outcasts.script import fix, option, options, question
from engine.games.outcasts.state import Outcasts
from engine.games.outcasts.state.missions import Lead, Project
from engine.games.outcasts.state.people import Item
from engine.games.outcasts.story.gm.blanks import ask_gm_for, invent
from engine.games.outcasts.story.gm.hand import cost_term, sort_of
from engine.games.outcasts.story.gm.mercenaries import draft_mercenary, make_known
from engine.games.outcasts.story.home import gather_part
from engine.games.outcasts.tables import TABLES
from engine.notes import Note
from engine.table import Table
from engine.words import fill, quoted, same, upper_first, with_article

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
        take = [option("keep")]
        asking = question("tunnel_result", result=verdict)
        if table.choose("keep", asking, take, instead=[zeal_option(zealot)]) == ["zeal"]:
            spend_zeal(Moment(table, zealot), script.receipt("zeal_succeeds"))
            return _BOUGHT
    return face


def raid(table: Table[Outcasts]) -> None:
    """1 Shiny each, and Notoriety rises. A die at or under it brings a mercenary, and resets it."""
    state = table.state
    state.notoriety += 1
    for character in state.active:
        GainShiny(who=character.name, why=script.receipt("raid_share")).apply(table)

    def read(face: int) -> tuple[Outcome, str]:
        if face <= state.notoriety:
            return "failure", script.receipt("raid_followed", notoriety=state.notoriety)
        return "success", script.receipt("raid_clean", notoriety=state.notoriety)

    followed = _roll(table, "Raid", 1, read) <= state.notoriety
    table.report(
        Cued(
            task="complication" if followed else "success",
            outcome="complication" if followed else "success",
            move="Raid",
        )
    )
    moment = anyone(table)
    story = moment.line("raid")
    fix(table, "raid")
    fix(table, "raid_followed" if followed else "raid_clean")
    found = invent(table, "raid_lead", name=script.label("the_raid"), text=story, story=story)
    table.tell(found.text)
    if followed:
        state.notoriety = 0
        make_known(table, mercenary := draft_mercenary(table))
        trade = script.label("trade_called", trade=with_article(mercenary.trade)) if mercenary.trade else ""
        moment.say("merc_hired", npc=f"{trade}{mercenary.name}")
        Hire(mercenary=mercenary).apply(table)
        table.note(script.receipt("notoriety_reset"), "raid")
    AddLead(lead=Lead(kind="raid", name=found.name, text=found.text, own=found.own)).apply(table)


def meddle(table: Table[Outcasts]) -> None:
    """6: it works. 4–5: it needs a part, and each part in hand is a die. 1–3: it backfires."""
    state = table.state
    ideas = [project.aim for project in state.projects[-2:]] + table.prose.draw_some(
        "projects", TABLES.things.projects, 2
    )
    aim = table.about(80) or table.ask("aim", question("project"), list(dict.fromkeys(ideas)), longest=80)
    project = next((each for each in state.projects if same(each.aim, aim)), Project(aim=aim))

    def read(face: int) -> tuple[Outcome, str]:
        if face >= 6:
            return "success", script.receipt("tech_works")
        return (
            ("complication", script.receipt("tech_needs_part"))
            if face >= 4
            else ("failure", script.receipt("tech_backfires"))
        )

    face = _roll(table, "Meddle With Tech", min(1 + len(project.parts), 3), read)
    outcome = read(face)[0]
    forms = options(item=script.label("form_item"), fact=script.label("form_fact"))
    item = face >= 6 and table.choose("form", question("project_form"), forms) == ["item"]
    task = "backfire" if face < 4 else outcome
    table.report(
        Cued(task=task, outcome=outcome, move="Meddle With Tech", action=script.label("we_build", aim=aim))
    )
    if face >= 6:
        state.projects = [each for each in state.projects if each is not project]
        _drop_parts(table, project)
        fix(table, "tech_works", project=aim)
        anyone(table).say("tech_works")
        if item:
            made = Item(name=quoted(aim), kind="major", text=script.label("made_at_home"))
            attempt(table, GainItem(who=state.active[0].name, item=made))
        else:
            table.note(script.receipt("now_true", aim=aim), "meddle")
        table.write(Note(kind="thing" if item else "fact", name=aim, text=script.label("tech_made")))
    elif face >= 4:
        _need_part(table, project)
    else:
        fix(table, "backfire", project=aim)
        _backfire(table)


def _is_for(lead: Lead, project: Project) -> bool:
    return lead.kind == "part" and lead.reward == project.aim


def _drop_parts(table: Table[Outcasts], project: Project) -> None:
    for lead in [each for each in table.state.leads if _is_for(each, project)]:
        table.state.leads.remove(lead)
        table.write(Note(kind="thread", name=upper_first(lead.name), status="done"))


def _need_part(table: Table[Outcasts], project: Project) -> None:
    """A project waits on one part at a time."""
    state = table.state
    state.projects = [*(each for each in state.projects if each is not project), project]
    shelved = state.projects.pop(0) if len(state.projects) > _PROJECTS_KEPT else None
    if shelved:
        table.note(script.receipt("shelved", aim=shelved.aim), "meddle")
        _drop_parts(table, shelved)
    fix(table, "part_needed", project=project.aim)
    part = next((lead.name for lead in state.leads if _is_for(lead, project)), "")
    part = part or invent(table, "part", name=table.prose.draw("parts", TABLES.things.parts)).name
    state.leads = [lead for lead in state.leads if not _is_for(lead, project)]
    table.note(
        script.receipt("part_needed", part=part),
        "meddle",
        anyone(table).line("part_needed", aim=quoted(project.aim), part=part),
    )
    text = script.label("part_for", aim=quoted(project.aim))
    AddLead(lead=Lead(kind="part", name=part, text=text, reward=project.aim)).apply(table)


def fetch_part(table: Table[Outcasts]) -> None:
    """Free play has no jobs to fetch a part on, so the player says when they have it."""
    state = table.state
    needed = [lead for lead in state.leads if lead.kind == "part"]
    lead = table.choose_from("part", question("part_found"), needed, lambda each: upper_first(each.name))
    state.leads.remove(lead)
    table.write(Note(kind="thread", name=upper_first(lead.name), status="done"))
    gather_part(table, lead)


def _backfire(table: Table[Outcasts]) -> None:
    state, moment = table.state, anyone(table)
    kinds = table.shuffled(legal_effects("meddle", "failure", moment))
    effects = {kind: table.pick(candidates(moment, kind)) for kind in kinds}

    def story(kind: str) -> str:
        row = table.prose.draw("backfires", TABLES.things.backfires, lambda row: row.effect == kind)
        return fill(row.text, {"item": f"your {getattr(effects[kind], 'name', '')}"})

    stories = {kind: story(kind) for kind in kinds} if state.human_gm else {}
    among = [
        Option(id=kind, label=effects[kind].receipt(state), detail=stories.get(kind, "")) for kind in kinds
    ]
    kind = table.ask_gm("backfire", question("gm_backfire"), [*among, *[OWN] * state.human_gm])
    if kind == OWN.id:
        stories = dict.fromkeys(kinds, ask_gm_for(table, "gm_story", question("gm_own_backfire")))
        plain = [
            each.model_copy(update={"detail": "", "effect": sort_of(effects[each.id])}) for each in among
        ]
        kind = table.ask_gm("gm_effect", question("gm_backfire_effect"), plain)
    table.fix(cost_term(effects[kind]))
    table.note(script.receipt("backfire"), "meddle", stories.get(kind) or story(kind))
    effects[kind].apply(table)


def scouting_party(table: Table[Outcasts]) -> None:
    """From a Prompt. 6: a place with something useful. 2–5: an opportunity. 1: unwanted attention."""
    state, moment = table.state, anyone(table)
    prompt = ask_prompt(moment, question("scouts_prompt"))
    motif, word = motif_of(prompt), {"word": prompt.text}

    def read(face: int) -> tuple[Outcome, str]:
        if face >= 6:
            return "success", script.receipt("scouts_place")
        return (
            ("complication", script.receipt("scouts_opportunity"))
            if face > 1
            else ("failure", script.receipt("scouts_attention"))
        )

    face = _roll(table, "Scouting Party", 1, read)
    table.report(Cued(task="scouting", outcome=read(face)[0], move="Scouting Party", prompt=prompt.text))
    kind: Literal["place", "opportunity", "attention"]
    if face >= 6:
        kind, name, text = "place", motif.place, motif.discovery
    elif face > 1:
        kind, name, text = "opportunity", quoted(prompt.text), motif.opportunity
    else:
        kind, name, text = "attention", motif.threat, motif.attention
    fix(table, f"scouts_{kind}", **word)
    found = invent(table, kind, name=name, text=fill(text, word), story=fill(text, word))
    table.tell(found.text)
    if kind == "place":
        state.places = [*(each for each in state.places if each != found.name), found.name][-_PLACES_KEPT:]
        table.note(script.receipt("new_place", name=found.name), "scouting_party")
        resource = invent(table, "resource", name=motif.resource, review=found.own).name
        item = Item(name=item_name(resource), kind="major", text=script.label("found_at", name=found.name))
        attempt(table, GainItem(who=moment.actor.name, item=item))
    elif kind == "attention":
        later = found.text if found.own else fill(table.prose.pick(motif.returns), word)
        label = f"{upper_first(found.name)} ({quoted(prompt.text)})"
        Owe(sort="threat", label=label, later=later, text=found.text).apply(table)
    AddLead(lead=Lead(kind=kind, name=found.name, text=found.text, own=found.own)).apply(table)
