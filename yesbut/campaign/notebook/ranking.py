"""Finding the memories nearest to a line, by meaning and by rare words together.

Both indexes are in the database, so that a long campaign holds no memory in the server and needs no
warming after a restart. Without the meaning model the words serve alone.
"""

import heapq
import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from sqlite3 import Connection
from typing import TYPE_CHECKING

from yesbut.campaign.history import History
from yesbut.campaign.notebook.log import ON_LINE, TURNS
from yesbut.text import model
from yesbut.text.words import COMMON, words

if TYPE_CHECKING:
    from yesbut.text.encoder import Encoder


@dataclass(frozen=True)
class Pool:
    kinds: tuple[str, ...]
    # The least score that counts, and the most memories that it gives.
    least: float
    most: int
    # Kinds that are matched by what the player said, and not by the reply.
    said_only: tuple[str, ...] = ()


# Ranked apart, or the game's many words would bury the player's few, which are written down nowhere else.
# A small model often ranks a paraphrase tenth, and these lines are short, so many of them go.
OWN = Pool(("statement", "write"), 0.15, 16, said_only=("statement",))
FACTS = Pool(("fact",), 0.35, 3)
STORY = Pool(TURNS, 0.42, 2)
POOLS = (OWN, FACTS, STORY)

# A memory this far behind the best of its pool is noise.
_FAR_BEHIND = 0.3
_MOST_WORDS = 24
# Only a word's latest uses are followed. Past this many it tells little apart.
_MOST_USES = 100
# How many entries have their meaning worked out in one go: in the background, and while a turn waits.
_BATCH, _HURRIED = 16, 2
# A unit vector's parts stay under a third, so they fit a byte at this scale.
_SCALE = 400


def ranked(
    db: Connection, campaign: str, pool: Pool, query: str, depth: int, before: dict[str, int]
) -> Iterator[tuple[float, str]]:
    """Scores and keys, best first. `before` gives the depth that each kind's entries must be under."""
    values: dict[str, object] = {"campaign": campaign, "depth": depth, **before}
    kinds = " OR ".join(f"m.kind = '{kind}' AND m.depth < :{kind}" for kind in pool.kinds)
    near = _by_meaning(db, pool, values, query)
    shared = _by_word(db, pool, f"{ON_LINE} AND ({kinds})", values, query)
    scores = dict(near)
    for entry, weight in shared.items():
        overlap = 1 - math.exp(-weight)
        scores[entry] = near[entry] + 0.4 * overlap if entry in near else 1.5 * overlap
    least = max(pool.least, max(scores.values(), default=0) - _FAR_BEHIND)
    met: set[str] = set()
    for score, entry in sorted(((score, at) for at, score in scores.items() if score >= least), reverse=True):
        key, name = db.execute("SELECT key, name FROM memories WHERE id = ?", (entry,)).fetchone()
        # What has been said many times needs telling once.
        said = name.casefold() if len(name.split()) > 3 else key
        if said not in met:
            met.add(said)
            yield score, key


