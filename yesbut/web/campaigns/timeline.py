"""Every turn, as a place to branch from."""

import streamlit as st

from yesbut.campaign import Campaign, Turn
from yesbut.web import session
from yesbut.web.safe import html, show

_SHOWN = 12


def view(campaign: Campaign) -> None:
    show(html("<h2>{}</h2>", campaign.name))
    st.caption("A branch is a new campaign that stands just after that turn. This one is left as it is.")
    depth = campaign.head().depth
    last = int(st.number_input("Show the turns up to", 1, depth, depth, step=_SHOWN))
    for turn in reversed(list(campaign.turns(max(last - _SHOWN + 1, 1), last))):
        _row(campaign, turn)
    if abandoned := campaign.abandoned():
        st.subheader("Roads not taken")
        st.caption("Where you undid and then played on, the old line is kept.")
        for turn in abandoned:
            _row(campaign, turn)


def _row(campaign: Campaign, turn: Turn) -> None:
    with st.container(border=True, horizontal=True, vertical_alignment="center"):
        story = turn.story[:160] + "…" * (len(turn.story) > 160)
        show(html('<span class="yb-badge">Turn {}</span> <b>{}</b><br>{}', turn.depth, turn.said, story))
        st.button("Branch here", key=f"branch_{turn.id}", on_click=_branch, args=(campaign, turn.id))


@session.careful
def _branch(campaign: Campaign, turn_id: int) -> None:
    session.play(campaign.branch(turn_id).id)
