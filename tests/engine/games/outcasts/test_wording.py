from engine import runner
from engine.decisions import Action
from engine.games.outcasts.game import GAME
from engine.games.outcasts.story.jobs import in_own_words
from engine.games.outcasts.views.panels import job_panel
from tests.engine.games.outcasts.playing import Play, door, hero, win


def test_the_ending_of_a_job_that_hurt_says_that_it_was_done():
    play = Play(door(), party=[hero(harm=1)])
    win(play)
    [ending] = [each.panel for each in play.kinds("shown") if each.panel.kind == "ending"]
    assert ending.title == "Job done, but not unhurt"


def test_the_odds_call_a_critical_a_failure():
    _, card = runner.propose(GAME, Play(door()).state, Action(move="avoid_danger", text="I leap"))
    assert card.odds[-1].label == "Critical failure"


def test_psi_teaches_nothing_about_ploys():
    play = Play(door(), door("the gate"), party=[hero("psi")]).do("psi").type("bathplug")
    rules = {fact.rule for fact in play.step.facts}
    assert "psi" in rules and "cunning_ploy" not in rules


def test_a_goal_that_is_the_jobs_title_is_not_repeated():
    mission = Play(door()).state.mission
    mission.job = in_own_words(mission.job, "Sink the ledger")
    assert job_panel(mission).model_dump_json().count("Sink the ledger") == 1
