"""One game's cards, on the desk and in the library."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from engine.base import IllegalInput
from engine.desk.cards import Card
from engine.desk.ideas import Ask
from engine.game import Game
from yesbut.campaign import Store
from yesbut.desk import shelf
from yesbut.desk.shelf import Saved, Tray

# Past this, the oldest untouched cards leave a tray.
MOST_WORKING = 12


@dataclass(frozen=True)
class Trays:
    store: Store
    game: Game[Any]

    def cards(self) -> list[Saved]:
        mine = (each for each in shelf.load(self.store).values() if each.game == self.game.id)
        return sorted(mine, key=lambda each: each.order, reverse=True)

    def tray(self, tray: Tray) -> list[Saved]:
        return [each for each in self.cards() if each.tray == tray]

    def get(self, card_id: str) -> Saved:
        if (saved := shelf.load(self.store).get(card_id)) is None:
            raise IllegalInput("That card is no longer on the desk.")
        return saved

    def update(self, card_id: str, **changes: object) -> Saved:
        with shelf.changing(self.store):
            saved = self.get(card_id).model_copy(update=changes)
            shelf.save(self.store, [saved])
        return saved

    def restore_draft(self, card_id: str) -> None:
        if draft := self.get(card_id).draft:
            self.update(card_id, card=draft, draft=None, notice="")

    def keep(self, card_id: str, kept: bool = True) -> None:
        """A card that leaves the library goes back to the desk, so that one click never destroys it."""
        saved = self.get(card_id)
        self.update(
            card_id, kept=kept, tray=saved.tray or ("" if kept else "ideas" if saved.query else "cards")
        )

    def clear(self, card_ids: Sequence[str]) -> None:
        """Take cards off the desk. The kept ones stay in the library."""
        with shelf.changing(self.store):
            if not (gone := [each for each in self.cards() if each.id in card_ids]):
                return
            kept = [each.model_copy(update={"tray": ""}) for each in gone if each.kept]
            shelf.save(self.store, kept, [each.id for each in gone if not each.kept])

    def _deal(
        self, dealt: Sequence[Card], tray: Tray, about: str = "", query: Ask | None = None
    ) -> list[Saved]:
        now = time.time()
        new = [
            Saved(
                id=_new_id(),
                game=self.game.id,
                card=card,
                tray=tray,
                order=(now, -at),
                about=about,
                query=query,
            )
            for at, card in enumerate(dealt)
        ]
        with shelf.changing(self.store):
            older = self.tray(tray)[MOST_WORKING - len(new) :]
            if spare := [each.id for each in older if not each.touched or (each.kept and not each.turns)]:
                self.clear(spare)
            shelf.save(self.store, new)
        return new

    def _add_under(self, old: Saved, card: Card, **more: Any) -> Saved:
        with shelf.changing(self.store):
            group, place = old.order
            below = [
                each.order[1] for each in self.cards() if each.order[0] == group and each.order < old.order
            ]
            order = (group, (place + max(below, default=place - 2)) / 2)
            about = old.query.situation if old.query else old.about
            parts = {"tray": old.tray or "cards", "about": about, "query": old.query} | more
            new = Saved.model_validate(
                {"id": _new_id(), "game": old.game, "card": card, "order": order} | parts
            )
            shelf.save(self.store, [new])
        return new


def _new_id() -> str:
    return secrets.token_hex(6)
