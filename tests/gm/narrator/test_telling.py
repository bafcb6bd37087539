import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.facts import Cued, Fact, Passage, Revealed
from tests.fake_server import Reply
from tests.gm.narrator.scenes import BRIEF, BUILT_IN, request
from yesbut.gm.narrator.checks import Checker
from yesbut.gm.narrator.request import Request
from yesbut.gm.narrator.telling import built_in, narrate, wants_model
from yesbut.llm.settings import Settings
from yesbut.text import sentences

GOOD = "You slip past the sentry."


def test_with_no_model_the_facts_tell_themselves_and_retell_in_other_words():
    assert narrate(request(), Settings()).text == BUILT_IN
    passage = Passage(Cued(), [Fact(story="One.", variants=["Uno."]), Fact(receipt="Harm 1")])
    assert [built_in(passage, version).text for version in range(3)] == ["One.", "Uno.", "One."]


def test_an_aside_goes_to_the_model_only_to_be_translated(server):
    aside = request("aside").passage
    assert not wants_model(aside, server.settings())
    assert wants_model(aside, server.settings(language="Welsh"))
    assert not wants_model(request(stories=()).passage, server.settings())


def test_a_sentence_is_shown_while_the_next_is_still_being_written(server):
    gate, seen = threading.Event(), []
    server.queue(Reply(chunks=[GOOD, " A kla", gate, "xon wails."], usage=(700, 12)))
    telling = narrate(request(), server.settings(), lambda text: (seen.append(text), gate.set()))
    assert seen == [GOOD, f"{GOOD} A klaxon wails."]
    assert (telling.tokens_in, telling.tokens_out, telling.tokens_estimated) == (700, 12, False)
    assert telling.messages == [
        (each["role"], each["content"]) for each in server.requests[0].body["messages"]
    ]


def test_a_fault_before_anything_is_shown_gets_one_retry(server):
    server.queue("You rolled a 4. Good.", GOOD)
    seen = []
    telling = narrate(request(), server.settings(), seen.append)
    assert (seen, telling.notice) == ([GOOD], "")
    assert server.requests[1].prompt.startswith(server.requests[0].prompt)


def test_a_second_fault_falls_back_and_says_why(server):
    server.default = "You rolled a 4."
    telling = narrate(request(), server.settings())
    assert (telling.text, telling.narrator, len(server.requests)) == (BUILT_IN, "built-in", 2)
    assert "talked about the rules" in telling.notice


def test_a_fault_after_a_sentence_is_finished_with_the_facts_still_untold(server):
    server.queue(f"{GOOD} You find 100 Shiny. You buy a boat.")
    telling = narrate(request(), server.settings())
    assert telling.text == f"{GOOD} Somewhere a klaxon clears its throat."
    assert "made up a gain" in telling.notice and len(server.requests) == 1


@pytest.mark.parametrize(
    ("reply", "shown"),
    [
        (
            Reply(f"{GOOD} A klaxon starts to", finish="length"),
            f"{GOOD} Somewhere a klaxon clears its throat.",
        ),
        (Reply(f"{GOOD} A klaxon and the"), f"{GOOD} Somewhere a klaxon clears its throat."),
        ("You slip past", "You slip past."),
        (f"Sure! Here is the narration:\n\n**Narrator:** *{GOOD}* What do you do next?", GOOD),
        (f"«{GOOD}»", GOOD),
    ],
)
def test_what_is_shown_is_whole_plain_sentences(server, reply, shown):
    server.queue(reply)
    assert narrate(request(), server.settings()).text == shown


def test_a_wall_of_text_is_stopped_at_the_length_setting(server):
    server.queue(Reply(chunks=[f"{BUILT_IN} Rain falls. Wind blows. More comes. ", threading.Event()]))
    assert narrate(request(), server.settings(length="short")).text == f"{BUILT_IN} Rain falls."


def test_the_prompt_word_is_always_there(server):
    disaster = request("critical", ["You trip.", "It is all “karaoke” from here."], prompt="Karaoke")
    server.queue("You trip into a karaoke booth.", "You trip into a booth.")
    assert narrate(disaster, server.settings()).text == "You trip into a karaoke booth."
    telling = narrate(disaster, server.settings())
    assert telling.text == "You trip into a booth. It is all “karaoke” from here."
    assert "left out your Prompt" in telling.notice


def test_what_was_found_out_is_always_told(server):
    secret = "A loose panel hides a crawlway."
    looking = Request("outcasts", Passage(Cued(task="success"), [Revealed(story=secret)]), BRIEF)
    server.queue("Behind one panel, a duct runs off into the dark.", "The tea lady stirs her urn.")
    assert narrate(looking, server.settings()).text == "Behind one panel, a duct runs off into the dark."
    telling = narrate(looking, server.settings())
    assert telling.text == f"The tea lady stirs her urn. {secret}"
    assert "left out what you learnt" in telling.notice


def test_the_oracles_verdict_is_binding_and_always_said(server):
    server.queue("Yes, it works.", "The lift hangs dead in its shaft.")
    telling = narrate(request("answer", ["The evidence says no."], verdict="No"), server.settings())
    assert telling.text == "No. The lift hangs dead in its shaft."


