"""Making characters, and the ways that a campaign opens."""

from typing import get_args

from engine.decisions import Decision, Option, picked
from engine.facts import Remembered
from engine.games.outcasts.content import TABLES, MoveId, PerkId, Ready, Species
from engine.games.outcasts.rules.foes import draft_mercenary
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
from engine.games.outcasts.story.jobs import fresh_job
from engine.games.outcasts.story.missions import start_mission
from engine.games.outcasts.story.moment import MOVE_NAMES, Moment, options, who
from engine.games.outcasts.story.plan import begin_plan
from engine.games.outcasts.story.scenes import call_scene
from engine.table import Table
from engine.words import upper_first, with_article

FIRST_SITE = "slurry_works"
TRAIT_KINDS = {
    "talent": "Talent: what are you good at?",
    "tool": "Tool: what do you always carry?",
    "motivation": "Motivation: what drives you?",
}
_BASIC_MOVES: tuple[MoveId, ...] = get_args(MoveId)[:6]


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
    _join(table, from_ready(TABLES.people.ready[0]))
    _add_companion(table)
    _open_campaign(table, FIRST_SITE)


def create(table: Table[Outcasts]) -> None:
    state = table.state
    table.aside(
        "MegaCorp is digging up the planet, and has sacked everyone who asked it to stop. They live in "
        "the tunnels underneath now, and a new face has just come down the ladder. Somebody finds a pencil."
    )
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
    if len(state.party) == 1:
        _add_companion(table)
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
        table.aside(f"{character.name} takes over {fallen.name}'s bunk, and with it the unfinished business.")
    else:
        table.aside(f"{character.name} falls in beside you.")
    if len(state.party) == 1 and not state.fallen and not state.companion:
        _add_companion(table)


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


def _open_campaign(table: Table[Outcasts], site: str = "") -> None:
    state, heard = table.state, table.action.heard
    state.sites = heard.places[-SITES_RECALLED:] if heard else []
    begin_plan(table)
    state.next_mercenary = draft_mercenary(table)
    if state.free_play:
        call_scene(table)
    else:
        first = TABLES.site(site) if site and site not in state.sites else None
        start_mission(table, fresh_job(table, first))


def _join(table: Table[Outcasts], character: Character) -> None:
    table.state.party.append(character)
    text = f"{upper_first(with_article(character.species))} outcast. {character.text}".strip()
    receipt = f"{character.name}, {with_article(character.species)}: {'; '.join(character.traits.values())}"
    table.report(Remembered(topic="cast", name=character.name, text=text, receipt=receipt, rule="traits"))


def _add_companion(table: Table[Outcasts]) -> None:
    species = table.pick(TABLES.people.species)
    companion = Companion(
        name=_names(table, species, 1)[0], species=species.name, trait=table.pick(species.talents)
    )
    table.state.companion = companion
    text = f"Your companion, {with_article(species.name)}: {companion.trait}."
    receipt = f"{companion.name}, {with_article(species.name)}, comes with you"
    table.report(Remembered(topic="cast", name=companion.name, text=text, receipt=receipt, rule="companion"))


def _names(table: Table[Outcasts], species: Species, count: int) -> list[str]:
    taken = table.state.names
    return table.draw_some(
        f"names:{species.name}", species.names, count, lambda name: name.casefold() not in taken
    )


def _species(table: Table[Outcasts], name: str) -> Species:
    """A made-up species borrows its suggestions from a known one."""
    known = TABLES.people.species
    return next((each for each in known if each.name.casefold() == name.casefold()), None) or table.pick(
        known
    )


def _ask_trait(table: Table[Outcasts], species: Species, kind: str) -> str:
    ideas = table.shuffled(getattr(species, f"{kind}s"))[:4]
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
    _join(table, character)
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
    _join(table, character)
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
            "skill_move", "On which move?", _BASIC_MOVES, MOVE_NAMES.__getitem__
        )
