import json
from typing import Literal

import pytest
from pydantic import BaseModel, Field

from tests.fake_server import Reply, error
from yesbut.llm.client import Call
from yesbut.llm.errors import Failure

ANSWER = '{"pick": 1, "story": "The door gives."}'


class Note(BaseModel):
    title: str = ""
    kind: Literal["person"] = "person"


class Answer(BaseModel):
    pick: int = 0
    story: str
    default: Note = Field(Note(), description="One note")
    notes: list[Note | None] = []


def ask(server, schema=Answer):
    call = Call(server.settings())
    return list(call.stream(lambda _: [("user", "Answer in JSON")], 100, 0.7, schema)), call


def formats(server):
    return [sent.body.get("response_format", {}).get("type") for sent in server.requests]


def test_a_schema_is_strict_and_in_the_models_order(server):
    server.default = ANSWER
    seen, _ = ask(server)
    assert seen[0] == '{"pick":' and seen[-1] == ANSWER
    sent = server.requests[0].body["response_format"]["json_schema"]
    schema = sent["schema"]
    assert sent["strict"] and list(schema["properties"]) == schema["required"] == list(Answer.model_fields)
    for note in (schema["properties"]["default"], schema["properties"]["notes"]["items"]["anyOf"][0]):
        assert note["required"] == ["title", "kind"] and note["additionalProperties"] is False
    assert "$ref" not in json.dumps(schema) and "default" not in schema["properties"]["pick"]


@pytest.mark.parametrize("refusal", [error(400, "response_format is unknown"), error(400), error(500)])
@pytest.mark.parametrize("takes", ["json_object", None])
def test_a_refused_format_steps_down_and_is_remembered(server, refusal, takes):
    server.default = lambda _: ANSWER if formats(server)[-1] in (takes, None) else refusal
    assert ask(server)[0][-1] == ask(server)[0][-1] == ANSWER
    assert formats(server) == ["json_schema", "json_object", *([takes] if takes else [None, None])]
    assert "temperature" in server.requests[-1].body


def test_a_server_that_is_down_keeps_its_schema(server):
    server.default = error(500)
    with pytest.raises(Failure):
        ask(server)
    server.default = ANSWER
    ask(server, None)
    ask(server)
    assert formats(server)[-2:] == [None, "json_schema"]


def test_cached_tokens_are_counted_apart(server):
    usage = {"prompt_tokens": 90, "completion_tokens": 9, "prompt_tokens_details": {"cached_tokens": 64}}
    server.queue(Reply(chunks=[ANSWER, {"choices": [], "usage": usage}], usage=None))
    _, call = ask(server)
    assert (call.tokens_in, call.tokens_cached, call.tokens_out) == (90, 64, 9)
