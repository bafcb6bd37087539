"""The one place that starts threads. None keeps the program alive, so each must be safe to lose at exit."""

import threading
from collections.abc import Callable


def start(name: str, work: Callable[[], object], delay: float = 0) -> threading.Timer:
    """The result can be cancelled until its delay is over."""
    thread = threading.Timer(delay, work)
    thread.name, thread.daemon = f"yesbut-{name}", True
    thread.start()
    return thread
