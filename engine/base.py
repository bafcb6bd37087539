"""What every model in the engine is built from."""

from pydantic import BaseModel, ConfigDict


class IllegalInput(ValueError):
    """The input breaks a rule. The message is one line, written for the player."""


class Data(BaseModel):
    """A value: it never changes once made."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Model(BaseModel):
    """A part of a game's state, which moves change in place."""

    model_config = ConfigDict(extra="forbid", defer_build=True)


class GameState(Model):
    """What the core keeps for every game.

    A state must stay bounded, as each step saves a whole one. What only grows (the cast, places
    seen, past jobs) is reported as `Remembered` facts instead.
    """

    seed: int = 0
    rolls: int = 0
    draws: int = 0
    # Deck name to a hex bit mask of the rows already drawn.
    decks: dict[str, str] = {}
    taught: list[str] = []
    human_gm: bool = False
    own_dice: bool = False
