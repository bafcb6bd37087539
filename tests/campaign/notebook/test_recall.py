import pytest

from benchmarks import memory as benchmark
from benchmarks.store import prompt
from engine.base import IllegalInput
from tests.campaign.playing import do, pinch, say, undo
from yesbut import library
from yesbut.campaign import Campaign
from yesbut.campaign.notebook import ranking, recall


def request(campaign, text):
    return recall.request(campaign, say(campaign, text), 0, 8000)


def remembered(campaign):
    return [(one.text, one.pinned) for one in campaign.memories.listed()]


def pass_time(campaign):
    for number in range(7):
        say(campaign, f"I wait {number}")


def test_a_later_fact_replaces_an_earlier_one_and_keeps_its_pin(campaign):
    pinch(campaign)
    campaign.memories.pin("fact:the last biscuit")
    pinch(campaign, "custard")
    assert remembered(campaign) == [("It was custard.", True)]
    undo(campaign)
    assert remembered(campaign) == [("It was ginger.", True)]


def test_undo_redo_and_branch_rewind_the_players_edits(campaign):
    key = campaign.memories.add("The cat is deaf.")
    say(campaign, "One")
    campaign.memories.correct(key, "The cat is only pretending.")
    say(campaign, "Two")
    campaign.memories.delete(key)
    assert remembered(campaign) == []
    assert remembered(campaign.branch(1)) == [("The cat is deaf.", False)]
    with pytest.raises(IllegalInput):
        campaign.memories.pin(key)
    undo(campaign)
    assert remembered(campaign) == [("The cat is only pretending.", False)]
    campaign.redo(2)
    assert remembered(campaign) == []


def test_the_narrator_gets_pins_first_then_what_bears_on_the_turn_and_lore(campaign, monkeypatch):
    monkeypatch.setattr(library, "lore", lambda store, campaign, text, room: ["Mice lore."])
    say(campaign, "My cousin Thimble lives behind the boiler")
    campaign.memories.add("Nobody mentions the owl.", pinned=True)
    campaign.memories.add("The farmer hates jam.")
    pass_time(campaign)
    asked = request(campaign, 'Where is thimble? "AND" (NEAR* -')
    assert asked.recalled == [
        "Nobody mentions the owl.",
        "Earlier the player said “My cousin Thimble lives behind the boiler” The cat sleeps on.",
        "Mice lore.",
    ]
    assert [said for said, _ in asked.recent] == [f"I wait {number}" for number in range(1, 7)]


def test_long_constant_and_keyed_lore_all_reach_the_rendered_prompt(store):
    def entry(name, **more):
        return library.LoreEntry(
            text=f"{name} is so. " + " ".join(f"Age {n} passed." for n in range(60)), **more
        )

    always = [entry(f"Law {number}", constant=True) for number in range(5)]
    keyed = [entry(name, keys=(name,)) for name in ("Orla", "Finch", "Dunn")]
    library.save(store, [library.Lorebook(name="World", entries=(*always, *keyed))])
    campaign = Campaign.create(store, "outcasts", "play_now", 1)
    campaign.memories.add("Orla owes me a button.")
    sent = str(prompt(campaign, say(campaign, "I think of Orla, Finch and Dunn"), 0))
    assert sent.count(" is so.") == 8 and "owes me a button" in sent


def test_replies_to_small_talk_do_not_bury_what_the_player_said(campaign):
    say(campaign, "The clerk naps at three")
    for number in range(20):
        turn = say(campaign, f"I hum tune number {number}")
        campaign.narration.edit(turn.id, 0, "The wages clerk is in your way.")
    pass_time(campaign)
    assert "naps at three" in request(campaign, "What of the wages clerk?").recalled[0]


def test_what_was_undone_deleted_or_in_another_campaign_is_not_recalled(campaign, store):
    say(Campaign.create(store, "heist", "arrive"), "Thimble is elsewhere")
    say(campaign, "Thimble is undone")
    undo(campaign)
    say(campaign, "Thimble is deleted")
    [found] = campaign.memories.listed("thimble")
    campaign.memories.delete(found.key)
    assert "Thimble" not in str(request(campaign, "Hello").recent)
    pass_time(campaign)
    assert request(campaign, "Thimble?").recalled == []


def test_an_edited_narration_is_what_is_remembered(campaign):
    campaign.narration.edit(say(campaign, "Hello").id, 0, "A walrus waves.")
    pass_time(campaign)
    assert "A walrus waves." in request(campaign, "I greet the walrus").recalled[0]


def test_a_long_turn_is_recalled_by_the_part_that_matters(campaign):
    say(campaign, "I tiptoe along the shelf. " * 30 + "Thimble owes me a button.")
    pass_time(campaign)
    [line] = request(campaign, "What about Thimble?").recalled
    assert "Thimble owes me a button." in line and len(line) < 400


def test_a_line_said_over_and_over_crowds_nothing_out(campaign):
    say(campaign, "Thimble owes me a button")
    for _ in range(30):
        say(campaign, "I wave to Thimble again")
    pass_time(campaign)
    assert len(recalled := request(campaign, "Where is Thimble?").recalled) == 2
    assert "owes me a button" in str(recalled)


def test_a_fact_is_recalled_although_its_name_is_in_every_turn(store, errands):
    campaign = Campaign.create(store, "errands", "arrive")
    do(campaign, "hire")
    for number in range(40):
        say(campaign, f"I chat with Pip about cheese {number}")
    assert request(campaign, "I chat with Pip").recalled[0] == "The friend: It is Plain Pip."


@pytest.mark.parametrize(
    ("planted", "role"), [("lines", "narrator"), ("notes", "narrator"), ("entries", "gm"), ("story", "gm")]
)
def test_planted_facts_reach_the_rendered_prompt_by_name_and_by_their_words(store, planted, role):
    facts = [(fact, name, " ".join(fact.split()[-3:])) for fact, name, _ in benchmark.facts_of("tuned")[:6]]
    assert benchmark.measure(store, facts, 150 if role == "gm" else 50, planted, role).missed == {
        "by name": [],
        "by description": [],
    }


def test_meanings_are_saved_once_and_find_a_fact_that_shares_no_word(campaign, monkeypatch):
    import numpy as np

    class Encoder:
        """It knows one thing: that a hound is a dog."""

        def encode(self, text):
            return np.array(
                [1 / 4, 0] * 16 if "dog" in text or "hound" in text else [0, 1 / 4] * 16, np.float32
            )

        vector = encode

    say(campaign, "My dog is called Thimble")
    pass_time(campaign)
    assert request(campaign, "Any hound?").recalled == []
    undo(campaign)
    monkeypatch.setattr(ranking.model, "encoder", Encoder)
    assert ranking.catch_up(campaign) and not ranking.catch_up(campaign)
    [line] = request(campaign, "Which hound?").recalled[:1]
    assert "My dog is called Thimble" in line


def test_the_journal_goes_by_mission_and_the_recap_says_where_things_stand(store, errands):
    campaign = Campaign.create(store, "errands", "arrive")
    pinch(campaign)
    do(campaign, "finish", "The Tin Job")
    do(campaign, "hire")
    book = campaign.journal()
    assert [(one.title, one.result, one.first, one.last) for one in book.chapters] == [
        ("The Tin Job", "clean", 1, 4),
        ("The story goes on", "", 5, 5),
    ]
    assert [one.text for one in book.chapters[0].events + book.cast] == ["It was ginger.", "It is Plain Pip."]
    assert campaign.recap() == [
        "The last biscuit: It was ginger.",
        "A dark pantry.",
        "Last time: Plain Pip joins you.",
        "The tin is within reach.",
    ]
