"""Coming home: what a lead yields, pay, healing and rest."""

from engine.base import Person
from engine.company import MOST_COMPANY
from engine.facts import Result
from engine.games.outcasts import script
from engine.games.outcasts.moment import anyone
from engine.games.outcasts.rules.effects import GainItem, attempt
from engine.games.outcasts.rules.gear import restock
from engine.games.outcasts.state import EXTRACTION_ENDS, MOST_KEPT, Outcasts
from engine.games.outcasts.state.missions import Lead
from engine.games.outcasts.state.people import MOST_ZEAL, Item
from engine.notes import Note
from engine.table import Table
from engine.words import upper_first


def follow_up(table: Table[Outcasts], lead: Lead, *, won: bool) -> None:
    state = table.state
    if lead.kind != "place" and (won or lead.kind != "part"):
        table.write(Note(kind="thread", name=upper_first(lead.name), status="done" if won else "failed"))
    if not won:
        # A part is still needed, so its job is offered again.
        state.leads += [lead] if lead.kind == "part" else []
    elif lead.kind == "part":
        gather_part(table, lead)
    elif lead.kind == "place" and lead.reward:
        prize = Item(name=lead.reward, kind="major", text=script.label("found_at", name=lead.name))
        attempt(table, GainItem(who=state.active[0].name, item=prize))
    elif lead.kind == "attention":
        state.extraction = max(state.extraction - 1, 0)
        table.note(
            script.receipt("trail_cold", extraction=state.extraction, most=EXTRACTION_ENDS), "scouting_party"
        )
    else:
        for character in state.party:
            character.shiny += 1
        table.note(script.receipt("windfall"), "shiny")


def gather_part(table: Table[Outcasts], lead: Lead) -> None:
    needing = [each for each in table.state.projects if each.aim == lead.reward and len(each.parts) < 2]
    for project in needing:
        project.parts.append(lead.name)
    table.note(script.receipt("part_in_hand" if needing else "spare_part", name=lead.name), "meddle")


def go_home(table: Table[Outcasts], result: Result, patron: str = "") -> None:
    """Pay, Zeal, healing, Experiences and expiry, in that order."""
    state = table.state
    zeal = 2 if result == "clean" else 1
    for character in state.party:
        if character.captured:
            character.shiny = 0
            table.note(script.receipt("bought_back", name=character.name), "successor")
        character.shiny += 1
        character.zeal = min(character.zeal + zeal, MOST_ZEAL)
        character.harm, character.used = 0, []
        character.captured = character.swapped = False
        for lesson in character.experiences:
            lesson.benched = False
        for item in character.items:
            if item.used:
                table.note(script.receipt("worn_out", name=item.name), "items")
        character.items = [item for item in character.items if not item.used]
        for lesson in character.experiences[:-MOST_KEPT]:
            table.note(script.receipt("experience_forgotten", text=lesson.text), "experience")
        del character.experiences[:-MOST_KEPT]
    if state.party:
        table.note(script.receipt("rewards", zeal=zeal, most=MOST_ZEAL), "rewards")
    if state.companion:
        state.companion.hurt = False
    _arrive(state, patron)
    for person in state.company:
        person.along = False
    state.mission = None
    state.leaders_plan, state.tunnel_action_due = "", True
    restock(table)


def _arrive(state: Outcasts, patron: str = "") -> None:
    """Home has whoever was left there, whoever is waiting for news, and whoever came along."""
    waiting = [Person(name=patron, attitude="friendly")] if patron else []
    people = [*state.residents, *waiting, *(each for each in state.company if each.along)]
    state.company = list({each.name.casefold(): each for each in people}.values())[-MOST_COMPANY:]
    state.scene, state.residents, state.dropped = None, [], []
    if state.companion:
        state.companion.away = False


def return_home(table: Table[Outcasts]) -> None:
    """Back from a visit, which earns nothing and heals nothing."""
    _arrive(table.state)
    table.note(script.receipt("home"), "visits", anyone(table).line("back_home"))


def rest(table: Table[Outcasts]) -> None:
    """Free play has no missions, so the player says when one is over."""
    proud = table.choose_from(
        "how",
        script.question("how_did_it_go"),
        [False, True],
        lambda well: script.label("went_well") if well else script.label("got_by"),
    )
    go_home(table, "clean" if proud else "costly")
    table.aside(anyone(table).line("home"))
