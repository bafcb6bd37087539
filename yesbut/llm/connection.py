"""What Settings asks of a server: its models, and whether it answers."""

import time
from contextlib import closing
from typing import NamedTuple

from engine.words import tidy
from yesbut.llm import client, transport
from yesbut.llm.failures import Failure
from yesbut.llm.settings import Settings

_LIST_SECONDS = 10
_NOT_FOR_CHAT = ("embed", "whisper", "tts", "dall-e", "moderation", "transcribe", "realtime", "gpt-image")


class Connection(NamedTuple):
    ok: bool
    line: str


def list_models(settings: Settings) -> list[str]:
    """The server's chat models, in order of name. Raises `Trouble` with a line that names the cause."""
    if not settings.base_url:
        raise Failure("unset", settings)
    if settings.lacks_key:
        raise Failure("key", settings)
    settings = settings.changed(deadline=min(settings.deadline, _LIST_SECONDS))
    with closing(transport.events(settings, None, time.monotonic() + settings.deadline)) as events:
        reply = next(events, None)
    # Ollama with nothing pulled sends null.
    rows = (reply["data"] or []) if isinstance(reply, dict) and "data" in reply else reply
    if not isinstance(rows, list):
        raise Failure("address", settings)
    names = {tidy(str(row["id"]))[:200] for row in rows if isinstance(row, dict) and row.get("id")}
    return sorted(name for name in names if not any(word in name.casefold() for word in _NOT_FOR_CHAT))


def check_connection(settings: Settings) -> Connection:
    """Ask for a few real words, since a model list proves neither the key, the credit nor the model."""
    client.forget_habits()
    try:
        if not settings.has_model:
            count = len(list_models(settings))
            advice = f"Pick a model: it has {count}." if count else "It has no models, so download one first."
            return Connection(False, f"{settings.server} answers. {advice}")
        call = client.Call(settings)
        with closing(call.stream(lambda _: [("user", "Reply with the word: ready")], 16, 0.7)) as reply:
            next(text for text in reply if text.strip())
    except Failure as failure:
        return Connection(False, str(failure))
    return Connection(
        True, f"Connected: {settings.speaker} answered in {time.monotonic() - call.started:.1f} s."
    )
