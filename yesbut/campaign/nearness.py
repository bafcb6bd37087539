"""Finding the memories nearest to a line, by meaning and by rare words together.

Both indexes are in the database, so that a long campaign holds no memory in the server and needs no
warming after a restart. Without the meaning model the words serve alone.
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Callable
from sqlite3 import Connection
from typing import TYPE_CHECKING

from yesbut.campaign.history import History
from yesbut.campaign.memory import ON_LINE
from yesbut.narrator.reading import RELATED, model
from yesbut.narrator.reading.terms import COMMON, words

if TYPE_CHECKING:
    from yesbut.narrator.reading.encoder import Encoder

_SHORTLIST = 24
_MOST_WORDS = 24
# Only a word's latest uses are followed. Past this many it tells little apart.
_MOST_USES = 200
# How many entries have their meaning worked out in one go: in the background, and while a turn waits.
_BATCH, _HURRIED = 16, 4
# A unit vector's parts stay under a third, so they fit a byte at this scale.
_SCALE = 400

# Turns that count as recent are in the prompt already, and so is what this turn itself reports.
_ELIGIBLE = (
    f"{ON_LINE} AND m.kind IN ('turn', 'fact', 'write') "
    "AND m.depth < CASE m.kind WHEN 'turn' THEN :first_recent WHEN 'fact' THEN :turn ELSE :depth + 1 END"
)


def ranked(db: Connection, campaign: str, query: str, depth: int, turn: int, first_recent: int) -> list[str]:
    """The keys of the memories that bear on the query, best first."""
    values = {"campaign": campaign, "depth": depth, "turn": turn, "first_recent": first_recent}
    near, shared = _by_meaning(db, values, query), _by_word(db, values, query)
    scores = []
    for entry in {*shared, *heapq.nlargest(_SHORTLIST, near, key=near.__getitem__)}:
        overlap = 1 - math.exp(-shared.get(entry, 0))
        scores.append((near.get(entry, overlap) + 0.4 * overlap, entry))
    best = [entry for score, entry in heapq.nlargest(_SHORTLIST, scores) if score >= RELATED]
    return [db.execute("SELECT key FROM memories WHERE id = ?", (entry,)).fetchone()[0] for entry in best]


def catch_up(history: History, stop: Callable[[], bool] = lambda: False) -> bool:
    """Save the meanings of a few entries that have none yet. False if there were none to do."""
    if not (encoder := model.encoder()):
        return False
    with history.database.read() as db:
        unread = db.execute(
            "SELECT id, kind, name, text FROM memories WHERE id IN ("
            "SELECT id FROM memories WHERE campaign = ? AND kind IN ('turn', 'fact', 'write') "
            "AND id NOT IN (SELECT memory FROM meanings) ORDER BY kind = 'turn', id DESC LIMIT ?)",
            (history.id, _BATCH),
        ).fetchall()
    rows = []
    for entry, kind, name, text in unread:
        rows.append((_meaning(encoder, kind, name, text), entry, name, text))
        if stop():
            break
    if rows:
        with history.database.write() as db:
            # The entry may have been rewritten meanwhile.
            same = "id = ? AND name = ? AND text = ?"
            db.executemany(f"INSERT OR IGNORE INTO meanings SELECT id, ? FROM memories WHERE {same}", rows)
    return bool(rows)


def _meaning(encoder: "Encoder", kind: str, name: str, text: str) -> bytes:
    """A turn has up to two vectors, as a long telling would drown what the player said."""
    parts = [part for part in (name, text) if len(part.split()) > 2] if kind == "turn" else [f"{name} {text}"]
    vectors = ((encoder.encode(part) * _SCALE).clip(-127, 127).round() for part in parts)
    return b"".join(vector.astype("int8").tobytes() for vector in vectors)


def _by_meaning(db: Connection, values: dict[str, object], query: str) -> dict[int, float]:
    if not (encoder := model.encoder()):
        return {}
    import numpy as np

    asked = encoder.vector(query) / _SCALE
    found = db.execute(
        "SELECT m.id, (SELECT vector FROM meanings WHERE memory = m.id) "
        f"FROM memories m INDEXED BY memories_by_kind {_ELIGIBLE}",
        values,
    )
    near: dict[int, float] = {}
    unread: list[int] = []

    def score(rows: list[tuple[int, bytes]]) -> None:
        vectors = np.frombuffer(b"".join(packed for _, packed in rows), np.int8).reshape(-1, len(asked))
        owners = (entry for entry, packed in rows for _ in range(len(packed) // len(asked)))
        for entry, cosine in zip(owners, np.einsum("ij,j->i", vectors, asked).tolist(), strict=True):
            near[entry] = max(cosine, near.get(entry, 0))

    # In slices, so that the memory used is the same for any length of campaign.
    while rows := found.fetchmany(512):
        unread += [entry for entry, packed in rows if packed is None]
        score([(entry, packed) for entry, packed in rows if packed])
    for entry in heapq.nlargest(_HURRIED, unread):
        row = db.execute("SELECT kind, name, text FROM memories WHERE id = ?", (entry,)).fetchone()
        score([(entry, _meaning(encoder, *row))])
    return near


def _by_word(db: Connection, values: dict[str, object], query: str) -> dict[int, float]:
    """Each shared word adds up to 1, if no other memory has it."""
    asked = [word for word in dict.fromkeys(words(query)) if word not in COMMON]
    shared: dict[int, float] = defaultdict(float)
    # Counted apart, so that a name in a thousand turns is still rare among the facts.
    for kinds in ("turn", "fact OR write"):
        for word in asked[: _MOST_WORDS // 2] + asked[_MOST_WORDS // 2 :][-_MOST_WORDS // 2 :]:
            # A word is letters and digits alone, and so is an id: neither can be taken for a query.
            match = f'campaign: "{values["campaign"]}" AND kind: ({kinds}) AND {{name text}}: "{word}"'
            uses = db.execute(
                "SELECT m.id, m.key FROM (SELECT rowid FROM words(:match) ORDER BY rowid DESC LIMIT :most) w "
                f"CROSS JOIN memories m ON m.id = w.rowid {_ELIGIBLE}",
                values | {"match": match, "most": _MOST_USES},
            ).fetchall()
            spread = len({key for _, key in uses})
            for entry, _ in uses:
                shared[entry] += (1 - math.log(spread) / math.log(_MOST_USES * 2)) ** 2
    return shared
