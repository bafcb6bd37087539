"""What a user's file becomes."""

import hashlib
from functools import cached_property
from itertools import accumulate
from typing import Literal, get_args

from pydantic import Field

from engine.base import Data

Use = Literal["", "complication", "trait", "name"]
USES: tuple[Use, ...] = get_args(Use)
# How an entry's secondary keys must stand, once one of its keys is in the text.
Logic = Literal["any", "not_all", "none", "all"]


class Row(Data):
    text: str
    weight: float = Field(default=1, ge=0, allow_inf_nan=False)
    # The faces that pick this row, such as "1–20", when the file gave them.
    span: str = ""
    # The first cell alone, when the text joins several: what a name or a Trait takes.
    lead: str = ""
    # Other columns, such as "Cost: 4; Page: 12".
    detail: str = ""


class LoreEntry(Data):
    text: str
    title: str = ""
    keys: tuple[str, ...] = ()
    secondary: tuple[str, ...] = ()
    logic: Logic = "any"
    constant: bool = False
    enabled: bool = True
    case_sensitive: bool = False
    whole_words: bool = True
    # Higher comes first when there is no room for all.
    order: float = 100


class Card(Data):
    """The character on a character card. Macros such as {{char}} are already words."""

    name: str
    description: str = ""
    personality: str = ""
    scenario: str = ""
    first_message: str = ""

    @property
    def entry(self) -> LoreEntry:
        """The character as lore."""
        about = (self.description, self.personality and f"Personality: {self.personality}", self.scenario)
        lines = [" ".join(text.split()) for text in about if text] or [" ".join(self.first_message.split())]
        text = " ".join(f"{line}." if line[-1:].isalnum() else line for line in lines)
        return LoreEntry(title=self.name, text=text or self.name, keys=(self.name,))


class RandomTable(Data):
    kind: Literal["table"] = "table"
    name: str
    entries: tuple[Row, ...]
    notes: tuple[str, ...] = ()
    use: Use = ""
    # Out of play, but kept so that it can be put back.
    removed: bool = False

    @cached_property
    def id(self) -> str:
        return _fingerprint(self)

    @cached_property
    def running_weights(self) -> list[float]:
        return list(accumulate(row.weight for row in self.entries))


class Lorebook(Data):
    kind: Literal["lorebook"] = "lorebook"
    name: str
    entries: tuple[LoreEntry, ...]
    notes: tuple[str, ...] = ()
    enabled: bool = True
    # Empty for every campaign.
    campaign_id: str = ""
    # Other campaigns that were started from it.
    also_in: tuple[str, ...] = ()
    # If the file was a character card. One with no lorebook has the character as its only entry.
    card: Card | None = None
    removed: bool = False

    @cached_property
    def id(self) -> str:
        return _fingerprint(self)


Item = RandomTable | Lorebook


def _fingerprint(item: Item) -> str:
    """Of the name and the entries, so that settings can change while the item stays the same one."""
    held = item.model_dump_json(include={"name", "entries"}, exclude_defaults=True)
    return f"{item.kind}-{hashlib.blake2b(held.encode(), digest_size=10).hexdigest()}"
