"""The chat, with the sheet beside it and the next thing to do beneath."""

import itertools
import time
from datetime import UTC, datetime, timedelta

import streamlit as st

from engine.sheet import Sheet
from yesbut.campaign import Campaign, Turn
from yesbut.web import draw, session
from yesbut.web.play import dock, editing, log, sidebar, welcome
from yesbut.web.play.inputs import Seat
from yesbut.web.safe import show

# A click's time grows with what is drawn, so the chat shows only its end until asked for more.
_TURNS_SHOWN = 24
_WATCH_SECONDS = 1
# A model can send tokens faster than a browser can lay them out.
_REDRAW_SECONDS = 0.05
_AWAY = timedelta(minutes=30)


def page() -> None:
    campaign = session.campaign()
    if campaign is None:
        welcome.page()
        return
    campaign.narration.resume()
    working = campaign.narration.working
    at, count = st.session_state.get("earlier", (None, 0))
    head = campaign.head()
    count = count if at == (campaign.id, head.id) else _TURNS_SHOWN
    turns = [*campaign.recent(count - 1, before=head.id), head]
    seat = Seat(campaign, head, _sheet(campaign, turns), None if head.waits else campaign.draft())

    _earlier(campaign, turns, count)
    # Older turns are one element and the latest another, so that streaming redraws only the latest.
    exchanges = log.exchanges(turns)
    first = next((each for each in exchanges if any(turn.untold for turn in each)), exchanges[-1])
    split = first[0].depth - turns[0].depth
    show(log.earlier(campaign, turns[:split]))
    if working or seat.waiting:
        _stream(seat, [turn.id for turn in turns[split:]])
    else:
        show(log.latest(campaign, turns[split:]))
    _recap(seat)
    with st.bottom:
        dock.dock(seat, turns)
    with st.sidebar:
        sidebar.sidebar(seat)
    editing.open_if_asked(seat, turns)
    session.forget_old_widgets(f"-{campaign.id}-", seat.key(""))


def _sheet(campaign: Campaign, turns: list[Turn]) -> Sheet:
    """A move that waits for the GM is half played, and nothing on the sheet may run ahead of its story."""
    told = next((turn for turn in turns[::-1] if not turn.waits), None)
    sheet = campaign.game.sheet(told.step.state) if told else Sheet(title=campaign.game.name)
    return sheet if told is turns[-1] else sheet.model_copy(update={"focus": ""})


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


def _stream(seat: Seat, turn_ids: list[int]) -> None:
    """The worker calls the model, and the page only watches, so no click or reload can cut a reply short."""
    campaign, narration = seat.campaign, seat.campaign.narration
    runs, drawn = itertools.count(), [""]

    def redrawn() -> bool:
        """False once the game has moved on. The last drawing then stands until the page is drawn anew."""
        turns = [campaign.turn(each) for each in turn_ids]
        latest = log.latest(campaign, turns, deciding=seat.head.waits, line=seat.unread)
        same = campaign.head().id == seat.head.id and (not seat.unread or campaign.draft() == seat.draft)
        drawn[0] = str(latest) if same or not drawn[0] else drawn[0]
        return same

    @st.fragment(run_every=_WATCH_SECONDS)
    def watch() -> None:
        narration.resume()
        mark, same = narration.mark, redrawn()
        slot = st.html(drawn[0])
        # dock.js presses this unseen button, so that watching starts at once and the timer can be slow.
        st.button("Watch", key=f"watch-{turn_ids[-1]}")
        # The first call is part of the page's own run, which must end before old controls are cleared.
        if not next(runs):
            return
        until = time.monotonic() + 1.2 * _WATCH_SECONDS
        while same and narration.working:
            if (left := until - time.monotonic()) <= 0:
                return
            mark = narration.wait(mark, left)
            same = redrawn()
            slot.html(drawn[0])
            time.sleep(_REDRAW_SECONDS * same)
        st.rerun()

    watch()


def _recap(seat: Seat) -> None:
    campaign, head = seat.campaign, seat.head
    if st.session_state.get("opened") != campaign.id:
        st.session_state["opened"] = campaign.id
        away = st.session_state.pop("resumed", False) or datetime.now(UTC) - campaign.info.updated > _AWAY
        st.session_state["recap"] = (campaign.id, head.id) if away and head.depth > 2 else None
    if st.session_state["recap"] == (campaign.id, head.id) and not seat.waiting:
        show(draw.recap(campaign.recap()))
