"""How servers differ and how they fail."""

import json
import logging
import threading

import pytest

from tests.fake_server import FakeServer, Reply, delta, error
from tests.gm.narrator.scenes import BUILT_IN, KEY, request
from yesbut.errors import Trouble
from yesbut.gm.narrator.telling import narrate, warm_up
from yesbut.llm.connection import check_connection, list_models
from yesbut.llm.presets import PRESETS
from yesbut.llm.settings import Settings, load_settings

TOLD = "You slip past the sentry. A klaxon clears its throat."
LONG = {"recalled": [f"Note {n}: " + "the tunnels run deep " * 10 for n in range(200)]}


def sse(text):
    events = [delta(content=text), delta("stop")]
    return "".join(f"data: {json.dumps(event)}\n\n" for event in events) + "data: [DONE]\n\n"


def told_by_model(server, settings=None, **fields):
    telling = narrate(request(**fields), settings or server.settings())
    return (telling.text, telling.narrator, telling.notice) == (TOLD, "model", "")


def test_openai_gets_its_own_cap_field_the_default_model_and_the_environments_key(httpx2_mock, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY + "\n")
    route = httpx2_mock.post("https://api.openai.com/v1/chat/completions").respond(text=sse(TOLD))
    assert narrate(request(), load_settings()).text == TOLD
    sent = route.calls.last.request
    body = json.loads(sent.content)
    assert sent.headers["authorization"] == f"Bearer {KEY}"
    assert body["model"] == "gpt-6-luna" and body["stream"]
    assert "max_tokens" not in body and body["max_completion_tokens"] > 4000


def test_the_default_model_is_one_that_the_sdk_lists():
    from openai.types import ChatModel

    assert PRESETS["openai"].model in ChatModel.__args__


def test_ollama_gets_the_cap_field_that_it_obeys(httpx2_mock):
    route = httpx2_mock.post("http://localhost:11434/v1/chat/completions").respond(text=sse(TOLD))
    assert narrate(request(), Settings().changed(preset="ollama", model="small")).text == TOLD
    body = json.loads(route.calls.last.request.content)
    assert "max_completion_tokens" not in body and 0 < body["max_tokens"] < 1000


def test_an_exhausted_quota_is_asked_once(httpx2_mock):
    body = {"error": {"message": "Slow down", "type": "insufficient_quota"}}
    route = httpx2_mock.post("https://api.openai.com/v1/chat/completions").respond(429, json=body)
    telling = narrate(request(), Settings().changed(preset="openai", key=KEY))
    assert "out of credit" in telling.notice and route.call_count == 1


def test_the_environments_secrets_do_not_go_to_another_server(server, monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, KEY)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"X-Gateway: {KEY}\nauthorization: {KEY}")
    assert narrate(request(), server.settings()).narrator == "model"
    list_models(server.settings())
    assert KEY not in str([server.requests[0].headers, server.listings[0].headers])


def test_a_redirect_is_not_followed(server):
    with FakeServer() as other:
        server.queue(Reply(status=307, body="", headers={"Location": f"{other.url}/chat/completions"}))
        assert "Check the URL" in narrate(request(), server.settings()).notice
        assert not other.requests


def test_a_server_on_this_machine_is_not_reached_through_a_proxy(server, monkeypatch):
    with FakeServer() as proxy:
        monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/v1"))
        monkeypatch.setenv("no_proxy", "")
        assert narrate(request(), server.settings()).narrator == "model"


def test_warming_up_contacts_nobody(server):
    warm_up(server.settings())
    assert not server.requests and not server.listings


def whole(**message):
    return Reply(body={"choices": [{"message": message, "finish_reason": "stop"}]})


DIFFERENT = {
    "plain JSON in place of a stream": whole(content=TOLD),
    "content in parts": whole(content=[{"type": "thinking", "text": "Hm."}, {"type": "text", "text": TOLD}]),
    "no finish reason": Reply(TOLD, finish=None),
    "no closing event": Reply(TOLD, done=False),
    "no usage": Reply(TOLD, usage=None),
    "keep-alive comments": Reply(chunks=[b": OPENROUTER PROCESSING\n\n", TOLD]),
    "Windows line ends": Reply(chunks=[f"data:{json.dumps(delta(content=TOLD))}\r\n\r\n".encode()]),
    "nulls at every level": Reply(
        chunks=[
            b"data: null\n\n",
            {},
            {"choices": None},
            {"choices": []},
            {"choices": [None]},
            {"choices": [{"delta": None}]},
            delta(content=None),
            delta(content=""),
            TOLD,
        ]
    ),
    "reasoning": Reply(chunks=[delta(reasoning="They rolled 4. "), TOLD]),
    "reasoning_content": Reply(chunks=[delta(reasoning_content="They rolled 4. "), TOLD]),
    "think tags": Reply(f"<think>Secret plan. More of it. </think>\n\n{TOLD}"),
    "think tags split over chunks": Reply(chunks=list(f"<think>Secret plan. More. </think>{TOLD}")),
    "think tags only closed": Reply(f"Okay, the user sneaks. Secret plan. </think> {TOLD}"),
    "think tags left open after the story": Reply(f"{TOLD} <think>Secret plan. More. "),
}


