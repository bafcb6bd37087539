"""The log behind a campaign's notebook and recall, with its indexes by meaning and by word.

A row is tied to a step and counts only while that step is on the line, so undo and branch rewind the log.
Its kind is `turn` (what was said and told), `statement` (a turn in which the player stated something with no
roll), `fact` (a note from the game), `mission`, or one of `EDITS`, which people make.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from sqlite3 import Connection
from typing import NamedTuple

TURNS = ("turn", "statement")
EDITS = ("write", "pin", "unpin", "forget", "restore", "merge")

_AT_ONCE = 100
_ON_LINE = (
    "CROSS JOIN line l ON l.campaign = m.campaign AND l.depth = m.depth AND l.step = m.step "
    "WHERE m.campaign = :campaign"
)
_BY_KIND = f"FROM memories m INDEXED BY memories_by_kind {_ON_LINE}"
_COLUMNS = "m.kind, m.key, m.topic, m.name, m.text, m.parts, m.depth, m.id"


class Row(NamedTuple):
    kind: str
    key: str
    topic: str = ""
    # For a turn, what the player said.
    name: str = ""
    # The words that it is found by, secrets among them.
    text: str = ""
    # A note's parts as JSON. Empty where the text is all there is.
    parts: str = ""
    depth: int = 0
    id: int = 0


def add(db: Connection, campaign: str, step: int, depth: int, rows: Iterable[Row]) -> None:
    add_many(db, campaign, [(step, depth, row) for row in rows])


def add_many(db: Connection, campaign: str, rows: Sequence[tuple[int, int, Row]]) -> None:
    """Each with its step and depth. Many go to a statement, as the word index is written out after each."""
    for start in range(0, len(rows), _AT_ONCE):
        some = rows[start : start + _AT_ONCE]
        db.execute(
            "INSERT INTO memories (campaign, step, depth, kind, key, topic, name, text, parts) VALUES "
            + ", ".join(["(?, ?, ?, ?, ?, ?, ?, ?, ?)"] * len(some)),
            [value for step, depth, row in some for value in (campaign, step, depth, *row[:6])],
        )


def move(db: Connection, rows: Iterable[Row], step: int, depth: int) -> None:
    db.executemany(
        "UPDATE memories SET step = ?, depth = ? WHERE id = ?", [(step, depth, r.id) for r in rows]
    )


def drop_turn(db: Connection, campaign: str, key: str) -> None:
    db.execute(
        f"DELETE FROM memories INDEXED BY memories_by_key WHERE campaign = ? AND key = ? AND kind IN {TURNS}",
        (campaign, key),
    )


def row(db: Connection, row_id: int) -> Row:
    return Row(*db.execute(f"SELECT {_COLUMNS} FROM memories m WHERE id = ?", (row_id,)).fetchone())


def turn(db: Connection, campaign: str, key: str) -> Row | None:
    found = db.execute(
        f"SELECT {_COLUMNS} FROM memories m INDEXED BY memories_by_key {_ON_LINE} "
        f"AND m.key = :key AND m.kind IN {TURNS}",
        {"campaign": campaign, "key": key},
    ).fetchone()
    return Row(*found) if found else None


def between(db: Connection, campaign: str, kinds: Sequence[str], after: int, last: int) -> list[Row]:
    """The rows on the line that are deeper than `after` and no deeper than `last`, in order."""
    found = db.execute(
        f"SELECT {_COLUMNS} {_BY_KIND} AND m.kind IN ({_marks(kinds)}) "
        "AND m.depth > :after AND m.depth <= :last ORDER BY m.depth, m.id",
        {"campaign": campaign, "after": after, "last": last},
    )
    found.row_factory = None
    return [Row(*each) for each in found]


def stamp(db: Connection, campaign: str, depth: int) -> tuple[object, ...]:
    """It changes with the notes up to a depth: on another line, at an edit, when an edited turn is retold."""
    values = {"campaign": campaign, "depth": depth}
    step = db.execute(
        "SELECT s.id, s.created FROM line l CROSS JOIN steps s ON s.campaign = l.campaign AND s.id = l.step "
        "WHERE l.campaign = :campaign AND l.depth = :depth",
        values,
    ).fetchone()
    edits = db.execute(
        "SELECT count(*), max(m.id), total(length(m.text)), total((SELECT max(t.id) FROM memories t "
        f"INDEXED BY memories_by_key WHERE t.campaign = m.campaign AND t.key = m.key AND t.kind IN {TURNS})) "
        f"{_BY_KIND} AND m.kind IN {EDITS} AND m.depth <= :depth",
        values,
    ).fetchone()
    return (*(step or ()), *edits)


def edits_by_step(db: Connection, campaign: str) -> dict[int, list[Row]]:
    """Those on abandoned lines too."""
    found: dict[int, list[Row]] = {}
    for step, *rest in db.execute(
        f"SELECT m.step, {_COLUMNS} FROM memories m WHERE campaign = ? AND kind IN {EDITS} ORDER BY id",
        (campaign,),
    ):
        found.setdefault(step, []).append(Row(*rest))
    return found


def turns_with(db: Connection, campaign: str, depth: int, words: Sequence[str], most: int) -> list[Row]:
    """The latest turns that have all these folded words."""
    found = db.execute(
        f"SELECT {_COLUMNS} {_BY_KIND} AND m.kind IN {TURNS} AND m.depth <= :depth "
        + "".join(f"AND instr(folded(m.name || ' ' || m.text), :word{at}) " for at in range(len(words)))
        + "ORDER BY m.depth DESC LIMIT :most",
        {"campaign": campaign, "depth": depth, "most": most} | {f"word{at}": w for at, w in enumerate(words)},
    )
    return [Row(*each) for each in found]


def without_meaning(
    db: Connection, campaign: str, kinds: Sequence[str], first: Sequence[str], most: int
) -> list[Row]:
    """The latest rows that have no vector yet, those of the `first` kinds before the rest."""
    found = db.execute(
        f"SELECT {_COLUMNS} FROM memories m WHERE id IN ("
        f"SELECT id FROM memories WHERE campaign = ? AND kind IN ({_marks(kinds)}) "
        "AND id NOT IN (SELECT memory FROM meanings) "
        f"ORDER BY kind IN ({_marks(first)}) DESC, id DESC LIMIT ?)",
        (campaign, most),
    )
    return [Row(*each) for each in found]


def save_meanings(db: Connection, meanings: Iterable[tuple[Row, bytes]]) -> None:
    """A row that has been rewritten meanwhile is passed over."""
    db.executemany(
        "INSERT OR IGNORE INTO meanings SELECT id, ? FROM memories WHERE id = ? AND name = ? AND text = ?",
        [(packed, each.id, each.name, each.text) for each, packed in meanings],
    )


def meanings(
    db: Connection, campaign: str, kind: str, before: int
) -> Iterator[list[tuple[int, bytes | None]]]:
    """Ids and vectors in slices, so that a long campaign's are never in memory at once."""
    found = db.execute(
        f"SELECT m.id, (SELECT vector FROM meanings WHERE memory = m.id) {_BY_KIND} "
        "AND m.kind = :kind AND m.depth < :before",
        {"campaign": campaign, "kind": kind, "before": before},
    )
    found.row_factory = None
    while rows := found.fetchmany(512):
        yield rows


def uses(
    db: Connection, campaign: str, word: str, before: Mapping[str, int], said_only: Sequence[str], most: int
) -> list[tuple[int, str]]:
    """The ids and keys of a word's latest uses, in rows of each kind that are under its depth."""
    # A word is letters and digits alone, and so is an id: neither can be taken for a query.
    within = (
        f'kind: {kind} AND {"name" if kind in said_only else "{name text}"}: "{word}"' for kind in before
    )
    eligible = " OR ".join(f"m.kind = '{kind}' AND m.depth < :{kind}" for kind in before)
    match = f'campaign: "{campaign}" AND ({" OR ".join(within)})'
    return db.execute(
        "SELECT m.id, m.key FROM (SELECT rowid FROM words(:match) ORDER BY rowid DESC LIMIT :most) w "
        f"CROSS JOIN memories m ON m.id = w.rowid {_ON_LINE} AND ({eligible})",
        {"campaign": campaign, "match": match, "most": most, **before},
    ).fetchall()


def _marks(kinds: Sequence[str]) -> str:
    return ", ".join(f"'{kind}'" for kind in kinds)


def step_of(db: Connection, memory: int) -> int:
    return int(db.execute("SELECT step FROM memories WHERE id = ?", (memory,)).fetchone()[0])
