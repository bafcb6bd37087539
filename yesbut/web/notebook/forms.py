"""Writing in the notebook: a new note, and the corrections to an entry."""

import time
from collections.abc import Callable
from typing import Any, get_args

import streamlit as st

from engine.base import Attitude, IllegalInput
from engine.notes import Note
from yesbut.campaign.notebook import Entry, Notebook
from yesbut.campaign.notebook.notebook import LATEST_DUE, LONGEST_NAME, LONGEST_TEXT
from yesbut.errors import Trouble
from yesbut.web import draw
from yesbut.web.safe import md, show

KINDS = {
    "fact": "Fact",
    "person": "Person",
    "place": "Place",
    "thing": "Thing",
    "thread": "Thread",
    "summary": "Mission",
}
_NEW = [kind for kind in KINDS if kind != "summary"]
# The second half of a double click finds the form emptied by the first.
_DOUBLE_CLICK = 2.0


def adding(notebook: Notebook, kind: str, human_gm: bool, unfolded: bool) -> None:
    with st.expander("Add a note", unfolded), st.form("note", border=False):
        st.text_input(
            "Tell the GM something to remember",
            key="note_text",
            placeholder="My sister runs the ferry",
            max_chars=LONGEST_TEXT,
        )
        with st.container(horizontal=True):
            st.text_input("Name, if it has one", key="note_name", max_chars=LONGEST_NAME)
            first = _NEW.index(kind) if kind in _NEW else 0
            st.selectbox("Kind", _NEW, first, KINDS.__getitem__, key=f"note_kind_{kind}")
        with st.container(horizontal=True, vertical_alignment="center"):
            _submit(
                "Remember it", "note", lambda: _add(notebook, f"note_kind_{kind}", human_gm), primary=True
            )
            st.checkbox("Pin it", key="note_pinned")
            if human_gm:
                st.checkbox("Keep it secret", key="note_secret")
        _notice("note")


def _add(notebook: Notebook, kind_key: str, human_gm: bool) -> str:
    form = st.session_state
    name, text = form["note_name"].strip(), form["note_text"].strip()
    when, said = form.get("note_saved", (0.0, ""))
    if not (name or text) and time.monotonic() - when < _DOUBLE_CLICK:
        return str(said)
    part = "secret" if human_gm and form["note_secret"] else "text"
    # A fact about someone who has an entry belongs in it.
    kind = form[kind_key]
    if kind == "fact" and name and (known := notebook.find(name, secrets=True)):
        kind = known.kind
    entry = notebook.write(Note.model_validate({"kind": kind, "name": name, part: text}), form["note_pinned"])
    said = f"Noted: {entry.title}"
    form.update(note_name="", note_text="", note_saved=(time.monotonic(), said))
    return said


def editing(
    notebook: Notebook,
    entry: Entry,
    key: str,
    secrets: bool,
    close: Callable[[], None],
    delete: Callable[[], None],
) -> None:
    shown: dict[str, Any] = {}

    def field(widget: Callable[..., object], label: str, part: str, value: Any, **more: Any) -> None:
        shown[part] = value
        widget(label, value=value, key=f"{part}_{key}", **more)

    def choice(label: str, part: str, options: list[Any], name: Callable[[Any], str]) -> None:
        shown[part] = value = getattr(entry, part, None)
        st.selectbox(label, options, options.index(value), name, key=f"{part}_{key}")

    def save() -> None:
        # Only what was changed here, as the game may have written the rest since the form opened.
        typed = {part: st.session_state[f"{part}_{key}"] for part in shown}
        parts = {part: new for part, new in typed.items() if new != shown[part]}
        for part, mark in (("aka", ","), ("history", "\n")):
            if part in parts:
                parts[part] = parts[part].split(mark)
        into = parts.pop("into", None)
        notebook.edit(entry.key, **parts)
        if into:
            notebook.merge(entry.key, into)
        close()

    with st.form(f"edit_form_{key}", border=False):
        with st.container(horizontal=True):
            field(st.text_input, "Name", "name", entry.name, max_chars=LONGEST_NAME)
            if entry.kind != "summary":
                choice("Kind", "kind", _NEW, KINDS.__getitem__)
        field(st.text_area, "What is true", "text", entry.text, height="content")
        if entry.kind == "person":
            field(st.text_input, "Wants", "want", entry.want)
            with st.container(horizontal=True):
                field(st.text_input, "Manner", "manner", entry.manner)
                choice("Attitude", "attitude", [None, *get_args(Attitude)], _or_not_known)
        if entry.kind == "thread":
            with st.container(horizontal=True):
                choice(
                    "Status",
                    "status",
                    [*[None] * (not entry.status), "open", "done", "failed"],
                    _or_not_known,
                )
                limits = {"min_value": 0, "max_value": max(LATEST_DUE, entry.due or 0), "step": 1}
                field(st.number_input, "Missions left", "due", entry.due, **limits)
        if secrets:
            field(st.text_input, "Secret", "secret", entry.secret)
        if entry.history or entry.news:
            lines = "\n".join(entry.history + entry.news)
            field(st.text_area, "Other things noted, one to a line", "history", lines, height="content")
        if entry.name and entry.kind != "summary":
            others = {one.key: one.title for one in notebook.entries(entry.kind, secrets=secrets)}
            others.pop(entry.key, None)
            with st.container(horizontal=True):
                field(st.text_input, "Also called, with commas", "aka", ", ".join(entry.aka))
                choice("Merge into", "into", [None, *others], lambda each: others.get(each, "Keep it apart"))
        _notice(key)
        with st.container(horizontal=True, vertical_alignment="center"):
            _submit("Save", key, save, primary=True)
            _submit("Cancel", key, close)
            _submit(md(f"Delete {entry.name[:30]}"), key, delete)


def _or_not_known(value: str | None) -> str:
    return (value or "not known").capitalize()


def _submit(label: str, form: str, do: Callable[[], str | None], primary: bool = False) -> None:
    """What comes of it is said inside the form, which may be far down the page."""

    def click() -> None:
        try:
            st.session_state["notebook_said"] = (form, do(), True)
        except (IllegalInput, Trouble) as error:
            st.session_state["notebook_said"] = (form, str(error), False)

    st.form_submit_button(label, type="primary" if primary else "secondary", on_click=click)


def _notice(form: str) -> None:
    about, line, good = st.session_state.get("notebook_said", ("", "", True))
    if about == form and line:
        del st.session_state["notebook_said"]
        show(draw.notice(line, good=good))
