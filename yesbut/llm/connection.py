"""What Settings asks of a server: its models, and whether it answers."""

import re
import time
from contextlib import closing
from typing import Any, NamedTuple

from engine.words import tidy
from yesbut.llm import client
from yesbut.llm.errors import Failure
from yesbut.llm.presets import PRESETS
from yesbut.llm.protocol import transport
from yesbut.llm.runtime import runtime
from yesbut.llm.settings import Settings

_LIST_SECONDS = 10
# Most lists give only names. The last part is OpenAI's models that its chat endpoint does not serve.
_NOT_FOR_CHAT = re.compile(
    r"embed|rerank|whisper|transcri|moderation|realtime|deep-research|computer-use|dall-e|diffusion"
    r"|\b(?:tts|audio|live|image|imagen|video|veo|sora|lyria|flux|aqa|davinci|babbage|bge)\b"
    r"|^(?:gpt-\d|o\d).*-(?:instruct|codex|pro)\b|^codex",
    re.I,
)
_OTHER_TYPES = ("embedding", "embeddings", "image", "video", "audio", "rerank", "moderation", "language")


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
    # Gemini lists each name with a prefix that its requests do not need.
    prefix = "models/" if settings.base_url == PRESETS["gemini"].base_url else ""
    return sorted({tidy(str(row["id"])).removeprefix(prefix)[:200] for row in rows if _chats(row)})


def _chats(row: Any) -> bool:
    match row:
        case {"architecture": {"output_modalities": list(kinds)}} if kinds != ["text"]:
            return False
        case {"capabilities": {"completion_chat": False}}:
            return False
        case {"id": name} if name:
            return row.get("type") not in _OTHER_TYPES and not _NOT_FOR_CHAT.search(str(name))
    return False


def check_connection(settings: Settings) -> Connection:
    """Ask for a few real words, since a model list proves neither the key, the credit nor the model."""
    runtime.forget_habits()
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
