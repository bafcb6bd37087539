from dataclasses import replace

import pytest
from pydantic import TypeAdapter

from engine import runner
from engine.base import GameState, IllegalInput
from engine.decisions import Action, Answer, Option, Wish, picked
from engine.facts import AnyFact, Cued, DiceRolled, Fact, passages
from engine.game import Move
from engine.games import all_games
from engine.table import Table, merged
from tests.engine.games.outcasts.playing import Play, door
from tests.toy_game import GAME

START = runner.begin(GAME, 4)
TWO = [Option(id="a", label="A"), Option(id="b", label="B")]


def pinch(game=GAME, **fields):
    return runner.act(game, START, Action(move="pinch", **fields))


def with_pinch(play):
    return replace(GAME, moves=[Move("pinch", "Pinch", play)])


def table(**fields):
    return Table(GameState(seed=1, **fields), Action(move="none"))


def test_a_move_pauses_and_goes_on_under_its_cue_with_no_fact_twice():
    paused = pinch(dice=[6])
    done = runner.answer(GAME, paused, picked("ginger"))
    assert [fact.kind for fact in paused.facts] == ["dice_rolled", "cued"]
    assert [fact.kind for fact in done.facts] == ["cued", "noted", "remembered"]
    assert (START.state.biscuits, paused.state.biscuits, done.state.biscuits, done.state.rolls) == (
        0,
        0,
        1,
        1,
    )


def test_repeating_a_move_brings_the_same_dice_and_a_reroll_is_logged():
    assert pinch() == pinch(text="")
    rerolls = [pinch(reroll=count).facts for count in range(1, 9)]
    assert {facts[0].kind for facts in rerolls} == {"rerolled"}
    assert len({facts[1].faces[0] for facts in rerolls}) > 2


def test_input_out_of_turn_or_against_the_card_is_refused():
    with pytest.raises(IllegalInput, match="open question"):
        runner.act(GAME, pinch(dice=[6]), Action(move="pinch"))
    with pytest.raises(IllegalInput, match="no question"):
        runner.answer(GAME, START, picked("ginger"))
    with pytest.raises(IllegalInput, match="not one of"):
        pinch(answers={"paws": picked("three")})
    with pytest.raises(IllegalInput, match="takes 2 dice"):
        pinch(answers={"paws": picked("both")}, dice=[6])
    with pytest.raises(IllegalInput, match="not open"):
        runner.act(GAME, runner.act(GAME, START, Action(move="arrive")), Action(move="ENTER the pantry"))


@pytest.mark.parametrize(
    "changed",
    [
        lambda table: table.roll("another", 1),
        lambda table: table.roll("pinch", 2),
    ],
)
def test_a_move_that_no_longer_replays_says_so_and_restarts(changed):
    step = runner.answer(with_pinch(changed), pinch(dice=[6]), picked("ginger"))
    assert (step.state, step.pending) == (START.state, None)
    assert [fact.kind for fact in step.facts] == ["move_restarted"]


def test_a_roll_that_was_seen_stands_though_the_question_after_it_has_changed():
    game = with_pinch(lambda table: (table.roll("pinch", 1), table.choose("kind", "?", TWO)))
    step = runner.answer(game, pinch(dice=[6]), picked("ginger"))
    assert [fact.kind for fact in step.facts] == ["move_retold"]
    assert (step.pending.journal[0].faces, step.pending.decision.options) == ([6], TWO)


def test_typed_dice_that_a_later_question_outdates_are_asked_for_again():
    game = with_pinch(lambda table: (table.choose("how", "?", TWO), table.roll("pinch", 2)))
    step = runner.answer(game, pinch(game, dice=[6]), picked("a"))
    assert (step.pending.decision.kind, step.pending.decision.least) == ("dice", 2)
    assert runner.answer(game, step, Answer(text="6 1")).facts == []
    with pytest.raises(IllegalInput, match="1 to 6"):
        pinch(game, dice=[9])


def test_a_rule_is_taught_once():
    game = replace(GAME, rules=lambda: [GAME.rules()[0].model_copy(update={"tip": "Tip."})])
    step, taught = START, []
    for _ in range(2):
        step = runner.answer(game, runner.act(game, step, Action(move="pinch", dice=[6])), picked("ginger"))
        taught.append(sum(fact.teaches for fact in step.facts))
    assert taught == [1, 0]


def test_the_house_gm_answers_at_once_and_a_human_gm_is_asked():
    game = with_pinch(lambda table: table.note(table.ask_gm("gm", "?", TWO)))
    assert pinch(game).facts[0].receipt == "a"
    step = runner.act(game, runner.Step(GAME.state_type(human_gm=True), []), Action(move="pinch"))
    assert step.pending.decision.addressee == "gm"
    assert runner.answer(game, step, picked("b")).facts[0].receipt == "b"


def test_a_deck_repeats_nothing_until_the_rows_that_fit_run_out():
    at = table()
    odd = [at.draw("deck", range(10), lambda row: row % 2) for _ in range(10)]
    assert sorted(odd[:5]) == sorted(odd[5:]) == [1, 3, 5, 7, 9]
    assert sorted(at.draw_some("deck", range(4), 9)) == [0, 1, 2, 3]
    with pytest.raises(LookupError):
        at.draw("deck", range(4), lambda _: 0)


def test_drawing_never_shifts_the_dice():
    busy = table()
    busy.shuffled(range(9))
    assert busy.roll("roll", 3) == table().roll("roll", 3)


def test_an_invention_can_only_reword_its_draft():
    wish = Wish(slot="s", kind="k", draft=dict.fromkeys("abcd", "draft"))
    fields = {"a": "new\nwords", "b": " \u200b", "c": "x" * 401, "e": "extra"}
    assert merged(wish, fields) == {"a": "new words", "b": "draft", "c": "draft", "d": "draft"}


def test_facts_load_as_they_were_saved_and_split_into_passages():
    rolled = DiceRolled(label="Pinch", faces=[6], counted=[0], outcome="success")
    facts = [rolled, Cued(task="success"), Fact(kind="own", story="A.", variants=["B."], extra=1), Cued()]
    facts.append(Fact(story="C."))
    shape = TypeAdapter(list[AnyFact])
    assert shape.validate_json(shape.dump_json(facts)) == facts
    assert [(each.cue.task, each.stories(1)) for each in passages(facts)] == [
        ("success", ["B."]),
        ("aside", ["C."]),
    ]


def test_a_passage_that_goes_on_after_a_question_does_not_tell_the_attempt_again():
    play = Play(door(dangerous=True), door()).do("get_violent", 4, text="I kick").pick("shove")
    told, rest = play.step, play.type(6).step
    assert (told.facts[0].task, told.facts[0].action) == ("complication", "I kick")
    assert (rest.facts[0].task, rest.facts[0].action, rest.facts[0].prompt) == ("more", "", "")


def test_the_card_of_a_move_that_is_not_offered_is_blocked():
    for game in all_games():
        state = runner.begin(game, 1).state
        for move in (move for move in game.moves if move.card):
            assert "not open" in runner.propose(game, state, Action(move=move.id))[1].blocked
