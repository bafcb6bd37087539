import json
from pathlib import Path

import pytest

from engine.base import IllegalInput
from engine.games import all_games
from engine.games.outcasts.tables import TABLES
from tests.desk.dealing import OUTCASTS, accepted, at_home, beside, deal, kind_of, opened
from yesbut import library
from yesbut.campaign import Store
from yesbut.desk import acceptance, cards, formats
from yesbut.desk.board import Board
from yesbut.desk.shelf import for_reading
from yesbut.desk.trays import MOST_WORKING

KINDS = [kind.id for game in all_games() for kind in game.desk().dealt]


def rerolled(card, key, seed=7):
    return cards.reroll(kind_of(card.kind)[0], card.changed(key, locked=True), "", seed)


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_deals_whole_cards_past_the_end_of_its_deck(kind):
    dealt = deal(kind, 50, "a flooded laboratory")
    assert len({formats.plain(card) for card in dealt[:15]}) == 15
    for card in dealt:
        assert formats.record(card)["name"] and formats.record(card)["text"]
        assert all(each.reading(each.text) == each and "{" not in each.text for each in card.fields)


@pytest.mark.parametrize("kind", KINDS)
def test_a_reroll_keeps_whichever_field_is_locked(kind):
    [card] = deal(kind)
    for key in cards.lockable(card):
        if new := rerolled(card, key):
            assert card[key] in (new[key], new[key].replace(new.name, card.name))
            assert formats.plain(new) != formats.plain(card)


@pytest.mark.parametrize("kind", ["scene_trait", "item", "scene", "invention", "being", "rival", "job"])
def test_a_locked_name_never_gets_another_rows_text(kind):
    for card in deal(kind, 5):
        new, key = rerolled(card, "name"), "goal" if kind == "job" else card.fields[1].key
        assert new is None or new[key] == card[key] or (kind == "job" and new.data["job"] == card.data["job"])


def test_a_mercenary_hangs_together_even_round_a_locked_stunt():
    styles = {style.trade.casefold(): style.id for style in TABLES.mercenaries.styles}
    stunts = {stunt.name: stunt.style for stunt in TABLES.mercenaries.stunts}
    for seed, card in enumerate(deal("mercenary", 20)):
        new = rerolled(card, "stunt2", seed)
        names = [new[f"stunt{number}"] for number in (1, 2, 3)]
        assert len(set(names)) == 3 and new["trade"] == card["trade"] and names[1] == card["stunt2"]
        assert {stunts[name] for name in names} <= {styles[new["trade"].casefold()], ""}
        assert new.name == card.name or card.name not in formats.plain(new)


def test_a_theme_steers_the_card():
    assert {card["trade"] for card in deal("mercenary", 5, "with dogs")} == {"Beast handler"}


@pytest.mark.parametrize("kind", ["mercenary", "npc", "name"])
def test_nobody_takes_a_player_characters_name(kind):
    state = opened().state
    state.party[0].name = hero = deal(kind, seed=3)[0].name
    assert hero not in [
        card.name for card in cards.generate(beside(state=state), kind_of(kind)[1], 20, seed=3)
    ]


def test_an_edit_is_checked_locked_and_carries_a_new_name_through():
    [card] = deal("mercenary")
    new = cards.edit(card, {"name": " Big  Sue ", "look": card["look"]})
    assert "Big Sue" in new["entrance"] and new.field("name").locked and not new.field("look").locked
    for texts in ({"name": " "}, {"name": "x" * 61}, {"stunt1_effect": "Instant death"}):
        with pytest.raises(IllegalInput):
            cards.edit(card, texts)


def test_working_and_kept_cards_survive_a_restart(board):
    kept, other = board.generate("mercenary", count=2)
    board.keep(kept.id)
    acceptance.change(board, kept.id, kept.card.changed("stunt1", marked=True), "stunt1")
    board.clear([kept.id])
    again = Board(Store(board.store.folder), board.game)
    assert again.tray("cards") == [other]
    assert again.get(kept.id).kept and again.get(kept.id).card.field("stunt1").marked


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_release_1s_cards_open_whole_and_can_be_used(board, game):
    stored = json.loads((Path(__file__).parents[1] / "fixtures" / "v1-desk.json").read_text("utf-8"))
    board.store.shelf("desk").put_many({**stored, "stamp": "release 1"})
    board, stored = Board(board.store, game), {k: v for k, v in stored.items() if v["game"] == game.id}
    found, places = board.cards(), [opened(game), *([at_home()] if game is OUTCASTS else [])]
    assert {each.id for each in found} == stored.keys()
    refused = []
    for saved in found:
        card = saved.card
        assert [each.text for each in card.fields] == [
            each["text"] for each in stored[saved.id]["card"]["fields"]
        ]
        refusals = []
        for at in places:
            try:
                accepted(card, at, game)
            except IllegalInput as error:
                refusals.append(str(error))
        refused += refusals[:1] * (len(refusals) == len(places))
    assert refused == ["No project needs a part yet. Meddle With Tech first."] * (game is OUTCASTS)
    mild = next(each for each in found if each.card.label == "Mild" and each.query and not each.query.move)
    assert board.vary(mild.id, "more") and board.reroll(found[-1].id)


