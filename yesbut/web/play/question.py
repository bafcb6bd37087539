"""A decision as buttons. Typed answers come through the chat box."""

from collections.abc import Sequence

import streamlit as st

from engine.decisions import Answer, Decision, Option, picked
from yesbut.campaign import Turn
from yesbut.web.play.inputs import Seat
from yesbut.web.safe import html, md, show

_NUMBER_BUTTONS = 10


def ask(seat: Seat, decision: Decision, turns: Sequence[Turn]) -> None:
    detail = html("<p>{}</p>", decision.detail) if decision.detail else ""
    kind = "" if decision.kind == "choose" else "typed"
    whose = html('<span class="yb-badge">GM</span> ') if decision.addressee == "gm" else ""
    question = decision.question.removeprefix("GM: ")
    show(
        html(
            '<div class="yb-question {}"><b>{}{}</b>{}</div>',
            kind,
            whose,
            question[:1].upper() + question[1:],
            detail,
        )
    )
    several = decision.kind == "choose" and (decision.most > 1 or decision.least == 0)
    if several:
        _several(seat, decision)
    wordy = any(len(option.detail) > 60 for option in (*decision.options, *decision.instead))
    with st.container(key="answers_wordy" if wordy else "answers", horizontal=True, gap="xsmall"):
        for at, option in enumerate([] if several else decision.options):
            _button(seat, f"pick{at}", option, picked(option.id))
        for at, text in enumerate(_ready_answers(decision)):
            _button(seat, f"pick{at}", Option(id=text, label=text), Answer(text=text))
        for at, way in enumerate(decision.instead):
            _button(seat, f"{'spend' if way.costly else 'way'}{at}", way, picked(way.id))
        if decision.kind == "text" and not decision.least:
            _button(seat, "pick_skip", Option(id="skip", label="Skip"), Answer())
        if _can_cancel(seat, turns):
            st.button("Cancel", key=seat.key("cancel"), type="tertiary", on_click=_cancel, args=(seat,))


def _ready_answers(decision: Decision) -> list[str]:
    if decision.kind == "number" and decision.most - decision.least < _NUMBER_BUTTONS:
        return [str(number) for number in range(decision.least, decision.most + 1)]
    return decision.suggestions


def _label(option: Option) -> str:
    return f"**{md(option.label)}** *{md(option.detail)}*" if option.detail else f"**{md(option.label)}**"


def _button(seat: Seat, name: str, option: Option, answer: Answer) -> None:
    st.button(_label(option), key=seat.key(name), wrap=True, on_click=seat.answer, args=(answer,))


def _several(seat: Seat, decision: Decision) -> None:
    key = seat.key("pick_several")
    labels = {option.id: _label(option) for option in decision.options}

    def send() -> None:
        seat.answer(picked(*st.session_state[key]))

    def send_when_full() -> None:
        if len(st.session_state[key]) >= decision.most == decision.least:
            send()

    st.pills(
        md(decision.question),
        list(labels),
        selection_mode="multi",
        default=decision.default.picks if decision.default else None,
        format_func=labels.__getitem__,
        key=key,
        wrap=True,
        label_visibility="collapsed",
        on_change=send_when_full,
    )
    if decision.least != decision.most or decision.default:
        st.button("Done", key=seat.key("done"), type="primary", on_click=send)


def _can_cancel(seat: Seat, turns: Sequence[Turn]) -> bool:
    """Cancel takes back a menu's whole move, so it goes once a receipt has shown something as done."""
    head = seat.head
    done = any(fact.receipt for turn in turns if turn.depth >= head.move_depth for fact in turn.facts)
    return not done and any(move.id == head.action.move and move.group == "menu" for move in seat.game.moves)


def _cancel(seat: Seat) -> None:
    seat.attempt(lambda: seat.campaign.undo(seat.head.id, whole_move=True))
