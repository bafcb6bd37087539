"""Read by words alone, against a scene with a person in the way and a friend beside you."""

import pytest

from benchmarks import typed_lines
from engine import runner
from engine.decisions import NO_ROLL
from engine.games import get_game
from engine.games.mad_science.state import Ally, Obstacle
from engine.kit.aims import AIM, AIM_TEXT
from engine.notes import Note
from yesbut.campaign import Campaign
from yesbut.campaign.notebook.entries import Entry
from yesbut.campaign.routing import cards, lines, rolls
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
    action = lines.read(scene, "New objective: build a home for the pigeons")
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


def test_a_verb_is_not_taken_for_somebody(scene):
    scene.state.allies.append(Ally(name="the deck hand"))
    [deed] = lines.read(scene, "i hand Quill my trumpet").deeds
    assert deed.whom == "Nurse Quill"


def test_a_gift_is_made_and_the_words_beside_it_answered(scene):
    action = lines.read(scene, "I give Quill the trumpet. Thank you for everything, Quill.")
    assert [(deed.kind, deed.what) for deed in action.deeds] == [("give", "brass trumpet")]
    assert (action.reading.kind, action.reading.whom) == ("speech", "Nurse Quill")


def test_a_trifle_is_taken_by_whoever_is_given_it(scene):
    action = lines.read(scene, "I hand my lucky pebble to Quill")
    assert not action.deeds
    assert "Nurse Quill takes the lucky pebble" in told(scene, action)


def test_words_beside_a_risk_do_not_make_it_talk(scene):
    action = lines.read(scene, "'Thank you, Quill.' I leap over the railing and swing across on the rope")
    assert action.move == "stunt"


def test_questions_to_whoever_is_in_the_way_are_no_roll(scene):
    read = lines.read(scene, "Tench, how long have you worked here? Do you like it?").reading
    assert (read.kind, read.whom) == ("speech", "Mr. Tench")


def test_an_aside_is_not_what_a_roll_is_for():
    assert cards.own_aim("oil the hinge and ease the lid off the crate. i promised").text == ""


def test_a_doubtful_roll_is_asked_about_and_yes_opens_its_card(store, monkeypatch):
    monkeypatch.setattr(rolls, "_GUESS", 10)
    monkeypatch.setattr(rolls, "_CLEAR_RISK", 10)
    campaign = Campaign.create(store, "mad_science", "play_now", seed=1)
    start = campaign.head()
    campaign.say("I build a freeze ray", start.id)
    assert campaign.draft() is None
    assert "may be a roll of Invent" in campaign.head().story
    campaign.say("yes", campaign.head().id)
    assert campaign.head().id == start.id
    assert (campaign.draft().move, campaign.draft().text) == ("invent", "I build a freeze ray")


def test_a_shut_move_offers_the_step_that_opens_it(store):
    campaign = Campaign.create(store, "outcasts", "play_now", seed=2)
    for step in ({"win": 12}, {"move": "call_scene"}, "the kitchen"):
        typed_lines.set_up(campaign, step)
    campaign.say("Raid", campaign.head().id)
    assert campaign.head().action.reading.move == "return_home"
    campaign.say("yes", campaign.head().id)
    assert campaign.game.move("raid").offered(campaign.head().step.state)


def test_each_question_of_a_line_is_answered(scene):
    story = told(scene, lines.read(scene, "Who is Aunt Hob and who is Nurse Quill? What am I carrying?"))
    assert all(each in story for each in ("Keeps bees", "Her orchard", "brass trumpet"))


def test_each_question_to_somebody_is_answered_without_the_oracle(scene):
    action = lines.read(scene, "Quill, are you all right? What do you want from all this")
    assert [each.reading.topic for each in (action, *action.asides)] == ["feeling", "want"]


def test_a_question_beside_a_gift_is_answered(scene):
    action = lines.read(scene, "I give Quill the trumpet. Who is Aunt Hob?")
    assert [deed.kind for deed in action.deeds] == ["give"]
    assert "Keeps bees" in told(scene, action)


@pytest.mark.parametrize(
    "line", ["no, I meant to give Quill the trumpet, not Tench", "that's wrong, I never dropped the trumpet"]
)
def test_a_line_near_a_correction_changes_nothing(scene, line):
    action = lines.read(scene, line)
    assert (action.meant, action.deeds) == ("correction", [])


def test_a_wrong_sheet_leads_to_the_move_that_corrects_it(scene):
    action = lines.read(scene, "please remove the trumpet from my sheet")
    assert "correct_sheet" in (action.move, action.reading and action.reading.move)
    assert not action.deeds


def test_a_question_about_a_ruling_gets_the_roll(store):
    campaign = Campaign.create(store, "mad_science", "play_now", seed=1)
    typed_lines.set_up(campaign, {"say": "I build a freeze ray", "dice": 2})
    typed_lines.settle(campaign)
    campaign.say("why did that roll fail?", campaign.head().id)
    assert "the dice showed 2 and 2" in campaign.head().story


def test_an_objective_in_doubt_waits_for_a_yes(store, monkeypatch):
    monkeypatch.setattr(lines, "_OUTRIGHT", 10)
    campaign = Campaign.create(store, "mad_science", "play_now", seed=1)
    objectives = [campaign.game.brief(campaign.head().step.state).objective]
    for line in ("New objective: house the pigeons", "yes"):
        campaign.say(line, campaign.head().id)
        objectives.append(campaign.game.brief(campaign.head().step.state).objective)
    assert objectives[1:] == [objectives[0], "House the pigeons"]


def test_between_jobs_a_line_about_an_open_thread_is_offered_it(scene):
    scene.state.episode = scene.state.obstacle = None
    thread = Note(kind="thread", name="The stolen hives", text="The hives are at the docks.", status="open")
    scene.read_notebook = lambda: [thread]
    read = lines.read(scene, "we go to the docks for the stolen hives").reading
    assert (read.kind, read.move, read.about) == ("offer", "next_episode", thread.name)


def test_asking_whoever_is_in_the_way_along_is_a_roll_and_not_refused(scene):
    action = lines.read(scene, "Tench, come with us")
    assert scene.game.move(action.move).appeals
    assert action.get(AIM).pick == "past"
