"""One reply from any compatible server. Where a server differs, the request adapts and the lesson is kept."""

import re
import time
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

from yesbut.narrator import thinking, transport
from yesbut.narrator.failures import Failure
from yesbut.narrator.settings import OPENAI, Settings
from yesbut.narrator.transport import Cancelled

Messages = list[tuple[str, str]]

# Tokens on top of the reply's own, for a model that thinks first.
_THINKING_ROOM = 4000
# A server may ignore the cap, so the characters are counted here too.
_CHARACTERS_PER_TOKEN = 4
_LONGEST_RAW = 60_000
_OPTIONAL = ("temperature", "stream_options", "reasoning_effort")
_MOST_REFUSALS = 6


@dataclass
class Habits:
    """What one model on one server has turned out to need."""

    cap_field: str = "max_tokens"
    refused: set[str] = field(default_factory=set)
    thinks: bool = False
    unopened: bool = False
    # The most characters of prompt that it has room for, once one has overflowed.
    room: int | None = None


_habits: dict[tuple[str, str], Habits] = {}


def habits_of(settings: Settings) -> Habits:
    fresh = Habits()
    if settings.base_url == OPENAI.base_url:
        fresh = Habits("max_completion_tokens", {"temperature"}, thinks=True)
    return _habits.setdefault((settings.base_url, settings.model), fresh)


def forget_habits() -> None:
    _habits.clear()


