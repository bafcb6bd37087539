"""Importing a file: a preview first, then all of it or none."""

import streamlit as st

from engine.base import IllegalInput
from engine.sheet import Entry, Panel
from yesbut.campaign import open_store, uploads
from yesbut.campaign.exchange.importing import MOST_BYTES
from yesbut.errors import Trouble
from yesbut.library import limits
from yesbut.web import draw, session
from yesbut.web.safe import show

_READ_AS = {"Work it out": None, "A table": "table", "Lore": "lore"}
_UNITS = {"table": "rows", "lorebook": "entries", "campaign": "turns"}
_PREVIEWED = 30


def importer() -> None:
    label = f"A campaign export; or up to {limits.MEGABYTES} MB of tables, lore, notes or a character card"
    count = st.session_state.get("uploads", 0)
    file = st.file_uploader(label, key=f"upload_{count}", max_upload_size=MOST_BYTES // 10**6)
    if file is None:
        return
    kind = _READ_AS[st.radio("Read it as", list(_READ_AS), horizontal=True)]
    try:
        found = uploads.preview(file.name, file.getvalue(), kind, quick=True)
    except (IllegalInput, Trouble) as error:
        show(draw.notice(str(error)))
        return
    st.button(
        "Import",
        key="commit",
        type="primary",
        on_click=_commit,
        args=(file.name, file.getvalue(), kind, count),
    )
    st.caption(
        f"A preview of {min(len(found), _PREVIEWED)} of {len(found)}. Nothing is saved until you import it."
    )
    for each in found[:_PREVIEWED]:
        entries = [
            *(Entry(text=line) for line in each.sample),
            *(Entry(label="Note", text=note) for note in each.notes),
        ]
        subtitle = f"{each.kind}, {each.entries:,} {_UNITS[each.kind]}"
        show(draw.panel(Panel(kind="scene", title=each.name, subtitle=subtitle, entries=entries)))


@session.careful
def _commit(name: str, data: bytes, kind: str | None, count: int) -> None:
    if count != st.session_state.get("uploads", 0):
        # The second half of a double click.
        return
    bar = st.empty()
    line = "Importing. A click elsewhere stops it, with nothing saved."
    found = uploads.commit(open_store(), name, data, kind, progress=lambda part: bar.progress(part, line))
    st.session_state["uploads"] = count + 1
    names = ", ".join(each.name for each in found[:5]) + "…" * (len(found) > 5)
    where = "under All" if found[0].kind == "campaign" else "in Settings, under Your tables and lore"
    session.notify(f"Imported {names}. Find it {where}.", good=True)
