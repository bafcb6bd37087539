import pytest

from engine.base import Person
from engine.games.outcasts.state.missions import Lead
from engine.notes import Note
from tests.engine.games.outcasts.playing import (
    IDA,
    Play,
    at_home_with_ida,
    finished,
    offered,
)


def to_the_job(play):
    while play.state.mission.stage == 0:
        play.do("avoid_danger", 6).finish()
    return [each.name for each in play.state.company]


def jobs_offered(*at_home):
    for seed in range(8):
        play = Play.home(seed=seed)
        play.known, play.state.company = [IDA], [Person(name=name) for name in at_home]
        yield play.do("take_job").pick(play.options[-1]).state.mission.job


def test_a_model_finds_the_objective_and_the_crew_in_a_job_that_the_player_wrote():
    play = at_home_with_ida(gm=True).do("take_job").told().pick("own")
    play.type("Nib stays, Ida comes, and we get the stool back")
    play.told(own_goal__name="Get the stool back", staying__name="Nib", coming__name="Ida")
    assert play.state.mission.job.goal == "Get the stool back" and not play.state.helper
    assert "along:Ida" in play.helps()


def test_three_jobs_are_offered_or_the_player_writes_their_own():
    play = Play.home().do("raid", 6).do("take_job")
    assert play.options == ["lead:0", "plan:1", "fresh:2"]
    assert play.pick("own").type("Steal a chair").finish().state.mission.job.goal == "Steal a chair"


def test_a_threads_job_comes_first_and_happens_at_its_place_with_its_people():
    thread = Note(kind="thread", name="Ida’s lungs", about=["Ida", "the clinic"], status="open")
    play = offered(thread, Note(kind="person", name="Ida"), Note(kind="place", name="the clinic"))
    assert play.options[0].startswith("thread")
    assert play.pick(play.options[0]).state.mission.job.where == "the clinic" and "Ida" in to_the_job(play)
    assert Note(kind="thread", name=thread.name, status="done") in finished(play).notes


def test_a_leads_job_is_at_the_place_that_was_found():
    play = offered(leads=[Lead(kind="place", name="the Salt Depot", text="White.")])
    job = play.pick("lead:0").state.mission.job
    assert job.where == "the Salt Depot" and "Salt Depot" in job.goal and "Salt Depot" in play.scene.name


def test_the_players_own_job_happens_where_they_say_with_whom_they_name():
    play = offered().pick("own").type("Get Ida out").type("the ninth hole").type("Ida, Dr. Murg")
    assert "ninth hole" in play.scene.name and to_the_job(play) == ["Ida", "Dr. Murg"]


@pytest.mark.parametrize(("first", "due", "cost"), [(2, 1, 0), (1, 0, 1), (None, 0, 0)])
def test_a_deadline_that_was_heard_of_and_has_passed_costs_a_debt_and_extraction(first, due, cost):
    rent = Note(kind="thread", name="The rent", status="open", due=first)
    heard = offered(rent).state.threads_heard
    play = offered(rent.model_copy(update={"due": due}), threads_heard=heard)
    assert len(play.state.debts) == play.state.extraction == cost
    assert play.options[0].startswith("thread") != bool(cost)


def test_an_opportunitys_job_says_what_the_scouts_found():
    play = offered(leads=[Lead(kind="opportunity", name="“salt”", text="The guards are ill.")])
    assert play.pick("lead:0").state.mission.job.pitch.startswith("The guards are ill.")


def test_the_offers_can_be_put_off_and_hearing_them_again_passes_no_deadline():
    play = offered(Note(kind="thread", name="The rent", status="open", due=0)).pick("later")
    assert not play.state.mission and not play.decision
    assert play.do("take_job").options[0].startswith("thread") and not play.state.debts


def test_a_friend_from_the_notebook_needs_odd_jobs_done_or_at_home_hands_them_out():
    away, home = list(jobs_offered()), list(jobs_offered("Ida"))
    assert any(job.people == ["Ida"] and "Ida" in job.goal for job in away)
    assert any(job.patron == "Ida" for job in home)
    assert not any(job.patron == "Ida" for job in away) and not any(job.people for job in home)
