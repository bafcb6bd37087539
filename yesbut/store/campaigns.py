"""A data folder's campaigns: the list, the bin, copies and backups."""

import json
import secrets
import sqlite3
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from sqlite3 import Connection, Row
from typing import Any, TypeVar, cast

from engine.base import IllegalInput
from engine.decisions import check_text
from engine.words import tidy
from yesbut.errors import Trouble
from yesbut.home import home
from yesbut.store import backups
from yesbut.store.backups import Backup
from yesbut.store.database import Database
from yesbut.store.errors import NotFound
from yesbut.store.shelf import Shelf
from yesbut.text import search as typed

T = TypeVar("T")

LONGEST_NAME = 100
# A memory's words, without a secret or the name of what has one.
_STORY = """CASE WHEN instr(m.parts, '"secret":') THEN coalesce(json_extract(m.parts, '$.text'), '')
    ELSE m.name || ' ' || m.text END"""
# No letters that pass for digits, and no vowels to spell words with.
_ID_LETTERS = "bcdfghjkmnpqrstvwxz23456789"
_ORIGINS = "origins"
# Values of `named`. With either, the name no longer follows the story.
_CHOSEN, _MADE_UP = 1, 2


@dataclass(frozen=True)
class Info:
    id: str
    name: str
    game: str
    # How many inputs lead to where it stands.
    turns: int
    # What the player faced when the scene last changed, in a line.
    focus: str
    created: datetime
    updated: datetime
    binned: bool


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.database = Database(folder)
        self._kept: dict[tuple[object, str], Any] = {}

    def kept(self, make: Callable[[], T], key: str = "") -> T:
        """What this process holds in memory about the folder: one thing for each maker and key."""
        if (make, key) not in self._kept:
            self._kept.setdefault((make, key), make())
        return cast(T, self._kept[make, key])

    def campaigns(self, search: str = "", binned: bool = False) -> list[Info]:
        """The last played first. Each word searched for must be in the name or the story."""
        words = typed.wanted(search)
        where = ["binned = :binned"]
        for at in range(len(words)):
            where.append(f"""(instr(folded(c.name), :word{at}) OR EXISTS (
                SELECT 1 FROM memories m CROSS JOIN line l USING (campaign, depth, step)
                WHERE m.campaign = c.id AND m.depth <= c.depth AND instr(folded({_STORY}), :word{at})
            ))""")
        values = {"binned": binned} | {f"word{at}": word for at, word in enumerate(words)}
        with self.database.read() as db:
            rows = db.execute(
                f"SELECT * FROM campaigns c WHERE {' AND '.join(where)} ORDER BY updated DESC", values
            )
            return [_info(row) for row in rows]

    def info(self, campaign_id: str) -> Info:
        with self.database.read() as db:
            return _info(campaign_row(db, campaign_id))

    def find(self, wanted: str) -> Info:
        """The one campaign with this id, this name, or an id that starts so."""
        key = tidy(wanted).casefold()
        live = self.campaigns()
        every = live + self.campaigns(binned=True)
        matches = (
            [info for info in every if info.id == key]
            or [info for info in live if info.name.casefold() == key]
            or [info for info in every if info.name.casefold() == key or (key and info.id.startswith(key))]
        )
        if not matches:
            raise NotFound(f"There is no campaign {key[:60]!r}. `yesbut campaigns` lists them.")
        if len(matches) > 1:
            ids = ", ".join(info.id for info in matches[:10])
            raise IllegalInput(f"{key[:60]!r} fits {len(matches)} campaigns. Give one id: {ids}.")
        return matches[0]

    def rename(self, campaign_id: str, name: str) -> None:
        self._set(campaign_id, "name = ?, named = 1", check_name(name))

    def bin(self, campaign_id: str) -> None:
        self._set(campaign_id, "binned = ?", True)

    def restore(self, campaign_id: str) -> None:
        """Take a campaign out of the bin."""
        self._set(campaign_id, "binned = ?", False)

    def purge(self, campaign_id: str) -> None:
        """Delete a binned campaign for good."""
        with self.database.write() as db:
            if not campaign_row(db, campaign_id)["binned"]:
                raise IllegalInput("Move the campaign to the bin first.")
            db.execute("DELETE FROM campaigns WHERE id = ?", (campaign_id,))

    def duplicate(self, campaign_id: str, name: str = "") -> Info:
        with self.database.write() as db:
            return _info(campaign_row(db, copy(db, campaign_id, name)))

    def lineage(self, campaign_id: str) -> list[str]:
        """Its own id, then those of the campaigns that it was branched or copied from."""
        return [campaign_id, *self.shelf(_ORIGINS).get(campaign_id, [])]

    def shelf(self, name: str) -> Shelf:
        return Shelf(self.database, name)

    def backups(self) -> list[Backup]:
        """Newest first. This and the two ways to recover work when the database does not."""
        return backups.listed(self.database.backup_folder)

    def set_aside(self) -> list[Backup]:
        """What restores and fresh starts have replaced. Each can be restored like a backup."""
        return backups.set_aside(self.folder)

    def changed_since(self, backup: Backup) -> list[tuple[Info, int | None]]:
        """The campaigns played since a backup, each with the turn that it stood at then, if it existed."""
        try:
            with backups.opened(backup.path) as db:
                then = {row[0]: row[1:] for row in db.execute("SELECT id, head, depth FROM campaigns")}
        except sqlite3.Error as error:
            raise Trouble(f"The backup {backup.name} cannot be read. Try another.") from error
        with self.database.read() as db:
            rows = db.execute("SELECT * FROM campaigns ORDER BY updated DESC").fetchall()
        stood = [(row, *then.get(row["id"], (None, None))) for row in rows]
        return [(_info(row), depth) for row, head, depth in stood if head != row["head"]]

    def back_up(self) -> Backup:
        return self.database.back_up()

    def restore_backup(self, name: str = "latest") -> Path | None:
        """Go back to a backup. Returns where the file that it replaces is kept."""
        for backup in self.backups() + ([] if name == "latest" else self.set_aside()):
            if name in ("latest", backup.name, str(backup.path)):
                return self.database.replace(backup.path)
        which = "" if name == "latest" else f" called {name[:80]!r}"
        raise Trouble(f"There is no backup{which} in {self.database.backup_folder}.")

    def start_afresh(self) -> Path | None:
        """Begin an empty database. Returns where the file that it replaces is kept."""
        return self.database.replace(None)

    def _set(self, campaign_id: str, columns: str, value: object) -> None:
        with self.database.write() as db:
            campaign_row(db, campaign_id)
            db.execute(f"UPDATE campaigns SET {columns} WHERE id = ?", (value, campaign_id))


