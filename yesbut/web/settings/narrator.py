"""Choosing who narrates. No server is contacted until the user asks."""

from collections.abc import Callable

import streamlit as st

from engine.base import IllegalInput
from yesbut.errors import Trouble
from yesbut.llm import connection, roles
from yesbut.llm.settings import BUILT_IN, PRESETS, Settings, key_for, load_settings, save_settings
from yesbut.web import draw, gate, session
from yesbut.web.safe import html, md, show


def view() -> None:
    saved = load_settings()
    show(html("<p>Now narrating: <b>{}</b></p>", saved.speaker))
    if gate.guarded():
        st.info(
            "Others can reach this server, so only the host can change the narrator: "
            "by environment variables, or in a run without `--host`."
        )
        return
    if saved.problem:
        show(draw.notice(saved.problem))
    if stepped_down := roles.step_down_notice(saved):
        show(draw.notice(stepped_down))
    if saved.fixed:
        st.caption("What is greyed out is set by OPENAI\\_BASE\\_URL, OPENAI\\_API\\_KEY or YESBUT\\_MODEL.")
    preset = PRESETS[
        st.radio(
            "Narrator",
            list(PRESETS),
            list(PRESETS).index(saved.preset),
            format_func=lambda key: PRESETS[key].name,
            horizontal=True,
            disabled="preset" in saved.fixed,
        )
    ]
    st.caption(md(preset.hint))
    start = saved.changed(preset=preset.id)
    url, key, model, remember = start.base_url, "", start.model, False
    if preset.id != BUILT_IN:
        url = st.text_input("Server URL", url, key=f"url_{preset.id}", disabled="base_url" in saved.fixed)
        has_key = url == saved.base_url and bool(saved.key.get_secret_value())
        key = st.text_input(
            "API key",
            type="password",
            key=f"key_{url}",
            placeholder="A key is set. Type here to replace it." if has_key else None,
            autocomplete="off",
            disabled="key" in saved.fixed and url == saved.base_url,
        )
        label = "Remember the key on this computer, in a file that only you can read"
        remember = st.checkbox(label, saved.key_remembered and url == saved.base_url)
        known = list(dict.fromkeys(filter(None, [model, *st.session_state.get(f"models_{url}", [])])))
        model = (
            st.selectbox(
                "Model",
                known,
                0 if known else None,
                placeholder="Type a name, or list the server's models",
                accept_new_options=True,
                disabled="model" in saved.fixed,
            )
            or ""
        )

    def chosen() -> Settings:
        settings = start.changed(base_url=url, model=model)
        return settings.changed(key=key) if key else key_for(settings)

    def save() -> str:
        save_settings(chosen(), key or None, remember)
        now = load_settings()
        if now.problem:
            raise Trouble(f"Saved, but: {now.problem}")
        return f"Saved. Narrator: {now.speaker}."

    def list_models() -> str:
        st.session_state[f"models_{url}"] = connection.list_models(chosen())
        return f"The server has {len(st.session_state[f'models_{url}'])} models. Pick one below."

    def test() -> str:
        ok, line = connection.check_connection(chosen())
        if not ok:
            raise Trouble(line)
        return line

    def forget() -> str:
        save_settings(saved, "")
        return "The key is forgotten."

    with st.container(horizontal=True):
        _action("Save", save, primary=True)
        if preset.id != BUILT_IN:
            _action("List models", list_models)
            _action("Test connection", test)
        if saved.key.get_secret_value() and "key" not in saved.fixed:
            _action("Forget the key", forget)


def _action(label: str, do: Callable[[], str], *, primary: bool = False) -> None:
    if not st.button(label, type="primary" if primary else "secondary"):
        return
    try:
        with st.spinner("One moment…"):
            session.notify(do(), good=True)
    except (IllegalInput, Trouble) as error:
        session.notify(str(error))
    st.rerun()
