"""Making a character, and swapping a Trait."""

from typing import get_args

from engine.decisions import Decision, Option, picked
from engine.games.outcasts import script
from engine.games.outcasts.moment import Moment, who
from engine.games.outcasts.rules.gear import PRICES, buy, restock
from engine.games.outcasts.script import MOVE_NAMES, options, question
from engine.games.outcasts.state import Outcasts
from engine.games.outcasts.state.people import Character, Item
from engine.games.outcasts.tables import TABLES, MoveId, PerkId, Ready, Species
from engine.notes import Note
from engine.table import Table
from engine.words import same, with_article

TRAIT_KINDS = ("talent", "tool", "motivation")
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
    moment = who(table, question("who_swaps"), may_swap(state))
    actor = moment.actor
    [kind] = table.choose("kind", question("trait_swapped"), options(**actor.traits))
    old, actor.traits[kind] = actor.traits[kind], _ask_trait(table, _species(table, actor.species), kind)
    actor.swapped = state.scene is None
    table.note(moment.whose(script.receipt("trait_swapped", old=old, new=actor.traits[kind])), "traits")


def may_swap(state: Outcasts) -> list[Character]:
    """Freely in the first mission, then once a downtime."""
    if state.scene:
        return state.active if state.missions <= 1 else []
    return [each for each in state.active if not each.swapped]


def join(table: Table[Outcasts], character: Character) -> None:
    table.state.party.append(character)
    text = script.label("outcast", species=with_article(character.species), past=character.text).strip()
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
    return next((each for each in known if same(each.name, name)), None) or table.prose.pick(known)


def _ask_trait(table: Table[Outcasts], species: Species, kind: str) -> str:
    ideas = table.prose.shuffled(getattr(species, f"{kind}s"))[:4]
    return table.ask(kind, question(kind), ideas, longest=60, detail=question("pick_or_type"))


def recruit(table: Table[Outcasts]) -> Character:
    taken = table.state.names
    ready = [each for each in TABLES.people.ready if each.name.casefold() not in taken]
    known = [Option(id=each.name, label=each.name, detail=each.text) for each in TABLES.people.species]
    answer = table.decide(
        Decision(
            key="species",
            kind="text",
            question=question("species"),
            most=40,
            default=picked(known[0].id),
            instead=[*known, Option(id="ready", label=script.label("take_ready"))],
        )
    )
    if answer.pick != "ready":
        return _make(table, answer.pick or answer.text)
    among = [
        Option(id=each.name, label=f"{each.name}, {each.species} ({each.perk.title()})", detail=each.text)
        for each in ready
    ]
    [name] = table.choose("ready", question("ready"), among)
    character = from_ready(next(each for each in ready if each.name == name))
    join(table, character)
    return character


def _make(table: Table[Outcasts], species_name: str) -> Character:
    species = _species(table, species_name)
    asking = question("name")
    while (
        name := table.ask("name", asking, names_for(table, species, 4), longest=40)
    ).casefold() in table.state.names:
        asking = question("name_taken", name=name)
    traits = {kind: _ask_trait(table, species, kind) for kind in TRAIT_KINDS}
    character = Character(name=name, species=species_name, traits=traits, perk="tough")
    _choose_perk(table, character)
    character.shiny = starting_shiny(character.perk)
    join(table, character)
    restock(table)
    while buy(Moment(table, character), question("starting_gear")):
        pass
    return character


def _choose_perk(table: Table[Outcasts], character: Character) -> None:
    about = {rule.id: rule.tip for rule in TABLES.rules}
    perks = [Option(id=perk, label=perk.title(), detail=about[perk]) for perk in get_args(PerkId)]
    [pick] = table.choose(
        "perk", question("perk"), perks, instead=options(custom=script.label("custom_perk"))
    )
    if pick == "custom":
        [pick] = table.choose("base", question("perk_base"), perks)
        character.perk_name = table.ask(
            "perk_name",
            question("perk_name"),
            [script.label("perk_name_idea", perk=pick.title())],
            longest=40,
        )
        character.perk_text = table.ask("perk_text", question("perk_text"), [about[pick]], longest=240)
    character.perk = next(perk for perk in get_args(PerkId) if perk == pick)
    if pick == "skilled":
        [character.skilled_trait] = table.choose(
            "skill", question("skilled_trait"), options(**character.traits)
        )
        character.skilled_move = table.choose_from(
            "skill_move", question("skilled_move"), BASIC_MOVES, MOVE_NAMES.__getitem__
        )
