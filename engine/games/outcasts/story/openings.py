"""The ways that a campaign opens, and who joins it: characters, successors and the companion."""

from collections.abc import Sequence
from typing import get_args

from engine.decisions import Decision, Option
from engine.facts import Cued
from engine.games.outcasts import script
from engine.games.outcasts.moment import Moment
from engine.games.outcasts.rules.characters import (
    BASIC_MOVES,
    TRAIT_KINDS,
    from_ready,
    join,
    names_for,
    recruit,
    starting_shiny,
)
from engine.games.outcasts.rules.gear import PRICES, item_name
from engine.games.outcasts.script import MOVE_NAMES, fix, options
from engine.games.outcasts.state import LARGEST_PARTY, SITES_RECALLED, Outcasts
from engine.games.outcasts.state.people import Character, Companion, Experience, Item
from engine.games.outcasts.story.gm.blanks import invent
from engine.games.outcasts.story.jobs import fresh_job, premise_job, reinvented
from engine.games.outcasts.story.missions import call_scene, start_mission
from engine.games.outcasts.story.plan import begin_plan
from engine.games.outcasts.story.scenes import open_empty_scene
from engine.games.outcasts.tables import TABLES, PerkId, Ready
from engine.notes import Note
from engine.party import NAME, PartyForm, Row
from engine.table import Table
from engine.words import shortened, with_article

_START = script.label("the_tunnels")


def play_now(table: Table[Outcasts]) -> None:
    ready = TABLES.people.ready[0]
    join(
        table, from_ready(_to_suit_premise(table, ready) if table.action.text and table.action.gm else ready)
    )
    _open_campaign(table)


def _to_suit_premise(table: Table[Outcasts], draft: Ready) -> Ready:
    """The ready outcast is only a draft, as the premise may say who the player is."""
    hero = invent(table, "hero", name=draft.name, text=draft.text, kind=draft.perk)
    species = invent(table, "hero_species", name=draft.species, text=draft.motivation)
    skills = invent(table, "hero_skills", name=draft.talent, text=draft.tool)
    names = {"name": hero.name, "species": species.name}
    traits = {"talent": skills.name, "tool": skills.text, "motivation": species.text}
    made = {key: shortened(name, 40) for key, name in names.items()}
    made |= {kind: shortened(trait.rstrip("."), 60) for kind, trait in traits.items()}
    with_perk = next(each for each in TABLES.people.ready if each.perk == hero.kind)
    return with_perk.model_copy(update=made | {"text": hero.text})


def create(table: Table[Outcasts]) -> None:
    state = table.state
    table.aside(TABLES.lines["recruiting"][0].text)
    recruit(table)
    while len(state.party) < LARGEST_PARTY:
        among = options(
            start=script.label("start"), more=script.label("more_characters"), free=script.label("free_play")
        )
        [pick] = table.choose("start", script.question("start", name=state.party[-1].name), among)
        if pick != "more":
            state.free_play = pick == "free"
            break
        recruit(table)
    _open_campaign(table)


def add_character(table: Table[Outcasts]) -> None:
    """Someone new joins. After a death they are the successor, and inherit one Experience."""
    state = table.state
    character = recruit(table)
    fallen = state.fallen.pop(0) if state.fallen else None
    if fallen:
        lessons = [each.text for each in fallen.experiences] or [
            script.label("default_legacy", name=fallen.name)
        ]
        lesson = table.choose_from("legacy", script.question("legacy", name=fallen.name), lessons, str)
        character.experiences.append(Experience(text=lesson))
        table.note(script.receipt("inherited", lesson=lesson), "successor")
        table.aside(Moment(table, character).line("succeeded", hero=character.name, fallen=fallen.name))
    else:
        table.aside(Moment(table, character).line("joined", hero=character.name))
    if len(state.party) == 1 and not state.fallen and not state.companion:
        _add_companion(table, invented=False)


