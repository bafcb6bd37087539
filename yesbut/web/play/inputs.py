"""What the player's clicks and words do. Each runs in a callback, so it is saved before anything is drawn."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from threading import Lock
from typing import Any

import streamlit as st

from engine.base import IllegalInput
from engine.decisions import NO_ROLL, Action, Answer, Decision, check_text, picked
from engine.game import Game
from engine.sheet import Sheet, Suggestion
from yesbut.campaign import Campaign, Stale, Turn
from yesbut.errors import Trouble
from yesbut.text import reading
from yesbut.web import session

CHAT = "chat"
_SHORT = 50
_SAME_THING = 0.55


@dataclass
class Seat:
    """The campaign as this tab last drew it. An input is refused if it has moved on since."""

    campaign: Campaign
    head: Turn
    sheet: Sheet
    _played: bool = False
    _lock: Lock = field(default_factory=Lock)

    @property
    def game(self) -> Game[Any]:
        return self.campaign.game

    @property
    def state(self) -> Any:
        return self.head.step.state

    @property
    def decision(self) -> Decision | None:
        pending = self.head.step.pending
        return pending.decision if pending else None

    def key(self, name: str) -> str:
        """A widget's key, new each turn, so that a late click cannot land on the next turn's control."""
        return f"{name}-{self.campaign.id}-{self.head.id}"

    def attempt(self, do: Callable[[], object]) -> None:
        # A double click runs twice on the same seat, perhaps on two threads. Its second half is dropped.
        with self._lock:
            if not self._played:
                self._tried(do)

    def _tried(self, do: Callable[[], object]) -> bool:
        try:
            do()
            self._played = self.campaign.head().id != self.head.id
        except (IllegalInput, Trouble) as error:
            session.notify(str(error))
            return False
        return True

    def act(self, action: Action) -> None:
        self.attempt(lambda: self.campaign.act(action, self.head.id))

    def answer(self, answer: Answer) -> None:
        self.attempt(lambda: self.campaign.answer(answer, self.head.id))

    def skip_invention(self) -> None:
        def skip() -> None:
            # It may have arrived during the click, and then the wait is over anyway.
            with suppress(Stale):
                self.campaign.answer(Answer(), self.head.id)

        self.attempt(skip)

    def draft(self, action: Action | None) -> None:
        self.attempt(lambda: self.campaign.set_draft(action, self.head.id))

    def follow(self, suggestion: Suggestion) -> None:
        move = self.game.move(suggestion.move)
        if move.group == "action":
            self.attempt(lambda: self._begin(suggestion.text, move.id))
        else:
            self.act(Action(move=move.id))

    def change_move(self, text: str, move: str) -> None:
        self.attempt(lambda: self._begin(text, move))

    def roll_for_it(self) -> None:
        """Take back an answer that had no roll, and put the same words on a roll card."""

        def redo() -> None:
            text = self.head.action.text
            before = self.campaign.undo(self.head.id, whole_move=True)
            rolled = [move.id for move in self.game.offered(before.step.state, "action") if move.card]
            best = reading.rank_moves(self.game, text, rolled)[0]
            self.campaign.set_draft(reading.suggest(self.game, before.step.state, text, best), before.id)

        self.attempt(redo)

    def typed(self) -> None:
        text = st.session_state[CHAT] or ""
        if not self._tried(lambda: self._read(text)):
            # Back into the box, so that nothing typed is lost.
            st.session_state[CHAT] = text

    def _read(self, text: str) -> None:
        if self.decision:
            self.campaign.answer(_as_answer(self.decision, text), self.head.id)
            return
        if not (text := check_text(text)):
            raise IllegalInput("Type what you do, say or ask first.")
        if move := self._meant_button(text):
            self.campaign.act(Action(move=move), self.head.id)
        else:
            self._begin(text, None)

    def _meant_button(self, text: str) -> str:
        """The suggested move, such as a Raid, that a short line asks for in its own words."""
        buttons = [each for each in self.sheet.suggestions if self.game.move(each.move).group != "action"]
        if not buttons or "?" in text or len(text) > _SHORT:
            return ""
        near, move = max(
            zip(
                reading.similarities(text, [each.text for each in buttons]),
                (each.move for each in buttons),
                strict=True,
            )
        )
        return move if near >= _SAME_THING else ""

    def _begin(self, text: str, move: str | None) -> None:
        action = reading.suggest(self.game, self.state, text, move)
        if action.move == NO_ROLL or self.game.move(action.move).card is None:
            self.campaign.act(action, self.head.id)
        else:
            self.campaign.set_draft(action, self.head.id)


def _as_answer(decision: Decision, text: str) -> Answer:
    """Typing an option's name picks it."""
    words = check_text(text).casefold()
    among = [*decision.options, *decision.instead]
    named = [option for option in among if option.label.casefold() == words]
    if decision.kind == "choose" and not named and len(words) > 2:
        named = [option for option in among if words in option.label.casefold()]
    if len(named) == 1:
        return picked(named[0].id)
    if decision.kind in ("choose", "invent"):
        raise IllegalInput("Answer the question above first. What you typed is still in the box.")
    return Answer(text=text)
