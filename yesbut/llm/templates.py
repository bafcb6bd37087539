"""Rendering prompts in Jinja's sandbox, with the user's own templates before ours."""

import json
import re
import sys
import time
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from types import FrameType
from typing import TYPE_CHECKING, Any

import prompts
from engine.words import tidy
from yesbut.home import home

if TYPE_CHECKING:
    from jinja2.sandbox import SandboxedEnvironment

OURS = Path(prompts.__file__).parent
_LONGEST_RENDERED = 400_000
_SECONDS = 1.0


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
                return _bounded(_environment(self.folder, self._own), names, data)
            except Exception as error:
                self.problem = self._explain(error, self._own, names[0])
                self._own = None
        return _environment(self.folder, None).select_template(names).render(data).strip()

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


def compile_all(game: str) -> None:
    environment = _environment(Renderer(game).folder, None)
    for name in environment.list_templates(extensions=["j2"]):
        environment.get_template(name)


def _bounded(environment: "SandboxedEnvironment", names: list[str], data: Mapping[str, Any]) -> str:
    """The sandbox keeps a template from reaching out, but not from looping for ever."""
    until = time.thread_time() + _SECONDS

    def watch(frame: FrameType, event: str, _: object) -> Any:
        if not frame.f_code.co_filename.endswith(".j2"):
            return None
        if time.thread_time() > until:
            raise TimeoutError("it takes too long")
        return watch

    tracer = sys.gettrace()
    sys.settrace(watch)
    try:
        text = environment.select_template(names).render(data).strip()
    finally:
        sys.settrace(tracer)
    if len(text) > _LONGEST_RENDERED:
        raise ValueError("it writes too much")
    return text


def _arithmetic(context: Any, operator: str, left: Any, right: Any) -> Any:
    if operator == "**" or max(len(x) if hasattr(x, "__len__") else abs(x) for x in (left, right)) > 1000:
        raise ValueError("it multiplies too much")
    return left * right


@lru_cache(16)
def _environment(folder: str, own: Path | None) -> "SandboxedEnvironment":
    from jinja2 import FileSystemLoader, StrictUndefined
    from jinja2.sandbox import ImmutableSandboxedEnvironment

    roots = [own, OURS] if own else [OURS]
    environment = ImmutableSandboxedEnvironment(
        loader=FileSystemLoader([path for root in roots for path in (root / folder, root)]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
        # A cached template of ours would hide a file that the user has since put before it.
        cache_size=0 if own else 400,
    )
    environment.intercepted_binops = frozenset({"*", "**"})
    environment.call_binop = _arithmetic  # type: ignore[method-assign]
    environment.filters["material"] = material
    environment.filters["json"] = lambda value: json.dumps(value, ensure_ascii=False)
    return environment
