"""Effects on a scientist's own sheet, and on the clock."""

from typing import Literal

from engine.facts import Revealed
from engine.games.mad_science import facts
from engine.games.mad_science.content import MoveId
from engine.games.mad_science.rules.effects.base import LabEffect, signed
from engine.games.mad_science.state import (
    MOST_BOOSTS,
    MOST_BURDENS,
    MOST_DANGER,
    Boost,
    Burden,
    BurdenKind,
    Lab,
    jot,
)
from engine.notes import Note
from engine.table import Table
from engine.words import shortened, upper_first

WAYS_INTO_MADNESS = {
    "feelings": "all five Feelings are marked",
    "bargain": "the miss becomes a 10+",
    "shock": "a shock",
    "loathing": "a loathing",
    "punishment": "the Stunt's punishment",
    "disaster": "the invention's doing",
}
_BURDENS = {"injury": "An injury Burden", "reputation": "A bad name, as a Burden that stays"}


class MarkFeeling(LabEffect):
    kind: Literal["feeling"] = "feeling"
    why: str = "the GM’s move"

    def refusal(self, state: Lab) -> str:
        who = self.sheet(state)
        if who.mad:
            return f"{who.name} is Mad already, and marks no Feelings."
        return f"{who.name} has every Feeling marked." if len(who.marked) == len(who.feelings) else ""

    def receipt(self, state: Lab | None) -> str:
        return "Mark a Feeling"

    def happen(self, table: Table[Lab]) -> None:
        who = self.sheet(table.state)
        feeling = table.pick([each for each in who.feelings if not each.marked])
        feeling.marked = True
        receipt = (
            f"{self.whose(table.state)}Feeling marked: {feeling.name}, {len(who.marked)} of 5 ({self.why})"
        )
        table.report(facts.FeelingMarked(who=who.name, receipt=receipt, rule="feelings"))


class CureFeeling(LabEffect):
    kind: Literal["cure"] = "cure"
    why: str = "the GM’s move"

    def receipt(self, state: Lab | None) -> str:
        return "Cure a Feeling"

    def happen(self, table: Table[Lab]) -> None:
        who = self.sheet(table.state)
        for feeling in who.marked[-1:]:
            feeling.marked = False
            left = f"{len(who.marked)} of 5 left ({self.why})"
            receipt = f"{self.whose(table.state)}Feeling cured: {feeling.name}, {left}"
            table.report(facts.FeelingCured(who=who.name, receipt=receipt, rule="feelings"))


class GoMad(LabEffect):
    kind: Literal["madness"] = "madness"
    way: str = "shock"

    def refusal(self, state: Lab) -> str:
        who = self.sheet(state)
        return f"{who.name} is Mad already." if who.mad else ""

    def receipt(self, state: Lab | None) -> str:
        return "Go Mad"

    def happen(self, table: Table[Lab]) -> None:
        who = self.sheet(table.state)
        who.mad = who.must_act = True
        for feeling in who.feelings:
            feeling.marked = False
        receipt = f"{who.name} enters the Madness Place: {WAYS_INTO_MADNESS[self.way]}. Feelings cleared"
        table.report(facts.WentMad(who=who.name, way=self.way, receipt=receipt, rule="go_mad"))


class GainBurden(LabEffect):
    kind: Literal["burden"] = "burden"
    sort: BurdenKind = "lasting"
    # A loathing's object.
    other: str = ""

    def receipt(self, state: Lab | None) -> str:
        return self.naming(_BURDENS.get(self.sort, "A Burden that stays"))

    def happen(self, table: Table[Lab]) -> None:
        burdens, whose, name = (
            self.sheet(table.state).burdens,
            self.whose(table.state),
            upper_first(self.name),
        )
        new = Burden(name=name, kind=self.sort, other=self.other)
        burdens[:] = [*(each for each in burdens if each.name != name), new]
        table.report(facts.BurdenGained(name=name, receipt=f"{whose}Burden: {name} (−1)", rule="burdens"))
        if len(burdens) > MOST_BURDENS:
            table.note(f"{whose}An old Burden fades: {burdens.pop(0).name}", "attic")


class GainBoost(LabEffect):
    kind: Literal["boost"] = "boost"
    amount: int = 1
    moves: list[MoveId] = []
    ongoing: bool = False
    partner: str = ""

    def receipt(self, state: Lab | None) -> str:
        moves = f" to {' or '.join(move.title() for move in self.moves)}" if 0 < len(self.moves) < 3 else ""
        return f"{signed(self.amount)} {'ongoing' if self.ongoing else 'forward'}{moves}"

    def happen(self, table: Table[Lab]) -> None:
        boosts, whose = self.sheet(table.state).boosts, self.whose(table.state)
        boost = Boost(label=self.name, **self.model_dump(include={"amount", "moves", "ongoing", "partner"}))
        if self.ongoing and boost in boosts:
            table.note(f"{whose}Still {self.receipt(None)}: {self.name}", "forward")
            return
        boosts.append(boost)
        table.note(f"{whose}{self.receipt(None)}: {self.name}", "forward")
        if len(boosts) > MOST_BOOSTS:
            table.note(f"{whose}An old bonus lapses: {boosts.pop(0).label}", "attic")


class ShiftDanger(LabEffect):
    kind: Literal["danger"] = "danger"
    by: int = 1
    why: str = "the GM’s move"

    def receipt(self, state: Lab | None) -> str:
        return f"Danger {signed(self.by)}"

    def happen(self, table: Table[Lab]) -> None:
        state = table.state
        now = max(0, min(MOST_DANGER, state.danger + self.by))
        if now != state.danger:
            state.danger = now
            receipt = f"Danger {now} of {MOST_DANGER}: {self.why}"
            table.report(facts.DangerChanged(now=now, receipt=receipt, rule="danger"))
        elif self.by < 0:
            table.note("Danger is at 0 already", "danger")


class Learn(LabEffect):
    kind: Literal["learn"] = "learn"
    text: str = ""

    def receipt(self, state: Lab | None) -> str:
        return "A fact learned"

    def happen(self, table: Table[Lab]) -> None:
        jot(table.state.known, self.text)
        table.report(Revealed(story=self.text))
        table.write(
            Note(kind="fact", name=shortened((self.name or self.text).rstrip("."), 60), text=self.text)
        )


class Narrate(LabEffect):
    """It happens in the story, and nothing on a sheet changes."""

    kind: Literal["told"] = "told"

    def receipt(self, state: Lab | None) -> str:
        return self.name

    def happen(self, table: Table[Lab]) -> None:
        table.note(self.name, "costs")
