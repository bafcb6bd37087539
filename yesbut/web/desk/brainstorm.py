"""The Brainstorm tab: a situation, how it was read, its ideas, and the conversation about them."""

from collections.abc import Sequence

import streamlit as st

from engine.desk.cards import NOTE
from engine.desk.ideas import Ask, Reading
from yesbut.desk import ideas
from yesbut.desk.board import Board
from yesbut.desk.shelf import Saved
from yesbut.web import session
from yesbut.web.desk import cards
from yesbut.web.safe import html, show

_PARTS = {"who": "Who", "against": "Against", "where": "Where", "stake": "At stake"}


def tab(board: Board, waiting: frozenset[str]) -> None:
    tables, tray, game = board.background().desk.tables, board.tray("ideas"), board.game.id
    angles = {key or "any": angle for key, angle in tables.moves.items()}
    with st.container(key="desk_roll", horizontal=True, gap="xsmall"):
        names = {key: angle.name for key, angle in angles.items()}
        move = st.selectbox(
            "Move", names, format_func=names.__getitem__, key=f"move_{game}", persist_state="session"
        )
        results = angles[move].results
        labels = {key: result.label for key, result in results.items()}
        outcome = st.selectbox(
            "Result",
            labels,
            format_func=labels.__getitem__,
            key=f"result_{list(labels)}",
            persist_state="session",
        )
    dangerous = bool(
        board.background().desk.endangers
        and move != "none"
        and not (angles[move].dangerous or board.style.as_written)
        and st.checkbox("Danger announced", key="desk_dangerous", help="Harm needs it.")
    )
    prompted, line = results[outcome].prompted, f"situation_{game}"

    @session.careful
    def think(move: str) -> None:
        rolled = move != "none"
        prompt = st.session_state.get("desk_prompt", "").strip() if prompted and rolled else ""
        board.brainstorm(
            st.session_state[line], move, outcome * rolled, prompt, dangerous=dangerous and rolled
        )

    last = next((each.query for each in tray if each.query), None)
    if line not in st.session_state and last:
        st.session_state[line] = last.situation
    with st.form("brainstorm", border=False), row("desk_think"):
        st.text_input("What is going on?", key=line, placeholder=tables.example, max_chars=ideas.LONGEST_LINE)
        if prompted:
            st.text_input("Prompt", key="desk_prompt", placeholder="One word", width=130)
        st.form_submit_button("Get ideas", type="primary", on_click=think, args=(move * (move != "any"),))
        st.form_submit_button("Something happens", on_click=think, args=("none",))
    session.show_notice()
    if not last:
        st.caption("Type the situation in a line. You get three different ideas, each with its effect.")
        return
    # A conversation reads downwards, and ends at its box.
    latest = [each for each in tray if each.query and each.query.seed == last.seed]
    latest.sort(key=lambda each: (each.order[0], -each.order[1]))
    _heading(board, last)
    _reading(board, last)
    for each in latest:
        if each.card.kind == NOTE:
            show(html('<p class="yb-desk-for"><b>You asked</b> {}</p>', each.about))
        cards.card(board, each, waiting)
    follow = session.careful(lambda: board.follow_up(st.session_state["desk_follow_up"]))
    with st.form("follow_up", border=False, clear_on_submit=True), row("desk_follow"):
        st.text_input(
            "Follow up", key="desk_follow_up", placeholder="What does she say? Make him a mercenary…"
        )
        st.form_submit_button("Ask", on_click=follow)
    earlier(board, [each for each in tray if each not in latest], waiting, "ideas")


def fill_in(board: Board, ask: Ask) -> None:
    """From a callback: the controls take on what was asked from elsewhere."""
    game, results = board.game.id, board.background().desk.tables.moves[ask.move].results
    chosen = {f"move_{game}": ask.move, f"result_{list(results)}": ask.outcome}
    st.session_state["desk_dangerous"] = ask.dangerous
    st.session_state.update(chosen | {f"situation_{game}": ask.situation, "desk_prompt": ask.prompt})


def _heading(board: Board, ask: Ask) -> None:
    heading = ideas.heading(ask, board.background())
    show(html('<p class="yb-desk-for"><b>{}</b> {}</p>', heading, ask.situation[:200]))


def _reading(board: Board, ask: Ask) -> None:
    keys = {part: f"reading_{part}_{ask.seed}_{hash(text)}" for part, text in ask.reading}

    @session.careful
    def correct() -> None:
        reading = Reading(**{part: st.session_state[key] for part, key in keys.items()})
        board.brainstorm(ask.situation, ask.move, ask.outcome, ask.prompt, reading, ask.dangerous)

    said = " · ".join(f"{_PARTS[part]}: {text}" for part, text in ask.reading if text)
    with st.container(key="desk_reading", horizontal=True, vertical_alignment="center", gap="xsmall"):
        show(html('<p class="yb-desk-for"><b>Read as</b> {}</p>', said or "any scene, with nobody named"))
        with st.popover("Correct", key=f"correct_{ask.seed}"), st.form(f"reading_{ask.seed}", border=False):
            for part, text in ask.reading:
                st.text_input(_PARTS[part], text, key=keys[part], max_chars=ideas.LONGEST_PART)
            st.form_submit_button("Deal again", type="primary", on_click=correct)


def earlier(board: Board, saved: Sequence[Saved], waiting: frozenset[str], name: str) -> None:
    """Drawn only when asked for, as a click's time grows with what is on the page."""
    if not (saved and st.toggle(f"Show earlier {name}", key=f"earlier_{name}")):
        return
    group = None
    for each in saved:
        if each.query and each.order[0] != group:
            group = each.order[0]
            _heading(board, each.query)
        cards.card(board, each, waiting)
    ids = [each.id for each in saved if each.kept or not each.touched]
    st.button(
        "Clear the untouched ones", on_click=session.careful(board.clear), args=(ids,), disabled=not ids
    )


def row(key: str) -> "st.delta_generator.DeltaGenerator":
    return st.container(key=key, horizontal=True, vertical_alignment="bottom", gap="xsmall")
