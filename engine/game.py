"""A game is one value: its state, its moves and the views that clients draw."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, Generic, Literal, Protocol, TypeVar

from pydantic import AliasChoices, Field

from engine.base import Data, GameState, IllegalInput
from engine.content import Rule
from engine.decisions import Action, Answer, Decision, Deed, Heard, Wish
from engine.party import PartyForm
from engine.sheet import Brief, RollCard, Sheet
from engine.table import Table
from engine.words import squeezed

if TYPE_CHECKING:
    from engine.desk import Desk
    from engine.runner import Pending

S = TypeVar("S", bound=GameState)
Seen = TypeVar("Seen", bound=GameState, contravariant=True)


@dataclass(frozen=True)
class Move(Generic[S]):
    id: str
    name: str
    play: Callable[[Table[S]], None]
    # opening: starts a campaign. action: takes what the player typed. menu: a button in the menu.
    # unlisted: reached only through a suggestion or the desk.
    group: Literal["opening", "action", "menu", "unlisted"] = "menu"
    summary: str = ""
    offered: Callable[[S], bool] = lambda _: True
    card: Callable[[S, Action], RollCard] | None = None
    # It is given `Action.known`.
    reads_notebook: bool = False
    # The ways of talking somebody round that it rolls for: plea, bargain, threat or lie.
    appeals: tuple[str, ...] = ()
    # An opening for a human GM, whose characters come in its action.
    party: PartyForm | None = None
    # It is for something that the player can name, and reads that from `Action.about` before it asks.
    takes_about: bool = False
    # It mends the sheet, outside the story.
    corrects: bool = False


class LoneRoll(Data):
    """A roll outside any campaign."""

    move: str
    seed: int
    dice: list[int] | None = None
    # Nothing on the sheet helps.
    unaided: bool = Field(default=False, validation_alias=AliasChoices("unaided", "no_trait"))
    bonus: int | None = None
    action: str = ""
    # What the action is done to, with its article, if the client could tell.
    against: str = ""

    @property
    def no_trait(self) -> bool:
        """Release 1's name for `unaided`."""
        return self.unaided


class Bot(Protocol[Seen]):
    """Plays through the same actions and decisions as a person."""

    def act(self, state: Seen) -> Action | None:
        """The next action, or None when the campaign is over."""

    def answer(self, state: Seen, decision: Decision) -> Answer: ...


@dataclass(frozen=True)
class Game(Generic[S]):
    id: str
    name: str
    pitch: str
    state_type: type[S]
    # The first opening is the quick start. The action with the id `none` answers with no roll.
    moves: Sequence[Move[S]]
    sheet: Callable[[S], Sheet]
    brief: Callable[[S], Brief]
    # Tables load on first use, to keep the first page quick.
    rules: Callable[[], Sequence[Rule]] = tuple
    # Move id to things that players type to trigger it, and `field=option` to lines that fill a card so.
    examples: Callable[[], Mapping[str, Sequence[str]]] = dict
    # Catalogue name to entry id to its words.
    catalogues: Callable[[], Mapping[str, Mapping[str, Sequence[str]]]] = dict
    # They serve `Action.inventions`, which the app does not send.
    wishes: Callable[[S], Sequence[Wish]] = lambda _: ()
    adopt: Callable[[S, Wish, Mapping[str, str]], None] = lambda *_: None
    # Where the last few chapters went, for `Heard.places`.
    places: Callable[[S], Sequence[str]] = lambda _: ()
    lone_roll: Callable[[LoneRoll], tuple[S, Action]] | None = None
    bot: Callable[[Random], Bot[S]] | None = None
    desk: "Callable[[], Desk[S]] | None" = None
    # upgrades[n] turns a saved state of version n + 1 into one of version n + 2.
    upgrades: Sequence[Callable[[dict[str, Any]], dict[str, Any]]] = field(default=())
    # For a move that an earlier version paused: an action that finishes it from the state at the pause,
    # and opens with the same question. With none, the move is replayed from its start.
    resume: "Callable[[Pending[S], S], Action | None]" = lambda *_: None
    # What it calls its chapters, as a heading.
    chapters: str = "Missions"
    # Carries out a safe deed, or says why not.
    do: Callable[[Table[S], Deed], None] = lambda *_: None
    # Its `none` move answers by `Action.reading`. Otherwise a typed line is only ranked among its moves.
    talks: bool = False
    # What a GM knows beyond the sheet. A game without it has a model only narrate.
    gm_notes: Callable[[S], Sequence[str]] | None = None

    @property
    def state_version(self) -> int:
        return len(self.upgrades) + 1

    def move(self, id_or_name: str) -> Move[S]:
        for move in self.moves:
            if move.id == id_or_name:
                return move
        wanted = squeezed(id_or_name)
        for move in self.moves:
            if wanted in (squeezed(move.id), squeezed(move.name), *map(squeezed, move.name.split("/"))):
                return move
        known = ", ".join(move.id for move in self.moves if move.card)
        raise IllegalInput(f"{self.name} has no move called {id_or_name[:60]!r}. Its moves: {known}.")

    def heard(self, state: S) -> Heard:
        """For the opening of the same player's next campaign."""
        return Heard(decks=state.decks, drawn=state.drawn, places=list(self.places(state)))

    def offered(self, state: S, group: str) -> list[Move[S]]:
        return [move for move in self.moves if move.group == group and move.offered(state)]
