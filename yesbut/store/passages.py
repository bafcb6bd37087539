"""A step's passages: the versions in which each was told, and those that still wait for a model.

Versions are only ever added. A waiting passage is held by a lease that its worker keeps renewing, so two
processes never tell the same one, and a dead worker's passage is soon free.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from sqlite3 import Connection, Row
from typing import Any

from yesbut.store import packing

# The campaign, the step, and the passage's place in it.
Key = tuple[str, int, int]

_KEY = "campaign = ? AND step = ? AND passage = ?"


def insert(
    db: Connection,
    key: Key,
    version: int,
    chosen: bool,
    fields: Mapping[str, Any],
    messages: Sequence[tuple[str, str]] | bytes,
) -> None:
    """The messages may be JSON already."""
    told, prompt = _json(fields), messages if isinstance(messages, bytes) else _json(messages)
    packed = packing.pack(db, key[0], "prompt", key[1], prompt) if messages else b""
    db.execute(
        "INSERT INTO tellings VALUES (?, ?, ?, ?, ?, ?, ?)", (*key, version, chosen, told.decode(), packed)
    )


def _json(value: object) -> bytes:
    # A server's JSON can hold half of a surrogate pair, which neither SQLite nor a page can take.
    return json.dumps(value, ensure_ascii=False).encode(errors="replace")


def count(db: Connection, key: Key) -> int:
    return int(db.execute(f"SELECT count(*) FROM tellings WHERE {_KEY}", key).fetchone()[0])


def choose(db: Connection, key: Key, version: int) -> None:
    db.execute(
        f"UPDATE tellings SET chosen = NOT chosen WHERE {_KEY} AND chosen != (version = ?)", (*key, version)
    )


def versions(db: Connection, campaign: str, step: int) -> list[Row]:
    return db.execute(
        "SELECT passage, version, chosen, telling FROM tellings WHERE campaign = ? AND step = ? "
        "ORDER BY passage, version",
        (campaign, step),
    ).fetchall()


def prompt(db: Connection, key: Key, version: int | None) -> list[tuple[str, str]]:
    """The messages behind a version, or behind the chosen one."""
    query = f"SELECT messages FROM tellings WHERE {_KEY} AND coalesce(version = ?, chosen)"
    row = db.execute(query, (*key, version)).fetchone()
    if not (row and row[0]):
        return []
    messages = json.loads(packing.unpack(packing.primer(db, key[0], "prompt", key[1]), row[0]))
    return [(role, content) for role, content in messages]


def queue(db: Connection, campaign: str, step: int, depth: int, passages: Iterable[int]) -> None:
    db.executemany(
        "INSERT INTO untold (campaign, step, passage, depth) VALUES (?, ?, ?, ?)",
        [(campaign, step, at, depth) for at in passages],
    )


def untold_in(db: Connection, campaign: str, step: int) -> frozenset[int]:
    rows = db.execute("SELECT passage FROM untold WHERE campaign = ? AND step = ?", (campaign, step))
    return frozenset(at for (at,) in rows)


def untold(db: Connection, campaign: str, depth: int) -> list[Row]:
    """Oldest first. Those of undone steps wait for a redo."""
    return db.execute(
        "SELECT u.* FROM untold u CROSS JOIN line USING (campaign, depth, step) "
        "WHERE u.campaign = ? AND u.depth <= ? ORDER BY u.step, u.passage",
        (campaign, depth),
    ).fetchall()


def claim(db: Connection, key: Key, worker: str, until: float, seen: float) -> bool:
    """False if another worker has taken it since its lease was `seen`."""
    query = f"UPDATE untold SET worker = ?, lease = ? WHERE {_KEY} AND lease = ?"
    return bool(db.execute(query, (worker, until, *key, seen)).rowcount)


def renew(db: Connection, key: Key, worker: str, until: float) -> None:
    db.execute(f"UPDATE untold SET lease = ? WHERE {_KEY} AND worker = ?", (until, *key, worker))


def release(db: Connection, key: Key, worker: str) -> None:
    db.execute(f"UPDATE untold SET worker = '', lease = 0 WHERE {_KEY} AND worker = ?", (*key, worker))


def unqueue(db: Connection, key: Key, worker: str | None = None) -> bool:
    """With a worker, only if the passage is still that worker's."""
    query = f"DELETE FROM untold WHERE {_KEY} AND worker = coalesce(?, worker)"
    return bool(db.execute(query, (*key, worker)).rowcount)
