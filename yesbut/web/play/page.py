"""The chat, with the sheet beside it and the next thing to do beneath."""

import itertools
import time
from datetime import UTC, datetime, timedelta

import streamlit as st

from engine.sheet import Sheet
from yesbut.campaign import Campaign, Turn
from yesbut.text import reading
from yesbut.web import draw, session
from yesbut.web.play import dock, editing, log, welcome
from yesbut.web.play.inputs import Seat
from yesbut.web.safe import html, md, show

# A click's time grows with what is drawn, so the chat shows only its end until asked for more.
_TURNS_SHOWN = 24
_WATCH_SECONDS = 1
_AWAY = timedelta(minutes=30)


def page() -> None:
    campaign = session.campaign()
    if campaign is None:
        welcome.page()
        return
    narration = campaign.narration
    narration.resume()
    busy = narration.busy
    at, count = st.session_state.get("earlier", (None, 0))
    head = campaign.head()
    count = count if at == (campaign.id, head.id) else _TURNS_SHOWN
    turns = [*campaign.recent(count - 1, before=head.id), head]
    seat = Seat(campaign, head, campaign.game.sheet(head.step.state))

    _earlier(campaign, turns, count)
    # Older turns are one element and the latest another, so that streaming redraws only the latest.
    split = min((at for at, turn in enumerate(turns) if turn.untold and busy), default=len(turns) - 1)
    show(html('<div class="yb-log">{}</div>', log.turns(campaign, turns[:split])))
    if busy:
        _stream(campaign, [turn.id for turn in turns[split:]])
    else:
        show(log.latest(campaign, turns[split:]))
    _recap(campaign, head)
    with st.bottom:
        dock.dock(seat, turns)
    with st.sidebar:
        _sheet(campaign, seat.sheet, human_gm=head.step.state.human_gm)
    editing.open_if_asked(seat, turns)
    session.forget_old_widgets(f"-{campaign.id}-", seat.key(""))


def _earlier(campaign: Campaign, turns: list[Turn], count: int) -> None:
    if turns[0].depth == 1:
        st.empty()
        return
    more = {"earlier": ((campaign.id, turns[-1].id), count + 2 * _TURNS_SHOWN)}
    st.button(
        "Show earlier turns",
        key="show_earlier",
        type="tertiary",
        on_click=st.session_state.update,
        args=(more,),
    )


def _stream(campaign: Campaign, turn_ids: list[int]) -> None:
    """The worker narrates, and the page only watches, so no click or reload can cut a telling short."""
    narration = campaign.narration
    runs = itertools.count()

    def latest() -> str:
        return str(log.latest(campaign, [campaign.turn(each) for each in turn_ids]))

    @st.fragment(run_every=_WATCH_SECONDS)
    def watch() -> None:
        narration.resume()
        mark = narration.mark
        slot = st.html(latest())
        # dock.js presses this unseen button, so that watching starts at once and the timer can be slow.
        st.button("Watch", key=f"watch-{turn_ids[-1]}")
        # The first call is part of the page's own run, which must end before old controls are cleared.
        until = time.monotonic() + (1.2 * _WATCH_SECONDS if next(runs) else 0)
        while narration.busy:
            if (left := until - time.monotonic()) <= 0:
                return
            mark = narration.wait(mark, left)
            slot.html(latest())
        st.rerun()

    watch()


def _recap(campaign: Campaign, head: Turn) -> None:
    if st.session_state.get("opened") != campaign.id:
        st.session_state["opened"] = campaign.id
        away = st.session_state.pop("resumed", False) or datetime.now(UTC) - campaign.info.updated > _AWAY
        st.session_state["recap"] = (campaign.id, head.id) if away and head.depth > 2 else None
    if st.session_state["recap"] == (campaign.id, head.id):
        show(draw.recap(campaign.recap()))


def _sheet(campaign: Campaign, sheet: Sheet, *, human_gm: bool) -> None:
    panels = draw.joined(draw.panel(each) for each in sheet.panels if human_gm or not each.gm_only)
    show(html('<div class="yb-sheet"><p class="yb-name">{}</p>{}</div>', campaign.name, panels))
    if (status := reading.status()).state == "loading" and "Download" in status.line:
        _download_progress()
    else:
        st.caption(md(status.line)) if status.state == "failed" else st.empty()


@st.fragment(run_every=1)
def _download_progress() -> None:
    status = reading.status()
    if status.state == "loading":
        st.progress(status.fraction, md(status.line))
    else:
        st.caption(md(status.line))
