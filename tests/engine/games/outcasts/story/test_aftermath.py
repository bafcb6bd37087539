import pytest

from engine.base import Person
from engine.games.outcasts.game import GAME
from engine.games.outcasts.state.people import Companion
from engine.notes import Note
from tests.engine.games.outcasts.playing import Play, door, finished, offered


@pytest.mark.parametrize(("alarm", "along", "blamed"), [(2, False, 1), (2, True, 0), (0, False, 0)])
def test_a_helper_left_behind_on_a_noisy_job_takes_the_blame(alarm, along, blamed):
    play = Play(door(), door("the gate"), stage=2, alarm=alarm)
    play.state.company = [Person(name="Ida")]
    play.do("talk_it_over", 6, target="person:Ida")
    if along:
        play.deed("join", whom="Ida")
    assert len([note for note in finished(play).notes if note.due and "Ida" in note.about]) == blamed
    assert ("Ida" in GAME.brief(play.state).people) == along


def test_the_companion_has_a_view_of_the_job_and_is_the_one_who_is_asked():
    play = Play(door(), stage=2, companion=Companion(name="Nib", species="Scav", trait="Quiet"))
    assert "Nib" in play.do("none", text="What do you think we should do?").story
    assert "Nib" in finished(play).story


def test_an_epilogue_names_who_came_home_and_a_thread_that_was_passed_over():
    play = offered(Note(kind="thread", name="The rent", status="open"))
    play.pick(play.options[-1]).state.company = [Person(name="Ida", along=True)]
    story = play.do("abort").story
    assert "Ida" in story and "The rent" in story
