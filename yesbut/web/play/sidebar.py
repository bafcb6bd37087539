"""Beside the chat: the sheet, and what the model has used."""

import streamlit as st
from markupsafe import Markup

from yesbut.campaign import Campaign
from yesbut.text import reading
from yesbut.web import draw
from yesbut.web.play.inputs import Seat
from yesbut.web.safe import html, md, show


def sidebar(seat: Seat) -> None:
    panels = [each for each in seat.sheet.panels if seat.state.human_gm or not each.gm_only]
    # Where they are and what they came for must not be pushed out of sight by a party's sheets.
    first = ["scene" if any(each.kind == "scene" for each in panels) else "foe", "job"]
    panels.sort(key=lambda each: first.index(each.kind) if each.kind in first else len(first))
    show(
        html(
            '<div class="yb-sheet {}"><p class="yb-name">{}</p>{}</div>{}',
            "waiting" if seat.head.waits else "",
            seat.campaign.name,
            draw.joined(map(draw.panel, panels)),
            _usage(seat.campaign),
        )
    )
    if (status := reading.status()).state == "loading" and "Download" in status.line:
        _download_progress()
    else:
        st.caption(md(status.line)) if status.state == "failed" else st.empty()


def _usage(campaign: Campaign) -> Markup:
    used = campaign.usage()
    if not used.calls:
        return Markup()
    return html(
        '<p class="yb-usage">This campaign has made {:,} model call{}, with {}{:,} tokens in'
        " ({:,} of them cached) and {:,} out.</p>",
        used.calls,
        "s" * (used.calls > 1),
        "about " * used.estimated,
        used.tokens_in,
        used.tokens_cached,
        used.tokens_out,
    )


@st.fragment(run_every=1)
def _download_progress() -> None:
    status = reading.status()
    if status.state == "loading":
        st.progress(status.fraction, md(status.line))
    else:
        st.caption(md(status.line))
