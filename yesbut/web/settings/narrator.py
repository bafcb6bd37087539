"""Choosing the model and its role. No server is contacted until the user asks."""

from collections.abc import Callable

import streamlit as st

from engine.base import IllegalInput
from yesbut.errors import Trouble
from yesbut.llm import connection, roles
from yesbut.llm.presets import BUILT_IN, PRESETS
from yesbut.llm.runtime import runtime
from yesbut.llm.settings import Role, Settings, forget_key, key_for, load_settings, save_settings
from yesbut.web import draw, gate, session
from yesbut.web.safe import html, md, show

_ROLES: dict[Role, tuple[str, str]] = {
    "gm": ("Game master", "Reads what you type, and invents what happens within the dice's terms."),
    "narrator": ("Narrator only", "The game's tables decide what happens, and the model retells it."),
}
_BY_SIZE = (
    f"A model under about {roles.GM_BILLIONS}B parameters is better as narrator. It can pass the connection "
    "test and send valid replies, and still be a poor GM: judge it by a few turns of play."
)


def view() -> None:
    saved = load_settings()
    show(html("<p>Now narrating: <b>{}</b>{}</p>", saved.speaker, _as_gm(saved)))
    if stepped_down := roles.step_down_notice(saved):
        show(draw.notice(stepped_down))
        _action("Make it the GM again", _restore)
    if gate.guarded():
        st.info(
            "Others can reach this server, so only the host can change the narrator: "
            "by environment variables, or in a run without `--host`."
        )
        return
    if saved.problem:
        show(draw.notice(saved.problem))
    if saved.fixed - {"deadline"}:
        st.caption(
            md("What is greyed out is set by OPENAI_BASE_URL, OPENAI_API_KEY, YESBUT_MODEL or YESBUT_ROLE.")
        )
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
    # The settings as they would be at the URL in the field, with whatever key is kept for it.
    there = saved.changed(preset=preset.id)
    url, key, model, remember, role = there.base_url, "", there.model, False, saved.role
    if preset.id != BUILT_IN:
        url = st.text_input("Server URL", url, key=f"url_{preset.id}", disabled="base_url" in saved.fixed)
        try:
            there = key_for(there.changed(base_url=url))
        except IllegalInput:
            there = there.changed(base_url="")
        key, remember = _key_fields(there, url)
        model = _model_field(there, url)
        role = _role_field(saved, model)

    def chosen() -> Settings:
        settings = there.changed(base_url=url, model=model, **({"role": role} if role != saved.role else {}))
        return settings.changed(key=key) if key else settings

    def save() -> str:
        save_settings(chosen(), key or None, remember)
        _empty_the_key_field()
        now = load_settings()
        if now.problem:
            raise Trouble(f"Saved, but: {now.problem}")
        return f"Saved. Narrator: {now.speaker}{_as_gm(now)}."

    def list_models() -> str:
        st.session_state[f"models_{url}"] = connection.list_models(chosen())
        return f"The server has {len(st.session_state[f'models_{url}'])} models. Pick one below."

    def test() -> str:
        ok, line = connection.check_connection(chosen())
        if not ok:
            raise Trouble(line)
        return line

    def forget() -> str:
        forget_key(there.base_url)
        _empty_the_key_field()
        return "The key is forgotten."

    with st.container(horizontal=True):
        _action("Save", save, primary=True)
        if preset.id != BUILT_IN:
            _action("List models", list_models)
            _action("Test connection", test)
        if there.key.get_secret_value() and "key" not in there.fixed:
            _action("Forget the key", forget)


def _as_gm(settings: Settings) -> str:
    return ", as GM" if settings.has_model and roles.role_now(settings) == "gm" else ""


def _restore() -> str:
    runtime.give_another_chance()
    return "The model is the GM again."


def _key_fields(there: Settings, url: str) -> tuple[str, bool]:
    field = f"{url}_{st.session_state.get('key_fields', 0)}"
    key = st.text_input(
        "API key",
        type="password",
        key=f"key_{field}",
        placeholder="A key is set. Type here to replace it." if there.key.get_secret_value() else None,
        autocomplete="off",
        disabled="key" in there.fixed,
    )
    label = "Remember the key on this computer, in a file that only you can read"
    return key, st.checkbox(
        label, there.key_remembered, key=f"remember_{field}", disabled="key" in there.fixed
    )


def _empty_the_key_field() -> None:
    """A field that has been drawn cannot be set, but a new one can take its place."""
    st.session_state["key_fields"] = st.session_state.get("key_fields", 0) + 1


def _model_field(there: Settings, url: str) -> str:
    field = f"model_{there.preset}"
    listed = st.session_state.get(f"models_{url}", [])
    known = list(dict.fromkeys(filter(None, [there.model, *listed, st.session_state.get(field)])))
    model = st.selectbox(
        "Model",
        known,
        0 if there.model else None,
        key=field,
        placeholder="Type a name, or list the server's models",
        accept_new_options=True,
        disabled="model" in there.fixed,
    )
    if advice := PRESETS[there.preset].advice:
        st.caption(md(advice))
    return model or ""


def _role_field(saved: Settings, model: str) -> Role:
    role: Role = st.radio(
        "The model's role",
        list(_ROLES),
        list(_ROLES).index(saved.role),
        format_func=lambda name: _ROLES[name][0],
        captions=[caption for _, caption in _ROLES.values()],
        disabled="role" in saved.fixed,
    )
    if role == "gm" and roles.looks_small(model):
        show(draw.notice(f"By its name, {model} is small. {_BY_SIZE}"))
    else:
        st.caption(_BY_SIZE)
    if saved.role == "narrator" and not saved.role_chosen and "role" not in saved.fixed:
        st.caption(
            "It starts as narrator because you have task templates of your own, which a GM does not use."
        )
    return role


def _action(label: str, do: Callable[[], str], *, primary: bool = False) -> None:
    if not st.button(label, type="primary" if primary else "secondary"):
        return
    try:
        with st.spinner("One moment…"):
            session.notify(do(), good=True)
    except (IllegalInput, Trouble) as error:
        session.notify(str(error))
    st.rerun()
