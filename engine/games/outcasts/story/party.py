"""A human GM's table, from one form."""

from collections.abc import Sequence
from typing import get_args

from engine.decisions import Decision, Option
from engine.games.outcasts.content import TABLES, PerkId
from engine.games.outcasts.rules.creation import BASIC_MOVES, TRAIT_KINDS, join, starting_shiny
from engine.games.outcasts.rules.gear import PRICES, item_name
from engine.games.outcasts.state import LARGEST_PARTY, Character, Item, Outcasts
from engine.games.outcasts.story.moment import MOVE_NAMES
from engine.games.outcasts.story.plan import begin_plan
from engine.games.outcasts.story.scenes import open_empty_scene
from engine.party import NAME, PartyForm, Row
from engine.table import Table

_START = "The tunnels"


def _fields() -> list[Decision]:
    perks = [Option(id=perk, label=perk.title()) for perk in get_args(PerkId) if perk != "skilled"]
    perks += [Option(id=f"skilled.{move}", label=f"Skilled: {MOVE_NAMES[move]}") for move in BASIC_MOVES]
    species = [each.name for each in TABLES.people.species]
    return [
        Decision(key=NAME, kind="text", question="Name", most=40),
        Decision(key="species", kind="text", question="Species", most=40, suggestions=species),
        Decision(key="perk", kind="choose", question="Perk", options=perks),
        *(Decision(key=kind, kind="text", question=kind.title(), most=60) for kind in TRAIT_KINDS),
        Decision(key="item", kind="text", question=f"Minor item ({PRICES['minor']} Shiny)", least=0, most=50),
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
