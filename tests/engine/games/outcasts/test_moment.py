from random import Random

import pytest

from engine import runner
from engine.decisions import Action, picked
from engine.games.outcasts.game import GAME
from engine.games.outcasts.moment import Moment
from engine.games.outcasts.tables import TABLES, Line
from engine.table import Table
from tests.engine.games.outcasts.playing import Play, door, person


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


def task(play):
    return next(fact.task for fact in play.kinds("cued") if fact.outcome)


@pytest.mark.parametrize("seed", range(3))
def test_other_words_change_no_draw_that_decides_anything(seed):
    (first, told), (second, retold) = mechanics(seed, 0), mechanics(seed, 1000)
    assert first == second and told != retold


def test_a_refused_price_is_not_cued_as_having_worked():
    assert task(Play().do("avoid_danger", 4).pick("pay")) == "complication"
    assert task(Play().do("avoid_danger", 4).pick("refuse")) == "generic"
    assert task(Play(person(willing=True)).do("talk_it_over", 4).pick("refuse")) == "generic"


def test_a_breaker_leaves_a_door_in_pieces_and_never_a_person():
    play = Play()
    [row] = [row for row in TABLES.lines["success"] if "only pieces" in row.text]
    table = Table(play.state, Action(move="breaker"))
    fits = [bool(Moment(table, play.me, "breaker", aim).fit(row, {})) for aim in (door(), person())]
    assert fits == [True, False]


@pytest.mark.parametrize(("manner", "fits"), [("bluff", True), ("sneak", False), ("either", False)])
def test_a_line_about_a_lie_is_told_only_of_a_lie(manner, fits):
    play = Play()
    table = Table(play.state, Action(move="none", answers={"manner": picked(manner)}))
    assert bool(Moment(table, play.me).fit(Line(text="Fooled.", manner="bluff"), {})) == fits


@pytest.mark.parametrize("gendered", [False, True])
def test_someone_introduced_as_he_or_she_never_turns_into_they(gendered):
    play = Play()
    moment = Moment(Table(play.state, Action(move="none")), play.me, target=person(gendered=gendered))
    assert bool(moment.fit(Line(text="They duck.", they=True), {})) != gendered
