"""Work that waits on a model, off the thread that asked for it."""

import logging
import threading
from collections.abc import Callable, Hashable

from yesbut import threads

# It is given a function that says whether it is no longer wanted.
Work = Callable[[Callable[[], bool]], object]


class Queue:
    """Each lane does one job at a time, in order, on a thread that lasts while it has any."""

    def __init__(self) -> None:
        self._lanes: dict[Hashable, dict[Hashable, Work]] = {}
        self._lock = threading.Lock()

    def add(self, lane: Hashable, key: Hashable, work: Work) -> None:
        """It takes the place of a job with the same key."""
        with self._lock:
            if lane not in self._lanes:
                threads.start("queue", lambda: self._run(lane))
            self._lanes.setdefault(lane, {})[key] = work

    def keys(self, lane: Hashable) -> list[Hashable]:
        with self._lock:
            return list(self._lanes.get(lane, ()))

    def drop(self, lane: Hashable, key: Hashable) -> None:
        with self._lock:
            self._lanes.get(lane, {}).pop(key, None)

    def _run(self, lane: Hashable) -> None:
        while True:
            with self._lock:
                if not (jobs := self._lanes[lane]):
                    del self._lanes[lane]
                    return
                key, work = next(iter(jobs.items()))
            self._do(jobs, key, work)

    def _do(self, jobs: dict[Hashable, Work], key: Hashable, work: Work) -> None:
        try:
            work(lambda: jobs.get(key) is not work)
        except Exception as error:
            # Only the kind: the words of an unforeseen error could hold the key.
            logging.getLogger(__name__).error("A queued job failed with %s", type(error).__name__)
        with self._lock:
            if jobs.get(key) is work:
                del jobs[key]
