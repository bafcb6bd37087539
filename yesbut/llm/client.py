"""One reply from any compatible server. Where a server differs, the request adapts and the lesson is kept."""

import re
import time
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import BaseModel

from yesbut.llm.errors import Failure
from yesbut.llm.habits import Habits
from yesbut.llm.presets import preset_at
from yesbut.llm.protocol import dialects, refusals, thinking, transport
from yesbut.llm.protocol.chunks import Received
from yesbut.llm.protocol.transport import Cancelled
from yesbut.llm.runtime import runtime
from yesbut.llm.settings import BUDGETS, Settings

Messages = list[tuple[str, str]]

# A server may ignore the cap, so the characters are counted here too.
_CHARACTERS_PER_TOKEN = 4
_LONGEST_RAW = 60_000
_MOST_REQUESTS = 13


def habits_of(settings: Settings) -> Habits:
    return runtime.habits(settings.base_url, settings.model)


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
        """The visible reply so far, each time it changes. `build` makes the prompt for a budget.

        A server may refuse or ignore `schema`, so describe it in the prompt too, and validate the reply.
        A reply to a schema is never asked for again once it has begun.
        """
        settings = self.settings
        if not settings.has_model:
            raise Failure("unset", settings)
        habits = habits_of(settings)
        budget = settings.budget_as("narrator") if habits.stepped_down else settings.budget
        hosted = preset_at(settings.base_url).needs_key
        first = dialect = habits.dialect
        for left in reversed(range(_MOST_REQUESTS)):
            messages = build(min(budget, dialect.room or budget))
            self.messages = _without_system(messages) if "system" in dialect.refused else messages
            body = {
                "model": settings.model,
                "messages": [{"role": role, "content": content} for role, content in self.messages],
                **dialects.fields(dialect, cap, temperature, schema),
            }
            began = False
            try:
                with closing(self._read(body, habits, cap, again=not (schema or dialect.thinks))) as reply:
                    for text in reply:
                        if not began and dialect != first:
                            habits.dialect = dialect
                        began = True
                        yield text
                return
            except Failure as failure:
                if not left or (began and (schema or failure.cause != "thinking")):
                    raise
                tried = dialect
                # One local server answers an overflow with silence, and not even a reason for finishing.
                silent = failure.cause == "empty" and not (failure.said or hosted)
                if failure.cause == "overflow" or (silent and size(messages) > BUDGETS[0]):
                    if schema:
                        dialect = replace(dialect, may_think_unseen=False)
                    if size(build(smaller := size(messages) * 2 // 3)) < size(messages):
                        dialect = replace(dialect, room=smaller)
                else:
                    dialect = dialects.reworded(dialect, first, failure, schema is not None, hosted)
                if dialect == tried:
                    raise
            if began:
                yield ""

    def _read(
        self, body: dict[str, Any], habits: Habits, cap: int, again: bool
    ) -> Generator[str, None, None]:
        """`again` allows a reply that thinking cut short to be given up for one with more room."""
        settings = self.settings
        got, shown = Received(), ""
        done = overran = self.capped = False
        until = self.started + settings.deadline
        try:
            with closing(transport.events(settings, body, until, self.cancelled)) as events:
                for event in events:
                    if done := event is transport.DONE:
                        break
                    got.add(event)
                    text = self._visible(got.text, habits, ended=False)
                    if refusals.is_refusal(text):
                        raise Failure("declined", settings)
                    if text != shown and (shown or text.strip()) and not refusals.may_become_one(text):
                        yield (shown := text)
                    if (
                        overran := len(shown) > cap * _CHARACTERS_PER_TOKEN * 2
                        or len(got.text) > _LONGEST_RAW
                    ):
                        break
        finally:
            habits.unopened |= thinking.closes_unopened(got.text)
            if got.text or got.usage:
                self._count(got, habits)
        self.capped = overran or got.finish == "length"
        # Held text that ran into the cap is reasoning that never closed.
        text = self._visible(got.text, habits, ended=not self.capped)
        if got.refusal or got.finish == "refusal" or refusals.is_refusal(text):
            raise Failure("declined", settings, got.refusal)
        if text != shown and (shown or text.strip()):
            yield text
        if got.finish.startswith("content_filter"):
            raise Failure("filtered", settings)
        thought = got.reasoned or got.thought_unseen or len(got.text) > len(text) + 100
        if not text.strip():
            spent = thought or got.text.strip() or self.capped
            raise Failure("thinking" if spent else "empty", settings, said=got.finish)
        if got.finish == "error" or not (got.finish or done or overran):
            raise Failure("broken", settings)
        # No language takes under two bytes a token, so the rest of the cap went somewhere unseen.
        starved = self.capped and not overran and (thought or len(text.encode(errors="replace")) < cap * 2)
        # A whole sentence has been read by now, and is taken back only on the server's own evidence.
        if starved and again and (thought or not re.search(r"[.!?]\s", text)):
            raise Failure("thinking", settings)
        if thought:
            habits.dialect = dialects.for_a_thinker(habits.dialect)
        elif starved:
            habits.dialect = replace(habits.dialect, thinks=True)

    def _visible(self, raw: str, habits: Habits, ended: bool) -> str:
        text = thinking.visible(raw, habits.unopened, ended)
        key = self.settings.key.get_secret_value()
        # Local servers take any word as a key, and a short one may be a word of the story.
        return text.replace(key, "[key]") if len(key) >= 12 else text

    def _count(self, got: Received, habits: Habits) -> None:
        sent, written, characters = got.tokens_in, got.tokens_out, size(self.messages)
        if not sent:
            sent, written = characters // _CHARACTERS_PER_TOKEN, len(got.text) // _CHARACTERS_PER_TOKEN + 1
            self.estimated = True
        elif _was_cut(sent, characters):
            habits.dialect, self.truncated = replace(habits.dialect, room=sent * 3), True
        self.tokens_in += sent
        self.tokens_out += written
        self.tokens_cached += got.tokens_cached


def _was_cut(tokens: int, characters: int) -> bool:
    """Prose never averages six characters a token, and seldom fills a power of two exactly."""
    brim = (1 << (tokens - 1).bit_length()) - tokens <= 2
    return tokens >= 1000 and characters > tokens * (_CHARACTERS_PER_TOKEN if brim else 6)


def _without_system(messages: Messages) -> Messages:
    (role, opening), *rest = messages
    if role != "system":
        return messages
    return [("user", f"{opening}\n\n{rest[0][1]}"), *rest[1:]]


def size(messages: Messages) -> int:
    return sum(len(content) for _, content in messages)
