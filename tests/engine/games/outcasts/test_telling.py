"""The story says what the receipts say, and a question gets its own answer."""

import pytest

from engine.base import Person
from engine.decisions import Action
from engine.games.outcasts.narration import Moment
from engine.games.outcasts.state import Companion, Item
from engine.games.outcasts.tables import TABLES
from engine.table import Table
from engine.words import fill
from tests.engine.games.outcasts.playing import Play, door, hero, person


def task(play):
    return next(fact.task for fact in play.kinds("cued") if fact.outcome)


@pytest.mark.parametrize("seed", range(5))
def test_the_price_of_a_complication_is_told_as_its_catch_and_a_failure_needs_none(seed):
    [price] = Play(seed=seed).do("avoid_danger", 4).pick("pay").kinds("gm_moved")
    assert price.story.startswith(("But ", "Even so, "))
    [move] = Play(seed=seed).do("avoid_danger", 2).finish().kinds("gm_moved")
    assert move.story and not move.story.startswith(("But ", "Even so, "))


def test_a_refused_price_is_not_cued_as_having_worked():
    assert task(Play().do("avoid_danger", 4).pick("pay")) == "complication"
    assert task(Play().do("avoid_danger", 4).pick("refuse")) == "generic"
    assert task(Play(person(willing=True)).do("talk_it_over", 4).pick("refuse")) == "generic"


def test_an_attack_that_only_avoids_harm_is_told_as_settling_nothing():
    play = Play(person()).do("get_violent", 4).pick("unhurt")
    nouns = dict(play.scene.nouns, npc="the guard")
    assert play.kinds("told")[0].story in {fill(row.text, nouns) for row in TABLES.lines["inconclusive"]}


@pytest.mark.parametrize("move", ["avoid_danger", "dont_get_caught", "talk_it_over"])
@pytest.mark.parametrize("seed", range(4))
def test_with_nothing_in_the_way_nothing_is_got_past(move, seed):
    play = Play(free_play=True, seed=seed)
    play.scene.obstacles = []
    story = play.do(move, 6).story
    assert story and not {"past", "through"} & set(story.strip(".").split())


def test_the_card_warns_before_a_bystander_is_attacked():
    play = Play(free_play=True)
    play.scene.obstacles = []
    assert "tea lady" in play.card("get_violent", target="person:the tea lady").warnings[0]
    assert not play.card("get_violent").warnings


def test_aborting_with_the_job_done_says_that_it_is_given_up():
    assert "giving up" in Play(stage=2).do("abort").story
    assert "giving up" not in Play(stage=0).do("abort").story


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What do I have?", "You are carrying tool, the rope and 2 Shiny."),
        ("How hurt am I?", "You are wounded, but on the move."),
        ("Who is here?", "You have Nib with you. The tea lady is here"),
        ("What is my goal?", "The job: "),
        ("I don't know what to do", "You could try “"),
        ("Look at the door", "Here is the door."),
        ("I walk off with the prize", "The door is still in your way."),
    ],
)
def test_a_line_with_no_roll_gets_its_own_answer(question, answer):
    me = hero(harm=1, shiny=2, items=[Item(name="rope", kind="mundane")])
    play = Play(party=[me], companion=Companion(name="Nib", species="Canik", trait="Small"))
    assert answer in play.do("none", text=question).story


def test_in_the_tunnels_a_question_is_answered_and_whoever_is_named_replies():
    assert "tunnels" in Play.home().do("none", text="Where am I?").story
    play = Play.home()
    play.state.company = [Person(name="Ploo"), Person(name="Comrade Barnacle")]
    assert "Comrade Barnacle" in play.do("none", text="Hello, Barnacle").story
    play = Play.home().do("none", text="What is the Plan?")
    assert play.story == next(plan.pitch for plan in TABLES.plans if plan.id == play.state.plan)


def test_a_scene_of_your_own_sheds_neither_an_obstacle_nor_a_hard_roll():
    play = Play(door(), door("the gate"), door("the hatch"), stage=1)
    play.scene.hindrances = ["Sprained ankle"]
    play.do("call_scene").finish()
    assert (len(play.scene.obstacles), play.scene.hindrances) == (3, ["Sprained ankle"])


def test_a_favour_does_not_become_an_obstacle_in_a_scene_of_your_own():
    play = Play(door("the locker", asked_by="the guard"), person())
    assert len(play.do("call_scene").finish().scene.obstacles) == 1


def test_the_oracle_does_not_deny_what_is_in_plain_sight():
    for question in ("Is there a guard?", "Any guards around?"):
        assert Play(person()).do("none", 1, text=question).story == "Yes. The guard is in plain sight."
    for question in ("Is there a dog?", "Is there another guard?", "Is there a guard behind the door?"):
        assert Play(person()).do("none", 1, text=question).story.startswith("No.")


def test_a_breaker_leaves_a_door_in_pieces_and_never_a_person():
    play = Play()
    [row] = [row for row in TABLES.lines["success"] if "only pieces" in row.text]
    table = Table(play.state, Action(move="breaker"))
    fits = [bool(Moment(table, play.me, "breaker", aim).fit(row, {})) for aim in (door(), person())]
    assert fits == [True, False]


def test_the_gms_move_after_a_critical_comes_on_top_of_the_disaster():
    assert "On top of that, " in Play().do("avoid_danger", 1).finish().story
