import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from engine.games import REGISTRY, get_game
from yesbut.text.meaning import model
from yesbut.text.reading import moves, rank_moves

BASIC = [
    "avoid_danger",
    "cunning_ploy",
    "get_violent",
    "look_around",
    "dont_get_caught",
    "talk_it_over",
    "none",
]
LINES = [json.loads(line) for line in Path(__file__).with_name("lines.jsonl").read_text("utf-8").splitlines()]


@pytest.fixture
def outcasts():
    return get_game("outcasts")


def test_lines_outside_the_examples_are_read_well(outcasts, matcher):
    assert not {line["text"] for line in LINES} & {line for _, line in moves.examples_of(outcasts)}
    places = [rank_moves(outcasts, line["text"]).index(line["move"]) for line in LINES]
    first, two = {"meaning": (0.8, 0.93), "words": (0.75, 0.88)}[matcher]
    assert places.count(0) / len(places) >= first
    assert sum(place < 2 for place in places) / len(places) >= two


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("I examine the spores under a lens", "analyze"),
        ("I build a machine that makes fog", "invent"),
        ("I order the crowd to kneel", "dominate"),
        ("I offer the creature a biscuit and speak softly", "befriend"),
        ("I leap across the vats", "stunt"),
        ("I tamper with his engine so it will fail", "sabotage"),
        ("ok, thanks", "none"),
    ],
)
def test_mad_science_is_read(matcher, text, move):
    assert rank_moves(get_game("mad-science"), text)[0] == move


@pytest.mark.parametrize("name", REGISTRY)
def test_every_action_has_examples_and_no_line_has_two_labels(name):
    game = get_game(name)
    labelled = {move for label in game.examples() if "=" not in label for move in label.split("/")}
    assert {move.id for move in game.moves if move.group == "action"} <= labelled
    assert labelled <= {move.id for move in game.moves}
    lines = [line for label, lines in game.examples().items() if "=" not in label for line in lines]
    assert len(lines) == len(set(lines))


@pytest.mark.parametrize(
    ("text", "perk", "basic"),
    [
        ("I smash the turnstile to bits", "breaker", "avoid_danger"),
        ("I wriggle free and escape", "slippery", "avoid_danger"),
        ("I cause a distraction", "distraction", "cunning_ploy"),
        ("I blast the drone with my psychic mind", "psi", "get_violent"),
    ],
)
def test_a_perk_move_counts_only_for_whoever_has_it(outcasts, matcher, text, perk, basic):
    assert rank_moves(outcasts, text, [*BASIC, perk])[0] == perk
    assert rank_moves(outcasts, text)[0] == basic
    assert rank_moves(outcasts, "I search the lockers", [*BASIC, perk])[0] == "look_around"


def test_the_action_in_a_paragraph_is_found(outcasts, matcher):
    text = "Well, that was fun. Thanks, everyone. I punch the foreman in the face. Sorry, whose turn is it?"
    assert rank_moves(outcasts, text)[0] == "get_violent"


def test_a_typo_is_forgiven(outcasts, matcher):
    assert rank_moves(outcasts, "i snaek by")[0] == "dont_get_caught"


def test_a_move_can_be_asked_for_by_name(outcasts, matcher):
    for move in BASIC:
        assert rank_moves(outcasts, outcasts.move(move).name.upper())[0] == move


@pytest.mark.parametrize("text", ["", "  ", "?!", "🦆"])
def test_no_words_mean_no_roll(outcasts, matcher, text):
    assert rank_moves(outcasts, text)[0] == "none"


def test_any_text_ranks_each_basic_move_once(outcasts, matcher):
    @hypothesis_settings(max_examples=30)
    @given(st.text(st.characters()) | st.sampled_from(["a. " * 900, "I " * 5000, "\ud800 x", "x" * 9000]))
    def check(text):
        assert sorted(rank_moves(outcasts, text)) == sorted(BASIC)

    check()


def test_three_examples_are_enough(toy, matcher):
    assert rank_moves(toy, "I grab a biscuit") == ["pinch", "none"]
    assert rank_moves(toy, "is that cat still awake?") == ["none", "pinch"]


def test_a_game_with_no_examples_goes_by_its_moves_names(toy, matcher):
    assert rank_moves(replace(toy, examples=dict), "I pinch it")[0] == "pinch"


def test_a_fit_is_saved_and_reused_until_the_examples_change(toy, by_meaning, unlearnt, monkeypatch):
    fresh = moves.learn(toy, by_meaning).scores("take one")
    model.matcher.by_meaning.clear()
    read, encode = [], by_meaning.encode
    monkeypatch.setattr(by_meaning, "encode", lambda text, most: read.append(text) or encode(text, most))
    assert moves.learn(toy, by_meaning).scores("take one") == fresh
    assert read == ["take one"]
    moves.learn(replace(toy, examples=lambda: {"pinch": ["nab it"]}), by_meaning)
    assert "nab it" in read


@pytest.mark.parametrize("keep", [0, 10, 500])
def test_a_damaged_fit_is_made_again(toy, by_meaning, unlearnt, tmp_path, keep):
    fresh = moves.learn(toy, by_meaning).scores("take one")
    [saved] = (tmp_path / "fits").iterdir()
    saved.write_bytes(saved.read_bytes()[:keep])
    model.matcher.by_meaning.clear()
    assert moves.learn(toy, by_meaning).scores("take one") == fresh


def test_a_cache_folder_that_cannot_be_written_does_no_harm(toy, by_meaning, unlearnt, tmp_path):
    (tmp_path / "fits").write_text("a file in the way")
    assert rank_moves(toy, "I grab a biscuit")[0] == "pinch"
