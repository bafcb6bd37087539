"""From lore entries to a lorebook that is within the limits."""

from collections.abc import Iterable
from itertools import islice

from engine.base import IllegalInput
from engine.words import shortened
from yesbut.library import limits
from yesbut.library.grids.notes import Notes, cited
from yesbut.library.items import Card, Lorebook, LoreEntry
from yesbut.library.lore_keys import compiled, is_pattern


def lorebook(name: str, found: Iterable[LoreEntry], notes: Notes, card: Card | None = None) -> Lorebook:
    entries = tuple(islice(found, limits.ENTRIES + 1))
    limits.check(len(entries), limits.ENTRIES, "lore entries")
    if not entries:
        raise IllegalInput("It has headings, but no notes under them.")
    keys = [key for entry in entries for key in entry.keys + entry.secondary]
    limits.check(len(keys), limits.KEYS, "keys")
    patterns = list(filter(is_pattern, keys))
    limits.check(len(patterns), limits.PATTERNS, "keys that are /patterns/")
    for key in patterns:
        if compiled(key) is None:
            notes.add(
                "the pattern is broken, too large, or looks ahead or back, so it never matches.", cited(key)
            )
    return Lorebook(name=shortened(name, limits.NAME_LENGTH), entries=entries, card=card)
