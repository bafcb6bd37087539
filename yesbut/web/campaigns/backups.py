"""Backups, and the ways out of a damaged save file."""

from collections.abc import Callable
from pathlib import Path

import streamlit as st

from yesbut.campaign import Store, open_store
from yesbut.errors import Trouble
from yesbut.store.backups import Backup
from yesbut.web import gate, session
from yesbut.web.safe import md

_NAMED = 10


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
    copies = {each.name: each for each in store.backups() + store.set_aside()}
    if not copies:
        st.caption("There is no backup yet.")
    elif gate.guarded():
        st.caption("Only the host can restore a backup, with `yesbut campaigns --restore latest`.")
    else:
        name = st.selectbox(
            "Backup", list(copies), format_func=lambda name: _label(copies[name]), key="backup"
        )
        st.caption(
            "Restoring takes every campaign, card and table back to that moment. "
            "The present file is set aside, and joins this list."
        )
        if lost := _lost(store, copies[name]):
            st.caption(md(lost))
        st.button("Restore this backup", on_click=_replace, args=(lambda: store.restore_backup(name),))


def _label(backup: Backup) -> str:
    aside = ", set aside" * (backup.reason == "set-aside")
    return f"{backup.made.astimezone():%d %b %Y, %H:%M:%S} ({backup.size / 2**20:.1f} MB{aside})"


def _lost(store: Store, backup: Backup) -> str:
    try:
        changed = store.changed_since(backup)
    except Trouble:
        # One of the two is damaged. Restoring says which.
        return ""
    lines = [
        f"{info.name} is not in it."
        if then is None
        else f"{info.name} goes from turn {info.turns:,} to {then:,}."
        for info, then in changed[:_NAMED]
    ]
    return " ".join(lines + [f"And {len(changed) - _NAMED:,} more."] * (len(changed) > _NAMED))


@session.careful
def _replace(how: Callable[[], Path | None]) -> None:
    kept = how()
    session.select("")
    session.notify(f"Done. The file that was there is kept as {kept}." if kept else "Done.", good=True)
