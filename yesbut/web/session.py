"""What a tab knows. The campaign is in the URL and all else is in the store, so a reload loses nothing."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from threading import Lock
from typing import ParamSpec

import streamlit as st

from engine.base import IllegalInput
from yesbut.campaign import Campaign, open_store
from yesbut.errors import Trouble
from yesbut.web import draw
from yesbut.web.safe import show

P = ParamSpec("P")
# Several turns' worth, so that a late click still finds its callback.
_WIDGETS_KEPT = 100
_STARTING = Lock()


def campaign_id() -> str:
    """Streamlit drops the query when the page changes, so it is put back."""
    chosen = st.query_params.get("c") or st.session_state.get("campaign", "")
    st.session_state["campaign"] = chosen
    if chosen and st.query_params.get("c") != chosen:
        st.query_params["c"] = chosen
    return str(chosen)


def campaign() -> Campaign | None:
    return Campaign.open(open_store(), chosen) if (chosen := campaign_id()) else None


def show_binned() -> None:
    """Another tab may have binned the campaign. This keeps its place, so that what follows is not redrawn."""
    info = None
    # Whichever page needs the campaign will say what is wrong with it.
    with suppress(Trouble):
        info = open_store().info(chosen) if (chosen := campaign_id()) else None
    if not (info and info.binned):
        st.empty()
        return
    with st.container(key="binned", horizontal=True, vertical_alignment="center"):
        show(draw.notice(f"{info.name} is in the bin. What you play is saved with it there."))
        st.button("Take it out of the bin", on_click=careful(open_store().restore), args=(info.id,))


def select(chosen: str) -> None:
    st.session_state["campaign"] = chosen
    if chosen:
        st.query_params["c"] = chosen
    else:
        st.query_params.pop("c", None)


def start_once(started: list[str], create: Callable[[], Campaign]) -> str:
    """Both halves of a double click get the same list, so they start one campaign between them."""
    with _STARTING:
        if not started:
            started.append(create().id)
    return started[0]


def play(chosen: str) -> None:
    """Go to a campaign, which opens with a recap, or with none to the first page."""
    select(chosen)
    st.session_state.update(resumed=bool(chosen), opened="")
    go_to("play")


def go_to(page: str, **query: str) -> None:
    """Change page from a callback, where Streamlit cannot do it at once."""
    st.session_state["go_to"] = (page, query)


def forget_old_widgets(marked: str, current: str) -> None:
    """Streamlit keeps every widget's callback for the tab's life, and a turn's callbacks hold its state."""
    # There is no public way. If these names change, the page still works and `benchmarks.speed` shows growth.
    with suppress(ImportError, AttributeError, TypeError):
        from streamlit.runtime.scriptrunner import get_script_run_ctx

        known = get_script_run_ctx().session_state._state._new_widget_state.widget_metadata  # type: ignore[union-attr]
        # After Undo, the current turn's widgets can be among the oldest.
        old = [each for each in list(known) if marked in each and not each.endswith(current)]
        for widget in old[:-_WIDGETS_KEPT]:
            known.pop(widget, None)


def notify(line: str, *, good: bool = False) -> None:
    st.session_state["notice"] = (line, good)


def show_notice() -> None:
    """Shown once. It keeps its place when there is none, so that what follows is not redrawn."""
    line, good = st.session_state.pop("notice", ("", False))
    show(draw.notice(line, good=good)) if line else st.empty()


def careful(callback: Callable[P, object]) -> Callable[P, None]:
    """A callback whose refusal becomes a line on the page."""

    @wraps(callback)
    def run(*args: P.args, **kwargs: P.kwargs) -> None:
        try:
            callback(*args, **kwargs)
        except (IllegalInput, Trouble) as error:
            notify(str(error))

    return run
