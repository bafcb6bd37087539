import json
import os
import threading
from pathlib import Path

import pytest

from engine import runner
from engine.base import IllegalInput
from engine.decisions import picked
from engine.facts import Noted
from tests.campaign.playing import do, settle, undo, until
from tests.fake_server import Reply, error
from yesbut.campaign import FORMATS, Campaign, import_campaign
from yesbut.campaign.exchange.verify import verify
from yesbut.cli.main import main


def result(story="The lid bites.\n\nSomething stirs.", **parts):
    made = [{"key": "threat", "name": "Mrs Talon"}]
    return json.dumps({"pick": 1, "story": story, "made": made} | parts)


def talk(story="The cat opens one eye.", **parts):
    return json.dumps({"kind": "talk", "story": story} | parts)


def miss(campaign):
    do(campaign, "prise", "I bite the lid", dice=[1])
    return settle(campaign)


def say(campaign, text):
    campaign.say(text, campaign.head().id)
    campaign.narration.finish()
    return campaign.head()


def held(text, at):
    """A reply that stops after `at` until its gate is set."""
    gate, cut = threading.Event(), text.index(at) + len(at)
    return gate, Reply(chunks=[text[:cut], gate, text[cut:]])


def test_the_dice_are_saved_before_any_call_and_one_call_tells_the_turn(campaign, server):
    gate, reply = held(result(), "The lid bites.")
    server.queue(reply)
    rolled = do(campaign, "prise", "I bite the lid", dice=[1])
    assert rolled.waits and rolled.facts[0].faces == [1] and not rolled.story
    until(lambda: campaign.narration.coming() == "The lid bites.")
    gate.set()
    turn = settle(campaign)
    assert (turn.story, turn.by_model) == ("The lid bites.\n\nSomething stirs.", True)
    assert (turn.step.state.cost, turn.step.state.threat) == ("cat", "Mrs Talon")
    assert [fact.receipt for fact in turn.facts if fact.receipt] == ["Cost: cat", "Threat: Mrs Talon"]
    assert len(server.requests) == campaign.usage().calls == 1


def test_the_terms_hold_a_hand_of_three_and_no_table_fiction(campaign, server):
    server.queue(result())
    miss(campaign)
    prompt = server.requests[0].prompt
    for wanted in (
        "The lid stays on.",
        "Cost: crumbs",
        "Cost: draught",
        "Threat: <threat>",
        "only pretending",
    ):
        assert wanted in prompt
    for unwanted in ("Cost: trap", "from the tables", "owl"):
        assert unwanted not in prompt


def test_the_engine_itself_refuses_a_card_that_is_not_in_the_hand(campaign, server):
    server.queue(held(result(), "{")[1])
    step = do(campaign, "prise", dice=[1]).step
    for picks in (["3"], ["-1"], ["0", "1"], ["cat"]):
        with pytest.raises(IllegalInput):
            runner.answer(campaign.game, step, picked(*picks))
    undo(campaign)


def test_a_roll_takes_two_calls_and_the_card_holds_the_ruling(campaign, server):
    card = [{"key": "aim", "values": ["other"]}, {"key": "aim_text", "values": "the cat wakes"}, {"key": "x"}]
    server.queue(json.dumps({"kind": "roll", "move": "prise", "card": card}), result())
    head = say(campaign, "I bang on the tin")
    draft = campaign.draft()
    assert head.depth == 1 and runner.propose(campaign.game, head.step.state, draft)[1].aim == "the cat wakes"
    campaign.act(draft, head.id)
    assert settle(campaign).by_model and len(server.requests) == 2


def test_talk_takes_one_call_and_its_deeds_notes_and_ideas_are_kept(campaign, server):
    people = [{"name": "Tibbles", "here": True, "attitude": "wary", "secret": "He is toothless."}, {"x": 1}]
    ideas = [{"text": "I prise the lid", "move": "prise", "aim": "other", "aim_text": "it squeaks"}]
    server.queue(talk(people=people, next=ideas, deeds=[{"kind": "take", "what": "a pin"}]))
    turn = say(campaign, "Evening, cat")
    assert turn.story == "The cat opens one eye." and turn.step.state.carried == ["a pin"]
    assert [(each.name, each.attitude) for each in turn.step.state.company] == [("Tibbles", "wary")]
    assert [fact.note.name for fact in turn.facts if isinstance(fact, Noted)] == ["Tibbles"]
    campaign.follow(campaign.suggestions(turn)[0], turn.id)
    assert campaign.draft().get("aim_text").text == "it squeaks" and len(server.requests) == 1


