"""The owner of all that this package keeps between calls, and of its threads."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import SecretStr

from yesbut import threads
from yesbut.llm.habits import Habits
from yesbut.llm.presets import preset_at
from yesbut.llm.queue import Queue

if TYPE_CHECKING:
    from openai import AsyncOpenAI

_CLIENTS_KEPT = 8


class Runtime:
    def __init__(self) -> None:
        # Keys that were entered but not remembered, by data folder and URL.
        self.unsaved_keys: dict[tuple[Path, str], str] = {}
        self.queue = Queue()
        self._habits: dict[tuple[str, str], Habits] = {}
        self._clients: dict[tuple[str, SecretStr], AsyncOpenAI] = {}
        self._loop: asyncio.AbstractEventLoop | None = None
        self._starting = threading.Lock()
        self._building = threading.Lock()

    def habits(self, url: str, model: str) -> Habits:
        return self._habits.setdefault((url, model), Habits(preset_at(url).dialect))

    def forget_habits(self) -> None:
        self._habits.clear()

    def give_another_chance(self) -> None:
        """Every model may be the GM again, with a whole budget. How it likes to be asked is still known."""
        for habits in list(self._habits.values()):
            habits.gm_failures = 0
            habits.dialect = replace(habits.dialect, room=None)

    def client(self, url: str, key: SecretStr, build: Callable[[], "AsyncOpenAI"]) -> "AsyncOpenAI":
        # Two threads that import the SDK at once can each see half of it.
        with self._building:
            self._clients[url, key] = client = self._clients.pop((url, key), None) or build()
            if len(self._clients) > _CLIENTS_KEPT:
                del self._clients[next(iter(self._clients))]
        return client

    def start(self, call: Coroutine[Any, Any, None]) -> Future[None]:
        """A blocking read cannot be stopped, but a task can: cancelling closes its socket at once."""
        with self._starting:
            if self._loop is None:
                self._loop = asyncio.new_event_loop()
                threads.start("model-calls", self._loop.run_forever)
        return asyncio.run_coroutine_threadsafe(call, self._loop)


runtime = Runtime()
