import json

import pytest

from tests.fake_server import Reply, error
from yesbut.gm.narrator.cards import complete, read_fields

DRAFT = {"name": "Old Brack", "look": "a squat Grunt", "want": "Wants a pension."}
GUIDE = {"name": "a short name", "look": "a few words on their looks"}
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
        "**Name:** Pim\n- look: a damp Aqua\nWant: Wants a boat.",
    ],
)
def test_fields_are_read_from_untidy_replies(text):
    assert read_fields(text, DRAFT, GUIDE, ["Nix"]) == FIELDS


@pytest.mark.parametrize("want", ['"Wants a bo', '""', "7}", '"<b>Gold</b>"}', f'"{"long " * 30}"}}'])
def test_a_cut_off_or_unusable_field_is_left_to_the_draft(want):
    text = f'{{"name": "Pim", "look": "a damp Aqua", "want": {want}'
    assert read_fields(text, DRAFT, GUIDE, []) == {"name": "Pim", "look": "a damp Aqua"}


@pytest.mark.parametrize(
    "text",
    [
        "I cannot.",
        "{}",
        '{"name": "Pim"}',
        JSON.replace("Pim", "Captain nix"),
        json.dumps(DRAFT),
        "{" * 3000,
        '{"class": "Sniper", "alignment": "Neutral evil", "level": "Nine."}',
    ],
    ids=["prose", "empty", "too little", "a hero's name", "the draft again", "brackets", "other keys"],
)
def test_a_reply_with_nothing_usable_gives_no_fields(text):
    assert read_fields(text, DRAFT, GUIDE, ["Nix"]) == {}


def test_free_text_streams_from_any_template_and_drops_a_broken_ending(server, data_folder):
    (data_folder / "prompts").mkdir(parents=True)
    (data_folder / "prompts/muse.j2").write_text("Muse on {{ topic | material }}")
    server.queue(Reply("<think>Hm.</think>One idea.\nAnd ano", finish="length"), error(401))
    seen = []
    assert complete("outcasts", "muse", {"topic": "mud"}, server.settings(), seen.append).text == "One idea."
    assert seen[0] == "One" and server.requests[0].prompt.endswith("Muse on «mud»")
    failed = complete("outcasts", "muse", {"topic": "mud"}, server.settings())
    assert (failed.text, failed.narrator) == ("", "built-in") and "API key" in failed.notice
