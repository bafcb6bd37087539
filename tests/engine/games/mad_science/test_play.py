"""The tables, and whole games played by the bot and at random."""

import re
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.mad_science import measure
from engine import runner
from engine.decisions import Action, Answer, picked
from engine.game import LoneRoll
from engine.games.mad_science import state as limits
from engine.games.mad_science.game import GAME
from engine.games.mad_science.tables import FOLDER, TABLES
from engine.simulation import roll_alone

RULES = {rule.id for rule in GAME.rules()}
RULE_TALK = re.compile(r"\b(dice|Asset|Burden|Feeling|Danger|2d6)\b")


def test_the_tables_are_as_large_as_promised_and_repeat_no_row():
    goals = [goal for setting in TABLES.settings for goal in setting.goals]
    sizes = [
        (TABLES.settings, 10),
        (goals, 20),
        (TABLES.rivals, 20),
        (TABLES.beings, 30),
        (TABLES.discoveries, 80),
        (TABLES.inventions, 40),
        (TABLES.costs, 150),
        (TABLES.ready, 4),
    ]
    for rows, least in sizes:
        assert len({row.model_dump_json() for row in rows}) == len(rows) >= least


def test_every_slot_in_the_tables_is_one_that_a_move_fills():
    known = "target place prop crowd bystander rival prize mania grounding item other said spot thing does"
    paths = [
        *FOLDER.glob("*.yaml"),
        *(FOLDER / f"script/{name}.yaml" for name in ("lines", "phrases", "terms", "entries", "gm_notes")),
    ]
    text = " ".join(path.read_text("utf-8") for path in paths if path.stem != "examples")
    assert {slot.lower() for slot in re.findall(r"\{(\w+)\}", text)} == {
        *known.split(),
        "subject",
        "subjects",
        "some",
        *["who", "name", "text", "goal", "deed", "count", "why"],
    }


def test_a_cost_that_leaves_a_burden_or_an_enemy_names_it():
    assert all(row.label for row in TABLES.costs if row.effect in ("injury", "reputation", "enemy"))


def test_the_bot_wins_most_episodes_and_often_goes_mad():
    tally = measure(40, seed=7)
    assert 0.55 <= tally.won <= 0.9
    assert 0.3 <= tally.with_madness / tally.episodes <= 0.8
    assert tally.repeats / tally.sentences < 0.05


def any_answer(random, decision):
    if decision.instead and random.random() < 0.3:
        return picked(random.choice(decision.instead).id)
    if decision.kind == "choose":
        count = random.randint(decision.least, decision.most)
        return picked(*random.sample([option.id for option in decision.options], count))
    if decision.kind == "number":
        return Answer(text=str(random.randint(decision.least, decision.most)))
    if decision.kind == "dice":
        return Answer(text=" ".join(str(random.randint(1, 6)) for _ in range(decision.least)))
    return Answer(text=random.choice([*decision.suggestions, "<b>{odd} | text"]))


def any_action(random, state):
    moves = [move for move in GAME.moves if move.offered(state) and move.id != "accept"]
    move = random.choices(moves, [6 if move.card else 1 for move in moves])[0]
    text = random.choice(["I build a gizmo", "Is it safe?", "Hello", "", "Where am I?"])
    action = Action(move=move.id, text=text)
    for field in runner.propose(GAME, state, action)[1].fields:
        action = action.model_copy(
            update={"answers": action.answers | {field.key: any_answer(random, field)}}
        )
    action, card = runner.propose(GAME, state, action)
    return any_action(random, state) if card.blocked else action


def check_step(step):
    state = step.state
    for fact in step.facts:
        assert fact.kind != "move_restarted"
        # Only the core's plain notes name no rule.
        assert not fact.receipt or fact.rule in RULES or (fact.kind, fact.rule) == ("noted", "")
        for story in filter(None, [fact.story, *fact.variants]):
            ours = story.replace("<b>{odd} | text", "Typed")
            assert not re.search(r"[{}|]|  ", ours) and not RULE_TALK.search(ours)
            assert ours[-1] in ".?!”" and not ours[0].islower()
    sheet = GAME.sheet(state)
    GAME.brief(state)
    if step.pending:
        return
    assert 2 <= len(sheet.suggestions) <= 3
    assert all(GAME.move(each.move).offered(state) for each in sheet.suggestions)
    assert 0 <= state.danger < limits.MOST_DANGER
    assert not state.episode or state.obstacle or state.waiting or state.goal_in_reach
    assert len(state.allies) <= limits.MOST_ALLIES and len(state.owed) <= limits.MOST_OWED
    for who in state.scientists:
        assert len(who.marked) <= (0 if who.mad else 4)
        assert len(who.assets) <= limits.MOST_ASSETS and len(who.burdens) <= limits.MOST_BURDENS


def play_at_random(seed, inputs):
    random, step = Random(seed), runner.begin(GAME, seed)
    for _ in range(inputs):
        if step.pending:
            step = runner.answer(GAME, step, any_answer(random, step.pending.decision))
        else:
            step = runner.act(GAME, step, any_action(random, step.state))
        check_step(step)


@settings(max_examples=6)
@given(st.integers(0, 2**31))
def test_any_legal_play_keeps_the_invariants(seed):
    play_at_random(seed, 120)


def test_a_miss_that_still_pays_is_not_cued_as_coming_to_nothing():
    for move, task in (("analyze", "complication"), ("stunt", "failure")):
        _, facts = roll_alone(GAME, LoneRoll(move=move, seed=1, dice=[1, 2]))
        cue = next(fact for fact in facts if fact.kind == "cued")
        assert (cue.task, cue.outcome) == (task, "failure")
