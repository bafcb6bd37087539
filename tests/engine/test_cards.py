from engine import runner
from engine.decisions import Action
from engine.games import all_games


def test_the_card_of_a_move_that_is_not_offered_is_blocked():
    for game in all_games():
        state = runner.begin(game, 1).state
        for move in (move for move in game.moves if move.card):
            assert "not open" in runner.propose(game, state, Action(move=move.id))[1].blocked
