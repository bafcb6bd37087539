import json

import pytest

from benchmarks.typed_lines import set_up
from tests.fake_server import FakeServer
from yesbut.campaign import Campaign, open_store
from yesbut.cli.main import main

KEYS = {"kind", "move", "aim", "outcome", "receipts", "narration", "narrator", "question"}


@pytest.fixture
def run(capsys):
    def run(*words):
        assert main([*words, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def settle(run, campaign, said):
    while said["question"]:
        said = run("say", campaign, (said["question"]["options"] or ["onwards"])[0])
        assert said["kind"] == "answer"


@pytest.mark.parametrize(("game", "move"), [("outcasts", "avoid_danger"), ("mad-science", "stunt")])
def test_a_card_plays_nothing_and_one_face_stands_for_every_die(run, game, move):
    campaign = run("new", "--game", game, "--seed", "3")["id"]
    before = run("show", campaign)
    line = ["say", campaign, "I vault past it", "--move", move]
    assert run(*line, "--card").keys() >= KEYS and run("show", campaign) == before
    said = run(*line, "--dice", "6")
    assert said.keys() >= KEYS and (said["kind"], said["move"], said["outcome"]) == ("roll", move, "success")
    settle(run, campaign, said)
    after = run("show", campaign)
    assert before["obstacles"][0] not in after["obstacles"] and after["objective"] == before["objective"]


def test_dice_are_ignored_if_nothing_is_rolled(run):
    campaign = run("new", "--seed", "3")["id"]
    said = run("say", campaign, "What am I carrying?", "--dice", "1")
    assert (said["kind"], said["outcome"], said["question"]) == ("question", None, None)


@pytest.mark.parametrize("with_the_word", [False, True])
@pytest.mark.parametrize("face", "16")
def test_dice_reach_a_roll_that_follows_a_question(run, face, with_the_word):
    campaign = run("new", "--seed", "3")["id"]
    settle(run, campaign, run("say", campaign, "We leave", "--move", "abort"))
    dice = ["--dice", face]
    assert run("say", campaign, "Scouts out", "--move", "scouting_party", *dice * (not with_the_word))[
        "question"
    ]
    said = run("say", campaign, "lullaby", *dice * with_the_word)
    assert any(f"[{face}]" in receipt for receipt in said["receipts"])


def test_a_roll_costs_two_calls_and_talk_one(run, monkeypatch):
    campaign = run("new", "--seed", "3")["id"]
    card = [{"key": "aim", "values": ["other"]}, {"key": "aim_text", "values": ["the bell rings"]}]
    card.append({"key": "helps", "values": ["talent"]})
    with FakeServer() as server:
        for name, value in server.environment("gm").items():
            monkeypatch.setenv(name, value)
        server.queue(
            json.dumps({"kind": "talk", "story": "Nobody looks up.", "people": [{"name": "Ansel Pike"}]}),
            json.dumps({"kind": "roll", "move": "avoid_danger", "card": card}),
            json.dumps({"pick": 0, "story": "It rings.\n\nPigeons leave."}),
        )
        talk = run("say", campaign, "Hello?")
        assert (talk["kind"], talk["narration"], len(server.requests)) == ("talk", "Nobody looks up.", 1)
        before = run("show", campaign)
        roll = run("say", campaign, "I throw a stone at the bell", "--dice", "6")
    assert (roll["narration"], roll["narrator"]) == ("It rings.\n\nPigeons leave.", "model")
    assert len(server.requests) == 3 and "Ansel Pike" in before["people"]
    assert run("show", campaign)["obstacles"] == before["obstacles"]
    assert main(["verify", campaign]) == 0


@pytest.mark.parametrize("words", [[" "], ["x" * 5000], ["go", "--dice", "7"], ["go", "--move", "dance"]])
def test_bad_input_is_one_line_and_plays_nothing(run, capsys, words):
    campaign = run("new", "--seed", "3")["id"]
    before = run("show", campaign)
    assert main(["say", campaign, *words]) != 0
    assert len(capsys.readouterr().err.splitlines()) == 1 and run("show", campaign) == before


def test_the_gm_reads_a_choice_made_in_other_words_and_answers_a_line_that_makes_none(run, monkeypatch):
    campaign = run("new", "--seed", "3")["id"]
    asked = run("say", campaign, "I vault past it", "--move", "avoid_danger", "--dice", "4")["question"]
    with FakeServer() as server:
        for name, value in server.environment("gm").items():
            monkeypatch.setenv(name, value)
        server.queue(
            json.dumps({"kind": "question", "story": "Fenn shrugs."}),
            json.dumps({"kind": "menu", "card": [{"key": "answer", "values": ["fly"]}]}),
            json.dumps({"kind": "menu", "card": [{"key": "answer", "values": ["refuse"]}]}),
        )
        talk, illegal, chosen = (run("say", campaign, "Fenn, gimme odds on marmalade") for _ in range(3))
    assert (talk["narration"], talk["question"]) == ("Fenn shrugs.", asked)
    assert illegal["question"] == asked and asked["options"][0] in illegal["narration"]
    assert chosen["kind"] == "answer" and "No progress, and no cost" in chosen["receipts"]


@pytest.mark.parametrize("game", ["outcasts", "mad-science"])
def test_someone_whom_the_gm_lets_come_along_does(run, monkeypatch, game):
    campaign = run("new", "--game", game, "--seed", "3")["id"]
    reply = {"kind": "deed", "story": "She takes your arm.", "deeds": [{"kind": "join", "whom": "Maud Pike"}]}
    with FakeServer(json.dumps(reply | {"people": [{"name": "Maud Pike", "here": True}]})) as server:
        for name, value in server.environment("gm").items():
            monkeypatch.setenv(name, value)
        run("say", campaign, "Come with me, Maud")
    state = Campaign.open(open_store(), campaign).head().step.state
    allies = [*getattr(state, "allies", []), *(each for each in state.company if each.along)]
    assert "Maud Pike" in [each.name for each in allies]


def test_a_question_is_not_written_down_as_the_answer_to_one(run, capsys):
    campaign = run("new", "--seed", "3")["id"]
    run("say", campaign, "I peer about", "--move", "look_around", "--dice", "1")
    asked = run("say", campaign, "goo")["question"]
    assert main(["say", campaign, "whose ankles?? what hat"]) != 0
    capsys.readouterr()
    assert run("say", campaign, "x", "--card")["question"] == asked


def test_with_no_model_a_label_that_holds_a_denial_is_still_that_label(run):
    campaign = run("new", "--seed", "3")["id"]
    asked = run("say", campaign, "I swing my boat hook at it", "--move", "get_violent", "--dice", "6")[
        "question"
    ]
    assert {"Take something", "Take no Harm"} <= set(asked["options"])
    run("say", campaign, f"{asked['options'][0]} and take no harm")
    assert Campaign.open(open_store(), campaign).head().record.answer.picks == ["shove", "unhurt"]


@pytest.mark.parametrize(
    ("lines", "cards", "bought"),
    [
        (["anyone selling a tin of salt"], [{"answer": "own", "then": "tin of salt"}], "tin of salt"),
        (
            ["anything", "no, SALT. a tin of salt"],
            [{"answer": "own"}, {"answer": "tin of salt"}],
            "tin of salt",
        ),
        # The model's own words never stand in for the player's.
        (
            ["anything", "salt. lots"],
            [{"answer": "own", "then": "a crown"}, {"answer": "a crown"}],
            "salt. lots",
        ),
    ],
)
def test_the_gm_finds_the_name_in_a_line_and_nobody_is_asked_twice(run, monkeypatch, lines, cards, bought):
    campaign = run("new", "--seed", "3")["id"]
    saved = Campaign.open(open_store(), campaign)
    for step in ({"win": 12}, {"move": "shop"}):
        set_up(saved, step)
    with FakeServer() as server:
        for name, value in server.environment("gm").items():
            monkeypatch.setenv(name, value)
        for line, card in zip(lines, cards, strict=True):
            fields = [{"key": key, "values": [value]} for key, value in card.items()]
            server.queue(json.dumps({"kind": "menu", "card": fields}))
            said = run("say", campaign, line)
        settle(run, campaign, said)
    assert bought in run("show", campaign)["gear"] and main(["verify", campaign]) == 0


def test_one_line_makes_two_choices_or_leaves_a_menu_and_goes_on(run, monkeypatch):
    campaign = run("new", "--game", "mad-science", "--seed", "3")["id"]
    idea = {"text": "I hum to the machine.", "move": "none"}

    def card(**fields):
        return json.dumps({"kind": "menu", "card": [{"key": k, "values": [v]} for k, v in fields.items()]})

    with FakeServer() as server:
        for name, value in server.environment("gm").items():
            monkeypatch.setenv(name, value)
        server.queue(card(answer="nothing", rest="I wave"))
        server.queue(json.dumps({"kind": "talk", "story": "It waves back.", "next": [idea]}))
        run("say", campaign, "Correct the sheet")
        assert run("say", campaign, "ugh, forget it. I wave")["narration"] == "It waves back."
        server.queue(card(answer="stat", then="0"))
        run("say", campaign, "Correct the sheet")
        assert run("say", campaign, "my biology is wrong")["question"]["text"].startswith(
            "What should Biology be?"
        )
        assert idea["text"] in run("say", campaign, "2")["suggestions"]


@pytest.mark.parametrize(
    ("game", "move", "seen"),
    [
        ("outcasts", "take_job", "objective"),
        ("mad-science", "next_episode", "objective"),
        ("outcasts", "meddle", "gear"),
    ],
)
def test_a_menu_move_does_not_ask_for_what_the_line_named(run, monkeypatch, game, move, seen):
    campaign = run("new", "--game", game, "--seed", "3")["id"]
    set_up(Campaign.open(open_store(), campaign), {"win": 20})
    reply = {"kind": "menu", "move": move, "card": [{"key": "about", "values": ["bake a custard bomb"]}]}
    with FakeServer(default=json.dumps({"story": "So it begins."})) as server:
        for name, value in server.environment("gm").items():
            monkeypatch.setenv(name, value)
        server.queue(json.dumps(reply))
        said = run("say", campaign, "my own idea: bake a custard bomb. go now", "--dice", "6")
        settle(run, campaign, said)
    assert "bake a custard bomb" in str(run("show", campaign)[seen]).casefold()
    assert main(["verify", campaign]) == 0


def test_a_question_that_comes_with_a_choice_is_answered_too(run, capsys, monkeypatch):
    campaign = run("new", "--seed", "3")["id"]
    run("say", campaign, "I vault past it", "--move", "avoid_danger", "--dice", "4")
    reply = {"kind": "menu", "card": [{"key": "answer", "values": ["refuse"]}], "story": "No Trait helped."}
    with FakeServer(json.dumps({"story": "You back off."})) as server:
        server.queue(json.dumps(reply))
        for name, value in server.environment("gm").items():
            monkeypatch.setenv(name, value)
        assert main(["say", campaign, "forget it. why one die?"]) == 0
    shown = capsys.readouterr()
    assert "No progress" in shown.out and "No Trait helped." in shown.err


def at_a_prompt(run):
    campaign = run("new", "--seed", "3")["id"]
    return campaign, run("say", campaign, "I vault past it", "--move", "avoid_danger", "--dice", "1")[
        "question"
    ]


def test_a_number_picks_what_was_listed_and_is_never_the_prompt(run, capsys):
    campaign, asked = at_a_prompt(run)
    assert main(["say", campaign, "What does Zeal do?"]) == 0
    assert f"4. {asked['options'][3]}" in capsys.readouterr().out
    assert any("Zeal spent" in each for each in run("say", campaign, "4")["receipts"])


def test_the_gm_reads_a_whole_line_typed_where_one_word_is_wanted(run, gm):
    campaign, asked = at_a_prompt(run)
    gm(json.dumps({"kind": "question", "story": "Any word will do."}), menu(instead="zeal"))
    said = run("say", campaign, "uh, can I pick my own")
    assert (said["narration"], said["question"]) == ("Any word will do.", asked)
    assert any("Zeal spent" in each for each in run("say", campaign, "no, I will pay")["receipts"])


def test_a_typed_undo_goes_back_to_the_choice_on_the_same_dice(run):
    campaign = run("new", "--seed", "3")["id"]
    asked = run("say", campaign, "I vault past it", "--move", "avoid_danger", "--dice", "4")["question"]
    assert run("say", campaign, "1")["question"] is None
    assert run("say", campaign, "undo")["question"] == asked


def menu(move="", **fields):
    card = [{"key": key, "values": [value]} for key, value in fields.items()]
    return json.dumps({"kind": "menu", "move": move, "card": card})


@pytest.fixture
def gm(monkeypatch):
    with FakeServer(default=json.dumps({"story": "So it goes."})) as server:

        def connect(*replies):
            for name, value in server.environment("gm").items():
                monkeypatch.setenv(name, value)
            server.queue(*replies)

        yield connect


def test_a_correction_that_the_line_spells_out_asks_nothing(run, gm):
    campaign = run("new", "--seed", "3")["id"]
    gm(menu("correct", decided=""), menu(answer="shiny", then="3"))
    assert run("say", campaign, "I should have three Shiny")["question"] is None
    assert Campaign.open(open_store(), campaign).head().step.state.party[0].shiny == 3


@pytest.mark.parametrize(("game", "move"), [("outcasts", "take_job"), ("mad-science", "next_episode")])
def test_a_thread_that_the_player_has_settled_on_is_not_offered_among_others(run, gm, game, move):
    campaign = run("new", "--game", game, "--seed", "3")["id"]
    set_up(Campaign.open(open_store(), campaign), {"win": 20})
    gm(json.dumps({"kind": "talk", "story": "Quack.", "threads": [{"name": "Five ducks", "text": "Owed."}]}))
    run("say", campaign, "I promise to get the ducks")
    gm(menu(move, about="Five ducks"))
    assert run("say", campaign, "duck heist, right now")["question"] is None
    assert "five ducks" in run("show", campaign)["objective"].casefold()


@pytest.mark.parametrize("game", ["outcasts", "mad-science"])
def test_a_gift_that_the_gm_has_told_of_leaves_the_sheet_whoever_is_listed_as_here(run, gm, game):
    campaign = run("new", "--game", game, "--seed", "3")["id"]
    thing = run("show", campaign)["gear"][-1]
    deeds = [{"kind": "give", "what": thing, "whom": "Mrs Dimmock"}]
    gm(json.dumps({"kind": "deed", "story": "She keeps it by her bed.", "deeds": deeds}))
    run("say", campaign, "That stayed with Mrs Dimmock")
    assert thing not in run("show", campaign)["gear"]


def test_a_miss_says_what_it_costs_besides_the_choice(run, capsys):
    campaign = run("new", "--game", "mad-science", "--seed", "3")["id"]
    assert main(["say", campaign, "I vault it", "--move", "stunt", "--dice", "1"]) == 0
    assert "also marks a Feeling, and ticks Danger" in capsys.readouterr().out


def test_the_gm_finds_the_goal_in_a_line_that_starts_an_episode(run, gm):
    campaign = run("new", "--game", "mad-science", "--seed", "3")["id"]
    set_up(Campaign.open(open_store(), campaign), {"win": 20})
    line = "NO weather this time, I rob a bank on the moon"
    made = [{"key": "title", "name": "Moonlighting", "text": "Rob the moon’s bank"}]
    gm(menu("next_episode", about=line), json.dumps({"story": "Up you go.", "made": made}))
    run("say", campaign, line)
    assert run("show", campaign)["objective"] == "Rob the moon’s bank"
