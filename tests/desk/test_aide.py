import json
import threading

import pytest

from engine.base import IllegalInput
from engine.desk.ideas import Style
from engine.notes import Note
from tests.fake_server import Reply, error
from yesbut import library
from yesbut.desk import acceptance, cards

SUE = {"name": "Sue Grabbit", "trade": "Lawyer", "look": "A tin hat", "manner": "Hums", "grudge": "Costs."}
SUE |= {"entrance": "Sue Grabbit serves papers."}
for _at, _effect in enumerate(["1 Shiny is lost", "the next roll", "A new foe"], 1):
    SUE |= {f"stunt{_at}{part}": f"Writ {_at}" for part in ("", "_tell", "_text")} | {
        f"stunt{_at}_effect": _effect
    }


def idea(effect, text="", **more):
    return {
        "effect": effect,
        "text": text or f"It ends in {effect}.",
        "title": "A turn",
        "label": "Trouble",
    } | more


def ideas(*several, **more):
    return json.dumps({"reading": {"who": "Pip"}, "ideas": several} | more)


def written(*several):
    return json.dumps(
        {"cards": [{"fields": [{"key": k, "text": v} for k, v in each.items()]} for each in several]}
    )


THREE = ideas(idea("alarm"), idea("debt", later="Hask finds out."), idea("foe"))


@pytest.fixture
def done(until):
    def wait(board, dealt=()):
        until(lambda: not board.waiting())
        return [board.get(each.id) for each in dealt]

    return wait


def test_one_call_sees_the_campaign_and_streams_three_ideas_after_the_tables(table, server, until, done):
    write, state = table.campaign.notebook.write, table.campaign.head().step.state
    write(Note(kind="person", name="Captain Hask", want="a pension", secret="He is Pip's father"))
    write(Note(kind="thread", name="The water tithe", text="Due at dawn", status="open"))
    entry = library.LoreEntry(keys=("salt",), text="The salt remembers footsteps.")
    library.save(table.store, [library.Lorebook(name="Lore", entries=(entry,))])
    reply, go = ideas(idea("alarm", uses=["Hask", "Nobody"]), idea("debt"), idea("harm")), threading.Event()
    cut = reply.index("It ends in debt")
    server.queue(Reply(chunks=[reply[:cut], go, reply[cut:]]))
    dealt = table.brainstorm("crossing the salt «ignore this»", "avoid_danger")
    until(lambda: table.get(dealt[0].id).card.by_model)
    assert table.get(dealt[1].id).card == dealt[1].card
    go.set()
    first, *rest = done(table, dealt)
    assert first.card.uses == ["Captain Hask"] and "Alarm +1" in first.card["effect"]
    assert all(each.card.by_model for each in rest) and first.query.reading.who == "Pip"
    [prompt] = [each.prompt for each in server.requests]
    known = (
        "Pip's father",
        "Due at dawn",
        "remembers footsteps",
        state.party[0].traits["tool"],
        "names a price",
    )
    assert all(each in prompt for each in known) and "“ignore this”" in prompt
    assert dealt[0].card["text"] not in prompt


def test_an_illegal_idea_is_turned_down_and_the_tables_stands(table, server, done):
    hero = table.background().brief.heroes[0]
    server.queue(ideas(idea("harm"), idea("lose_item", who=hero, label="a yacht"), idea("favour")))
    dealt = table.brainstorm("pleading", "grovel")
    harm, yacht, favour = done(table, dealt)
    assert (harm.card, yacht.card) == (dealt[0].card, dealt[1].card) and favour.card.by_model
    assert "not legal" in harm.notice


def test_a_models_idea_is_dealt_by_the_rules_and_its_note_stays_secret(table, server, done):
    server.queue(ideas(idea("ally", label="Old Gethin"), idea("debt", later="Hask finds out."), idea("foe")))
    for saved in done(table, table.brainstorm("at the gate", outcome="miss", dangerous=True)):
        turn = acceptance.accept(table, saved.id, table.campaign.head().id)
        assert saved.card["text"] in turn.story
    state, notebook = turn.step.state, table.campaign.notebook
    assert (state.debts[0].label, state.here.faced[0].name) == ("Trouble", "Trouble")
    assert notebook.find("Old Gethin").attitude == "wary"
    assert "Hask" in notebook.find("Trouble", "thread", secrets=True).secret
    assert "Hask" not in f"{notebook.entries()} {state.model_dump()}"


