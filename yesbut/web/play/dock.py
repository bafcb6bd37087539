"""The foot of the page: where things stand, and the next thing to do."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import streamlit as st
from markupsafe import Markup

from engine.decisions import NO_ROLL
from engine.sheet import Sheet
from yesbut.campaign import Turn
from yesbut.web import draw, session
from yesbut.web.play import card, question, tools
from yesbut.web.play.inputs import CHAT, Seat
from yesbut.web.safe import html, md, show

_PLACEHOLDERS = {
    "choose": "Choose above",
    "text": "Type your answer",
    "number": "Type a number",
    "dice": "Type your dice, such as 5,1",
    "invent": "One moment…",
    "terms": "One moment…",
}


def dock(seat: Seat, turns: Sequence[Turn]) -> None:
    decision, sheet = seat.decision, seat.sheet
    draft = None if decision else seat.campaign.draft()
    fever = html('<p class="yb-fever">{}</p>', sheet.fever) if sheet.fever else ""
    status = html('<div class="yb-status"><b>{}</b>{}</div>', sheet.focus, draw.meters(sheet.strip))
    show(html("{}{}{}", fever, status, _party(sheet) if seat.state.human_gm else ""))
    session.show_notice()
    mode = "question" if decision else "card" if draft else "ideas"
    with st.container(key=seat.card_key(f"next_{mode}"), gap="xsmall"):
        if decision:
            question.ask(seat, decision, turns)
        elif draft:
            card.roll_card(seat, draft)
        else:
            _suggestions(seat)
    placeholder = _PLACEHOLDERS[decision.kind] if decision else "What do you do?"
    st.chat_input(
        "Type one word" if decision and decision.one_word else placeholder, key=CHAT, on_submit=seat.typed
    )
    tools.toolbar(seat, turns, draft)
    st.html(_script(), unsafe_allow_javascript=True)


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


def _suggestions(seat: Seat) -> None:
    with st.container(horizontal=True, gap="xsmall"):
        can_roll = any(move.card for move in seat.game.offered(seat.state, "action"))
        if seat.head.action.move == NO_ROLL and can_roll:
            st.button("Roll for it", key=seat.key("roll_for_it"), type="primary", on_click=seat.roll_for_it)
        for at, suggestion in enumerate(seat.sheet.suggestions):
            st.button(
                md(suggestion.text),
                key=seat.key(f"idea{at}"),
                wrap=True,
                on_click=seat.follow,
                args=(suggestion,),
            )


@cache
def _script() -> str:
    return f"<script>{(Path(__file__).parent / 'dock.js').read_text('utf-8')}</script>"
