from concurrent.futures import ThreadPoolExecutor

import pytest

from engine.games import get_game
from yesbut.text.meaning import encoder as encoder_module
from yesbut.text.reading import RELATED, match_word, recall, similarities
from yesbut.text.words import stem

FACTS = [
    "Quillon Marsh, the ferryman, is owed two crates of batteries.",
    "A doctor in the lower tunnels keeps a tame scorpion.",
    "The password for the pump house is marmalade.",
]
CHATTER = [f"You wait in corridor {number} while a guard walks past." for number in range(60)]
MOTIFS = {"sticky": ["glue", "slime", "syrup"], "song": ["music", "choir"], "weather": ["storm", "rain"]}


def test_related_texts_pass_the_threshold_and_others_do_not(matcher):
    near, far, same = similarities("I climb the wall", ["Climbs any wall", "Tax law", "I climb the wall"])
    assert 0 <= far < RELATED < near <= same == pytest.approx(1, abs=0.01)


def test_a_result_depends_on_neither_its_neighbours_nor_the_cache(by_meaning, monkeypatch):
    monkeypatch.setattr(encoder_module, "MOST_REMEMBERED", 5)
    by_meaning._remembered.clear()
    alone = [similarities("boat", [fact])[0] for fact in FACTS]
    with ThreadPoolExecutor(4) as pool:
        crowds = list(pool.map(lambda at: similarities("boat", CHATTER[:at] + FACTS)[at:], range(8)))
    assert crowds == [alone] * 8
    assert len(by_meaning._remembered) == 5


@pytest.mark.parametrize("query", ["I ask the guard about Quillon", "where's quillon's place"])
def test_a_fact_is_recalled_by_name(matcher, query):
    assert recall(query, FACTS + CHATTER, 3)[0] == 0


def test_a_fact_is_recalled_by_description(by_meaning):
    assert recall("that medic with the venomous pet", FACTS + CHATTER, 3)[0] == 1


def test_recall_leaves_out_what_is_unrelated_and_keeps_to_the_count(matcher):
    assert recall("violin lessons", FACTS, 3) == []
    assert len(recall("the guard in the corridor", FACTS + CHATTER, 4)) == 4
    assert recall("", FACTS, 3) == recall("password", [], 3) == recall("password", FACTS, 0) == []


@pytest.mark.parametrize(
    ("word", "motif"), [("GLUE", "sticky"), ("choirs", "song"), ("thunderstorm", "weather")]
)
def test_a_listed_word_finds_its_motif(matcher, word, motif):
    assert match_word(word, MOTIFS) == motif


def test_any_word_gets_a_motif_whatever_the_order(matcher):
    backwards = dict(reversed(MOTIFS.items()))
    for word in ["zzyzx", "🦆", "", "猫"]:
        assert match_word(word, MOTIFS) == match_word(word, backwards) in MOTIFS
    assert match_word("goo", {}) == ""


def test_an_unlisted_word_is_matched_by_meaning(by_meaning):
    motifs = next(one for one in get_game("outcasts").catalogues().values() if "song" in one)
    wanted = {"saxophone": "song", "mortgage": "money", "cheddar": "food", "kittens": "beasts"}
    assert {word: match_word(word, motifs) for word in wanted} == wanted


@pytest.mark.parametrize(
    "forms", ["sneak sneaks sneaking snuck", "hide hid hiding", "stab stabbed", "carry carries carried"]
)
def test_a_words_forms_share_a_stem(forms):
    assert len(set(map(stem, forms.split()))) == 1
