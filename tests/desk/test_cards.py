import pytest

from engine.base import IllegalInput
from engine.games import all_games
from engine.games.outcasts.content import TABLES
from yesbut.campaign import Store, material
from yesbut.desk import formats, generating
from yesbut.desk.board import MOST_WORKING, Board
from yesbut.desk.generating import find_kind, generate
from yesbut.desk.held import for_reading

KINDS = [kind.id for game in all_games() for kind in game.desk().kinds]


def deal(kind, count=1, **more):
    return list(generate(*find_kind(kind), count, **more))


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_deals_whole_cards_past_the_end_of_its_deck(kind):
    cards = deal(kind, 70, about="a flooded laboratory")
    assert len({formats.plain(card) for card in cards[:15]}) == 15
    for card in cards:
        assert formats.record(card)["name"] and formats.record(card)["text"]
        assert all(0 < len(each.text) <= each.longest and "{" not in each.text for each in card.fields)


@pytest.mark.parametrize("kind", KINDS)
def test_a_reroll_keeps_whichever_field_is_locked(kind):
    game, [card] = find_kind(kind)[0], deal(kind)
    for key in generating.lockable(card):
        new = generating.reroll(game, card.changed(key, locked=True), "", 7)
        assert new[key].replace(new.name, card.name) == card[key] or new[key] == card[key]
        assert formats.plain(new) != formats.plain(card)


def test_a_mercenary_hangs_together_even_round_a_locked_stunt():
    styles = {style.trade.casefold(): style.id for style in TABLES.mercenaries.styles}
    stunts = {stunt.name: stunt.style for stunt in TABLES.mercenaries.stunts}
    for seed, card in enumerate(deal("mercenary", 30)):
        new = generating.reroll(find_kind("merc")[0], card.changed("stunt2", locked=True), "", seed)
        names = [new[f"stunt{number}"] for number in (1, 2, 3)]
        assert len(set(names)) == 3 and new["trade"] == card["trade"] and names[1] == card["stunt2"]
        assert {stunts[name] for name in names} <= {styles[new["trade"].casefold()], ""}
        assert new.name == card.name or card.name not in formats.plain(new)


def test_a_theme_steers_the_card():
    assert {card["trade"] for card in deal("mercenary", 5, about="with dogs")} == {"Beast handler"}
    wet = {trait.name for trait in TABLES.things.traits if "water" in trait.places}
    wet |= {t.name for site in TABLES.sites for s in site.scenes if s.place == "water" for t in s.traits}
    assert sum(card.name in wet for card in deal("scene-trait", 10, about="a flooded sewer")) >= 8


@pytest.mark.parametrize("kind", ["mercenary", "npc", "name"])
def test_nobody_takes_a_player_characters_name(kind, table):
    state = table.campaign.head().step.state.model_copy(deep=True)
    state.party[0].name = hero = deal(kind, seed=3)[0].name
    names = [card.name for card in deal(kind, 150, seed=3, state=state)]
    assert not {word for name in names for word in name.split()} & set(hero.split())


def test_an_edit_is_checked_locked_and_carries_a_new_name_through():
    [card] = deal("mercenary")
    new = generating.edit(card, {"name": " Big  Sue ", "look": card["look"]})
    assert "Big Sue" in new["entrance"] and new.field("name").locked and not new.field("look").locked
    for texts in ({"name": " "}, {"name": "x" * 61}, {"stunt1_effect": "Instant death"}):
        with pytest.raises(IllegalInput):
            generating.edit(card, texts)


def test_working_and_kept_cards_survive_a_restart(board):
    kept, other = board.generate("mercenary", count=2)
    board.keep(kept.id)
    board.change(kept.id, lambda card: card.changed("stunt1", marked=True))
    board.clear([kept.id])
    Board(Store(board.store.folder / "elsewhere"), board.game).generate("npc")
    again = Board(Store(board.store.folder), board.game)
    assert again.tray("cards") == [other]
    assert again.get(kept.id).kept and again.get(kept.id).card.field("stunt1").marked


def test_a_full_tray_drops_only_untouched_cards(board):
    edited, kept, plain = board.generate("npc", count=3)
    board.change(edited.id, lambda card: generating.edit(card, {"name": "Sue"}))
    board.keep(kept.id)
    for _ in range(MOST_WORKING):
        board.generate("name")
    left = {each.id for each in board.cards()}
    assert {edited.id, kept.id} <= left and plain.id not in left


def test_rerolling_a_kept_card_leaves_it_in_the_library(board):
    [held] = board.generate("npc")
    board.keep(held.id)
    assert board.reroll(held.id).id != held.id
    assert board.get(held.id).card == held.card


def test_a_varied_idea_goes_under_its_source_and_a_follow_up_needs_no_model(board):
    mild, nasty, weird = board.brainstorm("a board meeting", outcome="failure")
    worse = board.vary(mild.id, "worse")
    assert board.tray("ideas") == [mild, worse, nasty, weird]
    answers = board.follow_up("What about the camera?")
    assert len({each.card["text"] for each in board.tray("ideas")}) == 4 + len(answers) == 7


def test_a_follow_up_can_ask_for_worse(board):
    mild, *_ = board.brainstorm("a board meeting", outcome="failure")
    [worse] = board.follow_up("Make it worse!")
    assert worse.idea.severity > mild.idea.severity


def test_an_evening_is_a_job_then_its_scenes_then_ideas_that_say_what_they_are_for(board):
    board.brainstorm("jumping between wagons")
    [job] = board.generate("job", "rob the ore train")
    scenes = board.sequel(job.id)
    board.write_note("Bring crisps")
    assert len(scenes) == 3 and all(each.card.name in job.card["route"] for each in scenes)
    labels = [card.label for card in for_reading(board.cards())]
    assert labels[:6] == ["Job", "Scene", "Scene", "Scene", "Note", "Mild: jumping between wagons"]


def test_a_job_keeps_to_its_story_round_a_locked_goal():
    for seed, card in enumerate(deal("job", 10)):
        new = generating.reroll(find_kind("job")[0], card.changed("goal", locked=True), "", seed)
        assert new.name == card.name


def test_the_users_tables_are_rolled_and_mixed_in(board):
    def own(use, text):
        return material.RandomTable(name=use, entries=(material.Row(text=text),), use=use)

    names, _ = material.save(board.store, [own("name", "Zork"), own("trait", "Wet paint")])
    assert board.roll_own(names.id)[0].card["text"] == "Zork"
    assert [card.name for card in deal("mercenary", 20, store=board.store)].count("Zork") == 1
    assert [card.name for card in deal("scene_trait", 20, store=board.store)].count("Wet paint") == 1


def test_typed_text_stays_text_in_markdown_and_on_the_prep_sheet():
    card = generating.edit(deal("npc")[0], {"name": "<img src=x>", "role": "![a](http://b.example)"})
    assert "<img" not in formats.prep_sheet("<img>", [card])
    assert r"\<img src=x\>" in formats.markdown([card]) and r"!\[a\](http\://" in formats.markdown([card])
