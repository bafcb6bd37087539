"""Saving how a passage was told. Versions are only ever added."""

import json
from sqlite3 import Connection

from yesbut.campaign.history import History
from yesbut.campaign.notebook import log
from yesbut.narrator.request import Telling
from yesbut.store import packing


def insert(db: Connection, key: tuple[str, int, int], version: int, chosen: bool, told: Telling) -> None:
    """`key` is the campaign, the step and the passage."""
    # A server's JSON can hold half of a surrogate pair, which neither SQLite nor a page can take.
    fields = json.dumps(told.model_dump(exclude={"messages"}, exclude_defaults=True), ensure_ascii=False)
    messages = json.dumps(told.messages, ensure_ascii=False).encode(errors="replace")
    packed = packing.pack(db, key[0], "prompt", key[1], messages) if told.messages else b""
    db.execute(
        "INSERT INTO tellings VALUES (?, ?, ?, ?, ?, ?, ?)",
        (*key, version, chosen, fields.encode(errors="replace").decode(), packed),
    )


def add(db: Connection, history: History, turn_id: int, passage: int, told: Telling) -> None:
    key = (history.id, turn_id, passage)
    [version] = db.execute(
        "SELECT count(*) FROM tellings WHERE campaign = ? AND step = ? AND passage = ?", key
    ).fetchone()
    insert(db, key, version, True, told)
    choose(db, history, turn_id, passage, version)


def choose(db: Connection, history: History, turn_id: int, passage: int, version: int) -> None:
    db.execute(
        "UPDATE tellings SET chosen = NOT chosen "
        "WHERE campaign = ? AND step = ? AND passage = ? AND chosen != (version = ?)",
        (history.id, turn_id, passage, version),
    )
    log.log_story(db, history.id, history.turn_in(db, turn_id))


def unpack_messages(db: Connection, campaign: str, step: int, packed: bytes) -> list[tuple[str, str]]:
    if not packed:
        return []
    messages = json.loads(packing.unpack(packing.primer(db, campaign, "prompt", step), packed))
    return [(role, content) for role, content in messages]
