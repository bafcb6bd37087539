from engine import runner
from engine.decisions import Action
from engine.facts import Noted
from engine.games.outcasts.game import GAME
from engine.games.outcasts.story.plan import plan_of
from engine.notes import Note
from tests.engine.games.outcasts.playing import IDA, Play, take, win


def test_the_plan_is_three_steps_and_a_finale_with_an_ending():
    play = Play.home()
    for step in range(3):
        assert win(take(play, "plan")).state.plan_step == step + 1
    assert win(take(play, "finale")).state.ending == "victory"
    assert not play.offers("take_job") and play.do("new_plan").offers("take_job")


def test_full_extraction_forces_the_finale_and_failing_it_loses():
    play = Play.home()
    play.state.extraction = 8
    play.do("take_job")
    assert (play.state.mission.job.source, play.state.mission.alarm) == ("finale", 1)
    assert play.do("abort").state.ending == "defeat"


def test_the_plan_is_remembered_when_the_leaders_tell_it():
    step = runner.act(GAME, runner.begin(GAME, 1), Action(move="play_now"))
    pitch = plan_of(step.state).pitch
    remembered = [
        [fact.note.text for fact in each.facts if isinstance(fact, Noted)]
        for each in (step, runner.act(GAME, step, Action(move="abort")))
    ]
    assert pitch not in remembered[0] and pitch in remembered[1]


def test_the_ending_names_the_campaigns_friends_its_mercenary_and_what_was_left_undone():
    play = Play.home()
    play.known, play.state.extraction = [IDA, Note(kind="thread", name="The rent", status="open")], 8
    story = play.do("take_job").mercenary().do("abort").story
    assert play.state.ending and all(name in story for name in ("Ida", "The rent"))
    assert story.count(play.state.mercenaries[-1].name) >= 2
