"""Rendering prompts in Jinja's sandbox, with the user's own templates before ours."""

import json
import re
from collections.abc import Mapping
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import prompts
from engine.words import tidy
from yesbut.home import home

if TYPE_CHECKING:
    from yesbut.llm.sandbox import BoundedSandbox, Sandbox

OURS = Path(prompts.__file__).parent


class Renderer:
    """Renders for one game. `problem` names a user's template that failed, after which ours are used."""

    def __init__(self, game: str) -> None:
        self.folder = re.sub(r"\W", "_", game)
        self.problem = ""
        own = home() / "prompts"
        self._own = own if own.is_dir() else None

    def render(self, names: list[str], data: Mapping[str, Any]) -> str:
        """The first of `names` that exists. In each place, a game's folder comes before the shared one."""
        if self._own:
            try:
                return _theirs(self.folder, self._own).render(names, data)
            except Exception as error:
                self.problem = self._explain(error, self._own, names[0])
                self._own = None
        return _ours(self.folder).render(names, data)

    def words(self, name: str) -> list[str]:
        """A template that is a list, an entry to a line."""
        return [line.strip() for line in self.render([name], {}).splitlines() if line.strip()]

    @staticmethod
    def _explain(error: Exception, own: Path, name: str) -> str:
        where, line = getattr(error, "filename", None), getattr(error, "lineno", None)
        trace = error.__traceback__
        while trace and not line:
            if trace.tb_frame.f_code.co_filename.startswith(str(own)):
                where = trace.tb_frame.f_code.co_filename
            trace = trace.tb_next
        place = Path(where or own / name).as_posix().removeprefix(f"{own.as_posix()}/")
        place += f", line {line}" if line else ""
        cause = tidy(str(error))[:120].rstrip(".") or type(error).__name__
        return f"Your template prompts/{place} is broken ({cause}), so the default was used."


def material(text: object) -> str:
    """Other people's words go on one line between « and », which they cannot close or forge."""
    inert = re.sub(r"<\|?|\|?>|\[/?INST\]", " ", str(text)).replace("«", "“").replace("»", "”")
    return f"«{tidy(inert)}»"


def inert(text: object) -> str:
    """For the engine's own lines, which may hold a name: one line, with no chat template's tokens."""
    return tidy(re.sub(r"<\||\|>|\[/?INST\]|[«»]", " ", str(text)))


_FILTERS = {"material": material, "inert": inert, "json": partial(json.dumps, ensure_ascii=False)}


def compile_all(game: str) -> None:
    environment = _ours(Renderer(game).folder)
    for name in environment.list_templates(extensions=["j2"]):
        environment.get_template(name)


@lru_cache(16)
def _ours(folder: str) -> "Sandbox":
    from yesbut.llm.sandbox import Sandbox

    return Sandbox([OURS / folder, OURS], _FILTERS)


def _theirs(folder: str, own: Path) -> "BoundedSandbox":
    """A new one each time: a cached template of ours would hide a file that has since been put before it."""
    from yesbut.llm.sandbox import BoundedSandbox

    return BoundedSandbox([own / folder, own, OURS / folder, OURS], _FILTERS)
