"""Making characters, and the ways that a campaign opens."""

from typing import get_args

from engine.decisions import Decision, Option, picked
from engine.facts import Cued
from engine.games.outcasts.content import TABLES, MoveId, PerkId, Ready, Species
from engine.games.outcasts.rules.gear import PRICES, buy, restock
from engine.games.outcasts.state import (
    LARGEST_PARTY,
    SITES_RECALLED,
    Character,
    Companion,
    Experience,
    Item,
    Outcasts,
)
from engine.games.outcasts.story.inventing import invent
from engine.games.outcasts.story.jobs import fresh_job, premise_job, reinvented
from engine.games.outcasts.story.missions import call_scene, start_mission
from engine.games.outcasts.story.moment import MOVE_NAMES, Moment, fix, options, who
from engine.games.outcasts.story.plan import begin_plan
from engine.notes import Note
from engine.table import Table
from engine.words import upper_first, with_article

TRAIT_KINDS = {
    "talent": "Talent: what are you good at?",
    "tool": "Tool: what do you always carry?",
    "motivation": "Motivation: what drives you?",
}
BASIC_MOVES: tuple[MoveId, ...] = get_args(MoveId)[:6]


def starting_shiny(perk: PerkId) -> int:
    return 6 if perk == "hoarder" else 3


def from_ready(ready: Ready) -> Character:
    rows = {row.name: row for row in TABLES.things.items}
    items = [Item(name=name, kind=rows[name].kind, text=rows[name].text) for name in ready.gear]
    return Character(
        name=ready.name,
        species=ready.species,
        text=ready.text,
        traits={kind: getattr(ready, kind) for kind in TRAIT_KINDS},
        perk=ready.perk,
        skilled_move=ready.skilled_move,
        items=items,
        shiny=starting_shiny(ready.perk) - sum(PRICES[item.kind] for item in items),
    )


def play_now(table: Table[Outcasts]) -> None:
    join(table, from_ready(TABLES.people.ready[0]))
    _open_campaign(table)


def create(table: Table[Outcasts]) -> None:
    state = table.state
    table.aside(TABLES.lines["recruiting"][0].text)
    _recruit(table)
    while len(state.party) < LARGEST_PARTY:
        among = options(
            start="Start the campaign", more="Add another character", free="Free play, with no missions"
        )
        [pick] = table.choose("start", f"{state.party[-1].name} is ready. What now?", among)
        if pick != "more":
            state.free_play = pick == "free"
            break
        _recruit(table)
    _open_campaign(table)


def add_character(table: Table[Outcasts]) -> None:
    """Someone new joins. After a death they are the successor, and inherit one Experience."""
    state = table.state
    character = _recruit(table)
    fallen = state.fallen.pop(0) if state.fallen else None
    if fallen:
        lessons = [each.text for each in fallen.experiences] or [f"Do not end up like {fallen.name}"]
        lesson = table.choose_from("legacy", f"What did {fallen.name} pass on?", lessons, str)
        character.experiences.append(Experience(text=lesson))
        table.note(f"Inherited Experience: {lesson}", "successor")
        table.aside(Moment(table, character).line("succeeded", hero=character.name, fallen=fallen.name))
    else:
        table.aside(Moment(table, character).line("joined", hero=character.name))
    if len(state.party) == 1 and not state.fallen and not state.companion:
        _add_companion(table, invented=False)


def swap_trait(table: Table[Outcasts]) -> None:
    state = table.state
    moment = who(table, "Whose Trait?", may_swap(state))
    actor = moment.actor
    [kind] = table.choose("kind", "Which Trait goes?", options(**actor.traits))
    old, actor.traits[kind] = actor.traits[kind], _ask_trait(table, _species(table, actor.species), kind)
    actor.swapped = state.scene is None
    table.note(moment.whose(f"Trait swapped: {old} becomes {actor.traits[kind]}"), "traits")


def may_swap(state: Outcasts) -> list[Character]:
    """Freely in the first mission, then once a downtime."""
    if state.scene:
        return state.active if state.missions <= 1 else []
    return [each for each in state.active if not each.swapped]


def _open_campaign(table: Table[Outcasts]) -> None:
    state, heard, premise = table.state, table.action.heard, table.action.text
    state.sites = heard.places[-SITES_RECALLED:] if heard else []
    begin_plan(table)
    if premise:
        table.write(Note(kind="fact", name="The premise", text=premise))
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
        table.note(
            "Your premise is in the notebook. Only a model as GM can build the scenes on it", "missions"
        )
    if state.free_play:
        call_scene(table)
    else:
        job = premise_job(table, premise) if premise else fresh_job(table)
        start_mission(table, reinvented(table, job, review=True))


