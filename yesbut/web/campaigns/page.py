"""The Campaigns page."""

import streamlit as st

from yesbut.campaign import open_store
from yesbut.web import notebook, session, uploads
from yesbut.web.campaigns import backups, listing, timeline

_OF_ONE = {"Notebook": notebook.view, "Timeline": timeline.view}
# Addresses from release 1.
_RENAMED = {"Journal": "Notebook", "Memory": "Notebook"}


def page() -> None:
    st.title("Campaigns")
    campaign = session.campaign()
    views = ["All", *(_OF_ONE if campaign else ()), "Import", "Bin", "Backups"]
    asked = st.query_params.pop("view", "")
    if (wanted := _RENAMED.get(asked, asked)) in views:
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
        listing.binned(open_store())
    elif view == "Backups":
        backups.view()
    else:
        listing.listed(open_store())
