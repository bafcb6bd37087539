"""All that a GM can do to the sheet. Play, the desk, a human GM and a model go through these alone."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from engine import company
from engine.effects import Effect
from engine.games.outcasts.content import Rank
from engine.games.outcasts.facts import AlarmRaised, DebtCalled
from engine.games.outcasts.rules.foes import put_foe
from engine.games.outcasts.rules.harm import take_harm
from engine.games.outcasts.state import (
    EXTRACTION_ENDS,
    LOCKDOWN_AT,
    MOST_KEPT,
    Character,
    Debt,
    Item,
    Lead,
    Mercenary,
    Obstacle,
    Outcasts,
    SceneTrait,
)
from engine.games.outcasts.story.debts import tell_return
from engine.games.outcasts.story.moment import Moment
from engine.notes import Note
from engine.table import Table
from engine.words import upper_first

MOST_SCENE_TRAITS = 8
MOST_FACED = 6
MOST_HINDRANCES = 3
MOST_DEBTS = 8
MOST_LEADS = 6
MOST_MERCENARIES = 5
MOST_ALONG = 2
# Missions, counting the one in which it was made.
PROMISE_KEPT_WITHIN = 4


class _InScene(Effect):
    def refusal(self, state: Outcasts) -> str:
        return "" if state.scene else "That needs an open scene, and the party is in the tunnels."


class _InTunnels(Effect):
    def refusal(self, state: Outcasts) -> str:
        return "That happens in the tunnels, and a scene is open." if state.scene else ""


class _Personal(Effect):
    who: str

    def refusal(self, state: Outcasts) -> str:
        return "" if state.character(self.who) else f"{self.who} is not here."

    def victim(self, state: Outcasts) -> Character:
        return next(each for each in state.active if each.name == self.who)


class RaiseAlarm(Effect):
    kind: Literal["alarm"] = "alarm"
    by: int = Field(default=1, ge=1, le=2)

    def refusal(self, state: Outcasts) -> str:
        if state.mission and not state.mission.lockdown and state.mission.alarm < LOCKDOWN_AT:
            return ""
        return "The Alarm cannot rise: it runs only on a job, and stops at lockdown."

    def receipt(self, state: Outcasts) -> str:
        return f"Alarm +{self.by}"

    def happen(self, table: Table[Outcasts]) -> None:
        mission = table.state.mission
        assert mission
        mission.alarm = min(mission.alarm + self.by, LOCKDOWN_AT)
        receipt = f"Alarm {mission.alarm} of {LOCKDOWN_AT}"
        table.report(AlarmRaised(alarm=mission.alarm, receipt=receipt, rule="alarm"))


class Harm(_Personal, _InScene):
    kind: Literal["harm"] = "harm"

    def refusal(self, state: Outcasts) -> str:
        return _InScene.refusal(self, state) or super().refusal(state)

    def receipt(self, state: Outcasts) -> str:
        return state.whose(self.who, "1 Harm")

    def happen(self, table: Table[Outcasts]) -> None:
        take_harm(Moment(table, self.victim(table.state)))


class HurtAlly(_InScene):
    """A character takes Harm, the companion is out until home, and a bystander leaves."""

    kind: Literal["ally"] = "ally"
    name: str

    def refusal(self, state: Outcasts) -> str:
        here = [each.name for each in (*state.active, state.helper, *state.bystanders) if each]
        return super().refusal(state) or (
            "" if self.name in here else "There is no such ally here to be hurt."
        )

    def receipt(self, state: Outcasts) -> str:
        return f"{upper_first(self.name)} is hurt"

    def happen(self, table: Table[Outcasts]) -> None:
        state = table.state
        if victim := state.character(self.name):
            take_harm(Moment(table, victim), named=True)
        elif state.companion and state.companion.name == self.name:
            state.companion.hurt = True
            table.note(f"{self.name} is hurt, and can lend no help until you are home", "companion")
        else:
            table.note(f"{upper_first(self.name)} is hurt, and will not help you now", "foes")
            table.write(Note(kind="person", name=self.name, attitude="wary", here=False))


class _Blocking(_InScene):
    def refusal(self, state: Outcasts) -> str:
        full = state.scene and len(state.scene.faced) >= MOST_FACED
        return "The scene is full. Clear something first." if full else super().refusal(state)


class BringFoe(_Blocking):
    kind: Literal["foe"] = "foe"
    name: str
    rank: Rank = "guard"

    def receipt(self, state: Outcasts) -> str:
        return f"A new foe: {self.name}"

    def happen(self, table: Table[Outcasts]) -> None:
        put_foe(table.state, self.name, self.rank)
        table.note(self.receipt(table.state), "gm_moves")


class Favour(_Blocking):
    """A chore that comes before someone's help with the obstacle that it `opens`."""

    kind: Literal["favour"] = "favour"
    label: str
    asked_by: str = ""
    opens: int | None = None

    def receipt(self, state: Outcasts) -> str:
        return f"See to {self.label} first"

    def happen(self, table: Table[Outcasts]) -> None:
        chore = Obstacle(
            id=table.state.new_id(),
            name=self.label,
            kind="barrier",
            revealed=True,
            easy={"avoid_danger": "it is only a chore", "dont_get_caught": "it is only a chore"},
            asked_by=self.asked_by,
            opens=self.opens,
        )
        table.state.here.obstacles.insert(0, chore)
        table.note(f"The favour comes first: {self.label}", "talk_it_over")


