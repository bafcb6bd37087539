"""Backups, and the ways out of a damaged save file."""

from collections.abc import Callable
from pathlib import Path

import streamlit as st

from yesbut.campaign import open_store
from yesbut.web import gate, session
from yesbut.web.safe import md


def view() -> None:
    store = open_store()
    st.caption(md(f"Saves are in {store.folder}. A backup is made by itself as you play."))
    st.button("Back up now", on_click=session.careful(store.back_up))
    if store.database.backup_trouble:
        st.error(md(store.database.backup_trouble))
    _restorer()


def recover() -> None:
    session.show_notice()
    _restorer()
    if not gate.guarded():
        st.button("Set the file aside and start afresh", on_click=_replace, args=(open_store().start_afresh,))


def _restorer() -> None:
    store = open_store()
    names = {
        each.name: f"{each.made.astimezone():%d %b %Y, %H:%M:%S} ({each.size / 2**20:.1f} MB)"
        for each in store.backups()
    }
    if not names:
        st.caption("There is no backup yet.")
    elif gate.guarded():
        st.caption("Only the host can restore a backup, with `yesbut campaigns --restore latest`.")
    else:
        name = st.selectbox("Backup", list(names), format_func=names.__getitem__)
        st.caption("Restoring takes every campaign back to that moment. The present file is kept beside it.")
        st.button("Restore this backup", on_click=_replace, args=(lambda: store.restore_backup(name),))


@session.careful
def _replace(how: Callable[[], Path | None]) -> None:
    kept = how()
    session.select("")
    session.notify(f"Done. The file that was there is kept as {kept}." if kept else "Done.", good=True)
