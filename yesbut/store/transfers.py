"""A whole campaign's rows, as an export reads them and an import writes them."""

import json
from collections.abc import Iterator, Mapping, Sequence
from sqlite3 import Connection, Row
from typing import Any


def exists(db: Connection, campaign: str) -> bool:
    return bool(db.execute("SELECT 1 FROM campaigns WHERE id = ?", (campaign,)).fetchone())


def tip(db: Connection, campaign: str) -> int:
    """As far as Redo would go."""
    query = "SELECT step FROM line WHERE campaign = ? ORDER BY depth DESC"
    return int(db.execute(query, (campaign,)).fetchone()[0])


def inventions(db: Connection, campaign: str) -> dict[str, Any]:
    rows = db.execute("SELECT draft, fields FROM inventions WHERE campaign = ?", (campaign,))
    return {draft: json.loads(fields) for draft, fields in rows}


def every_step(db: Connection, campaign: str) -> Iterator[Row]:
    """Abandoned ones too, each after its parent."""
    return db.execute("SELECT * FROM steps WHERE campaign = ? ORDER BY id", (campaign,))


def begin(db: Connection, row: Mapping[str, Any], line: Sequence[int], invented: Mapping[str, Any]) -> None:
    """All of a campaign but its steps."""
    db.execute(
        "INSERT INTO campaigns (id, game, seed, name, named, focus, head, depth, draft, created, updated) "
        "VALUES (:id, :game, :seed, :name, :named, :focus, :head, :depth, :draft, :created, :updated)",
        row,
    )
    db.executemany("INSERT INTO line VALUES (?, ?, ?)", [(row["id"], *at) for at in enumerate(line, 1)])
    rows = [(row["id"], draft, json.dumps(fields)) for draft, fields in invented.items()]
    db.executemany("INSERT INTO inventions VALUES (?, ?, ?)", rows)
