"""One call to the GM: its story streams as it comes, and its reply is used whole or not at all."""

import re
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import from_json

from engine.words import shortened, tidy
from yesbut.errors import Trouble
from yesbut.gm.replies import Part
from yesbut.llm.client import Call, Messages
from yesbut.llm.errors import Failure
from yesbut.llm.protocol.transport import Cancelled
from yesbut.llm.settings import Settings

R = TypeVar("R", bound=Part)

LONGEST_STORY = 5000
_CAP = 2000
_MARKUP = re.compile(r"\*+|`+|^#+ |</?(?:p|br|em|i|b|strong|div|span)\b[^<>]*>", re.M)


class Unusable(Trouble):
    """The server answered, but not as a GM. The message says how, as the start of a sentence."""


@dataclass
class Asking:
    settings: Settings
    on_story: Callable[[str], object] = lambda _: None
    cancelled: Cancelled = None
    call: Call = field(init=False)
    # Names a template of the user's that failed.
    problem: str = ""
    # How many characters of the reply came before its story.
    lead: int = 0
    asked: int = 0
    # A reply that was prose.
    prose: str = ""
    # For a reply with no story: it is given the parts so far.
    on_parts: Callable[[dict[str, Any]], object] | None = None
    # The last reply came to its end.
    whole: bool = False

    def __post_init__(self) -> None:
        self.call = Call(self.settings, self.cancelled)

    def ask(self, build: Callable[[int], Messages], shape: type[R], temperature: float, cap: int = _CAP) -> R:
        """Raises `Failure` or `Unusable`."""
        text, shown, failure = "", "", None
        self.asked += 1
        try:
            with closing(self.call.stream(build, cap, temperature, shape)) as reply:
                for text in reply:
                    if self.on_parts:
                        self.on_parts(_finished_parts(text))
                    elif (story := _story_so_far(text)) and story != shown:
                        self.lead = self.lead or max(text.find(story[0], text.find('"story"') + 9), 1)
                        self.on_story(shown := story)
        except Failure as error:
            failure = error
        self.whole = not (failure or self.call.capped) and _is_closed(text)
        # A reply that broke off after its story has lost only some notes.
        values = _finished_parts(text) if failure or self.call.capped else _whole(text)
        if failure and (failure.cause in ("cancelled", "filtered") or not values.get("story")):
            raise failure
        if "{" not in text:
            self.prose = text
            raise Unusable("The model answered in prose, not as a GM")
        try:
            return shape.model_validate(values)
        except ValidationError:
            how = "was cut off" if self.call.capped or not _is_closed(text) else "was not in the GM's form"
            raise Unusable(f"The model's reply {how}") from None


def plain(story: str) -> str:
    """Paragraphs of plain text."""
    lines = _MARKUP.sub("", story).replace("\\n", "\n").splitlines()
    return shortened("\n\n".join(filter(None, map(tidy, lines))), LONGEST_STORY)


def _story_so_far(text: str) -> str:
    story = _partial(text, "trailing-strings").get("story")
    return plain(story) if isinstance(story, str) else ""


def _whole(text: str) -> dict[str, Any]:
    # Mending would close a story that stopped in mid-sentence.
    if not _is_closed(text):
        return _finished_parts(text)
    import json_repair  # Slow to import, and most starts never need it.

    with suppress(ValueError, RecursionError):
        value = json_repair.loads(text[max(text.find("{"), 0) :])
        if isinstance(value, dict):
            return value
    return {}


def _is_closed(text: str) -> bool:
    return text.rstrip("` \r\n").endswith("}")


def _finished_parts(text: str) -> dict[str, Any]:
    return _partial(text, "on")


def _partial(text: str, mode: Any) -> dict[str, Any]:
    # Some models leave raw line breaks in a string, which JSON forbids.
    raw = re.sub(r"[\r\n\t]", " ", text[max(text.find("{"), 0) :])
    with suppress(ValueError):
        value = from_json(raw.encode(errors="replace"), allow_partial=mode)
        if isinstance(value, dict):
            return value
    return {}


def quoted_from(text: str, values: list[str]) -> str:
    """A model may shorten the player's words, but never put its own in their place."""
    said = tidy(" ".join(values))
    return said if said.casefold() in text.casefold() else ""
