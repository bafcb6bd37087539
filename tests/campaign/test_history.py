from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.base import IllegalInput
from engine.decisions import Action, Answer, picked
from tests import toy_game
from tests.campaign.playing import do, pinch, say, undo
from yesbut import library
from yesbut.campaign import Campaign, NotFound, Stale, Store, turns


def faces(turn):
    return next(fact.faces for fact in turn.facts if fact.kind == "dice_rolled")


def test_a_paused_move_comes_back_as_it_was_and_opening_runs_no_rules(campaign, store, monkeypatch):
    paused = do(campaign, "pinch", "I  pinch one", dice=[5])
    turns.unpack_step.cache_clear()
    with monkeypatch.context() as patch:
        patch.setattr(toy_game, "GAME", replace(toy_game.GAME, moves=[]))
        head = Campaign.open(Store(store.folder), campaign.id).head()
        assert (head.said, head.depth, head.starts_move, faces(head)) == ("I pinch one", 2, True, [5])
        assert head.step.pending.decision.question == "Which biscuit?"
    done = campaign.answer(picked("custard"), paused.id)
    assert (done.said, done.starts_move, done.action.move) == ("Custard cream", False, "pinch")
    assert done.step.state.biscuits == 1
    assert done.record.asked == "Which biscuit?"


def test_a_new_campaign_avoids_the_site_just_played_unless_it_is_seeded(store, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 1)

    def site(campaign):
        return campaign.head().step.state.sites[-1]

    first = Campaign.create(store, "outcasts", "play_now")
    assert site(Campaign.create(store, "outcasts", "play_now")) == site(first)
    for _ in range(11):
        say(first, "Hello there")
    assert site(Campaign.create(store, "outcasts", "play_now")) != site(first)
    assert site(Campaign.create(store, "outcasts", "play_now", seed=1)) == site(first)


def test_every_input_from_where_the_campaign_no_longer_stands_is_refused(campaign):
    seen = campaign.head().id
    head = do(campaign, "pinch", dice=[6])
    for attempt in (
        lambda: campaign.act(Action(move="none"), seen),
        lambda: campaign.answer(picked("ginger"), seen),
        lambda: campaign.set_draft(Action(move="none"), seen),
        lambda: campaign.undo(seen),
        lambda: campaign.redo(seen),
        lambda: campaign.reroll(seen),
    ):
        with pytest.raises(Stale):
            attempt()
    assert campaign.head() == head


def test_bad_input_saves_nothing_and_keeps_the_draft(campaign, store):
    draft = Action(move="pinch", text="I reach")
    campaign.set_draft(draft, 1)
    for action in (Action(move="fly"), Action(move="pinch", dice=[9]), Action(move="none", text="x" * 2001)):
        with pytest.raises(IllegalInput):
            campaign.act(action, 1)
    with pytest.raises(IllegalInput):
        Campaign.create(store, "heist", "pinch")
    assert Campaign.open(store, campaign.id).draft() == draft
    assert campaign.head().id == len(store.campaigns()) == 1
    campaign.act(draft, 1)
    assert campaign.draft() is None


def test_undo_takes_back_one_input_or_a_whole_move_and_never_the_opening(campaign):
    assert not campaign.can_undo and not campaign.can_redo
    done = pinch(campaign)
    assert undo(campaign).step.pending
    assert campaign.redo(campaign.head().id) == done
    assert undo(campaign, whole_move=True).step.state.biscuits == 0
    for whole_move in (False, True):
        with pytest.raises(IllegalInput, match="nothing to undo"):
            undo(campaign, whole_move=whole_move)


def test_repeating_a_move_brings_the_same_dice_and_a_reroll_is_logged(campaign):
    both = {"paws": picked("both")}
    first = do(campaign, "pinch", answers=both)
    undo(campaign)
    assert faces(do(campaign, "pinch", answers=both)) == faces(first)
    rerolls = [campaign.reroll(campaign.head().id) for _ in range(3)]
    assert [(turn.action.reroll, turn.depth) for turn in rerolls] == [(1, 2), (2, 2), (3, 2)]
    assert rerolls[0].facts[0].kind == "rerolled"
    assert any(faces(turn) != faces(first) for turn in rerolls)


def test_an_abandoned_line_is_kept_and_can_be_branched_from(campaign):
    lost = pinch(campaign)
    undo(campaign, whole_move=True)
    say(campaign, "Hello")
    assert not campaign.can_redo
    assert campaign.abandoned() == [lost]
    branch = campaign.branch(lost.id, "The other way")
    assert (branch.name, branch.head().step.state.biscuits) == ("The other way", 1)
    assert [turn.said for turn in branch.recent(9)] == ["Enter the pantry", "I pinch one", "Ginger nut"]
    branch.narration.edit(1, 0, "Only here.")
    pinch(branch)
    assert campaign.head().said == "Hello"
    assert "Only here." not in campaign.turn(1).story


