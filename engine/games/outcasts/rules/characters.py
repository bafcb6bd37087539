"""Making a character, and swapping a Trait."""

from typing import get_args

from engine.decisions import Decision, Option, picked
from engine.games.outcasts.narration import Moment, who
from engine.games.outcasts.rules.gear import PRICES, buy, restock
from engine.games.outcasts.script import MOVE_NAMES, options
from engine.games.outcasts.state import (
    Character,
    Item,
    Outcasts,
)
from engine.games.outcasts.tables import TABLES, MoveId, PerkId, Ready, Species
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


def join(table: Table[Outcasts], character: Character) -> None:
    table.state.party.append(character)
    text = f"{upper_first(with_article(character.species))} outcast. {character.text}".strip()
    table.note(
        f"{character.name}, {with_article(character.species)}: {'; '.join(character.traits.values())}",
        "traits",
    )
    table.write(Note(kind="person", name=character.name, text=text))


def names_for(table: Table[Outcasts], species: Species, count: int) -> list[str]:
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


def recruit(table: Table[Outcasts]) -> Character:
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
        name := table.ask("name", question, names_for(table, species, 4), longest=40)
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
