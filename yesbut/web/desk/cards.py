"""A card on the page, with what can be done to it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import streamlit as st
from markupsafe import Markup

from engine.base import IllegalInput
from engine.decisions import Answer, picked
from engine.desk import IDEA, NOTE, Card, Field
from engine.sheet import Meter
from yesbut.campaign import Campaign, Turn
from yesbut.desk import formats, generating
from yesbut.desk.board import Board
from yesbut.desk.held import Held
from yesbut.errors import Trouble
from yesbut.web import draw, session
from yesbut.web.desk import dialogs
from yesbut.web.safe import html, md, show

_LOCK = Markup(' <span class="yb-badge">Locked</span>')


def card(board: Board, held: Held, waiting: frozenset[str], *, in_library: bool = False) -> None:
    move = _accepted_move(board, held)
    with st.container(key=f"card_{held.idea.tone if held.idea else 'made'}_{held.id}", gap="xsmall"):
        refusal = st.session_state.pop(f"refused_{held.id}", "")
        show(_face(held, held.id in waiting, in_library))
        _marks(board, held)
        with st.container(key=f"acts_{held.id}", horizontal=True, gap="xxsmall"):
            if held.idea and not in_library:
                for turn, label in (("more", "More like this"), ("worse", "Worse"), ("gentler", "Gentler")):
                    _button(held, label, partial(board.vary, held.id, turn))  # type: ignore[arg-type]
            elif held.card.kind not in (IDEA, NOTE) and not in_library:
                _button(held, "Reroll", partial(board.reroll, held.id))
                _locks(board, held)
                if label := generating.find_kind(held.card.kind, held.game)[1].sequel_label:
                    _button(held, label, partial(board.sequel, held.id))
            if not in_library:
                _button(held, "Kept ✓" if held.kept else "Keep", partial(board.keep, held.id, not held.kept))
            if board.campaign and not move:
                _button(held, "Accept", partial(board.accept, held.id, board.campaign.head().id, held.card))
            _menu(board, held, in_library)
        if refusal:
            show(draw.notice(refusal))
        if board.campaign and move:
            _accepted(board.campaign, held, move)


def _attempt(held: Held, action: Callable[[], object]) -> None:
    """A refusal is shown on its card, as the top of the page may be out of sight."""
    try:
        action()
    except (IllegalInput, Trouble) as error:
        st.session_state[f"refused_{held.id}"] = str(error)


def _button(held: Held, label: str, action: Callable[[], object], key: str = "") -> None:
    st.button(md(label), key=f"{key or label}_{held.id}", on_click=_attempt, args=(held, action))


def _face(held: Held, waits: bool, in_library: bool) -> Markup:
    card = held.card
    source = "The model is writing…" if waits else "By the model" if held.draft else ""
    about = held.about[:80] if in_library else ""
    head = html(
        '<div class="head">{}<span class="yb-badge">{}</span><small>{}</small></div>',
        html("<h2>{}{}</h2>", card.name, _LOCK if card.field("name").locked else "") if card.name else "",
        card.label,
        source or about,
    )
    if card.kind in (IDEA, NOTE):
        effect = html('<p class="effect">{}</p>', card["effect"]) if card.kind == IDEA else ""
        body = html('<p class="aloud">{}</p>{}', card["text"], effect)
    else:
        rows = [each for each in card.fields if each.key != "name" and not formats.in_list(card, each)]
        body = draw.joined(_row(card, each) for each in rows)
    ticks = [each.marked for each in card.fields if each.among]
    tally = (
        draw.meter(Meter(label=card.tally, value=sum(ticks), most=len(ticks), tone="bad"))
        if card.tally
        else ""
    )
    notice = html('<p class="yb-desk-notice" role="status">{}</p>', held.notice) if held.notice else ""
    return html('<div class="yb-card">{}{}{}{}</div>', head, body, tally, notice)


def _row(card: Card, field: Field) -> Markup:
    lock = _LOCK if field.locked else ""
    if field.among:
        told = draw.joined(
            html("<span><em>{}</em> {}</span>", "" if each.label == "Text" else each.label, each.text)
            for each in formats.parts(card, field)
        )
        state = html('<span class="yb-unseen"> (ticked off)</span>') if field.marked else ""
        return html(
            '<p class="entry {}"><b>{}</b>{}{}{}</p>', "spent" * field.marked, field.text, state, lock, told
        )
    if field.secret and not field.marked:
        return Markup()
    return html('<p class="{}"><em>{}</em> {}{}</p>', "secret" * field.secret, field.label, field.text, lock)


def _pills(board: Board, held: Held, label: str, fields: dict[str, str], flag: str) -> None:
    """Pills for one flag of some fields. The key holds their state, so they follow outside changes."""
    on = [key for key in fields if getattr(held.card.field(key), flag)]
    key = f"{label}_{held.id}_{hash((*on, *fields.values()))}"

    def changed(card: Card) -> Card:
        for name in fields:
            card = card.changed(name, **{flag: name in st.session_state[key]})
        return card

    st.pills(
        label,
        list(fields),
        selection_mode="multi",
        default=on,
        format_func=lambda name: md(fields[name]),
        key=key,
        wrap=True,
        on_change=_attempt,
        args=(held, partial(board.change, held.id, changed)),
    )


def _marks(board: Board, held: Held) -> None:
    if ticks := {each.key: each.text for each in held.card.fields if each.among}:
        _pills(board, held, f"Tick one off for each {held.card.tally}", ticks, "marked")
    if secrets := {each.key: each.label for each in held.card.fields if each.secret}:
        _pills(board, held, "Reveal", secrets, "marked")


def _locks(board: Board, held: Held) -> None:
    fields = generating.lockable(held.card)
    with st.popover("Lock", key=f"locks_{held.id}"):
        _pills(board, held, "A reroll keeps these", fields, "locked")


def _menu(board: Board, held: Held, in_library: bool) -> None:
    def edit() -> None:
        board.hold(held.id)
        dialogs.ask_for("edit", [held.id])

    choices: dict[str, Callable[[], object]] = {
        "Edit": edit,
        "Copy as Markdown": partial(dialogs.ask_for, "copy", [held.id]),
    }
    if held.draft and not held.touched:
        choices["Back to the table’s version"] = partial(board.restore_draft, held.id)
    if in_library:
        choices["Take out of the library"] = partial(board.keep, held.id, False)
    else:
        choices["Clear from the desk" if held.kept else "Discard"] = partial(board.clear, [held.id])
    key = f"menu_{held.id}"
    st.menu_button(
        "Card", list(choices), key=key, on_click=lambda: _attempt(held, choices[st.session_state[key]])
    )


def _accepted_move(board: Board, held: Held) -> list[Turn]:
    """The turns of the campaign's latest move, if that move was this card."""
    if not (board.campaign and held.accepted and held.accepted[0] == board.campaign.id):
        return []
    head = board.campaign.head()
    with suppress(Trouble):
        turns = list(board.campaign.turns(head.move_depth, head.depth))
        if turns[0].id == held.accepted[1]:
            return turns
    return []


def _accepted(campaign: Campaign, held: Held, turns: list[Turn]) -> None:
    head = turns[-1]
    receipts = [fact.receipt.rstrip(".") for turn in turns for fact in turn.facts if fact.receipt]
    show(draw.notice(". ".join(["In the campaign", *receipts]) + ".", good=True))
    answers: dict[str, Answer] = {}
    if pending := head.step.pending:
        decision = pending.decision
        show(html("<b>{}</b>", decision.question))
        single = decision.options if decision.least == decision.most == 1 else []
        answers = {option.label: picked(option.id) for option in (*single, *decision.instead)}
        answers |= {text: Answer(text=text) for text in decision.suggestions}
    with st.container(key=f"after_{held.id}", horizontal=True, gap="xxsmall"):
        for at, (label, answer) in enumerate(answers.items()):
            _button(held, label, partial(campaign.answer, answer, head.id), f"answer{at}_{head.id}")
        _button(held, "Undo", partial(campaign.undo, head.id, whole_move=True))
        _button(held, "Open Play", partial(session.go_to, "play", c=campaign.id))
