"""What the player's clicks and words do. Each runs in a callback, so it is saved before anything is drawn."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from threading import Lock
from typing import Any

import streamlit as st

from engine.base import IllegalInput
from engine.decisions import Action, Answer, Decision
from engine.game import Game
from engine.sheet import Sheet, Suggestion
from yesbut.campaign import Campaign, Stale, Turn, routing
from yesbut.errors import Trouble
from yesbut.web import session

CHAT = "chat"
# Text on its way back into the chat box.
PUT_BACK = "put_back"


@dataclass
class Seat:
    """The campaign as this tab last drew it. An input is refused if it has moved on since."""

    campaign: Campaign
    head: Turn
    sheet: Sheet
    # A line that is not yet played: on its roll card, or with the GM.
    draft: Action | None = None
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

    @property
    def unread(self) -> str:
        """The line that the GM is reading."""
        return self.draft.text if self.draft and self.draft.unread else ""

    @property
    def waiting(self) -> bool:
        return bool(self.unread) or self.head.waits

    def key(self, name: str) -> str:
        """A widget's key, new each turn, so that a late click cannot land on the next turn's control."""
        return f"{name}-{self.campaign.id}-{self.head.id}"

    def card_key(self, name: str) -> str:
        """As `key`, and new with each typed line, so that nothing set for one card passes to the next."""
        return self.key(f"{name}_{st.session_state.get('lines', 0)}")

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

    def read_here(self) -> None:
        # The GM may have answered during the click, and then the wait is over anyway.
        def read() -> None:
            with suppress(Stale):
                self.campaign.read_here(self.head.id)

        self.attempt(read)

    def house_decides(self) -> None:
        self.attempt(lambda: self.campaign.house_decides(self.head.id))

    def set_draft(self, action: Action | None) -> None:
        self.attempt(lambda: self.campaign.set_draft(action, self.head.id))

    def follow(self, suggestion: Suggestion) -> None:
        self.attempt(lambda: self.campaign.follow(suggestion, self.head.id))

    def change_move(self, text: str, move: str) -> None:
        self.attempt(lambda: routing.take_as(self.campaign, text, move, self.head.id))

    def roll_for_it(self) -> None:
        self.attempt(lambda: routing.roll_for_it(self.campaign, self.head.id))

    def undo(self) -> None:
        """Take back the last input, and no more. One that has had no answer yet is handed back."""
        campaign, head = self.campaign, self.head
        if self.draft:
            campaign.set_draft(self.draft.over, head.id)
            if self.unread:
                st.session_state[PUT_BACK] = self.unread
            return
        before = campaign.undo(head.id)
        if head.waits and head.starts_move and self.game.move(head.action.move).card:
            campaign.set_draft(head.action, before.id)
        elif head.waits and head.starts_move and head.action.text:
            st.session_state[PUT_BACK] = head.action.text

    def typed(self) -> None:
        text = st.session_state[CHAT] or ""
        st.session_state["lines"] = st.session_state.get("lines", 0) + 1
        # Even if the GM has just finished, since the player has not seen what it said.
        if self.waiting:
            session.notify("Your line is kept in the box. Send it once the GM has finished.", good=True)
        if self.waiting or not self._tried(lambda: self._say(text)):
            st.session_state[PUT_BACK] = text

    def _say(self, text: str) -> None:
        if aside := self.campaign.say(text, self.head.id):
            session.notify(aside, good=True)