def _open_campaign(table: Table[Outcasts]) -> None:
    state, heard, premise = table.state, table.action.heard, table.action.text
    state.sites = heard.places[-SITES_RECALLED:] if heard else []
    begin_plan(table)
    if premise:
        table.write(Note(kind="fact", name=script.label("premise"), text=premise))
    if not state.free_play:
        table.report(Cued(task="opening", action=premise))
        fix(table, "opening")
        for each in state.party:
            if each.text:
                fix(table, "hero", name=each.name, past=each.text)
        if premise:
            fix(table, "premise", premise=premise)
    if len(state.party) == 1:
        _add_companion(table, invented=not state.free_play)
    if premise and not table.by_model:
        table.note(script.receipt("premise_noted"), "missions")
    if state.free_play:
        call_scene(table)
    else:
        job = premise_job(table, premise) if premise else fresh_job(table)
        start_mission(table, reinvented(table, job, review=True))


def _add_companion(table: Table[Outcasts], *, invented: bool) -> None:
    prose, people = table.prose, TABLES.people
    species = prose.pick(people.species)
    name, trait, kind = (
        names_for(table, species, 1)[0],
        prose.pick(species.talents),
        with_article(species.name),
    )
    past, manner, want = prose.pick(people.pasts), prose.pick(people.quirks), prose.pick(people.wants)
    if invented:
        about = {"about": kind}
        made = invent(table, "companion", name=name, text=past, about=about, review=False)
        name, past = name if made.name.casefold() in table.state.names else made.name, made.text
        trait = invent(table, "companion_trait", name=trait, review=False).name
        manner, want, *_ = invent(table, "companion_ways", name=manner, text=want, review=False)
    table.state.companion = Companion(name=name, species=species.name, trait=trait)
    table.note(script.receipt("companion", name=name, kind=kind), "companion")
    text = script.label("companion", kind=kind, trait=trait, past=past)
    table.write(Note(kind="person", name=name, text=text, want=want, manner=manner, attitude="friendly"))


def _fields() -> list[Decision]:
    perks = [Option(id=perk, label=perk.title()) for perk in get_args(PerkId) if perk != "skilled"]
    perks += [
        Option(id=f"skilled.{move}", label=script.label("skilled_on", move=MOVE_NAMES[move]))
        for move in BASIC_MOVES
    ]
    species = [each.name for each in TABLES.people.species]
    return [
        Decision(key=NAME, kind="text", question="Name", most=40),
        Decision(key="species", kind="text", question="Species", most=40, suggestions=species),
        Decision(key="perk", kind="choose", question="Perk", options=perks),
        *(Decision(key=kind, kind="text", question=kind.title(), most=60) for kind in TRAIT_KINDS),
        Decision(
            key="item",
            kind="text",
            question=script.label("minor_item", minor=PRICES["minor"]),
            least=0,
            most=50,
        ),
    ]


def _ideas(row: Row, key: str) -> Sequence[str]:
    every = TABLES.people.species
    if key == "species":
        return [each.name for each in every]
    if key == "perk":
        return [perk for perk in get_args(PerkId) if perk != "skilled"]
    own = [each for each in every if each.name.casefold() == row["species"].casefold()]
    return [idea for each in own or every for idea in getattr(each, f"{key}s")]


FORM = PartyForm(LARGEST_PARTY, _fields, _ideas)


def run_table(table: Table[Outcasts]) -> None:
    rows, where = FORM.seat(table)
    for row in rows:
        join(table, _character(row))
    table.state.free_play = True
    # Unseen, until missions are switched on.
    begin_plan(table)
    open_empty_scene(table, where or _START)


def _character(row: Row) -> Character:
    perk, _, move = row["perk"].partition(".")
    traits = {kind: row[kind] for kind in TRAIT_KINDS}
    parts = {"name": row[NAME], "species": row["species"], "traits": traits, "perk": perk}
    character = Character.model_validate(parts | {"skilled_move": move or None})
    character.items = [Item(name=item_name(row["item"]), kind="minor")] if row["item"] else []
    character.shiny = starting_shiny(character.perk) - PRICES["minor"] * len(character.items)
    return character
