from collections import Counter

import pytest

from engine import dice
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