def join(table: Table[Outcasts], character: Character) -> None:
    table.state.party.append(character)
    text = f"{upper_first(with_article(character.species))} outcast. {character.text}".strip()
    table.note(
        f"{character.name}, {with_article(character.species)}: {'; '.join(character.traits.values())}",
        "traits",
    )
    table.write(Note(kind="person", name=character.name, text=text))


def _add_companion(table: Table[Outcasts], *, invented: bool) -> None:
    prose, people = table.prose, TABLES.people
    species = prose.pick(people.species)
    name, trait, kind = _names(table, species, 1)[0], prose.pick(species.talents), with_article(species.name)
    past, manner, want = prose.pick(people.pasts), prose.pick(people.quirks), prose.pick(people.wants)
    if invented:
        about = {"about": kind}
        made = invent(table, "companion", name=name, text=past, about=about, review=False)
        name, past = name if made.name.casefold() in table.state.names else made.name, made.text
        trait = invent(table, "companion_trait", name=trait, review=False).name
        manner, want, *_ = invent(table, "companion_ways", name=manner, text=want, review=False)
    table.state.companion = Companion(name=name, species=species.name, trait=trait)
    table.note(f"{name}, {kind}, comes with you", "companion")
    text = f"Your companion, {kind}: {trait}. {past}"
    table.write(Note(kind="person", name=name, text=text, want=want, manner=manner, attitude="friendly"))


def _names(table: Table[Outcasts], species: Species, count: int) -> list[str]:
    taken = table.state.names
    return table.prose.draw_some(
        f"names:{species.name}", species.names, count, lambda name: name.casefold() not in taken
    )


def _species(table: Table[Outcasts], name: str) -> Species:
    """A made-up species borrows its suggestions from a known one."""
    known = TABLES.people.species
    return next(
        (each for each in known if each.name.casefold() == name.casefold()), None
    ) or table.prose.pick(known)


def _ask_trait(table: Table[Outcasts], species: Species, kind: str) -> str:
    ideas = table.prose.shuffled(getattr(species, f"{kind}s"))[:4]
    return table.ask(kind, TRAIT_KINDS[kind], ideas, longest=60, detail="Pick one, or type your own.")


def _recruit(table: Table[Outcasts]) -> Character:
    taken = table.state.names
    ready = [each for each in TABLES.people.ready if each.name.casefold() not in taken]
    known = [Option(id=each.name, label=each.name, detail=each.text) for each in TABLES.people.species]
    answer = table.decide(
        Decision(
            key="species",
            kind="text",
            question="What are you? Pick a species, or type your own.",
            most=40,
            default=picked(known[0].id),
            instead=[*known, Option(id="ready", label="Take a ready character")],
        )
    )
    if answer.pick != "ready":
        return _make(table, answer.pick or answer.text)
    among = [
        Option(id=each.name, label=f"{each.name}, {each.species} ({each.perk.title()})", detail=each.text)
        for each in ready
    ]
    [name] = table.choose("ready", "Who will you be?", among)
    character = from_ready(next(each for each in ready if each.name == name))
    join(table, character)
    return character


def _make(table: Table[Outcasts], species_name: str) -> Character:
    species = _species(table, species_name)
    question = "What is your name?"
    while (
        name := table.ask("name", question, _names(table, species, 4), longest=40)
    ).casefold() in table.state.names:
        question = f"There is a {name} already. What is your name?"
    traits = {kind: _ask_trait(table, species, kind) for kind in TRAIT_KINDS}
    character = Character(name=name, species=species_name, traits=traits, perk="tough")
    _choose_perk(table, character)
    character.shiny = starting_shiny(character.perk)
    join(table, character)
    restock(table)
    while buy(Moment(table, character), "Starting gear: what do you carry?"):
        pass
    return character


def _choose_perk(table: Table[Outcasts], character: Character) -> None:
    about = {rule.id: rule.tip for rule in TABLES.rules}
    perks = [Option(id=perk, label=perk.title(), detail=about[perk]) for perk in get_args(PerkId)]
    [pick] = table.choose("perk", "Choose a perk.", perks, instead=options(custom="A custom perk…"))
    if pick == "custom":
        [pick] = table.choose("base", "Which perk does it work like?", perks)
        character.perk_name = table.ask(
            "perk_name", "What is it called?", [f"Oddly {pick.title()}"], longest=40
        )
        character.perk_text = table.ask("perk_text", "How would you word it?", [about[pick]], longest=240)
    character.perk = next(perk for perk in get_args(PerkId) if perk == pick)
    if pick == "skilled":
        [character.skilled_trait] = table.choose(
            "skill", "Skilled with which Trait?", options(**character.traits)
        )
        character.skilled_move = table.choose_from(
            "skill_move", "On which move?", BASIC_MOVES, MOVE_NAMES.__getitem__
        )
