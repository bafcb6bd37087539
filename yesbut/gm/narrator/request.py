"""What the narrator is given, and what it gives back."""

from dataclasses import dataclass, field
from typing import Literal

from engine.base import Data
from engine.facts import Passage
from engine.sheet import Brief


@dataclass(frozen=True)
class Request:
    game: str
    passage: Passage
    brief: Brief
    # Earlier turns as (what the player said, what was told), oldest first.
    recent: list[tuple[str, str]] = field(default_factory=list)
    # What the GM remembers that bears on this turn, the most needed first. The budget cuts from the end.
    recalled: list[str] = field(default_factory=list)
    # How many tellings of this passage exist already.
    version: int = 0
    # What the model has already said of it, which is tried before it is asked again.
    heard: str = ""


class Telling(Data):
    text: str
    narrator: Literal["model", "built-in", "player"]
    # One line on what went wrong and what to do, when the model did not tell it all.
    notice: str = ""
    # The exact messages sent, as (role, content).
    messages: list[tuple[str, str]] = []
    tokens_in: int = 0
    tokens_out: int = 0
    tokens_cached: int = 0
    # The characters of a GM's reply that came before its story.
    lead: int = 0
    # The server gave no count, so the tokens are reckoned from the characters.
    tokens_estimated: bool = False
