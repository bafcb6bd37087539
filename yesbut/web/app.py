"""The frame round every page: the look, the gate, the navigation, and trouble with the saves."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path

import streamlit as st

from engine.base import IllegalInput
from engine.games import all_games
from yesbut import threads
from yesbut.campaign import Damaged, NotFound
from yesbut.errors import Trouble
from yesbut.web import draw, gate, session
from yesbut.web.safe import show

HERE = Path(__file__).parent
# URL path to the title and the module whose `page()` draws it. A module loads on its first visit.
PAGES = {
    "play": ("Play", "play.page"),
    "desk": ("GM desk", "desk.page"),
    "campaigns": ("Campaigns", "campaigns.page"),
    "rules": ("Rules", "rules"),
    "settings": ("Settings", "settings.page"),
}

# Streamlit would ask an outside service for this machine's address when it sees a foreign Origin.
with suppress(ImportError):
    vars(import_module("streamlit.net_util"))["get_external_ip"] = cache(lambda: None)


def main() -> None:
    # An image for an icon would import numpy and Pillow before the first page.
    st.set_page_config(page_title="Yes, But", page_icon="🎲", initial_sidebar_state=340)
    st.html(_style())
    pages = {
        path: st.Page(_opener(module), title=title, url_path=path, default=path == "play")
        for path, (title, module) in PAGES.items()
    }
    admitted = gate.admitted()
    current = st.navigation(list(pages.values()), position="top" if admitted else "hidden")
    if not admitted:
        return
    if wanted := st.session_state.pop("go_to", None):
        st.switch_page(pages[wanted[0]], query_params=wanted[1])
    session.campaign_id()
    session.show_binned()
    current.run()


def preload() -> None:
    """What the first page needs."""
    import_module("yesbut.web.play.page")
    all_games()


@cache
def warm_up() -> None:
    """Once, after the first page is drawn: what the first roll and the first telling would wait for."""

    def load() -> None:
        from yesbut.gm.narrator import telling
        from yesbut.llm.settings import load_settings
        from yesbut.text import reading

        reading.start()
        telling.warm_up(load_settings())

    # A moment later, since the browser is still drawing that page, perhaps on the same cores.
    threads.start("warm-up", load, delay=1)


@cache
def _style() -> str:
    return (
        "<style>"
        + "".join(path.read_text("utf-8") for path in sorted(HERE.glob("styles/*.css")))
        + "</style>"
    )


def _opener(module: str) -> Callable[[], None]:
    def open_page() -> None:
        try:
            import_module(f"yesbut.web.{module}").page()
        except NotFound as error:
            session.select("")
            session.notify(str(error))
            st.rerun()
        except Damaged as error:
            show(draw.notice(str(error)))
            import_module("yesbut.web.campaigns.backups").recover()
        except (Trouble, IllegalInput) as error:
            show(draw.notice(str(error)))
            st.button("Try again")
        warm_up()

    return open_page
