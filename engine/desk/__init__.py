"""What a game offers the GM desk: cards to deal, the costs that its rules allow, and how each enters play."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from engine.base import Data, GameState, IllegalInput
from engine.decisions import Action
from engine.desk import notebook_cards
from engine.desk.cards import IDEA, NOTE, Card, Field, Kind, offer, offered
from engine.desk.dealer import Dealer
from engine.desk.ideas import TONES, Angle, Ask, Cost, Row, Spot, Tone
from engine.facts import Cued
from engine.table import Table

__all__ = [
    "IDEA",
    "NOTE",
    "TONES",
    "Angle",
    "Ask",
    "Card",
    "Dealer",
    "Desk",
    "DeskTables",
    "Field",
    "Kind",
    "Tone",
    "offer",
    "offered",
]

S = TypeVar("S", bound=GameState)


class DeskTables(Data):
    """A game's `desk/ideas.yaml`."""

    example: str
    # The empty id is a roll of any move, and `none` is no roll at all.
    moves: dict[str, Angle]
    costs: dict[str, Cost]
    # By move. Those under the empty id suit any, and those under a result's id any move with that result.
    rows: dict[str, list[Row]]
    spots: dict[str, Spot] = {}


@dataclass(frozen=True)
class Desk(Generic[S]):
    tables: DeskTables
    dealt: Sequence[Kind]
    # What the result may cost, by id, as things stand in the campaign if there is one.
    costs: Callable[[Ask, S | None], Mapping[str, Cost]]
    # Deals an accepted idea's cost.
    charge: Callable[[Table[S], Card], None]
    # Rows beyond the tables' own, such as those that grow from a Prompt.
    more_rows: Callable[[Ask], Iterable[Row]] = lambda _: ()
    # What Prompts mean: an id to its words.
    motifs: Callable[[], Mapping[str, Sequence[str]]] = dict
    # Whether the GM marked this roll as dangerous, in a game where that bears on its costs.
    endangers: Callable[[Action], bool] | None = None

    @cached_property
    def kinds(self) -> dict[str, Kind]:
        return {kind.id: kind for kind in (*self.dealt, *notebook_cards.kinds())}

    def accept(self, table: Table[Any]) -> None:
        """The game's unlisted move `accept`."""
        card, marked = offered(table.action), table.action.get("mark").text
        table.report(Cued())
        if card.kind == IDEA and card.field("effect").edited:
            # The rules cannot read the GM's own wording, and must not deal what the card no longer says.
            table.note(f"The GM rules: {card['effect']} (Correct the sheet to match.)", story=card["text"])
        elif card.kind == IDEA:
            self.charge(table, card)
        elif card.kind == notebook_cards.PRESENCE:
            notebook_cards.come_or_go(table, card)
        elif (kind := self.kinds.get(card.kind)) is None:
            raise IllegalInput("That card belongs to another game.")
        elif marked and kind.mark:
            kind.mark(table, card, card.field(marked))
        else:
            kind.enter(table, card)