@pytest.mark.parametrize("reply", DIFFERENT.values(), ids=DIFFERENT)
def test_a_reply_in_another_shape_is_still_told_by_the_model(server, reply):
    server.queue(reply)
    seen = []
    telling = narrate(request(), server.settings(), seen.append)
    assert (telling.text, telling.narrator, telling.notice) == (TOLD, "model", "")
    assert all(TOLD.startswith(text) for text in seen) and len(server.requests) == 1


def test_reasoning_that_passed_for_story_is_taken_back_and_held_the_next_time(server):
    server.default = f"A gate is involved. Keep it short. </think> {TOLD}"
    assert told_by_model(server)
    seen = []
    narrate(request(), server.settings(), seen.append)
    assert seen == ["You slip past the sentry.", TOLD]


def refuses(field, refusal):
    return lambda sent: refusal if field in sent.body else TOLD


GEMINI = [{"error": {"code": 400, "message": 'Unknown name "stream_options"', "status": "INVALID_ARGUMENT"}}]
PICKY = {
    "temperature": refuses("temperature", error(400, "Unsupported value", param="temperature")),
    "max_tokens": refuses("max_tokens", error(400, "Use 'max_completion_tokens', not 'max_tokens'.")),
    "an unknown field, in a list": refuses("stream_options", Reply(status=400, body=GEMINI)),
    "an extra field, as Mistral words it": refuses(
        "stream_options", Reply(status=422, body={"detail": [{"loc": ["body", "stream_options"]}]})
    ),
    "a field that it does not name": refuses("temperature", error(400, "Bad request")),
    "streaming": lambda sent: error(400, "Cannot stream") if "stream" in sent.body else whole(content=TOLD),
    "a system message": lambda sent: (
        error(500, "System role not supported") if sent.body["messages"][0]["role"] == "system" else TOLD
    ),
}


@pytest.mark.parametrize("script", PICKY.values(), ids=PICKY)
def test_a_refusal_is_adapted_to_once_and_remembered(server, script):
    server.default = script
    assert told_by_model(server) and len(server.requests) == 2
    assert told_by_model(server) and len(server.requests) == 3
    assert {"max_tokens", "max_completion_tokens"} & set(server.requests[-1].body)


