"""Effects on a scientist's own sheet, and on the clock."""

from typing import Literal

from engine.facts import Revealed
from engine.games.mad_science import facts, script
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
from engine.games.mad_science.tables import MoveId
from engine.notes import Note
from engine.table import Table
from engine.words import shortened, upper_first


class MarkFeeling(LabEffect):
    kind: Literal["feeling"] = "feeling"
    why: str = script.label("why.gm")

    def refusal(self, state: Lab) -> str:
        who = self.sheet(state)
        if who.mad:
            return script.refusal("mad_marks_none", who=who.name)
        return script.refusal("feelings_full", who=who.name) if len(who.marked) == len(who.feelings) else ""

    def receipt(self, state: Lab | None) -> str:
        return script.receipt("feeling.mark")

    def happen(self, table: Table[Lab]) -> None:
        who = self.sheet(table.state)
        free = [each for each in who.feelings if not each.marked]
        feeling = table.pick([each for each in free if each.name == self.name] or free)
        feeling.marked = True
        receipt = script.receipt(
            "feeling.marked",
            whose=self.whose(table.state),
            name=feeling.name,
            count=len(who.marked),
            why=self.why,
        )
        table.report(facts.FeelingMarked(who=who.name, receipt=receipt, rule="feelings"))


class CureFeeling(LabEffect):
    kind: Literal["cure"] = "cure"
    why: str = script.label("why.gm")

    def receipt(self, state: Lab | None) -> str:
        return script.receipt("feeling.cure")

    def caveat(self, state: Lab) -> str:
        return "" if self.sheet(state).marked else script.warning("idle.cure")

    def happen(self, table: Table[Lab]) -> None:
        who = self.sheet(table.state)
        for feeling in who.marked[-1:]:
            feeling.marked = False
            receipt = script.receipt(
                "feeling.cured",
                whose=self.whose(table.state),
                name=feeling.name,
                count=len(who.marked),
                why=self.why,
            )
            table.report(facts.FeelingCured(who=who.name, receipt=receipt, rule="feelings"))


class GoMad(LabEffect):
    kind: Literal["madness"] = "madness"
    way: str = "shock"

    def refusal(self, state: Lab) -> str:
        who = self.sheet(state)
        return script.refusal("mad_already", who=who.name) if who.mad else ""

    def receipt(self, state: Lab | None) -> str:
        return script.receipt("mad.any")

    def happen(self, table: Table[Lab]) -> None:
        who = self.sheet(table.state)
        who.mad = who.must_act = True
        for feeling in who.feelings:
            feeling.marked = False
        receipt = script.receipt("mad.enters", who=who.name, why=script.label(f"mad.{self.way}"))
        table.report(facts.WentMad(who=who.name, way=self.way, receipt=receipt, rule="go_mad"))


class GainBurden(LabEffect):
    kind: Literal["burden"] = "burden"
    sort: BurdenKind = "lasting"
    # A loathing's object.
    other: str = ""

    def receipt(self, state: Lab | None) -> str:
        return self.naming(script.receipt(f"burden.{self.sort}"))

    def caveat(self, state: Lab) -> str:
        return script.warning("lasts.injury") if self.sort == "injury" else ""

    def happen(self, table: Table[Lab]) -> None:
        burdens, whose, name = (
            self.sheet(table.state).burdens,
            self.whose(table.state),
            upper_first(self.name),
        )
        new = Burden(name=name, kind=self.sort, other=self.other)
        burdens[:] = [*(each for each in burdens if each.name != name), new]
        table.report(
            facts.BurdenGained(
                name=name, receipt=script.receipt("burden.gained", whose=whose, name=name), rule="burdens"
            )
        )
        if len(burdens) > MOST_BURDENS:
            table.note(script.receipt("burden.fades", whose=whose, name=burdens.pop(0).name), "attic")


class GainBoost(LabEffect):
    kind: Literal["boost"] = "boost"
    amount: int = 1
    moves: list[MoveId] = []
    ongoing: bool = False
    partner: str = ""

    def receipt(self, state: Lab | None) -> str:
        bonus = script.receipt(
            "boost.ongoing" if self.ongoing else "boost.forward", count=signed(self.amount)
        )
        moves = " or ".join(move.title() for move in self.moves)
        return script.receipt("boost.moves", bonus=bonus, said=moves) if 0 < len(self.moves) < 3 else bonus

    @property
    def boost(self) -> Boost:
        return Boost(label=self.name, **self.model_dump(include={"amount", "moves", "ongoing", "partner"}))

    def caveat(self, state: Lab) -> str:
        if not self.ongoing:
            return script.warning("lasts.forward")
        if self.boost in self.sheet(state).boosts:
            return script.warning("idle.held")
        return script.warning("lasts.episode" if state.episode else "lasts.rest")

    def happen(self, table: Table[Lab]) -> None:
        boosts, whose, boost = self.sheet(table.state).boosts, self.whose(table.state), self.boost
        if self.ongoing and boost in boosts:
            table.note(
                script.receipt("boost.still", whose=whose, bonus=self.receipt(None), name=self.name),
                "forward",
            )
            return
        boosts.append(boost)
        table.note(f"{whose}{self.receipt(None)}: {self.name}", "forward")
        if len(boosts) > MOST_BOOSTS:
            table.note(script.receipt("boost.lapses", whose=whose, name=boosts.pop(0).label), "attic")


class ShiftDanger(LabEffect):
    kind: Literal["danger"] = "danger"
    by: int = 1
    why: str = script.label("why.gm")

    def receipt(self, state: Lab | None) -> str:
        return script.receipt("danger.any", count=signed(self.by))

    def caveat(self, state: Lab) -> str:
        if self.by < 0:
            return "" if state.danger else script.warning("idle.danger")
        return script.warning("danger", count=state.danger, most=MOST_DANGER)

    def happen(self, table: Table[Lab]) -> None:
        state = table.state
        now = max(0, min(MOST_DANGER, state.danger + self.by))
        if now != state.danger:
            state.danger = now
            receipt = script.receipt("danger.now", count=now, most=MOST_DANGER, why=self.why)
            table.report(facts.DangerChanged(now=now, receipt=receipt, rule="danger"))
        elif self.by < 0:
            table.note(script.receipt("danger.none"), "danger")


class Learn(LabEffect):
    kind: Literal["learn"] = "learn"
    text: str = ""

    def receipt(self, state: Lab | None) -> str:
        return script.receipt("fact")

    def happen(self, table: Table[Lab]) -> None:
        jot(table.state.known, self.text)
        table.report(Revealed(story=self.text))
        name = shortened((self.name or self.text).rstrip("."), 60)
        table.write(Note(kind="fact", name=name, text=self.text, unnamed=not self.name))


class Narrate(LabEffect):
    """It happens in the story, and nothing on a sheet changes."""

    kind: Literal["told"] = "told"

    def receipt(self, state: Lab | None) -> str:
        return self.name

    def happen(self, table: Table[Lab]) -> None:
        table.note(self.name, "costs")