def test_recent_pages_backwards_and_decodes_no_state(campaign, monkeypatch):
    for number in range(6):
        say(campaign, str(number))
    monkeypatch.setattr(turns, "unpack_step", None)
    last = campaign.recent(2)
    assert [turn.said for turn in campaign.recent(3, before=last[0].id) + last] == list("12345")
    assert campaign.recent(3, before=1) == []


@settings(max_examples=15)
@given(moves=st.lists(st.sampled_from(["say", "say", "undo", "undo", "redo"]), max_size=20))
def test_any_mix_of_play_undo_and_redo_matches_a_pair_of_stacks(store, toy, moves):
    campaign, done, undone = Campaign.create(store, "heist", "arrive"), [], []
    for number, move in enumerate(moves):
        if move == "say":
            done, undone = [*done, say(campaign, str(number)).said], []
        elif move == "undo" and done:
            undo(campaign)
            undone.append(done.pop())
        elif move == "redo" and undone:
            campaign.redo(campaign.head().id)
            done.append(undone.pop())
        assert [turn.said for turn in campaign.turns(2)] == done
        assert (campaign.can_undo, campaign.can_redo) == (bool(done), bool(undone))


def test_a_prompt_is_matched_and_own_tables_are_mixed_in_as_inputs(store, errands, monkeypatch):
    monkeypatch.setattr(library, "mixins", lambda store, key: {"name": "Gravel"})
    campaign = Campaign.create(store, "errands", "arrive")
    turn = campaign.answer(Answer(text="Goo!", match="loud"), do(campaign, "blurt").id)
    assert turn.story == "All turns sticky. Gravel"
    assert (turn.record.answer.match, turn.action.patient) == ("sticky", False)


def test_a_campaign_names_itself_until_it_is_renamed(campaign, store):
    assert campaign.name == "Crumb: Biscuit Heist"
    store.rename(campaign.id, " Mice  work ")
    say(campaign, "Hello")
    assert campaign.name == "Mice work"
    for name in ("", "x" * 101):
        with pytest.raises(IllegalInput):
            store.rename(campaign.id, name)


def test_search_covers_names_and_the_story_as_it_stands(campaign, store):
    other = Campaign.create(store, "heist", "arrive")
    store.rename(other.id, "ÉCLAIR 100%")
    say(campaign, "Is there any Marzipan?")

    def found(words):
        return [info.id for info in store.campaigns(words)]

    assert found("marzipan cat") == [campaign.id]
    assert found("éclair") == found("%") == [other.id]
    assert found("' OR 1=1 --") == []
    undo(campaign)
    assert found("marzipan") == []


def test_search_reads_each_turn_once(campaign, store):
    def work(turns):
        for number in range(turns):
            say(campaign, str(number))
        ticks = []
        with store.database.read() as db:
            db.set_progress_handler(lambda: ticks.append(1), 1)
        assert store.campaigns("walrus") == []
        return len(ticks)

    first, doubled = work(20), work(20)
    assert first < doubled < 2.2 * first


def test_deleting_goes_through_the_bin_and_spares_a_duplicate(campaign, store):
    pinch(campaign)
    twin = Campaign.open(store, store.duplicate(campaign.id).id)
    assert twin.recent(9) == campaign.recent(9)
    with pytest.raises(IllegalInput, match="bin first"):
        store.purge(campaign.id)
    store.bin(campaign.id)
    assert [info.id for info in store.campaigns(binned=True)] == [campaign.id]
    store.restore(campaign.id)
    assert len(store.campaigns()) == 2
    store.bin(campaign.id)
    store.purge(campaign.id)
    with pytest.raises(NotFound):
        campaign.head()
    assert [one.text for one in twin.memories.listed()] == ["It was ginger."]
    with store.database.write() as db:
        db.execute("INSERT INTO words (words, rank) VALUES ('integrity-check', 1)")
        assert [row[0] for row in db.execute("SELECT DISTINCT campaign FROM steps")] == [twin.id]


def test_a_shelf_takes_all_of_a_batch_or_none(store):
    shelf = store.shelf("cards")
    shelf.put_many({"b": {"x": 1}, "a": [2]})
    shelf.put("b", "new")
    with pytest.raises(TypeError):
        shelf.put_many({"c": 1, "d": object()}, delete=["a"])
    assert shelf.items() == [("b", "new"), ("a", [2])]
    shelf.delete("b")
    assert shelf.get("b") is store.shelf("other").get("a") is None
