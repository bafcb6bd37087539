import pytest

from engine.base import Person
from engine.games.outcasts.game import GAME
from engine.games.outcasts.state.people import Companion, Item
from engine.games.outcasts.tables import TABLES
from tests.engine.games.outcasts.playing import TRAITS, Play, hero, person


@pytest.mark.parametrize(("die", "answer"), [(2, "No."), (3, "No, but"), (4, "Yes, but"), (5, "Yes.")])
def test_the_oracle_answers_yes_or_no_and_changes_nothing_on_the_sheet(die, answer):
    play = Play()
    before = GAME.sheet(play.state)
    assert play.do("none", die, text="Is it raining?").story.startswith(answer)
    assert GAME.sheet(play.state) == before


@pytest.mark.parametrize("line", [("oracle", ""), ("none", "Is it raining?")])
def test_a_question_to_the_oracle_changes_no_dice(line):
    def faces(play):
        return play.do("avoid_danger", helps=TRAITS).kinds("dice_rolled")[0].faces

    asked = Play(own_dice=False).do(line[0], text=line[1]).finish()
    assert asked.state.oracles == 1 and faces(asked) == faces(Play(own_dice=False))


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What do I have?", "the rope and 2 Shiny"),
        ("How hurt am I?", "wounded"),
        ("Who is here?", "Nib"),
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


def test_the_oracle_does_not_deny_what_is_in_plain_sight():
    for question in ("Is there a guard?", "Any guards around?"):
        assert Play(person()).do("none", 1, text=question).story.startswith("Yes.")
    for question in ("Is there a dog?", "Is there another guard?", "Is there a guard behind the door?"):
        assert Play(person()).do("none", 1, text=question).story.startswith("No.")