class _Hindrance(_InScene):
    label: str

    def refusal(self, state: Outcasts) -> str:
        full = state.scene and len(state.scene.hindrances) >= MOST_HINDRANCES
        return f"The next {MOST_HINDRANCES} rolls are hard already." if full else super().refusal(state)

    def receipt(self, state: Outcasts) -> str:
        waiting = state.scene and state.scene.hindrances
        return f"{'One more' if waiting else 'The next'} roll is hard: {self.label}"

    def happen(self, table: Table[Outcasts]) -> None:
        table.note(self.receipt(table.state), "gm_moves")
        table.state.here.hindrances.append(self.label)


class Hinder(_Hindrance):
    kind: Literal["turn_scene"] = "turn_scene"


class Wreck(_Hindrance):
    """Something in the scene that the party needed is destroyed."""

    kind: Literal["wreck"] = "wreck"


class LoseItem(_Personal):
    kind: Literal["lose_item"] = "lose_item"
    name: str
    how: str = "Lost"

    def refusal(self, state: Outcasts) -> str:
        if why := super().refusal(state):
            return why
        has = any(item.name == self.name for item in self.victim(state).items)
        return "" if has else f"{self.who} is carrying no {self.name}."

    def receipt(self, state: Outcasts) -> str:
        return state.whose(self.who, f"Lose the {self.name}")

    def happen(self, table: Table[Outcasts]) -> None:
        items = self.victim(table.state).items
        items.remove(next(item for item in items if item.name == self.name))
        table.note(table.state.whose(self.who, f"{self.how}: {self.name}"), "items")


class GainItem(_Personal):
    kind: Literal["gain_item"] = "gain_item"
    item: Item
    how: str = "New item"

    def refusal(self, state: Outcasts) -> str:
        if why := super().refusal(state):
            return why
        full = len(self.victim(state).items) >= MOST_KEPT
        return f"{self.who} is carrying {MOST_KEPT} items already, and has no room." if full else ""

    def receipt(self, state: Outcasts) -> str:
        return state.whose(self.who, f"{self.how}: {self.item.name} ({self.item.kind})")

    def happen(self, table: Table[Outcasts]) -> None:
        self.victim(table.state).items.append(self.item.model_copy())
        table.note(self.receipt(table.state), "items")


class _Shiny(_Personal):
    why: str = ""
    amount: ClassVar[int]

    def happen(self, table: Table[Outcasts]) -> None:
        victim = self.victim(table.state)
        victim.shiny += self.amount
        change = f"{self.amount:+d} Shiny, now {victim.shiny}".replace("-", "−")
        table.note(table.state.whose(self.who, ": ".join(filter(None, (change, self.why)))), "shiny")


class GainShiny(_Shiny):
    kind: Literal["gain_shiny"] = "gain_shiny"
    amount = 1

    def receipt(self, state: Outcasts) -> str:
        return state.whose(self.who, "Gain 1 Shiny")


class LoseShiny(_Shiny):
    kind: Literal["lose_shiny"] = "lose_shiny"
    amount = -1

    def refusal(self, state: Outcasts) -> str:
        return super().refusal(state) or ("" if self.victim(state).shiny else f"{self.who} has no Shiny.")

    def receipt(self, state: Outcasts) -> str:
        return state.whose(self.who, "Lose 1 Shiny")