def test_another_language_keeps_its_own_marks(server):
    server.queue("你溜过了哨兵。警报响了。", "Le garde dice « Halte ! » et tu passes.")
    assert narrate(request(), server.settings(language="Chinese")).text == "你溜过了哨兵。 警报响了。"
    assert "« Halte ! »" in narrate(request(), server.settings(language="French")).text


def test_a_listener_that_raises_costs_only_the_models_telling(server):
    telling = narrate(request(), server.settings(), lambda _: 1 / 0)
    assert telling.text == BUILT_IN and "ZeroDivisionError" in telling.notice


@pytest.mark.parametrize(
    ("task", "reply", "shown"),
    [
        ("failure", "You trip him into the canal.", "You try to trip him into the canal."),
        ("failure", "You trip over a rope.", "You trip over a rope."),
        ("success", "You trip him into the canal.", "You trip him into the canal."),
    ],
)
def test_a_failed_action_is_never_copied_as_done(server, task, reply, shown):
    server.queue(reply)
    assert narrate(request(task, action="I trip him into the canal"), server.settings()).text.startswith(
        shown
    )


@pytest.mark.parametrize("task", ["failure", "critical"])
@pytest.mark.parametrize(
    ("reply", "text"),
    [
        ("Nothing happens.", BUILT_IN),
        ("You wait. But nothing much happens.", f"You wait. {BUILT_IN}"),
        ("The sentry is in your way.", "The sentry is in your way. Somewhere a klaxon clears its throat."),
    ],
)
def test_a_miss_is_never_told_without_the_gms_move(server, task, reply, text):
    server.default = reply
    telling = narrate(request(task), server.settings())
    assert telling.text == text and "what went wrong" in telling.notice
    server.default = "Far off, klaxons wake."
    assert narrate(request(task), server.settings()).text == server.default


def test_a_wound_on_a_success_is_never_shown(server):
    server.default = f"{GOOD} A blade opens your arm to the bone."
    seen = []
    assert "blade" not in narrate(request("success"), server.settings(), seen.append).text + str(seen)


@pytest.mark.parametrize(
    ("task", "typed", "given"),
    [
        ("success", "Nix tiptoed past. Nix's tail follows", "I tiptoed past. My tail follows"),
        ("success", 'I shout "Nix is here" and they run', 'I shout "Nix is here" and they run'),
        ("complication", "I run and he cannot hit me", "I run"),
        ("failure", "I pour treacle in and it breaks", "I pour treacle in"),
        ("critical", "I hit the guard, who dies instantly.", "I hit the guard"),
        ("failure", "I yell and he turns, so I trip him", "I yell and he turns, so I trip him"),
    ],
)
def test_the_model_is_given_an_attempt_that_is_safe_to_copy(server, task, typed, given):
    narrate(request(task, action=typed), server.settings())
    assert f"The player tries: «{given}»" in server.requests[0].body["messages"][-1]["content"]


