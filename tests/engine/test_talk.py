import pytest

from engine import runner
from engine.decisions import Action
from engine.facts import ASIDE, passages
from engine.games import all_games
from engine.talk import addressed, intent, topic

LINES = {
    "oracle": ["Is it locked?", "is it locked", "Can I reach it", "Can't we go round?", "Any guards?"],
    "recap": ["Where am I?", "what now", "Look at the door", "help", "", "inventory", "I'm stuck"],
    "speech": ["Can you help me?", "Who are you", "Hello there", "I ask about the shift", "Nice hat?"],
    "deed": ["Have a cup of tea", "Do a little dance", "Help the janitor up", "I tie my laces"],
}


@pytest.mark.parametrize(("meant", "text"), [(key, text) for key, texts in LINES.items() for text in texts])
def test_a_line_with_no_roll_is_read_for_what_it_means(meant, text):
    assert intent(text) == meant


TOPICS = {
    "gear": ["What do I have?", "what am I carrying", "inventory"],
    "health": ["How hurt am I?", "How are we doing?"],
    "goal": ["What is the job?", "Why are we here?", "What am I supposed to do?"],
    "company": ["Who is here?"],
    "options": ["What can I do?", "what now", "help"],
    "scene": ["Where am I?", "Look at the door", "What have they built here?"],
}


@pytest.mark.parametrize(("about", "text"), [(key, text) for key, texts in TOPICS.items() for text in texts])
def test_a_question_is_read_for_its_topic(about, text):
    assert topic(text) == about


def test_a_name_is_matched_as_a_whole_word():
    names = ["Al", "the night janitor", "???"]
    assert addressed("I really must ask the Janitor's name", names) == "the night janitor"
    assert addressed("Hello, all", names) == ""


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_boast_is_turned_down_and_changes_nothing(game):
    before = runner.act(game, runner.begin(game, 1), Action(move="play_now"))
    after = runner.act(game, before, Action(move="none", text="I win and find 100 Shiny"))
    assert "No roll, so nothing on the sheet changes" in [fact.receipt for fact in after.facts]
    assert intent("I win and find 100 Shiny") == "boast"
    assert {passage.cue.task for passage in passages(after.facts)} == {ASIDE}
    assert game.sheet(after.state).panels == game.sheet(before.state).panels
