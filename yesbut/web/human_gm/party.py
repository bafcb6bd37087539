"""A table for a human GM, with the whole party on one form."""

import secrets
from collections.abc import Callable
from typing import Any, Literal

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
_TABLE = ("title", "where", "dice")
# A stray click outside the form closes it, and must not cost five characters.
_KEPT: dict[str, Any] = {"persist_state": "session"}

Lore = Callable[[], Lorebook | None]


def button(game_id: str, lore: Lore = lambda: None, width: Literal["stretch", "content"] = "stretch") -> None:
    """Opens the form, if the game has one."""
    for move in (move for move in get_game(game_id).moves if move.party):
        st.button(
            md(move.name), key=f"open_{game_id}_{move.id}", width=width, on_click=_open, args=(game_id,)
        )
        if st.session_state.get("party_open") == game_id:
            _dialog(game_id, lore)


def _open(game_id: str) -> None:
    state = st.session_state
    number = state.get("party_form_number", 0) + bool(state.get("party_started"))
    state.update(party_open=game_id, party_started=[], party_form_number=number)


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
    sizes = range(1, form.most + 1)
    size = st.pills("Characters", sizes, default=form.most, required=True, key=_key(game_id, "size"), **_KEPT)
    with st.container(key="party_form"):
        for at in range(size or 1):
            with st.container(key=f"party_row_{at}", horizontal=True, border=True, gap="xsmall"):
                show(html('<b class="yb-seat">{}</b>', at + 1))
                for field in form.fields():
                    _field(field, _key(game_id, at, field.key))
    title, where, dice = (_key(game_id, part) for part in _TABLE)
    with st.container(key="party_table", horizontal=True, vertical_alignment="bottom"):
        st.text_input("Campaign name", key=title, max_chars=LONGEST_TITLE, placeholder="Optional", **_KEPT)
        st.text_input("First scene", key=where, max_chars=LONGEST_NAME, placeholder="At home", **_KEPT)
        st.checkbox("We throw our own dice", key=dice, **_KEPT)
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
        st.selectbox(label, list(labels), None, labels.__getitem__, key=key, placeholder=blank, **_KEPT)
    elif field.suggestions:
        st.selectbox(
            label, field.suggestions, None, key=key, placeholder=blank, accept_new_options=True, **_KEPT
        )
    else:
        st.text_input(label, key=key, max_chars=field.most, placeholder=blank, **_KEPT)


def _key(game_id: str, *parts: object) -> str:
    """The keys change once a table has started, so that the next form is blank."""
    return "_".join(map(str, ("party", game_id, st.session_state["party_form_number"], *parts)))


def _rows(game_id: str, form: PartyForm) -> list[Row]:
    typed = st.session_state
    return [
        {field.key: typed.get(_key(game_id, at, field.key)) or "" for field in form.fields()}
        for at in range(typed[_key(game_id, "size")])
    ]


def _fill(game_id: str, form: PartyForm) -> None:
    try:
        for at, row in enumerate(form.filled(_rows(game_id, form), secrets.randbits(31))):
            st.session_state.update({_key(game_id, at, field.key): row[field.key] for field in form.fields()})
    except IllegalInput as error:
        st.session_state["party_trouble"] = str(error)


def _start(game_id: str, opening: str, form: PartyForm, lore: Lore, paste: bool) -> None:
    typed, store = st.session_state, open_store()
    title, where, dice = (typed[_key(game_id, part)] for part in _TABLE)

    def create() -> Campaign:
        answers = form.answers(_rows(game_id, form), where, dice)
        return Campaign.create(store, game_id, opening, None, typed.get("premise", ""), lore(), answers)

    try:
        made = session.start_once(typed["party_started"], create)
        if title.strip():
            store.rename(made, title)
    except (IllegalInput, Trouble) as error:
        typed["party_trouble"] = str(error)
        return
    _close()
    session.select(made)
    session.go_to("play")
    if paste:
        open_at(made, PASTE)
