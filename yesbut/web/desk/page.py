"""The GM desk: brainstorm, generate, and the library of kept cards."""

import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import streamlit as st

from engine.desk import NOTE
from engine.games import all_games
from yesbut import library
from yesbut.campaign import open_store
from yesbut.desk import brainstorming, formats, warming
from yesbut.desk.board import Board
from yesbut.desk.held import Held, for_reading
from yesbut.desk.situation import LONGEST_LINE, desk_of
from yesbut.web import session
from yesbut.web.desk import cards, dialogs
from yesbut.web.safe import html, md, show

TABS = {"brainstorm": "Brainstorm", "generate": "Generate", "library": "Library"}
_LIBRARY_PAGE = 10


def page() -> None:
    st.html(_style())
    campaign = session.campaign()
    games = {game.id: game for game in all_games() if game.desk}
    usual = campaign.game.id if campaign and campaign.game.id in games else next(iter(games))
    with st.container(key="desk_top", horizontal=True, vertical_alignment="center", gap="small"):
        show(html('<h1 class="yb-desk-title">GM desk</h1>'))
        game = games[_switch("game", "Game", {key: each.name for key, each in games.items()}, usual)]
    tab = _switch("tab", "Desk", TABS, "brainstorm")
    board = Board(open_store(), game, campaign if campaign and campaign.game.id == game.id else None)
    if board.campaign:
        st.caption(f"Drawing on {md(board.campaign.name)}. Nothing changes there until you accept a card.")
    # Read before the cards are, so that a version which arrives in between is still noticed.
    waiting = board.waiting()
    {"brainstorm": _brainstorm, "generate": _generate, "library": _library}[tab](board, waiting)
    if not dialogs.show_open(board) and waiting:
        _watch(board, waiting)
    _warm_up()


def _switch(name: str, label: str, labels: dict[str, str], usual: str) -> str:
    """A choice that is kept in the URL, so that a reload comes back to it."""
    key, asked = f"desk_{name}", st.query_params.get(name, "")
    chosen = st.segmented_control(
        label,
        list(labels),
        default=usual if key in st.session_state or asked not in labels else asked,
        required=True,
        format_func=labels.__getitem__,
        key=key,
        label_visibility="collapsed",
        width="stretch" if name == "tab" else "content",
    )
    if chosen != (asked or usual):
        st.query_params[name] = chosen
    return chosen


def _brainstorm(board: Board, waiting: frozenset[str]) -> None:
    desk, held, game = desk_of(board.game), board.tray("ideas"), board.game.id
    angles = {angle.id or "any": angle for angle in desk.angles}
    with st.container(key="desk_roll", horizontal=True, gap="xsmall"):
        angle = angles[
            st.selectbox("Move", angles, format_func=lambda key: angles[key].name, key=f"move_{game}")
        ]
        outcome = st.selectbox(
            "Result",
            angle.outcomes,
            format_func=angle.outcomes.__getitem__,
            key=f"result_{list(angle.outcomes)}",
        )
    prompted = outcome in angle.prompted

    @session.careful
    def think() -> None:
        prompt = st.session_state.get("desk_prompt", "").strip() if prompted else ""
        board.brainstorm(st.session_state[f"situation_{game}"], angle.id, outcome, prompt)

    if f"situation_{game}" not in st.session_state and held:
        st.session_state[f"situation_{game}"] = held[0].about
    with st.form("brainstorm", border=False), _row("desk_ask"):
        st.text_input(
            "What is going on?", key=f"situation_{game}", placeholder=desk.example, max_chars=LONGEST_LINE
        )
        if prompted:
            st.text_input("Prompt", key="desk_prompt", placeholder="One word", width=130)
        st.form_submit_button("Get ideas", type="primary", on_click=think)
    session.show_notice()
    if not held:
        st.caption(
            "Type the situation in a line. You get a mild, a nasty and a weird idea, each with its effect."
        )
        return
    latest = [each for each in held if each.order[0] == held[0].order[0]]
    _ideas(board, latest, waiting)
    follow = session.careful(lambda: board.follow_up(st.session_state["desk_follow_up"]))
    with st.form("follow_up", border=False, clear_on_submit=True), _row("desk_follow"):
        st.text_input("Follow up", key="desk_follow_up", placeholder="What if there is a camera too?")
        st.form_submit_button("Ask", on_click=follow)
    if earlier := held[len(latest) :]:
        _earlier(board, earlier, waiting, "ideas")


def _ideas(board: Board, held: Sequence[Held], waiting: frozenset[str]) -> None:
    last = None
    for each in held:
        if each.query and each.order[0] != last:
            last = each.order[0]
            heading = brainstorming.heading(each.query)
            show(html('<p class="yb-desk-for"><b>{}</b> {}</p>', heading, each.query.situation[:200]))
        cards.card(board, each, waiting)


