"""What the GM remembers, for the player to read, pin, correct and delete."""

import streamlit as st

from yesbut.campaign import Campaign
from yesbut.campaign.notebook.release1 import Memories
from yesbut.web import session
from yesbut.web.safe import html, show

_SHOWN = 25


def view(campaign: Campaign) -> None:
    memories = campaign.memories
    st.caption(
        "A model is reminded of whatever bears on the turn, and always of pins. Undo rewinds this too."
    )
    with st.form("note", border=False):
        st.text_input(
            "Tell the GM something to remember", key="note_text", placeholder="My sister runs the ferry"
        )
        st.form_submit_button("Remember it", on_click=_add, args=(memories,))
    found = memories.listed(st.text_input("Search memories and old turns", max_chars=200), _SHOWN + 1)
    for one in found[:_SHOWN]:
        key = f"{one.key}_{one.times}"
        with st.container(border=True, gap="xsmall"):
            badge = one.kind + ", pinned" * one.pinned + ", corrected" * bool(one.written)
            show(html('<span class="yb-badge">{}</span> <b>{}</b> {}', badge, one.name, one.text))
            with st.container(horizontal=True):
                pin = session.careful(memories.pin)
                label = "Unpin" if one.pinned else "Pin"
                st.button(
                    label, key=f"pin_{key}", type="tertiary", on_click=pin, args=(one.key, not one.pinned)
                )
                with st.popover("Correct", type="tertiary"):
                    st.text_area("What is true", one.text, key=f"text_{key}")
                    st.button(
                        "Save", key=f"save_{key}", on_click=_correct, args=(memories, one.key, f"text_{key}")
                    )
                delete = session.careful(memories.delete)
                st.button("Delete", key=f"delete_{key}", type="tertiary", on_click=delete, args=(one.key,))
    if len(found) > _SHOWN or not found:
        st.caption("There is more: search for it." if found else "The GM remembers nothing like that.")


@session.careful
def _add(memories: Memories) -> None:
    memories.add(st.session_state["note_text"])
    st.session_state["note_text"] = ""


@session.careful
def _correct(memories: Memories, memory: str, key: str) -> None:
    memories.correct(memory, st.session_state[key])
