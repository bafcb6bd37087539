"""What every model in the engine is built from."""

from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel, ConfigDict

if TYPE_CHECKING:
    from engine.notes import Note

Attitude = Literal["friendly", "neutral", "wary", "hostile"]


class IllegalInput(ValueError):
    """The input breaks a rule. The message is one line, written for the player."""


class Data(BaseModel):
    """A value: it never changes once made."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Model(BaseModel):
    """A part of a game's state, which moves change in place."""

    model_config = ConfigDict(extra="forbid", defer_build=True)


class Person(Model):
    """Someone in the scene who is not one of the party."""

    name: str
    attitude: Attitude = "neutral"
    # They go where the party goes.
    along: bool = False


class GameState(Model):
    """What the core keeps for every game.

    A state must stay bounded, as each step saves a whole one. What only grows (the cast, places
    seen, past jobs) is written in the notebook instead.
    """

    seed: int = 0
    rolls: int = 0
    oracles: int = 0
    draws: int = 0
    wordings: int = 0
    # What each deck has dealt: the ids of its rows, or a hex bit mask where they have none.
    drawn: dict[str, list[str]] = {}
    decks: dict[str, str] = {}
    company: list[Person] = []
    taught: list[str] = []
    human_gm: bool = False
    own_dice: bool = False

    def rename(self, old: str, new: str) -> None:
        """A note has given someone a new name. A game that keeps people's names outside `company` follows."""

    def heed(self, note: "Note") -> None:
        """The GM has written this. A game that keeps the same person or thread on its sheet follows."""
