"""Outcasts' own kinds of fact."""

from engine.facts import Fact


class ZealSpent(Fact):
    kind: str = "zeal_spent"
    who: str


class HarmTaken(Fact):
    kind: str = "harm_taken"
    who: str
    harm: int


class FoeHarmed(Fact):
    kind: str = "foe_harmed"
    who: str
    harm: int


class AlarmRaised(Fact):
    kind: str = "alarm_raised"
    alarm: int


class GmMoved(Fact):
    kind: str = "gm_moved"
    move: str


class PerkUsed(Fact):
    kind: str = "perk_used"
    perk: str


class ObstacleCleared(Fact):
    kind: str = "obstacle_cleared"
    name: str


class DebtCalled(Fact):
    kind: str = "debt_called"
    label: str
