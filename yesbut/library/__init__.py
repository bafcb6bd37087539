"""The user's own random tables and lore: reading their files, keeping them, and using them in play."""

from yesbut.library.items import USES, Item, Lorebook, LoreEntry, RandomTable, Row, Use
from yesbut.library.lore_search import lore
from yesbut.library.rolls import mixins, roll
from yesbut.library.shelf import (
    lorebooks,
    remove,
    save,
    set_campaign,
    set_enabled,
    set_use,
    tables,
)

__all__ = [
    "USES",
    "Item",
    "LoreEntry",
    "Lorebook",
    "RandomTable",
    "Row",
    "Use",
    "lore",
    "lorebooks",
    "mixins",
    "read_file",
    "remove",
    "roll",
    "save",
    "set_campaign",
    "set_enabled",
    "set_use",
    "tables",
]


def read_file(name: str, data: bytes, as_kind: str | None = None) -> list[Item]:
    """What a file holds. Nothing is saved. `as_kind`, "table" or "lore", settles list or notes."""
    # Every action imports this package, and few need the parsers.
    from yesbut.library.readers.formats import read

    return read(name, data, as_kind)
