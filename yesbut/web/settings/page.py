"""The Settings page."""

import streamlit as st

from yesbut.web import session
from yesbut.web.settings import material, narrator, voice

_VIEWS = {"Narrator": narrator.view, "Tone and limits": voice.view, "Your tables and lore": material.view}


def page() -> None:
    st.title("Settings")
    view = st.pills(
        "View", list(_VIEWS), default="Narrator", required=True, wrap=True, label_visibility="collapsed"
    )
    session.show_notice()
    _VIEWS[view]()
