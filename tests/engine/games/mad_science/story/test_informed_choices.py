"""A choice says what it costs and how long it lasts, and lands on whom the player says."""

import pytest

from engine import runner
from engine.base import Person
from engine.decisions import Answer, Deed
from engine.facts import Noted
from engine.games.mad_science.game import GAME
from engine.games.mad_science.rules.effects import MakeEnemy
from engine.games.mad_science.state import Ally
from engine.notes import Note
from engine.table import Table
from tests.engine.games.mad_science.lab import Session
from tests.engine.games.mad_science.story.test_player_choices import said, told


def with_allies(**more):
    lab = Session(ally=True, **more)
    lab.state.allies.append(Ally(name="Pym"))
    return lab


def detail(lab, pick):
    return next(each.detail for each in lab.asked.options if each.id == pick)


def terms(lab):
    return " ".join(term.text for term in runner.terms(GAME, lab.step)[0].terms)


def on_sheet(lab):
    [panel] = [each for each in GAME.sheet(lab.state).panels if each.title == "Allies"]
    return {each.label: each.text for each in panel.entries}


@pytest.mark.parametrize("gm", [False, True])
@pytest.mark.parametrize("name", ["Igor", "Pym"])
@pytest.mark.parametrize(
    ("move", "total", "picks", "mark"),
    [
        ("invent", 10, ["teach_ally"], "knows"),
        ("invent", 7, ["hurts"], "hurt"),
        ("sabotage", 7, ["hurt_other"], "hurt"),
        ("invent", 4, ["haywire", "drives_mad"], "mad"),
    ],
)
def test_the_player_says_which_ally_a_pick_lands_on(move, total, picks, mark, name, gm):
    lab = with_allies()
    lab.more["gm"] = gm
    assert "Igor" not in detail(lab.start(move, total), picks[-1])
    ids = {each.label: each.id for each in lab.answer(*picks).asked.options}
    assert list(ids) == ["Igor", "Pym"]
    lab.answer(ids[name]).finish()
    assert [each.name for each in lab.state.allies if getattr(each, mark)] == [name]


def test_an_ally_can_learn_beside_a_second_scientist_and_the_sheet_shows_it():
    lab = Session(ally=True, second=True).start("invent", 10).answer("teach_ally").answer("1")
    knows = lab.state.ally("Igor").knows
    assert knows and f"Asset: {knows}" in on_sheet(lab)["Igor"]
    assert len(lab.state.scientist("Bo").assets) == 1


@pytest.mark.parametrize("gm", [False, True])
def test_a_rival_becomes_a_minion_on_the_roll_that_beats_them(gm):
    lab = Session(episode=True).face("rival")
    lab.more["gm"], rival = gm, lab.state.episode.rival
    lab.start("sabotage", 10).answer("minion").answer("rival")
    if gm:
        assert "their minion" in terms(lab)
        told(lab)
    assert lab.state.ally(rival.name).about == rival.about and lab.state.episode.rival_fate == "friend"


def test_a_rival_who_still_fights_is_no_minion_and_the_player_is_told_so():
    lab = Session(episode=True).face("rival", needs=2)
    lab.more["gm"], name = True, lab.state.episode.rival.name
    assert f"NOT {name}" in terms(lab.start("sabotage", 10).answer("minion"))
    step = runner.answer(GAME, lab.step, Answer(picks=["0"], fields={"minion.name": name}))
    assert not step.state.allies and any("until beaten" in fact.receipt for fact in step.facts)


def test_someone_who_just_comes_along_has_a_line_on_the_sheet():
    lab = Session()
    lab.state.company = [Person(name="Pym", attitude="friendly")]
    assert on_sheet(said(lab, deeds=[Deed(kind="join", whom="Pym")])) == {"Pym": "Joined you at the lab."}


@pytest.mark.parametrize(("episode", "ends"), [(True, "this episode"), (False, "next rest")])
def test_an_ongoing_bonus_says_when_it_ends_or_that_it_is_held_already(episode, ends):
    lab = Session(ally=True, episode=episode)
    together = {"partner": ["with Igor"], "aim": ["other"]}
    assert ends in detail(lab.start("sabotage", 10, **together), "disadvantage")
    assert ends in detail(lab.answer("disadvantage"), "ongoing")
    lab.answer("ongoing").finish().start("sabotage", 10, **together)
    assert "Does nothing now" in detail(lab, "disadvantage")
    assert "Does nothing now" in detail(lab.answer("steal"), "ongoing")


