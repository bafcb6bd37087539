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
    # Oldest first.
    recent: list[PastMove] = field(default_factory=list)
    # The last of them is not over.
    under_way: bool = False
    # The most needed first, with their secrets.
    entries: list[Note] = field(default_factory=list)
    # The people, places and things from before the recent moves, and the other open threads.
    # Only their names, so that the GM reuses them.
    met: list[str] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    older: list[str] = field(default_factory=list)
    lore: list[str] = field(default_factory=list)
