"""The only code that touches the network.

Calls run on one background event loop. A blocking read cannot be stopped, but a task can, so a deadline or
a cancelled call closes the socket at once and a local server is free for the next prompt.
"""

import asyncio
import json
import os
import queue
import re
import threading
import time
from collections.abc import AsyncIterator, Callable, Generator
from functools import lru_cache
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from pydantic import SecretStr

from yesbut.llm.failures import Failure, from_reply
from yesbut.llm.settings import OPENAI, Settings

if TYPE_CHECKING:
    from openai import AsyncOpenAI

Cancelled = Callable[[], bool] | threading.Event | None
# Stands for a stream's closing event, or the end of a reply that came whole.
DONE = object()

_LONGEST_BODY = 8_000_000
_CONNECT_SECONDS = 5.0
_END = object()
_starting = threading.Lock()
_importing = threading.Lock()


def events(
    settings: Settings, body: dict[str, Any] | None, until: float, cancelled: Cancelled = None
) -> Generator[Any, None, None]:
    """Each JSON value in the reply to a chat request, or with no body the model list. Raises `Failure`."""
    stopped = cancelled.is_set if isinstance(cancelled, threading.Event) else cancelled or (lambda: False)
    if stopped():
        raise Failure("cancelled", settings)
    inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
    with _starting:
        loop = _loop()
    task = asyncio.run_coroutine_threadsafe(_fetch(settings, body, inbox.put), loop)
    try:
        while not stopped():
            if time.monotonic() >= until:
                raise Failure("deadline", settings)
            try:
                event = inbox.get(timeout=0.02)
            except queue.Empty:
                continue
            if event is _END:
                return
            if isinstance(event, Failure):
                raise event
            yield event
        raise Failure("cancelled", settings)
    finally:
        task.cancel()


def prepare(settings: Settings) -> "AsyncOpenAI":
    """Do the slow imports and build the client. Contacts nobody."""
    # Two threads that import the SDK at once can each see half of it.
    with _importing:
        client = _client(settings.base_url, settings.key)
        _ = client.chat.completions.with_streaming_response
    return client


@lru_cache(1)
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="model-calls", daemon=True).start()
    return loop


@lru_cache(8)
def _client(url: str, key: SecretStr) -> "AsyncOpenAI":
    import openai

    secret = key.get_secret_value() or "none"
    # The SDK would add these to every server's requests, and they often hold a gateway's key.
    ambient = re.findall(r"^\s*([^:\n]*?)\s*:", os.environ.get("OPENAI_CUSTOM_HEADERS", ""), re.M)
    if url == os.environ.get("OPENAI_BASE_URL", OPENAI.base_url).rstrip("/"):
        ambient = []
    omit: Any = openai.omit
    # A proxy cannot reach a server on this machine, and should not be sent its prompts.
    local = urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1")
    client = openai.AsyncOpenAI(
        base_url=url,
        # Left out, the SDK would send the environment's key to this URL.
        api_key=secret,
        default_headers={**dict.fromkeys(ambient, omit), "Authorization": f"Bearer {secret}"},
        max_retries=0,
        timeout=openai.Timeout(None, connect=_CONNECT_SECONDS),
        # A redirect would carry the story to a server that the user did not choose.
        http_client=openai.DefaultAsyncHttpxClient(follow_redirects=False, trust_env=not local),
    )
    client.admin_api_key = None
    if url != OPENAI.base_url:
        client.organization = client.project = None
    return client


async def _fetch(settings: Settings, body: dict[str, Any] | None, put: Callable[[Any], None]) -> None:
    answered = False
    try:
        client = prepare(settings)
        call = (
            client.chat.completions.with_streaming_response.create(**body)
            if body
            else client.models.with_streaming_response.list()
        )
        async with call as response:
            answered = True
            async for event in _parse(response.iter_bytes(), settings):
                put(event)
        put(_END)
    except Failure as failure:
        put(failure)
    except Exception as error:
        if status := getattr(error, "status_code", None):
            put(from_reply(status, getattr(error, "body", None), settings))
        else:
            put(Failure("broken" if answered else "unreachable", settings))


async def _parse(chunks: AsyncIterator[bytes], settings: Settings) -> AsyncIterator[Any]:
    """The SDK's own parser passes over HTML and plain JSON in silence, and dies on one bad line."""
    other: list[bytes] = []
    streamed = False
    async for line in _lines(chunks, settings):
        name, _, data = line.partition(b":")
        if name in (b"data", b"error"):
            streamed = True
            if data.strip() == b"[DONE]":
                yield DONE
            elif data.strip():
                value = _decode(data, settings)
                yield _checked({"error": value} if name == b"error" else value, settings)
        elif name not in (b"", b"event", b"id", b"retry"):
            other.append(line)
    if not streamed and (whole := b"\n".join(other).strip()):
        if whole[:1] not in b"{[":
            raise Failure("address", settings)
        yield _checked(_decode(whole, settings), settings)
        yield DONE


async def _lines(chunks: AsyncIterator[bytes], settings: Settings) -> AsyncIterator[bytes]:
    rest, size = b"", 0
    async for chunk in chunks:
        size += len(chunk)
        if size > _LONGEST_BODY:
            raise Failure("garbled", settings)
        *lines, rest = (rest + chunk).split(b"\n")
        for line in lines:
            yield line.strip()
    yield rest.strip()


def _decode(data: bytes, settings: Settings) -> Any:
    try:
        return json.loads(data.decode(errors="replace"))
    except (ValueError, RecursionError):
        pass
    raise Failure("garbled", settings)


def _checked(value: Any, settings: Settings) -> Any:
    first = value[0] if isinstance(value, list) and value else value
    if isinstance(first, dict) and first.get("error"):
        raise from_reply(200, first, settings)
    return value
