"""Adding up the chunks of a reply. Any level of one can be missing, null or of another type."""

from dataclasses import dataclass, field
from typing import Any


@dataclass
class Received:
    # With any reasoning that came in tags.
    text: str = ""
    refusal: str = ""
    finish: str = ""
    # Reasoning came in a field of its own.
    reasoned: bool = False
    usage: dict[str, Any] = field(default_factory=dict)

    def add(self, chunk: Any) -> None:
        choice = _part(_part(chunk, "choices"), 0)
        delta = _part(choice, "delta") or _part(choice, "message")
        self.text += _text(_part(delta, "content"))
        self.refusal += _text(_part(delta, "refusal"))
        self.finish = str(_part(choice, "finish_reason") or self.finish).casefold()
        self.reasoned |= bool(_part(delta, "reasoning") or _part(delta, "reasoning_content"))
        if isinstance(usage := _part(chunk, "usage"), dict):
            self.usage = usage

    @property
    def tokens_in(self) -> int:
        return self._count("prompt_tokens")

    @property
    def tokens_cached(self) -> int:
        return self._count("prompt_tokens_details", "cached_tokens")

    @property
    def tokens_out(self) -> int:
        # Gemini counts its thinking in the total alone.
        return max(self._count("completion_tokens"), self._count("total_tokens") - self.tokens_in)

    @property
    def thought_unseen(self) -> bool:
        reported = self._count("completion_tokens_details", "reasoning_tokens")
        return reported > 0 or self.tokens_out > self._count("completion_tokens")

    def _count(self, *path: str) -> int:
        value: Any = self.usage
        for name in path:
            value = _part(value, name)
        return value if isinstance(value, int) and value > 0 else 0


def _part(value: Any, key: str | int) -> Any:
    if isinstance(key, int):
        return value[key] if isinstance(value, list) and value else None
    return value.get(key) if isinstance(value, dict) else None


def _text(content: Any) -> str:
    if isinstance(content, list):
        return "".join(_text(_part(each, "text")) for each in content if _part(each, "type") == "text")
    return content if isinstance(content, str) else ""
