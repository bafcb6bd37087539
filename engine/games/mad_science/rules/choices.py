"""What each result of each move can bring: the rule text's lists, with the effect of every entry."""

from engine.base import Data
from engine.decisions import Option
from engine.games.mad_science.rules.effects import (
    AnyEffect,
    CureFeeling,
    DriveMad,
    GainAlly,
    GainAsset,
    GainBoost,
    GainBurden,
    GoMad,
    HurtSomeone,
    Kill,
    Learn,
    LoseAsset,
    MakeEnemy,
    MarkFeeling,
    Narrate,
    Owe,
    ShiftDanger,
    TeachAlly,
)
from engine.games.mad_science.state import Lab, same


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

    @property
    def sort(self) -> str:
        """Its kind of effect, as costs.yaml has them."""
        return self.effect.sort if isinstance(self.effect, GainBurden | Owe) else self.effect.kind

    @property
    def option(self) -> Option:
        detail = self.detail or self.effect.receipt(None)
        return Option(
            id=self.id, label=self.label, detail="" if detail == self.label else detail, costly=self.costly
        )


def _rule(
    key: str, label: str, effect: AnyEffect, rows: str = "", *, detail: str = "", costly: bool = False
) -> Choice:
    return Choice(id=key, label=label, effect=effect, rows=rows, detail=detail, costly=costly)


def _house(key: str, label: str, effect: AnyEffect, rows: str = "") -> Choice:
    return Choice(id=key, label=label, effect=effect, rows=rows, house=True)


