import pytest

from engine.games.outcasts.state.people import Item
from tests.engine.games.outcasts.playing import Play, door, hero, person


def demanded(kind, *obstacles, **fields):
    """Talk It Over, paused at a demand of this kind."""
    start = {"shiny": "Pay", "item": "Hand", "favour": "See", "secret": "Agree"}[kind]
    for seed in range(60):
        me = hero(shiny=2, items=[Item(name="rope", kind="mundane")])
        met = [each.model_copy() for each in obstacles or (person(willing=True), door())]
        play = Play(*met, party=[me], seed=seed, **fields).do("talk_it_over", 4)
        if play.decision.options[0].label.startswith(start):
            return play
    raise AssertionError(f"No {kind} demand came up.")


def wound(play):
    play.do("get_violent", 6).pick("harm", "unhurt")
    return play.pick(play.options[-1]) if play.decision else play


@pytest.mark.parametrize("move", ["avoid_danger", "dont_get_caught", "talk_it_over"])
def test_a_six_clears_the_obstacle_with_no_question_and_no_cost(move):
    play = Play().do(move, 6)
    assert not play.decision and play.in_the_way == ["the gate"] and not play.kinds("gm_moved")


def test_avoid_danger_names_its_cost_first_and_tells_it_once():
    play = Play(human_gm=True).do("avoid_danger", 4).pick("alarm")
    asked = play.decision
    assert "Alarm" in asked.question and play.state.mission.alarm == 0
    [cost] = play.pick("pay").kinds("gm_moved")
    assert play.state.mission.alarm == 1 and play.in_the_way == ["the gate"]
    assert cost.story and cost.story not in asked.model_dump_json()


def test_refusing_avoid_dangers_cost_means_no_progress_and_no_cost():
    play = Play().do("avoid_danger", 5).pick("refuse")
    assert play.in_the_way == ["the door"] and not play.kinds("gm_moved")
    assert play.card("avoid_danger").blocked


@pytest.mark.parametrize(
    ("die", "marked", "after_ignoring", "after_using"),
    [
        (6, {}, True, True),
        (6, {"lasts": "once"}, True, False),
        (4, {}, False, False),
    ],
)
def test_a_cunning_ploys_trait_lasts_the_scene_one_use_or_the_next_move(
    die, marked, after_ignoring, after_using
):
    text = "I set a trap"
    for helps, lasts in (("talent", after_ignoring), ("scene:1", after_using)):
        play = Play().do("cunning_ploy", die, text=text, **marked).finish()
        assert play.scene.traits[1].name == text[2:].capitalize() and play.in_the_way == ["the door"]
        assert (len(play.do("avoid_danger", 6, helps=helps).scene.traits) == 2) == lasts


def test_get_violent_gives_two_distinct_options_on_a_six_and_one_on_a_five():
    play = Play(person(), door()).do("get_violent", 6)
    assert set(play.options) == {"unhurt", "harm", "shove", "take", "knock_out"} and play.decision.least == 2
    assert Play(person()).do("get_violent", 5).decision.most == 1
    play.pick("take", "shove")
    assert play.me.shiny == 1 and play.in_the_way == ["the door"]


@pytest.mark.parametrize(("picks", "harm"), [(("shove", "take"), 1), (("shove", "unhurt"), 0)])
def test_a_dangerous_fight_harms_even_on_a_six_unless_you_choose_otherwise(picks, harm):
    play = Play(person(dangerous=True), door())
    assert "Dangerous" in play.card("get_violent").warnings[0]
    assert play.do("get_violent", 6).pick(*picks).finish().me.harm == harm


@pytest.mark.parametrize("seed", range(6))
def test_a_dangerous_fight_deals_exactly_one_harm_on_a_failure(seed):
    assert Play(person(dangerous=True), seed=seed).do("get_violent", 2).finish().me.harm == 1


@pytest.mark.parametrize(("rank", "blows"), [("bystander", 1), ("guard", 2), ("heavy", 2)])
def test_a_bystander_is_out_at_one_harm_and_a_fighter_at_two(rank, blows):
    play = Play(person(rank), door())
    for _ in range(blows):
        assert play.in_the_way == ["the guard"]
        play.do("get_violent", 6).pick("harm", "unhurt")
    assert play.in_the_way == ["the door"]


def test_a_heavy_can_be_knocked_out_only_after_an_earlier_harm():
    play = Play(person("heavy"), door()).do("get_violent", 6)
    assert "knock_out" not in play.options
    play.pick("harm", "unhurt").do("get_violent", 6).pick("knock_out", "unhurt")
    assert play.in_the_way == ["the door"]


def test_a_foe_is_robbed_once_and_a_robbed_bystander_turns_hostile():
    play = Play(person()).do("get_violent", 6).pick("take", "unhurt")
    assert "take" not in play.do("get_violent", 6).options
    play = Play().do("get_violent", 6, target="person:the tea lady").pick("take", "unhurt")
    assert (play.me.shiny, play.state.company[0].attitude, play.in_the_way) == (1, "hostile", ["the door"])
    assert "take" not in play.do("get_violent", 6, target="person:the tea lady").options


def test_each_harm_to_a_mercenary_disables_the_stunt_that_the_player_picks():
    play = Play().mercenary()
    last = play.state.mercenaries[0].stunts[-1].name
    assert wound(play).state.mercenaries[0].broken == {last: "Ploo"}
    assert "knock_out" not in play.do("get_violent", 6).options


