from collections import Counter

import pytest

from engine import dice, words
from engine.base import IllegalInput


def test_dice_are_the_same_on_every_python():
    assert dice.throw(12, 7, 1, "avoid_danger", 0) == [6, 3, 1, 5, 2, 2, 2, 4, 4, 3, 4, 3]


def test_dice_are_fair_and_independent():
    pairs = Counter(tuple(dice.throw(2, 1, roll)) for roll in range(7200))
    # Chi-squared with 35 degrees of freedom passes 66.6 once in a thousand times.
    assert len(pairs) == 36 and sum((count - 200) ** 2 / 200 for count in pairs.values()) < 66.6


def test_odds_count_every_way_and_keep_the_impossible_outcome():
    odds = dice.odds(
        2, lambda faces: "high" if sum(faces) >= 10 else "low", {"high": "H", "low": "L", "no": "N"}
    )
    assert [(each.ways, each.of) for each in odds] == [(6, 36), (30, 36), (0, 36)]


@pytest.mark.parametrize("text", ["5,1", " 5 1 ", "5, 1", "5+1"])
def test_typed_dice_are_read(text):
    assert dice.read_faces(text) == [5, 1]


@pytest.mark.parametrize("text", ["", "0", "7", "51", "-1", "2.5", "five", "٣"])
def test_impossible_dice_are_refused(text):
    with pytest.raises(IllegalInput, match="1 to 6"):
        dice.read_faces(text)


def test_a_slot_is_filled_once_so_typed_braces_stay_text():
    nouns = {"word": "{thing}", "thing": "the urn"}
    assert words.fill("{Thing} says {word}.", nouns) == "The urn says {thing}."
    assert words.slots("{Thing} says {word}.") == {"thing", "word"}


@pytest.mark.parametrize(
    "phrase", ["a Grunt", "an Aqua", "a union rep", "an hour", "a one-eyed guard", "an usher"]
)
def test_articles(phrase):
    assert words.with_article(phrase.split(" ", 1)[1]) == phrase


def test_lists_and_quotes():
    assert [words.listed(list("abc"[:count])) for count in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert words.quoted('"Run."') == "“Run”"


def test_tidy_gives_one_savable_line():
    assert words.tidy(" a\n\x1b[1m\u202eb\ud800 👩‍🔬 ") == "a [1mb 👩‍🔬"


@pytest.mark.parametrize(
    ("row", "told"),
    [
        ("A pipe bursts.", "But a pipe bursts."),
        ("{Thing} falls.", "But {thing} falls."),
        ("MegaCorp’s network wakes.", "But MegaCorp’s network wakes."),
        ("It is small, but it burns.", "Even so, it is small, but it burns."),
    ],
)
def test_a_catch_opens_with_but_and_keeps_a_names_capital(row, told):
    assert words.but(row) == told
