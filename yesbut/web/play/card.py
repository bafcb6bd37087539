"""The roll card: the move, what helps and the odds, all open to change before the dice fall."""

from collections.abc import Sequence
from typing import Any

import streamlit as st

from engine import runner
from engine.decisions import NO_ROLL, Action, Answer, Decision, check, picked
from engine.dice import count_dice, read_faces
from engine.sheet import RollCard
from yesbut.text import reading
from yesbut.web import draw
from yesbut.web.play.inputs import Seat
from yesbut.web.safe import html, md, show


def roll_card(seat: Seat, draft: Action) -> None:
    action, card = runner.propose(seat.game, seat.state, draft)
    show(html('<p class="yb-deed">{}</p>', action.text))
    _moves(seat, action)
    for field in card.fields:
        if not field.minor:
            _field(seat, action, card, field)
    lines = draw.joined(html('<p class="yb-warning">⚠ {}</p>', line) for line in card.warnings)
    pool = html('<p class="yb-pool">{}</p>{}{}', card.summary, draw.odds(card.odds), lines)
    show(draw.notice(card.blocked) if card.blocked else pool)
    with st.container(key="card_buttons", horizontal=True, gap="xsmall", vertical_alignment="center"):
        st.button(
            md(card.button),
            key=seat.key("roll"),
            type="primary",
            disabled=bool(card.blocked),
            on_click=_roll,
            args=(seat, action, card),
        )
        st.button("No roll", key=seat.key("no_roll"), on_click=seat.change_move, args=(action.text, NO_ROLL))
        minor = [field for field in card.fields if field.minor]
        if minor or card.dice:
            with st.popover("Adjust"):
                for field in minor:
                    _field(seat, action, card, field)
                if card.dice:
                    label = f"Physical dice: type {count_dice(card.dice)}, then Roll"
                    st.text_input(label, key=seat.key("faces"), placeholder="5,1", max_chars=20)
        st.button("Cancel", key=seat.key("cancel"), type="tertiary", on_click=seat.draft, args=(None,))


def _moves(seat: Seat, action: Action) -> None:
    moves = {move.id: move for move in seat.game.offered(seat.state, "action") if move.card}
    # The likeliest come first, and stay where they are while the player changes their mind.
    if st.session_state.get("ranked", ("",))[0] != seat.key(action.text):
        ranked = reading.rank_moves(seat.game, action.text, list(moves))
        st.session_state["ranked"] = (
            seat.key(action.text),
            list(dict.fromkeys([action.move, *ranked, *moves])),
        )
    key = _holding(seat.key("move"), action.move)
    st.pills(
        "Move",
        [each for each in st.session_state["ranked"][1] if each in moves],
        format_func=lambda each: md(moves[each].name),
        key=key,
        required=True,
        wrap=False,
        label_visibility="collapsed",
        on_change=lambda: seat.change_move(action.text, st.session_state[key]),
    )


def _key(seat: Seat, action: Action, field: Decision) -> str:
    return seat.key(f"field_{field.key}_{hash((action.move, *(each.label for each in field.options)))}")


def _holding(key: str, value: object) -> str:
    """Make a widget show what is saved. Setting it only when it differs keeps quick clicks from bouncing."""
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value
    return key


def _field(seat: Seat, action: Action, card: RollCard, field: Decision) -> None:
    answer, key = action.get(field.key), _key(seat, action, field)
    common: dict[str, Any] = {"on_change": _changed, "args": (seat, action, card.fields)}
    if field.kind != "choose":
        most = field.most if field.kind == "text" else None
        st.text_input(md(field.question), key=_holding(key, answer.text), max_chars=most, **common)
        return
    common["selection_mode"] = "multi" if field.most > 1 else "single"
    labels = {option.id: md(option.label) for option in field.options}
    details = "\n\n".join(f"**{md(each.label)}**: {md(each.detail)}" for each in field.options if each.detail)
    st.pills(
        md(field.question),
        list(labels),
        format_func=labels.__getitem__,
        key=_holding(key, answer.picks if field.most > 1 else answer.pick or None),
        required=field.most == 1 and field.least == 1,
        help=details or None,
        wrap=True,
        **common,
    )


def _as_shown(seat: Seat, action: Action, fields: Sequence[Decision]) -> Action:
    """The action with what the widgets hold now: a click on Roll can arrive together with an edit."""
    answers = dict(action.answers)
    for field in fields:
        if (key := _key(seat, action, field)) not in st.session_state:
            continue
        value = st.session_state[key]
        if field.kind == "choose":
            answer = picked(*(value if isinstance(value, list) else [value] if value else []))
        else:
            answer = Answer(text=value)
        answers[field.key] = check(field, answer)
    return action.model_copy(update={"answers": answers})


def _changed(seat: Seat, action: Action, fields: Sequence[Decision]) -> None:
    def save() -> None:
        shown, _ = runner.propose(seat.game, seat.state, _as_shown(seat, action, fields))
        seat.campaign.set_draft(shown, seat.head.id)

    seat.attempt(save)


def _roll(seat: Seat, action: Action, card: RollCard) -> None:
    def roll() -> None:
        shown, _ = runner.propose(seat.game, seat.state, _as_shown(seat, action, card.fields))
        faces = st.session_state.get(seat.key("faces"), "").strip() if card.dice else ""
        seat.campaign.act(
            shown.model_copy(update={"dice": read_faces(faces) if faces else None}), seat.head.id
        )

    seat.attempt(roll)
