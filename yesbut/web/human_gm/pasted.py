"""Pasting notes into the notebook, with a look at what they will become."""

import streamlit as st
from markupsafe import Markup

from engine.base import IllegalInput
from engine.sheet import Entry, Panel
from yesbut.campaign import Campaign
from yesbut.campaign.human_gm import pasted
from yesbut.campaign.human_gm.pasted import Jotting
from yesbut.errors import Trouble
from yesbut.llm.settings import load_settings
from yesbut.web import draw
from yesbut.web.safe import html, show

_EXAMPLE = """People
Mara Voss: runs the union hall
Wants: a fair vote
Secret: she is on the payroll

Places
The pump house: flooded to the knee

Clocks
The strike 1/6: ticks at each arrest"""
_FORMAT = (
    "One entry to a line, as *Name: what is true*, under the headings People, Places, Things, Threads, "
    "Clocks, Secrets and Facts. A line that starts *Wants:*, *Manner:* or *Secret:* belongs to the one above."
)


def view(campaign: Campaign) -> None:
    state, key = st.session_state, f"pasted_{campaign.id}"
    # Streamlit forgets a widget that is not drawn, and a look at another part must not cost the notes.
    kept = state.setdefault(f"{key}_kept", {"text": "", "original": ""})
    loose: pasted.Kind = "secret" if campaign.head().step.state.human_gm else "fact"
    state.setdefault(key, kept["text"])
    if put := state.pop(f"{key}_put", None):
        state[key] = put[0]
    st.caption(_FORMAT + f" Any other line is kept whole, as a {loose}.")
    text = kept["text"] = st.text_area("Your notes", key=key, placeholder=_EXAMPLE, height=260)
    both = kept["original"] and st.checkbox(f"Also keep what I pasted, word for word, as a {loose}", True)

    def in_box() -> list[Jotting]:
        return pasted.read(state[key], loose) + (pasted.whole(kept["original"], loose) if both else [])

    entries: list[Jotting] = []
    try:
        entries = in_box()
    except IllegalInput as error:
        show(draw.notice(str(error)))

    def put_in_box(text: str, original: str, said: str, good: bool = True) -> None:
        kept["original"] = original
        state.update({f"{key}_put": [text], f"{key}_said": (said, good)})

    def add() -> None:
        try:
            # The box may have changed with the very click, and a second click finds it emptied.
            if not state.get(f"{key}_put") and (now := in_box()):
                _add(campaign, now)
                put_in_box("", "", f"In the notebook: {_count(now)}.")
        except (IllegalInput, Trouble) as error:
            state[f"{key}_said"] = (f"{error} Your notes are still in the box.", False)

    with st.container(horizontal=True):
        if entries:
            st.button(f"Add {_count(entries)}", key="pasted_add", type="primary", on_click=add)
        else:
            # Leaving the box is what sends its text, so this needs to do nothing.
            st.button("Preview", type="primary")
        if kept["original"]:
            st.button("Back to what I pasted", on_click=put_in_box, args=(kept["original"], "", ""))
        elif load_settings().has_model and st.button("Have the model sort them"):
            try:
                with st.spinner("Sorting"):
                    said = "Sorted. Correct it in the box, and see that no secret is out in the open."
                    put_in_box(pasted.sort(campaign, text), text, said)
            except (IllegalInput, Trouble) as error:
                state[f"{key}_said"] = (f"{error} Your notes are as you pasted them.", False)
            st.rerun()
    said, good = state.pop(f"{key}_said", ("", True))
    show(draw.notice(said, good=good)) if said else st.empty()
    show(html('<div class="yb-preview">{}</div>', draw.joined(_panel(campaign, each) for each in entries)))


def _add(campaign: Campaign, entries: list[Jotting]) -> None:
    # The desk loads only now, to keep the first page quick.
    from yesbut.desk import clocks

    campaign.notebook.write_all(each.note() for each in entries if each.kind != "clock")
    left = [each for each in entries if each.kind == "clock" and not clocks.add(campaign, each)]
    campaign.notebook.write_all(each.note() for each in left)


def _count(entries: list[Jotting]) -> str:
    return "1 entry" if len(entries) == 1 else f"{len(entries)} entries"


def _panel(campaign: Campaign, each: Jotting) -> Markup:
    note = each.note()
    known = campaign.notebook.find(note.name, note.kind) if note.name else None
    parts = {"": note.text, "Wants": note.want, "Manner": note.manner, "Secret": note.secret}
    return draw.panel(
        Panel(
            kind="character" if note.kind == "person" else "owed" if note.kind == "thread" else "scene",
            title=note.name,
            subtitle=each.kind + (f" · adds to {known.title}" if known else ""),
            entries=[Entry(label=label, text=text) for label, text in parts.items() if text],
        )
    )
