"""The GM desk: brainstorm, generate, and the library of kept cards."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import streamlit as st

from engine.desk.ideas import Style
from engine.games import all_games
from yesbut import library, threads
from yesbut.campaign import open_store
from yesbut.desk import formats
from yesbut.desk.board import Board
from yesbut.desk.cards import warm_up
from yesbut.desk.ideas import LONGEST_LINE, SERIOUS
from yesbut.desk.shelf import for_reading
from yesbut.llm.settings import load_settings
from yesbut.text.search import matches, wanted
from yesbut.web import session
from yesbut.web.desk import banner, beside, brainstorm, cards, dialogs
from yesbut.web.human_gm import party
from yesbut.web.notebook import page as notebook
from yesbut.web.safe import html, md, show

TABS = {"brainstorm": "Brainstorm", "generate": "Generate", "library": "Library"}
_LIBRARY_PAGE = 10
_MOODS = ("", SERIOUS, "tense", "eerie", "silly")


def page() -> None:
    st.html(_style())
    campaign = session.campaign()
    games = {game.id: game for game in all_games() if game.desk}
    usual = campaign.game.id if campaign and campaign.game.id in games else next(iter(games))
    with st.container(key="desk_top", horizontal=True, vertical_alignment="center", gap="small"):
        show(html('<h1 class="yb-desk-title">GM desk</h1>'))
        game = games[_switch("game", "Game", {key: each.name for key, each in games.items()}, usual)]
        board = Board(open_store(), game, campaign if campaign and campaign.game.id == game.id else None)
    main, side = st.columns([7, 3], gap="medium") if board.campaign else (st.container(), None)
    # Read before the cards are, so that a version which arrives in between is still noticed.
    waiting = board.waiting()
    with main, st.container(gap="xsmall"):
        tab = _switch("tab", "Desk", TABS, "brainstorm")
        with st.container(key="desk_tools", horizontal=True, vertical_alignment="center", gap="xsmall"):
            _switches(board)
            _blanks(board)
            if not (board.campaign and board.campaign.head().step.state.human_gm):
                party.button(game.id, width="content")
            if board.campaign:
                notebook.button(board.campaign)
        banner.line(board)
        {"brainstorm": brainstorm.tab, "generate": _generate, "library": _library}[tab](board, waiting)
    if side and board.campaign:
        with side:
            beside.column(board, board.campaign)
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


def _switches(board: Board) -> None:
    style = board.style
    keys = {name: f"style_{name}_{hash(style.model_dump_json())}" for name in Style.model_fields}

    @session.careful
    def save() -> None:
        chosen = {name: st.session_state.pop(key) for name, key in keys.items()}
        board.set_style(Style.model_validate({name: value for name, value in chosen.items() if value}))

    on = ["as written" * style.as_written, "sparks" * style.sparks, style.mood[:20]]
    with st.popover(md(f"Style: {', '.join(filter(None, on)) or 'usual'}"), key="desk_style"):
        st.toggle("As written, with no house rules", style.as_written, key=keys["as_written"], on_change=save)
        st.toggle("Short sparks, not text to read aloud", style.sparks, key=keys["sparks"], on_change=save)
        moods = list(dict.fromkeys([*_MOODS, style.mood]))
        st.selectbox(
            "Tone",
            moods,
            moods.index(style.mood),
            lambda mood: mood or "The game’s own",
            key=keys["mood"],
            accept_new_options=True,
            on_change=save,
        )


def _blanks(board: Board) -> None:
    kinds = sorted(board.background().desk.kinds.values(), key=lambda kind: bool(kind.make))
    labels = {kind.form.label: kind.id for kind in kinds}
    st.menu_button(
        "Write my own",
        list(labels),
        key="desk_blank",
        on_click=lambda: dialogs.ask_for("write", [labels[st.session_state["desk_blank"]]]),
    )


def _generate(board: Board, waiting: frozenset[str]) -> None:
    has_model = load_settings().has_model
    every = board.background().desk.kinds.values()
    kinds = {kind.id: kind.form.label for kind in every if kind.make or (has_model and kind.form.guide)}
    own = {table.id: f"My table: {table.name}" for table in library.tables(board.store)}
    labels, key = kinds | own, f"kind_{board.game.id}"

    @session.careful
    def deal() -> None:
        kind, count = st.session_state[key], st.session_state["desk_count"]
        if kind in own:
            board.roll_own(kind, count)
        else:
            board.generate(kind, st.session_state["desk_about"], count)

    with st.container(key="desk_what", horizontal=True, gap="xsmall"):
        st.selectbox("Make", labels, format_func=labels.__getitem__, key=key, persist_state="session")
        st.selectbox("How many", (1, 3, 5), key="desk_count", width=100, persist_state="session")
    with st.form("generate", border=False), brainstorm.row("desk_ask"):
        st.text_input("About (optional)", key="desk_about", placeholder="Any theme", max_chars=LONGEST_LINE)
        st.form_submit_button("Deal", type="primary", on_click=deal)
    session.show_notice()
    tray = board.tray("cards")
    if not tray:
        st.caption(
            "Lock the parts of a card that you like, and reroll the rest. Keep puts it in the library."
        )
    elif tray[0].about and not has_model:
        st.caption("These are the tables’ nearest to your theme. It takes a model to write to one.")
    # A card that is in use, such as a mercenary in a fight, stays in view.
    current = [each for each in tray if each.order[0] == tray[0].order[0] or each.touched]
    for each in current:
        cards.card(board, each, waiting)
    if len(loose := [each.id for each in current if not each.kept]) > 1:
        st.button("Keep all of these", on_click=_keep_all, args=(board, loose))
    brainstorm.earlier(board, [each for each in tray if each not in current], waiting, "cards")


@session.careful
def _keep_all(board: Board, card_ids: Sequence[str]) -> None:
    for card_id in card_ids:
        board.keep(card_id)


def _library(board: Board, waiting: frozenset[str]) -> None:
    kept = [each for each in board.cards() if each.kept]
    session.show_notice()
    if not kept:
        st.caption("Nothing is kept for this game yet. Press Keep on a card.")
        return
    words = wanted(st.text_input("Search the library", key="desk_search"))
    found = [each for each in kept if matches(words, formats.searchable(each.card, each.about))]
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


@st.fragment(run_every=0.5)
def _watch(board: Board, waiting: frozenset[str]) -> None:
    if board.waiting() != waiting:
        st.rerun()


@cache
def _warm_up() -> None:
    threads.start("desk-warm-up", warm_up)


@cache
def _style() -> str:
    return f"<style>{Path(__file__).with_name('desk.css').read_text('utf-8')}</style>"