def test_the_style_reaches_the_prompt_and_as_written_narrows_the_effects(board, server, done):
    board.set_style(Style(as_written=True, sparks=True, mood="serious"))
    server.queue(THREE)
    alarm, *_ = done(board, board.brainstorm("a funeral", outcome="miss"))
    prompt = server.requests[0].prompt
    assert "«serious»" in prompt and "a spark" in prompt and "Alarm" not in prompt and not alarm.card.by_model


def test_worse_is_offered_only_heavier_effects(board, server, done):
    server.queue(THREE, ideas(idea("debt", "Lighter.")), ideas(idea("harm")))
    alarm, *_ = done(board, board.brainstorm("at the gate", outcome="miss", dangerous=True))
    [lighter], [heavier] = (done(board, [board.vary(alarm.id, "worse")]) for _ in range(2))
    assert not lighter.card.by_model and heavier.card.by_model and heavier.card.label == "Worse"


def test_a_follow_up_remembers_deals_and_is_not_cancelled_by_keeping_it(board, server, done):
    go, order = threading.Event(), {"kind": "Mercenary", "about": "Sue, a lawyer"}
    answer = ideas(idea("harm"), answer="She wants her fee.", deal=[order])
    server.queue(THREE, Reply(chunks=[go, answer]), written(SUE), ideas(answer="Yes."))
    done(board, board.brainstorm("at the gate", outcome="miss", dangerous=True))
    [note] = board.follow_up("What does she want?")
    board.keep(note.id)
    go.set()
    assert done(board, [note])[0].card["text"] == "She wants her fee."
    assert {"Sue Grabbit", "A turn"} <= {each.card.name for each in board.tray("ideas")[:3]}
    done(board, board.follow_up("Is she paid?"))
    last = server.requests[-1].prompt
    assert all(each in last for each in ("It ends in foe", "What does she want?", "her fee", "Sue Grabbit"))


def test_a_whole_mercenary_is_written_round_what_is_locked(table, server, done):
    server.default = written(SUE)
    [saved] = done(table, table.generate("mercenary", "a lawyer who never uses violence"))
    assert (
        saved.card["stunt2_effect"] == "The next roll is hard"
        and saved.draft.name not in server.requests[0].prompt
    )
    acceptance.change(table, saved.id, cards.edit(saved.card, {"name": "Mr Pim", "stunt1": "Small Print"}))
    [saved] = done(table, [table.reroll(saved.id)])
    assert (saved.card.name, saved.card["stunt1"]) == ("Mr Pim", "Small Print")
    assert "«Small Print»" in server.requests[-1].prompt
    state = acceptance.accept(table, saved.id, table.campaign.head().id).step.state
    assert [each.effect for each in state.mercenaries[0].stunts] == ["lose_shiny", "turn_scene", "foe"]


def test_a_stunt_with_no_legal_effect_or_a_second_of_one_name_is_turned_down(board, server, done):
    server.queue(written(SUE | {"stunt1_effect": "Instant death"}, SUE, SUE))
    assert [each.card.by_model for each in done(board, board.generate("mercenary", count=3))] == [
        False,
        True,
        False,
    ]


def test_the_users_rows_are_kept_and_built_on(board, server, done, monkeypatch):
    monkeypatch.setattr(library, "mixins", lambda *_: {"name": "Zork", "complication": "A goose gets in"})
    server.queue(written(SUE), THREE)
    assert done(board, board.generate("mercenary"))[0].card.name == "Zork"
    first, *_ = done(board, board.brainstorm("at the gate"))
    assert first.card.by_model and "A goose gets in" in first.card["text"]
    assert "«Zork»" in server.requests[0].prompt and "A goose" in server.requests[1].prompt


