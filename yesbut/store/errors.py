"""What can go wrong with the saves, each in a line that names the cause and the way out."""

import errno
import sqlite3
from pathlib import Path

from yesbut.errors import Trouble

# Windows will not rename a file that is open, and Python calls that a lack of permission.
_WINDOWS_IN_USE = (32, 33)


class Stale(Trouble):
    """The campaign is no longer where the client saw it. Nothing was changed."""

    def __init__(self) -> None:
        super().__init__("This campaign has moved on, perhaps in another tab. Here is where it stands now.")


class NotFound(Trouble):
    """There is no such campaign."""


class Damaged(Trouble):
    """The file cannot be trusted. A client offers the backups, or a fresh start."""

    def __init__(self, path: Path, how: str = "damaged") -> None:
        super().__init__(
            f"The save file {path} is {how}, and has been left as it is. Restore a backup with "
            "`yesbut campaigns --restore latest`, or set it aside with `yesbut campaigns --start-afresh`."
        )


class TooNew(Trouble):
    def __init__(self, what: str, found: int, known: int) -> None:
        super().__init__(
            f"{what} comes from a newer release of Yes, But (format {found}; this one reads up to {known}). "
            "Upgrade to open it. Nothing was changed."
        )


def is_unwritable(error: sqlite3.Error | OSError) -> bool:
    """Whether the disk is full or read-only, so that reading alone might work."""
    codes = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN)
    return isinstance(error, OSError) or getattr(error, "sqlite_errorcode", 0) & 0xFF in codes


def explain(error: sqlite3.Error | OSError, path: Path) -> Trouble | None:
    """None means a fault of ours, which should not pass for one of the disk's."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    number = getattr(error, "errno", None)
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or "decode to UTF-8" in str(error):
        return Damaged(path, "damaged or cut short")
    if "no such module: fts5" in str(error):
        return Trouble("This Python's SQLite was built without FTS5. Use a Python from python.org or uv.")
    if getattr(error, "winerror", None) in _WINDOWS_IN_USE:
        cause = (
            f"The save file {path} is open in another program, perhaps Yes, But itself. "
            "Close that program and try again."
        )
    elif code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL):
        cause = f"The save file {path} is locked by another program. Close that program and try again."
    elif code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT):
        cause = f"The disk that holds {path} is full. Free some space and try again."
    elif code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM, sqlite3.SQLITE_CANTOPEN) or number in (
        errno.EACCES,
        errno.EPERM,
        errno.EROFS,
    ):
        cause = (
            f"The save file {path} or its folder is read-only or out of reach. "
            "Allow writing there, or set YESBUT_HOME to another folder."
        )
    elif code == sqlite3.SQLITE_IOERR:
        cause = f"The disk would not read or write {path}. Check that it is connected and not full."
    elif isinstance(error, OSError):
        cause = f"{path.parent} cannot hold saves ({error.strerror}). Set YESBUT_HOME to another folder."
    else:
        return None
    return Trouble(f"{cause} What was saved before is safe.")
