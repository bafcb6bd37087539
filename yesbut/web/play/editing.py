"""A passage's versions, its words and the exact prompt behind it."""

from collections.abc import Sequence

import streamlit as st

from engine.base import IllegalInput
from yesbut.campaign import Campaign, Turn
from yesbut.errors import Trouble
from yesbut.gm.narrator.request import Telling
from yesbut.web import draw
from yesbut.web.play.inputs import Seat
from yesbut.web.play.tools import last_told
from yesbut.web.safe import html, show


def open_if_asked(seat: Seat, turns: Sequence[Turn]) -> None:
    if st.session_state.get("editing") == seat.key("") and (last := last_told(turns)):
        _dialog(seat.campaign, turns, (last[0].id, last[1]))


def _close() -> None:
    st.session_state["editing"] = ""


@st.dialog("Narration", width="medium", on_dismiss=_close)
def _dialog(campaign: Campaign, turns: Sequence[Turn], first: tuple[int, int]) -> None:
    texts = {(turn.id, at): turn.text(at)[:80] for turn in turns for at in range(len(turn.passages))}
    told = [key for key, text in reversed(texts.items()) if text]
    turn_id, at = st.selectbox("Passage", told, told.index(first), format_func=texts.__getitem__)
    turn = campaign.turn(turn_id)
    versions = turn.tellings[at].versions if at in turn.tellings else []
    version = turn.tellings[at].chosen if versions else 0
    if len(versions) > 1:
        names = [f"{number}: {each.narrator}" for number, each in enumerate(versions, 1)]
        version = st.radio(
            "Version", range(len(names)), version, format_func=names.__getitem__, horizontal=True
        )
    before = versions[version].text if versions else turn.text(at)
    with st.form("edit", border=False):
        text = st.text_area("Its words. Changing them changes nothing on the sheet.", before, height=170)
        if st.form_submit_button("Use this", type="primary"):
            try:
                if text != before:
                    campaign.narration.edit(turn_id, at, text)
                elif versions:
                    campaign.narration.pick(turn_id, at, version)
            except (IllegalInput, Trouble) as error:
                show(draw.notice(str(error)))
            else:
                _close()
                st.rerun()
    if versions and (messages := campaign.narration.messages(turn_id, at, version)):
        size = sum(len(content) for _, content in messages)
        with st.expander(f"The exact prompt: {size:,} characters, {_tokens(versions[version])}"):
            show(*(html('<p class="yb-prompt"><b>{}</b>\n{}</p>', *message) for message in messages))
    else:
        st.caption("No model was asked for this version, so it has no prompt.")


def _tokens(telling: Telling) -> str:
    return (
        f"{'about ' * telling.tokens_estimated}{telling.tokens_in:,} tokens in and {telling.tokens_out:,} out"
    )
