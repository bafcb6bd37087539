"""A table for a human GM, with the whole party on one form."""

import secrets
from collections.abc import Callable
from typing import Literal

import streamlit as st

from engine.base import IllegalInput
from engine.decisions import Decision
from engine.games import get_game
from engine.party import PartyForm, Row
from engine.terms import LONGEST_NAME
from yesbut.campaign import Campaign, open_store
from yesbut.errors import Trouble
from yesbut.library import Lorebook
from yesbut.store.campaigns import LONGEST_NAME as LONGEST_TITLE
from yesbut.web import draw, session
from yesbut.web.notebook.page import PASTE, open_at
from yesbut.web.safe import html, md, show

_RANDOM = "At random"


Lore = Callable[[], Lorebook | None]


def button(game_id: str, lore: Lore = lambda: None, width: Literal["stretch", "content"] = "stretch") -> None:
    """Opens the form, if the game has one."""
    for move in (move for move in get_game(game_id).moves if move.party):
        key, opened = f"open_{game_id}_{move.id}", {"party_open": game_id, "party_started": []}
        st.button(md(move.name), key=key, width=width, on_click=st.session_state.update, args=(opened,))
        if st.session_state.get("party_open") == game_id:
            _dialog(game_id, lore)


def _close() -> None:
    st.session_state["party_open"] = ""


@st.dialog("Run a table", width="large", on_dismiss=_close)
def _dialog(game_id: str, lore: Lore) -> None:
    if not st.session_state["party_open"]:
        st.rerun()
    game = get_game(game_id)
    move = next(move for move in game.moves if move.party)
    form = move.party
    assert form
    st.caption(md(f"You are the GM of {game.name}. Whatever you leave blank is drawn at random."))
    size = st.pills("Characters", range(1, form.most + 1), default=form.most, required=True, key="party_size")
    with st.container(key="party_form"):
        for at in range(size or 1):
            with st.container(key=f"party_row_{at}", horizontal=True, border=True, gap="xsmall"):
                show(html('<b class="yb-seat">{}</b>', at + 1))
                for field in form.fields():
                    _field(field, _key(game_id, at, field))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_input("Campaign name", key="party_title", max_chars=LONGEST_TITLE, placeholder="Optional")
        st.text_input("First scene", key="party_where", max_chars=LONGEST_NAME, placeholder="At home")
        st.checkbox("We throw our own dice", key="party_dice")
    if trouble := st.session_state.pop("party_trouble", ""):
        show(draw.notice(trouble))
    with st.container(horizontal=True):
        args = (game_id, move.id, form, lore)
        st.button("Start, and paste my notes", type="primary", on_click=_start, args=(*args, True))
        st.button("Start", on_click=_start, args=(*args, False))
        st.button("Fill the blanks", type="tertiary", on_click=_fill, args=(game_id, form))


def _field(field: Decision, key: str) -> None:
    label, blank = md(field.question), _RANDOM if field.least else "None"
    if field.options:
        labels = {option.id: option.label for option in field.options}
        st.selectbox(label, list(labels), None, labels.__getitem__, key=key, placeholder=blank)
    elif field.suggestions:
        st.selectbox(label, field.suggestions, None, key=key, placeholder=blank, accept_new_options=True)
    else:
        st.text_input(label, key=key, max_chars=field.most, placeholder=blank)


def _key(game_id: str, at: int, field: Decision) -> str:
    return f"party_{game_id}_{at}_{field.key}"


def _rows(game_id: str, form: PartyForm) -> list[Row]:
    typed = st.session_state
    return [
        {field.key: typed.get(_key(game_id, at, field)) or "" for field in form.fields()}
        for at in range(typed["party_size"])
    ]


def _fill(game_id: str, form: PartyForm) -> None:
    try:
        for at, row in enumerate(form.filled(_rows(game_id, form), secrets.randbits(31))):
            st.session_state.update({_key(game_id, at, field): row[field.key] for field in form.fields()})
    except IllegalInput as error:
        st.session_state["party_trouble"] = str(error)


def _start(game_id: str, opening: str, form: PartyForm, lore: Lore, paste: bool) -> None:
    typed, store = st.session_state, open_store()

    def create() -> Campaign:
        answers = form.answers(_rows(game_id, form), typed["party_where"], typed["party_dice"])
        return Campaign.create(store, game_id, opening, None, typed.get("premise", ""), lore(), answers)

    try:
        made = session.start_once(typed["party_started"], create)
        if typed["party_title"].strip():
            store.rename(made, typed["party_title"])
    except (IllegalInput, Trouble) as error:
        typed["party_trouble"] = str(error)
        return
    _close()
    session.select(made)
    session.go_to("play")
    if paste:
        open_at(made, PASTE)
