"""Which entries of a move's list, in tables/choices.yaml, are open to a scientist now."""

from engine.base import Data
from engine.content import load
from engine.decisions import Option
from engine.games.mad_science.rules.effects import (
    AnyEffect,
    DriveMad,
    GainBurden,
    GoMad,
    HurtSomeone,
    Kill,
    LoseAsset,
    MarkFeeling,
    Narrate,
    Owe,
    TeachAlly,
)
from engine.games.mad_science.state import Lab
from engine.games.mad_science.tables import FOLDER
from engine.words import same


class Choice(Data):
    id: str
    label: str
    effect: AnyEffect
    # The rule text leaves it to the story, and the effect is our house rule.
    house: bool = False
    # The rows of costs.yaml that tell it, if it has its own.
    rows: str = ""
    # For its button, where the effect's receipt would not do.
    detail: str = ""
    costly: bool = False
    name: str = ""

    @property
    def sort(self) -> str:
        """Its kind of effect, as costs.yaml has them."""
        return self.effect.sort if isinstance(self.effect, GainBurden | Owe) else self.effect.kind

    def naming(self, name: str) -> "Choice":
        return self.model_copy(update={"effect": self.effect.having(name=name)})

    @property
    def option(self) -> Option:
        detail = self.detail or self.effect.receipt(None)
        return Option(
            id=self.id,
            label=self.label,
            detail="" if detail == self.label else detail,
            costly=self.costly,
            name=self.name,
        )


_LISTS = load(FOLDER / "choices.yaml", dict[str, dict[str, list[Choice]]])


def legal_effects(
    move: str,
    outcome: str,
    state: Lab | None = None,
    *,
    who: str = "",
    target: str = "",
    partner: str = "",
    in_hand: str = "",
    as_written: bool = False,
) -> list[Choice]:
    """What may follow from a result, on top of the Feeling that any 6− marks and any 10+ cures.

    Given a state, each effect falls on `who`, names what it can, and is left out if it cannot be paid.
    `as_written` keeps every house rule off the sheet: such an entry is only narrated.
    """
    found = []
    for choice in _LISTS.get(move or "any", {}).get(outcome, []):
        if as_written and choice.house:
            choice = choice.model_copy(update={"effect": Narrate(name=choice.label), "house": False})
        if state and state.scientists:
            effect = _aimed(choice.effect.having(who=who), state, target, partner, in_hand)
            enemy_kills = (move, outcome, choice.id) == ("sabotage", "failure", "kill")
            if effect.refusal(state) or (enemy_kills and not (as_written or state.in_finale)):
                continue
            sheet = effect.sheet(state)
            # The miss marks a Feeling of its own, so a second needs room after it.
            if (
                isinstance(effect, MarkFeeling)
                and outcome == "failure"
                and len(sheet.marked) + 1 >= len(sheet.feelings)
            ):
                continue
            choice = choice.model_copy(update={"effect": effect})
        found.append(choice)
    return found


def could_fall_on(effect: AnyEffect, state: Lab, target: str, partner: str) -> list[str]:
    """The allies on whom an effect could land, if it is of a kind that lands on one."""
    match effect:
        case TeachAlly():
            mates = [each.name for each in state.scientists if each is not effect.sheet(state)]
            return [*mates, *(each.name for each in state.allies_here or state.allies)]
        case HurtSomeone():
            near = (each.name for each in state.allies_here if not each.hurt and not state.faces(each.name))
            return [name for name in near if not same(name, partner) and not same(name, target)]
        case DriveMad():
            return [each.name for each in state.allies_here if not each.mad]
    return []


def _aimed(effect: AnyEffect, state: Lab, target: str, partner: str, in_hand: str) -> AnyEffect:
    """The effect with the Asset or the person that it would fall on."""
    match effect:
        case LoseAsset():
            asset = effect.having(name=in_hand).asset(state) or effect.asset(state)
            return effect.having(name=asset.name) if asset else effect
        case HurtSomeone():
            return effect.having(name=next(iter(could_fall_on(effect, state, target, partner)), ""))
        case GoMad(way="disaster") if sane := next(
            (each for each in state.allies_here if not each.mad), None
        ):
            return DriveMad(who=effect.who, name=sane.name)
        case Kill():
            return effect.having(name=next((each for each in state.people if same(each, target)), ""))
    return effect
