"""Mad Science's own kinds of fact."""

from engine.facts import Fact


class OptionChosen(Fact):
    kind: str = "option_chosen"
    move: str
    option: str


class FeelingMarked(Fact):
    kind: str = "feeling_marked"
    who: str


class FeelingCured(Fact):
    kind: str = "feeling_cured"
    who: str


class AssetGained(Fact):
    kind: str = "asset_gained"
    name: str


class AssetLost(Fact):
    kind: str = "asset_lost"
    name: str


class BurdenGained(Fact):
    kind: str = "burden_gained"
    name: str


class DangerChanged(Fact):
    kind: str = "danger_changed"
    now: int


class WentMad(Fact):
    kind: str = "went_mad"
    who: str
    way: str


class LeftMadness(Fact):
    kind: str = "left_madness"
    who: str
    way: str


class SomethingHurt(Fact):
    kind: str = "something_hurt"


class Betrayed(Fact):
    kind: str = "betrayed"
    name: str


class DebtNoted(Fact):
    kind: str = "debt_noted"
    who: str
