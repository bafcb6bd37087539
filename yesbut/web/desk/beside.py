"""The campaign beside the cards, and who is in its scene."""

import streamlit as st

from engine.base import IllegalInput
from yesbut.campaign import Campaign
from yesbut.desk import acceptance
from yesbut.desk.background import Background
from yesbut.desk.board import Board
from yesbut.errors import Trouble
from yesbut.web import draw
from yesbut.web.desk import card_html
from yesbut.web.safe import md, show


def column(board: Board, campaign: Campaign) -> None:
    background = board.background()
    with st.container(key="desk_side", gap="xsmall"):
        st.caption(f"Drawing on {md(campaign.name)}.")
        if background.state:
            _company(board, background, campaign.head().id)
        show(card_html.campaign(background))


def _company(board: Board, background: Background, seen: int) -> None:
    here = [each.name for each in background.state.company]
    # Those on a sheet, such as the party and their foes, come and go by the rules.
    panels = background.game.sheet(background.state).panels
    on_sheets = {each.title for each in panels if each.kind in ("character", "foe")}
    known = sorted(each.name for each in background.entries if each.kind == "person" and each.name)
    if not (names := list(dict.fromkeys([*here, *(name for name in known if name not in on_sheets)]))):
        return
    tries = st.session_state.get("desk_company_tries", 0)
    key = f"desk_company_{seen}_{tries}"

    def change() -> None:
        # A new key, so that a refused change does not stay in the box.
        st.session_state["desk_company_tries"] = tries + 1
        now = st.session_state[key]
        try:
            for name in (name for name in names if (name in now) != (name in here)):
                acceptance.seat(board, name, here=name in now)
        except (IllegalInput, Trouble) as error:
            st.session_state["desk_company_refused"] = str(error)

    st.multiselect(
        "Also in the scene", names, here, key=key, placeholder="Nobody", select_all=False, on_change=change
    )
    if refusal := st.session_state.pop("desk_company_refused", ""):
        show(draw.notice(refusal))
