import json
import threading

import pytest

from engine.decisions import Wish
from tests.fake_server import Reply, error
from tests.narrator.scenes import BRIEF, request
from yesbut.llm.settings import Settings
from yesbut.narrator.inventing import complete, invent, read_fields
from yesbut.narrator.telling import narrate

WISH = Wish(
    slot="hire",
    kind="mercenary",
    about="a pilot",
    draft={"name": "Old Brack", "look": "a squat Grunt", "want": "Wants a pension."},
    guide={"name": "a short name", "look": "a few words on their looks"},
)
FIELDS = {"name": "Pim", "look": "a damp Aqua", "want": "Wants a boat."}
JSON = json.dumps(FIELDS)


@pytest.mark.parametrize(
    "text",
    [
        JSON,
        f"Here you go:\n```json\n{JSON}\n```\nEnjoy!",
        f'{{"mercenary": {JSON}}}',
        f"[{JSON}, {JSON.replace('Pim', 'Pom')}]",
        JSON[:-1],
        "{name: 'Pim', look: 'A damp Aqua.', want: 'wants a boat',}",
        '{"Name": "Pim", "looks": "a damp Aqua", "their_want": "Wants a boat.", "shiny": "100"}',
        '{"nom": "Pim", "air": "a damp Aqua", "but": "Wants a boat."}',
        "**Name:** Pim\n- look: a damp Aqua\nWant: Wants a boat.",
    ],
)
def test_fields_are_read_from_untidy_replies(text):
    assert read_fields(text, WISH, ["Nix"]) == FIELDS


@pytest.mark.parametrize("want", ['"Wants a bo', '""', "7}", '"<b>Gold</b>"}', f'"{"long " * 30}"}}'])
def test_a_cut_off_or_unusable_field_is_left_to_the_draft(want):
    text = f'{{"name": "Pim", "look": "a damp Aqua", "want": {want}'
    assert read_fields(text, WISH, []) == {"name": "Pim", "look": "a damp Aqua"}


@pytest.mark.parametrize(
    "text",
    [
        "I cannot.",
        "{}",
        '{"name": "Pim"}',
        JSON.replace("Pim", "Captain nix"),
        json.dumps(WISH.draft),
        "{" * 3000,
    ],
    ids=["prose", "empty", "too little", "a hero's name", "the draft again", "brackets"],
)
def test_a_reply_with_nothing_usable_gives_no_fields(text):
    assert read_fields(text, WISH, ["Nix"]) == {}


def test_an_invention_opens_as_narration_does_and_needs_no_schema_support(server):
    narrate(request(), server.settings())
    server.queue(JSON)
    assert invent("outcasts", WISH, BRIEF, server.settings()).fields == FIELDS
    told, asked = (sent.body for sent in server.requests)
    assert told["messages"][:-1] == asked["messages"][:-1] and "response_format" not in asked


def test_a_useless_reply_gets_one_retry_and_then_an_honest_notice(server):
    invention = invent("outcasts", WISH, BRIEF, server.settings())
    assert (invention.fields, len(server.requests)) == ({}, 2) and "from the tables" in invention.notice


def test_a_failed_invention_names_the_cause(server):
    server.queue(error(402))
    assert "out of credit" in invent("outcasts", WISH, BRIEF, server.settings()).notice
    assert "No model" in invent("outcasts", WISH, BRIEF, Settings()).notice


def test_a_cancelled_invention_asks_nothing(server):
    stop = threading.Event()
    stop.set()
    assert not invent("outcasts", WISH, BRIEF, server.settings(), stop).fields and not server.requests


def test_free_text_streams_from_any_template_and_drops_a_broken_ending(server, data_folder):
    (data_folder / "prompts").mkdir(parents=True)
    (data_folder / "prompts/muse.j2").write_text("Muse on {{ topic | material }}")
    server.queue(Reply("<think>Hm.</think>One idea.\nAnd ano", finish="length"), error(401))
    seen = []
    assert complete("outcasts", "muse", {"topic": "mud"}, server.settings(), seen.append).text == "One idea."
    assert seen[0] == "One" and server.requests[0].prompt.endswith("Muse on «mud»")
    failed = complete("outcasts", "muse", {"topic": "mud"}, server.settings())
    assert (failed.text, failed.narrator) == ("", "built-in") and "API key" in failed.notice
