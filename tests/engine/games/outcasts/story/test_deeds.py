import pytest

from engine import runner
from engine.decisions import Action, Deed
from engine.games.outcasts.state.people import Companion, Item
from tests.engine.games.outcasts.playing import GAME, Play, at_home_with_ida, hero, person

ROLLS = ["avoid_danger", "dont_get_caught", "talk_it_over"]


@pytest.mark.parametrize("move", ROLLS)
def test_something_else_becomes_a_fact_and_clears_nothing(move):
    play = Play().do(move, 6, text="I sing", aim="other", aim_text="the shift knows the song")
    assert play.in_the_way == ["the door"] and not play.state.mission.has_prize
    assert [note.name for note in play.notes if note.kind == "fact"] == ["The shift knows the song"]


def test_a_thing_can_be_given_taken_back_put_down_and_picked_up():
    flare = Item(name="signal flare", kind="minor")
    play = Play(party=[hero(items=[flare])], companion=Companion(name="Nib", species="Scav", trait="Quiet"))
    assert (play.deed("give", "the flare", "Nib").me.items, play.state.companion.items) == ([], [flare])
    assert play.deed("take", "flare", "Nib").me.items == [flare]
    assert play.deed("drop", "flare").me.items == []
    assert play.deed("take", "flare").me.items == [flare] and "item:0" in play.helps()


@pytest.mark.parametrize(
    "deed", [("take", "a pile of Shiny"), ("take", "keys", "the guard"), ("drop", "a crown")]
)
def test_a_deed_that_would_need_a_roll_or_a_thing_that_is_not_there_changes_nothing(deed):
    play = Play(person())
    before = play.me.model_copy(deep=True)
    assert play.deed(*deed).me == before and play.receipts


def test_a_thing_that_only_the_story_gave_you_can_be_given_away():
    play = Play().deed("give", "Dennet’s stool", "Ida")
    assert [note.name for note in play.notes] == ["Dennet’s stool"] and not play.me.items


def test_who_comes_on_a_job_can_be_said_as_the_offers_are_asked_for():
    deeds = [Deed(kind="part", whom="Nib"), Deed(kind="join", whom="Ida")]
    play = at_home_with_ida().do("take_job", deeds=deeds).finish()
    assert play.state.mission and [
        each for each in play.helps() if "along" in each or each == "companion"
    ] == ["along:Ida"]


def test_a_thing_put_down_and_taken_up_in_one_line_takes_the_new_name_and_keeps_its_kind():
    play = Play(party=[hero(items=[Item(name="no, a signal flare", kind="minor")])])
    deeds = [Deed(kind="drop", what="no, a signal flare"), Deed(kind="take", what="signal flare")]
    state = runner.act(GAME, play.step, Action(move="none", deeds=deeds, told=True)).state
    assert (state.active[0].items, state.dropped) == ([Item(name="signal flare", kind="minor")], [])
