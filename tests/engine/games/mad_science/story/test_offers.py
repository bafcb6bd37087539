"""Episodes grow from the notebook, and what is ignored goes wrong."""

from engine import runner
from engine.games.mad_science.game import GAME
from engine.games.mad_science.tables import RivalRow
from engine.notes import Note
from tests.engine.games.mad_science.lab import Session

LUNGS = Note(kind="thread", name="Meg’s lungs", text="She needs them back.", about=["Meg", "the depot"])
WORLD = [
    Note(kind="person", name="Meg", attitude="friendly"),
    Note(kind="person", name="Admiral Crumb", attitude="hostile"),
    Note(kind="place", name="the depot"),
]


def knowing(*threads, **more):
    lab = Session(**more)
    lab.more["known"] = [*threads, *WORLD]
    return lab


def statuses(lab):
    return {fact.note.name: fact.note.status for fact in lab.kinds("noted_down") if fact.note.status}


def test_an_open_thread_is_offered_first_and_happens_at_its_place_with_its_people():
    lab = knowing(LUNGS).do("next_episode", None, "0")
    assert (lab.state.episode.thread, lab.state.place.name) == (LUNGS.name, "the depot")
    assert "Meg" in lab.state.people


def test_winning_its_episode_closes_the_thread():
    lab = knowing(LUNGS).do("next_episode", None, "0").face("rival")
    assert statuses(lab.do("stunt", 12).do("stunt", 12))[LUNGS.name] == "done"


def test_a_thread_passed_over_at_its_last_chance_fails_and_costs():
    late = LUNGS.model_copy(update={"due": 0})
    lab = knowing(late).do("next_episode", None, "1")
    assert statuses(lab)[LUNGS.name] == "failed" and lab.state.danger >= 1
    lab = knowing(late.model_copy(update={"about": ["Igor"]}), ally=True).do("next_episode", None, "1")
    assert lab.state.allies == []
    assert LUNGS.name not in statuses(knowing(late).do("next_episode", None, "0"))


def test_an_episode_of_your_own_happens_where_you_say_with_whom_you_name():
    lab = knowing()
    lab.state.nemesis = RivalRow(name="Dr Wasp")
    lab.start("next_episode").answer("own").answer(text="Get Meg away from Admiral Crumb")
    lab.answer(text="the lighthouse").finish()
    assert (lab.state.place.name, lab.state.episode.rival.name) == ("the lighthouse", "Admiral Crumb")
    assert "Meg" in lab.state.people and lab.state.nemesis.name == "Dr Wasp"


def test_home_has_someone_in_it():
    lab = Session(episode=True).do("abandon")
    assert lab.state.at_home and lab.state.people


def test_play_now_varies_its_opening():
    def opening(seed):
        lab = Session()
        lab.step = runner.begin(GAME, seed)
        return lab.do("play_now").state.place.name

    assert len({opening(seed) for seed in range(12)}) >= 5
