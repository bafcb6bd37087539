"""Stopping in good order, so that the database is closed with every save in its one file."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType


@contextmanager
def orderly_exit() -> Iterator[None]:
    """Being told to stop, or losing the terminal, ends a command as Ctrl+C does."""
    stops = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    in_charge = threading.current_thread() is threading.main_thread()
    # One that is ignored, as under nohup, stays so.
    stops = [stop for stop in stops if in_charge and signal.getsignal(stop) == signal.SIG_DFL]
    for stop in stops:
        signal.signal(stop, _stop)
    try:
        yield
    finally:
        for stop in stops:
            signal.signal(stop, signal.SIG_DFL)


def _stop(number: int, frame: FrameType | None) -> None:
    # The web server has its own way of stopping.
    if callable(handler := signal.getsignal(signal.SIGTERM)) and handler is not _stop:
        handler(signal.SIGTERM, frame)
    else:
        sys.exit(128 + number)
