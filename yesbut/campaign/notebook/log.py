"""What the GM remembers, as a log tied to steps, so that undo and branch rewind it, edits included.

An entry's kind is `turn` (what was said and told), `statement` (a turn in which the player stated something
with no roll), `fact` (a `Remembered`), `mission`, or one of the player's edits: `write`, `pin`, `unpin` and
`forget`. A memory is what the entries under one key add up to.
"""

import re
import secrets
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from sqlite3 import Connection, Row

from engine.base import IllegalInput
from engine.decisions import NO_ROLL, check_text
from engine.facts import MissionEnded, Remembered
from yesbut.campaign.history import History
from yesbut.campaign.turns import Turn
from yesbut.store.campaigns import STORY, holds

LONGEST_MEMORY = 1000
TURNS = ("turn", "statement")
EDITS = ("write", "pin", "unpin", "forget")

# The entries that count: those whose step leads to the turn at :depth.
ON_LINE = (
    "CROSS JOIN line l ON l.campaign = m.campaign AND l.depth = m.depth AND l.step = m.step "
    "WHERE m.campaign = :campaign AND m.depth <= :depth"
)
INSERT = "INSERT INTO memories VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)"


@dataclass(frozen=True)
class Memory:
    key: str
    # A `Remembered` topic, `note` for the player's own, or `turn`.
    topic: str
    # For a turn, what the player said.
    name: str
    text: str
    # The depth at which it was last written, and the entry that holds its words.
    depth: int
    entry: int
    pinned: bool = False
    corrected: bool = False


def log_turn(db: Connection, campaign: str, turn: Turn) -> None:
    at = (campaign, turn.id, turn.depth)
    log_story(db, campaign, turn)
    for fact in turn.facts:
        if isinstance(fact, Remembered):
            db.execute(
                INSERT, (*at, "fact", f"fact:{fact.name.casefold()}", fact.topic, fact.name, fact.text)
            )
        elif isinstance(fact, MissionEnded):
            db.execute(INSERT, (*at, "mission", f"mission:{turn.id}", fact.result, fact.title, ""))


def log_story(db: Connection, campaign: str, turn: Turn) -> None:
    key = f"turn:{turn.id}"
    db.execute(
        f"DELETE FROM memories INDEXED BY memories_by_key WHERE campaign = ? AND key = ? AND kind IN {TURNS}",
        (campaign, key),
    )
    typed = turn.action.text if turn.starts_move and turn.action.move == NO_ROLL else ""
    states = any(len(part.split()) > 3 and not part.endswith("?") for part in re.split(r"(?<=[.!?]) ", typed))
    db.execute(
        INSERT,
        (
            campaign,
            turn.id,
            turn.depth,
            "statement" if states else "turn",
            key,
            "turn",
            turn.said,
            turn.story,
        ),
    )


def resolve(db: Connection, campaign: str, depth: int, keys: Iterable[str]) -> list[Memory]:
    """The memories under these keys as they stood at a depth, without those that were forgotten."""
    found = []
    for key in dict.fromkeys(keys):
        memory, pinned, forgotten = None, False, False
        for entry in _entries(db, {"campaign": campaign, "depth": depth, "key": key}):
            kind = entry["kind"]
            if kind in ("pin", "unpin"):
                pinned = kind == "pin"
            elif kind == "forget":
                forgotten, pinned = True, False
            else:
                forgotten = False
                corrected = kind == "write" and entry["topic"] != "note"
                words = (entry["topic"], entry["name"], entry["text"], entry["depth"], entry["id"])
                memory = Memory(key, *words, corrected=corrected)
        if memory and not forgotten:
            found.append(replace(memory, pinned=pinned))
    return found


def _entries(db: Connection, values: dict[str, object]) -> list[Row]:
    entries = f"SELECT m.* FROM memories m INDEXED BY memories_by_key {ON_LINE} AND m.key = :key"
    # Of a fact that is often reported only the last counts. A retelling rewrites a turn's entry, which must
    # still come before the edits made at that step.
    return db.execute(
        f"SELECT * FROM ({entries} AND m.kind IN {TURNS + EDITS} UNION ALL "
        f"SELECT * FROM ({entries} AND m.kind = 'fact' ORDER BY m.depth DESC, m.id DESC LIMIT 1)) "
        f"ORDER BY depth, kind NOT IN {TURNS}, id",
        values,
    ).fetchall()


