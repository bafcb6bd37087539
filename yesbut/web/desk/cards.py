"""A card on the page, with what can be done to it."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from engine.base import IllegalInput
from engine.decisions import Answer, picked
from engine.desk.cards import IDEA, NOTE, Card
from yesbut.campaign import Campaign, Turn
from yesbut.desk import acceptance, cards, open_question
from yesbut.desk.board import Board
from yesbut.desk.ideas import Change
from yesbut.desk.shelf import Saved
from yesbut.errors import Trouble
from yesbut.web import draw, session
from yesbut.web.desk import card_html, dialogs
from yesbut.web.safe import html, md, show

_CHANGES: dict[Change, str] = {"more": "More like this", "worse": "Worse", "gentler": "Gentler"}


def card(board: Board, saved: Saved, waiting: frozenset[str], *, in_library: bool = False) -> None:
    entered = acceptance.turns(board, saved)
    shown = acceptance.in_play(board, saved, entered)
    kind = board.background().desk.kinds.get(shown.kind)
    with st.container(key=f"card_{shown.data.get('tone', 'made')}_{saved.id}", gap="xsmall"):
        refusal = st.session_state.pop(f"refused_{saved.id}", "")
        source = "The model is writing…" if saved.id in waiting else "By the model" * shown.by_model
        show(card_html.face(shown, source or saved.about[:80] * in_library, saved.notice))
        if shown.kind != IDEA:
            _marks(board, saved, shown)
        with st.container(key=f"acts_{saved.id}", horizontal=True, gap="xxsmall"):
            if board.campaign and not entered and not cards.is_unwritten(shown):
                head = board.campaign.head()
                answers = shown.kind == IDEA and open_question.way_in(board.campaign, head) is not None
                accept = partial(acceptance.accept, board, saved.id, head.id, shown)
                _button(saved, "Use as my answer" if answers else "Accept", accept, "Accept")
            if shown.kind == IDEA and not in_library:
                for change, label in _CHANGES.items():
                    _button(saved, label, partial(board.vary, saved.id, change))
            elif kind and kind.id != NOTE and not in_library:
                if (kind.make or shown.by_model or cards.is_unwritten(shown)) and not entered:
                    _button(saved, "Reroll", partial(board.reroll, saved.id))
                    with st.popover("Lock", key=f"locks_{saved.id}"):
                        _pills(board, saved, shown, "A reroll keeps these", cards.lockable(shown), "locked")
                if kind.sequel:
                    _button(saved, kind.sequel[2], partial(board.sequel, saved.id))
            if not in_library:
                _button(
                    saved, "Kept ✓" if saved.kept else "Keep", partial(board.keep, saved.id, not saved.kept)
                )
            _menu(board, saved, in_library, editable=not entered or bool(kind and kind.revisable))
        if refusal:
            show(draw.notice(refusal))
        if board.campaign and entered:
            _accepted(board.campaign, saved, entered[-1])


def _attempt(saved: Saved, action: Callable[[], object]) -> None:
    """A refusal is shown on its card, as the top of the page may be out of sight."""
    try:
        action()
    except (IllegalInput, Trouble) as error:
        st.session_state[f"refused_{saved.id}"] = str(error)


def _button(saved: Saved, label: str, action: Callable[[], object], key: str = "") -> None:
    st.button(md(label), key=f"{key or label}_{saved.id}", wrap=True, on_click=_attempt, args=(saved, action))


def _pills(board: Board, saved: Saved, shown: Card, label: str, fields: dict[str, str], flag: str) -> None:
    """Pills for one flag of some fields. The key holds their state, so they follow outside changes."""
    on = [key for key in fields if getattr(shown.field(key), flag)]
    presses = st.session_state.get("desk_presses", 0)
    key = f"{label}_{saved.id}_{hash((presses, *on, *fields.values()))}"

    def change() -> None:
        # A new key, so that a refused change does not stay pressed.
        st.session_state["desk_presses"] = presses + 1
        now, changed = st.session_state[key], shown
        for name in (name for name in fields if (name in now) != (name in on)):
            changed = changed.changed(name, **{flag: name in now})
            acceptance.change(board, saved.id, changed, name if flag == "marked" else "")

    st.pills(
        label,
        list(fields),
        selection_mode="multi",
        default=on,
        format_func=lambda name: md(fields[name]),
        key=key,
        wrap=True,
        on_change=_attempt,
        args=(saved, change),
    )


def _marks(board: Board, saved: Saved, shown: Card) -> None:
    if ticks := {each.key: each.text for each in shown.fields if each.among}:
        _pills(board, saved, shown, "Tick off", ticks, "marked")
    if secrets := {each.key: each.label for each in shown.fields if each.secret and each.text}:
        _pills(board, saved, shown, "Reveal to the players", secrets, "marked")


def _menu(board: Board, saved: Saved, in_library: bool, *, editable: bool) -> None:
    choices: dict[str, Callable[[], object]] = {
        "Copy as Markdown": partial(dialogs.ask_for, "copy", [saved.id])
    }
    if editable:
        choices = {"Edit": partial(dialogs.ask_for, "edit", [saved.id]), **choices}
    if saved.draft and not saved.touched:
        choices["Back to the table’s version"] = partial(board.restore_draft, saved.id)
    if in_library:
        choices["Take out of the library"] = partial(board.keep, saved.id, False)
    else:
        choices["Clear from the desk" if saved.kept else "Discard"] = partial(board.clear, [saved.id])
    key = f"menu_{saved.id}"
    st.menu_button(
        "Card", list(choices), key=key, on_click=lambda: _attempt(saved, choices[st.session_state[key]])
    )


def _accepted(campaign: Campaign, saved: Saved, turn: Turn) -> None:
    """While it is the campaign's latest move, its receipts, its question and Undo are here too."""
    head = campaign.head()
    if head.move_depth != turn.move_depth:
        show(html('<p class="yb-desk-for">✓ In the campaign</p>'))
        return
    facts = (fact for each in campaign.turns(turn.depth, head.depth) for fact in each.facts)
    receipts = [fact.receipt.rstrip(".") for fact in facts if fact.receipt]
    show(draw.notice(". ".join(["In the campaign", *receipts]) + ".", good=True))
    answers: dict[str, Answer] = {}
    if decision := open_question.decision(head):
        show(
            html('<p class="yb-desk-asked"><b>{}</b> {}</p>', open_question.worded(decision), decision.detail)
        )
        single = decision.options if decision.least == decision.most == 1 else []
        answers = {option.label: picked(option.id) for option in (*single, *decision.instead)}
        # The answer may be told to the players, and a model's Later is for the GM alone.
        wanted = decision.kind == "text" and decision.addressee == "gm" and not saved.card.by_model
        later = [saved.card.get("later")] * wanted
        ready = [*decision.suggestions, *(text for text in later if 0 < len(text) <= decision.most)]
        answers |= {text: Answer(text=text) for text in ready}
        if decision.kind == "text":
            key = f"answer_{head.id}_{saved.id}"

            def typed() -> None:
                campaign.answer(Answer(text=st.session_state[key]), head.id)

            st.text_input("Type an answer", key=key, on_change=_attempt, args=(saved, typed))
    with st.container(key=f"after_{saved.id}", horizontal=True, gap="xxsmall"):
        for at, (label, answer) in enumerate(answers.items()):
            _button(saved, label, partial(campaign.answer, answer, head.id), f"answer{at}_{head.id}")
        _button(saved, "Undo", partial(acceptance.undo, campaign, turn, head.id))
        _button(saved, "Open Play", partial(session.go_to, "play", c=campaign.id))