def catch_up(history: History, stop: Callable[[], bool] = lambda: False) -> bool:
    """Save the meanings of a few entries that have none yet. False if there were none to do."""
    if not (encoder := model.encoder()):
        return False
    kinds = tuple({kind for pool in POOLS for kind in pool.kinds})
    with history.database.read() as db:
        unread = db.execute(
            "SELECT id, kind, name, text FROM memories WHERE id IN ("
            f"SELECT id FROM memories WHERE campaign = ? AND kind IN {kinds} "
            "AND id NOT IN (SELECT memory FROM meanings) "
            f"ORDER BY kind IN {OWN.kinds} DESC, id DESC LIMIT ?)",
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
    parts = [part for part in (name, text) if len(part.split()) > 2] if kind in TURNS else [f"{name} {text}"]
    vectors = ((encoder.encode(part) * _SCALE).clip(-127, 127).round() for part in parts)
    return b"".join(vector.astype("int8").tobytes() for vector in vectors)


def _subjects(query: str) -> list[str]:
    """What a line is about, whole and in its last sentences. Small words would match on manner alone."""
    parts = [query, *re.split(r"(?<=[.!?]) ", query)[-3:]]
    whole, *sentences = (" ".join(word for word in words(part) if word not in COMMON) for part in parts)
    return list(dict.fromkeys([whole or query, *(each for each in sentences if each.count(" ") > 1)]))


def _by_meaning(db: Connection, pool: Pool, values: dict[str, object], query: str) -> dict[int, float]:
    if not (encoder := model.encoder()):
        return {}
    import numpy as np

    asked = np.array([encoder.vector(part) for part in _subjects(query)]) / _SCALE
    width = asked.shape[1]
    near: dict[int, float] = {}
    unread: list[int] = []

    def score(kind: str, rows: list[tuple[int, bytes]]) -> None:
        if kind in pool.said_only:
            rows = [(entry, packed[:width]) for entry, packed in rows]
        vectors = np.frombuffer(b"".join([packed for _, packed in rows]), np.int8).reshape(-1, width)
        counts = np.array([len(packed) for _, packed in rows]) // width
        floats = vectors.astype(np.float32)
        each = (floats @ asked.T).max(axis=1)
        if pool is OWN:
            # Small talk is a little like everything, and most of all like other small talk.
            ordinary = floats @ floats.mean(axis=0) / _SCALE**2
            each -= ordinary - ordinary.mean()
        cosines = np.maximum.reduceat(each, counts.cumsum() - counts)
        near.update(zip([entry for entry, _ in rows], cosines.tolist(), strict=True))

    for kind in pool.kinds:
        found = db.execute(
            "SELECT m.id, (SELECT vector FROM meanings WHERE memory = m.id) FROM memories m "
            f"INDEXED BY memories_by_kind {ON_LINE} AND m.kind = '{kind}' AND m.depth < :{kind}",
            values,
        )
        found.row_factory = None
        # In slices, so that a long campaign's vectors are never in memory at once.
        while rows := found.fetchmany(512):
            unread += [entry for entry, packed in rows if packed is None]
            if rows := [row for row in rows if row[1]]:
                score(kind, rows)
    for entry in heapq.nlargest(_HURRIED, unread) if pool is OWN else ():
        row = db.execute("SELECT kind, name, text FROM memories WHERE id = ?", (entry,)).fetchone()
        if packed := _meaning(encoder, *row):
            score(row["kind"], [(entry, packed)])
    return near


def _by_word(
    db: Connection, pool: Pool, eligible: str, values: dict[str, object], query: str
) -> dict[int, float]:
    """A shared word adds most when no other memory has it, and more again if it is a name."""
    asked = [word for word in dict.fromkeys(words(query)) if word not in COMMON]
    names = set(words(" ".join(word for word in query.split()[1:] if word[0].isupper())))
    columns = {kind: "name" if kind in pool.said_only else "{name text}" for kind in pool.kinds}
    shared: dict[int, float] = defaultdict(float)
    for word in asked[: _MOST_WORDS // 2] + asked[_MOST_WORDS // 2 :][-_MOST_WORDS // 2 :]:
        # A word is letters and digits alone, and so is an id: neither can be taken for a query.
        within = " OR ".join(f'kind: {kind} AND {column}: "{word}"' for kind, column in columns.items())
        match = f'campaign: "{values["campaign"]}" AND ({within})'
        uses = db.execute(
            "SELECT m.id, m.key FROM (SELECT rowid FROM words(:match) ORDER BY rowid DESC LIMIT :most) w "
            f"CROSS JOIN memories m ON m.id = w.rowid {eligible}",
            values | {"match": match, "most": _MOST_USES},
        ).fetchall()
        spread = len({key for _, key in uses})
        for entry, _ in uses:
            shared[entry] += (1.5 if word in names else 0.4) * (1 - math.log(spread, 4 * _MOST_USES)) ** 2
    return shared
