from engine.base import Person
from engine.decisions import Action, Answer
from engine.games.outcasts.state.people import Companion
from engine.notes import Note
from engine.table import Table
from tests.engine.games.outcasts.playing import Play, door, person


def named(play, new, old, **more):
    Table(play.state, Action(move="none")).write(Note(kind="person", name=new, aka=[old], **more))
    return play


def test_one_person_under_two_names_is_one_target():
    play = Play(person(name="the clerk Dennik Opple"))
    play.state.company = [Person(name="Dennik Opple"), Person(name="Ida")]
    assert [each for each in play.helps("talk_it_over", "target") if "person" in each] == ["person:Ida"]


def test_a_guard_who_is_named_is_one_target():
    play = Play(person())
    play.state.company = []
    named(play, "Opple", "The guard", here=True)
    assert play.in_the_way == ["Opple"] and not play.state.bystanders


def test_a_mercenary_a_resident_and_the_companion_follow_their_names():
    nib = Companion(name="Nib", species="Scav", trait="Quiet")
    play = Play(companion=nib, residents=[Person(name="Gran")]).mercenary()
    for new, old in (("Vex", play.in_the_way[0]), ("Ula", "Gran"), ("Nibs", "Nib")):
        named(play, new, old)
    state = play.state
    names = [each.name for each in (state.mercenaries[0], play.scene.faced[0], *state.residents, nib)]
    assert names == ["Vex", "Vex", "Ula", "Nibs"]


def test_a_name_changes_no_character_and_merges_nobody_on_the_sheet():
    play = Play(person(), companion=Companion(name="Nib", species="Scav", trait="Quiet"))
    for new, old in (("Nib", "the guard"), ("Ploo", "the guard"), ("Vex", "Ploo")):
        named(play, new, old)
    assert (play.in_the_way, play.me.name, play.state.companion.name) == (["the guard"], "Ploo", "Nib")


def test_a_new_name_is_no_second_try_and_no_second_favour():
    play = Play(door(), door("the gate"))
    play.state.company = [Person(name="the cook"), Person(name="Ida")]
    play.scene.helpers, play.scene.tried = ["the cook"], ["talk_it_over:past:0the cook"]
    named(play, "Ida", "the cook")
    assert [each.name for each in play.state.company] == play.scene.helpers == ["Ida"]
    assert play.card("talk_it_over", target="person:Ida").blocked


def test_someone_named_as_they_make_a_demand_helps_under_that_name():
    play = Play(door(), door("the gate"), gm=True)
    play.state.company = [Person(name="the cook")]
    play.do("talk_it_over", 4, target="person:the cook")
    card = next(at for at, each in enumerate(play.hand) if each.card == "secret")
    play.give(Answer(picks=[str(card)], notes=[Note(kind="person", name="Ida", aka=["the cook"])]))
    play.pick("meet").told()
    assert [each.name for each in play.state.company] == play.scene.helpers == ["Ida"]