def test_a_mercenary_returns_without_the_broken_stunts_remembers_and_can_be_finished():
    play = wound(wound(Play().mercenary()))
    [mercenary] = play.state.mercenaries
    assert play.in_the_way == ["the door"] and len(mercenary.working) == 1
    play.state.missions, play.state.mission.alarm = 2, 2
    play.do("cunning_ploy", 6)
    assert play.in_the_way[0] == mercenary.name
    assert all(name in play.story for name in ("Ploo", *mercenary.broken))
    assert "knock_out" in play.do("get_violent", 6).options
    assert play.pick("harm", "unhurt").state.mercenaries == []


def test_a_mercenarys_stunts_fire_but_never_a_broken_one():
    fired = set()
    for seed in range(12):
        play = wound(Play(party=[hero(shiny=3)], seed=seed).mercenary())
        [mercenary] = play.state.mercenaries
        play.do("avoid_danger", 2).finish()
        assert not any(name in play.receipts for name in mercenary.broken)
        fired |= {stunt.name for stunt in mercenary.working if stunt.name in play.receipts}
    assert len(fired) > 4


def test_look_around_answers_the_players_question_on_a_six_and_the_gms_on_a_five():
    play = Play().do("look_around", 6).pick("hidden")
    assert play.scene.answers.hidden in play.story and play.in_the_way == ["the door"]
    assert play.card("avoid_danger").dice == 2
    play = Play().do("look_around", 5)
    assert play.options == ["keep"]
    [key] = play.pick("keep").scene.asked
    assert getattr(play.scene.answers, key) in play.story


def test_something_valuable_is_worth_one_shiny_once():
    play = Play().do("look_around", 6).pick("valuable")
    assert play.me.shiny == 1 and "valuable" not in play.do("look_around", 6).options


def test_a_deception_that_will_not_last_brings_the_dupe_back_in_a_later_scene():
    play = Play(person(), door(), door("the gate")).do("dont_get_caught", 4).pick("short")
    assert play.do("avoid_danger", 6).in_the_way == ["the gate"]
    play.do("avoid_danger", 6)
    assert play.in_the_way == ["the guard"] and play.scene.faced[0].hostile and not play.state.debts


def test_being_exposed_to_danger_brings_a_gm_move_now():
    play = Play().do("dont_get_caught", 5).pick("exposed")
    assert len(play.kinds("gm_moved")) == 1 and play.in_the_way == ["the gate"]


def test_talk_it_over_needs_a_willing_listener():
    assert "past reasoning" in Play(person(hostile=True), party=[hero(shiny=5)]).card("talk_it_over").blocked
    assert "hard (they have no reason to listen)" in Play(person()).card("talk_it_over").summary
    play = Play()
    play.state.company = []
    assert play.card("talk_it_over").blocked


def test_a_bribe_buys_the_hearing_and_not_a_die():
    play = Play(person(), door(), party=[hero(shiny=1)])
    card = play.card("talk_it_over", hearing="bribe", helps=("tool", "talent"))
    assert card.dice == 2 and "1 Shiny" in card.warnings[0]
    play.do("talk_it_over", 6, hearing="bribe")
    assert play.me.shiny == 0 and play.in_the_way == ["the door"]


@pytest.mark.parametrize("text", ["I refuse to bribe him", "I bribe him"])
def test_no_words_spend_shiny_unless_the_card_says_so(text):
    play = Play(person(), door(), party=[hero(shiny=1)])
    assert not play.card("talk_it_over", text).warnings
    assert play.do("talk_it_over", 6, text=text).me.shiny == 1


@pytest.mark.parametrize("die", range(1, 7))
def test_in_free_play_the_player_may_talk_to_someone_of_their_own(die):
    play = Play(free_play=True)
    play.state.company, play.scene.obstacles = [], []
    assert play.do("talk_it_over", die).finish().story


@pytest.mark.parametrize(("kind", "left"), [("shiny", (1, 1, 0)), ("item", (2, 0, 0)), ("secret", (2, 1, 1))])
def test_a_demand_is_met_before_the_help_comes_and_is_not_told_twice(kind, left):
    play = demanded(kind)
    words = play.decision.detail
    play.pick("meet")
    assert (play.me.shiny, len(play.me.items), len(play.state.debts)) == left
    assert play.in_the_way == ["the door"] and words and words not in play.story


def test_a_refused_demand_brings_no_help():
    play = demanded("shiny").pick("refuse")
    assert play.me.shiny == 2 and play.in_the_way == ["the guard"]


def test_a_favour_comes_first_and_nothing_else_will_move_whoever_asked():
    play = demanded("favour").pick("meet")
    favour, guard = play.scene.faced
    assert favour.name in play.card("talk_it_over", target=str(guard.id)).blocked
    assert play.do("avoid_danger", 6).in_the_way == ["the door"]


def test_a_favour_is_moot_once_its_obstacle_is_gone_or_its_asker_is_attacked():
    play = demanded("favour").pick("meet")
    guard = str(play.scene.faced[1].id)
    assert play.do("avoid_danger", 6, target=guard).in_the_way == ["the door"]
    play = demanded("favour").pick("meet")
    assert play.do("get_violent", 6, target=guard).pick("harm", "unhurt").in_the_way == ["the guard"]


def test_running_or_sneaking_past_a_mercenary_is_hard():
    play = Play().mercenary()
    moves = ("avoid_danger", "dont_get_caught", "get_violent")
    assert [play.card(move, helps=("tool", "talent")).dice for move in moves] == [1, 1, 2]


def test_a_mercenarys_harm_is_not_counted_like_their_stunts():
    play = wound(Play().mercenary())
    [harmed] = play.kinds("foe_harmed")
    assert harmed.receipt.endswith("Harm 1 (out of the fight at 2)")
