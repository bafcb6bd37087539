"""The story so far, with its cast and places."""

import streamlit as st

from engine.sheet import Entry, Panel
from yesbut.campaign import Campaign
from yesbut.web import draw
from yesbut.web.safe import html, show


def view(campaign: Campaign) -> None:
    journal = campaign.journal()
    show(html("<h2>{}</h2>", campaign.name), draw.recap(campaign.recap()))
    story, *tabs = st.tabs(["Story", "Cast", "Places", "Threads", "Lessons"])
    with story:
        chapters = journal.chapters
        names = [
            f"{at}. {each.title}" + (f" ({each.result})" if each.result else "")
            for at, each in enumerate(chapters, 1)
        ]
        chosen = chapters[
            st.selectbox("Chapter", range(len(names)), len(names) - 1, format_func=names.__getitem__)
        ]
        parts = []
        for turn in campaign.turns(chosen.first, chosen.last):
            if turn.starts_move and turn.action.text:
                parts.append(html('<p class="yb-said">{}</p>', turn.said))
            parts.append(draw.prose(turn.story))
        show(*parts)
    for tab, known in zip(
        tabs, (journal.cast, journal.places, journal.threads, journal.lessons), strict=True
    ):
        with tab:
            cards = [
                Panel(kind="scene", title=one.name, entries=[Entry(text=one.text)]) for one in known[::-1]
            ]
            show(*map(draw.panel, cards)) if cards else st.caption("Nothing yet.")
