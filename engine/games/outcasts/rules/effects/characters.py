"""Effects on the party and their friends: Harm, gear, Shiny and company."""

from typing import ClassVar, Literal

from engine import company
from engine.effects import Effect
from engine.games.outcasts import script
from engine.games.outcasts.moment import Moment
from engine.games.outcasts.rules.effects.base import InScene, InTunnels, Personal
from engine.games.outcasts.rules.harm import take_harm
from engine.games.outcasts.state import MOST_KEPT, Outcasts
from engine.games.outcasts.state.people import Item
from engine.notes import Note
from engine.table import Table

MOST_ALONG = 2


class Harm(Personal, InScene):
    kind: Literal["harm"] = "harm"

    def refusal(self, state: Outcasts) -> str:
        return InScene.refusal(self, state) or super().refusal(state)

    def receipt(self, state: Outcasts) -> str:
        return state.whose(self.who, script.receipt("harm_price"))

    def happen(self, table: Table[Outcasts]) -> None:
        take_harm(Moment(table, self.victim(table.state)))


class HurtAlly(InScene):
    """A character takes Harm, the companion is out until home, and a bystander leaves."""

    kind: Literal["ally"] = "ally"
    name: str

    def refusal(self, state: Outcasts) -> str:
        here = [each.name for each in (*state.active, state.helper, *state.bystanders) if each]
        return super().refusal(state) or ("" if self.name in here else script.refusal("no_ally"))

    def receipt(self, state: Outcasts) -> str:
        return script.receipt("ally_price", name=self.name)

    def happen(self, table: Table[Outcasts]) -> None:
        state = table.state
        if victim := state.character(self.name):
            take_harm(Moment(table, victim), named=True)
        elif state.companion and state.companion.name == self.name:
            state.companion.hurt = True
            table.note(script.receipt("companion_hurt", name=self.name), "companion")
        else:
            table.note(script.receipt("bystander_hurt", name=self.name), "foes")
            table.write(Note(kind="person", name=self.name, attitude="wary", here=False))


class Wound(Personal, InTunnels):
    """Harm that is never fatal, and so rolls no die."""

    kind: Literal["wound"] = "wound"

    def refusal(self, state: Outcasts) -> str:
        return InTunnels.refusal(self, state) or super().refusal(state)

    def receipt(self, state: Outcasts) -> str:
        return state.whose(self.who, script.receipt("wound"))

    def happen(self, table: Table[Outcasts]) -> None:
        self.victim(table.state).harm += 1
        table.note(self.receipt(table.state), "meddle")


class LoseItem(Personal):
    kind: Literal["lose_item"] = "lose_item"
    name: str
    how: str = script.receipt("lost")

    def refusal(self, state: Outcasts) -> str:
        if why := super().refusal(state):
            return why
        has = any(item.name == self.name for item in self.victim(state).items)
        return "" if has else script.refusal("not_carried", who=self.who, name=self.name)

    def receipt(self, state: Outcasts) -> str:
        return state.whose(self.who, script.receipt("item_price", name=self.name))

    def happen(self, table: Table[Outcasts]) -> None:
        victim = self.victim(table.state)
        victim.lose(next(item for item in victim.items if item.name == self.name))
        table.note(table.state.whose(self.who, f"{self.how}: {self.name}"), "items")


class GainItem(Personal):
    kind: Literal["gain_item"] = "gain_item"
    item: Item
    how: str = script.receipt("new_item")

    def refusal(self, state: Outcasts) -> str:
        if why := super().refusal(state):
            return why
        full = len(self.victim(state).items) >= MOST_KEPT
        return script.refusal("hands_full", who=self.who, most=MOST_KEPT) if full else ""

    def receipt(self, state: Outcasts) -> str:
        return state.whose(self.who, f"{self.how}: {self.item.name} ({self.item.kind})")

    def happen(self, table: Table[Outcasts]) -> None:
        self.victim(table.state).items.append(self.item.model_copy())
        table.note(self.receipt(table.state), "items")


class _Shiny(Personal):
    why: str = ""
    amount: ClassVar[int]

    def happen(self, table: Table[Outcasts]) -> None:
        victim = self.victim(table.state)
        victim.shiny += self.amount
        change = script.receipt("shiny_gained" if self.amount > 0 else "shiny_lost", now=victim.shiny)
        table.note(table.state.whose(self.who, ": ".join(filter(None, (change, self.why)))), "shiny")


class GainShiny(_Shiny):
    kind: Literal["gain_shiny"] = "gain_shiny"
    amount = 1

    def receipt(self, state: Outcasts) -> str:
        return state.whose(self.who, script.receipt("shiny_gift"))


class LoseShiny(_Shiny):
    kind: Literal["lose_shiny"] = "lose_shiny"
    amount = -1

    def refusal(self, state: Outcasts) -> str:
        return super().refusal(state) or (
            "" if self.victim(state).shiny else script.refusal("no_shiny", who=self.who)
        )

    def receipt(self, state: Outcasts) -> str:
        return state.whose(self.who, script.receipt("shiny_price"))


class Join(Effect):
    kind: Literal["join"] = "join"
    name: str

    def refusal(self, state: Outcasts) -> str:
        person = company.find(state, self.name)
        if person is None or person not in state.bystanders:
            return script.refusal("not_free", name=self.name)
        if person.attitude != "friendly":
            return script.refusal("not_won_over", name=self.name)
        full = sum(each.along for each in state.company if each is not person) >= MOST_ALONG
        return script.refusal("too_many_along", most=MOST_ALONG) if full else ""

    def receipt(self, state: Outcasts) -> str:
        return script.receipt("comes_along", name=self.name)

    def happen(self, table: Table[Outcasts]) -> None:
        person = company.find(table.state, self.name)
        assert person
        person.along = True
        table.note(self.receipt(table.state), "people")
