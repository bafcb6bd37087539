"""A campaign's steps, the line through them that is its story, and the pointer that stands on it."""

import time
from collections.abc import Mapping
from sqlite3 import Connection, Row
from typing import Any

from engine.base import IllegalInput
from yesbut.store import packing

_MOST_PASSED = 20


def begin(db: Connection, campaign: str, game: str, seed: int, created: float) -> None:
    db.execute(
        "INSERT INTO campaigns (id, game, seed, name, created, updated) VALUES (?, ?, ?, '', ?, 0)",
        (campaign, game, seed, created),
    )


def insert(db: Connection, row: Mapping[str, Any]) -> None:
    db.execute(
        "INSERT INTO steps VALUES (:campaign, :id, :parent, :depth, :move_depth, :waits, :created, :said, "
        ":state_version, :record, :position)",
        {**row, "position": packing.pack(db, row["campaign"], "position", row["id"], row["position"])},
    )


def append(db: Connection, row: Mapping[str, Any]) -> int:
    """Add a step as the end of the line. What Redo would have brought back leaves the line."""
    campaign, depth = row["campaign"], row["depth"]
    [last] = db.execute("SELECT max(id) FROM steps WHERE campaign = ?", (campaign,)).fetchone()
    step: int = (last or 0) + 1
    insert(db, {**row, "id": step})
    db.execute("DELETE FROM line WHERE campaign = ? AND depth >= ?", (campaign, depth))
    db.execute("INSERT INTO line VALUES (?, ?, ?)", (campaign, depth, step))
    return step


def read(db: Connection, campaign: str, step: int) -> Row:
    row: Row | None = db.execute(
        "SELECT * FROM steps WHERE campaign = ? AND id = ?", (campaign, step)
    ).fetchone()
    if row is None:
        raise IllegalInput("There is no such turn in this campaign.")
    return row


def between(db: Connection, campaign: str, first: int, last: int) -> list[int]:
    """The steps of the line at these depths, both included."""
    query = "SELECT step FROM line WHERE campaign = ? AND depth BETWEEN ? AND ? ORDER BY depth"
    return [step for (step,) in db.execute(query, (campaign, first, last))]


def ancestry(db: Connection, campaign: str, step: int) -> list[int]:
    """This step, and each before it back to the opening."""
    parents = dict(db.execute("SELECT id, parent FROM steps WHERE campaign = ?", (campaign,)).fetchall())
    line = [step]
    while parent := parents[line[-1]]:
        line.append(parent)
    return line


def tries(db: Connection, campaign: str, parent: int, said: str) -> list[int]:
    """The steps that this input has made from one point, oldest first."""
    query = "SELECT id FROM steps WHERE campaign = ? AND id > ? AND parent = ? AND said = ? ORDER BY id"
    return [step for (step,) in db.execute(query, (campaign, parent, parent, said))]


def abandoned(db: Connection, campaign: str, count: int) -> list[int]:
    """The last step of each line that was undone and played over, the latest first."""
    rows = db.execute(
        "SELECT id FROM steps WHERE campaign = :id EXCEPT SELECT step FROM line WHERE campaign = :id "
        "EXCEPT SELECT parent FROM steps WHERE campaign = :id ORDER BY 1 DESC LIMIT :count",
        {"id": campaign, "count": count},
    )
    return [step for (step,) in rows]


def next_stop(db: Connection, campaign: str, depth: int, back: bool) -> int | None:
    """The next step along the line, passing those at which a model would answer straight away."""
    further, order = ("<", "DESC") if back else (">", "ASC")
    stop = None
    for step, waits in db.execute(
        "SELECT l.step, s.waits FROM line l CROSS JOIN steps s ON s.campaign = l.campaign AND s.id = l.step "
        f"WHERE l.campaign = ? AND l.depth {further} ? ORDER BY l.depth {order} LIMIT ?",
        (campaign, depth, _MOST_PASSED),
    ).fetchall():
        if not waits:
            return int(step)
        stop = None if back else step
    return stop


def point_at(
    db: Connection, campaign: str, step: int, depth: int, name: str | None, focus: str | None
) -> None:
    """A name or a focus of None stays as it was, and so does a name that the player chose."""
    db.execute(
        "UPDATE campaigns SET head = ?, depth = ?, draft = NULL, updated = ?, focus = coalesce(?, focus), "
        "name = CASE WHEN named THEN name ELSE coalesce(?, name) END WHERE id = ?",
        (step, depth, time.time(), focus, name, campaign),
    )


def set_draft(db: Connection, campaign: str, draft: str | None) -> None:
    db.execute("UPDATE campaigns SET draft = ? WHERE id = ?", (draft, campaign))
