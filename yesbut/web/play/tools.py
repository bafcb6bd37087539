"""Under the chat box: Undo, Retell, the menu, and who is narrating."""

from collections.abc import Callable, Sequence

import streamlit as st

from engine.decisions import Action
from engine.facts import ASIDE, DiceRolled
from yesbut.campaign import Campaign, Turn
from yesbut.llm.settings import load_settings
from yesbut.web import draw, notebook, session
from yesbut.web.play.inputs import Seat
from yesbut.web.safe import md, show


def toolbar(seat: Seat, turns: Sequence[Turn]) -> None:
    campaign, settings, has_gm = seat.campaign, load_settings(), seat.campaign.has_gm
    told, menu = None if seat.waiting else last_told(turns), _menu(seat, turns)

    def choose() -> None:
        menu.get(st.session_state["menu"], lambda: None)()

    with st.container(key="tools", horizontal=True, gap="small", vertical_alignment="center", wrap=False):
        _tool(seat, "Undo", seat.undo, on=bool(seat.draft) or campaign.can_undo)
        _tool(seat, "Retell", lambda: _retell(campaign, *told) if told else None, on=bool(told))
        if has_gm:
            can = not seat.draft and campaign.can_ask_again
            _tool(seat, "Another idea", lambda: campaign.another_idea(seat.head.id), on=can)
        notebook.button(campaign)
        st.menu_button("More", list(menu), key="menu", type="tertiary", format_func=md, on_click=choose)
        speaker = f"{'GM' if has_gm else 'Narrator'}: {settings.model}"
        label = md(speaker) if settings.has_model else "*Built-in narrator ·* Connect a model"
        st.button(label, key="narrator", type="tertiary", on_click=session.go_to, args=("settings",))
    trouble = settings.problem or campaign.narration.trouble or campaign.database.backup_trouble
    show(draw.notice(trouble)) if trouble else st.empty()


def _tool(seat: Seat, label: str, do: Callable[[], object], *, on: bool) -> None:
    st.button(label, key=label.lower(), type="tertiary", disabled=not on, on_click=seat.attempt, args=(do,))


def _menu(seat: Seat, turns: Sequence[Turn]) -> dict[str, Callable[[], object]]:
    campaign, head = seat.campaign, seat.head

    def playing(move: str) -> Callable[[], None]:
        if seat.game.move(move).card:
            return lambda: seat.set_draft(Action(move=move))
        return lambda: seat.act(Action(move=move))

    menu: dict[str, Callable[[], object]] = {}
    if campaign.can_redo:
        menu["Redo"] = lambda: seat.attempt(lambda: campaign.redo(head.id))
    if seat.decision is None and not seat.waiting:
        menu |= {move.name: playing(move.id) for move in seat.game.offered(seat.state, "menu")}
    facts = [fact for turn in turns if turn.depth >= head.move_depth > 1 for fact in turn.facts]
    if any(isinstance(fact, DiceRolled) for fact in facts):
        menu["Reroll (logged)"] = lambda: seat.attempt(lambda: campaign.reroll(head.id))
    if last_told(turns) and not seat.waiting:
        menu["Edit narration, see the prompt"] = lambda: st.session_state.update(editing=seat.key(""))
    menu["Copy as a post"] = lambda: notebook.open_at(campaign.id, notebook.POST)
    menu["New game"] = lambda: session.select("")
    return menu


def last_told(turns: Sequence[Turn]) -> tuple[Turn, int] | None:
    """The passage that Retell is for: the latest result, or failing that whatever was said last."""
    told = [(turn, at) for turn in turns[::-1] for at in range(len(turn.passages)) if turn.text(at)]
    this_move = [(turn, at) for turn, at in told if turn.move_depth == told[0][0].move_depth]
    results = ((turn, at) for turn, at in this_move if turn.by_model or turn.passages[at].cue.task != ASIDE)
    return next(results, next(iter(told), None))


def _retell(campaign: Campaign, turn: Turn, passage: int) -> None:
    # One click mends every passage of the turn that the model failed to tell.
    failed = {at for at, told in turn.tellings.items() if told.current.notice}
    for at in sorted(failed or {passage}):
        campaign.narration.retell(turn.id, at)
    if not load_settings().has_model and campaign.turn(turn.id).text(passage) == turn.text(passage):
        session.notify(
            "The built-in narrator has only one way to tell this. A model would have more.", good=True
        )
