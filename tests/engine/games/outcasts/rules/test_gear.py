import pytest

from engine.games.outcasts.rules.gear import item_name
from engine.games.outcasts.state.people import Item
from tests.engine.games.outcasts.playing import Play, hero


def test_items_cost_one_two_and_four_and_nothing_is_sold_on_credit():
    for pick, left in (("0", 3), ("1", 2), ("2", 0)):
        assert (
            Play.home(party=[hero(shiny=4)]).do("shop").pick("own").type("thing").pick(pick).me.shiny == left
        )
    assert Play.home(party=[hero(shiny=3)]).do("shop").pick("own").type("thing").options == ["0", "1"]


@pytest.mark.parametrize(
    ("typed", "name"),
    [("A to Z of tunnels",) * 2, ("The Last Word",) * 2, ("a rope", "rope"), ("My old rope", "old rope")],
)
def test_gear_loses_its_article_unless_that_is_part_of_its_title(typed, name):
    assert item_name(typed) == name


def test_a_mundane_item_gives_no_die():
    assert "item:0" not in Play(party=[hero(items=[Item(name="rope", kind="mundane")])]).helps()


@pytest.mark.parametrize(
    ("kind", "die", "kept"),
    [("minor", 6, False), ("major", 6, True), ("major", 4, True), ("major", 3, False)],
)
def test_a_minor_item_serves_one_move_and_a_major_until_it_fails(kind, die, kept):
    play = Play(party=[hero(items=[Item(name="gizmo", kind=kind)])])
    assert bool(play.do("cunning_ploy", die, helps="item:0").finish().me.items) == kept


def test_a_used_major_item_expires_with_the_mission_and_an_unused_one_carries_over():
    play = Play(party=[hero(items=[Item(name=name, kind="major") for name in ("used", "new")])])
    play.do("cunning_ploy", 6, helps="item:0").do("abort")
    assert [item.name for item in play.me.items] == ["new"]