def test_a_full_tray_drops_only_untouched_cards(board):
    edited, kept, plain = board.generate("npc", count=3)
    acceptance.change(board, edited.id, cards.edit(edited.card, {"name": "Sue"}))
    board.keep(kept.id)
    for _ in range(MOST_WORKING):
        board.generate("name")
    left = {each.id for each in board.cards()}
    assert {edited.id, kept.id} <= left and plain.id not in left


def test_rerolling_a_kept_card_leaves_it_in_the_library(board):
    [saved] = board.generate("npc")
    board.keep(saved.id)
    assert board.reroll(saved.id).id != saved.id
    assert board.get(saved.id).card == saved.card


def test_a_varied_idea_goes_under_its_source_and_a_follow_up_needs_no_model(board):
    mild, nasty, weird = board.brainstorm("a board meeting", outcome="failure")
    worse = board.vary(mild.id, "worse")
    assert board.tray("ideas") == [mild, worse, nasty, weird]
    answers = board.follow_up("What about the camera?")
    assert "Only a model" in answers[0].notice
    assert len({each.card["text"] for each in board.tray("ideas")}) == 7


def test_an_evening_is_a_job_then_its_scenes_then_ideas_that_say_what_they_are_for(board):
    board.brainstorm("jumping between wagons")
    [job] = board.generate("job", "rob the ore train")
    scenes = board.sequel(job.id)
    assert len(scenes) == 3 and all(each.card.name in job.card["route"] for each in scenes)
    labels = [card.label for card in for_reading(board.cards())]
    assert labels[:5] == ["Job", "Scene", "Scene", "Scene", "Mild: jumping between wagons"]


def test_the_users_tables_are_rolled_and_mixed_in(board):
    def own(use, text):
        return library.RandomTable(name=use, entries=(library.Row(text=text),), use=use)

    names, _ = library.save(board.store, [own("name", "Zork"), own("trait", "Wet paint")])
    assert board.roll_own(names.id)[0].card["text"] == "Zork"
    for kind, name in (("mercenary", "Zork"), ("scene_trait", "Wet paint")):
        [card] = [
            each for each in cards.generate(board.background(), kind_of(kind)[1], 20) if each.name == name
        ]
    assert rerolled(card, "name") is None


def test_typed_text_stays_text_in_markdown_and_on_the_prep_sheet():
    card = cards.edit(deal("npc")[0], {"name": "<img src=x>", "role": "![a](http://b.example)"})
    assert "<img" not in formats.prep_sheet("<img>", [card])
    assert r"\<img src=x\>" in formats.markdown([card]) and r"!\[a\](http\://" in formats.markdown([card])


def test_a_mercenary_that_the_tables_lack_keeps_the_theme_and_hurts_nobody():
    for card in deal("mercenary", 8, "a florist who never fights"):
        assert card["trade"] == "Florist who never fights" and "nothing closer" in formats.plain(card)
        assert not {card[f"stunt{at}_effect"] for at in (1, 2, 3)} & {"1 Harm", "An ally is hurt"}
    again = cards.reroll(beside(), card.changed("trade", locked=True), "a florist who never fights", 3)
    assert again["trade"] == card["trade"] and "1 Harm" not in formats.plain(again)
    assert card.name in [each.name for each in accepted(card).mercenaries]
    assert not deal("mercenary", 1, "a bounty hunter with dogs")[0].caveat


def test_a_trait_that_the_tables_lack_is_named_for_the_theme():
    theme = "a christening in a lift, with {nobody} willing to press a button or speak"
    first, second = deal("scene_trait", 2, theme)
    assert first.name == "A christening in a lift" != second.name and first.caveat and second.caveat
    assert first.name in [each.name for each in accepted(first).scene.traits]


def test_any_card_that_misses_its_theme_says_so():
    assert "tax return" in formats.record(deal("invention", 1, "a xylophone tax return")[0])["caveat"]
    assert "caveat" not in formats.record(deal("invention")[0])
