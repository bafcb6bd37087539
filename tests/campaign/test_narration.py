import threading
import time

import pytest

from engine.base import IllegalInput
from tests.campaign.playing import do, pinch, say, settle, undo, until
from tests.fake_server import FakeServer
from yesbut.campaign import FORMATS, Campaign, Store, worker
from yesbut.campaign.exchange.verify import verify
from yesbut.campaign.narration import Narration
from yesbut.campaign.notebook import recall


def test_with_no_model_nothing_waits_and_retell_keeps_versions(campaign):
    turn = say(campaign, "Hello")
    assert (turn.untold, turn.tellings, campaign.narration.busy) == (frozenset(), {}, False)
    campaign.narration.retell(turn.id, 0)
    campaign.narration.edit(turn.id, 0, "My own\x00 words.\r\n\r\nAnd more.")
    told = campaign.head().tellings[0]
    assert [each.narrator for each in told.versions] == ["built-in", "player"]
    assert told.current.text == "My own words.\n\nAnd more."
    campaign.narration.pick(turn.id, 0, 0)
    assert campaign.head().story == "The cat sleeps on."
    narration = campaign.narration
    for attempt in (
        lambda: narration.pick(turn.id, 0, 2),
        lambda: narration.retell(turn.id, 1),
        lambda: narration.retell(99, 0),
        lambda: narration.edit(turn.id, 0, " \n"),
    ):
        with pytest.raises(IllegalInput):
            attempt()


def test_retell_with_no_model_goes_round_the_wordings_and_saves_none_twice(store, errands):
    campaign = Campaign.create(store, "errands", "arrive", seed=1)
    turn = do(campaign, "sniff")
    heard = []
    for _ in range(4):
        campaign.narration.retell(turn.id, 0)
        heard.append(campaign.head().story)
    assert heard == ["Ginger.", "Cheese.", "Ginger.", "Cheese."]
    assert len(campaign.head().tellings[0].versions) == 2


def test_a_turn_is_saved_before_it_is_told_and_streams_from_another_thread(campaign, model):
    model.go.clear()
    mark = campaign.narration.mark
    turn = say(campaign, "Hello")
    assert turn.untold == {0}
    assert campaign.narration.wait(mark, 20) > mark
    assert campaign.narration.live(turn.id, 0) == "Telling 1."
    model.go.set()
    head = settle(campaign)
    assert (head.story, head.tellings[0].current.tokens_in) == ("Telling 1. Done.", 7)
    assert campaign.narration.messages(turn.id, 0) == [("user", "Telling 1.")]
    assert threading.current_thread() not in model.threads
    campaign.narration.retell(turn.id, 0)
    assert [each.text for each in settle(campaign).tellings[0].versions] == [
        "Telling 1. Done.",
        "Telling 2. Done.",
    ]
    assert [request.version for request in model.requests] == [0, 1]


def test_an_input_during_narration_is_taken_and_both_are_told_in_order(campaign, model):
    model.go.clear()
    say(campaign, "First")
    say(campaign, "Second")
    model.go.set()
    settle(campaign)
    assert [turn.story for turn in campaign.recent(2)] == ["Telling 1. Done.", "Telling 2. Done."]
    assert model.requests[1].recent[-1] == ("First", "Telling 1. Done.")


def test_a_player_far_ahead_of_the_model_does_not_wait_for_old_turns(campaign, model):
    model.go.clear()
    say(campaign, "First")
    until(lambda: model.requests)
    for number in range(10):
        say(campaign, str(number))
    model.go.set()
    settle(campaign)
    assert [request.passage.cue.action for request in model.requests] == ["First", *"6789"]


def test_undo_stops_a_telling_and_redo_takes_it_up(campaign, model):
    model.go.clear()
    say(campaign, "Hello")
    until(lambda: model.requests)
    undo(campaign)
    until(lambda: not worker.is_running(campaign))
    assert model.cancelled == 1
    model.go.set()
    campaign.redo(1)
    assert [each.text for each in settle(campaign).tellings[0].versions] == ["Telling 2. Done."]


def test_an_edit_is_not_overwritten_by_the_telling_under_way(campaign, model):
    model.go.clear()
    turn = say(campaign, "Hello")
    until(lambda: model.requests)
    campaign.narration.edit(turn.id, 0, "Mine.")
    model.go.set()
    until(lambda: not worker.is_running(campaign))
    assert campaign.head().story == "Mine."


def test_after_a_restart_ten_workers_tell_an_untold_passage_once(campaign, store, model, monkeypatch):
    monkeypatch.setattr(worker, "LEASE", 0.6)
    with monkeypatch.context() as patch:
        patch.setattr(Narration, "start", lambda self: None)
        say(campaign, "Hello")
    with store.database.write() as db:
        db.execute("UPDATE untold SET worker = 'dead', lease = ?", (time.time() + 0.1,))
    # Each with a channel and connections of its own, as ten processes would have.
    model.go.clear()
    for _ in range(10):
        Campaign.open(Store(store.folder), campaign.id).narration.resume()
    until(lambda: model.requests)
    time.sleep(2 * worker.LEASE)
    model.go.set()
    assert len(settle(campaign).tellings[0].versions) == len(model.requests) == 1


def test_a_fault_in_narration_falls_back_and_keeps_its_words_out(campaign, model, monkeypatch):
    def broken(*_):
        raise RuntimeError("sk-secret")

    monkeypatch.setattr(recall, "request", broken)
    pinch(campaign)
    told = settle(campaign).tellings[0].current
    assert (told.narrator, told.text) == ("built-in", "You make off with a ginger biscuit.")
    assert "RuntimeError" in told.notice and "secret" not in told.notice


def test_a_real_game_is_told_through_a_real_server_and_the_key_is_never_saved(store, monkeypatch):
    with FakeServer("Dust sifts down from the ceiling.") as server:
        for name, value in {
            "OPENAI_BASE_URL": server.url,
            "OPENAI_API_KEY": "sk-hush",
            "YESBUT_MODEL": "m",
            "YESBUT_ROLE": "narrator",
        }.items():
            monkeypatch.setenv(name, value)
        campaign = Campaign.create(store, "outcasts", "play_now", seed=1)
        campaign.memories.add("The lift attendant is called Brindle.")
        turn = say(campaign, "I whistle a tune, and think of Brindle.")
        until(lambda: not worker.is_running(campaign))
    sent = [request.prompt for request in server.requests]
    saved = "\n".join(content for _, content in campaign.narration.messages(turn.id, 0))
    assert saved in sent and "The lift attendant is called Brindle." in saved
    assert "sk-hush" not in FORMATS["json"].write(campaign)
    assert verify(campaign).differences == []


def test_a_game_that_wishes_for_inventions_plays_on_with_its_drafts(store, errands, model):
    campaign = Campaign.create(store, "errands", "arrive", seed=1)
    do(campaign, "hire")
    assert settle(campaign).story == "Plain Pip joins you."
    assert (
        do(campaign, "go", inventions={"room": {"name": "the attic"}}).facts[-1].story
        == "You reach the attic."
    )
