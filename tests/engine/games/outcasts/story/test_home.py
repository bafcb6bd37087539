import pytest

from engine.base import Person
from engine.games.outcasts.game import GAME
from engine.games.outcasts.state.people import Experience
from tests.engine.games.outcasts.playing import Play, door, hero


@pytest.mark.parametrize(("alarm", "zeal", "after"), [(1, 1, 3), (2, 1, 2), (0, 4, 5)])
def test_coming_home_pays_heals_and_restores_one_zeal_or_two(alarm, zeal, after):
    me = hero(zeal=zeal, harm=2, experiences=[Experience(text="Duck", benched=True)])
    play = Play(door(), party=[me], stage=2, alarm=alarm).do("avoid_danger", 6)
    assert (play.me.zeal, play.me.harm, play.me.shiny) == (after, 0, 1)
    assert not play.me.experiences[0].benched


def test_a_visit_is_quiet_and_home_keeps_its_people():
    play = Play.home()
    play.state.company = [Person(name="Gran")]
    play.deed("go", "the clinic", "Ida")
    assert (play.scene.obstacles, GAME.brief(play.state).people[0]) == ([], "Ida")
    assert GAME.brief(play.deed("go", "home").state).people == ["Gran"]
