"""The story drives the campaign, with no model."""

from random import Random

import pytest

from engine import runner
from engine.base import Person
from engine.decisions import Action
from engine.games.outcasts.game import GAME
from engine.games.outcasts.state import Companion, Debt, Lead
from engine.notes import Note
from tests.engine.games.outcasts.playing import Play, door, person
from tests.engine.games.outcasts.test_aims import finished


def offered(*known, **fields):
    play = Play.home(**fields)
    play.known = list(known)
    return play.do("take_job")


def to_the_job(play):
    while play.state.mission.stage == 0:
        play.do("avoid_danger", 6).finish()
    return [each.name for each in play.state.company]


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


def test_a_visit_is_quiet_and_home_keeps_its_people():
    play = Play.home()
    play.state.company = [Person(name="Gran")]
    play.deed("go", "the clinic", "Ida")
    assert (play.scene.obstacles, GAME.brief(play.state).people[0]) == ([], "Ida")
    assert GAME.brief(play.deed("go", "home").state).people == ["Gran"]


def opened(seed, premise=""):
    return runner.act(GAME, runner.begin(GAME, seed), Action(move="play_now", text=premise))


def test_play_now_opens_in_many_places():
    assert len({opened(seed).state.scene.name for seed in range(12)}) >= 6


def test_a_premise_is_in_the_notebook_and_the_first_job():
    step = opened(1, "My sister is missing")
    assert "My sister is missing" in step.state.mission.job.pitch
    assert "My sister is missing" in [fact.note.text for fact in step.facts if fact.kind == "noted_down"]


def mechanics(seed, wordings):
    bot, step, seen = GAME.bot(Random(seed)), runner.begin(GAME, seed), []
    step.state.wordings = wordings
    step = runner.act(GAME, step, Action(move="play_now"))
    stories = [fact.story for fact in step.facts]
    for _ in range(90):
        if step.pending:
            step = runner.answer(GAME, step, bot.answer(step.state, step.pending.decision))
        else:
            step = runner.act(GAME, step, bot.act(step.state))
        state = step.state
        seen.append((state.draws, state.rolls, state.mission and state.mission.alarm, state.last_gm_move))
    return seen, stories


@pytest.mark.parametrize("seed", range(3))
def test_other_words_change_no_draw_that_decides_anything(seed):
    (first, told), (second, retold) = mechanics(seed, 0), mechanics(seed, 1000)
    assert first == second and told != retold


def test_an_opportunitys_job_says_what_the_scouts_found():
    play = offered(leads=[Lead(kind="opportunity", name="“salt”", text="The guards are ill.")])
    assert play.pick("lead:0").state.mission.job.pitch.startswith("The guards are ill.")


def test_the_offers_can_be_put_off_and_hearing_them_again_passes_no_deadline():
    play = offered(Note(kind="thread", name="The rent", status="open", due=0)).pick("later")
    assert not play.state.mission and not play.decision
    assert play.do("take_job").options[0].startswith("thread") and not play.state.debts


def test_a_promise_is_not_pressed_on_the_mission_in_which_it_was_made():
    state = Play(debts=[Debt(kind="promise", label="Lungs", later="", since=-9, mission=1)]).state
    assert not state.debts_due
    state.missions += 1
    assert state.debts_due


def test_one_person_under_two_names_is_one_target():
    play = Play(person(name="the clerk Dennik Opple"))
    play.state.company = [Person(name="Dennik Opple"), Person(name="Ida")]
    assert [each for each in play.helps("talk_it_over", "target") if "person" in each] == ["person:Ida"]


IDA = Note(kind="person", name="Ida", attitude="friendly")


def jobs_offered(*at_home):
    for seed in range(8):
        play = Play.home(seed=seed)
        play.known, play.state.company = [IDA], [Person(name=name) for name in at_home]
        yield play.do("take_job").pick(play.options[-1]).state.mission.job


def test_a_friend_from_the_notebook_needs_odd_jobs_done_or_at_home_hands_them_out():
    away, home = list(jobs_offered()), list(jobs_offered("Ida"))
    assert any(job.people == ["Ida"] and "Ida" in job.goal for job in away)
    assert any(job.patron == "Ida" for job in home)
    assert not any(job.patron == "Ida" for job in away) and not any(job.people for job in home)


def test_an_epilogue_names_who_came_home_and_a_thread_that_was_passed_over():
    play = offered(Note(kind="thread", name="The rent", status="open"))
    play.pick(play.options[-1]).state.company = [Person(name="Ida", along=True)]
    story = play.do("abort").story
    assert "Ida" in story and "The rent" in story


def test_the_ending_names_the_campaigns_friends_its_mercenary_and_what_was_left_undone():
    play = Play.home()
    play.known, play.state.extraction = [IDA, Note(kind="thread", name="The rent", status="open")], 8
    story = play.do("take_job").mercenary().do("abort").story
    assert play.state.ending and all(name in story for name in ("Ida", "The rent"))
    assert story.count(play.state.mercenaries[-1].name) >= 2