_INJURY, _BAD_NAME, _GOOD_NAME = (
    GainBurden(sort="injury"),
    GainBurden(sort="reputation"),
    GainAsset(sort="reputation"),
)
_COMMANDS = [
    _house("aid", "Command aid", GainBoost(name="Willing hands")),
    _house("fear", "Command fear", GainBoost(name="They fear you", moves=["dominate", "stunt"])),
    _house("rage", "Command rage", GainBoost(name="Anger on your side", moves=["sabotage"])),
    _house("nausea", "Command nausea", GainBoost(name="Room to work", moves=["analyze", "invent"])),
    _house("joy", "Inspire joy", CureFeeling(why="joy")),
    _house("opinions", "Change opinions", _GOOD_NAME),
    _house("deceive", "Deceive", ShiftDanger(by=-1, why="a false trail")),
]
_ANY_COST = [
    _rule("feeling", "Take a Feeling", MarkFeeling()),
    _house("danger", "A danger gets worse", ShiftDanger()),
    _rule("lose_asset", "Lose an Asset", LoseAsset()),
    _house("hurt_other", "Someone gets hurt", HurtSomeone()),
    _rule("injury", "Get injured", _INJURY),
    _rule("enemy", "Make an enemy", MakeEnemy()),
]
# By move and outcome. The empty move stands for any, and for something that happens with no roll.
_LISTS: dict[tuple[str, str], list[Choice]] = {
    ("", "complication"): _ANY_COST,
    ("", "failure"): [*_ANY_COST, _house("reputation", "It hurts your reputation", _BAD_NAME)],
    ("analyze", "complication"): [
        _house("danger", "A small cost in time or safety", ShiftDanger(why="the small cost")),
        _house("feeling", "A small cost in peace of mind", MarkFeeling(why="the small cost")),
    ],
    ("analyze", "failure"): [_house("terrible", "A terrible cost", _INJURY)],
    ("invent", "success"): [
        _rule("doubly_well", "It works doubly well", Narrate(name="The Asset gives +2")),
        _rule("teach_ally", "An ally gains a knowledge Asset", TeachAlly()),
        _rule(
            "forward", "+1 forward to Invent / Repair again", GainBoost(name="On a streak", moves=["invent"])
        ),
        _rule("extra", "Your other hand builds something from the scraps", GainAsset(sort="invention")),
    ],
    ("invent", "complication"): [
        _house("worsens", "It worsens a danger", ShiftDanger(why="the invention’s cost")),
        _house("hurts", "Someone gets hurt", HurtSomeone()),
        _rule("depletes", "It uses up a resource", LoseAsset(), "depletes", costly=True),
        _rule("feeling", "Take a Feeling", MarkFeeling(why="the invention’s cost")),
    ],
    ("invent", "failure"): [
        _house("explodes", "It explodes", _INJURY, "explodes"),
        _house("hurts_rep", "It hurts your reputation", _BAD_NAME),
        _house("haywire", "It goes haywire", ShiftDanger(why="it goes haywire"), "haywire"),
        _rule("drives_mad", "It drives someone mad", GoMad(way="disaster"), costly=True),
    ],
    ("dominate", "success"): _COMMANDS,
    ("dominate", "complication"): _COMMANDS,
    ("dominate", "failure"): [
        _rule("opposite", "Get the very opposite", Narrate(name="The opposite of their goal comes about"))
    ],
    ("befriend", "success"): [_rule("problem", "A true bond, and its biggest problem", Owe(sort="problem"))],
    ("befriend", "complication"): [
        _rule("condition", "A good impression, on a condition", Owe(sort="condition"))
    ],
    ("befriend", "failure"): [
        _rule("enemy", "It becomes your enemy", MakeEnemy()),
        _house("awkward", "An awkward moment", MarkFeeling(why="an awkward moment"), "awkward"),
    ],
    ("stunt", "success"): [
        _house("flat_footed", "Flat-footed foes", ShiftDanger(by=-1, why="flat-footed foes")),
        _house("awed", "Awed onlookers", _GOOD_NAME),
        _rule("inspired", "Inspired allies", GainBoost(name="Inspired allies")),
        _house("satisfaction", "Deep personal satisfaction", CureFeeling(why="satisfaction")),
    ],
    ("stunt", "complication"): [_house("minor_injury", "A minor injury", _INJURY)],
    ("stunt", "failure"): [
        _rule("injury", "Get injured", _INJURY),
        _house(
            "enemy_succeeds",
            "The enemy pulls off the same thing",
            ShiftDanger(why="the enemy manages it"),
            "upstaged",
        ),
        _house(
            "nice_about_it", "Everyone is nice about it", MarkFeeling(why="everyone is nice about it"), "nice"
        ),
        _rule("go_mad", "Go Mad, and still miss", GoMad(way="punishment"), costly=True),
    ],
    ("sabotage", "success"): [
        _house(
            "disadvantage",
            "Inflict a permanent disadvantage",
            GainBoost(name="The other side is weakened", moves=["sabotage"], ongoing=True),
        ),
        _rule("steal", "Steal something", GainAsset()),
        _house("rep", "Boost your reputation", _GOOD_NAME),
        _rule("juicy", "Learn something juicy", Learn(), detail="A fact, and +1 forward"),
        _rule("minion", "Gain a minion", GainAlly()),
        _rule("kill", "Finish them for good", Kill(), costly=True),
    ],
    ("sabotage", "complication"): [
        _house("exposed", "Be exposed", ShiftDanger(why="exposed"), "exposed"),
        _rule("injured", "Get injured", _INJURY),
        _house("hurt_other", "Hurt someone else", HurtSomeone()),
        _rule("enemy", "Make an enemy", MakeEnemy()),
        _rule("break_asset", "Break an Asset", LoseAsset(), costly=True),
        _house("feels_bad", "It doesn’t feel good", MarkFeeling(why="it doesn’t feel good")),
    ],
    # The enemy's bonus against you.
    ("sabotage", "failure"): [
        _rule("disadvantage", "Inflict a permanent disadvantage", GainBurden(sort="lasting"), "disadvantage"),
        _rule("steal", "Steal something", LoseAsset()),
        _house("rep", "Boost their reputation", _BAD_NAME),
        _house("juicy", "Learn something juicy", Owe(sort="leverage")),
        _house("minion", "Gain a minion", MakeEnemy()),
        _rule("kill", "Go for the kill", Narrate(name="The enemy goes for the kill")),
    ],
}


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
    for choice in _LISTS.get((move, outcome), []):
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


def _aimed(effect: AnyEffect, state: Lab, target: str, partner: str, in_hand: str) -> AnyEffect:
    """The effect with the Asset or the person that it would fall on."""
    match effect:
        case LoseAsset():
            asset = effect.having(name=in_hand).asset(state) or effect.asset(state)
            return effect.having(name=asset.name) if asset else effect
        case HurtSomeone():
            near = (each.name for each in state.allies if not each.hurt and not state.faces(each.name))
            return effect.having(
                name=next((n for n in near if not same(n, partner) and not same(n, target)), "")
            )
        case GoMad(way="disaster") if sane := next((each for each in state.allies if not each.mad), None):
            return DriveMad(who=effect.who, name=sane.name)
        case Kill():
            return effect.having(name=next((each for each in state.people if same(each, target)), ""))
    return effect