@pytest.mark.parametrize("game", ["outcasts", "mad-science", "heist"])
def test_roles_take_strict_turns_with_or_without_a_system_message(server, game):
    server.default = PICKY["a system message"]
    narrate(request(game=game, recent=[("", "One."), ("Go", "Two.")]), server.settings())
    first, second = ([each["role"] for each in sent.body["messages"]] for sent in server.requests)
    assert first == ["system", *second]
    assert second == ["user", "assistant"] * (len(second) // 2) + ["user"]
    assert server.requests[1].prompt.startswith("You are the narrator")


@pytest.mark.parametrize("thought", [delta(reasoning="Hmm. "), "<think>Hmm. And hmm. "])
def test_thinking_that_uses_the_whole_cap_gets_more_room(server, thought):
    starved = Reply(chunks=[thought], finish="length")
    server.default = lambda sent: TOLD if sent.body["max_tokens"] > 2000 else starved
    assert told_by_model(server)


@pytest.mark.parametrize(
    "overflow",
    [error(400, "the request exceeds the available context size"), Reply(finish=None, usage=None)],
    ids=["llama-server refuses", "llama-cpp-python streams nothing"],
)
def test_an_overflow_is_answered_with_a_shorter_prompt(server, overflow):
    server.default = lambda sent: overflow if len(sent.prompt) > 6000 else TOLD
    assert told_by_model(server, **LONG)
    assert "You get past the sentry." in server.requests[-1].prompt


def test_a_prompt_that_ollama_cut_in_silence_is_shorter_the_next_time(server):
    server.default = lambda sent: Reply(TOLD, usage=(min(4096, len(sent.prompt) // 4), 20))
    settings = server.settings(budget=40_000)
    assert "dropped the start" in narrate(request(**LONG), settings).notice
    assert told_by_model(server, settings, **LONG)
    assert len(server.requests[1].prompt) < 4096 * 4 < len(server.requests[0].prompt)


FAILING = {
    "a wrong key": (error(401, f"Incorrect API key provided: {KEY}"), "refused the API key", 1),
    "Gemini's wrong key": (Reply(status=400, body=[{"error": {"message": "API key not valid"}}]), "key", 1),
    "no credit": (error(402, "Payment required"), "out of credit", 1),
    "a quota, by its code": (error(429, "Rate limit", code="insufficient_quota"), "out of credit", 1),
    "a rate limit that says quota": (error(429, "Quota exceeded, see billing"), "rate limit", 1),
    "an unknown model": (error(404, "model 'fake' not found"), "no model called fake", 1),
    "a server error": (error(500, f"Oops with {KEY} and sk-tes****wxyz"), "server error (500: Oops", 2),
    "a gateway's page": (Reply(status=502, body="<html>Bad gateway</html>"), "server error (502)", 2),
    "a web page": (Reply(body="<!doctype html>\n<h1>Hello</h1>"), "not an OpenAI-compatible", 1),
    "JSON that is no reply": (Reply(body={"hello": 1}), "empty reply", 2),
    "an error in a 200": (Reply(body={"error": {"code": 402}}), "out of credit", 1),
    "an error in the stream": (Reply(chunks=[{"error": {"code": 429}}]), "rate limit", 1),
    "llama.cpp's error line": (Reply(chunks=[b'error: {"message": "No slot"}\n\n']), "No slot", 2),
    "malformed data": (Reply(chunks=[b"data: {oops\n\n"]), "malformed", 2),
    "an empty stream": (Reply(), "empty reply", 2),
    "a dropped stream": (Reply("You slip pa", finish=None, usage=None, done=False), "cut off", 2),
    "endless thinking": (Reply("<think>Hmm. Hmm.", finish="length"), "on thinking", 2),
    "a content filter": (Reply(finish="content_filter"), "content filter", 1),
    "a refusal of everything": (error(400, "No"), "refused the request (400: No)", 2),
}


@pytest.mark.parametrize(("reply", "cause", "asked"), FAILING.values(), ids=FAILING)
def test_a_failure_ends_in_the_built_in_telling_and_one_line(server, caplog, reply, cause, asked):
    caplog.set_level(logging.DEBUG)
    server.default = reply
    telling = narrate(request(), server.settings(key=KEY))
    assert (telling.text, telling.narrator, len(server.requests)) == (BUILT_IN, "built-in", asked)
    assert cause in telling.notice and "\n" not in telling.notice
    assert "wxyz" not in telling.model_dump_json() + caplog.text


def test_a_prompt_that_cannot_shrink_enough_says_so(server):
    server.default = error(400, "Too long", code="context_length_exceeded")
    assert "too long" in narrate(request(**LONG), server.settings()).notice


def test_an_error_after_a_sentence_is_finished_by_the_built_in_narrator_with_no_retry(server):
    server.queue(Reply(chunks=["You slip past the sentry. Then", {"error": {"message": "Provider down"}}]))
    telling = narrate(request(), server.settings())
    assert telling.text == "You slip past the sentry. Somewhere a klaxon clears its throat."
    assert "Provider down" in telling.notice and len(server.requests) == 1


@pytest.mark.parametrize(
    "reply", [Reply(wait=600), Reply(chunks=[b": alive\n\n"] * 30_000, delay=0.02)], ids=["silent", "chatty"]
)
def test_the_deadline_is_total_and_hangs_up(server, reply):
    warm_up(server.settings())
    server.queue(reply)
    telling = narrate(request(), server.settings(deadline=1.5))
    assert telling.text == BUILT_IN and "timed out after 1.5 seconds" in telling.notice
    assert server.requests[0].hung_up.wait(10)


def test_cancelling_frees_a_server_that_has_not_begun_to_answer(server):
    server.queue(Reply(wait=600))
    telling = narrate(request(), server.settings(), cancelled=lambda: bool(server.requests))
    assert telling.text == BUILT_IN and server.requests[0].hung_up.wait(10)


def test_a_server_that_ignores_the_cap_is_cut_off(server):
    server.default = Reply(chunks=["and on " * 50] * 100 + [threading.Event()])
    assert narrate(request(), server.settings()).text == BUILT_IN
    assert server.requests[0].hung_up.wait(10)


def test_a_key_that_the_model_repeats_is_hidden(server):
    server.queue(f"The sentry mutters {KEY} at you.")
    assert narrate(request(), server.settings(key=KEY)).text == "The sentry mutters [key] at you."


def test_the_model_list_comes_from_the_server(server):
    server.models = ["zeta", "text-embedding-3", "alpha"]
    assert list_models(server.settings()) == ["alpha", "zeta"]
    server.models = Reply(body={"object": "list", "data": None})
    assert list_models(server.settings()) == []


def test_a_failed_listing_carries_no_key_in_its_chain(server):
    server.models = error(401, f"Bad key {KEY}")
    with pytest.raises(Trouble, match="refused the API key") as caught:
        list_models(server.settings(key=KEY))
    assert (caught.value.__cause__, caught.value.__context__) == (None, None)
    assert KEY not in repr(caught.value) + str(vars(caught.value))


def test_the_connection_test_names_the_cause(server):
    assert check_connection(server.settings()).ok
    server.queue(error(401), error(404, "No such model"))
    for fields, cause in [
        ({}, "needs an API key"),
        ({}, "no model called fake"),
        ({"model": ""}, "Pick a model: it has 2"),
        ({"base_url": server.url.removesuffix("/v1")}, "most end in /v1"),
        ({"base_url": ""}, "No model is connected"),
    ]:
        ok, line = check_connection(server.settings(**fields))
        assert not ok and cause in line


def test_a_server_that_is_not_running_is_named(httpx2_mock):
    httpx2_mock.post("http://localhost:11434/v1/chat/completions").mock(side_effect=ConnectionRefusedError)
    ok, line = check_connection(Settings().changed(preset="ollama", model="small"))
    assert not ok and "Could not connect" in line and "ollama serve" in line
