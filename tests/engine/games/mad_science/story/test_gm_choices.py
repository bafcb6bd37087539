"""What a model and a human GM are left to decide, and what the tables' wording may not."""

from itertools import islice
from random import Random

import pytest

from engine import runner, simulation
from engine.decisions import Action, Answer, picked
from engine.facts import DiceRolled, Noted
from engine.game import LoneRoll
from engine.games.mad_science.game import GAME
from engine.games.mad_science.rules.planned_roll import SPECS
from engine.games.mad_science.tables import TABLES
from tests.engine.games.mad_science.lab import Session


def table_names():
    people = [*TABLES.beings, *TABLES.rivals, *TABLES.people["minions"], *TABLES.people["housemates"]]
    return [row.name for row in (*people, *TABLES.inventions, *TABLES.settings)]


def inventing(hand):
    fields = {
        f"{blank.key}.{part}": f"Made up {blank.key}" for blank in hand[0].blanks for part in ("name", "text")
    }
    return Answer(picks=["0"], fields=fields)


@pytest.mark.parametrize("seed", range(2))
def test_no_table_fiction_reaches_a_model_as_a_term(seed):
    terms = set()

    def gm(hand):
        terms.update(term.text for branch in hand for term in branch.terms)
        return inventing(hand)

    ready = {each for row in TABLES.ready for each in (row.asset.casefold(), row.partner.name.casefold())}
    fiction = [row.text for row in (*TABLES.costs, *TABLES.obstacles, *TABLES.beings, *TABLES.discoveries)]
    fiction += [row.name for row in (*TABLES.beings, *TABLES.rivals, *TABLES.settings)]
    for _ in islice(simulation.play(GAME, seed, gm), 150):
        pass
    told = " ".join(terms).casefold()
    assert len(terms) > 100
    assert [each for each in fiction if each.casefold() in told and each.casefold() not in ready] == []


@pytest.mark.parametrize("total", [4, 8, 12])
@pytest.mark.parametrize("move", SPECS)
def test_a_roll_is_one_call_with_the_scene_that_it_opens(move, total):
    lab = Session(episode=True)
    lab.more["gm"] = True
    lab.start(move, total)
    calls = 0
    while lab.step.pending:
        asked = lab.asked
        calls += asked.kind == "terms"
        given = inventing(runner.terms(GAME, lab.step)) if asked.kind == "terms" else None
        lab.step = runner.answer(GAME, lab.step, given or picked(*lab.options[: asked.least]))
    assert calls == 1


@pytest.mark.parametrize("move", [*SPECS, "go_mad", "stroll_right_in"])
def test_a_lone_roll_is_one_stretch(move):
    state, action = GAME.lone_roll(LoneRoll(move=move, seed=1, dice=[4, 4]))
    lab = Session()
    lab.step = runner.act(GAME, runner.Step(state, []), action.model_copy(update={"gm": True}))
    bot, calls = GAME.bot(Random(1)), 0
    while lab.step.pending:
        calls += (terms := lab.asked.kind == "terms")
        given = inventing(runner.terms(GAME, lab.step)) if terms else bot.answer(state, lab.asked)
        lab.step = runner.answer(GAME, lab.step, given)
    assert calls == 1


def test_the_openings_terms_say_who_the_party_are():
    step = runner.act(GAME, runner.begin(GAME, 3), Action(move="play_now", gm=True))
    hand = runner.terms(GAME, step)
    state, told = runner.answer(GAME, step, inventing(hand)).state, " ".join(t.text for t in hand[0].terms)
    who = state.lead
    assert all(part in told for part in (who.about, who.mania, who.grounding, state.allies[0].about))


def test_a_model_names_the_thread_of_a_friends_problem():
    lab = Session(episode=True)
    lab.more["gm"] = True
    lab.start("befriend", 12)
    step = runner.answer(GAME, lab.step, inventing(runner.terms(GAME, lab.step)))
    threads = [
        fact.note.name for fact in step.facts if isinstance(fact, Noted) and fact.note.kind == "thread"
    ]
    assert threads == ["Made up problem"] == [owed.thread for owed in step.state.owed]


def test_a_model_is_told_the_oracles_verdict_and_has_no_hand():
    lab = Session()
    lab.more["gm"] = True
    lab.start("oracle").answer(text="Is it alive?")
    [branch] = runner.terms(GAME, lab.step)
    lab.answer("0")
    [die] = [fact for fact in lab.facts if isinstance(fact, DiceRolled)]
    assert branch.cues[0].verdict == ("Yes" if die.faces[0] > 3 else "No")
    assert die.receipt.partition(": ")[2] in branch.terms[0].text


@pytest.mark.parametrize("seed", range(2))
def test_a_human_gm_can_write_their_own_everywhere_and_then_no_table_brings_anyone(seed):
    lab, random = Session(seed=seed), Random(seed)
    lab.state.human_gm, bot, step, written = True, GAME.bot(random), lab.step, []
    for at in range(250):
        asked = step.pending and step.pending.decision
        if not asked:
            step = runner.act(GAME, step, bot.act(step.state) or lab.action("rest"))
        elif asked.addressee != "gm" and asked.key != "episode":
            step = runner.answer(GAME, step, bot.answer(step.state, asked))
        elif asked.kind == "text":
            step = runner.answer(GAME, step, Answer(text=f"Mine {at}"))
        else:
            step = runner.answer(
                GAME, step, picked(asked.options[0].id if asked.key.endswith(".kind") else "own")
            )
        written += [fact.note.name for fact in step.facts if isinstance(fact, Noted)]
    assert step.state.episodes > 1
    assert not {name.casefold() for name in written} & {name.casefold() for name in table_names()}


def test_wording_and_the_order_of_rows_change_no_result(monkeypatch):
    def results():
        steps = [each.step for each in islice(simulation.play(GAME, 5), 120)]
        dice = [fact.faces for step in steps for fact in step.facts if isinstance(fact, DiceRolled)]
        scenes = [(step.state.obstacle and step.state.obstacle.name, step.state.danger) for step in steps]
        return dice, scenes, " ".join(fact.story for step in steps for fact in step.facts)

    *before, story = results()
    told = {name: rows for name, rows in TABLES.lines.items() if all(row[-1] in ".?!”" for row in rows)}
    longer = {name: [*rows, f"{rows[0]} So it goes."] for name, rows in told.items()}
    monkeypatch.setattr(TABLES, "lines", TABLES.lines | longer)
    for table in ("costs", "obstacles", "beings", "rivals", "settings", "inventions", "discoveries"):
        monkeypatch.setattr(TABLES, table, getattr(TABLES, table)[::-1])
    *after, reworded = results()
    assert after == before and reworded != story