def keys_of(db: Connection, campaign: str, depth: int, *kinds: str, most: int = -1) -> list[str]:
    """The keys that have entries of these kinds, the latest first."""
    marks = ", ".join(f"'{kind}'" for kind in kinds)
    rows = db.execute(
        f"SELECT m.key FROM memories m INDEXED BY memories_by_kind {ON_LINE} AND m.kind IN ({marks}) "
        "ORDER BY m.depth DESC LIMIT :most",
        {"campaign": campaign, "depth": depth, "most": most},
    )
    return list(dict.fromkeys(key for (key,) in rows))


def pinned(db: Connection, campaign: str, depth: int) -> list[Memory]:
    return [
        memory
        for memory in resolve(db, campaign, depth, keys_of(db, campaign, depth, "pin"))
        if memory.pinned
    ]


@dataclass(frozen=True)
class Memories:
    """The player's view of them. An edit belongs to the head turn, and is undone with it."""

    history: History
    # Told of new words, so that their meaning is ready before the next turn.
    written: Callable[[], None]

    def listed(self, search: str = "", count: int = 100) -> list[Memory]:
        """Pinned ones, then notes and facts, the latest first. A search finds older turns as well."""
        campaign, words = self.history.id, check_text(search).casefold().split()[:20]
        with self.history.database.read() as db:
            depth = self.history.row(db)["depth"]
            if words:
                found_in = " AND ".join(holds(STORY, *each) for each in enumerate(words))
                rows = db.execute(
                    f"SELECT m.key FROM memories m {ON_LINE} AND {found_in} "
                    "ORDER BY m.topic = 'turn', m.depth DESC LIMIT :most",
                    {"campaign": campaign, "depth": depth, "most": 4 * count}
                    | {f"word{at}": word for at, word in enumerate(words)},
                )
                keys = [key for (key,) in rows]
            else:
                keys = [memory.key for memory in pinned(db, campaign, depth)]
                keys += keys_of(db, campaign, depth, "write", most=count)
                keys += keys_of(db, campaign, depth, "fact", most=4 * count)
            found = resolve(db, campaign, depth, keys)
        found = [one for one in found if all(word in f"{one.name} {one.text}".casefold() for word in words)]
        return sorted(found, key=lambda memory: not memory.pinned)[:count]

    def add(self, text: str, pinned: bool = False) -> str:
        """Write a note. Returns its key."""
        key, text = f"note:{secrets.token_hex(6)}", _checked(text)
        with self.history.database.write() as db:
            self._log(db, "write", key, "note", "", text)
            if pinned:
                self._log(db, "pin", key)
        self.written()
        return key

    def correct(self, key: str, text: str) -> None:
        text = _checked(text)
        with self.history.database.write() as db:
            memory = self._find(db, key)
            self._log(db, "write", key, memory.topic, memory.name, text)
        self.written()

    def pin(self, key: str, pinned: bool = True) -> None:
        with self.history.database.write() as db:
            self._log(db, "pin" if pinned else "unpin", self._find(db, key).key)

    def delete(self, key: str) -> None:
        with self.history.database.write() as db:
            self._log(db, "forget", self._find(db, key).key)

    def _find(self, db: Connection, key: str) -> Memory:
        for memory in resolve(db, self.history.id, self.history.row(db)["depth"], [key]):
            return memory
        raise IllegalInput("The GM no longer remembers that.")

    def _log(
        self, db: Connection, kind: str, key: str, topic: str = "", name: str = "", text: str = ""
    ) -> None:
        row = self.history.row(db)
        db.execute(INSERT, (self.history.id, row["head"], row["depth"], kind, key, topic, name, text))


def _checked(text: str) -> str:
    if not (text := check_text(text, LONGEST_MEMORY)):
        raise IllegalInput("Type something first.")
    return text
