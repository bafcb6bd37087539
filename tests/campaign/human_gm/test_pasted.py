import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.base import IllegalInput
from engine.decisions import Action
from engine.notes import Note
from tests.fake_server import Reply, error
from yesbut.campaign import FORMATS
from yesbut.campaign.human_gm import markup, pasted, posts
from yesbut.desk import acceptance, clocks
from yesbut.desk.board import Board
from yesbut.errors import Trouble
from yesbut.text.words import words

NOTES = """Remember: the walrus did it
## NPCs
- **Mara Voss** - runs the hall
  Wants: a fair vote
  Secret: on the payroll
  secret: has a twin
Old Tam

Scenes:
1. The pump house: flooded at 10:30
Clocks
The strike (2/6): ticks at each arrest
The flood
Secrets
The foreman is dead
# Session 3
Ambush at the ferry
"""


def test_an_outline_becomes_entries_and_its_secrets_stay_out_of_the_story(seat):
    campaign, notes = seat(), [each.note() for each in pasted.read(NOTES)]
    assert notes[:6] == [
        Note(kind="fact", name="", secret="Remember: the walrus did it"),
        Note(
            kind="person",
            name="Mara Voss",
            text="runs the hall",
            want="a fair vote",
            secret="on the payroll has a twin",
        ),
        Note(kind="person", name="Old Tam"),
        Note(kind="place", name="The pump house", text="flooded at 10:30"),
        Note(kind="thread", name="The strike", text="A clock, at 2 of 6.", secret="ticks at each arrest"),
        Note(kind="thread", name="The flood", text="A clock, at 0 of 4."),
    ]
    before = len(campaign.notebook.entries())
    for _ in range(2):
        campaign.notebook.write_all(notes)
    assert len(campaign.notebook.entries(secrets=True)) == before + len(notes)
    story = FORMATS["markdown"].write(campaign)
    assert "Mara Voss" in story
    assert not {"walrus", "payroll", "twin", "foreman", "ambush"} & set(words(story))


@given(
    st.lists(
        st.lists(st.sampled_from(["People", "Clocks", "Secrets", "Secret:", "Wants:", "#", "-", ":", "w"]))
    )
)
def test_no_word_of_any_paste_is_lost(lines):
    lines = [[f"w{a}x{b}" if w == "w" else w for b, w in enumerate(line)] for a, line in enumerate(lines)]
    text = "\n".join(map(" ".join, lines))
    kept = " ".join(str(each.note()) for each in pasted.read(text))
    assert all(word in kept for word in text.split() if word.startswith("w"))


def test_a_paste_is_added_whole_or_not_at_all(seat):
    campaign = seat()
    with pytest.raises(IllegalInput, match="Keep it to"):
        campaign.notebook.write_all(each.note() for each in pasted.read(f"People\nTam\nIvo: {'x' * 4001}"))
    assert campaign.notebook.find("Tam") is None
    for text in ("x" * 20_001, "x\n" * 201):
        with pytest.raises(IllegalInput, match="at a time"):
            pasted.read(text)


def test_a_model_sorts_prose_in_one_call_and_writes_nothing(seat, server):
    entries = [
        {"kind": "person", "name": "Mara", "text": "Runs it.\nSecrets", "want": "Out", "secret": "A spy"},
        {"kind": "clock", "name": "Doom: soon", "ticked": 1, "segments": 8, "secret": "It floods"},
        {"kind": "secret", "name": "The well", "text": "It is dry", "secret": "and haunted"},
    ]
    server.queue(json.dumps({"entries": entries}))
    campaign = seat()
    assert [each.note() for each in pasted.read(pasted.sort(campaign, "Mara runs it »"))] == [
        Note(kind="person", name="Mara", text="Runs it. Secrets", want="Out", secret="A spy"),
        Note(kind="thread", name="Doom, soon", text="A clock, at 1 of 8.", secret="It floods"),
        Note(kind="fact", name="The well", secret="It is dry and haunted"),
    ]
    assert "«Mara runs it ”»" in server.requests[0].prompt
    assert campaign.usage().calls == len(server.requests) == 1 and not campaign.notebook.find("Mara")


@pytest.mark.parametrize("game", ["outcasts"], indirect=True)
@pytest.mark.parametrize(
    "reply",
    [
        "Gladly!",
        error(401),
        "{}",
        Reply('{"entries": [{"kind": "fact", "text": "One"}, {"ki', finish="length"),
    ],
)
def test_half_a_sorting_is_not_passed_off_as_the_whole(seat, server, reply):
    server.default = reply
    with pytest.raises(Trouble):
        pasted.sort(seat(), "Mara runs it")


def test_a_pasted_clock_can_be_ticked_at_the_desk_and_is_in_no_post(seat, store, game):
    campaign = seat()
    [strike] = pasted.read("Clocks\nThe strike 2/6: the walrus wakes")
    assert clocks.add(campaign, strike)
    board = Board(store, game, campaign)
    [saved] = board.cards()
    acceptance.change(board, saved.id, saved.card.changed("box3", marked=True), "box3")
    entry = campaign.notebook.find("The strike", secrets=True)
    assert (entry.text, entry.secret) == ("A clock, at 3 of 6.", "the walrus wakes")
    text = markup.written(posts.unposted(campaign), markup.STYLES["BBCode"], narration=True)
    assert "The strike: 3 of 6" in text and "walrus" not in text and "notebook" not in text


@pytest.mark.parametrize(("size", "asked"), [(1, False), (5, False), (12, False), (6, True)])
def test_every_pasted_clock_has_its_boxes(seat, store, game, size, asked):
    campaign = seat()
    if asked:
        campaign.act(Action(move="table_options"), campaign.head().id)
    [flood] = pasted.read(f"Clocks\nThe flood 1/{size}")
    assert clocks.add(campaign, flood) is not asked
    [saved] = Board(store, game, campaign).cards()
    assert [each.marked for each in saved.card.fields if each.among] == [True] + [False] * (size - 1)


@pytest.mark.parametrize(
    "line",
    [
        "The strike 2/6: the walrus wakes",
        "[2/6] The strike: the walrus wakes",
        "The strike: 2/6, the walrus wakes",
        "The strike - the walrus wakes (2 / 6)",
    ],
)
def test_a_clocks_count_is_read_at_either_end_of_its_name_or_text(line):
    [clock] = pasted.read(f"Clocks\n{line}")
    assert (clock.name, clock.text, clock.ticked, clock.segments) == ("The strike", "the walrus wakes", 2, 6)


def test_a_fraction_in_mid_sentence_is_no_count():
    [clock] = pasted.read("Clocks\nThe strike: fills when 1/2 of the crew walk out")
    assert (clock.text, clock.ticked, clock.segments) == ("fills when 1/2 of the crew walk out", 0, 4)
