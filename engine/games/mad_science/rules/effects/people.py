"""Effects on everyone else: allies, enemies and what is owed."""

from typing import Literal

from engine import company
from engine.games.mad_science import facts, script
from engine.games.mad_science.rules.effects.base import LabEffect, record_deed
from engine.games.mad_science.script import entry
from engine.games.mad_science.state import (
    MOST_ALLIES,
    MOST_HOUSEHOLD,
    MOST_OWED,
    Ally,
    Harm,
    Lab,
    Owed,
    OwedKind,
    jot,
)
from engine.notes import Note
from engine.table import Table
from engine.words import same, upper_first

# How many episodes a friend will wait.
_PATIENCE = {"condition": 2, "problem": 3}


class GainAlly(LabEffect):
    kind: Literal["ally"] = "ally"
    text: str = ""
    want: str = ""
    manner: str = ""
    # Chosen with the character, so never crowded out.
    partner: bool = False

    def refusal(self, state: Lab) -> str:
        if state.ally(self.name) or state.scientist(self.name):
            return script.refusal("ally_already", name=self.name)
        return script.refusal("rival_unbeaten", name=self.name) if state.is_rival(self.name) else ""

    def receipt(self, state: Lab | None) -> str:
        return script.receipt("ally.gained", name=self.name) if self.name else script.receipt("ally.any")

    def happen(self, table: Table[Lab]) -> None:
        state, name = table.state, self.name
        state.allies.append(Ally(name=name, about=self.text or _known_as(state, name), partner=self.partner))
        state.household = [each for each in state.household if not same(each, name)]
        table.note(self.receipt(state), "allies")
        parts = self.model_dump(include={"name", "text", "want", "manner"})
        table.write(Note(kind="person", attitude="friendly", here=True, **parts))
        if person := company.find(state, name):
            person.along = True
        Settle(name=name, sort="enemy").happen(table)
        record_deed(state, script.label("deed.won_over", name=name))
        if len(state.allies) > MOST_ALLIES:
            old = min(state.allies[:-1], key=lambda each: each.partner)
            LoseAlly(name=old.name, why=script.label("leaves.crowded_out"), friends=True).happen(table)


def _known_as(state: Lab, name: str) -> str:
    """A line for an ally who comes with none."""
    rival = state.episode.rival if state.episode and same(state.episode.rival.name, name) else None
    return (rival and rival.about) or script.label("joined_at", spot=state.scene.name)


class LoseAlly(LabEffect):
    kind: Literal["lose_ally"] = "lose_ally"
    why: str = script.label("leaves")
    # They part as friends, and can be found at the lab.
    friends: bool = False

    def refusal(self, state: Lab) -> str:
        return "" if state.ally(self.name) else script.refusal("not_an_ally", name=self.name)

    def receipt(self, state: Lab | None) -> str:
        return f"{upper_first(self.name)} {self.why}"

    def happen(self, table: Table[Lab]) -> None:
        state = table.state
        if not (ally := state.ally(self.name)):
            return
        state.allies.remove(ally)
        table.note(self.receipt(state), "allies")
        if person := company.find(state, ally.name):
            person.along = False
        if self.friends:
            jot(state.household, ally.name, MOST_HOUSEHOLD)
        else:
            table.write(Note(kind="person", name=ally.name, attitude="wary"))
        for owed in [o for o in state.owed if same(o.who, ally.name) and o.kind in _PATIENCE]:
            state.owed.remove(owed)
            if not self.friends:
                table.write(Note(kind="thread", name=owed.thread, status="failed"))


class TeachAlly(LabEffect):
    """An ally has no sheet, so they keep one thing that they know, and add it when they next help."""

    kind: Literal["teach"] = "teach"
    text: str = ""

    def refusal(self, state: Lab) -> str:
        return "" if state.allies or len(state.scientists) > 1 else script.refusal("no_pupil")

    def receipt(self, state: Lab | None) -> str:
        return script.receipt("ally.any_taught")

    def happen(self, table: Table[Lab]) -> None:
        if ally := table.state.ally(self.name):
            ally.knows = upper_first(self.text)
            table.note(script.receipt("ally.taught", name=ally.name, subject=ally.knows), "allies")


class HurtSomeone(LabEffect):
    """An ally is out for the episode, and anyone else bears a grudge. Either spoils a triumph."""

    kind: Literal["hurt_other"] = "hurt_other"
    # The house GM's sentence for the epilogue.
    later: str = ""

    def refusal(self, state: Lab) -> str:
        return script.refusal("is_a_scientist") if state.scientist(self.name) else ""

    def receipt(self, state: Lab | None) -> str:
        return self.naming(script.receipt("hurt.any"))

    def caveat(self, state: Lab) -> str:
        return script.warning("no_triumph") if state.unspoiled else ""

    def happen(self, table: Table[Lab]) -> None:
        state, name = table.state, upper_first(self.name)
        jot(state.hurt, Harm(label=script.label("harm.hurt", name=name), later=self.later))
        if ally := state.ally(name):
            ally.hurt = True
            table.note(script.receipt("hurt.ally", name=name), "costs")
        else:
            table.note(script.receipt("hurt.other", name=name), "costs")
            MakeEnemy(who=self.who, name=self.name).happen(table)


