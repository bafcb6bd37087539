"""What a client can see of a campaign's narration, and ask of it. It never waits on a model."""

from dataclasses import dataclass
from math import lcm
from sqlite3 import Connection
from typing import TYPE_CHECKING

from engine.base import IllegalInput
from engine.facts import Passage
from engine.words import tidy
from yesbut.campaign import versions, worker
from yesbut.campaign.turns import Turn
from yesbut.errors import Trouble
from yesbut.gm.narrator import telling
from yesbut.gm.narrator.request import Telling
from yesbut.llm.settings import load_settings
from yesbut.store import passages

if TYPE_CHECKING:
    from yesbut.campaign.campaign import Campaign

LONGEST_EDIT = 10_000


@dataclass(frozen=True)
class Narration:
    history: "Campaign"

    @property
    def busy(self) -> bool:
        """Whether the model has a line to read, terms to decide or a passage to tell, in any process."""
        with self.history.database.read() as db:
            return any(waiting(db, self.history) for waiting in (worker.untold, worker.waits, worker.unread))

    @property
    def working(self) -> bool:
        """As `busy`, and until this process's worker has left its last notice."""
        return self.busy or worker.channel(self.history).live[0] is not None

    @property
    def mark(self) -> int:
        """Grows with each new sentence, telling and decision. Read it before drawing."""
        return worker.channel(self.history).mark

    def wait(self, mark: int, timeout: float) -> int:
        """Block until there is news since `mark`, or the timeout. Returns the mark as it is now."""
        return worker.channel(self.history).wait(mark, timeout)

    def live(self, turn_id: int, passage: int) -> str:
        """The text so far of a passage that this process is telling. Otherwise empty."""
        key, text = worker.channel(self.history).live
        return text if key == (turn_id, passage) else ""

    def coming(self) -> str:
        """The story so far of what the GM is reading or deciding."""
        with self.history.database.read() as db:
            return self.live(self.history.row(db)["head"], worker.COMING)

    @property
    def notice(self) -> str:
        """Why the model did not read the last line, or retell the last turn. It lasts until the next."""
        at, notice = worker.channel(self.history).notice
        return notice if notice and at == self.history.head().id else ""

    def finish(self) -> None:
        """Block until the model has nothing left to do. Raises `Trouble` if its work cannot be saved."""
        while self.working:
            self.resume()
            if self.trouble:
                raise Trouble(self.trouble)
            self.wait(self.mark, 0.05)

    @property
    def trouble(self) -> str:
        """Why the last telling could not be saved, if it could not."""
        return worker.channel(self.history).trouble

    def resume(self) -> None:
        """Take up what a restart or an undo left untold. Cheap, and safe to call on every run of a page."""
        if not worker.is_running(self.history) and self.busy:
            self.start()

    def start(self) -> None:
        worker.wake(self.history)

    def retell(self, turn_id: int, passage: int) -> None:
        """Tell it again with the same dice. Earlier versions are kept."""
        settings = load_settings()
        with self.history.database.write() as db:
            turn, found = self._find(db, turn_id, passage)
            if passage in turn.untold:
                return
            if turn.by_model and not settings.has_model:
                raise IllegalInput("A model told this turn, so it takes a model to tell it again.")
            self._keep_first(db, turn, passage)
            if turn.by_model or telling.wants_model(found, settings):
                passages.queue(db, self.history.id, turn_id, turn.depth, [passage])
            else:
                self._reword(db, self.history.turn_in(db, turn_id), passage)
        if settings.has_model:
            self.start()

    def pick(self, turn_id: int, passage: int, version: int) -> None:
        with self.history.database.write() as db:
            told = self._find(db, turn_id, passage)[0].tellings.get(passage)
            if told is None or not 0 <= version < len(told.versions):
                raise IllegalInput("There is no such version of this passage.")
            versions.choose(db, self.history, turn_id, passage, version)

    def edit(self, turn_id: int, passage: int, text: str) -> None:
        """The player's own wording, as a new version. It is also what the GM remembers."""
        if len(text) > LONGEST_EDIT:
            raise IllegalInput(f"That is {len(text):,} characters long. Keep it to {LONGEST_EDIT:,}.")
        if not (text := "\n\n".join(filter(None, map(tidy, text.splitlines())))):
            raise IllegalInput("Type something first.")
        with self.history.database.write() as db:
            self._keep_first(db, self._find(db, turn_id, passage)[0], passage)
            # A telling that is still on its way must not land on top of it.
            passages.unqueue(db, (self.history.id, turn_id, passage))
            versions.add(db, self.history, turn_id, passage, Telling(text=text, narrator="player"))

    def messages(self, turn_id: int, passage: int, version: int | None = None) -> list[tuple[str, str]]:
        """The exact prompt behind a telling (by default the current one), as (role, content)."""
        with self.history.database.read() as db:
            return passages.prompt(db, (self.history.id, turn_id, passage), version)

    def _find(self, db: Connection, turn_id: int, passage: int) -> tuple[Turn, Passage]:
        turn = self.history.turn_in(db, turn_id)
        if not 0 <= passage < len(turn.passages):
            raise IllegalInput("There is no such passage in this turn.")
        return turn, turn.passages[passage]

    def _keep_first(self, db: Connection, turn: Turn, passage: int) -> None:
        """A passage told by its own stories has no row yet."""
        if passage not in turn.tellings:
            first = Telling(text=turn.text(passage), narrator="built-in")
            versions.add(db, self.history, turn.id, passage, first)

    def _reword(self, db: Connection, turn: Turn, passage: int) -> None:
        """The house GM's next wording. Once all are saved, it goes round them and adds none."""
        found, told = turn.passages[passage], turn.tellings[passage]
        ways = lcm(*(1 + len(fact.variants) for fact in found.facts))
        wordings = [telling.built_in(found, len(told.versions) + at) for at in range(ways)]
        if fresh := [each for each in wordings if each not in told.versions]:
            versions.add(db, self.history, turn.id, passage, fresh[0])
        else:
            saved = [at for at, each in enumerate(told.versions) if each in wordings]
            following = next((at for at in saved if at > told.chosen), saved[0])
            versions.choose(db, self.history, turn.id, passage, following)