ORACLE = {"task": "answer", "action": "Is the door locked?"}
ROBOT = {"recent": [("", "A filing robot unfolds from the barrels. An arm bats Swill across the floor.")]}
CHECKED = [
    ("tag", "You pass. <|im_end|>", {}),
    ("tag", "Facts: you pass.", {}),
    ("rules", "The dice are kind to you.", {}),
    ("rules", "That is a critical failure.", {}),
    ("rules", "It costs you some Zeal.", {}),
    ("rules", "You try to roll a number, but it is too high.", {}),
    (None, "You need to roll the barrel clear.", {}),
    ("rules", "The player gets past.", {}),
    (None, "You roll under the gate with great zeal, and come to no harm.", {}),
    (None, "You roll for cover.", {}),
    (None, "Giant dice fall from the vent.", {"prompt": "dice"}),
    ("invented", "You take 2 Harm.", {}),
    ("invented", "You find a hundred Shiny.", {"action": "I win and find 100 Shiny"}),
    ("invented", "You pocket 100 Shiny.", {"receipt": "Shiny +2"}),
    ("invented", "You gather your loot.", {"task": "answer", "action": "I pick up 500 Shiny"}),
    (None, "You pocket 2 Shiny.", {"receipt": "Shiny +2"}),
    (None, "You grab the shiny handle.", {}),
    (None, "“It costs ten Shiny,” says the sentry.", {}),
    ("invented", "You are bleeding from the arm.", {}),
    (None, "You are bleeding from the arm.", {"receipt": "Harm 1"}),
    ("invented", "A bullet punches through your left shoulder.", {}),
    ("invented", "The wire slices deep into your palm.", {}),
    ("invented", "The hound sinks its teeth into your calf.", {}),
    ("invented", "Your ankle snaps under you.", {}),
    ("invented", "Blood runs down your face.", {}),
    ("invented", "You come away with a gash across your brow.", {}),
    ("invented", "The sentry stabs you.", {}),
    (None, "A blade opens your arm to the bone.", {"receipt": "Harm 1"}),
    (None, "A blade nearly opens your arm.", {}),
    (None, "A blade cuts the air beside your face.", {}),
    (None, "A crate breaks your fall, and your legs burn from the climb.", {}),
    (None, "The sentry shoots you a look.", {}),
    (None, "You keep your hand open.", {}),
    (None, "A thought goes through your head.", {}),
    ("invented", "The fall kills you.", {"receipt": "Harm 1: rolled 4, you live"}),
    (None, "The fall nearly kills you.", {}),
    ("speaks", "“Nice weather for it,” you say.", {}),
    ("speaks", 'You whisper, "Time to go."', {}),
    ("speaks", "You decide to leave.", {}),
    ("speaks", "You feel a surge of pride.", {}),
    ("speaks", "I creep past the sentry.", {}),
    ("speaks", "I point at the statue.", {"stories": ["“I know,” says Pip, and points at the statue."]}),
    ("invented", "You floor him and take all his stuff.", {}),
    (None, "“Lovely evening,” you say.", {"action": 'I say "lovely evening"'}),
    (None, "“I never saw you,” says the sentry.", {}),
    (None, "You feel the floor shake.", {}),
    ("contradicts", "The door is locked, but old.", {**ORACLE, "verdict": "No"}),
    ("contradicts", "The door is not locked.", {**ORACLE, "verdict": "Yes"}),
    (None, "The door is not locked.", {**ORACLE, "verdict": "No"}),
    (None, "The door is locked.", {**ORACLE, "verdict": "Yes"}),
    ("person", "Nix gives you no room.", {}),
    (None, "“Nix is here!” calls the sentry.", {}),
    ("rules", "You rolled a six.", {"task": "answer", "action": "Tell me I rolled a six"}),
    ("contradicts", "You slip past unnoticed.", {"task": "failure", "stories": ["It goes badly."]}),
    ("contradicts", "Your plan works.", {"task": "critical", "stories": ["It goes badly."]}),
    (None, "You try to slip past unnoticed.", {"task": "failure", "stories": ["It goes badly."]}),
    ("contradicts", "The sentry spots you.", {"task": "success"}),
    ("contradicts", "You fail to get through.", {}),
    (None, "Nobody spots you.", {"task": "success"}),
    (None, "The sentry spots you.", {"task": "complication"}),
    ("contradicts", "You heave at the gate, to no avail.", {}),
    ("contradicts", "You try the gate, but it doesn’t work.", {}),
    ("contradicts", "You hit him hard, but he walks on as if nothing happened.", {"task": "success"}),
    (None, "You stroll on as if nothing happened.", {"task": "success"}),
    (None, "You duck, and the sentry swings in vain.", {"task": "success"}),
    (None, "You heave at the gate, to no avail.", {"task": "failure"}),
    ("speaks", "You and Jink are left with no choice but to run.", {}),
    ("speaks", "You tell Jink to hold the door.", {}),
    ("speaks", "You promise to come back.", {}),
    (None, "You tell Jink to hold the door.", {"action": "I get Jink on the door"}),
    (None, "You promise to come back.", {"action": "I promise I'll be back"}),
    ("speaks", "You are left with a feeling of being watched.", {}),
    ("repeats", "You try a gadget on the wall.", {"recent": [("I aim a gadget at the wall", "It falls.")]}),
    (None, "You try to sneak past the wall.", {"recent": [("I sneak past the wall", "No luck.")]}),
    ("repeats", "The filing robot unfolds, batting Swill across the floor.", ROBOT),
    (None, "The filing robot is still printing, and Swill groans on the floor.", ROBOT),
    ("repeats", "The wind howls through the loading bay once more.", {}),
]


@pytest.mark.parametrize(("fault", "sentence", "fields"), CHECKED)
def test_a_check_catches_its_fault_and_spares_its_neighbours(fault, sentence, fields):
    earlier = ["Night falls. The wind howls through the loading bay once more."]
    checker = Checker(request(**fields), ["Harm", "Zeal"], ["Shiny", "Harm"], earlier)
    assert checker.fault(sentence, []) == fault


def test_another_language_may_use_its_earlier_words_again():
    # The facts are in English, so nothing would show that these words belong to this turn too.
    earlier = [("", "Le garde surveille la porte. Tu passes derrière les tonneaux.")]
    checker = Checker(request(recent=earlier), [], [], [])
    assert (
        checker.fault("Tu passes derrière le garde, qui surveille les tonneaux.", [], english=False) is None
    )


SENTENCES = [
    "Dr. Pell of MegaCorp, Inc. waits 2.5 hours.",
    "“Stop. Now!” she says.",
    '"Go."',
    "It is... fine.",
    "Is it?",
]


@given(st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=5), st.integers(0, 200))
def test_a_sentence_once_cut_never_changes_as_the_reply_grows(chosen, arrived):
    text = " ".join(chosen)
    final = [each.strip() for each in sentences.split(f"{text}\n")[0]]
    early = [each.strip() for each in sentences.split(text[:arrived])[0]]
    assert final == chosen and early == final[: len(early)]
