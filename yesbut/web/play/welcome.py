"""The first page: start a game in one click, or carry one on."""

import streamlit as st

from engine.base import IllegalInput
from engine.decisions import LONGEST_ACTION
from engine.games import DEFAULT, all_games
from yesbut import library
from yesbut.campaign import Campaign, open_store
from yesbut.library import Lorebook, limits
from yesbut.web import draw, session
from yesbut.web.human_gm import party
from yesbut.web.safe import html, md, show

_HERO = """<div class="yb-hero"><span class="yb-dice" aria-hidden="true"><i class="yb-die f2 spare"></i>
<i class="yb-die f5 counted"></i><i class="yb-die f3 spare"></i></span><h1>Yes, But</h1>
<p>A game master in a chat. You say what you do, the dice decide, and the story keeps to them.</p></div>"""


def page() -> None:
    show(html(_HERO))
    session.show_notice()
    _own_story()
    games = all_games()
    started: list[str] = []
    for game, column in zip(games, st.columns(len(games)), strict=True):
        with column.container(key=f"game_{game.id}", border=True, height="stretch"):
            show(html('<div class="yb-game"><h2>{}</h2><p>{}</p></div>', game.name, game.pitch))
            for at, move in enumerate(m for m in game.moves if m.group == "opening" and not m.party):
                st.button(
                    md(move.name),
                    key=f"open_{game.id}_{move.id}",
                    type="primary" if at == 0 and game.id == DEFAULT else "secondary",
                    width="stretch",
                    on_click=_start,
                    args=(game.id, move.id, started),
                )
            party.button(game.id, _chosen_lore)
    for info in open_store().campaigns()[:3]:
        label = f"Continue **{md(info.name)}**, turn {info.turns}"
        st.button(label, key=f"resume_{info.id}", width="stretch", on_click=session.play, args=(info.id,))
    st.button(
        "Running a table? Get complications and mercenaries at the **GM desk**",
        type="tertiary",
        width="stretch",
        on_click=session.go_to,
        args=("desk",),
    )
    show(
        draw.prose(
            "No account, no key and no model needed. Every turn is saved on this computer.", "yb-small"
        )
    )


def _own_story() -> None:
    box = st.expander("Bring a premise, a lorebook or a character card", key="own_story", on_change="rerun")
    # Its widgets load when it is first opened, to keep the first page quick. What is typed then stays.
    if not (box.open or "premise" in st.session_state):
        return
    books = {book.id: book.name for book in library.lorebooks(open_store())}
    with box:
        st.text_area(
            "What it is about, in a line or two",
            key="premise",
            placeholder="My sister works on the kelp farm, and has stopped writing",
            max_chars=LONGEST_ACTION,
            height=80,
        )
        if books:
            label = "A lorebook or card that you have imported"
            st.selectbox(label, list(books), None, books.__getitem__, key="start_lore", placeholder="None")
        label = "Or a new one" if books else "A lorebook or character card"
        st.file_uploader(label, key="start_file", max_upload_size=limits.MEGABYTES)
        st.caption(
            "Then start a game below. The book is kept to that campaign, and a card's character is in it."
        )


def _chosen_lore() -> Lorebook | None:
    if file := st.session_state.get("start_file"):
        for item in library.read_file(file.name, file.getvalue(), "lore"):
            if isinstance(item, Lorebook):
                return item
        raise IllegalInput(f"{file.name} has tables and no lore. Import it in Settings instead.")
    chosen = st.session_state.get("start_lore")
    return (
        next((book for book in library.lorebooks(open_store()) if book.id == chosen), None)
        if chosen
        else None
    )


@session.careful
def _start(game_id: str, opening: str, started: list[str]) -> None:
    def create() -> Campaign:
        premise = st.session_state.get("premise", "")
        return Campaign.create(open_store(), game_id, opening, premise=premise, lore=_chosen_lore())

    session.select(session.start_once(started, create))
