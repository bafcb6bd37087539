from streamlit.testing.v1 import AppTest

from yesbut.llm.roles import gm_failed, role_now
from yesbut.llm.settings import load_settings, save_settings


def page():
    from yesbut.web.settings import narrator

    narrator.view()


def test_a_step_down_is_shown_with_the_way_back():
    save_settings(load_settings().changed(preset="ollama", model="large"))
    settings = load_settings()
    while not gm_failed(settings):
        pass
    app = AppTest.from_function(page, default_timeout=60).run()
    assert any("only narrates" in each.proto.body for each in app.get("html"))
    next(each for each in app.button if each.label == "Make it the GM again").click().run()
    assert role_now(settings) == "gm" and not app.exception
    assert "Make it the GM again" not in [each.label for each in app.button]
