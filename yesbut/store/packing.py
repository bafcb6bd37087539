"""Compressing states and prompts, each whole, against the first of its kind in a run of steps.

Neighbours are mostly alike, so this is nearly as small as a chain of differences, and any one of them still
unpacks in a single go.
"""

import zlib
from functools import lru_cache
from sqlite3 import Connection
from typing import Literal

Kind = Literal["position", "prompt"]

# Part of the file format.
_RUN = 16


def pack(db: Connection, campaign: str, kind: Kind, step: int, data: bytes) -> bytes:
    if not (saved := primer(db, campaign, kind, step)):
        saved = zlib.compress(data)
        db.execute("INSERT INTO primers VALUES (?, ?, ?, ?)", (campaign, kind, step // _RUN, saved))
    # Twice as quick as the defaults, for about a kilobyte more a step.
    packer = zlib.compressobj(3, memLevel=6, zdict=_opened(saved))
    return packer.compress(data) + packer.flush()


def primer(db: Connection, campaign: str, kind: Kind, step: int) -> bytes:
    key = (campaign, kind, step // _RUN)
    row = db.execute("SELECT data FROM primers WHERE campaign = ? AND kind = ? AND run = ?", key).fetchone()
    return bytes(row[0]) if row else b""


def unpack(saved_primer: bytes, packed: bytes) -> bytes:
    """Both have checksums, so damage raises `zlib.error`."""
    unpacker = zlib.decompressobj(zdict=_opened(saved_primer))
    data = unpacker.decompress(packed)
    if not unpacker.eof:
        raise zlib.error("cut short")
    return data


@lru_cache(maxsize=16)
def _opened(saved: bytes) -> bytes:
    return zlib.decompress(saved)
