"""Makes a campaign's calls to the model: it reads lines, decides terms and tells passages.

What there is to do is in the store, so a restart loses nothing.
"""

import logging
import secrets
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from sqlite3 import Connection, Row
from typing import TYPE_CHECKING

from engine.decisions import Action
from yesbut import threads
from yesbut.campaign import gm_turns, usage, versions
from yesbut.campaign.channel import Channel
from yesbut.campaign.history import History
from yesbut.campaign.notebook import ranking, recall
from yesbut.campaign.turns import Turn
from yesbut.errors import Trouble
from yesbut.gm.calls import Asking
from yesbut.gm.fallback import Setback, Stopped
from yesbut.gm.narrator import telling
from yesbut.gm.narrator.request import Telling
from yesbut.llm.runtime import runtime
from yesbut.llm.settings import Settings, load_settings
from yesbut.store import passages, steps
from yesbut.store.errors import NotFound

if TYPE_CHECKING:
    from yesbut.campaign.campaign import Campaign

LEASE = 5.0
# When the player is further ahead than this many turns, the oldest keep the built-in telling.
BACKLOG = 4

# In place of a passage's index: the story of the step that will follow.
COMING = -1

_GLANCE = 0.2
_log = logging.getLogger(__name__)


def channel(history: History) -> Channel:
    return history.store.kept(Channel, history.id)


def wake(history: "Campaign") -> None:
    runtime.queue.add(channel(history), "work", Worker(history).run)


def is_running(history: History) -> bool:
    return bool(runtime.queue.keys(channel(history)))


def untold(db: Connection, history: History) -> list[Row]:
    return passages.untold(db, history.id, history.row(db)["depth"])


def waits(db: Connection, history: History) -> bool:
    return bool(steps.read(db, history.id, history.row(db)["head"])["waits"])


def unread(db: Connection, history: History) -> Action | None:
    saved = history.row(db)["draft"]
    draft = Action.model_validate_json(saved) if saved else None
    return draft if draft and draft.unread else None


class Worker:
    def __init__(self, history: "Campaign") -> None:
        self.history = history
        self.database = history.database
        self.channel = channel(history)
        self.id = secrets.token_hex(8)

    def run(self, woken: Callable[[], bool]) -> None:
        """`woken` says that there may be new work, which the next run takes up."""
        try:
            while not woken() and self._work(woken):
                self.channel.trouble = ""
        except NotFound:
            pass
        except Exception as error:
            if not (known := isinstance(error, Trouble)):
                _log.exception("Narration stopped.")
            self.channel.trouble = str(error) if known else f"Narration stopped ({type(error).__name__})."
            self.channel.publish()
            # A page resumes on every run, and must not spin on a full disk.
            until = time.monotonic() + LEASE
            while not woken() and time.monotonic() < until:
                time.sleep(_GLANCE)

    def _work(self, woken: Callable[[], bool]) -> bool:
        """Do the one most pressing thing. False if there is nothing to do."""
        settings = load_settings()
        with self.database.read() as db:
            queue, line = untold(db, self.history), unread(db, self.history)
            head = self.history.turn_in(db, self.history.row(db)["head"])
        if queue:
            self._tell(queue[0], settings, behind=len({job["step"] for job in queue}) > BACKLOG)
            return True
        if line or head.waits:
            self._be_gm(head, line, settings)
            return True
        return settings.has_model and ranking.catch_up(self.history, woken)

    def _tell(self, job: Row, settings: Settings, behind: bool) -> None:
        key = (self.history.id, job["step"], job["passage"])
        # A lease far in the future means that the clock has been put back.
        if 0 < job["lease"] - time.time() <= 2 * LEASE or not self._claim(key, job["lease"]):
            time.sleep(_GLANCE)
            self.channel.publish()
            return
        turn, at = self.history.turn(job["step"]), job["passage"]
        told, cancelled = None, _Seldom(lambda: not self._is_mine(turn.id, at))
        if turn.by_model and settings.has_model:
            with self._holding(key):
                told = self._retell(turn, settings, cancelled)
        elif not behind and telling.wants_model(turn.passages[at], settings):
            with self._holding(key):
                told = self._narrate(turn, at, settings, cancelled)
            usage.count(
                self.history, told.tokens_in, told.tokens_cached, told.tokens_out, told.tokens_estimated
            )
        with self.database.write() as db:
            if cancelled.said:
                # Half a telling is worth nothing. A redo starts it again.
                passages.release(db, key, self.id)
            elif passages.unqueue(db, key, self.id) and told:
                versions.add(db, self.history, turn.id, at, told)
        self.channel.publish()

    def _retell(self, turn: Turn, settings: Settings, cancelled: Callable[[], bool]) -> Telling | None:
        asking = Asking(settings, partial(self.channel.publish, (turn.id, 0)), cancelled)
        try:
            return gm_turns.retell(self.history, turn, asking)
        except Stopped:
            return None
        except Setback as setback:
            self._say(f"{setback} The turn stays as it was told.")
            return None

    def _say(self, notice: str) -> None:
        self.channel.notice = (self.history.head().id, notice)

    def _narrate(self, turn: Turn, at: int, settings: Settings, cancelled: Callable[[], bool]) -> Telling:
        try:
            request = recall.request(self.history, turn, at, settings.budget)
            return telling.narrate(request, settings, partial(self.channel.publish, (turn.id, at)), cancelled)
        except Exception as error:
            # The roll stands whatever went wrong. The error's own words could hold the key, so they stay out.
            notice = f"Narration failed ({type(error).__name__}). Retell to try again."
            return telling.built_in(turn.passages[at]).model_copy(update={"notice": notice})

    def _claim(self, key: passages.Key, seen: float) -> bool:
        with self.database.write() as db:
            return passages.claim(db, key, self.id, time.time() + LEASE, seen)

    def _is_mine(self, step: int, passage: int) -> bool:
        """False once the turn is undone, the player has written the passage, or the lease is lost."""
        mine = (step, passage, self.id)
        with self.database.read() as db:
            jobs = untold(db, self.history)
        return any((job["step"], job["passage"], job["worker"]) == mine for job in jobs)

    @contextmanager
    def _holding(self, key: passages.Key) -> Iterator[None]:
        done = threading.Event()

        def renew() -> None:
            while not done.wait(LEASE / 3):
                with suppress(Trouble), self.database.write() as db:
                    passages.renew(db, key, self.id, time.time() + LEASE)

        threads.start("lease", renew)
        try:
            yield
        finally:
            done.set()

    def _be_gm(self, head: Turn, line: Action | None, settings: Settings) -> None:
        """The player is waiting for this, so it stops only if they skip it or undo."""

        def moved_on() -> bool:
            with self.database.read() as db:
                return self.history.row(db)["head"] != head.id or unread(db, self.history) != line

        asking = Asking(settings, partial(self.channel.publish, (head.id, COMING)), _Seldom(moved_on))
        self._say("")
        self.channel.publish((head.id, COMING))
        with suppress(Stopped):
            if line:
                read = gm_turns.read_answer if head.step.pending else gm_turns.read
                self._say(read(self.history, head, line, asking))
            else:
                gm_turns.decide(self.history, head, asking)
        self.channel.publish()


class _Seldom:
    """A stream asks at every token whether to stop. Look 20 times a second at most, and let a yes stand."""

    def __init__(self, ask: Callable[[], bool]) -> None:
        self.ask = ask
        self.said = False
        self.due = 0.0

    def __call__(self) -> bool:
        if not self.said and time.monotonic() >= self.due:
            self.said, self.due = self.ask(), time.monotonic() + 0.05
        return self.said
