import pytest

from engine.talk import addressed, intent

LINES = {
    "oracle": ["Is it locked?", "is it locked", "Can I reach it", "Can't we go round?", "Any guards?"],
    "recap": ["Where am I?", "what now", "Look at the door", "help", ""],
    "speech": ["Can you help me?", "Who are you", "Hello there", "I ask about the shift", "Nice hat?"],
    "deed": ["Have a cup of tea", "Do a little dance", "Help the janitor up", "I tie my laces"],
}


@pytest.mark.parametrize(("meant", "text"), [(key, text) for key, texts in LINES.items() for text in texts])
def test_a_line_with_no_roll_is_read_for_what_it_means(meant, text):
    assert intent(text) == meant


def test_a_name_is_matched_as_a_whole_word():
    names = ["Al", "the night janitor", "???"]
    assert addressed("I really must ask the Janitor's name", names) == "the night janitor"
    assert addressed("Hello, all", names) == ""
