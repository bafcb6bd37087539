import runpy

from streamlit.testing.v1 import AppTest

from yesbut.web import session


def script():
    import streamlit as st
    from streamlit.runtime.scriptrunner import get_script_run_ctx

    from yesbut.web import session

    turn = st.session_state["turn"] = st.session_state.get("turn", 0) + 1
    for at in range(40):
        st.button("x", key=f"idea{at}-abc-{turn}")
    session.forget_old_widgets("-abc-", f"-abc-{turn}")
    st.session_state["held"] = len(
        get_script_run_ctx().session_state._state._new_widget_state.widget_metadata
    )


def test_old_turns_widgets_are_let_go():
    app = AppTest.from_function(script, default_timeout=60)
    for _ in range(5):
        app.run()
    assert app.session_state["held"] == 100 + 40


def test_a_streamlit_without_the_private_name_costs_only_the_tidying(monkeypatch):
    monkeypatch.delattr("streamlit.runtime.scriptrunner.get_script_run_ctx")
    fresh = runpy.run_path(session.__file__)
    assert fresh["forget_old_widgets"]("-abc-", "-abc-1") is None
