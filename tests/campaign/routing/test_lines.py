"""Read by words alone, against a scene with a person in the way and a friend beside you."""

import pytest

from engine import runner
from engine.decisions import NO_ROLL
from engine.games import get_game
from engine.games.mad_science.state import Ally, Obstacle
from engine.kit.aims import AIM, AIM_TEXT
from yesbut.campaign import Campaign
from yesbut.campaign.notebook.entries import Entry
from yesbut.campaign.routing import lines
from yesbut.campaign.routing.scene import Scene

ENTRIES = [
    Entry(
        key="quill",
        kind="person",
        name="Nurse Quill",
        history=("Your companion",),
        text="Her orchard was felled to make a runway.",
        want="To plant it again",
        attitude="friendly",
    ),
    Entry(
        key="hob", kind="person", name="Aunt Hob", text="Keeps bees, a long way off. First: smoke. Then: run."
    ),
]
NOTES = [entry.read_out() for entry in ENTRIES]


@pytest.fixture
def scene(store):
    step = Campaign.create(store, "mad_science", "play_now", seed=1).head().step
    step.state.obstacle = Obstacle(name="Mr. Tench", kind="person", text="He bars the door.")
    step.state.allies, step.state.company = [Ally(name="Nurse Quill")], []
    step.state.lead.things = ["brass trumpet"]
    return Scene(get_game("mad_science"), step, read_notebook=lambda: NOTES)


def told(scene, action):
    return " ".join(fact.story for fact in runner.act(scene.game, scene.step, action).facts if fact.story)


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("I tell Tench I never meant to upset him, and ask him to let us in", "befriend"),
        ("I offer Mr Tench a deal: I fix his boiler, if he opens the door", "dominate"),
        ('"Stand aside, Tench, or you will regret it."', "dominate"),
    ],
)
def test_an_appeal_to_whoever_is_in_the_way_is_a_roll_to_get_past(scene, line, move):
    action = lines.read(scene, line)
    assert (action.move, action.get(AIM).pick) == (move, "past")


def test_a_promise_to_a_friend_needs_no_roll(scene):
    action = lines.read(scene, "I promise Quill that we will come back for the others")
    assert (action.move, action.reading.whom) == (NO_ROLL, "Nurse Quill")


def test_a_question_to_somebody_gets_what_the_notebook_knows(scene):
    assert "felled to make a runway" in told(
        scene, lines.read(scene, "Quill, what happened to your orchard?")
    )


def test_nobody_answers_for_one_who_is_elsewhere(scene):
    read = lines.read(scene, "Hob, how are the bees?").reading
    assert (read.kind, read.whom) == ("absent", "Aunt Hob")


def test_a_thing_can_be_given_to_somebody_by_description(scene):
    [deed] = lines.read(scene, "I give my companion the trumpet").deeds
    assert (deed.kind, deed.what, deed.whom) == ("give", "brass trumpet", "Nurse Quill")


def test_a_new_objective_is_no_roll(scene):
    action = lines.read(scene, "Forget the job. I want to build a home for the pigeons instead.")
    assert (action.move, [deed.kind for deed in action.deeds]) == (NO_ROLL, ["objective"])


def test_an_aim_of_the_players_own_leaves_out_their_reasons(scene):
    action = lines.read(scene, "I repair my goggles, because I promised")
    assert (action.move, action.get(AIM_TEXT).text) == ("invent", "you repair your goggles")


def test_a_statement_is_not_put_to_the_oracle(scene):
    assert lines.read(scene, "the pigeon stays here").reading.kind != "oracle"


def test_doing_it_with_nothing_proposed_offers_a_roll(scene):
    assert lines.read(scene, "I do it").move in scene.rolled


def test_an_entry_is_read_out_in_its_own_words(scene):
    assert "Your companion. Her orchard" in told(scene, lines.read(scene, "Who is Nurse Quill?"))
    assert ENTRIES[1].text in told(scene, lines.read(scene, "Who is Aunt Hob?"))
