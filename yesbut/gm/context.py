"""What the GM is reminded of: the story so far, and what the notebook has on this turn."""

from dataclasses import dataclass, field

from engine.notes import Note


@dataclass(frozen=True)
class PastMove:
    # What the player typed, and then each answer that they gave.
    said: list[str]
    # The dice and what changed on the sheet.
    receipts: list[str]
    story: str


@dataclass(frozen=True)
class Context:
    premise: str = ""
    summaries: list[Note] = field(default_factory=list)
    # Oldest first. The last may be the move that is under way.
    recent: list[PastMove] = field(default_factory=list)
    # The most needed first, with their secrets.
    entries: list[Note] = field(default_factory=list)
    # The notebook's other entries, so that the GM reuses their names.
    names: list[str] = field(default_factory=list)
    older: list[str] = field(default_factory=list)
    lore: list[str] = field(default_factory=list)
