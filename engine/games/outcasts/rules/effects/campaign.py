"""Effects that outlast the scene: debts, leads, mercenaries and the clocks."""

from typing import Literal

from pydantic import Field

from engine.effects import Effect
from engine.games.outcasts import script
from engine.games.outcasts.facts import DebtCalled
from engine.games.outcasts.rules.effects.base import InScene, InTunnels
from engine.games.outcasts.rules.effects.scene import BringFoe, Hinder
from engine.games.outcasts.state import EXTRACTION_ENDS, Outcasts
from engine.games.outcasts.state.missions import Debt, Lead
from engine.games.outcasts.state.people import Mercenary
from engine.games.outcasts.story.gm.debts import tell_return
from engine.notes import Note
from engine.table import Table
from engine.words import upper_first

MOST_DEBTS = 8
MOST_LEADS = 6
MOST_MERCENARIES = 5
# Missions, counting the one in which it was made.
PROMISE_KEPT_WITHIN = 4


class Owe(Effect):
    """Trouble is stored up. Past the limit, the oldest blows over."""

    kind: Literal["debt"] = "debt"
    label: str
    later: str = ""
    sort: Literal["lie", "threat", "trouble", "promise"] = "trouble"
    # What the players know of it.
    text: str = ""

    def receipt(self, state: Outcasts) -> str:
        return script.receipt("debt", label=self.label)

    def happen(self, table: Table[Outcasts]) -> None:
        state = table.state
        scene = state.scene.id if state.scene else 0
        state.debts.append(
            Debt(
                kind=self.sort,
                label=self.label,
                later=self.later,
                scene=scene,
                since=state.rolls,
                mission=state.missions,
            )
        )
        table.note(self.receipt(state), "debts")
        due = PROMISE_KEPT_WITHIN if self.sort == "promise" else None
        table.write(Note(kind="thread", name=self.label, text=self.text, status="open", due=due))
        while len(state.debts) > MOST_DEBTS:
            old = state.debts.pop(0)
            table.note(script.receipt("debt_blown_over", label=old.label), "debts")
            _close(table, old)


class CallDebt(InScene):
    """A lie brings whoever found out, and any other debt makes a roll hard."""

    kind: Literal["call_debt"] = "call_debt"
    label: str

    def refusal(self, state: Outcasts) -> str:
        debt = next((each for each in state.debts if each.label == self.label), None)
        if debt is None:
            return script.refusal("debt_gone")
        return (BringFoe(name="") if debt.kind == "lie" else Hinder(label="")).refusal(state)

    def receipt(self, state: Outcasts) -> str:
        return script.receipt("debt_due", label=self.label)

    def happen(self, table: Table[Outcasts]) -> None:
        state = table.state
        debt = next(each for each in state.debts if each.label == self.label)
        state.debts.remove(debt)
        story, pursuer = tell_return(table, debt)
        table.report(
            DebtCalled(
                label=debt.label,
                receipt=script.receipt("debt_back", label=debt.label),
                rule="debts",
                story=story,
            )
        )
        (BringFoe(name=pursuer) if pursuer else Hinder(label=debt.label)).happen(table)
        state.here.tried = []
        _close(table, debt)


def _close(table: Table[Outcasts], debt: Debt) -> None:
    # A promise is owed until it is kept, however often it is brought up.
    if debt.kind != "promise":
        table.write(Note(kind="thread", name=debt.label, status="done"))


class AddLead(Effect):
    """A needed part waits for as long as its project does. Of the other leads, the oldest go cold."""

    kind: Literal["lead"] = "lead"
    lead: Lead

    def receipt(self, state: Outcasts) -> str:
        return script.receipt("lead" if state.free_play else "lead_offered", name=self.lead.name)

    def happen(self, table: Table[Outcasts]) -> None:
        state, lead = table.state, self.lead
        state.leads.append(lead.model_copy())
        table.note(self.receipt(state), "missions")
        if lead.kind == "place":
            table.write(Note(kind="place", name=upper_first(lead.name), text=lead.text))
        else:
            table.write(Note(kind="thread", name=upper_first(lead.name), text=lead.text, status="open"))
        for cold in [each for each in state.leads if each.kind != "part"][:-MOST_LEADS]:
            state.leads.remove(cold)
            table.note(script.receipt("lead_cold", name=cold.name), "missions")
            if cold.kind != "place":
                table.write(Note(kind="thread", name=upper_first(cold.name), status="failed"))


class Hire(Effect):
    """Past the limit, one who is not on this job is let go."""

    kind: Literal["hire"] = "hire"
    mercenary: Mercenary

    def refusal(self, state: Outcasts) -> str:
        if len(state.mercenaries) >= MOST_MERCENARIES and not _idle(state):
            return script.refusal("too_many_mercenaries", most=MOST_MERCENARIES)
        return ""

    def receipt(self, state: Outcasts) -> str:
        return script.receipt("hired", name=self.mercenary.name)

    def happen(self, table: Table[Outcasts]) -> None:
        state = table.state
        if len(state.mercenaries) >= MOST_MERCENARIES:
            state.mercenaries.remove(gone := _idle(state)[0])
            table.note(script.receipt("let_go", name=gone.name), "mercenaries")
        state.mercenaries.append(self.mercenary)
        if self.mercenary.known:
            table.note(self.receipt(state), "mercenaries")


def _idle(state: Outcasts) -> list[Mercenary]:
    return [each for each in state.mercenaries if not state.scene or each.last_seen != state.missions]


class AlertNextJob(InTunnels):
    kind: Literal["next_alarm"] = "next_alarm"

    def refusal(self, state: Outcasts) -> str:
        return script.refusal("no_alarm") if state.free_play else super().refusal(state)

    def receipt(self, state: Outcasts) -> str:
        return script.receipt("next_alarm")

    def happen(self, table: Table[Outcasts]) -> None:
        table.state.next_alarm = 1
        table.note(self.receipt(table.state), "meddle")


class RaiseNotoriety(Effect):
    kind: Literal["notoriety"] = "notoriety"

    def receipt(self, state: Outcasts) -> str:
        return script.receipt("notoriety_price")

    def happen(self, table: Table[Outcasts]) -> None:
        table.state.notoriety += 1
        table.note(script.receipt("notoriety", notoriety=table.state.notoriety), "raid")


class AdvanceExtraction(Effect):
    kind: Literal["extraction"] = "extraction"
    by: int = Field(default=1, ge=1, le=2)

    def refusal(self, state: Outcasts) -> str:
        return script.refusal("no_extraction") if state.free_play else ""

    def receipt(self, state: Outcasts) -> str:
        return script.receipt("extraction_price", by=self.by)

    def happen(self, table: Table[Outcasts]) -> None:
        state = table.state
        state.extraction = min(state.extraction + self.by, EXTRACTION_ENDS)
        table.note(script.receipt("extraction", now=state.extraction, most=EXTRACTION_ENDS), "plan")
