"""What unfolds on the roll card: the move, its fields and physical dice. Each change is saved at once."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import streamlit as st

from engine import runner
from engine.base import IllegalInput
from engine.decisions import Action, Answer, Decision, check, picked, plain_answer
from engine.dice import check_faces, count_dice, read_faces
from engine.kit.aims import AIM_TEXT
from engine.sheet import RollCard
from yesbut.text import reading
from yesbut.web.play.inputs import Seat
from yesbut.web.safe import md


@dataclass
class Fields:
    seat: Seat
    action: Action
    card: RollCard

    @property
    def unfolded(self) -> bool:
        return st.session_state.get("unfolded") == self._card_key

    def toggle(self) -> None:
        st.session_state["unfolded"] = None if self.unfolded else self._card_key
        # New widgets each time: one that is mounted again can come back empty.
        st.session_state["unfoldings"] = st.session_state.get("unfoldings", 0) + 1

    def draw(self) -> None:
        self._moves()
        for field in self.card.fields:
            self._field(field)
        if self.card.dice:
            key = self._key("faces")
            st.session_state.setdefault(key, self._faces_text())
            label = f"Physical dice: type {count_dice(self.card.dice)}"
            example = ",".join("5136"[: self.card.dice])
            st.text_input(label, key=key, placeholder=example, max_chars=20, on_change=self._save)

    def draw_wanted(self) -> None:
        """Only the way out of a block."""
        wanted = [field for field in self.card.fields if field.key in self.card.wanted]
        for field in wanted:
            self._field(field)
        if not wanted:
            self._moves()

    def faces(self) -> list[int] | None:
        """The player's own dice, or `IllegalInput` if they do not fit this roll."""
        if not (text := self._faces_text()):
            return None
        check_faces(faces := read_faces(text), self.card.dice)
        return faces

    def as_shown(self) -> Action:
        """The action with what the widgets hold now: a click on Roll can arrive together with an edit."""
        text = self._faces_text()
        return self._revised().model_copy(update={"dice": read_faces(text) if text else None})

    @property
    def _card_key(self) -> str:
        return self.seat.card_key(str(hash(self.action.text)))

    def _key(self, name: str) -> str:
        return f"{name}_{st.session_state.get('unfoldings', 0)}_{self._card_key}"

    def _field_key(self, field: Decision) -> str:
        about = (self.action.move, str(field.default), *(each.label for each in field.options))
        return self._key(f"field_{field.key}_{hash(about)}")

    def _faces_text(self) -> str:
        saved = ",".join(map(str, self.action.dice or ()))
        return str(st.session_state.get(self._key("faces"), saved)).strip() if self.card.dice else ""

    def _moves(self) -> None:
        game, action = self.seat.game, self.action
        moves = {move.id: move for move in game.offered(self.seat.state, "action") if move.card}
        if len(moves) < 2 or action.move not in moves:
            return
        # The likeliest come first, and stay where they are while the player changes their mind.
        if st.session_state.get("ranked", ("",))[0] != self._card_key:
            ranked = reading.rank_moves(game, action.text, list(moves))
            st.session_state["ranked"] = (self._card_key, list(dict.fromkeys([action.move, *ranked, *moves])))
        st.pills(
            "Move",
            [each for each in st.session_state["ranked"][1] if each in moves],
            format_func=lambda each: md(moves[each].name),
            key=_holding(self._key("move"), action.move),
            required=True,
            wrap=True,
            on_change=self._save,
        )

    def _field(self, field: Decision) -> None:
        answer, key = self.action.get(field.key), self._field_key(field)
        if field.kind != "choose":
            most = field.most if field.kind == "text" else None
            example = self.card.aim if field.key == AIM_TEXT else " / ".join(field.suggestions)
            st.text_input(
                md(field.question),
                key=_holding(key, answer.text),
                max_chars=most,
                placeholder=example,
                on_change=self._save,
            )
            return
        if len(field.options) <= field.least:
            return
        labels = {option.id: md(option.label) for option in field.options}
        details = [f"**{md(each.label)}**: {md(each.detail)}" for each in field.options if each.detail]
        mode: Any = "multi" if field.most > 1 else "single"
        st.pills(
            md(field.question),
            list(labels),
            selection_mode=mode,
            format_func=labels.__getitem__,
            key=_holding(key, answer.picks if field.most > 1 else answer.pick or None),
            required=field.most == 1 and field.least == 1,
            help="\n\n".join(details) or None,
            wrap=True,
            on_change=self._save,
        )

    def _held(self, field: Decision) -> Answer:
        if (key := self._field_key(field)) not in st.session_state:
            return self.action.get(field.key)
        value = st.session_state[key]
        if field.kind != "choose":
            return check(field, Answer(text=value))
        return check(field, picked(*(value if isinstance(value, list) else [value] if value else [])))

    def _revised(self) -> Action:
        """What somebody chose is kept. A mere default follows the change, as a Burden does a partner."""
        game, state, action = self.seat.game, self.seat.state, self.action
        move = st.session_state.get(self._key("move"), action.move)
        held = {field.key: self._held(field) for field in self.card.fields}
        if move == action.move and held == action.answers:
            return action
        answers = {
            field.key: held[field.key]
            for field in self.card.fields
            if held[field.key] != plain_answer(field) or held[field.key] != action.get(field.key)
        }
        if move != action.move:
            read = reading.suggest(game, state, action.text, move).answers
            new = runner.propose(game, state, Action(move=move, text=action.text, answers=read))[1].fields
            answers |= {each.key: read[each.key] for each in new if each.fit and each.key not in held}
        return runner.propose(game, state, action.model_copy(update={"move": move, "answers": answers}))[0]

    def _save(self) -> None:
        def save() -> None:
            draft = self._revised().model_copy(update={"dice": None})
            # Dice that cannot be read stay in their box, and the card says what is wrong with them.
            with suppress(IllegalInput):
                draft = self.as_shown()
            self.seat.campaign.set_draft(draft, self.seat.head.id)

        self.seat.attempt(save)


def _holding(key: str, value: object) -> str:
    """Make a widget show what is saved. Setting it only when it differs keeps quick clicks from bouncing."""
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value
    return key