def _earlier(board: Board, held: Sequence[Held], waiting: frozenset[str], name: str) -> None:
    """Drawn only when asked for, as a click's time grows with what is on the page."""
    if st.toggle(f"Show earlier {name}", key=f"earlier_{name}"):
        _ideas(board, held, waiting)
        ids = [each.id for each in held if each.kept or not each.touched]
        st.button(
            "Clear the untouched ones", on_click=session.careful(board.clear), args=(ids,), disabled=not ids
        )


def _generate(board: Board, waiting: frozenset[str]) -> None:
    kinds = {kind.id: kind.name for kind in desk_of(board.game).kinds}
    own = {table.id: f"My table: {table.name}" for table in library.tables(board.store)}
    labels, key = kinds | {NOTE: "A note of my own"} | own, f"kind_{board.game.id}"

    @session.careful
    def deal() -> None:
        kind, count = st.session_state[key], st.session_state["desk_count"]
        if kind == NOTE:
            board.write_note(st.session_state["desk_about"])
        elif kind in own:
            board.roll_own(kind, count)
        else:
            board.generate(kind, st.session_state["desk_about"], count)

    with st.form("generate", border=False):
        with st.container(key="desk_what", horizontal=True, gap="xsmall"):
            st.selectbox("Make", labels, format_func=labels.__getitem__, key=key)
            st.selectbox("How many", (1, 3, 5), key="desk_count", width=100)
        with _row("desk_ask"):
            st.text_input(
                "About (optional)", key="desk_about", placeholder="Any theme", max_chars=LONGEST_LINE
            )
            st.form_submit_button("Deal", type="primary", on_click=deal)
    session.show_notice()
    held = board.tray("cards")
    # A card that is in use, such as a mercenary in a fight, stays in view.
    current = [each for each in held if each.order[0] == held[0].order[0] or each.touched]
    for each in current:
        cards.card(board, each, waiting)
    if len(loose := [each.id for each in current if not each.kept]) > 1:
        st.button("Keep all of these", on_click=_keep_all, args=(board, loose))
    if not held:
        st.caption(
            "Lock the parts of a card that you like, and reroll the rest. Keep puts it in the library."
        )
    elif earlier := [each for each in held if each not in current]:
        _earlier(board, earlier, waiting, "cards")


@session.careful
def _keep_all(board: Board, held_ids: Sequence[str]) -> None:
    for held_id in held_ids:
        board.keep(held_id)


def _library(board: Board, waiting: frozenset[str]) -> None:
    kept = [each for each in board.cards() if each.kept]
    session.show_notice()
    if not kept:
        st.caption("Nothing is kept for this game yet. Press Keep on a card.")
        return
    words = st.text_input("Search the library", key="desk_search").casefold().split()
    found = [
        each for each in kept if all(word in formats.searchable(each.card, each.about) for word in words)
    ]
    sheet = for_reading(found)
    with st.container(horizontal=True, gap="xsmall", vertical_alignment="center"):
        st.download_button(
            "Prep sheet",
            formats.prep_sheet(f"{board.game.name}: prep sheet", sheet),
            "prep-sheet.html",
            "text/html",
            on_click="ignore",
            disabled=not found,
        )
        ids = [each.id for each in reversed(found)]
        st.button("Copy as Markdown", on_click=dialogs.ask_for, args=("copy", ids), disabled=not found)
        over = "" if formats.fits_a_page(sheet) else " That is over a page: search to narrow it."
        st.caption(f"{len(found)} of {len(kept)} kept.{over}", width="content")
    shown = st.session_state.get("desk_shown", _LIBRARY_PAGE)
    for each in found[:shown]:
        cards.card(board, each, waiting, in_library=True)
    if len(found) > shown:
        st.button(
            "Show more", on_click=st.session_state.update, args=({"desk_shown": shown + _LIBRARY_PAGE},)
        )


def _row(key: str) -> "st.delta_generator.DeltaGenerator":
    return st.container(key=key, horizontal=True, vertical_alignment="bottom", gap="xsmall")


@st.fragment(run_every=0.5)
def _watch(board: Board, waiting: frozenset[str]) -> None:
    if board.waiting() != waiting:
        st.rerun()


@cache
def _warm_up() -> None:
    threading.Thread(target=warming.warm_up, name="yesbut-desk-warm-up", daemon=True).start()


@cache
def _style() -> str:
    return f"<style>{Path(__file__).with_name('desk.css').read_text('utf-8')}</style>"
