"""Reading a large JSON object a part at a time, so that memory follows its largest part and not its size."""

import io
import json
import re
from collections.abc import Container, Iterator
from typing import Any

# In characters.
LARGEST_PART = 8_000_000

_MARK = re.compile(r"[^ \t\r\n]")


def parts(data: bytes, lists: Container[str]) -> Iterator[tuple[str, Any]]:
    """Each key with its value or, for a key in `lists`, with each item in turn. Bad JSON is a ValueError."""
    reader = _Reader(data)
    for _ in reader.members("{", "}"):
        if not isinstance(key := reader.value(), str):
            raise ValueError("it is not JSON")
        reader.take(":")
        for _ in reader.members("[", "]") if key in lists else [None]:
            yield key, reader.value()
    if reader.peek():
        raise ValueError("it goes on past its end")


class _Reader:
    def __init__(self, data: bytes) -> None:
        self._stream = io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data), newline="")
        self._decoder = json.JSONDecoder()
        self._text, self._at = "", 0

    def peek(self) -> str:
        """The next character that is not a space, with a whole part in hand after it. Empty at the end."""
        while True:
            mark = _MARK.search(self._text, self._at)
            self._at = mark.start() if mark else len(self._text)
            if len(self._text) - self._at >= LARGEST_PART or not (
                more := self._stream.read(LARGEST_PART // 2)
            ):
                return mark[0] if mark else ""
            self._text, self._at = self._text[self._at :] + more, 0

    def take(self, mark: str) -> None:
        if self.peek() != mark:
            raise ValueError(f"a “{mark}” is missing")
        self._at += 1

    def members(self, opening: str, closing: str) -> Iterator[None]:
        """Stops before each member, for the caller to read it."""
        self.take(opening)
        if self.peek() != closing:
            yield
            while self.peek() == ",":
                self._at += 1
                yield
        self.take(closing)

    def value(self) -> Any:
        self.peek()
        try:
            value, self._at = self._decoder.raw_decode(self._text, self._at)
        except (ValueError, RecursionError) as error:
            raise ValueError(f"a part of it is not JSON, or is over {LARGEST_PART // 10**6} MB") from error
        return value
