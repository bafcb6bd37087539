"""Each failure is named for its own cause, and teaches nothing false."""

import gzip
import socket
import socketserver
import ssl
import threading
from urllib.parse import urlsplit

import pytest

from tests.fake_server import FakeServer, Reply, delta, error
from tests.gm.narrator.scenes import BUILT_IN, request
from tests.llm.asking import TOLD, ask, failure_of
from tests.llm.test_schemas import Answer
from yesbut.gm.narrator.telling import narrate
from yesbut.llm.settings import Settings


@pytest.mark.parametrize("code", ["invalid_prompt", "content_filter", "content_policy_violation"])
def test_a_filtered_prompt_is_sent_once_and_changes_nothing(server, code):
    server.queue(error(400, "Your system prompt is against our policy", code=code))
    assert failure_of(server.settings(), Answer).cause == "filtered"
    ask(server.settings(), Answer)
    first, second = server.requests
    assert first.body == second.body


@pytest.mark.parametrize("said", ["No", "No temperature", "No system message", "No max_tokens", "No schema"])
def test_a_change_that_did_not_help_is_not_kept(server, said):
    server.default = error(400, said)
    assert failure_of(server.settings(), Answer).cause == "refused"
    server.default = TOLD
    ask(server.settings(), Answer)
    assert server.requests[-1].body == server.requests[0].body


def test_an_outage_is_not_blamed_on_the_schema(server):
    server.queue(error(503, "Overloaded"))
    assert failure_of(server.settings(), Answer).cause == "server"


def test_one_empty_reply_does_not_shorten_later_prompts(server):
    long = request(recalled=[f"Note {n}: " + "the tunnels run deep " * 10 for n in range(200)])
    server.queue(Reply())
    narrate(long, server.settings())
    narrate(long, server.settings())
    assert server.requests[-1].prompt == server.requests[0].prompt


POLICY = (
    "No endpoints found matching your data policy (Free model training). Some providers keep what they are "
    "sent, and your account rules them out. Configure: https://openrouter.ai/settings/privacy"
)


@pytest.mark.parametrize(
    "reply",
    [error(404, POLICY), error(403, POLICY), Reply(chunks=[{"error": {"code": 404, "message": POLICY}}])],
)
def test_a_servers_own_remedy_is_passed_on(server, reply):
    server.default = reply
    line = str(failure_of(server.settings()))
    assert POLICY in line and "URL" not in line and "key" not in line and len(server.requests) == 1


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Reply(status=404, body={"detail": "Not Found"}), "address"),
        (error(404, "Invalid URL (POST /v2/chat/completions)"), "address"),
        (error(404, "model: claude-nobody", type="not_found_error"), "model"),
        (error(404, "models/fake is not found for API version v1beta"), "model"),
        (error(400, "Your credit balance is too low to access the API."), "quota"),
        (Reply(status=403, body="<html>Blocked</html>"), "denied"),
    ],
)
def test_neighbouring_errors_are_told_apart(server, reply, cause):
    server.default = reply
    assert failure_of(server.settings()).cause == cause


@pytest.mark.parametrize(
    "reply",
    [
        Reply(chunks=[delta(refusal="I cannot "), delta(refusal="do so.")]),
        Reply(body={"choices": [{"message": {"content": None, "refusal": "No."}, "finish_reason": "stop"}]}),
        Reply("I'm sorry, but I can't help with that."),
        Reply("Sorry. I won’t be able to continue this scene. Shall we try another?"),
        Reply("I cannot write violent content."),
    ],
)
def test_a_refusal_is_called_one_and_never_shown(server, reply):
    server.default, seen = reply, []
    telling = narrate(request(), server.settings(), seen.append)
    assert seen == [BUILT_IN] and "declined" in telling.notice and len(server.requests) == 1


@pytest.mark.parametrize(
    "text", ["“I can't help with that,” says the clerk.", "I can't tell. Ask the clerk."]
)
def test_a_characters_refusal_and_a_plain_answer_are_let_be(server, text):
    server.queue(text)
    assert ask(server.settings())[-1] == text


@pytest.mark.parametrize(("status", "cause"), [(500, "server"), (200, "garbled")])
@pytest.mark.parametrize("packed", [False, True])
def test_a_huge_body_is_not_read_to_its_end(server, status, cause, packed):
    piece = b"{" + b"x" * 1_000_000
    chunks = [gzip.compress(piece * 10) if packed else piece] * 20
    headers = {"Content-Encoding": "gzip"} if packed else {}
    server.default = Reply(chunks=[*chunks, threading.Event()], status=status, headers=headers)
    assert failure_of(server.settings()).cause == cause
    assert server.requests[0].hung_up.wait(10)


def test_a_certificate_is_named_and_its_remedy_works(tmp_path, monkeypatch):
    trustme = pytest.importorskip("trustme")
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    with FakeServer(TOLD, tls) as server:
        assert "SSL_CERT_FILE" in str(failure_of(server.settings()))
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
        assert failure_of(server.settings(key="lost")).cause == "certificate"
        authority.cert_pem.write_to_path(tmp_path / "authority.pem")
        assert ask(server.settings(key="found"))[-1] == TOLD


def test_https_to_a_plain_server_is_named(server):
    assert "http://" in str(failure_of(server.settings(base_url=server.url.replace("http:", "https:"))))


class Socks(socketserver.StreamRequestHandler):
    """A SOCKS5 proxy that joins every caller to one loopback port, whatever name they ask for."""

    rbufsize = 0

    def handle(self):
        self.rfile.read(self.rfile.read(2)[1])
        self.wfile.write(b"\x05\x00")
        self.request.recv(1024)
        self.wfile.write(b"\x05\x00\x00\x01" + bytes(6))
        with socket.create_connection(("127.0.0.1", self.server.target)) as onward:
            while not (asked := self.request.recv(65536)).endswith(b"}"):
                onward.sendall(asked)
            onward.sendall(asked)
            while answer := onward.recv(65536):
                self.wfile.write(answer)


def behind(proxy, monkeypatch):
    """Settings for a name that only the proxy looks up."""
    for name in ("all_proxy", "http_proxy", "https_proxy"):
        monkeypatch.setenv(name, proxy)
    monkeypatch.setenv("no_proxy", "")
    return Settings(preset="custom", base_url="http://model.test/v1", model="fake", key=proxy)


def test_a_socks_proxy_is_used(server, monkeypatch):
    server.default = TOLD
    with socketserver.TCPServer(("127.0.0.1", 0), Socks) as proxy:
        proxy.target = urlsplit(server.url).port
        threading.Thread(target=proxy.handle_request, daemon=True).start()
        assert ask(behind(f"socks5://127.0.0.1:{proxy.server_address[1]}", monkeypatch))[-1] == TOLD


@pytest.mark.parametrize("scheme", ["socks5", "socks4", "http"])
def test_a_proxy_that_does_not_work_is_named(monkeypatch, scheme):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert (
            failure_of(behind(f"{scheme}://127.0.0.1:{deaf.getsockname()[1]}", monkeypatch)).cause == "proxy"
        )
