"""The Campaigns page."""

import streamlit as st

from yesbut.campaign import open_store
from yesbut.web import session, uploads
from yesbut.web.campaigns import backups, journal, memory, shelf, timeline

_OF_ONE = {"Journal": journal.view, "Memory": memory.view, "Timeline": timeline.view}


def page() -> None:
    st.title("Campaigns")
    campaign = session.campaign()
    views = ["All", *(_OF_ONE if campaign else ()), "Import", "Bin", "Backups"]
    if (wanted := st.query_params.pop("view", None)) in views:
        st.session_state["view"] = wanted
    if st.session_state.get("view") not in views:
        st.session_state["view"] = "All"
    view = st.pills("View", views, key="view", required=True, wrap=True, label_visibility="collapsed")
    session.show_notice()
    if campaign and view in _OF_ONE:
        _OF_ONE[view](campaign)
    elif view == "Import":
        uploads.importer()
    elif view == "Bin":
        shelf.binned(open_store())
    elif view == "Backups":
        backups.view()
    else:
        shelf.listed(open_store())
