"""Models that reason: turning it off, leaving it room, and keeping it out of sight."""

import pytest

from tests.fake_server import Reply, error
from tests.gm.narrator.scenes import request
from tests.llm.asking import TOLD, ask
from tests.llm.test_schemas import Answer
from yesbut.gm.narrator.telling import narrate
from yesbut.llm.client import Call


def hidden_thinker(words, **usage):
    """Thinks for 1,000 unseen tokens, whatever effort is asked, and they count against the cap."""
    counts = {"choices": [], "usage": {"prompt_tokens": 100, "completion_tokens": 8, **usage}}
    starved = Reply(chunks=[words, counts], finish="length", usage=None)
    return lambda sent: TOLD if sent.body["max_tokens"] > 1100 else starved


@pytest.mark.parametrize(
    "script",
    [
        hidden_thinker("You slip"),
        hidden_thinker("You creep on. A kla", total_tokens=460),
        hidden_thinker("You creep on. A kla", completion_tokens_details={"reasoning_tokens": 350}),
    ],
)
def test_a_reply_that_hidden_thinking_cut_short_is_asked_for_with_more_room(server, script):
    server.default = script
    for asked in (2, 3):
        telling = narrate(request(), server.settings())
        assert (telling.text, telling.notice, len(server.requests)) == (TOLD, "", asked)


def test_with_no_evidence_a_whole_sentence_stays_and_the_next_reply_has_room(server):
    server.default = hidden_thinker("You creep on. A kla")
    assert ask(server.settings())[-1] == "You creep on. A kla" and ask(server.settings())[-1] == TOLD


def test_a_reply_to_a_schema_has_room_from_the_first(server):
    server.default = hidden_thinker('{"pick": 1')
    assert ask(server.settings(), Answer)[-1] == TOLD and len(server.requests) == 1


@pytest.mark.parametrize(
    "said", ["max_tokens is too large: 4300", "The maximum context length is 4096 tokens"]
)
def test_that_room_is_given_up_for_a_server_that_lacks_it(server, said):
    server.default = lambda sent: TOLD if sent.body["max_tokens"] < 1000 else error(400, said)
    assert ask(server.settings(), Answer)[-1] == TOLD and "response_format" in server.requests[-1].body


def test_hidden_thinking_is_counted(server):
    usage = {"prompt_tokens": 100, "completion_tokens": 8, "total_tokens": 408}
    server.queue(Reply(chunks=[TOLD, {"choices": [], "usage": usage}], usage=None))
    call = Call(server.settings())
    list(call.stream(lambda _: [("user", "Go")], 300, 0.7))
    assert call.tokens_out == 308


def efforts(server):
    return [sent.body.get("reasoning_effort") for sent in server.requests]


def test_thinking_is_turned_off_and_the_temperature_kept(server):
    ask(server.settings())
    assert efforts(server) == ["none"] and server.requests[0].body["temperature"] == 0.7


@pytest.mark.parametrize(
    "said",
    [
        "Unsupported value: 'reasoning_effort' does not support 'none' with this model.",
        "Reasoning is mandatory for this endpoint and cannot be disabled.",
        "Budget 0 is invalid. This model only works in thinking mode.",
    ],
)
def test_a_model_that_must_think_thinks_little_and_has_room(server, said):
    def answer(sent):
        if sent.body["reasoning_effort"] == "none":
            return error(400, said)
        return error(400, "Unsupported value", param="temperature") if "temperature" in sent.body else TOLD

    server.default = answer
    assert ask(server.settings())[-1] == ask(server.settings())[-1] == TOLD
    assert efforts(server) == ["none", "low", "low", "low"] and server.requests[-1].body["max_tokens"] > 4000


@pytest.mark.parametrize("said", ["Unrecognized request argument: reasoning_effort", "Bad request"])
def test_a_server_that_knows_no_effort_keeps_its_schema(server, said):
    server.default = lambda sent: error(400, said) if "reasoning_effort" in sent.body else TOLD
    assert ask(server.settings(), Answer)[-1] == TOLD
    assert server.requests[-1].body["response_format"]["type"] == "json_schema"


PLAN = "They sneak. Keep it short."
CHANNELS = [
    f"<|channel|>analysis<|message|>{PLAN}<|end|><|start|>assistant<|channel|>final<|message|>{TOLD}<|return|>",
    f"<|channel|>analysis<|message|>{PLAN}<|channel|>final<|message|>{TOLD}",
    f"<|start|>assistant<|channel|>final <|constrain|>json<|message|>{TOLD}<|end|>",
    f"<|channel>thought\n{PLAN}<channel|>{TOLD}",
    f"<|channel>thought\n<channel|>{TOLD}",
]


@pytest.mark.parametrize("cut", [list, lambda raw: [raw]], ids=["by the letter", "whole"])
@pytest.mark.parametrize("raw", CHANNELS)
def test_only_the_final_channel_is_ever_shown(server, raw, cut):
    server.queue(Reply(chunks=cut(raw)))
    seen = ask(server.settings())
    assert seen[-1] == TOLD and all(TOLD.startswith(text) for text in seen)


def test_channels_whose_tokens_were_stripped_are_known_by_their_names(server):
    server.queue(Reply(chunks=["analysis", PLAN, "assistant", "final", TOLD]))
    assert ask(server.settings()) == [TOLD]
