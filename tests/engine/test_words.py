import pytest

from engine import words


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
