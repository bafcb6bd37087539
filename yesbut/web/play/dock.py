"""The foot of the page: where things stand, and the next thing to do."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import streamlit as st
from markupsafe import Markup

from engine.decisions import NO_ROLL, OWN
from engine.sheet import Sheet
from yesbut.campaign import Turn
from yesbut.web import draw, session
from yesbut.web.play import card, question, tools
from yesbut.web.play.inputs import CHAT, PUT_BACK, Seat
from yesbut.web.safe import html, md, show

_PLACEHOLDERS = {
    "choose": "Choose above",
    "text": "Type your answer",
    "number": "Type a number",
    "dice": "Type your dice, such as 5,1",
}


def dock(seat: Seat, turns: Sequence[Turn]) -> None:
    decision = seat.decision
    show(_status(seat))
    session.show_notice()
    modes = {"wait": seat.waiting, "question": decision, "card": seat.draft, "ideas": True}
    mode = next(name for name, applies in modes.items() if applies)
    with st.container(key=seat.card_key(f"next_{mode}"), gap="xsmall"):
        if seat.waiting:
            _way_out(seat)
        elif decision:
            question.ask(seat, decision, turns)
        elif seat.draft:
            card.roll_card(seat, seat.draft)
        else:
            _suggestions(seat)
    if PUT_BACK in st.session_state:
        st.session_state[CHAT] = st.session_state.pop(PUT_BACK)
    st.chat_input(_placeholder(seat), key=CHAT, on_submit=seat.typed)
    tools.toolbar(seat, turns)
    st.html(_script(), unsafe_allow_javascript=True)


def _status(seat: Seat) -> Markup:
    sheet = seat.sheet
    fever = html('<p class="yb-fever">{}</p>', sheet.fever) if sheet.fever else ""
    status = html('<div class="yb-status"><b>{}</b>{}</div>', sheet.focus, draw.meters(sheet.strip))
    return html("{}{}{}", fever, status, _party(sheet) if seat.state.human_gm else "")


def _placeholder(seat: Seat) -> str:
    if seat.waiting:
        return "The GM is answering…"
    if (decision := seat.decision) is None:
        return "Or type something else" if seat.draft else "What do you do?"
    if decision.one_word:
        return "Type one word"
    for_the_gm = decision.addressee == "gm" and OWN in decision.options
    own = for_the_gm or (decision.kind == "text" and decision.suggestions)
    return "Choose above, or write your own" if own else _PLACEHOLDERS[decision.kind]


def _party(sheet: Sheet) -> Markup:
    """For a human GM: every character at a glance, and what is still owed."""
    rows = [
        html("<div><b>{}</b>{}</div>", each.title, draw.meters(each.meters))
        for each in sheet.panels
        if each.kind == "character"
    ]
    owed = [entry.text for each in sheet.panels if each.kind == "owed" for entry in each.entries]
    rows += [html("<div><b>You owe</b>{}</div>", " · ".join(owed))] if owed else []
    return html(
        '<div class="yb-party" tabindex="0" role="group" aria-label="The party">{}</div>', draw.joined(rows)
    )


def _way_out(seat: Seat) -> None:
    if seat.unread:
        st.button("Don’t wait: let the house GM read it", key=seat.key("read_here"), on_click=seat.read_here)
    else:
        st.button("Don’t wait: let the house GM decide", key=seat.key("house"), on_click=seat.house_decides)


def _suggestions(seat: Seat) -> None:
    action = seat.head.action
    with st.container(horizontal=True, gap="xsmall"):
        for at, suggestion in enumerate(seat.campaign.suggestions(seat.head)):
            st.button(
                md(suggestion.text),
                key=seat.key(f"idea{at}"),
                wrap=True,
                on_click=seat.follow,
                args=(suggestion,),
            )
        can_roll = any(move.card for move in seat.game.offered(seat.state, "action"))
        settled = action.meant in ("question", "correction") or any(
            deed.kind in ("objective", "drop") for deed in action.deeds
        )
        if can_roll and action.move == NO_ROLL and not settled:
            st.button("Roll for it", key=seat.key("roll_for_it"), type="tertiary", on_click=seat.roll_for_it)


@cache
def _script() -> str:
    return f"<script>{(Path(__file__).parent / 'dock.js').read_text('utf-8')}</script>"