_stores: dict[Path, Store] = {}
_opening = threading.Lock()
_MOST_OPEN = 8


def open_store(folder: Path | None = None) -> Store:
    """The data folder's one store. It costs nothing to ask for, and touches no file until it is used."""
    folder = (folder or home()).absolute()
    with _opening:
        if folder not in _stores:
            if len(_stores) >= _MOST_OPEN:
                _stores.pop(next(iter(_stores))).database.close()
            _stores[folder] = Store(folder)
        return _stores[folder]


def new_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(8))


def check_name(name: str) -> str:
    if not (name := check_text(name, LONGEST_NAME)):
        raise IllegalInput("Give the campaign a name.")
    return name


def campaign_row(db: Connection, campaign_id: str) -> Row:
    # The id may come straight from a URL.
    campaign_id = tidy(campaign_id[:60])
    row: Row | None = db.execute("SELECT * FROM campaigns WHERE id = ?", (campaign_id,)).fetchone()
    if row is None:
        raise NotFound(f"There is no campaign {campaign_id!r} in this data folder. Pick one from the list.")
    return row


def copy(db: Connection, source: str, name: str, only: list[int] | None = None, title: str = "") -> str:
    """Copy a campaign, or `only` one line of its steps. Copies share nothing, so an edit stays in one.

    With no `name`, it is called after the player's name for the source, or else after `title`.
    """
    row = campaign_row(db, source)
    suffix = " (copy)" if only is None else f" (from turn {len(only)})"
    named = _CHOSEN if name.strip() or row["named"] == _CHOSEN else _MADE_UP
    title = row["name"] if named == _CHOSEN or not title else title
    name = check_name(name.strip() or title[: LONGEST_NAME - len(suffix)] + suffix)
    made, now = new_id(), time.time()
    head, depth, draft = (only[-1], len(only), None) if only else (row["head"], row["depth"], row["draft"])
    db.execute(
        "INSERT INTO campaigns VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)",
        (made, row["game"], row["seed"], name, named, row["focus"], head, depth, draft, now, now),
    )
    if only:
        db.executemany("INSERT INTO line VALUES (?, ?, ?)", [(made, *at) for at in enumerate(only, 1)])
    else:
        db.execute("INSERT INTO line SELECT ?, depth, step FROM line WHERE campaign = ?", (made, source))
    for table, step in (("steps", "id"), ("tellings", "step"), ("memories", "step")):
        names = [column["name"] for column in db.execute(f"PRAGMA table_info({table})")]
        # A memory's id is the database's own, and only their order matters.
        own = ("campaign", "id") if table == "memories" else ("campaign",)
        columns = ", ".join(column for column in names if column not in own)
        wanted = f"AND {step} IN (SELECT step FROM line WHERE campaign = :made)" if only else ""
        db.execute(
            f"INSERT INTO {table} (campaign, {columns}) "
            f"SELECT :made, {columns} FROM {table} WHERE campaign = :source {wanted} ORDER BY rowid",
            {"made": made, "source": source},
        )
    db.execute(
        "INSERT INTO primers SELECT ?, kind, run, data FROM primers WHERE campaign = ?", (made, source)
    )
    db.execute(
        "INSERT INTO inventions SELECT ?, draft, fields FROM inventions WHERE campaign = ?", (made, source)
    )
    note_copy(db, made, source)
    return made


def note_copy(db: Connection, made: str, source: str) -> None:
    """Record where a campaign came from. It outlasts the source, so that a copy keeps its lore."""
    row = db.execute("SELECT value FROM shelves WHERE shelf = ? AND key = ?", (_ORIGINS, source)).fetchone()
    origins = json.dumps([source, *json.loads(row[0] if row else "[]")])
    db.execute("INSERT INTO shelves VALUES (?, ?, ?)", (_ORIGINS, made, origins))


def _info(row: Row) -> Info:
    created, updated = (datetime.fromtimestamp(row[when], UTC) for when in ("created", "updated"))
    return Info(
        row["id"], row["name"], row["game"], row["depth"], row["focus"], created, updated, bool(row["binned"])
    )
