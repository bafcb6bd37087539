"""Sending a request to a model's server, within a deadline and a size."""

import json
import os
import queue
import re
import socket
import ssl
import threading
import time
from collections.abc import AsyncIterator, Callable, Generator, Iterator
from contextlib import aclosing
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from yesbut.llm.errors import Cause, Failure, from_reply
from yesbut.llm.presets import ANTHROPIC, OPENAI
from yesbut.llm.runtime import runtime
from yesbut.llm.settings import Settings

if TYPE_CHECKING:
    from httpx2 import Response
    from openai import AsyncOpenAI

Cancelled = Callable[[], bool] | threading.Event | None
# Stands for a stream's closing event, or the end of a reply that came whole.
DONE = object()

_LONGEST_BODY = 8_000_000
_LONGEST_ERROR = 64_000
_CONNECT_SECONDS = 5.0
_END = object()


class _ErrorStatus(Exception):
    def __init__(self, status: int, body: Any) -> None:
        self.status, self.body = status, body


def events(
    settings: Settings, body: dict[str, Any] | None, until: float, cancelled: Cancelled = None
) -> Generator[Any, None, None]:
    """Each JSON value in the reply to a chat request, or with no body the model list. Raises `Failure`."""
    stopped = cancelled.is_set if isinstance(cancelled, threading.Event) else cancelled or (lambda: False)
    if stopped():
        raise Failure("cancelled", settings)
    inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
    task = runtime.start(_fetch(settings, body, inbox.put))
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
    return runtime.client(settings.base_url, settings.key, lambda: _client(settings))


def _client(settings: Settings) -> "AsyncOpenAI":
    import httpx2
    import openai

    url, secret = settings.base_url, settings.key.get_secret_value() or "none"
    # The SDK would add these to every server's requests, and they often hold a gateway's key.
    ambient = re.findall(r"^\s*([^:\n]*?)\s*:", os.environ.get("OPENAI_CUSTOM_HEADERS", ""), re.M)
    if url == os.environ.get("OPENAI_BASE_URL", OPENAI.base_url).rstrip("/"):
        ambient = []
    omit: Any = openai.omit
    client = openai.AsyncOpenAI(
        base_url=url,
        # Left out, the SDK would send the environment's key to this URL.
        api_key=secret,
        default_headers={**dict.fromkeys(ambient, omit), "Authorization": f"Bearer {secret}"},
        max_retries=0,
        timeout=openai.Timeout(None, connect=_CONNECT_SECONDS),
        http_client=openai.DefaultAsyncHttpxClient(
            # A redirect would carry the story to a server that the user did not choose.
            follow_redirects=False,
            # A proxy cannot reach a server on this machine, and should not be sent its prompts.
            trust_env=not _is_local(url),
            verify=httpx2.create_ssl_context(),
            event_hooks={"response": [_stop_at_an_error]},
        ),
    )
    client.admin_api_key = None
    if url != OPENAI.base_url:
        client.organization = client.project = None
    _ = client.chat.completions.with_streaming_response
    return client


async def _stop_at_an_error(response: "Response") -> None:
    """The SDK would read an error's body whole, whatever its size."""
    if response.is_success:
        return
    start = b""
    async with aclosing(response.aiter_bytes()) as chunks:
        async for chunk in chunks:
            if len(start := start + chunk) > _LONGEST_ERROR:
                break
    text = start[:_LONGEST_ERROR].decode(errors="replace").strip()
    try:
        body = json.loads(text)
    except (ValueError, RecursionError):
        body = text
    raise _ErrorStatus(response.status_code, body)


async def _fetch(settings: Settings, body: dict[str, Any] | None, put: Callable[[Any], None]) -> None:
    answered = False
    try:
        client = prepare(settings)
        call = (
            client.chat.completions.with_streaming_response.create(**body)
            if body
            else client.models.with_streaming_response.list(**_listing(settings))
        )
        async with call as response:
            answered = True
            await _parse(response.http_response, client, settings, put)
        put(_END)
    except Exception as error:
        put(_explain(error, settings, answered))


