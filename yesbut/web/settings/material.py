"""The user's own tables and lore: importing them, and saying how each is used."""

import streamlit as st

from yesbut import library
from yesbut.campaign import Store, open_store
from yesbut.library import Lorebook, RandomTable
from yesbut.web import session, uploads
from yesbut.web.safe import html, show

_USES = {"": "Only at the desk", "complication": "Complications", "trait": "Scene Traits", "name": "Names"}
_SHOWN = 30


def view() -> None:
    store = open_store()
    uploads.importer()
    items: list[RandomTable | Lorebook] = [*library.lorebooks(store), *library.tables(store)]
    if len(items) > _SHOWN:
        wanted = st.text_input(f"Search your {len(items)} tables and lorebooks").casefold()
        items = [item for item in items if wanted in item.name.casefold()][:_SHOWN]
    for item in items:
        with st.container(border=True, gap="xsmall"):
            show(
                html(
                    '<span class="yb-badge">{}</span> <b>{}</b>, {:,} entries',
                    item.kind,
                    item.name,
                    len(item.entries),
                )
            )
            with st.container(horizontal=True, vertical_alignment="bottom"):
                _table(store, item) if isinstance(item, RandomTable) else _lorebook(store, item)
                with st.popover("Remove…"):
                    remove = session.careful(library.remove)
                    st.button("Remove it", key=f"remove_{item.id}", on_click=remove, args=(store, item))


def _table(store: Store, table: RandomTable) -> None:
    key = f"use_{table.id}"
    st.selectbox(
        "Mix it into",
        list(_USES),
        list(_USES).index(table.use),
        format_func=_USES.__getitem__,
        key=key,
        on_change=session.careful(lambda: library.set_use(store, table, st.session_state[key])),
    )


def _lorebook(store: Store, book: Lorebook) -> None:
    key, off = f"use_{book.id}", "off"
    names = {"": "Every campaign", off: "No campaign"}
    names |= {info.id: f"{info.name} ({info.id})" for info in store.campaigns()}
    now = book.campaign_id if book.enabled and book.campaign_id in names else off

    def change() -> None:
        chosen = st.session_state[key]
        library.set_enabled(store, book, chosen != off)
        library.set_campaign(store, book, "" if chosen == off else chosen)

    at = list(names).index(now)
    st.selectbox(
        "A model recalls it in",
        list(names),
        at,
        format_func=names.__getitem__,
        key=key,
        on_change=session.careful(change),
    )
