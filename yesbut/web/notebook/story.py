"""The story so far, a mission at a time."""

import streamlit as st

from yesbut.campaign import Campaign
from yesbut.campaign.notebook.chapters import chapters
from yesbut.web import draw
from yesbut.web.safe import html, show


def view(campaign: Campaign) -> None:
    show(draw.recap(campaign.recap()))
    every = chapters(campaign)
    names = [
        f"{at}. {each.title}" + (f" ({each.result})" if each.result else "")
        for at, each in enumerate(every, 1)
    ]
    chosen = every[st.selectbox("Chapter", range(len(names)), len(names) - 1, format_func=names.__getitem__)]
    parts = []
    for turn in campaign.turns(chosen.first, chosen.last):
        if turn.starts_move and turn.action.text:
            parts.append(html('<p class="yb-said">{}</p>', turn.said))
        parts.append(draw.prose(turn.story))
    show(*parts)
