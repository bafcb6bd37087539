"""Each provider's endpoint, mocked as its documentation describes it."""

import json

import pytest

from tests.fake_server import Reply
from tests.gm.narrator.scenes import KEY
from tests.llm.asking import TOLD, ask, failure_of
from tests.llm.protocol.test_servers import sse
from tests.llm.test_schemas import Answer
from yesbut.llm.connection import list_models
from yesbut.llm.settings import Settings

ANTHROPIC = "https://api.anthropic.com/v1"
GEMINI = "https://generativelanguage.googleapis.com/v1beta/openai"


def at(preset, **fields):
    return Settings().changed(preset=preset, key=KEY, **fields)


def bodies(route):
    return [json.loads(call.request.content) for call in route.calls]


def test_anthropic_may_ignore_the_schema(httpx2_mock):
    route = httpx2_mock.post(f"{ANTHROPIC}/chat/completions").respond(text=sse(TOLD))
    assert ask(at("anthropic", model="claude"), Answer)[-1] == TOLD
    (body,) = bodies(route)
    assert route.calls.last.request.headers["authorization"] == f"Bearer {KEY}"
    assert not {"reasoning_effort", "temperature"} & set(body)


def test_anthropics_models_are_listed_with_its_own_headers(httpx2_mock):
    headers = {"x-api-key": KEY, "anthropic-version": "2023-06-01"}
    route = httpx2_mock.get(f"{ANTHROPIC}/models", headers=headers, params={"limit": 1000})
    route.respond(json={"data": [{"type": "model", "id": "claude-opus-4-6"}], "has_more": False})
    assert list_models(at("anthropic")) == ["claude-opus-4-6"]


def test_gemini_gets_the_schema_and_room_to_think(httpx2_mock):
    route = httpx2_mock.post(f"{GEMINI}/chat/completions").respond(text=sse(TOLD))
    ask(at("gemini"), Answer)
    ask(at("gemini"))
    structured, prose = bodies(route)
    assert structured["response_format"]["type"] == "json_schema" and prose["max_tokens"] > 4000


def test_geminis_list_has_only_chat_models_by_their_plain_names(httpx2_mock):
    names = [
        "gemini-2.5-pro",
        "veo-3.0-generate",
        "imagen-4.0",
        "aqa",
        "gemini-2.5-flash-image",
        "gemini-live-2.5",
    ]
    httpx2_mock.get(f"{GEMINI}/models").respond(json={"data": [{"id": f"models/{each}"} for each in names]})
    assert list_models(at("gemini")) == ["gemini-2.5-pro"]


def test_openai_does_not_think_has_a_temperature_and_keeps_its_schema_in_an_outage(httpx2_mock):
    route = httpx2_mock.post("https://api.openai.com/v1/chat/completions").respond(
        500, json={"error": "Oops"}
    )
    assert failure_of(at("openai"), Answer).cause == "server"
    (body,) = bodies(route)
    assert (body["reasoning_effort"], body["temperature"]) == ("none", 0.7)


@pytest.mark.parametrize(
    "row",
    [
        *(
            {"id": name}
            for name in ["sora-2", "gpt-3.5-turbo-instruct", "davinci-002", "gpt-5.2-pro", "tts-1"]
        ),
        {"id": "painter", "architecture": {"output_modalities": ["image", "text"]}},
        {"id": "filler", "capabilities": {"completion_chat": False}},
        {"id": "director", "type": "video"},
    ],
)
def test_a_model_that_cannot_chat_is_not_offered(server, row):
    chatty = ["gpt-6-luna", "llama-3-70b-instruct", "olive"]
    server.models = Reply(body={"data": [row, *({"id": name} for name in chatty)]})
    assert list_models(server.settings()) == chatty
