"""The notebook's entries, each with what can be done to it."""

from dataclasses import dataclass, replace
from functools import partial
from hashlib import blake2b
from typing import Literal

import streamlit as st
from markupsafe import Markup

from engine.sheet import Entry as Line
from engine.sheet import Panel
from yesbut.campaign import Campaign
from yesbut.campaign.notebook import Entry, Notebook
from yesbut.web import draw, session
from yesbut.web.notebook import forms
from yesbut.web.safe import html, show

_LOOKS: dict[str, Literal["character", "owed", "job", "scene"]] = {
    "person": "character",
    "thread": "owed",
    "summary": "job",
}


@dataclass(frozen=True)
class _Open:
    """The entry that is being edited, as it was when the form opened, or that has just been deleted."""

    campaign: str
    entry: Entry
    place: int


def settle() -> None:
    """The list is about to be another one."""
    for name in ("notebook_entry", "notebook_shown"):
        st.session_state.pop(name, None)


def draw_all(campaign: Campaign, entries: list[Entry], secrets: bool) -> None:
    notebook, opened = campaign.notebook, st.session_state.get("notebook_entry")
    if opened and opened.campaign != campaign.id:
        opened = None
    # It keeps its place, so that the way back is where Delete was, and a second click hits nothing else.
    if opened and opened.entry.deleted and all(entry.key != opened.entry.key for entry in entries):
        entries = [*entries[: opened.place], opened.entry, *entries[opened.place :]]
    for place, entry in enumerate(entries):
        key = blake2b(f"{campaign.id} {entry.key}".encode(), digest_size=6).hexdigest()
        here = _Open(campaign.id, entry, place)
        with st.container(key=f"entry_{key}", gap=None):
            if entry.deleted:
                _deleted(notebook, entry, key)
            elif opened and opened.entry.key == entry.key and not opened.entry.deleted:
                forms.editing(notebook, opened.entry, key, secrets, _close, partial(_delete, notebook, here))
            else:
                _card(notebook, here, key)


def _card(notebook: Notebook, here: _Open, key: str) -> None:
    entry = here.entry
    show(_panel(entry))
    with st.container(horizontal=True, gap="small"):
        pin = session.careful(notebook.pin)
        label = "Unpin" if entry.pinned else "Pin"
        st.button(
            label, key=f"{label}_{key}", type="tertiary", on_click=pin, args=(entry.key, not entry.pinned)
        )
        opened = {"notebook_entry": here}
        st.button(
            "Edit", key=f"edit_{key}", type="tertiary", on_click=st.session_state.update, args=(opened,)
        )
        if entry.secret and not entry.revealed:
            reveal = session.careful(notebook.reveal)
            st.button(
                "Reveal the secret", key=f"reveal_{key}", type="tertiary", on_click=reveal, args=(entry.key,)
            )


def _deleted(notebook: Notebook, entry: Entry, key: str) -> None:
    show(
        html(
            '<p class="yb-deleted" role="status">Deleted: <b>{}</b> {}</p>',
            entry.title,
            entry.text * bool(entry.name),
        )
    )
    st.button(
        "Bring it back", key=f"restore_{key}", type="tertiary", on_click=_restore, args=(notebook, entry)
    )


def _panel(entry: Entry) -> Markup:
    kind = f"turn {entry.first}" if entry.is_turn else forms.KINDS[entry.kind].lower()
    marks = [
        kind,
        *["pinned"] * entry.pinned,
        *["yours"] * bool(entry.written),
        *["secret"] * (not entry.public),
    ]
    lines = [Line(text=entry.text)] * bool(entry.text) + [Line(label=a, text=b) for a, b in entry.details()]
    look = _LOOKS.get(entry.kind, "scene")
    return draw.panel(Panel(kind=look, title=entry.name, subtitle=" · ".join(marks), entries=lines))


def _close() -> None:
    st.session_state.pop("notebook_entry", None)


def _delete(notebook: Notebook, here: _Open) -> None:
    if not (now := st.session_state.get("notebook_entry")) or not now.entry.deleted:
        notebook.delete(here.entry.key)
    st.session_state["notebook_entry"] = replace(here, entry=replace(here.entry, deleted=True))


@session.careful
def _restore(notebook: Notebook, entry: Entry) -> None:
    notebook.restore(entry.key)
    _close()