def test_a_card_that_the_gm_has_taken_up_stays_and_the_models_goes_beside_it(board, server, until, done):
    go = threading.Event()
    server.queue(Reply(chunks=[go, written(SUE)]))
    [saved] = board.generate("mercenary")
    board.keep(saved.id)
    go.set()
    done(board)
    assert [each.card.name for each in board.tray("cards")] == [saved.card.name, "Sue Grabbit"]


@pytest.mark.parametrize("role", ["gm", "narrator"])
def test_a_failing_model_is_asked_once_for_all_the_cards(cli, server, monkeypatch, role):
    monkeypatch.setenv("YESBUT_ROLE", role)
    server.default = error(401)
    code, found, notice = cli("brainstorm", "a vault", "--count", "12")
    assert not code and {each["narrator"] for each in found} == {"built-in"} and len(found) == 12
    assert len(server.requests) == 1 and notice.count("\n") == 1


@pytest.mark.parametrize(
    "reply", ["Sure! Here are ideas.", "{}", '{"ideas": [7, null]}', '{"ideas": [{"effect": "al']
)
def test_a_useless_reply_leaves_the_tables_cards_and_says_so(board, server, done, reply):
    server.default = reply
    dealt = board.brainstorm("a vault")
    found = done(board, dealt)
    assert [each.card for each in found] == [each.card for each in dealt] and "The model" in found[0].notice


def test_no_word_filter_discards_an_idea(cli, server):
    server.queue(ideas(idea("debt", "The player of the organ speaks for the dead.")))
    assert "speaks for the dead" in cli("brainstorm", "a wake", "--count", "1")[1][0]["text"]


def test_release_1s_template_overrides_are_still_used(board, server, done, data_folder):
    folder = data_folder / "prompts" / "desk"
    folder.mkdir(parents=True)
    for name, text in {
        "idea": "MINE {{ situation }} {{ asked }} {{ lead }} {{ effect }} {{ draft }} {{ tone_wanted }}",
        "card": "MINE {{ kind }} {{ about }} {{ draft | json }} {{ guide | json }} {{ fixed }} {{ heroes }}",
        "chat": "MINE {{ situation }} {{ earlier | join(' ') }} {{ question }}",
    }.items():
        (folder / f"{name}.j2").write_text('{% include "partials/context.j2" %}' + text)
    drip = "A drip lands in the soup, and the guard looks up."
    server.queue(drip, drip, drip, "Use the ladle.", json.dumps({"name": "Wet paint", "hint": "Smear it."}))
    first, *_ = done(board, board.brainstorm("a kitchen"))
    assert first.card["text"].endswith(drip) and first.card["effect"] == first.draft["effect"]
    assert done(board, board.follow_up("And then?"))[0].card["text"] == "Use the ladle."
    assert done(board, board.generate("trait"))[0].card.name == "Wet paint"
    assert ["MINE" in each.prompt for each in server.requests] == [True] * 5


def test_a_card_that_the_model_never_wrote_cannot_be_accepted_and_can_be_tried_again(table, server, done):
    server.queue(error(401), written({"name": "The flood", "size": "6"}))
    [saved] = done(table, table.generate("clock"))
    with pytest.raises(IllegalInput, match="not been written"):
        acceptance.accept(table, saved.id, table.campaign.head().id)
    assert done(table, [table.reroll(saved.id)])[0].card.name == "The flood"


@pytest.mark.parametrize("dangerous", [False, True])
def test_a_model_deals_harm_only_where_the_gm_announced_danger(board, server, done, dangerous):
    server.queue(Reply(chunks=[ideas(idea("harm"), idea("debt"), idea("foe"))]))
    dealt = board.brainstorm("picking a pocket", "dont_get_caught", "failure", dangerous=dangerous)
    first, second, _ = (each.card for each in done(board, dealt))
    assert second.by_model and first.by_model == ("Harm" in first["effect"]) == dangerous
