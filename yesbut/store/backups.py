"""Checked copies of the database, of which the recent ones and one a day are kept."""

import re
import sqlite3
import time
from collections.abc import Iterable
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from yesbut.files import replacing
from yesbut.store.errors import Damaged

KEEP_LATEST = 3
KEEP_DAYS = 7

_STAMP = "%Y%m%d-%H%M%S-%f"
_MADE = r"(?P<made>\d{8}-\d{6}-\d{6})"
_NAME = re.compile(rf"{_MADE}-(?P<reason>[a-z0-9-]+)\.db")
_ASIDE = re.compile(rf"(?P<reason>set-aside)-{_MADE}\.db")


@dataclass(frozen=True)
class Backup:
    path: Path
    made: datetime
    # "rolling", "set-aside", or "before-v2" for one made ahead of a migration.
    reason: str
    size: int

    @property
    def name(self) -> str:
        return self.path.name


def stamp() -> str:
    return datetime.now(UTC).strftime(_STAMP)


def listed(folder: Path) -> list[Backup]:
    """Newest first."""
    return _named(folder.glob("*.db"), _NAME)


def set_aside(folder: Path) -> list[Backup]:
    """The files that a restore or a fresh start replaced, newest first. One with a log is not whole alone."""
    paths = [path for path in folder.glob("set-aside-*.db") if not Path(f"{path}-wal").exists()]
    return _named(paths, _ASIDE)


def _named(paths: Iterable[Path], name: re.Pattern[str]) -> list[Backup]:
    found = []
    for path in sorted(paths, reverse=True):
        with suppress(FileNotFoundError, ValueError):
            if match := name.fullmatch(path.name):
                made = datetime.strptime(match["made"], _STAMP).replace(tzinfo=UTC)
                found.append(Backup(path, made, match["reason"], path.stat().st_size))
    return found


def opened(path: Path) -> closing[sqlite3.Connection]:
    """To read a copy, leaving no file beside it."""
    return closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro&immutable=1", uri=True))


def prepare(folder: Path) -> Path:
    """Make a folder, and clear out what a killed process left half written."""
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    for left in folder.glob("*.partial*"):
        with suppress(OSError):
            if left.stat().st_mtime < time.time() - 3600:
                left.unlink()
    return folder


def copy(source: sqlite3.Connection, origin: Path, target: Path, journal: str) -> None:
    """Copy a database and check the copy, so that a damaged one never displaces a sound one."""
    with closing(sqlite3.connect(target)) as made:
        source.backup(made)
        if made.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise Damaged(origin)
        made.execute(f"PRAGMA journal_mode = {journal}")


def make(source: sqlite3.Connection, origin: Path, folder: Path, reason: str) -> Backup:
    made = datetime.now(UTC)
    path = prepare(folder) / f"{made.strftime(_STAMP)}-{reason}.db"
    with replacing(path) as partial:
        copy(source, origin, partial, "DELETE")
        size = partial.stat().st_size
    _thin([backup for backup in listed(folder) if backup.reason == "rolling"])
    return Backup(path, made, reason, size)


def _thin(backups: list[Backup]) -> None:
    last_of_day = {backup.made.date(): backup for backup in reversed(backups)}
    kept = backups[:KEEP_LATEST] + list(last_of_day.values())[-KEEP_DAYS:]
    for backup in backups:
        if backup not in kept:
            backup.path.unlink(missing_ok=True)
