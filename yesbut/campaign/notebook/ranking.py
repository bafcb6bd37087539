"""Ranking the log's rows against a line, by meaning and by rare words together.

Both indexes are in the database, so that a long campaign holds no memory in the server and needs no
warming after a restart. Without the meaning model the words serve alone.
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from sqlite3 import Connection
from typing import TYPE_CHECKING

from yesbut.campaign.history import History
from yesbut.store import memories
from yesbut.store.memories import TURNS, Row
from yesbut.text.meaning import model
from yesbut.text.sentences import sentences
from yesbut.text.words import COMMON, words

if TYPE_CHECKING:
    from yesbut.text.meaning.encoder import Encoder


@dataclass(frozen=True)
class Pool:
    kinds: tuple[str, ...]
    # The least score that counts, and the most memories that it gives.
    least: float
    most: int
    # Kinds that are matched by what the player said, and not by the reply.
    said_only: tuple[str, ...] = ()
    # A memory this far behind the best is noise.
    behind: float = 0.3


# Ranked apart, or the game's many words would bury the player's few, which are written down nowhere else.
# A small model often ranks a paraphrase tenth, and these lines are short, so many of them go.
OWN = Pool(("statement", "write"), 0.15, 16, said_only=("statement",))
FACTS = Pool(("fact",), 0.35, 3)
STORY = Pool(TURNS, 0.42, 2)
POOLS = (OWN, FACTS, STORY)

_MOST_WORDS = 24
# Only a word's latest uses are followed. Past this many it tells little apart.
_MOST_USES = 100
# How many entries have their meaning worked out in one go: in the background, and while a turn waits.
_BATCH, _HURRIED = 16, 2
# A unit vector's parts stay under a third, so they fit a byte at this scale.
_SCALE = 400
# Each stretch costs 384 bytes of disk.
_SHORTEST_STRETCH, _MOST_STRETCHES = 50, 8


def ranked(
    db: Connection, campaign: str, pool: Pool, query: str, before: dict[str, int]
) -> Iterator[tuple[float, Row]]:
    """Scores and rows, best first. `before` gives the depth that each kind's rows must be under."""
    before = {kind: before[kind] for kind in pool.kinds}
    near = _by_meaning(db, campaign, pool, before, query)
    scores = dict(near)
    for entry, weight in _by_word(db, campaign, pool, before, query).items():
        overlap = 1 - math.exp(-weight)
        scores[entry] = near[entry] + 0.4 * overlap if entry in near else 1.5 * overlap
    least = max(pool.least, max(scores.values(), default=0) - pool.behind)
    met: set[str] = set()
    for score, entry in sorted(((score, at) for at, score in scores.items() if score >= least), reverse=True):
        row = memories.row(db, entry)
        # What has been said many times needs telling once.
        repeats = row.kind in TURNS and len(row.name.split()) > 3
        if (said := row.name.casefold() if repeats else f"{row.key} {row.text}") not in met:
            met.add(said)
            yield score, row


def catch_up(history: History, stop: Callable[[], bool] = lambda: False) -> bool:
    """Save the meanings of a few rows that have none yet. False if there were none to do."""
    if not (encoder := model.encoder()):
        return False
    kinds = [kind for pool in POOLS for kind in pool.kinds]
    with history.database.read() as db:
        unread = memories.without_meaning(db, history.id, kinds, OWN.kinds, _BATCH)
    found = []
    for row in unread:
        found.append((row, _meaning(encoder, row)))
        if stop():
            break
    if found:
        with history.database.write() as db:
            memories.save_meanings(db, found)
    return bool(found)


def stretches(story: str) -> list[str]:
    """A story in a few parts of whole sentences."""
    found, least = [""], max(_SHORTEST_STRETCH, len(story) // _MOST_STRETCHES)
    for sentence in sentences(story):
        if len(found[-1]) >= least:
            found.append("")
        found[-1] = f"{found[-1]} {sentence}".lstrip()
    return found


def _meaning(encoder: "Encoder", row: Row) -> bytes:
    """A turn has a vector for what was said and for each stretch of its story, as one would blur them all."""
    parts = [f"{row.name} {row.text}"]
    if row.kind in TURNS:
        parts = [part for part in (row.name, *stretches(row.text)) if len(part.split()) > 2]
    vectors = ((encoder.encode(part) * _SCALE).clip(-127, 127).round() for part in parts)
    return b"".join(vector.astype("int8").tobytes() for vector in vectors)


def _subjects(query: str) -> list[str]:
    """What a line is about, whole and in its last sentences. Small words would match on manner alone."""
    parts = [query, *sentences(query)[-3:]]
    whole, *last = (" ".join(word for word in words(part) if word not in COMMON) for part in parts)
    return list(dict.fromkeys([whole or query, *(each for each in last if each.count(" ") > 1)]))


def _by_meaning(
    db: Connection, campaign: str, pool: Pool, before: dict[str, int], query: str
) -> dict[int, float]:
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

    for kind, depth in before.items():
        for rows in memories.meanings(db, campaign, kind, depth):
            unread += [entry for entry, packed in rows if packed is None]
            if read := [(entry, packed) for entry, packed in rows if packed]:
                score(kind, read)
    for entry in heapq.nlargest(_HURRIED, unread) if pool is OWN else ():
        row = memories.row(db, entry)
        if packed := _meaning(encoder, row):
            score(row.kind, [(entry, packed)])
    return near


def _by_word(
    db: Connection, campaign: str, pool: Pool, before: dict[str, int], query: str
) -> dict[int, float]:
    """A shared word adds most when no other row has it, and more again if it is a name."""
    asked = [word for word in dict.fromkeys(words(query)) if word not in COMMON]
    names = set(words(" ".join(word for word in query.split()[1:] if word[0].isupper())))
    shared: dict[int, float] = defaultdict(float)
    for word in asked[: _MOST_WORDS // 2] + asked[_MOST_WORDS // 2 :][-_MOST_WORDS // 2 :]:
        uses = memories.uses(db, campaign, word, before, pool.said_only, _MOST_USES)
        spread = len({key for _, key in uses})
        for entry, _ in uses:
            shared[entry] += (1.5 if word in names else 0.4) * (1 - math.log(spread, 4 * _MOST_USES)) ** 2
    return shared
