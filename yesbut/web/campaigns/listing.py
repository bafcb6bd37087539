"""The list of campaigns, and the bin."""

from collections.abc import Callable
from contextlib import AbstractContextManager

import streamlit as st

from engine.games import REGISTRY, get_game
from engine.sheet import Entry, Panel
from yesbut.campaign import FORMATS, Campaign, Info, Store
from yesbut.campaign.exchange import deleted
from yesbut.web import draw, session
from yesbut.web.safe import html, md, show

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
            st.button("Notebook", key=f"notebook_{info.id}", on_click=_open_notebook, args=(info.id,))
            with st.popover("Export", key=f"export_{info.id}"):
                for name, form in FORMATS.items() if info.game in REGISTRY else ():
                    campaign = Campaign.open(store, info.id)
                    write = _later(form.write, campaign)
                    # A run of the page would drop the file that the click is waiting for.
                    st.download_button(
                        form.label,
                        write,
                        form.file_name(campaign),
                        form.mime,
                        key=f"{name}_{info.id}",
                        on_click="ignore",
                    )
            with st.popover("Manage", key=f"manage_{info.id}"):
                key = f"name_{info.id}_{info.name}"
                st.text_input("Name", info.name, key=key, on_change=_rename, args=(store, info, key))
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
            with st.popover("Delete for good…", key=f"delete_{info.id}"):
                st.caption(f"It leaves the save file. An export of it is kept for {deleted.KEEP_DAYS} days.")
                st.button(
                    f"Delete {md(info.name)}", key=f"purge_{info.id}", on_click=_delete, args=(store, info)
                )
    if gone := deleted.listed(store):
        st.subheader("Deleted")
    for each in gone:
        with st.container(
            key=f"deleted_{each.id}", border=True, horizontal=True, vertical_alignment="center"
        ):
            show(html("<b>{}</b><br>Kept until {}", each.name, f"{each.until.astimezone():%d %b %Y}"))
            st.button("Bring it back", key=f"back_{each.id}", on_click=_bring_back, args=(store, each))


def _card(info: Info) -> AbstractContextManager[object]:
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


def _open_notebook(campaign_id: str) -> None:
    session.select(campaign_id)
    st.session_state["view"] = "Notebook"


@session.careful
def _rename(store: Store, info: Info, key: str) -> None:
    store.rename(info.id, st.session_state[key])
    session.notify(f"“{info.name}” is now “{store.info(info.id).name}”.", good=True)


@session.careful
def _bin(store: Store, info: Info) -> None:
    store.bin(info.id)
    if session.campaign_id() == info.id:
        session.select("")
    session.notify(f"{info.name} is in the bin, where you can restore it.", good=True)


@session.careful
def _delete(store: Store, info: Info) -> None:
    deleted.delete(store, info.id)
    session.notify(
        f"{info.name} is deleted. For {deleted.KEEP_DAYS} days you can bring it back, below.", good=True
    )


@session.careful
def _bring_back(store: Store, gone: deleted.Deleted) -> None:
    session.notify(f"{deleted.bring_back(store, gone).name} is back, under All.", good=True)