@pytest.mark.parametrize(
    "text",
    [
        "```json\n" + result() + "\n```",
        "Here you are:\n" + result(),
        "<think>Let me see.</think>" + result(),
        result().replace("\\n", "\n"),
        result(story="The lid **bites**.<br>\nSomething stirs.", people=None, next=[3]),
        result(pick="1"),
        result(facts=[{"name": "x", "text": "cut short here"}])[:-12],
    ],
)
def test_a_reply_is_read_however_a_server_wraps_it(campaign, server, text):
    server.queue(text)
    turn = miss(campaign)
    assert (turn.story, turn.step.state.threat) == ("The lid bites.\n\nSomething stirs.", "Mrs Talon")


@pytest.mark.parametrize(
    ("reply", "calls"),
    [
        ("The lid will not budge.", 2),
        (result(pick=3), 2),
        (result(story=""), 2),
        (result()[:30], 2),
        (Reply(result()[:30], finish="length"), None),
        (Reply(result(), finish="content_filter"), 1),
        (error(401), 1),
        (Reply(result(), wait=5), 1),
    ],
)
def test_a_bad_reply_costs_nothing(campaign, server, monkeypatch, reply, calls):
    monkeypatch.setenv("YESBUT_DEADLINE", "1" if getattr(reply, "wait", 0) else "20")
    server.queue(reply)
    turn = miss(campaign)
    assert (turn.step.state.cost, turn.step.state.threat, turn.by_model) == ("crumbs", "the owl", False)
    assert "house GM" in turn.record.notice and turn.story
    assert calls in (None, len(server.requests))


def test_the_house_gm_brings_in_what_the_model_left_out(campaign, server):
    server.queue(result(made=[]))
    turn = miss(campaign)
    assert turn.story.endswith("An owl is coming.") and turn.tellings[0].current.notice


def test_a_draft_that_speaks_of_another_blank_calls_it_by_name(store, server):
    server.default = result(pick=0, made=[])
    campaign = Campaign.create(store, "mad-science", "play_now", seed=1)
    settle(campaign)
    do(campaign, "befriend", "I wave at the dark", dice=[6, 6], answers={"aim": picked("other")})
    turn = settle(campaign)
    assert "<stranger>" in server.requests[-1].prompt
    assert turn.tellings[0].current.notice and "<" not in turn.story


def test_a_model_that_only_writes_prose_narrates_and_steps_down(campaign, server):
    server.default = "The tables have a line for this, and the lid stays on."
    notices = [miss(campaign).record.notice for _ in range(3)]
    assert "only narrates" in notices[-1] and not campaign.has_gm
    before = len(server.requests)
    server.default = "Your teeth skid off the rim, and a line from the tables drops on your tail."
    turn = miss(campaign)
    assert turn.tellings[0].current.narrator == "model" and not turn.record.notice
    assert all("response_format" not in request.body for request in server.requests[before:])


def test_an_unread_line_falls_to_the_local_reader(campaign, server):
    server.queue("Certainly! Let me think about that.")
    say(campaign, "I prise the lid off")
    assert campaign.draft().move == "prise" and "house GM" in campaign.narration.notice


def test_the_local_reader_is_a_click_away_and_its_card_stays(campaign, server):
    gate, reply = held(talk(), "The cat")
    server.queue(reply)
    campaign.say("I prise the lid off", campaign.head().id)
    until(campaign.narration.coming)
    with pytest.raises(IllegalInput):
        campaign.say("And another thing", campaign.head().id)
    campaign.read_here(campaign.head().id)
    gate.set()
    campaign.narration.finish()
    assert (campaign.draft().move, campaign.head().depth) == ("prise", 1)


def test_undo_in_mid_reply_leaves_nothing_and_redo_asks_again(campaign, server):
    server.queue(held(result(), "The lid")[1], result())
    do(campaign, "prise", dice=[1])
    until(campaign.narration.coming)
    assert undo(campaign).depth == 1
    until(server.requests[0].hung_up.is_set)
    campaign.redo(campaign.head().id)
    assert settle(campaign).step.state.threat == "Mrs Talon"
    assert undo(campaign).depth == 1


def test_after_a_kill_the_turn_is_taken_up_even_with_no_model(campaign, store, server, monkeypatch):
    with monkeypatch.context() as killed:
        killed.setattr("yesbut.campaign.worker.wake", lambda campaign: None)
        do(campaign, "prise", dice=[1])
    monkeypatch.delenv("YESBUT_MODEL")
    again = Campaign.open(store, campaign.id)
    again.narration.finish()
    assert again.head().step.state.threat == "the owl" and not server.requests


def test_another_idea_keeps_the_dice_and_retell_keeps_the_picks(campaign, server):
    server.queue(result(), result("A draught.", pick=2), result("A cold draught.", pick=0))
    first = miss(campaign)
    campaign.another_idea(first.id)
    second = settle(campaign)
    assert second.parent == first.parent and second.step.state.cost == "draught"
    assert "The lid bites." in server.requests[1].prompt
    assert any("Another idea" in fact.receipt for fact in second.facts)
    campaign.narration.retell(second.id, 0)
    third = settle(campaign)
    assert (third.id, third.story, third.step.state.cost) == (second.id, "A cold draught.", "draught")


