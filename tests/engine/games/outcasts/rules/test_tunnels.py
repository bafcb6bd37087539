import pytest

from engine.games.outcasts.game import GAME
from engine.games.outcasts.state.missions import Lead, Project
from engine.games.outcasts.state.people import Item
from tests.engine.games.outcasts.playing import Play, hero, take, win

ACTIONS = ("raid", "meddle", "scouting_party")


@pytest.mark.parametrize("action", ACTIONS)
def test_one_tunnel_action_a_downtime_and_never_the_same_twice_running(action):
    play = Play.home().do(action).finish(die=6)
    assert not any(map(play.offers, ACTIONS))
    take(play, "fresh").do("abort")
    assert [each for each in ACTIONS if not play.offers(each)] == [action]


def test_no_tunnel_action_is_taken_from_inside_a_scene():
    assert not any(map(Play.home(free_play=True).do("call_scene").finish().offers, ACTIONS))


@pytest.mark.parametrize(("die", "notoriety", "hired"), [(2, 0, 1), (3, 2, 0)])
def test_raid_pays_everyone_and_a_die_at_or_under_notoriety_makes_a_mercenary(die, notoriety, hired):
    play = Play.home(party=[hero(), hero(name="Gorda")], notoriety=1).do("raid", die).finish()
    assert [each.shiny for each in play.state.party] == [1, 1]
    assert (play.state.notoriety, len(play.state.mercenaries)) == (notoriety, hired)


@pytest.mark.parametrize("notoriety", [0, 6, 9])
def test_zeal_on_the_raid_die_means_no_mercenary(notoriety):
    play = Play.home(notoriety=notoriety).do("raid", 1).pick("zeal")
    assert not play.state.mercenaries and play.me.zeal == 4


def test_a_raids_mercenary_comes_on_the_next_job_however_quiet_it_is():
    play = take(Play.home(met_mercenary=True).do("raid", 1).finish(), "fresh")
    assert win(play).state.mercenaries[0].last_seen == 2


def test_meddle_gives_a_major_item_or_a_fact_on_a_six():
    [item] = Play.home().do("meddle", 6).type("A mole").pick("item").me.items
    assert item.kind == "major" and "A mole" in item.name
    assert "true of the world: A mole" in Play.home().do("meddle", 6).type("A mole").pick("fact").receipts


def test_meddle_needs_a_part_which_a_job_fetches_and_which_adds_a_die():
    play = Play.home().do("meddle", 4).type("A mole").finish()
    [lead] = play.state.leads
    assert take(play, "lead").do("abort").state.leads == [lead]
    assert win(take(play, "lead")).state.projects == [Project(aim="A mole", parts=[lead.name])]
    play.state.last_tunnel_action = ""
    assert play.do("meddle").type("a mole").decision.least == 2


def test_meddle_rolls_three_dice_at_most():
    play = Play.home(projects=[Project(aim="A mole", parts=["a", "b", "c"])])
    assert play.do("meddle").type("A mole").decision.least == 3


@pytest.mark.parametrize("seed", range(10))
def test_meddle_backfires_with_a_typed_effect_and_is_never_critical(seed):
    def standing(state):
        return state.party, state.next_alarm, state.notoriety, state.extraction

    play = Play.home(party=[hero(shiny=1, items=[Item(name="rope", kind="mundane")])], seed=seed)
    before = standing(play.state)
    play.do("meddle", 1).finish()
    assert play.outcome == "failure" and standing(play.state) != before and not play.me.experiences


def test_a_needed_parts_lead_is_never_dropped_and_always_offered():
    play = Play.home().do("meddle", 4).finish()
    [part] = play.state.leads
    for _ in range(9):
        play.state.tunnel_action_due, play.state.last_tunnel_action = True, ""
        play.do("scouting_party", 3).finish()
    play.do("take_job").pick("lead:1")
    assert play.state.mission.job.lead == part
    assert part in play.do("table_options").pick("free_play").state.leads
    assert play.do("fetch_part").state.projects[0].parts == [part.name]


@pytest.mark.parametrize(
    ("die", "kind"), [(6, "place"), (5, "opportunity"), (2, "opportunity"), (1, "attention")]
)
def test_scouting_party_has_its_own_bands_and_each_shapes_a_later_job(die, kind):
    play = Play.home().do("scouting_party", die).type("goo").finish()
    assert "goo" in play.story.lower() and not play.me.experiences
    assert take(play, "lead").state.mission.job.lead.kind == kind


def test_a_scouted_place_turns_up_in_its_job_and_gives_up_its_resource():
    play = Play.home(leads=[Lead(kind="place", name="the Glue Springs", text="Found.", reward="pot of glue")])
    assert "the Glue Springs" in take(play, "lead").story
    assert [(item.name, item.kind) for item in win(play).me.items] == [("pot of glue", "major")]


def test_what_the_scouts_bring_back_is_on_the_sheet():
    play = Play.home()
    before = len(play.me.items)
    play.do("scouting_party", 6).type("goo").finish()
    assert len(play.me.items) == before + 1
    assert play.me.items[-1].name.lower() in GAME.sheet(play.state).model_dump_json().lower()
