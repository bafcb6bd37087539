import statistics
from dataclasses import replace
from itertools import pairwise

from engine.notes import Note
from tests.campaign.notebook.jotting import jot, person, thread
from tests.campaign.playing import do, pinch
from yesbut.campaign.notebook import context as context_module
from yesbut.campaign.notebook import gm_context

BUDGET = 12_000


def context(campaign, query="", budget=BUDGET):
    return gm_context(campaign, campaign.head(), query, budget)


def size(found):
    lines = [*(one.text for one in found.summaries + found.entries), *found.names, *found.older]
    return sum(map(len, lines)) + sum(context_module.size(move) for move in found.recent)


def chatter(campaign, moves, start=0):
    for number in range(start, start + moves):
        notes = [person(f"Extra {number}", "A face in the crowd. " * 4), thread(f"Errand {number}", "To do.")]
        summary = {"kind": "summary", "name": f"Job {number}", "text": "It was done. " * 20}
        ends = f"Job {number}" * (number % 10 == 9)
        story = f"Passage {number}. " + "The pipes knock. " * (10 + number % 23)
        jot(campaign, *notes, *[summary] * bool(ends), said=f"I stroll {number}", story=story, ends=ends)


def test_a_move_is_given_word_for_word_up_to_the_turn(campaign):
    turn = pinch(campaign)
    pinch(campaign, "custard")
    found = gm_context(campaign, turn, "biscuit", BUDGET)
    opening, move = found.recent
    assert (opening.said, move.said) == ([], ["I pinch one", f"({turn.record.asked}) {turn.said}"])
    assert move.receipts == ["Pinch: success", "Biscuits 1"]
    assert move.story.endswith(turn.story) and "custard" not in str(found.entries)


def test_recent_moves_drop_in_blocks_and_nothing_grows_with_the_campaign(played):
    seen = []
    for number in range(150):
        chatter(played, 1, number)
        seen.append(context(played, "I stroll past an extra", 24_000))
    full = seen[40:]
    steady = [new.recent[:-1] == old.recent for old, new in pairwise(full)]
    assert sum(steady) > 0.8 * len(steady)
    assert (
        0.4
        < statistics.mean(sum(context_module.size(move) for move in each.recent) for each in full) / 24_000
        < 0.52
    )
    assert max(map(size, seen)) < 0.75 * 24_000
    assert "Job 149" in [one.name for one in seen[-1].entries] and len(seen[-1].summaries) < 15
    assert all(
        new.summaries == old.summaries for old, new in pairwise(full) if new.recent[0] == old.recent[0]
    )


def test_a_crowd_pushes_out_neither_pins_nor_those_present_nor_what_is_asked(played):
    jot(played, person("Tobin Reyes", "Buried a watch at Gannet Flats.", secret="He is the mole."))
    jot(played, thread("Get Tobin out", about=["Tobin"]), person("Bo", "A guard.", here=True))
    jot(played, story="A heron called Marmaduke lands on the crane.")
    played.notebook.write(Note(kind="fact", name="", text="Nobody mentions the owl."), pinned=True)
    for number in range(12):
        jot(played, person("Tobin", f"Was kind {number} times."))
    chatter(played, 60)
    found = context(played, "I ask tobin about Marmaduke", 24_000)
    lines = str(found.entries)
    for words in ("the owl", "Gannet Flats", "He is the mole.", "A guard.", "Get Tobin out"):
        assert words in lines
    assert "Marmaduke lands" in str(found.older)
    assert found.names and not {one.name for one in found.entries} & set(found.names)


def test_a_detail_that_history_has_dropped_is_recalled_unless_it_was_corrected(played):
    for text in ("A caddie.", "Is allergic to sneezewort.", *(f"Was kind {n} times." for n in range(12))):
        jot(played, person("Tobin", text))
    chatter(played, 20)
    assert "sneezewort" in context(played, "Who could not stand sneezewort?").entries[0].text
    played.notebook.edit(played.notebook.find("Tobin").key, history=[])
    assert "sneezewort" not in str(context(played, "Who could not stand sneezewort?").entries)


def test_an_old_summary_comes_by_recall_as_the_player_edited_it(played):
    jot(played, {"kind": "summary", "name": "The Zeppelin", "text": "It burned."}, ends="The Zeppelin")
    played.notebook.edit(played.notebook.find("The Zeppelin").key, text="We kept the gondola.")
    chatter(played, 60)
    found = context(played, "Where is that gondola?")
    assert "gondola" not in str(found.summaries) and "We kept the gondola." in str(found.entries)


def test_one_huge_move_is_cut_to_fit(played):
    jot(played, story="The pipes knock. " * 2000)
    assert size(context(played)) < BUDGET


def test_every_call_of_a_move_is_reminded_of_the_same_things(campaign):
    campaign.notebook.write(Note(kind="person", name="Tobin", text="Keeps the tin."))
    before = context(campaign, "I pinch one from Tobin")
    do(campaign, "pinch", "I pinch one from Tobin", dice=[6])
    during = context(campaign, "I pinch one from Tobin")
    assert during.under_way and during.recent[-1].said == ["I pinch one from Tobin"]
    assert replace(during, recent=during.recent[:-1], under_way=False) == before and before.entries
