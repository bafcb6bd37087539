"""The cards on the desk and in the library. They live on a shelf, so a reload or a restart loses none."""

import secrets
import threading
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from engine.base import IllegalInput
from engine.decisions import check_text
from engine.desk import LONGEST_TEXT, NOTE, Card, Idea, offer
from engine.game import Game
from engine.sheet import Brief
from yesbut import library
from yesbut.campaign import Campaign, Store, Turn
from yesbut.desk import brainstorming, generating, rewriting
from yesbut.desk.brainstorming import Query
from yesbut.desk.held import Held, Tray, load, save
from yesbut.desk.rewriting import Version
from yesbut.desk.situation import LONGEST_LINE
from yesbut.desk.waiting import Waiting
from yesbut.llm.settings import load_settings

# Past this, the oldest untouched cards leave a tray.
MOST_WORKING = 12
_changing = threading.RLock()
_waiting = Waiting()
# The rows dealt since the app started, by data folder, game and kind, so that none repeats too soon.
_dealt: dict[tuple[object, ...], Counter[str]] = {}


@dataclass(frozen=True)
class Board:
    store: Store
    game: Game[Any]
    # Only `accept` changes it. It must be of the same game.
    campaign: Campaign | None = None

    def cards(self) -> list[Held]:
        mine = (each for each in load(self.store).values() if each.game == self.game.id)
        return sorted(mine, key=lambda each: each.order, reverse=True)

    def tray(self, tray: Tray) -> list[Held]:
        return [each for each in self.cards() if each.tray == tray]

    def get(self, held_id: str) -> Held:
        if (held := load(self.store).get(held_id)) is None:
            raise IllegalInput("That card is no longer on the desk.")
        return held

    def waiting(self) -> frozenset[str]:
        """The cards that a model's version may still come for."""
        return _waiting.ids()

    def brainstorm(self, situation: str, move: str = "", outcome: str = "", prompt: str = "") -> list[Held]:
        asked = Query(
            game=self.game.id, situation=situation, move=move, outcome=outcome, prompt=prompt, seed=_seed()
        )
        query = brainstorming.settled(asked)
        ideas = brainstorming.brainstorm(query, 3, self._state, self.store, self._shown())
        return self._deal([self._idea(query, idea, (time.time(), 0)) for idea in ideas])

    def vary(self, held_id: str, turn: brainstorming.Turn) -> Held:
        """The new idea goes just under the one that it came from."""
        old = self.get(held_id)
        if not (old.query and old.idea):
            raise IllegalInput("Only a brainstormed idea can be varied.")
        idea = brainstorming.vary(old.query, old.idea, turn, self._state, self.store, self._shown())
        below = [
            each.order[1]
            for each in self.tray("ideas")
            if each.order[0] == old.order[0] and each.order < old.order
        ]
        new = self._idea(
            old.query, idea, (old.order[0], (old.order[1] + max(below, default=old.order[1] - 2)) / 2)
        )
        label = {"more": new.card.label, "worse": "Worse", "gentler": "Gentler"}[turn]
        return self._add([new.model_copy(update={"card": new.card.model_copy(update={"label": label})})])[0]

    def follow_up(self, question: str) -> list[Held]:
        """The tables answer at once, with ideas for the situation and the question. A model also chats."""
        question, tray = check_text(question, LONGEST_LINE // 2), self.tray("ideas")
        query = next((each.query for each in tray if each.query), None)
        if not question or query is None:
            raise IllegalInput("Type a follow-up first." if query else "Brainstorm first, then follow up.")
        if (turn := brainstorming.asks_for(question)) and tray[0].idea:
            return [self.vary(tray[0].id, turn)]
        line = f"{question.rstrip('.')} ({query.situation[: LONGEST_LINE // 2 - 3]})"
        both = query.model_copy(update={"situation": line, "seed": _seed()})
        ideas = brainstorming.brainstorm(both, 3, self._state, self.store, self._shown())
        made = [self._idea(both, idea, (0, 0)) for idea in ideas]
        if not (settings := load_settings()).has_model:
            return self._deal(made)
        waits = self._held(generating.note("Follow-up", "No answer yet."), "ideas", about=line, query=both)
        made = self._deal([waits, *made], ask_model=False)
        # A follow-up's situation holds the first one's, and the tray may hold other scenes too.
        same = [each for each in tray[:5] if each.query and each.query.situation[:200] in query.situation]
        earlier = [each.card["text"] for each in reversed(same)]
        self._expect(made[0], partial(rewriting.follow_up, query, question, earlier, settings, self._brief))
        return made

    def generate(self, kind_id: str, about: str = "", count: int = 1) -> list[Held]:
        _, kind = generating.find_kind(kind_id, self.game.id)
        cards = generating.generate(
            self.game, kind, count, about, _seed(), self._state, self.store, self._deck(kind.id, about)
        )
        return self._deal([self._held(card, "cards", about=check_text(about)) for card in cards])

    def roll_own(self, table_id: str, count: int = 1) -> list[Held]:
        table = next((each for each in library.tables(self.store) if each.id == table_id), None)
        if table is None:
            raise IllegalInput("That table is no longer saved.")
        return self._deal([self._held(card, "cards") for card in generating.roll_own(table, count, _seed())])

    def sequel(self, held_id: str) -> list[Held]:
        """They go under the card that they belong to, which comes back to the top."""
        old = self.get(held_id)
        cards = generating.sequel(self.game, old.card, _seed(), self._state)
        about = f"{old.card.name}. {old.about}".strip()
        # So that a full tray cannot drop it.
        self._change(held_id, order=(time.time(), 1), tray="cards")
        made = self._deal([self._held(card, "cards", about=about) for card in cards])
        self._change(held_id, order=(made[0].order[0], 1))
        return made

    def write_note(self, text: str) -> Held:
        if not (text := check_text(text, LONGEST_TEXT)):
            raise IllegalInput("Type the note in the About box first.")
        return self._deal([self._held(generating.note("Note", text), "cards", kept=True)])[0]

    def reroll(self, held_id: str) -> Held:
        """A kept card stays as it is, and the reroll becomes a new one."""
        old = self.get(held_id)
        card = generating.reroll(
            self.game, old.card, old.about, _seed(), self._state, self._deck(old.card.kind, old.about)
        )
        if old.kept:
            return self._deal([self._held(card, "cards", about=old.about)])[0]
        new = self._change(held_id, card=card, draft=None, notice="", accepted=None)
        self._ask_model(new)
        return new

    def change(self, held_id: str, how: Callable[[Card], Card]) -> Held:
        """Lock, edit, tick or reveal. No model's version comes after any of these."""
        with _changing:
            return self._change(held_id, card=how(self.get(held_id).card))

    def hold(self, held_id: str) -> None:
        """The GM is at work on this card as it stands."""
        _waiting.drop(held_id)

    def restore_draft(self, held_id: str) -> None:
        if draft := self.get(held_id).draft:
            self._change(held_id, card=draft, draft=None, notice="")

    def keep(self, held_id: str, kept: bool = True) -> None:
        """A card that leaves the library goes back to the desk, so that one click never destroys it."""
        held = self.get(held_id)
        tray = held.tray or ("" if kept else "ideas" if held.query else "cards")
        self._change(held_id, kept=kept, tray=tray)

    def clear(self, held_ids: Sequence[str]) -> None:
        """Take cards off the desk. The kept ones stay in the library."""
        with _changing:
            cards = [each for each in self.cards() if each.id in held_ids]
            for held in cards:
                _waiting.drop(held.id)
            save(
                self.store,
                [each.model_copy(update={"tray": ""}) for each in cards if each.kept],
                [e.id for e in cards if not e.kept],
            )

    def accept(self, held_id: str, seen: int, card: Card | None = None) -> Turn:
        """Bring a card into the campaign. `card` is the one that the GM saw, in case a model's came since."""
        if self.campaign is None:
            raise IllegalInput("Open a campaign first.")
        with _changing:
            card = card or self.get(held_id).card
            if self.campaign.head().step.pending:
                raise IllegalInput("The campaign is waiting on a question. Answer it in Play first.")
            turn = self.campaign.act(offer(card), seen)
            self._change(held_id, card=card, accepted=(self.campaign.id, turn.id))
        return turn

    @property
    def _state(self) -> Any:
        return self.campaign.head().step.state if self.campaign else None

    @property
    def _brief(self) -> Brief | None:
        return self.game.brief(self._state) if self.campaign else None

    def _deck(self, kind: str, about: str) -> Counter[str]:
        if len(_dealt) > 200:
            _dealt.clear()
        return _dealt.setdefault((self.store.folder, self.game.id, kind, about.strip().casefold()), Counter())

    def _shown(self) -> set[str]:
        return {each.idea.gist for each in self.tray("ideas") if each.idea}

    def _held(self, card: Card, tray: Tray, **more: Any) -> Held:
        return Held(id=_new_id(), game=self.game.id, card=card, tray=tray, **{"order": (0, 0), **more})

    def _idea(self, query: Query, idea: Idea, order: tuple[float, float]) -> Held:
        return self._held(idea.card(), "ideas", about=query.situation, query=query, idea=idea, order=order)

    def _deal(self, cards: Sequence[Held], ask_model: bool = True) -> list[Held]:
        now = time.time()
        return self._add(
            [each.model_copy(update={"order": (now, -at)}) for at, each in enumerate(cards)], ask_model
        )

    def _add(self, cards: list[Held], ask_model: bool = True) -> list[Held]:
        with _changing:
            older = [each for each in self.cards() if each.tray == cards[0].tray]
            spare = [each for each in older[MOST_WORKING - len(cards) :] if each.kept or not each.touched]
            if spare:
                self.clear([each.id for each in spare])
            save(self.store, cards)
        for held in cards if ask_model else ():
            self._ask_model(held)
        return cards

    def _change(self, held_id: str, **changes: object) -> Held:
        with _changing:
            _waiting.drop(held_id)
            held = self.get(held_id).model_copy(update=changes)
            save(self.store, [held])
        return held

    def _ask_model(self, held: Held) -> None:
        settings = load_settings()
        if not settings.has_model or held.card.kind == NOTE or (held.idea and held.idea.fixed):
            return
        brief, taken = self._brief, generating.taken_names(self.game, self._state)

        def write(cancelled: Callable[[], bool]) -> Version:
            if held.query and held.idea:
                return rewriting.rewrite_idea(held.query, held.idea, settings, brief, cancelled)
            names = taken | {each.card.name.casefold() for each in self.cards() if each.id != held.id} - {""}
            return rewriting.rewrite_card(held.game, held.card, held.about, settings, brief, names, cancelled)

        self._expect(held, write)

    def _expect(self, held: Held, write: Callable[[Callable[[], bool]], Version]) -> None:
        def work(cancelled: Callable[[], bool]) -> None:
            version = write(cancelled)
            with _changing:
                if cancelled() or (now := self.get(held.id)).card != held.card or now.kept:
                    return
                changes: dict[str, object] = {"notice": version.notice}
                if version.card:
                    changes["card"] = version.card.model_copy(update={"label": held.card.label})
                    changes["draft"] = None if held.card.kind == NOTE else held.card
                save(self.store, [now.model_copy(update=changes)])

        _waiting.add(held.id, held.order, work)


def _seed() -> int:
    return secrets.randbits(31)


def _new_id() -> str:
    return secrets.token_hex(6)
