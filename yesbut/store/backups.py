"""Checked copies of the database, of which the recent ones and one a day are kept."""

import os
import re
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from yesbut.store.errors import Damaged

KEEP_LATEST = 3
KEEP_DAYS = 7

_STAMP = "%Y%m%d-%H%M%S-%f"
_NAME = re.compile(r"(\d{8}-\d{6}-\d{6})-([a-z0-9-]+)\.db")


@dataclass(frozen=True)
class Backup:
    path: Path
    made: datetime
    # "rolling", or "before-v2" for one made ahead of a migration.
    reason: str
    size: int

    @property
    def name(self) -> str:
        return self.path.name


def stamp() -> str:
    return datetime.now(UTC).strftime(_STAMP)


def listed(folder: Path) -> list[Backup]:
    """Newest first."""
    found = []
    for path in sorted(folder.glob("*.db"), reverse=True):
        try:
            if match := _NAME.fullmatch(path.name):
                made = datetime.strptime(match[1], _STAMP).replace(tzinfo=UTC)
                found.append(Backup(path, made, match[2], path.stat().st_size))
        except (FileNotFoundError, ValueError):
            continue
    return found


@contextmanager
def scratch(folder: Path) -> Iterator[Path]:
    """A name to build a file under, so that its real name never holds half of it."""
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    for left in folder.glob("*.partial*"):
        with suppress(OSError):
            if left.stat().st_mtime < time.time() - 3600:
                left.unlink()
    path = folder / f"{secrets.token_hex(6)}.partial"
    try:
        yield path
    finally:
        path.unlink(missing_ok=True)


def copy(source: sqlite3.Connection, origin: Path, target: Path, journal: str) -> None:
    """Copy a database and check the copy, so that a damaged one never displaces a sound one."""
    with closing(sqlite3.connect(target)) as made:
        source.backup(made)
        if made.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise Damaged(origin)
        made.execute(f"PRAGMA journal_mode = {journal}")


def make(source: sqlite3.Connection, origin: Path, folder: Path, reason: str) -> Backup:
    with scratch(folder) as partial:
        copy(source, origin, partial, "DELETE")
        made, size = datetime.now(UTC), partial.stat().st_size
        path = partial.replace(folder / f"{made.strftime(_STAMP)}-{reason}.db")
    sync_folder(folder)
    _thin([backup for backup in listed(folder) if backup.reason == "rolling"])
    return Backup(path, made, reason, size)


def sync_folder(folder: Path) -> None:
    """Make a rename last through a power cut, where the system allows it."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _thin(backups: list[Backup]) -> None:
    last_of_day = {backup.made.date(): backup for backup in reversed(backups)}
    kept = backups[:KEEP_LATEST] + list(last_of_day.values())[-KEEP_DAYS:]
    for backup in backups:
        if backup not in kept:
            backup.path.unlink(missing_ok=True)
