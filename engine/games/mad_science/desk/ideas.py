"""Each move's choices as the desk's costs, and an accepted idea as the choice that it names."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from engine.base import IllegalInput
from engine.content import load
from engine.desk import DeskTables
from engine.desk.cards import Card
from engine.desk.ideas import RESERVE, Ask, Cost, Row, literal
from engine.games.mad_science import script
from engine.games.mad_science.beat import Beat
from engine.games.mad_science.rules import madness
from engine.games.mad_science.rules.choices import Choice, legal_effects
from engine.games.mad_science.rules.effects import (
    AnyEffect,
    Betray,
    DriveMad,
    GainAlly,
    HurtSomeone,
    LoseAsset,
    MarkFeeling,
    Narrate,
    Owe,
)
from engine.games.mad_science.state import Lab
from engine.games.mad_science.story import pace
from engine.games.mad_science.tables import TABLES
from engine.table import Table
from engine.words import slots, upper_first

# Release 1's cards name only a sort of effect, and these results have one of each between them.
_EVERY_SORT = (("", "failure"), ("befriend", "complication"), ("stunt", "failure"))

_ANYONE = script.label("a_bystander")


@cache
def tables() -> DeskTables:
    return load(Path(__file__).with_name("ideas.yaml"), DeskTables)


def _choices(move: str, outcome: str, state: Lab | None, who: str, as_written: bool) -> list[Choice]:
    move, outcome = ("", "complication") if move == "none" else (move, outcome)
    return legal_effects(move, outcome, state, who=who, as_written=as_written)


def costs(ask: Ask, state: Lab | None) -> dict[str, Cost]:
    result, found = tables().moves[ask.move].results[ask.outcome], dict[str, Cost]()
    # As written, a choice may change nothing on the sheet, and is still told by the same rows.
    sorts = {each.id: each.rows or each.sort for each in _choices(ask.move, ask.outcome, None, "", False)}
    for who in [each.name for each in state.scientists] if state else [""]:
        choices = _choices(ask.move, ask.outcome, state, who, ask.as_written)
        for choice in (each for each in choices if each.id not in result.without):
            cost = found.get(choice.id) or _cost(
                choice, listed=ask.move not in ("", "none") and len(choices) > 1
            )
            cost = cost.model_copy(update={"sort": sorts[choice.id]}) if choice.sort == "told" else cost
            found[choice.id] = _among(cost, choice.effect, state) if state else cost
    if state and ask.outcome == "failure" and not result.particular:
        found |= _betrayals(state)
    return found | {key: tables().costs[key] for key in result.extra}


def _cost(choice: Choice, *, listed: bool) -> Cost:
    told = isinstance(choice.effect, Narrate)
    known = None if getattr(choice.effect, "by", 1) < 0 else tables().costs.get(choice.sort)
    cost = known or Cost(line=choice.effect.receipt(None), guide="")
    return cost.model_copy(
        update={
            "guide": cost.guide if listed or told else f"{choice.label}. {cost.guide}".strip(),
            "when": f"option: {choice.label}" * (listed and not told),
            "sort": choice.rows or choice.sort,
            "data": {"sort": choice.sort},
        }
    )


def _among(cost: Cost, effect: AnyEffect, state: Lab) -> Cost:
    sheet = effect.sheet(state)
    if isinstance(effect, HurtSomeone | DriveMad):
        among = {"": state.people if cost.open else [each.name for each in state.allies if not each.mad]}
    elif "who" in slots(cost.line):
        among = {sheet.name: [each.name for each in sheet.spendable] * isinstance(effect, LoseAsset)}
    else:
        among = {}
    return cost.model_copy(update={"among": cost.among | among})


def _betrayals(state: Lab) -> dict[str, Cost]:
    cost = tables().costs["betrayal"]
    waiting = [(who, asset) for who in state.scientists for asset in who.assets if asset.treacherous]
    return {
        f"betrayal_{at}": cost.model_copy(
            update={
                "line": f"{cost.line} ({literal(asset.name)})",
                "text": f"{upper_first(asset.noun)} {asset.betrayal or script.label('betrays')}.",
                "data": {"effect": "betrayal", "who": who.name, "label": asset.name},
            }
        )
        for at, (who, asset) in enumerate(waiting, 1)
    }


def more_rows(ask: Ask) -> Iterator[Row]:
    """Play's rows that name nothing. They suit fewer scenes than the desk's own."""
    for row in TABLES.costs if ask.move != "none" else ():
        if slots(row.text) <= {"item", "other"} and (not row.moves or ask.move in row.moves):
            yield Row(
                text=row.text,
                effect=row.option or row.effect,
                tone=row.tone,
                label=row.label,
                fit=RESERVE,
                comic=True,
            )


def charge(table: Table[Lab], card: Card) -> None:
    state, data = table.state, card.data
    named = [each for each in state.scientists if each.name == data.get("who")]
    missed = data.get("outcome") == "failure" or "missed" in data
    cost = tables().costs.get(data.get("sort", ""))
    personal = missed or not cost or "who" in slots(cost.line)
    among = named or (state.scientists if personal and data.get("move") != "none" else [state.lead])
    beat = Beat(table, table.choose_from("who", script.question("who_suffers"), among))
    effect = _effect(beat, card).having(who=beat.who.name)
    table.tell(card["text"])
    if missed:
        beat.take(MarkFeeling(who=beat.who.name, why="a 6−"))
    if isinstance(effect, Owe) and effect.sort == "condition":
        beat.take(GainAlly(name=effect.name))
    effect.apply(table)
    madness.check_feelings(table)
    pace.carry_on(table)


def _effect(beat: Beat, card: Card) -> AnyEffect:
    data, state, who = card.data, beat.state, beat.who
    key, label = data.get("effect", ""), data.get("label", "")
    asset = next((each.name for each in who.assets if label in (each.noun, each.name)), "")
    if key in ("story", "told"):
        return Narrate(name=card["effect"].rstrip("."))
    if key == "betrayal":
        return Betray(name=asset)
    if "cost" in data:
        asked = (data.get("move", ""), data.get("outcome", ""))
        among = [each for each in _choices(*asked, state, who.name, "as_written" in data) if each.id == key]
    else:
        among = [each for asked in _EVERY_SORT for each in legal_effects(*asked) if each.sort == key]
    if not among:
        raise IllegalInput(script.refusal("cannot_happen", name=who.name))
    effect, cost = among[0].effect, tables().costs.get(among[0].sort)
    if isinstance(effect, LoseAsset):
        if not asset and who.spendable:
            asset = beat.table.choose_from("asset", script.question("which_asset"), who.spendable).name
        return effect.having(name=asset)
    if cost and cost.labelled:
        name = label or beat.table.ask(
            "label",
            script.question("name_it", label=among[0].label, labelled=cost.labelled),
            [_ANYONE] * cost.open,
            longest=60,
        )
        effect = effect.having(name=name)
    return effect.having(text=card["text"]) if isinstance(effect, Owe) else effect
