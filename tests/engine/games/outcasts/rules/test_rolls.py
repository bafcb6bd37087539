from collections import Counter
from itertools import product

import pytest

from engine.base import IllegalInput
from engine.games.outcasts.state.people import Companion, Experience, Item
from tests.engine.games.outcasts.playing import TRAITS, Play, door, hero

ODDS = {1: (1, 2, 2, 1), 2: (11, 16, 4, 5), 3: (91, 98, 8, 19)}


BANDS = ("success", "complication", "failure", "critical")


@pytest.mark.parametrize("count", ODDS)
def test_all_258_rolls_match_the_odds_table_and_the_card(count):
    play, seen = Play(), Counter()
    start = play.step
    for faces in product(range(1, 7), repeat=count):
        play.step = start
        [rolled] = play.do("cunning_ploy", *faces).kinds("dice_rolled")
        best = max(faces)
        assert rolled.outcome == BANDS[0 if best == 6 else 1 if best > 3 else 3 if 1 in faces else 2]
        assert rolled.faces == list(faces) and faces[rolled.counted[0]] == best
        seen[rolled.outcome] += 1
    assert tuple(seen[band] for band in BANDS) == ODDS[count]
    play.step = start
    odds = play.card("avoid_danger", helps=TRAITS[:count]).odds
    assert [(each.outcome, each.ways, each.of) for each in odds] == [(b, seen[b], 6**count) for b in BANDS]


@pytest.mark.parametrize(
    ("helps", "difficulty", "dice"),
    [
        ((), "hard", 1),
        ((), "easy", 2),
        (TRAITS[:1], "hard", 1),
        (TRAITS[:2], "easy", 3),
        (TRAITS, "easy", 3),
        (TRAITS, "hard", 2),
        ((*TRAITS, "scene:0"), "hard", 3),
    ],
)
def test_the_pool_is_added_up_and_then_clamped_once(helps, difficulty, dice):
    assert Play().card("avoid_danger", helps=helps, difficulty=difficulty).dice == dice


def test_with_no_trait_a_six_counts_as_five_even_with_bonus_dice():
    assert Play().do("cunning_ploy", 6, helps=()).finish().outcome == "complication"
    assert Play().do("cunning_ploy", 6, 6, helps=(), difficulty="easy").finish().outcome == "complication"


@pytest.mark.parametrize("help", ["scene:0", "item:0", "lesson:0", "companion"])
def test_anything_used_as_a_trait_lifts_the_ceiling(help):
    me = hero(items=[Item(name="flare", kind="minor")], experiences=[Experience(text="Duck")])
    play = Play(party=[me], companion=Companion(name="Nib", species="Canik", trait="Small"))
    assert play.do("avoid_danger", 6, helps=help).outcome == "success"


def test_a_critical_takes_one_word_makes_a_lasting_threat_and_teaches_a_lesson():
    play = Play().do("avoid_danger", 1, 3)
    with pytest.raises(IllegalInput, match="one word"):
        play.type("angry geese")
    play.type("geese").type("Never trust a goose")
    assert play.outcome == "critical" and "geese" in play.story.lower()
    assert [debt.label for debt in play.state.debts] == ["The furious flock (“geese”)"]
    assert [each.text for each in play.me.experiences] == ["Never trust a goose"]
    assert play.state.mission.alarm == 1


@pytest.mark.parametrize(("die", "left"), [(6, [False]), (5, [True]), (4, [True]), (3, [])])
def test_an_experience_is_kept_benched_or_lost(die, left):
    play = Play(party=[hero(experiences=[Experience(text="Duck")])])
    play.do("cunning_ploy", die, helps="lesson:0").finish()
    assert [each.benched for each in play.me.experiences] == left
    assert ("lesson:0" in play.helps()) == (die == 6)


def test_an_experience_reads_the_result_after_zeal():
    play = Play(party=[hero(experiences=[Experience(text="Duck")])])
    play.do("avoid_danger", 2, helps="lesson:0").pick("zeal")
    assert play.me.experiences == [Experience(text="Duck")]


@pytest.mark.parametrize("die", [1, 2, 4, 5])
@pytest.mark.parametrize("move", ["avoid_danger", "dont_get_caught", "talk_it_over"])
def test_zeal_buys_a_full_six_before_any_consequence(move, die):
    play = Play().do(move, die).pick("zeal")
    assert (play.outcome, play.me.zeal, play.in_the_way) == ("success", 4, ["the gate"])
    assert not (play.me.experiences or play.state.debts or play.state.mission.alarm or play.kinds("gm_moved"))


def test_zeal_is_not_offered_when_there_is_none():
    assert Play(party=[hero(zeal=0)]).do("avoid_danger", 1).ways_out == []


def test_no_retry_until_something_changes():
    play = Play(human_gm=True).do("look_around", 2).pick("take").pick("turn_scene")
    with pytest.raises(IllegalInput, match="nothing has changed"):
        play.do("look_around", 6)
    assert not play.do("cunning_ploy", 6).card("look_around").blocked


def test_physical_dice_must_fit_the_pool():
    with pytest.raises(IllegalInput, match="takes 1 die"):
        Play().do("avoid_danger", 6, 6, helps="tool")
    with pytest.raises(IllegalInput, match="1 to 6"):
        Play().do("avoid_danger", 7)


def test_the_gms_call_follows_the_target_and_a_model_knows_it_by_its_plain_name():
    play = Play(door(hard={"avoid_danger": "it is shut"}))
    [field] = [each for each in play.card("avoid_danger").fields if each.key == "difficulty"]
    assert [each.means or each.id for each in field.options] == ["easy", "normal", "hard"]
    assert play.card("avoid_danger", helps=("talent", "tool"), difficulty="gm").dice == 1