class DriveMad(LabEffect):
    kind: Literal["drive_mad"] = "drive_mad"
    way: str = "disaster"

    def refusal(self, state: Lab) -> str:
        ally = state.ally(self.name)
        return "" if ally and not ally.mad else script.refusal("no_sane_ally")

    def receipt(self, state: Lab | None) -> str:
        return script.receipt("ally.mad", name=self.name or script.label("an_ally"))

    def happen(self, table: Table[Lab]) -> None:
        if ally := table.state.ally(self.name):
            ally.mad = True
            table.report(
                facts.WentMad(who=ally.name, way=self.way, receipt=self.receipt(None), rule="allies")
            )


class MakeEnemy(LabEffect):
    kind: Literal["enemy"] = "enemy"

    def refusal(self, state: Lab) -> str:
        return script.refusal("is_a_scientist") if state.scientist(self.name) else ""

    def receipt(self, state: Lab | None) -> str:
        return self.naming(script.receipt("enemy.any"))

    def happen(self, table: Table[Lab]) -> None:
        state = table.state
        LoseAlly(name=self.name, why=script.label("leaves.enemy")).happen(table)
        state.household = [each for each in state.household if not same(each, self.name)]
        table.write(Note(kind="person", name=self.name, attitude="hostile"))
        grudge = "grudge" if state.lone_bonus is None else "grudge.lone"
        text = entry(grudge, who=self.sheet(state).name, other=self.name, spot=state.scene.name)
        Owe(name=self.name, sort="enemy", text=text).happen(table)
        record_deed(state, script.label("deed.enemy", name=self.name))


class Kill(LabEffect):
    """With no name, it is a thing or a stranger that is finished, and only the story changes."""

    kind: Literal["kill"] = "kill"

    def refusal(self, state: Lab) -> str:
        out_of_reach = state.is_rival(self.name) and not state.faces(self.name)
        return script.refusal("rival_out_of_reach") if out_of_reach else ""

    def receipt(self, state: Lab | None) -> str:
        return script.receipt("killed", name=self.name) if self.name else script.receipt("killed.any")

    def caveat(self, state: Lab) -> str:
        spoils = self.name and state.unspoiled and not state.is_rival(self.name)
        return script.warning("no_triumph") if spoils else ""

    def happen(self, table: Table[Lab]) -> None:
        state, name = table.state, self.name
        table.note(self.receipt(state), "sabotage")
        if not name:
            return
        jot(state.buried, name)
        state.allies = [each for each in state.allies if not same(each.name, name)]
        state.household = [each for each in state.household if not same(each, name)]
        text = entry("killed", who=self.sheet(state).name, spot=state.scene.name)
        table.write(Note(kind="person", name=name, text=text, here=False))
        for owed in [each for each in state.owed if same(each.who, name)]:
            Settle(name=name, sort=owed.kind, how=script.label("settled.buried")).happen(table)
        record_deed(state, script.label("deed.killed", name=name))
        if state.episode and state.is_rival(name):
            state.episode.rival_fate = "dead"
        else:
            jot(state.hurt, Harm(label=script.label("harm.killed", name=name)))


class Owe(LabEffect):
    kind: Literal["owe"] = "owe"
    sort: OwedKind
    text: str = ""
    # The GM's name for the thread.
    title: str = ""

    def receipt(self, state: Lab | None) -> str:
        return script.receipt(f"owed.{self.sort}", name=self.name or script.label("someone"))

    def happen(self, table: Table[Lab]) -> None:
        state, owed = table.state, Owed(kind=self.sort, who=self.name, text=self.text)
        old = state.owing(self.sort, self.name)
        owed.title = old.thread if old else upper_first(self.title.rstrip("."))
        state.owed = [*(each for each in state.owed if each is not old), owed]
        table.report(facts.DebtNoted(who=self.name, receipt=self.receipt(state), rule="owed"))
        due = _PATIENCE.get(self.sort)
        table.write(
            Note(kind="thread", name=owed.thread, text=self.text, status="open", due=due, about=[self.name])
        )
        # The oldest stays in the notebook, where an episode can still grow from it.
        del state.owed[:-MOST_OWED]


class Settle(LabEffect):
    kind: Literal["settle"] = "settle"
    sort: OwedKind
    how: str = script.label("settled")

    def refusal(self, state: Lab) -> str:
        return "" if state.owing(self.sort, self.name) else script.refusal("nothing_owed")

    def receipt(self, state: Lab | None) -> str:
        owed = state.owing(self.sort, self.name) if state else None
        return f"{upper_first(self.how)}: {owed.thread if owed else self.name}"

    def happen(self, table: Table[Lab]) -> None:
        if owed := table.state.owing(self.sort, self.name):
            table.note(self.receipt(table.state), "owed")
            table.state.owed.remove(owed)
            table.write(Note(kind="thread", name=owed.thread, status="done"))
