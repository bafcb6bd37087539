"""The user's own random tables and lore: reading their files, keeping them, and using them in play."""

from yesbut.library.items import USES, Card, Item, Lorebook, LoreEntry, RandomTable, Row, Use
from yesbut.library.lore_search import lore
from yesbut.library.rolls import mixins, roll
from yesbut.library.shelf import (
    keeping,
    lorebooks,
    put_back,
    remove,
    removed,
    save,
    set_campaign,
    set_enabled,
    set_use,
    tables,
)

__all__ = [
    "USES",
    "Card",
    "Item",
    "LoreEntry",
    "Lorebook",
    "RandomTable",
    "Row",
    "Use",
    "keeping",
    "lore",
    "lorebooks",
    "mixins",
    "put_back",
    "read_file",
    "read_lore",
    "remove",
    "removed",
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


def read_lore(name: str, data: bytes) -> Lorebook:
    """A lorebook, notes or a character card, whose character is then in `card`. Nothing is saved."""
    [book] = read_file(name, data, "lore")
    assert isinstance(book, Lorebook)
    return book