def test_export_and_verify_need_no_model(campaign, store, server, monkeypatch):
    server.queue(result(people=[{"name": "Tibbles", "here": True}]), talk())
    miss(campaign)
    head = say(campaign, "Hello")
    monkeypatch.delenv("YESBUT_MODEL")
    copy = Campaign.open(store, import_campaign(store, FORMATS["json"].write(campaign).encode()).id)
    assert verify(copy).differences == []
    assert [turn.story for turn in copy.turns()] == [turn.story for turn in campaign.turns()]
    assert copy.head().step.state == head.step.state


def test_the_command_line_plays_a_line_as_the_page_does(campaign, server, capsys):
    ruling = json.dumps({"kind": "roll", "move": "prise"})
    server.queue(ruling, ruling, result())

    def run(*words):
        assert main([*words, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    card = run("say", campaign.id, "I bite the lid", "--card")
    assert (card["kind"], card["aim"], campaign.head().depth) == ("roll", "the tin is open", 1)
    played = run("say", campaign.id, "I bite the lid", "--dice", "1")
    assert (played["outcome"], played["narrator"], played["question"]) == ("failure", "model", None)
    assert "Threat: Mrs Talon" in played["receipts"]
    server.queue(result())
    alone = run("roll", "prise", "--game", "vault", "--dice", "2")
    assert alone["narration"].startswith("The lid bites.") and len(server.requests) == 4


def test_the_budget_shrinks_once_for_a_small_server_and_the_last_turn_is_kept(campaign, server):
    def small(sent):
        if len(sent.prompt) > 14_000:
            return error(400, "Too long", code="context_length_exceeded")
        return Reply(chunks=[talk(f"Reply {len(server.requests)}. " + "The cat purrs. " * 60)])

    server.default = small
    for number in range(16):
        before, turn = campaign.head(), say(campaign, f"Hello {number}")
        assert turn.by_model and (not number or before.story in server.requests[-1].prompt)
    assert len(server.requests) == 17


def test_the_prompts_are_as_checked_in(campaign, server):
    """So that a change to a template shows in a diff. REFRESH=1 rewrites the file."""
    server.queue(talk(), result())
    say(campaign, "Hello, cat")
    miss(campaign)
    (system, reading), (again, telling) = (
        [each["content"] for each in request.body["messages"]] for request in server.requests
    )
    text, path = "\n\n=====\n\n".join([system, reading, telling]), Path(__file__).with_name("rendered.txt")
    if os.environ.get("REFRESH"):
        path.write_text(text, encoding="utf-8")
    assert system == again and text == path.read_text(encoding="utf-8")


def test_a_friend_who_comes_back_is_still_a_friend(campaign, server):
    comings = [{"attitude": "friendly", "here": True}, {"here": False}, {"here": True}]
    server.queue(*(talk(people=[{"name": "Mrs Talon"} | each]) for each in comings))
    *_, turn = (say(campaign, "Mrs Talon?") for _ in comings)
    assert [(each.name, each.attitude) for each in turn.step.state.company] == [("Mrs Talon", "friendly")]


def test_the_gm_can_ask_once_for_old_turns_and_gets_them_whole(campaign, server):
    old = "The tin is cold. " * 30 + "A moth called Erasmus lives in it."
    server.default = Reply(chunks=[talk("The cat purrs. " * 250)])
    server.queue(talk(old))
    for number in range(12):
        say(campaign, f"Hello {number}")
    recall = json.dumps({"kind": "recall", "card": [{"key": "search", "values": ["moth"]}]})
    server.queue(recall, json.dumps({"kind": "question", "story": "Erasmus."}), recall, recall)
    assert say(campaign, "What was that insect's name?").story == "Erasmus."
    assert [old in each.prompt for each in server.requests[-2:]] == [False, True]
    assert campaign.usage().calls == 14
    say(campaign, "And its hat?")
    assert "The house GM read your line" in campaign.narration.notice


def test_an_open_card_outlasts_a_question_and_can_be_changed_in_words(campaign, server):
    roll = {"kind": "roll", "move": "prise"}
    server.queue(json.dumps(roll), talk("You would be bitten.", kind="question"))
    say(campaign, "I bite the lid")
    card = campaign.draft()
    assert say(campaign, "what if I miss?").story == "You would be bitten." and campaign.draft() == card
    assert "I bite the lid" in server.requests[-1].body["messages"][-1]["content"]
    server.queue(json.dumps(roll | {"card": [{"key": "same", "values": []}]}), json.dumps(roll), talk())
    say(campaign, "go on then, but with my back teeth")
    assert campaign.draft() == card
    say(campaign, "no, I kick it")
    assert campaign.draft().text == "no, I kick it"
    say(campaign, "Hello, cat")
    assert campaign.draft() is None
