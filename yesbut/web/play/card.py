"""The roll card: a sentence, the odds and Roll. The rest unfolds on request, and hides no surprise."""

import streamlit as st
from markupsafe import Markup

from engine import runner
from engine.base import IllegalInput
from engine.decisions import NO_ROLL, Action, describe
from engine.dice import count_dice
from engine.sheet import RollCard
from yesbut.web import draw
from yesbut.web.play.card_fields import Fields
from yesbut.web.play.inputs import Seat
from yesbut.web.safe import html, md, show


def roll_card(seat: Seat, draft: Action) -> None:
    action, card = runner.propose(seat.game, seat.state, draft)
    fields = Fields(seat, action, card)
    show(html('<p class="yb-deed">{}</p>', action.text))
    if fields.unfolded:
        with st.container(key="card_fields", horizontal=True, gap="xsmall"):
            fields.draw()
    else:
        st.empty()
    show(draw.notice(card.blocked) if card.blocked else _face(seat, fields))
    if card.blocked and not fields.unfolded:
        with st.container(key="card_wanted", gap="xsmall"):
            fields.draw_wanted()
    else:
        st.empty()
    with st.container(key="card_buttons", horizontal=True, gap="small", vertical_alignment="center"):
        st.button(
            md(card.button),
            key=seat.key("roll"),
            type="primary",
            disabled=bool(card.blocked),
            on_click=seat.attempt,
            args=(lambda: seat.campaign.act(fields.as_shown(), seat.head.id),),
        )
        st.button(
            "Fold" if fields.unfolded else "Adjust",
            key=seat.key("adjust"),
            type="tertiary",
            on_click=fields.toggle,
        )
        offered = seat.game.offered(seat.state, "action")
        if (fields.unfolded or card.blocked) and any(move.id == NO_ROLL for move in offered):
            args = (action.text, NO_ROLL)
            st.button(
                "No roll", key=seat.key("no_roll"), type="tertiary", on_click=seat.change_move, args=args
            )
        st.button("Cancel", key=seat.key("cancel"), type="tertiary", on_click=seat.set_draft, args=(None,))


def _face(seat: Seat, fields: Fields) -> Markup:
    action, card = fields.action, fields.card
    dice = f", {count_dice(card.dice)}" if card.dice else ""
    sentence = card.sentence or f"{seat.game.move(action.move).name}{dice}."
    before, aim, after = sentence.rpartition(card.aim) if card.aim else (sentence, "", "")
    # A game that writes no sentence has not vouched for what is folded away, so that is spelled out.
    details = [card.summary, *([] if card.sentence or fields.unfolded else _chosen(action, card))]
    warnings = [*card.warnings, *_own_dice(fields)]
    return html(
        '<p class="yb-sentence">{}<b>{}</b>{}</p>{}<p class="yb-pool">{}</p>{}',
        before,
        aim,
        after,
        draw.odds(card.odds),
        " · ".join(filter(None, details)),
        draw.joined(html('<p class="yb-warning">{}</p>', line) for line in warnings),
    )


def _chosen(action: Action, card: RollCard) -> list[str]:
    return [describe(field, action.get(field.key)) for field in card.fields]


def _own_dice(fields: Fields) -> list[str]:
    try:
        faces = fields.faces()
    except IllegalInput as error:
        return [str(error)]
    return [f"Your own dice are used: {', '.join(map(str, faces))}."] if faces else []
