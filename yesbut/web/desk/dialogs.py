"""Editing a card, and copying cards as Markdown."""

from collections.abc import Sequence

import streamlit as st

from engine.base import IllegalInput
from engine.desk import Field
from yesbut.desk import formats, generating
from yesbut.desk.board import Board
from yesbut.desk.held import Held, for_reading
from yesbut.errors import Trouble
from yesbut.web import draw
from yesbut.web.safe import md, show

_OPEN = "desk_dialog"
_ONE_LINE = 45


def ask_for(name: str, held_ids: Sequence[str]) -> None:
    st.session_state[_OPEN] = (name, held_ids)


def _close() -> None:
    st.session_state.pop(_OPEN, None)


def show_open(board: Board) -> bool:
    name, held_ids = st.session_state.get(_OPEN, ("", ()))
    known = {each.id: each for each in board.cards()} if name else {}
    held = [known[key] for key in held_ids if key in known]
    if held:
        _edit(board, held[0]) if name == "edit" else _copy(held)
    return bool(held)


@st.dialog("Copy as Markdown", width="medium", on_dismiss=_close)
def _copy(held: Sequence[Held]) -> None:
    text = formats.markdown(for_reading(held))
    st.code(text, language=None, wrap_lines=True)
    st.download_button("Download", text, "cards.md", "text/markdown", on_click="ignore")


@st.dialog("Edit", width="medium", on_dismiss=_close)
def _edit(board: Board, held: Held) -> None:
    with st.form(f"edit_{held.id}", border=False):
        texts = {each.key: _input(each) for each in held.card.fields}
        saved = st.form_submit_button("Save", type="primary")
    if saved:
        try:
            board.change(held.id, lambda card: generating.edit(card, texts))
        except (IllegalInput, Trouble) as error:
            show(draw.notice(str(error)))
        else:
            _close()
            st.rerun()


def _input(field: Field) -> str:
    label, key = md(field.label), f"edit_{field.key}_{hash(field.text)}"
    if field.choices:
        return st.selectbox(label, field.choices, field.choices.index(field.text), key=key)
    if len(field.text) <= _ONE_LINE:
        return st.text_input(label, field.text, key=key)
    return st.text_area(label, field.text, key=key, height="content")
