"""Reading one campaign: where it stands, and the turns that led there."""

from collections.abc import Iterator
from sqlite3 import Connection, Row
from typing import Any

from engine.game import Game
from engine.runner import Step
from yesbut.campaign.turns import Turn, read_step, read_turn
from yesbut.store import steps
from yesbut.store.campaigns import Info, Store, campaign_row
from yesbut.store.errors import Stale


class History:
    """Holds nothing that can change, so any number of them, in any thread or process, agree."""

    def __init__(self, store: Store, campaign_id: str, game: Game[Any]) -> None:
        self.store = store
        self.database = store.database
        self.id = campaign_id
        self.game = game

    @property
    def info(self) -> Info:
        return self.store.info(self.id)

    @property
    def name(self) -> str:
        return self.info.name

    def head(self) -> Turn:
        with self.database.read() as db:
            return self.turn_in(db, self.row(db)["head"])

    def turn(self, turn_id: int) -> Turn:
        with self.database.read() as db:
            return self.turn_in(db, turn_id)

    def recent(self, count: int, before: int | None = None) -> list[Turn]:
        """The last turns up to the head, or those that came `before` a turn's id. Oldest first."""
        with self.database.read() as db:
            at = self.row(db)["head"] if before is None else self.turn_in(db, before).parent
            turns: list[Turn] = []
            while at and len(turns) < count:
                turns.append(self.turn_in(db, at))
                at = turns[-1].parent
            return turns[::-1]

    def turns(self, first: int = 1, last: int | None = None) -> Iterator[Turn]:
        """The turns between two depths, both included, and by default the whole story."""
        with self.database.read() as db:
            depth = self.row(db)["depth"]
            ids = steps.between(db, self.id, first, min(depth, depth if last is None else last))
        return map(self.turn, ids)

    def row(self, db: Connection, seen: int | None = None) -> Row:
        row = campaign_row(db, self.id)
        if seen is not None and row["head"] != seen:
            raise Stale
        return row

    def turn_in(self, db: Connection, turn_id: int) -> Turn:
        return read_turn(db, self.id, turn_id, self._step)

    def _step(self, turn_id: int) -> Step[Any]:
        with self.database.read() as db:
            return read_step(db, self.game, self.id, turn_id)
