import pytest

from engine.base import IllegalInput
from engine.decisions import Decision, Option
from yesbut.campaign.routing.answers import as_answer

SPEND = Option(id="spend", label="Make it a 6, for 1 Zeal", name="Zeal", costly=True)
OPTIONS = [Option(id="harm", label="Take Harm"), Option(id="drop", label="Drop the rope")]
ASKED = Decision(key="cost", kind="choose", question="Which?", options=OPTIONS, instead=[SPEND])


@pytest.mark.parametrize("text", ["zeal", "I spend my Zeal", "make it a 6, for 1 zeal"])
def test_what_costs_is_picked_by_its_name_or_its_whole_label(text):
    assert as_answer(ASKED, text, None).picks == ["spend"]


@pytest.mark.parametrize("text", ["I hope I make it", "no Zeal"])
def test_other_words_of_its_label_and_a_denial_spend_nothing(text):
    with pytest.raises(IllegalInput):
        as_answer(ASKED, text, None)
