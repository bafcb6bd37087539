"""A scriptable OpenAI-compatible server on loopback, for tests and benchmarks.

with FakeServer() as server:
    server.queue("The door gives.", Reply("Slowly now.", delay=0.2), error(429))
    ...  # point OPENAI_BASE_URL at server.url, or use server.settings()
    assert server.requests[0].body["stream"]
"""

import json
import re
import select
import ssl
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

from yesbut.llm.settings import Settings


@dataclass
class Reply:
    text: str = ""
    # In place of the text's words. A string is content, a dict is a whole event, bytes go out as they are,
    # and an Event holds the stream until it is set.
    chunks: list[str | dict[str, Any] | bytes | threading.Event] | None = None
    # Seconds before the headers, and before each chunk.
    wait: float = 0
    delay: float = 0
    finish: str | None = "stop"
    usage: tuple[int, int] | None = (120, 30)
    done: bool = True
    # A body in place of the stream: text, or a value to send as JSON.
    body: Any = None
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)


@dataclass
class Received:
    path: str
    headers: dict[str, str]
    body: dict[str, Any]
    at: float = field(default_factory=time.perf_counter)
    # Set if the client closed the connection before the reply was over.
    hung_up: threading.Event = field(default_factory=threading.Event)

    @property
    def prompt(self) -> str:
        return "\n".join(message["content"] for message in self.body["messages"])


Script = str | Reply | Callable[[Received], "str | Reply"]


def error(status: int, message: str = "Something went wrong", **fields: Any) -> Reply:
    return Reply(status=status, body={"error": {"message": message, **fields}})


def delta(finish: str | None = None, **fields: Any) -> dict[str, Any]:
    choice = {"index": 0, "delta": fields, "finish_reason": finish}
    return {"id": "fake", "object": "chat.completion.chunk", "model": "fake", "choices": [choice]}


class FakeServer:
    """Answers with the queued replies in order, then with `default`."""

    def __init__(
        self, default: Script = "Dust sifts down from the ceiling.", tls: ssl.SSLContext | None = None
    ) -> None:
        self.default = default
        self.models: list[str] | Reply = ["fake", "fake-large"]
        # Chat requests, and requests for the model list.
        self.requests: list[Received] = []
        self.listings: list[Received] = []
        self.closed = threading.Event()
        self._queue: deque[Script] = deque()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), type("Handler", (_Handler,), {"fake": self}))
        if tls:
            self._http.socket = tls.wrap_socket(self._http.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self._http.server_port}/v1"
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()

    def queue(self, *replies: Script) -> None:
        self._queue.extend(replies)

    def settings(self, **fields: Any) -> Settings:
        return Settings(**{"preset": "custom", "base_url": self.url, "model": "fake", **fields})

    def environment(self, role: str = "") -> dict[str, str]:
        return {"OPENAI_BASE_URL": self.url, "YESBUT_MODEL": "fake"} | ({"YESBUT_ROLE": role} if role else {})

    def reply_to(self, request: Received) -> Reply:
        self.requests.append(request)
        script = self._queue.popleft() if self._queue else self.default
        reply = script(request) if callable(script) else script
        return Reply(reply) if isinstance(reply, str) else reply

    def close(self) -> None:
        self.closed.set()
        self._http.shutdown()
        self._http.server_close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class _Handler(BaseHTTPRequestHandler):
    fake: FakeServer
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        request = self._received({})
        self.fake.listings.append(request)
        models = self.fake.models
        if not isinstance(models, Reply):
            models = Reply(body={"object": "list", "data": [{"id": name} for name in models]})
        self._send(models if self.path == "/v1/models" else _NOT_FOUND, request)

    def do_POST(self) -> None:
        request = self._received(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self._send(
            self.fake.reply_to(request) if self.path == "/v1/chat/completions" else _NOT_FOUND, request
        )

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def _received(self, body: dict[str, Any]) -> Received:
        return Received(self.path, {name.lower(): value for name, value in self.headers.items()}, body)

    def _send(self, reply: Reply, request: Received) -> None:
        try:
            self._pause(reply.wait)
            self.send_response(reply.status)
            kind = "text/html" if isinstance(reply.body, str) else "application/json"
            kind = "text/event-stream" if reply.body is None else kind
            for name, value in {"Content-Type": kind, **reply.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            if reply.body is None:
                self._stream(reply)
            else:
                self.wfile.write(
                    (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
                )
        except OSError:
            request.hung_up.set()

    def _stream(self, reply: Reply) -> None:
        for chunk in re.findall(r"\s*\S+", reply.text) if reply.chunks is None else reply.chunks:
            self._pause(reply.delay)
            if isinstance(chunk, threading.Event):
                while not chunk.is_set():
                    self._pause(0.01)
            else:
                self._event(delta(content=chunk) if isinstance(chunk, str) else chunk)
        if reply.finish:
            self._event(delta(reply.finish))
        if reply.usage:
            sent, written = reply.usage
            self._event({"choices": [], "usage": {"prompt_tokens": sent, "completion_tokens": written}})
        if reply.done:
            self._event(b"data: [DONE]\n\n")

    def _event(self, event: dict[str, Any] | bytes) -> None:
        self.wfile.write(event if isinstance(event, bytes) else f"data: {json.dumps(event)}\n\n".encode())

    def _pause(self, seconds: float) -> None:
        """Wait, but notice a client that hangs up or a server that closes."""
        until = time.monotonic() + seconds
        while (left := until - time.monotonic()) > 0:
            if select.select([self.connection], [], [], min(left, 0.05))[0] or self.fake.closed.is_set():
                raise ConnectionAbortedError


_NOT_FOUND = Reply(status=404, body="404 page not found")
