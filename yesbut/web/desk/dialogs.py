"""Writing a card on a blank, editing one, and copying cards as Markdown."""

from collections.abc import Sequence

import streamlit as st

from engine.base import IllegalInput
from engine.desk.cards import Field
from yesbut.desk import acceptance, cards, formats
from yesbut.desk.board import Board
from yesbut.desk.shelf import Saved, for_reading
from yesbut.errors import Trouble
from yesbut.web import draw, session
from yesbut.web.safe import md, show

_OPEN = "desk_dialog"
_ONE_LINE = 45


def ask_for(name: str, ids: Sequence[str]) -> None:
    """`ids` are those of cards, or for `write` that of a kind."""
    st.session_state[_OPEN] = (name, ids)


def _close() -> None:
    st.session_state.pop(_OPEN, None)


def show_open(board: Board) -> bool:
    name, ids = st.session_state.get(_OPEN, ("", ()))
    if name == "write" and ids[0] in board.background().desk.kinds:
        _write(board, ids[0])
        return True
    known = {each.id: each for each in board.cards()} if name else {}
    saved = [known[key] for key in ids if key in known]
    if saved:
        _edit(board, saved[0]) if name == "edit" else _copy(saved)
    return bool(saved)


@st.dialog("Copy as Markdown", width="medium", on_dismiss=_close)
def _copy(saved: Sequence[Saved]) -> None:
    text = formats.markdown(for_reading(saved))
    st.code(text, language=None, wrap_lines=True)
    st.download_button("Download", text, "cards.md", "text/markdown", on_click="ignore")


@st.dialog("Edit", width="medium", on_dismiss=_close)
def _edit(board: Board, saved: Saved) -> None:
    entered = acceptance.turns(board, saved)
    card = acceptance.in_play(board, saved, entered)
    # A campaign knows it by its name, and a clock's boxes follow from its size.
    fields = [each for each in card.fields if not (entered and each.key == "name")]
    fields = [each for each in fields if not each.among or formats.parts(card, each)]
    with st.form(f"edit_{saved.id}", border=False):
        texts = {each.key: _input(each) for each in fields}
        done = st.form_submit_button("Save", type="primary")
    if done:
        try:
            acceptance.change(board, saved.id, cards.edit(card, texts))
        except (IllegalInput, Trouble) as error:
            show(draw.notice(str(error)))
        else:
            _close()
            st.rerun()


@st.dialog("Write my own", width="medium", on_dismiss=_close)
def _write(board: Board, kind_id: str) -> None:
    card, campaign = board.background().desk.kinds[kind_id].card({}, board.style.as_written), board.campaign
    st.caption(md(card.label))
    with st.form(f"write_{kind_id}", border=False):
        for each in card.fields:
            card = card.changed(each.key, text=_input(each))
        with st.container(horizontal=True):
            now = bool(campaign) and st.form_submit_button("Add to the campaign", type="primary")
            later = st.form_submit_button("Keep for later" if campaign else "Save")
    if now or later:
        try:
            saved = board.write_own(card)
        except (IllegalInput, Trouble) as error:
            show(draw.notice(str(error)))
            return
        session.notify(f"{formats.title(saved.card)} is among your cards.", good=True)
        if now and campaign:
            session.careful(acceptance.accept)(board, saved.id, campaign.head().id)
        _close()
        st.rerun()


def _input(field: Field) -> str:
    label, key = md(field.label + " (GM only)" * field.secret), f"edit_{field.key}_{hash(field.text)}"
    if field.choices:
        at = field.choices.index(field.text) if field.text in field.choices else 0
        return st.selectbox(label, field.choices, at, key=key)
    if len(field.text) <= _ONE_LINE and (field.text or field.key != "text"):
        return st.text_input(label, field.text, key=key)
    return st.text_area(label, field.text, key=key, height="content")
