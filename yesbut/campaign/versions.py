"""Adding and choosing the versions of a passage. The notebook remembers the chosen one."""

from sqlite3 import Connection

from yesbut.campaign.history import History
from yesbut.campaign.notebook import log
from yesbut.gm.narrator.request import Telling
from yesbut.store import passages


def insert(db: Connection, key: passages.Key, version: int, chosen: bool, told: Telling) -> None:
    fields = told.model_dump(exclude={"messages"}, exclude_defaults=True)
    passages.insert(db, key, version, chosen, fields, told.messages)


def add(db: Connection, history: History, turn_id: int, passage: int, told: Telling) -> None:
    key = (history.id, turn_id, passage)
    version = passages.count(db, key)
    insert(db, key, version, True, told)
    choose(db, history, turn_id, passage, version)


def choose(db: Connection, history: History, turn_id: int, passage: int, version: int) -> None:
    passages.choose(db, (history.id, turn_id, passage), version)
    log.log_story(db, history.id, history.turn_in(db, turn_id))
