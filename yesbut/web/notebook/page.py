"""Reading and searching a campaign's notebook."""

import streamlit as st

from yesbut.campaign import Campaign
from yesbut.campaign.notebook import Entry
from yesbut.campaign.notebook.entries import headings
from yesbut.web import session
from yesbut.web.human_gm import pasted, post
from yesbut.web.notebook import cards, forms, story
from yesbut.web.safe import html, show

PASTE, POST = "Paste notes", "Post"
_AT_ONCE = 20


def button(campaign: Campaign) -> None:
    """Opens the notebook over the page. It stays open while a turn is told behind it."""
    opened = {"notebook_open": campaign.id}
    st.button("Notebook", key="notebook", type="tertiary", on_click=st.session_state.update, args=(opened,))
    if st.session_state.get("notebook_open") == campaign.id:
        _dialog(campaign)


def open_at(campaign_id: str, part: str) -> None:
    """From a callback. It opens wherever its button is next drawn."""
    st.session_state.update(notebook_open=campaign_id, notebook_wanted=part)


def _close() -> None:
    st.session_state["notebook_open"] = ""
    cards.settle()


@st.dialog("Notebook", width="medium", on_dismiss=_close)
def _dialog(campaign: Campaign) -> None:
    session.show_notice()
    view(campaign, roomy=False)


def view(campaign: Campaign, roomy: bool = True) -> None:
    notebook, human_gm = campaign.notebook, campaign.head().step.state.human_gm
    show(html('<h2 class="yb-notebook">{}</h2>', campaign.name))
    kinds = {name: kind for kind, name in headings(campaign.game.chapters).items()}
    parts = ["Everything", *kinds, "Story", *["Deleted"] * bool(notebook.deleted(human_gm)), PASTE, POST]
    if wanted := st.session_state.pop("notebook_wanted", ""):
        st.session_state["notebook_part"] = wanted
    if st.session_state.get("notebook_part") not in parts:
        st.session_state["notebook_part"] = "Everything"
    part = st.pills(
        "Part of the notebook",
        parts,
        key="notebook_part",
        required=True,
        wrap=True,
        label_visibility="collapsed",
        on_change=cards.settle,
    )
    if other := {"Story": story.view, PASTE: pasted.view, POST: post.view}.get(part or ""):
        other(campaign)
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        search = st.text_input(
            "Search the notebook",
            placeholder="Search the notebook and old turns",
            max_chars=200,
            live=True,
            label_visibility="collapsed",
            on_change=cards.settle,
        )
        secrets = human_gm and st.toggle("Show secrets", key=f"secrets_{campaign.id}", on_change=cards.settle)
    if part == "Deleted":
        _list(campaign, notebook.deleted(secrets, search), secrets)
        return
    forms.adding(notebook, kinds.get(part or "", "fact"), human_gm, roomy)
    found = notebook.entries(kinds.get(part or ""), search, secrets)
    _list(campaign, found + notebook.turns(search, _AT_ONCE) if part == "Everything" else found, secrets)
    if not found:
        st.caption("No entry mentions that." if search else "Nothing here yet. The GM writes as you play.")
    st.caption("The GM is always reminded of what is pinned, and never overwrites what you wrote.")


def _list(campaign: Campaign, found: list[Entry], secrets: bool) -> None:
    count = st.session_state.get("notebook_shown", _AT_ONCE)
    cards.draw_all(campaign, found[:count], secrets)
    if len(found) > count:
        more = {"notebook_shown": count + _AT_ONCE}
        st.button(f"Show more ({len(found) - count:,})", on_click=st.session_state.update, args=(more,))
