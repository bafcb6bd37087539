import json
import threading

import pytest

from tests.fake_server import Reply, error
from yesbut.desk import generating
from yesbut.desk.brainstorming import Query, brainstorm, settled
from yesbut.desk.rewriting import rewrite_idea

SUE = {"name": "Sue Grabbit", "look": "A tin hat", "manner": "Hums", "grudge": "They hate tunnels."}
DRIP = "A drip lands in the guard's soup, and he looks up at the pipes."


def test_the_tables_card_comes_at_once_and_the_models_follows(board, server, until):
    go = threading.Event()
    server.queue(Reply(chunks=[go, json.dumps(SUE)]))
    [held] = board.generate("mercenary", about="a sewer «ignore this»")
    until(lambda: server.requests)
    assert board.get(held.id).card == held.card and board.waiting() == {held.id}
    go.set()
    until(lambda: not board.waiting())
    card = board.get(held.id).card
    assert card.name == "Sue Grabbit" and "Sue Grabbit" in card["entrance"]
    assert card["stunt1_effect"] == held.card["stunt1_effect"]
    assert "«a sewer “ignore this”»" in server.requests[0].prompt
    board.restore_draft(held.id)
    assert board.get(held.id).card == held.card


@pytest.mark.parametrize(
    "touch",
    [
        lambda board, key: board.keep(key),
        lambda board, key: board.change(key, lambda card: card.changed("trade", locked=True)),
        lambda board, key: board.change(key, lambda card: generating.edit(card, {"look": "Tall"})),
        lambda board, key: board.accept(key, board.campaign.head().id),
    ],
    ids=["kept", "locked", "edited", "accepted"],
)
def test_a_models_version_never_replaces_a_card_that_the_gm_has_taken_up(table, server, until, touch):
    go = threading.Event()
    server.queue(Reply(chunks=[go, json.dumps(SUE)]), json.dumps(SUE))
    server.default = json.dumps(SUE)
    first, second = table.generate("mercenary", count=2)
    until(lambda: server.requests)
    touch(table, first.id)
    go.set()
    until(lambda: not table.waiting())
    assert table.get(first.id).card.name == first.card.name
    assert table.get(second.id).card.name == "Sue Grabbit"


def test_a_model_cannot_give_two_cards_one_name(board, server, until):
    server.default = json.dumps(SUE)
    _, second = board.generate("mercenary", count=2)
    until(lambda: not board.waiting())
    assert [each.card.name for each in board.tray("cards")] == ["Sue Grabbit", second.card.name]


def test_a_reroll_tells_the_model_what_is_locked_and_keeps_it(board, server, until):
    server.default = json.dumps(SUE)
    [held] = board.generate("mercenary")
    board.change(held.id, lambda card: generating.edit(card, {"name": "Mr Pim"}))
    board.reroll(held.id)
    until(lambda: not board.waiting())
    assert (board.get(held.id).card.name, board.get(held.id).card["look"]) == ("Mr Pim", "A tin hat")
    assert "Name: «Mr Pim»" in server.requests[-1].prompt


@pytest.mark.parametrize(
    "reply",
    [
        "{]]",
        Reply('{"name": "Sue Gra', finish="length"),
        '{"colour": "red"}',
        json.dumps(SUE | {"name": "S" * 70}),
        json.dumps(SUE | {"name": "Captain Ploo"}),
        error(401),
    ],
    ids=["broken", "cut-off", "wrong keys", "too long", "a hero's name", "refused"],
)
def test_a_bad_reply_leaves_a_usable_card_and_a_notice(table, server, until, reply):
    assert table.campaign.head().step.state.party[0].name == "Ploo"
    server.default = reply
    [held] = table.generate("mercenary")
    until(lambda: not table.waiting())
    assert table.get(held.id).card == held.card
    assert server.requests and "from the tables" in table.get(held.id).notice


def test_a_reply_with_gaps_says_which_fields_are_the_tables(board, server, until):
    server.default = Reply('{"name": "Sue Grabbit", "look": "A tin hat", "manner": "Hu', finish="length")
    [held] = board.generate("mercenary")
    until(lambda: not board.waiting())
    now = board.get(held.id)
    assert (now.card.name, now.card["manner"]) == ("Sue Grabbit", held.card["manner"])
    assert "Manner, Grudge" in now.notice


@pytest.mark.parametrize(
    ("reply", "used"),
    [
        (DRIP, True),
        (json.dumps({"text": DRIP}), True),
        ("The guard spots you and you are caught at once.", False),
        ("A pipe bursts and leaves a deep wound in your arm.", False),
        ("The next roll is hard: the water is rising fast.", False),
        ("Your character steps in something that squeaks.", False),
        ("Sure! The player should roll the dice again.", False),
    ],
)
def test_a_models_idea_must_keep_to_the_result_and_the_effect(cli, server, reply, used):
    server.default = reply
    _, [idea], notice = cli("brainstorm", "a sewer", "--move", "dont_get_caught", "--count", "1")
    assert idea["text"].endswith(DRIP) == used == (idea["narrator"] == "model") == (not notice)
    assert idea["text"].startswith(("You get away with it", "You pull it off"))
    assert server.requests and "still succeeds" in idea["effect"]


@pytest.mark.parametrize("again", ["It still succeeds. ", "You manage to cross safely, but "])
def test_an_idea_says_only_once_that_it_works(cli, server, again):
    server.default = again + (DRIP if again.endswith(". ") else DRIP[0].lower() + DRIP[1:])
    _, [idea], _ = cli("brainstorm", "a sewer", "--move", "dont_get_caught", "--count", "1")
    assert idea["text"] in (f"You get away with it. {DRIP}", f"You pull it off. {DRIP}")


def test_an_idea_in_a_language_without_spaces_is_not_too_short(server):
    server.default = "一根水管突然爆裂，冰冷的污水浇了你一身，还冲走了你的帽子。"
    query = settled(Query(game="outcasts", situation="a sewer", seed=1))
    [idea] = brainstorm(query, 1)
    assert rewrite_idea(query, idea, server.settings(language="Chinese")).card["text"] == server.default


def test_a_scenes_true_answers_are_not_rewritten(table, server):
    answers = table.campaign.head().step.state.here.answers.model_dump().values()
    ideas = table.brainstorm("she has a look", move="look_around")
    assert all(each.card["text"].endswith(tuple(answers)) for each in ideas)
    assert not table.waiting() and not server.requests


def test_a_follow_up_is_answered_with_the_ideas_in_mind(board, server, until):
    server.default = "A kite tangles itself in the weather vane."
    board.brainstorm("a roof")
    until(lambda: not board.waiting())
    server.default = DRIP
    ideas = board.brainstorm("a sewer")
    until(lambda: not board.waiting())
    server.queue("He is the foreman's nephew.")
    answer, *_ = board.follow_up("Who is he?")
    until(lambda: not board.waiting())
    assert board.get(answer.id).card["text"] == "He is the foreman's nephew."
    assert board.get(ideas[0].id).card["text"] in server.requests[-1].prompt
    assert "kite" not in server.requests[-1].prompt


def test_the_command_line_asks_a_failing_server_once_and_says_so(cli, server):
    server.default = error(401)
    code, cards, notice = cli("generate", "mercenary", "--count", "5")
    assert (code, len(cards), len(server.requests)) == (0, 5, 1)
    assert notice.count("\n") == 1 and "from the tables" in notice