class AddTrait(_InScene):
    """The GM's own Trait stays. The same name twice is one Trait, and the oldest of too many fades."""

    kind: Literal["trait"] = "trait"
    trait: SceneTrait

    def receipt(self, state: Outcasts) -> str:
        lasts = {"next_move": ", for the next move only", "once": ", for one use", "scene": ""}
        return f"New scene Trait{lasts[self.trait.lasts]}: {self.trait.name}"

    def happen(self, table: Table[Outcasts]) -> None:
        scene = table.state.here
        traits = scene.traits
        traits[1:] = [each for each in traits[1:] if each.name.casefold() != self.trait.name.casefold()]
        traits.append(self.trait.model_copy())
        scene.tried = []
        table.note(self.receipt(table.state), "cunning_ploy")
        while len(traits) > MOST_SCENE_TRAITS:
            table.note(f"An old scene Trait fades: {traits.pop(1).name}", "cunning_ploy")


class Owe(Effect):
    """Trouble is stored up. Past the limit, the oldest blows over."""

    kind: Literal["debt"] = "debt"
    label: str
    later: str = ""
    sort: Literal["lie", "threat", "trouble", "promise"] = "trouble"
    # What the players know of it.
    text: str = ""

    def receipt(self, state: Outcasts) -> str:
        return f"This will come back: {self.label}"

    def happen(self, table: Table[Outcasts]) -> None:
        state = table.state
        scene = state.scene.id if state.scene else 0
        state.debts.append(
            Debt(kind=self.sort, label=self.label, later=self.later, scene=scene, since=state.rolls)
        )
        table.note(self.receipt(state), "debts")
        due = PROMISE_KEPT_WITHIN if self.sort == "promise" else None
        table.write(Note(kind="thread", name=self.label, text=self.text, status="open", due=due))
        while len(state.debts) > MOST_DEBTS:
            old = state.debts.pop(0)
            table.note(f"Blown over: {old.label}", "debts")
            _close(table, old)


class CallDebt(_InScene):
    """A lie brings whoever found out, and any other debt makes a roll hard."""

    kind: Literal["call_debt"] = "call_debt"
    label: str

    def refusal(self, state: Outcasts) -> str:
        debt = next((each for each in state.debts if each.label == self.label), None)
        if debt is None:
            return "That debt is no longer owed."
        return (BringFoe(name="") if debt.kind == "lie" else Hinder(label="")).refusal(state)

    def receipt(self, state: Outcasts) -> str:
        return f"A debt comes due: {self.label}"

    def happen(self, table: Table[Outcasts]) -> None:
        state = table.state
        debt = next(each for each in state.debts if each.label == self.label)
        state.debts.remove(debt)
        story, pursuer = tell_return(table, debt)
        table.report(
            DebtCalled(label=debt.label, receipt=f"Back again: {debt.label}", rule="debts", story=story)
        )
        (BringFoe(name=pursuer) if pursuer else Hinder(label=debt.label)).happen(table)
        state.here.tried = []
        _close(table, debt)


def _close(table: Table[Outcasts], debt: Debt) -> None:
    # A promise is owed until it is kept, however often it is brought up.
    if debt.kind != "promise":
        table.write(Note(kind="thread", name=debt.label, status="done"))


class Join(Effect):
    kind: Literal["join"] = "join"
    name: str

    def refusal(self, state: Outcasts) -> str:
        person = company.find(state, self.name)
        if person is None or person not in state.bystanders:
            return f"{upper_first(self.name)} is not free to come along."
        if person.attitude != "friendly":
            return f"{upper_first(self.name)} has not been won over yet. Talk It Over first."
        full = sum(each.along for each in state.company if each is not person) >= MOST_ALONG
        return (
            f"{MOST_ALONG} people are coming along already, and more would be a procession." if full else ""
        )

    def receipt(self, state: Outcasts) -> str:
        return f"{upper_first(self.name)} comes along"

    def happen(self, table: Table[Outcasts]) -> None:
        person = company.find(table.state, self.name)
        assert person
        person.along = True
        table.note(self.receipt(table.state), "people")


