"""How a model tells the story."""

import streamlit as st

from yesbut.home import home
from yesbut.llm.settings import (
    BUDGETS,
    DEADLINES,
    LENGTHS,
    TONES,
    USUAL_BUDGETS,
    load_settings,
    save_settings,
)
from yesbut.web import session
from yesbut.web.safe import md

_FIELDS = ("tone", "length", "language", "boundaries", "deadline")


def view() -> None:
    saved = load_settings()
    st.caption("These guide a model. The built-in narrator has one voice, in English.")
    with st.form("voice", border=False):
        tones = list(dict.fromkeys([saved.tone, *TONES]))
        st.selectbox(
            "Tone (pick one, or type your own)",
            tones,
            key="tone",
            format_func=lambda tone: tone or "The game's own",
            accept_new_options=True,
        )
        st.radio(
            "Length",
            list(LENGTHS),
            list(LENGTHS).index(saved.length),
            key="length",
            format_func=lambda name: f"{name.title()}: up to {LENGTHS[name]} sentences",
            horizontal=True,
        )
        st.text_input("Language", saved.language, key="language", max_chars=40)
        st.text_area(
            "Keep out of the story",
            saved.boundaries,
            key="boundaries",
            max_chars=500,
            placeholder="Spiders; harm to children",
        )
        # Only a field that starts empty can be emptied again.
        st.session_state.setdefault("budget", saved.own_budget)
        st.number_input(
            "Longest prompt, in characters",
            *BUDGETS,
            None,
            step=1000,
            key="budget",
            placeholder=", ".join(f"{most:,} as {role}" for role, most in USUAL_BUDGETS.items()),
        )
        label = "Seconds to wait for the model before the built-in narrator steps in"
        st.number_input(
            label,
            DEADLINES[0],
            float(DEADLINES[1]),
            float(saved.deadline),
            step=5.0,
            key="deadline",
            format="%g",
            disabled="deadline" in saved.fixed,
            help=md("YESBUT_DEADLINE sets this.") if "deadline" in saved.fixed else None,
        )
        st.form_submit_button("Save", type="primary", on_click=_save)
    st.caption(md(f"To reword the prompts themselves, put your own templates in {home() / 'prompts'}."))


@session.careful
def _save() -> None:
    saved = load_settings()
    typed = {name: st.session_state[name] or "" for name in _FIELDS}
    save_settings(saved.changed(**typed, budget=st.session_state["budget"]))
    session.notify("Saved.", good=True)
