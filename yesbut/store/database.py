"""The SQLite file: connections that any thread may borrow, transactions, migrations and recovery."""

import atexit
import json
import logging
import os
import sqlite3
import threading
import time
import weakref
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from yesbut import threads
from yesbut.errors import Trouble
from yesbut.files import scratch, sync_folder
from yesbut.store import backups, schema
from yesbut.store.backups import Backup
from yesbut.store.errors import Damaged, TooNew, explain, is_unwritable
from yesbut.text.search import folded

FILE_NAME = "yesbut.db"
# Seconds to wait for another writer, between backups during play, and from a save to its backup.
LOCK_WAIT = 10.0
BACKUP_EVERY = 15 * 60
BACKUP_DELAY = 20.0

_EXIT_WAIT = 3.0
_PAGE = 4096
_MOST_IDLE = 4
_log = logging.getLogger(__name__)


class _Direct(Connection):
    """Reads a file on a full or read-only disk. It may not see later saves, so it is used once."""


class _Migrated(Connection):
    """Reads a copy in memory of an older file that cannot be migrated where it is."""


class Database:
    """Touches no file until it is used, so that recovery is at hand when the file is not."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.backup_folder = folder / "backups"
        # Why the last rolling backup failed, if it did.
        self.backup_trouble = ""
        # By campaign, what a reader has worked out from the file. The reader checks that it still holds.
        self.derived: dict[str, Any] = {}
        self._idle: list[Connection] = []
        self._inode: int | None = None
        self._damaged = False
        self._backup_timer: threading.Timer | None = None
        self._saves = 0
        self._pool = threading.RLock()
        # SQLite's own wait sleeps and retries. Our threads queue here instead.
        self._writer = threading.RLock()
        atexit.register(_at_exit, weakref.ref(self))

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """One consistent view, which holds up no writer."""
        with self._borrowed(writing=False) as db, _transaction(db, "BEGIN"):
            yield db

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """All or nothing, and on the disk by the time it returns."""
        if not self._writer.acquire(timeout=2 * LOCK_WAIT):
            raise Trouble(f"The save file {self.path} is busy with other work. Try again in a moment.")
        try:
            with self._borrowed() as db, _transaction(db, "BEGIN IMMEDIATE"):
                if self._damaged:
                    raise Damaged(self.path)
                # A newer release may have migrated the file since this connection opened.
                self._version(db, self.path)
                yield db
            self._saves += 1
            self._plan_backup()
        finally:
            self._writer.release()

    def check(self) -> None:
        """Read the whole file, and raise `Damaged` if any of it is."""
        with self.read() as db:
            if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
                raise Damaged(self.path)

    def back_up(self) -> Backup:
        with self._borrowed() as db:
            return backups.make(db, self.path, self.backup_folder, "rolling")

    def replace(self, backup: Path | None) -> Path | None:
        """Put a backup, or an empty database, in the file's place. Returns where the old file went."""
        with self._writer, self._pool, self._explained(), self._scratch() as partial:
            if backup is None:
                _build(partial)
            else:
                self._copy_backup(backup, partial)
            self._fold_log(self.path, LOCK_WAIT)
            self.close()
            aside = self.path.with_name(f"set-aside-{backups.stamp()}.db")
            # The database first: if the system refuses that, nothing has moved.
            for suffix in ("", "-wal"):
                with suppress(FileNotFoundError):
                    Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
            Path(f"{self.path}-shm").unlink(missing_ok=True)
            partial.replace(self.path)
            sync_folder(self.path.parent)
            # Again, for what another process saved meanwhile.
            self._fold_log(aside, 0)
            self._damaged = False
            with suppress(OSError):
                if not Path(f"{aside}-wal").stat().st_size:
                    Path(f"{aside}-wal").unlink()
                Path(f"{aside}-shm").unlink()
            return aside if aside.exists() else None

    def leave(self) -> None:
        """At exit: put every save in the one file, whoever else has it open, and let no thread add more."""
        if self._inode is not None and self._writer.acquire(timeout=LOCK_WAIT):
            self._fold_log(self.path, _EXIT_WAIT)
            self.close()

    def close(self) -> None:
        """Let go of the file. The next use opens it again."""
        with self._pool:
            self._inode = None
            self.derived.clear()
            while self._idle:
                self._idle.pop().close()

    def _fold_log(self, path: Path, wait: float) -> None:
        """Move the saves in a file's log into the file. A damaged one is left as it is, with its log."""
        with suppress(sqlite3.Error, OSError):
            if not self._damaged and Path(f"{path}-wal").exists() and path.stat().st_size >= _PAGE:
                with closing(_open(path, "mode=rw", wait=wait)) as db:
                    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _scratch(self) -> AbstractContextManager[Path]:
        return scratch(backups.prepare(self.path.parent))

    def _copy_backup(self, backup: Path, target: Path) -> None:
        try:
            with backups.opened(backup) as source:
                self._version(source, backup)
                backups.copy(source, backup, target, "WAL")
        except (sqlite3.Error, Damaged) as error:
            if isinstance(error, Damaged) or isinstance(explain(error, backup), Damaged):
                raise Trouble(f"The backup {backup.name} is damaged too. Try an older one.") from error
            raise

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            # A connection remembers being read-only, so start again once the cause may be gone.
            self.close()
            if trouble := explain(error, self.path):
                raise trouble from error
            raise
        except (zlib.error, json.JSONDecodeError) as error:
            raise Damaged(self.path) from error

    @contextmanager
    def _borrowed(self, writing: bool = True) -> Iterator[Connection]:
        db = inode = None
        try:
            with self._explained():
                with self._pool:
                    inode = self._look()
                    if writing and any(isinstance(idle, _Migrated) for idle in self._idle):
                        self.close()
                        inode = self._look()
                    db = self._idle.pop() if self._idle else self._connect(writing)
                yield db
        except Damaged:
            # Only once it has opened: a file that will not open refuses writes by itself.
            self._damaged = self._damaged or db is not None
            raise
        finally:
            with self._pool:
                sound = inode == self._inode and not isinstance(db, _Direct)
                if db and sound and len(self._idle) < _MOST_IDLE:
                    self._idle.append(db)
                elif db:
                    db.close()

    def _look(self) -> int:
        """Check the file from outside. SQLite would take an empty one for new, and delete its log."""
        if not self.path.exists():
            self._create()
        found = self.path.stat()
        # Part of a page is missing, and there is no log to put it back from.
        torn = found.st_size % _PAGE and not Path(f"{self.path}-wal").exists()
        if torn or found.st_size < _PAGE:
            raise Damaged(self.path, "damaged or cut short" if found.st_size else "empty (0 bytes)")
        if found.st_ino != self._inode:
            # Another process has restored a backup.
            self._damaged = self._damaged and self._inode is None
            self.close()
            self._inode = found.st_ino
        return found.st_ino

    def _create(self) -> None:
        used = backups.listed(self.backup_folder) or Path(f"{self.path}-wal").exists()
        if used and not self.path.exists():
            raise Damaged(self.path, "missing from a folder that has held saves")
        with self._scratch() as partial:
            _build(partial)
            try:
                # Unlike a rename, a link fails if another process got there first.
                os.link(partial, self.path)
            except OSError:
                if not self.path.exists():
                    partial.rename(self.path)
        sync_folder(self.path.parent)

    def _connect(self, writing: bool) -> Connection:
        try:
            return self._connect_to_write()
        except (sqlite3.Error, OSError) as error:
            if writing or not is_unwritable(error):
                raise
        return self._connect_to_read()

    def _connect_to_read(self) -> Connection:
        """A full or read-only disk has no room for the log's index, but its saves can still be exported."""
        log = Path(f"{self.path}-wal")
        how = "readonly_shm=1" if log.exists() and log.stat().st_size else "immutable=1"
        db = _open(self.path, f"mode=ro&{how}", _Direct)
        with ExitStack() as opened:
            opened.callback(db.close)
            if (version := self._version(db, self.path)) == len(schema.MIGRATIONS):
                opened.pop_all()
                return db
            copy = _open(self.path, "mode=memory", _Migrated)
            db.backup(copy)
        for target in range(version + 1, len(schema.MIGRATIONS) + 1):
            _migrate(copy, target)
        return copy

    def _connect_to_write(self) -> Connection:
        db = _open(self.path, "mode=rw")
        try:
            version = self._version(db, self.path)
            # A backup that was copied into place by hand is not in this mode yet.
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA temp_store = MEMORY")
            db.execute("PRAGMA journal_size_limit = 8000000")
            for target in range(version + 1, len(schema.MIGRATIONS) + 1):
                backups.make(db, self.path, self.backup_folder, f"before-v{target}")
                _migrate(db, target)
            db.execute("PRAGMA foreign_keys = ON")
        except BaseException:
            db.close()
            raise
        return db

    @staticmethod
    def _version(db: Connection, path: Path) -> int:
        application, version = db.execute(
            "SELECT * FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if application != schema.APPLICATION_ID or version < 1:
            raise Damaged(path, "not a Yes, But database")
        if version > len(schema.MIGRATIONS):
            raise TooNew(f"The save file {path}", version, len(schema.MIGRATIONS))
        return int(version)

    def _plan_backup(self) -> None:
        """Every save is in a backup within BACKUP_EVERY seconds, if the process lives that long."""
        if self._backup_timer is None:
            latest = backups.listed(self.backup_folder)[:1]
            age = time.time() - latest[0].made.timestamp() if latest else BACKUP_EVERY
            wait = min(BACKUP_EVERY, max(BACKUP_DELAY, BACKUP_EVERY - age))
            self._backup_timer = threads.start("backup", self._back_up_quietly, wait)

    def _back_up_quietly(self) -> None:
        saves = self._saves
        try:
            if self.path.exists():
                self.back_up()
            self.backup_trouble = ""
        except Trouble as trouble:
            self.backup_trouble = f"The last backup failed. {trouble}"
            _log.warning(self.backup_trouble)
        finally:
            with self._writer:
                self._backup_timer = None
                if self._saves != saves:
                    self._plan_backup()


def _at_exit(reference: "weakref.ref[Database]") -> None:
    if database := reference():
        database.leave()


def _open(path: Path, how: str, kind: type[Connection] = Connection, wait: float | None = None) -> Connection:
    db = sqlite3.connect(
        f"{path.absolute().as_uri()}?{how}",
        uri=True,
        timeout=LOCK_WAIT if wait is None else wait,
        isolation_level=None,
        check_same_thread=False,
        factory=kind,
    )
    db.row_factory = sqlite3.Row
    db.create_function("folded", 1, folded, deterministic=True)
    return db


@contextmanager
def _transaction(db: Connection, begin: str) -> Iterator[None]:
    db.execute(begin)
    try:
        yield
        db.execute("COMMIT")
    finally:
        if db.in_transaction:
            db.execute("ROLLBACK")


def _migrate(db: Connection, target: int) -> None:
    with _transaction(db, "BEGIN IMMEDIATE"):
        # Another process may have done it while this one waited.
        if db.execute("PRAGMA user_version").fetchone()[0] < target:
            for statement in schema.MIGRATIONS[target - 1]:
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {target}")


def _build(path: Path) -> None:
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute(f"PRAGMA page_size = {_PAGE}")
        for target in range(1, len(schema.MIGRATIONS) + 1):
            _migrate(db, target)
        db.execute("PRAGMA journal_mode = WAL")
