"""A line over the desk while play waits on a question."""

import streamlit as st

from engine.desk.ideas import Ask
from yesbut.desk import open_question
from yesbut.desk.board import Board
from yesbut.web import session
from yesbut.web.desk import brainstorm
from yesbut.web.safe import html, show


def line(board: Board) -> None:
    campaign = board.campaign
    if not (campaign and (asked := open_question.decision(head := campaign.head()))):
        # It keeps its place, so that what follows is not redrawn.
        st.empty()
        return
    with st.container(key="desk_waiting", horizontal=True, vertical_alignment="center", gap="xsmall"):
        show(html('<p class="yb-desk-asked"><b>Play is waiting</b> {}</p>', open_question.worded(asked)))
        if ask := open_question.roll(campaign, head):
            st.button("Ideas for this roll", type="primary", on_click=_think, args=(board, ask))
        st.button("Back to Play", on_click=session.go_to, args=("play",), kwargs={"c": campaign.id})


@session.careful
def _think(board: Board, ask: Ask) -> None:
    st.session_state["desk_tab"] = "brainstorm"
    brainstorm.fill_in(board, ask)
    board.brainstorm(ask.situation, ask.move, ask.outcome, ask.prompt, dangerous=ask.dangerous)
