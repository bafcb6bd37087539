"""The cards that wait for a model. One thread asks for them in turn, as a small server needs."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from engine.base import IllegalInput
from yesbut.errors import Trouble

# It is given a function that says whether the card is no longer waited for.
Work = Callable[[Callable[[], bool]], None]


@dataclass(frozen=True, eq=False)
class _Job:
    order: tuple[float, float]
    work: Work


class Waiting:
    def __init__(self) -> None:
        self._jobs: dict[str, _Job] = {}
        self._lock = threading.Lock()
        self._running = False

    def ids(self) -> frozenset[str]:
        with self._lock:
            return frozenset(self._jobs)

    def add(self, key: str, order: tuple[float, float], work: Work) -> None:
        """The highest `order` goes first: the GM is looking at the newest cards."""
        with self._lock:
            self._jobs[key] = _Job(order, work)
            if not self._running:
                self._running = True
                threading.Thread(target=self._run, name="yesbut-desk", daemon=True).start()

    def drop(self, key: str) -> None:
        with self._lock:
            self._jobs.pop(key, None)

    def _run(self) -> None:
        while True:
            with self._lock:
                if not self._jobs:
                    self._running = False
                    return
                key, job = max(self._jobs.items(), key=lambda pair: pair[1].order)
            try:
                self._do(key, job)
            except BaseException:
                with self._lock:
                    self._jobs.clear()
                    self._running = False
                raise

    def _do(self, key: str, job: _Job) -> None:
        # The card may be gone, or the disk full. Either way the table's version stands.
        with suppress(IllegalInput, Trouble):
            job.work(lambda: self._jobs.get(key) is not job)
        with self._lock:
            if self._jobs.get(key) is job:
                del self._jobs[key]
