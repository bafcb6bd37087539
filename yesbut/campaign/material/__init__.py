"""The user's own random tables and lore: reading their files, keeping them, and using them in play."""

from yesbut.campaign.material.items import USES, Item, Lorebook, LoreEntry, RandomTable, Row, Use
from yesbut.campaign.material.library import (
    lorebooks,
    remove,
    save,
    set_campaign,
    set_enabled,
    set_use,
    tables,
)
from yesbut.campaign.material.recalling import lore
from yesbut.campaign.material.rolling import mixins, roll
from yesbut.campaign.material.uploads import Found, commit, preview

__all__ = [
    "USES",
    "Found",
    "Item",
    "LoreEntry",
    "Lorebook",
    "RandomTable",
    "Row",
    "Use",
    "commit",
    "lore",
    "lorebooks",
    "mixins",
    "preview",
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
    from yesbut.campaign.material.files import read

    return read(name, data, as_kind)
