from dataclasses import replace

import pytest

from engine import runner
from engine.base import IllegalInput
from engine.decisions import Action, Decision, Option, picked, plain_answer
from engine.game import Move
from engine.games import REGISTRY, get_game
from engine.sheet import Brief, RollCard
from yesbut.text.reading import suggest

TALENTS = {"Crumb": "Climbs any shelf", "Nibs": "Gnaws through string"}


def card(state, action):
    def field(key, options, **more):
        return Decision(key=key, kind="choose", question=key, options=options, fit=True, **more)

    helps = [
        Option(id="talent", label=TALENTS[action.get("actor").pick or "Crumb"], detail="Talent"),
        Option(id="motive", label="Loyal to the king", detail="Motivation"),
        Option(id="plan", label="A good plan"),
        Option(id="ladder", label="A ladder, for one use (minor)", name="Matchstick ladder", costly=True),
    ]
    return RollCard(
        fields=[
            field("actor", [Option(id=name, label=name) for name in TALENTS]),
            field(
                "target", [Option(id="tin", label="The biscuit tin"), Option(id="cat", label="The old cat")]
            ),
            field("helps", helps, least=0, most=4, default=picked("plan")),
        ]
    )


@pytest.fixture
def picks(toy, matcher):
    game = replace(
        toy,
        moves=[Move("pinch", "Pinch", lambda table: None, "action", card=card)],
        brief=lambda state: Brief(heroes=list(TALENTS)),
    )
    return lambda text, key: suggest(game, toy.state_type(seed=1), text).get(key).picks


def test_the_target_changes_only_when_the_text_points_at_another(picks):
    assert picks("I go for it", "target") == ["tin"]
    assert picks("I tweak the cat's tail", "target") == ["cat"]


def test_the_actor_is_the_subject_and_brings_their_own_traits(picks):
    assert picks("I wave to Nibs", "actor") == ["Crumb"]
    assert picks("Then Nibs gnaws the string", "actor") == ["Nibs"]
    assert picks("Then Nibs gnaws the string", "helps") == ["talent", "plan"]


def test_a_costly_option_is_picked_only_when_named(picks):
    assert picks("I climb the shelf", "helps") == ["talent", "plan"]
    assert "ladder" in picks("I go up my matchstick ladder", "helps")


def test_a_given_move_is_kept(toy):
    assert suggest(toy, toy.state_type(seed=1), "Is the cat awake?", "Pinch").move == "pinch"


def test_bad_input_is_refused(toy):
    with pytest.raises(IllegalInput, match="characters long"):
        suggest(toy, toy.state_type(seed=1), "x" * 2001)
    with pytest.raises(IllegalInput, match="no action"):
        suggest(replace(toy, moves=toy.moves[:1]), toy.state_type(seed=1), "I pinch it")


@pytest.mark.parametrize("name", REGISTRY)
def test_what_is_suggested_can_be_played(name, matcher):
    game = get_game(name)
    at = runner.begin(game, 1)
    at = runner.act(game, at, Action(move=game.offered(at.state, "opening")[0].id))
    while at.pending:
        at = runner.answer(game, at, plain_answer(at.pending.decision))
    for text in ["I climb up and hit it", "I study the lock", "I ask for help", "Who is that?"]:
        action = suggest(game, at.state, text)
        assert action.text == text
        assert runner.propose(game, at.state, action)[0] == action
        step = runner.act(game, at, action)
        assert step.facts or step.pending
