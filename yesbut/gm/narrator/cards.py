"""The narrator's calls for the desk: free text from any template, and a card's fields read from it."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from typing import Any

from engine.table import LONGEST_INVENTED
from engine.words import squeezed, upper_first
from yesbut.gm.narrator.prompts import Prompter
from yesbut.gm.narrator.request import Telling
from yesbut.llm.client import Call
from yesbut.llm.errors import Failure
from yesbut.llm.protocol.transport import Cancelled
from yesbut.llm.settings import Settings
from yesbut.text import sentences

_MARKUP = re.compile(r"</?[A-Za-z|][^>]*>|```|[{}«»]|https?://")


def complete(
    game_id: str,
    template_name: str,
    data: Mapping[str, Any],
    settings: Settings,
    on_text: Callable[[str], object] | None = None,
    cancelled: Cancelled = None,
    cap: int = 600,
) -> Telling:
    """Free text from a template such as "desk/chat.j2", sent after the game's usual opening.

    Never raises: with no reply the text is empty, the narrator is "built-in" and the notice says why.
    """
    call = Call(settings, cancelled)
    name = template_name if template_name.endswith(".j2") else f"{template_name}.j2"
    text = ""

    try:
        prompter = Prompter(game_id, settings)
        text, failure = _ask(call, lambda budget: prompter.build([name], data, budget), cap, on_text)
        if (failure or call.capped) and not sentences.is_whole(text.strip()):
            text = text.removesuffix(sentences.split(text)[1])
            failure = failure or (None if text.strip() else Failure("broken", settings))
        notice = str(failure or prompter.renderer.problem)
    except Exception as error:
        notice = f"The model could not be asked ({type(error).__name__})."
    return Telling(
        text=text.strip(),
        narrator="model" if text.strip() else "built-in",
        notice=notice,
        messages=call.messages,
        tokens_in=call.tokens_in,
        tokens_out=call.tokens_out,
        tokens_estimated=call.estimated,
    )


def read_fields(
    text: str, draft: Mapping[str, str], guide: Mapping[str, str], heroes: Sequence[str]
) -> dict[str, str]:
    """The usable fields in a reply. Less than half of them is nothing, as the rest would not match."""
    found = dict(_pairs(text))
    wanted = {squeezed(key): key for key in draft}
    given = {wanted[squeezed(key)]: value for key, value in found.items() if squeezed(key) in wanted}
    for key, value in found.items():
        near = [real for plain, real in wanted.items() if plain in squeezed(key) or squeezed(key) in plain]
        if squeezed(key) not in wanted and len(near) == 1:
            given.setdefault(near[0], value)
    fields = {}
    for key, value in given.items():
        value = sentences.clean(value)
        if _is_name(key) and any(_same_name(value, hero) for hero in heroes):
            # The other fields are about that name.
            return {}
        echo = squeezed(value) in (squeezed(key), squeezed(guide.get(key, "")), "")
        # A paragraph where the draft has a name would not fit the sentence that it goes into.
        longest = min(LONGEST_INVENTED, 3 * len(draft[key]) + 80) if draft[key] else LONGEST_INVENTED
        if not echo and len(value) <= longest and not _MARKUP.search(value):
            fields[key] = _shaped(value, draft[key])
    fresh = [key for key in fields if squeezed(fields[key]) != squeezed(draft[key])]
    return fields if fresh and len(fields) * 2 >= len(draft) else {}


def _ask(
    call: Call,
    build: Callable[[int], list[tuple[str, str]]],
    cap: int,
    on_text: Callable[[str], object] | None,
) -> tuple[str, Failure | None]:
    text = ""
    try:
        with closing(call.stream(build, cap, 0.8)) as reply:
            for text in reply:
                if on_text:
                    on_text(text.strip())
    except Failure as failure:
        return ("" if failure.cause == "cancelled" else text), failure
    return text, None


def _pairs(text: str) -> Iterator[tuple[str, str]]:
    if "{" not in text:
        yield from re.findall(r"^\W*(\w[\w ]{0,30}?)\W*: *(.+)$", text, re.M)
        return
    import json_repair  # Slow to import, and most starts never need it.

    text = text[text.index("{") :]
    try:
        pairs = list(_leaves(json_repair.loads(text)))
    except (ValueError, RecursionError):
        return
    # Repair closes a string that was cut off, but half a value is of no use.
    cut = text.count("{") > text.count("}") and not text.rstrip(", \n`").endswith('"')
    yield from pairs[:-1] if cut and pairs and text.rstrip().endswith(pairs[-1][1][-8:]) else pairs


def _leaves(value: Any, key: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for name, each in value.items():
            yield from _leaves(each, str(name))
    elif isinstance(value, list) and value:
        words = all(isinstance(each, str) for each in value)
        yield from _leaves(
            ", ".join(value) if words else next(e for e in value if not isinstance(e, str)), key
        )
    elif isinstance(value, str) and squeezed(key):
        yield key, value


def _shaped(value: str, draft: str) -> str:
    """The engine sets a field into its own sentences, so it must start and end as the draft does."""
    if sentences.is_whole(draft):
        return upper_first(sentences.finished(value) or value)
    value = value.rstrip(".")
    return value[0].lower() + value[1:] if draft[:1].islower() and re.match("(?:An?|The) ", value) else value


def _is_name(key: str) -> bool:
    return "name" in key.casefold()


def _same_name(name: str, hero: str) -> bool:
    return bool(hero) and bool(re.search(rf"(?<!\w){re.escape(hero)}(?!\w)", name, re.I))