class AddLead(Effect):
    """A needed part waits for as long as its project does. Of the other leads, the oldest go cold."""

    kind: Literal["lead"] = "lead"
    lead: Lead

    def receipt(self, state: Outcasts) -> str:
        return f"A lead{'' if state.free_play else ', among your job offers'}: {self.lead.name}"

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
            table.note(f"An old lead goes cold: {cold.name}", "missions")
            if cold.kind != "place":
                table.write(Note(kind="thread", name=upper_first(cold.name), status="failed"))


class Hire(Effect):
    """Past the limit, one who is not on this job is let go."""

    kind: Literal["hire"] = "hire"
    mercenary: Mercenary

    def refusal(self, state: Outcasts) -> str:
        if len(state.mercenaries) >= MOST_MERCENARIES and not _idle(state):
            return f"{MOST_MERCENARIES} mercenaries are at large already. Finish one off first."
        return ""

    def receipt(self, state: Outcasts) -> str:
        return f"{self.mercenary.name} is on your trail"

    def happen(self, table: Table[Outcasts]) -> None:
        state = table.state
        if len(state.mercenaries) >= MOST_MERCENARIES:
            state.mercenaries.remove(gone := _idle(state)[0])
            table.note(f"{gone.name} has been let go to make room", "mercenaries")
        state.mercenaries.append(self.mercenary)
        if self.mercenary.known:
            table.note(self.receipt(state), "mercenaries")


def _idle(state: Outcasts) -> list[Mercenary]:
    return [each for each in state.mercenaries if not state.scene or each.last_seen != state.missions]


class AlertNextJob(_InTunnels):
    kind: Literal["next_alarm"] = "next_alarm"

    def refusal(self, state: Outcasts) -> str:
        return "Free play has no Alarm." if state.free_play else super().refusal(state)

    def receipt(self, state: Outcasts) -> str:
        return "The next job starts at Alarm 1"

    def happen(self, table: Table[Outcasts]) -> None:
        table.state.next_alarm = 1
        table.note(self.receipt(table.state), "meddle")


class Wound(_Personal, _InTunnels):
    """Harm that is never fatal, and so rolls no die."""

    kind: Literal["wound"] = "wound"

    def refusal(self, state: Outcasts) -> str:
        return _InTunnels.refusal(self, state) or super().refusal(state)

    def receipt(self, state: Outcasts) -> str:
        return state.whose(self.who, "1 Harm, to start the next job with")

    def happen(self, table: Table[Outcasts]) -> None:
        self.victim(table.state).harm += 1
        table.note(self.receipt(table.state), "meddle")


class RaiseNotoriety(Effect):
    kind: Literal["notoriety"] = "notoriety"

    def receipt(self, state: Outcasts) -> str:
        return "Notoriety +1"

    def happen(self, table: Table[Outcasts]) -> None:
        table.state.notoriety += 1
        table.note(f"Notoriety {table.state.notoriety}", "raid")


class AdvanceExtraction(Effect):
    kind: Literal["extraction"] = "extraction"
    by: int = Field(default=1, ge=1, le=2)

    def refusal(self, state: Outcasts) -> str:
        return "Free play has no Extraction clock." if state.free_play else ""

    def receipt(self, state: Outcasts) -> str:
        return f"Extraction +{self.by}"

    def happen(self, table: Table[Outcasts]) -> None:
        state = table.state
        state.extraction = min(state.extraction + self.by, EXTRACTION_ENDS)
        table.note(f"Extraction {state.extraction} of {EXTRACTION_ENDS}", "plan")


AnyEffect = Annotated[
    RaiseAlarm
    | Harm
    | HurtAlly
    | BringFoe
    | Favour
    | Hinder
    | Wreck
    | LoseItem
    | GainItem
    | GainShiny
    | LoseShiny
    | AddTrait
    | Owe
    | CallDebt
    | Join
    | AddLead
    | Hire
    | AlertNextJob
    | Wound
    | RaiseNotoriety
    | AdvanceExtraction,
    Field(discriminator="kind"),
]


def attempt(table: Table[Outcasts], effect: Effect) -> bool:
    """Apply an effect in the middle of a move, where a refusal is reported and play goes on."""
    if why := effect.refusal(table.state):
        table.note(why.rstrip("."))
    else:
        effect.happen(table)
    return not why