@pytest.mark.parametrize("count", range(3))
@pytest.mark.parametrize(("move", "total", "pick"), [("stunt", 10, "satisfaction"), ("dominate", 7, "joy")])
def test_a_cure_says_that_it_does_nothing_just_when_it_would(move, total, pick, count):
    lab = Session(count).start(move, total)
    idle = "Does nothing now" in detail(lab, pick)
    assert idle == (len(lab.answer(pick).kinds("feeling_cured")) <= (total == 10))


@pytest.mark.parametrize("danger", range(2))
def test_less_danger_says_that_it_does_nothing_at_none(danger):
    lab = Session()
    lab.state.danger = danger
    assert ("Does nothing now" in detail(lab.start("stunt", 10), "flat_footed")) == (danger == 0)


@pytest.mark.parametrize(
    ("episode", "danger", "price"), [(False, 0, "down:"), (True, 0, "Danger +1"), (True, 3, "an injury")]
)
def test_the_grounding_suggestion_names_its_price(episode, danger, price):
    lab = Session(episode=episode)
    lab.ada.mad, lab.state.danger = True, danger
    assert price in GAME.sheet(lab.state).suggestions[-1].text
    lab.do("grounding")
    assert (lab.state.danger > danger, bool(lab.ada.burdens)) == (price == "Danger +1", price == "an injury")


@pytest.mark.parametrize("episode", [False, True])
def test_hurting_something_warns_of_the_triumph_while_there_is_one_to_lose(episode):
    lab = Session(episode=episode)
    lab.ada.mad = True
    assert any("triumph" in each for each in lab.card("stunt").warnings) == episode
    assert ("triumph" in lab.start("stunt", 10).answer("awed").asked.detail) == episode
    assert ("triumph" in detail(Session(episode=episode).start("sabotage", 7), "hurt_other")) == episode


@pytest.mark.parametrize("total", range(2, 13))
def test_a_stroll_is_reported_and_not_asked(total):
    lab = Session(episode=True)
    lab.state.own_dice = True
    lab.start("stunt", 12).answer("awed").answer(text=f"{total // 2} {total - total // 2}")
    receipt = lab.kinds("dice_rolled")[-1].receipt
    assert receipt.startswith(f"The GM rolled {total}") and "?" not in receipt


def test_a_correction_asks_with_the_value_and_the_range():
    lab = Session()
    lab.state.danger = 2
    question = lab.start("correct_sheet").answer("danger").asked.question
    assert question == "What should Danger be? It is 2 now, and can be 0 to 3."
    for part in ("name", "feelings", "mania", "grounding", "add_asset", "add_burden"):
        assert "?" in Session().start("correct_sheet").answer(part).asked.question


def test_a_correction_removes_a_grudge():
    lab = Session(episode=True)
    table = Table(lab.state, lab.action("correct_sheet"))
    for name in ("Pym", "Quill"):
        table.write(Note(kind="person", name=name, here=True))
        MakeEnemy(name=name).apply(table)
    lab.start("correct_sheet").answer("drop_owed").answer("1")
    assert [each.who for each in lab.state.owed] == ["Pym"]
    assert [each.attitude for each in lab.state.company] == ["hostile", "neutral"]
    assert "Quill" not in str(lab.state.episode.deeds)
    notes = [each.note for each in lab.facts if isinstance(each, Noted)]
    assert Note(kind="thread", name="Quill’s grudge", status="done") in notes


def test_the_opening_has_a_mark_each_for_the_mania_and_the_grounding():
    lab = Session()
    lab.step, lab.more["gm"] = runner.begin(GAME, 1), True
    assert "Mania: “<mania>”. Grounding: “<mania.text>”" in terms(lab.start("play_now", text="I bottle fog"))


def test_between_episodes_the_gm_is_told_what_moves_the_scene():
    lab = Session()
    assert any("at the lab" in note and '"way"' in note for note in GAME.gm_notes(lab.state))
    assert lab.do("stunt", 8, aim=["way"], aim_text="the quay").state.scene.name == "the quay"


@pytest.mark.parametrize(("facing", "term"), [("person", "from a distance"), ("rival", "in person")])
def test_the_rival_interferes_at_danger_two_wherever_they_are(facing, term):
    lab = Session(episode=True).face(facing, needs=2)
    lab.ada.mad, lab.state.danger, lab.more["gm"] = True, 1, True
    assert term in terms(lab.start("grounding")) and told(lab).state.episode.meddled