@dataclass
class Call:
    """The requests behind one result. They share a deadline and a count of tokens."""

    settings: Settings
    cancelled: Cancelled = None
    started: float = field(default_factory=time.monotonic)
    messages: Messages = field(default_factory=list)
    tokens_in: int = 0
    tokens_out: int = 0
    # The server gave no count, or the reply was stopped before it.
    estimated: bool = False
    # The last reply ran into the cap.
    capped: bool = False
    # The server dropped part of the prompt without a word.
    truncated: bool = False

    def stream(
        self, build: Callable[[int], Messages], cap: int, temperature: float
    ) -> Generator[str, None, None]:
        """The visible reply so far, each time it grows. `build` makes the prompt for a budget."""
        if not self.settings.has_model:
            raise Failure("unset", self.settings)
        habits = habits_of(self.settings)
        budget = min(self.settings.budget, habits.room or self.settings.budget)
        for refusals in range(_MOST_REFUSALS + 1):
            messages = build(budget)
            self.messages = _without_system(messages) if "system" in habits.refused else messages
            started = False
            try:
                with closing(self._read(self._body(habits, cap, temperature), habits, cap)) as reply:
                    for text in reply:
                        started = True
                        yield text
            except Failure as failure:
                if started or refusals == _MOST_REFUSALS:
                    raise
                if failure.cause == "overflow" and size(build(smaller := size(messages) * 2 // 3)) < size(
                    messages
                ):
                    budget = habits.room = smaller
                elif not _adapt(habits, failure):
                    raise
            else:
                return

    def _body(self, habits: Habits, cap: int, temperature: float) -> dict[str, Any]:
        body = {
            "model": self.settings.model,
            "messages": [{"role": role, "content": content} for role, content in self.messages],
            "stream": True,
            "stream_options": {"include_usage": True},
            "temperature": temperature,
            habits.cap_field: cap + _THINKING_ROOM * habits.thinks,
        }
        if habits.thinks:
            body["reasoning_effort"] = "low"
        return {name: value for name, value in body.items() if name not in habits.refused}

    def _read(self, body: dict[str, Any], habits: Habits, cap: int) -> Generator[str, None, None]:
        settings = self.settings
        raw = shown = finish = ""
        usage: dict[str, Any] = {}
        reasoned = done = self.capped = False
        until = self.started + settings.deadline
        try:
            with closing(transport.events(settings, body, until, self.cancelled)) as events:
                for event in events:
                    if done := event is transport.DONE:
                        break
                    choice = _part(_part(event, "choices"), 0)
                    delta = _part(choice, "delta") or _part(choice, "message")
                    usage = counts if isinstance(counts := _part(event, "usage"), dict) else usage
                    finish = str(_part(choice, "finish_reason") or finish)
                    finish = "content_filter" if _part(delta, "refusal") else finish
                    reasoned |= bool(_part(delta, "reasoning") or _part(delta, "reasoning_content"))
                    raw += _text(_part(delta, "content"))
                    if (text := self._visible(raw, habits, ended=False)) != shown:
                        yield (shown := text)
                    if len(shown) > cap * _CHARACTERS_PER_TOKEN * 2 or len(raw) > _LONGEST_RAW:
                        finish = "length"
                        break
        finally:
            habits.unopened |= thinking.closes_unopened(raw)
            if raw or usage:
                self._count(usage, raw, habits)
        self.capped = finish == "length"
        # Held text that ran into the cap is reasoning that never closed.
        text = shown if self.capped else self._visible(raw, habits, ended=True)
        if text != shown:
            yield text
        if finish == "content_filter":
            raise Failure("filtered", settings)
        if not text.strip():
            raise Failure("thinking" if reasoned or raw.strip() or self.capped else "empty", settings)
        if finish == "error" or not (finish or done):
            raise Failure("broken", settings)
        habits.thinks |= reasoned or len(raw) > len(text) + 100

    def _visible(self, raw: str, habits: Habits, ended: bool) -> str:
        text = thinking.visible(raw, habits.unopened, ended)
        key = self.settings.key.get_secret_value()
        # Local servers take any word as a key, and a short one may be a word of the story.
        return text.replace(key, "[key]") if len(key) >= 12 else text

    def _count(self, usage: dict[str, Any], raw: str, habits: Habits) -> None:
        sent, written = usage.get("prompt_tokens"), usage.get("completion_tokens")
        characters = size(self.messages)
        if not (isinstance(sent, int) and isinstance(written, int)):
            sent, written = characters // _CHARACTERS_PER_TOKEN, len(raw) // _CHARACTERS_PER_TOKEN + 1
            self.estimated = True
        # Prose never averages six characters a token: the server read only what its context holds.
        elif sent >= 1000 and characters > sent * 6:
            habits.room, self.truncated = sent * 3, True
        self.tokens_in += sent
        self.tokens_out += written


def _adapt(habits: Habits, failure: Failure) -> bool:
    """Change the next request to suit a refusal. False if there is nothing left to try."""
    said = failure.said
    if failure.cause == "thinking" and not habits.thinks:
        habits.thinks = True
        return True
    # A chat template's complaint can arrive as a 500.
    if failure.cause not in ("refused", "server"):
        return False
    if "system" not in habits.refused and re.search(
        r"system.{0,12}(role|message|prompt|instruction)|role.{0,60}system|developer instruction|alternate",
        said,
    ):
        habits.refused.add("system")
        return True
    if failure.cause == "server":
        return False
    if habits.cap_field in said and habits.cap_field not in habits.refused:
        habits.refused.add(habits.cap_field)
        habits.cap_field = "max_completion_tokens" if habits.cap_field == "max_tokens" else "max_tokens"
        return True
    named = {name for name in _OPTIONAL if name in said}
    if re.search(r"\bstream(ing)?\b", said):
        named |= {"stream", "stream_options"}
    # A refusal that names nothing gets the plainest request.
    dropped = (named or set(_OPTIONAL)) - habits.refused
    habits.refused |= dropped
    return bool(dropped)


def _without_system(messages: Messages) -> Messages:
    (role, opening), *rest = messages
    if role != "system":
        return messages
    return [("user", f"{opening}\n\n{rest[0][1]}"), *rest[1:]]


def size(messages: Messages) -> int:
    return sum(len(content) for _, content in messages)


def _part(value: Any, key: str | int) -> Any:
    """Any level of a chunk can be missing, null or of another type."""
    if isinstance(key, int):
        return value[key] if isinstance(value, list) and value else None
    return value.get(key) if isinstance(value, dict) else None


def _text(content: Any) -> str:
    if isinstance(content, list):
        return "".join(_text(_part(each, "text")) for each in content if _part(each, "type") == "text")
    return content if isinstance(content, str) else ""
