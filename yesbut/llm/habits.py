"""What each model has turned out to need, for as long as the app runs."""

from dataclasses import dataclass, field
from typing import Literal

Format = Literal["json_schema", "json_object", "none"]
# So many unusable GM replies in a row make a model the narrator.
GM_CHANCES = 3


@dataclass
class Habits:
    """Of one model on one server."""

    cap_field: str = "max_tokens"
    refused: set[str] = field(default_factory=set)
    # The strictest `response_format` that it has not refused.
    format: Format = "json_schema"
    thinks: bool = False
    unopened: bool = False
    # The most characters of prompt that it has room for, once one has overflowed.
    room: int | None = None
    gm_failures: int = 0

    @property
    def stepped_down(self) -> bool:
        return self.gm_failures >= GM_CHANCES


known: dict[tuple[str, str], Habits] = {}
