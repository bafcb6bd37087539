from itertools import islice

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from benchmarks.outcasts import TARGETS, measure
from engine import runner
from engine.decisions import Action
from engine.games.outcasts.game import GAME
from engine.simulation import play
from tests.engine.games.outcasts.playing import Play
from tests.engine.games.outcasts.wandering import Wanderer, reloaded


# A seed has no simpler form, so there is nothing to shrink.
@settings(max_examples=6, phases=[Phase.generate])
@given(st.integers(0, 2**31), st.booleans(), st.booleans(), st.booleans())
def test_any_play_keeps_the_invariants(seed, human_gm, own_dice, gentle):
    Wanderer(seed, human_gm=human_gm, own_dice=own_dice, gentle=gentle).go(100)


@settings(max_examples=4, phases=[Phase.generate])
@given(st.integers(0, 2**31), st.booleans())
def test_any_play_with_any_model_keeps_them_too(seed, gentle):
    Wanderer(seed, gm=True, gentle=gentle).go(120)


@settings(max_examples=25)
@given(st.text(max_size=60), st.sampled_from(["none", "cunning_ploy", "dont_get_caught", "talk_it_over"]))
def test_any_typed_text_is_taken_and_saves(text, move):
    table = Play().do(move, text=text).finish()
    assert table.story and reloaded(table.step) == table.step


def test_saving_and_loading_after_every_input_gives_the_same_game():
    played = list(islice(play(GAME, 3), 80))
    step = runner.begin(GAME, played[0].step.state.seed)
    for each in played:
        step = (runner.act if isinstance(each.given, Action) else runner.answer)(
            GAME, reloaded(step), each.given
        )
        assert step == each.step


def test_nothing_piles_up_without_end():
    table = Play(free_play=True)
    for number in range(12):
        table.do("cunning_ploy", 6, text=f"I dig hole {number}")
        table.do("dont_get_caught", 4, text=f"I hide {number}").pick("short")
    assert (len(table.scene.traits), len(table.state.debts)) == (8, 8)
    table.do("rest").finish()
    for number in range(8):
        for move in ("raid", "meddle"):
            table.state.tunnel_action_due = True
            table.do("raid", 1).finish() if move == "raid" else table.do(move, 4).type(
                f"Mole {number}"
            ).finish()
    state = table.state
    assert (len(state.mercenaries), len(state.projects), len(state.leads)) == (5, 5, 11)


def test_a_short_run_of_the_bot_is_near_the_benchmarks_targets():
    """Fifty missions are too few to judge deaths or coverage, which `benchmarks.outcasts` does."""
    tally = measure(seed=1, count=50)
    figures = tally.figures()
    for name in ("won %", "won cleanly %", "rolls a mission", "repeated sentences %", "in the worst five %"):
        assert TARGETS[name][0] <= figures[name] <= TARGETS[name][1], name
    for dice, share in {1: 0.2, 2: 0.5, 3: 0.3}.items():
        assert abs(tally.claims[dice] / tally.claims.total() - share) < 0.06
    assert tally.zeal["death"] and tally.zeal["failures"]
