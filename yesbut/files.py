"""Writing a file so that it appears whole or not at all. Every file that we write goes through here."""

import errno
import os
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def write_whole(path: Path, data: bytes, *, private: bool = False) -> None:
    """If this raises OSError, what was at `path` is as it was. A `private` file is its owner's alone."""
    if path.exists() and not path.is_file():
        # A pipe or a device holds nothing to lose, and must not be replaced.
        path.write_bytes(data)
        return
    with replacing(path, private=private) as partial:
        partial.write_bytes(data)


@contextmanager
def replacing(path: Path, *, private: bool = False) -> Iterator[Path]:
    """An empty file to fill, which takes the place of `path` if the block ends well."""
    # A link stays a link, to the new contents.
    path = Path(os.path.realpath(path))
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    with scratch(path.parent, private=private) as partial:
        if path.exists() and not private:
            # Not every disk has modes.
            with suppress(OSError):
                partial.chmod(stat.S_IMODE(path.stat().st_mode))
        yield partial
        with partial.open("rb+") as file:
            os.fsync(file)
        partial.replace(path)
    sync_folder(path.parent)


@contextmanager
def scratch(folder: Path, *, private: bool = False) -> Iterator[Path]:
    """An empty file under a name of its own, which is gone when the block ends."""
    path = folder / f"yesbut-{secrets.token_hex(6)}.partial"
    path.touch(0o600 if private else 0o666, exist_ok=False)
    try:
        yield path
    finally:
        path.unlink(missing_ok=True)


def sync_folder(folder: Path) -> None:
    """Make a rename last through a power cut, where the system allows it."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
