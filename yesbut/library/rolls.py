"""Rolling on the user's tables, and mixing them into play."""

from bisect import bisect_right

from engine.dice import chance
from engine.words import shortened
from yesbut.library.items import USES, RandomTable, Row
from yesbut.library.shelf import tables
from yesbut.store.campaigns import Store

MIXED_SHARE = 1 / 3
LONGEST = {"complication": 240, "trait": 60, "name": 40}


def roll(table: RandomTable, key: object) -> Row:
    """One row, by weight. The same key gives the same row."""
    running = table.running_weights
    return table.entries[bisect_right(running, chance(key) * running[-1], hi=len(running) - 1)]


def mixins(store: Store, key: str) -> dict[str, str]:
    """For each use that has tables, a row about one time in three. Each table is as likely as the next."""
    mixed = [table for table in tables(store) if table.use]
    picked: dict[str, str] = {}
    for use in USES[1:]:
        pool = [table for table in mixed if table.use == use]
        if pool and chance("mix", use, key) < MIXED_SHARE:
            table = pool[int(chance("table", use, key) * len(pool))]
            row = roll(table, f"row|{use}|{key}")
            picked[use] = shortened(row.text if use == "complication" else row.lead or row.text, LONGEST[use])
    return picked
