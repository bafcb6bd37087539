"""One reply from any compatible server. Where a server differs, the request adapts and the lesson is kept."""

import re
import time
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel

from yesbut.llm import schemas, thinking, transport
from yesbut.llm.failures import Failure
from yesbut.llm.habits import Habits, known
from yesbut.llm.settings import BUDGETS, OPENAI, Settings
from yesbut.llm.transport import Cancelled

Messages = list[tuple[str, str]]

# Tokens on top of the reply's own, for a model that thinks first.
_THINKING_ROOM = 4000
# A server may ignore the cap, so the characters are counted here too.
_CHARACTERS_PER_TOKEN = 4
_LONGEST_RAW = 60_000
_OPTIONAL = ("temperature", "stream_options", "reasoning_effort")
_MOST_REFUSALS = 12


def habits_of(settings: Settings) -> Habits:
    fresh = Habits()
    if settings.base_url == OPENAI.base_url:
        fresh = Habits("max_completion_tokens", {"temperature"}, thinks=True)
    return known.setdefault((settings.base_url, settings.model), fresh)


def forget_habits() -> None:
    known.clear()


@dataclass
class Call:
    """The requests behind one result. They share a deadline and a count of tokens."""

    settings: Settings
    cancelled: Cancelled = None
    started: float = field(default_factory=time.monotonic)
    messages: Messages = field(default_factory=list)
    tokens_in: int = 0
    tokens_out: int = 0
    # The part of `tokens_in` that the server had cached.
    tokens_cached: int = 0
    # The server gave no count, or the reply was stopped before it.
    estimated: bool = False
    # The last reply ran into the cap.
    capped: bool = False
    # The server dropped part of the prompt without a word.
    truncated: bool = False

    def stream(
        self,
        build: Callable[[int], Messages],
        cap: int,
        temperature: float,
        schema: type[BaseModel] | None = None,
    ) -> Generator[str, None, None]:
        """The visible reply so far, each time it grows. `build` makes the prompt for a budget.

        A server may refuse or ignore `schema`, so describe it in the prompt too, and validate the reply.
        """
        if not self.settings.has_model:
            raise Failure("unset", self.settings)
        habits = habits_of(self.settings)
        budget = self.settings.budget_as("narrator") if habits.stepped_down else self.settings.budget
        budget = min(budget, habits.room or budget)
        room = habits.room
        asked = habits.format if schema else "none"
        for refusals in range(_MOST_REFUSALS + 1):
            messages = build(budget)
            self.messages = _without_system(messages) if "system" in habits.refused else messages
            started = False
            body = self._body(habits, cap, temperature)
            if schema and asked != "none":
                body["response_format"] = schemas.response_format(schema, asked)
            try:
                with closing(self._read(body, habits, cap)) as reply:
                    for text in reply:
                        started = True
                        habits.room = min(room, habits.room or room) if room else habits.room
                        habits.format = asked if schema else habits.format
                        yield text
            except Failure as failure:
                if started or refusals == _MOST_REFUSALS:
                    raise
                # One server answers an overflow with silence.
                silent = failure.cause == "empty" and size(messages) > BUDGETS[0]
                smaller = size(messages) * 2 // 3
                if (failure.cause == "overflow" or silent) and size(build(smaller)) < size(messages):
                    budget = room = smaller
                elif asked != "none" and _may_be_the_format(failure):
                    asked = "json_object" if asked == "json_schema" else "none"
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
        cached = _part(usage.get("prompt_tokens_details"), "cached_tokens")
        self.tokens_cached += cached if isinstance(cached, int) else 0


def _may_be_the_format(failure: Failure) -> bool:
    other = any(
        name in failure.said for name in (*_OPTIONAL, "max_tokens", "max_completion_tokens", "system")
    )
    named = re.search("response_format|json_schema|json_object", failure.said)
    return failure.cause in ("refused", "server") and bool(named or not other)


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
