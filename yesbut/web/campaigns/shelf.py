"""The list of campaigns, and the bin."""

from collections.abc import Callable

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from engine.games import REGISTRY, get_game
from engine.sheet import Entry, Panel
from yesbut.campaign import FORMATS, Campaign, Info, Store
from yesbut.web import draw, session
from yesbut.web.safe import md, show

_AT_ONCE = 20


def listed(store: Store) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        search = st.text_input("Search names and stories", max_chars=200)
        st.button("New game", on_click=session.play, args=("",))
    found = store.campaigns(search)
    if not found:
        st.info(
            "No campaign mentions that." if search else "No campaigns yet. Each game you start is saved here."
        )
    for info in found[: st.session_state.get("listed", _AT_ONCE)]:
        with _card(info):
            st.button(
                "Resume", key=f"resume_{info.id}", type="primary", on_click=session.play, args=(info.id,)
            )
            st.button("Journal", key=f"journal_{info.id}", on_click=_open_journal, args=(info.id,))
            with st.popover("Export"):
                for name, form in FORMATS.items() if info.game in REGISTRY else ():
                    campaign = Campaign.open(store, info.id)
                    write = _later(form.write, campaign)
                    st.download_button(
                        form.label, write, form.file_name(campaign), form.mime, key=f"{name}_{info.id}"
                    )
            with st.popover("Manage"):
                key = f"name_{info.id}_{info.name}"
                st.text_input("Name", info.name, key=key, on_change=_rename, args=(store, info.id, key))
                st.button(
                    "Duplicate",
                    key=f"copy_{info.id}",
                    on_click=session.careful(store.duplicate),
                    args=(info.id,),
                )
                st.button("Move to the bin", key=f"bin_{info.id}", on_click=_bin, args=(store, info))
    if len(found) > (count := st.session_state.get("listed", _AT_ONCE)):
        st.button("Show more", on_click=st.session_state.update, kwargs={"listed": count + _AT_ONCE})


def binned(store: Store) -> None:
    found = store.campaigns(binned=True)
    st.caption("A campaign stays here until you delete it for good." if found else "The bin is empty.")
    for info in found:
        with _card(info):
            st.button(
                "Restore", key=f"restore_{info.id}", on_click=session.careful(store.restore), args=(info.id,)
            )
            with st.popover("Delete for good…"):
                label = f"Delete {md(info.name)}"
                st.button(
                    label, key=f"purge_{info.id}", on_click=session.careful(store.purge), args=(info.id,)
                )


def _card(info: Info) -> DeltaGenerator:
    """Draws a campaign's card, and returns the row for its buttons."""
    game = get_game(info.game).name if info.game in REGISTRY else info.game
    subtitle = f"{game} · turn {info.turns:,} · {info.updated.astimezone():%d %b %Y, %H:%M}"
    entries = [Entry(text=info.focus)] if info.focus else []
    with st.container(key=f"card_of_{info.id}", gap=None):
        show(draw.panel(Panel(kind="scene", title=info.name, subtitle=subtitle, entries=entries)))
        return st.container(horizontal=True, gap="xsmall")


def _later(write: Callable[[Campaign], str], campaign: Campaign) -> Callable[[], str]:
    """An export reads the whole campaign, so it is made on the click."""
    return lambda: write(campaign)


def _open_journal(campaign_id: str) -> None:
    session.select(campaign_id)
    st.session_state["view"] = "Journal"


@session.careful
def _rename(store: Store, campaign_id: str, key: str) -> None:
    store.rename(campaign_id, st.session_state[key])


@session.careful
def _bin(store: Store, info: Info) -> None:
    store.bin(info.id)
    if session.campaign_id() == info.id:
        session.select("")
    session.notify(f"{info.name} is in the bin, where you can restore it.", good=True)
