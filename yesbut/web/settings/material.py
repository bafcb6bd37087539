"""The user's own tables and lore: importing them, and saying how each is used."""

import streamlit as st

from yesbut import library
from yesbut.campaign import Store, open_store
from yesbut.library import Item, Lorebook, RandomTable
from yesbut.web import session, uploads
from yesbut.web.safe import html, show

_USES = {"": "Only at the desk", "complication": "Complications", "trait": "Scene Traits", "name": "Names"}
_SHOWN = 30


def view() -> None:
    store = open_store()
    uploads.importer()
    items: list[Item] = [*library.lorebooks(store), *library.tables(store)]
    removed = library.removed(store)
    if max(len(items), len(removed)) > _SHOWN:
        wanted = st.text_input(f"Search your {len(items)} tables and lorebooks").casefold()
        items = [item for item in items if wanted in item.name.casefold()][:_SHOWN]
        removed = [item for item in removed if wanted in item.name.casefold()]
    for item in items:
        with st.container(border=True, gap="xsmall", key=f"item_{item.id}"):
            _name(item)
            with st.container(horizontal=True, vertical_alignment="bottom"):
                _table(store, item) if isinstance(item, RandomTable) else _lorebook(store, item)
                # Keyed, or it would stay open for the item that takes this one's place.
                with st.popover("Remove…", key=f"removing_{item.id}"):
                    st.text(f"Remove the {item.kind} “{item.name}”? You can put it back.")
                    st.button("Remove it", key=f"remove_{item.id}", on_click=_remove, args=(store, item))
    if removed:
        with st.expander(f"Removed ({len(removed)})", key="removed_items"):
            for item in removed[:_SHOWN]:
                with st.container(horizontal=True, vertical_alignment="center"):
                    _name(item)
                    st.button("Put it back", key=f"back_{item.id}", on_click=_put_back, args=(store, item))


def _name(item: Item) -> None:
    line = '<span class="yb-badge">{}</span> <b>{}</b>, {:,} {}'
    show(html(line, item.kind, item.name, len(item.entries), "entries" if item.entries[1:] else "entry"))


@session.careful
def _remove(store: Store, item: Item) -> None:
    library.remove(store, item)
    session.notify(f"Removed “{item.name}”. To have it back, open Removed, below the list.", good=True)


@session.careful
def _put_back(store: Store, item: Item) -> None:
    session.notify(f"“{library.put_back(store, item).name}” is back.", good=True)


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