def _listing(settings: Settings) -> dict[str, Any]:
    """Anthropic's model list belongs to its own API, which has other headers and comes in pages."""
    if settings.base_url != ANTHROPIC.base_url:
        return {}
    from openai import omit

    headers = {"x-api-key": settings.key.get_secret_value(), "anthropic-version": "2023-06-01"}
    return {"extra_headers": {**headers, "Authorization": omit}, "extra_query": {"limit": 1000}}


async def _parse(
    response: "Response", client: "AsyncOpenAI", settings: Settings, put: Callable[[Any], None]
) -> None:
    """The SDK's parser passes over HTML and plain JSON in silence, so it is given only what is a stream."""
    import httpx2
    import openai

    chunks, start = _capped(response, settings), b""
    async for chunk in chunks:
        if len(start := (start + chunk).lstrip()) > len("retry"):
            break
    if start.startswith((b"{", b"[")):
        put(_checked(json.loads(b"".join([start, *[chunk async for chunk in chunks]])), settings))
        put(DONE)
        return
    if start and not re.match(rb"(data|event|id|retry|error)?:", start):
        raise Failure("address", settings)
    closed = False

    async def content() -> AsyncIterator[bytes]:
        nonlocal closed
        chunk: bytes | None = start
        tail = b""
        while chunk is not None:
            # The SDK does not say whether a stream was closed or was dropped.
            closed = bool(re.search(rb"(?m)^data: ?\[DONE\]", tail := tail[-16:] + chunk))
            # Older llama.cpp sends an error under a field name of its own, which the SDK would skip.
            yield re.sub(rb"(?m)^error: ?(\{.*\})(?=\r?\n)", rb'data: {"error": \1}', chunk)
            chunk = None if closed else await anext(chunks, None)
        yield b"\n\n"

    stream = httpx2.Response(200, content=content(), request=response.request)
    async for event in openai.AsyncStream(cast_to=object, response=stream, client=client):
        put(_checked(event, settings))
    if closed:
        put(DONE)


async def _capped(response: "Response", settings: Settings) -> AsyncIterator[bytes]:
    size = 0
    async for chunk in response.aiter_bytes():
        if (size := size + len(chunk)) > _LONGEST_BODY:
            raise Failure("garbled", settings)
        yield chunk


def _checked(value: Any, settings: Settings) -> Any:
    first = value[0] if isinstance(value, list) and value else value
    if isinstance(first, dict) and first.get("error"):
        raise from_reply(200, first, settings)
    return value


def _explain(error: Exception, settings: Settings, answered: bool) -> Failure:
    chain = list(_causes(error))
    for each in chain:
        if isinstance(each, Failure):
            return each
        if isinstance(each, _ErrorStatus):
            return from_reply(each.status, each.body, settings)
    if not answered:
        return Failure(_why_unreachable(chain, settings.base_url), settings)
    # The SDK raises an error that it meets in a stream.
    if said := getattr(error, "body", None):
        return from_reply(200, {"error": said}, settings)
    return Failure("garbled" if isinstance(error, ValueError | RecursionError) else "broken", settings)


def _why_unreachable(chain: list[BaseException], url: str) -> Cause:
    from urllib.request import getproxies, proxy_bypass

    def has(*kinds: type[BaseException]) -> bool:
        return any(isinstance(each, kinds) for each in chain)

    # The second is a file of certificates that is not where its variable says.
    if has(ssl.SSLCertVerificationError, FileNotFoundError):
        return "certificate"
    # Wanting to read is only what a secure connection was doing when it was lost.
    if has(ssl.SSLError) and not has(ssl.SSLWantReadError):
        return "handshake"
    parts, proxies = urlsplit(url), getproxies()
    proxied = proxies.keys() & {parts.scheme, "all"} and not proxy_bypass(parts.netloc)
    # A proxy of an unknown kind stops the client from being built, whichever URLs it is for.
    if not _is_local(url) and (proxied or (proxies and isinstance(chain[0], ValueError | ImportError))):
        return "proxy"
    return "host" if has(socket.gaierror) else "unreachable"


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__


def _is_local(url: str) -> bool:
    return urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1")
