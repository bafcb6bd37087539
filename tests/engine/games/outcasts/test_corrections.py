from engine import runner
from engine.decisions import Action, picked
from engine.games.outcasts.game import GAME
from engine.games.outcasts.state.missions import Debt


def correcting(*debts):
    step = runner.act(GAME, runner.begin(GAME, 3), Action(move="play_now"))
    step.state.debts = [Debt(kind="trouble", label=each, later="It comes back.") for each in debts]
    return runner.act(GAME, step, Action(move="correct"))


def test_a_number_is_asked_for_with_its_value_and_range():
    asked = runner.answer(GAME, correcting(), picked("alarm")).pending.decision
    assert asked.question == "What should Alarm be? It is 0 now, and can be 0 to 3."


def test_something_owed_can_be_removed():
    step = runner.answer(GAME, correcting("A grudge", "A lie"), picked("drop_debt"))
    assert [each.label for each in runner.answer(GAME, step, picked("0")).state.debts] == ["A lie"]
