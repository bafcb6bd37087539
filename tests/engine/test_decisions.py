import pytest

from engine.base import IllegalInput
from engine.decisions import Answer, Decision, Option, check, describe, picked, plain_answer

OPTIONS = [Option(id="a", label="A", costly=True), Option(id="b", label="B"), Option(id="c", label="C")]
WAY_OUT = [Option(id="zeal", label="Zeal")]
TWO = Decision(key="k", kind="choose", question="?", options=OPTIONS, least=2, most=2, instead=WAY_OUT)
TEXT = Decision(key="k", kind="text", question="?", most=5, suggestions=["hi"])
WORD = Decision(key="k", kind="text", question="?", one_word=True, suggestions=["goo"])
NUMBER = Decision(key="k", kind="number", question="?", least=-1, most=5)
DICE = Decision(key="k", kind="dice", question="?", least=2, instead=WAY_OUT)


@pytest.mark.parametrize(
    ("decision", "answer", "says"),
    [
        (TWO, picked("a"), "Choose 2"),
        (TWO, picked("a", "b", "c"), "Choose 2"),
        (TWO, picked("a", "a"), "only once"),
        (TWO, picked("a", "zeal"), "not one of"),
        (TEXT, picked("a"), "not one of"),
        (TEXT, Answer(text=" \u200b\n"), "Type something"),
        (TEXT, Answer(text="123456"), "Keep it to 5"),
        (WORD, Answer(text="two words"), "one word"),
        (WORD, Answer(text="?!"), "one word"),
        (WORD, Answer(text="x" * 31), "Keep it to 30"),
        (NUMBER, Answer(text="6"), "-1 to 5"),
        (NUMBER, Answer(text="9" * 5000), "whole number"),
        (DICE, Answer(text="6"), "takes 2 dice"),
    ],
)
def test_an_illegal_answer_is_refused_with_its_cause(decision, answer, says):
    with pytest.raises(IllegalInput, match=says):
        check(decision, answer)


@pytest.mark.parametrize(
    ("decision", "answer", "clean"),
    [
        (TWO, Answer(picks=["zeal"], text="stray"), picked("zeal")),
        (TEXT, Answer(text=" a\nb "), Answer(text="a b")),
        (WORD, Answer(text="“Goo!”", match="sticky"), Answer(text="Goo", match="sticky")),
        (NUMBER, Answer(text="−1"), Answer(text="-1")),
    ],
)
def test_a_legal_answer_is_cleaned_and_stays_clean(decision, answer, clean):
    assert check(decision, answer) == clean == check(decision, clean)


@pytest.mark.parametrize("decision", [TWO, TEXT, WORD, NUMBER, DICE])
def test_the_plain_answer_is_legal(decision):
    assert check(decision, plain_answer(decision)) == plain_answer(decision)


def test_the_plain_answer_spends_nothing():
    assert describe(TWO, plain_answer(TWO)) == "B; C"
