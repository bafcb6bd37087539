"""What one model on one server has turned out to need."""

from dataclasses import dataclass
from typing import Literal

Format = Literal["json_schema", "json_object"]
# So many unusable GM replies in a row make a model the narrator.
GM_CHANCES = 3


@dataclass(frozen=True)
class Dialect:
    """How to word a request. A changed one is kept only once it has been answered."""

    cap_field: str = "max_tokens"
    # Fields of the request, and "system" for that role.
    refused: frozenset[str] = frozenset()
    # The strictest `response_format` and the least `reasoning_effort` that it takes.
    format: Format | None = "json_schema"
    effort: Literal["none", "low"] | None = "none"
    thinks: bool = False
    may_think_unseen: bool = True
    # The most characters of prompt that it has room for, once one has overflowed.
    room: int | None = None


@dataclass
class Habits:
    dialect: Dialect
    # Its chat template opens the thinking tag, so only the close arrives.
    unopened: bool = False
    gm_failures: int = 0

    @property
    def stepped_down(self) -> bool:
        return self.gm_failures >= GM_CHANCES
