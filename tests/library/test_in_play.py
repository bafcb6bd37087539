"""Keeping material, rolling on it and recalling it."""

import json
from collections import Counter

import pytest

from engine.base import IllegalInput
from yesbut import library
from yesbut.campaign import material, open_store
from yesbut.library import RandomTable, Row
from yesbut.store.campaigns import Store


@pytest.fixture
def store():
    return open_store()


def table(name="Foes", **weights):
    return RandomTable(name=name, entries=[Row(text=text, weight=weight) for text, weight in weights.items()])


def keep(store, *entries):
    return material.save(store, material.read_file("w.json", json.dumps(entries).encode()))[0]


def test_the_same_table_is_kept_once_and_a_namesake_beside_it(store):
    for _ in range(2):
        material.save(store, [table(rat=1), table(bat=1)])
    material.save(store, [table("FOES", owl=1)])
    found = {one.name: one.entries[0].text for one in material.tables(store)}
    assert found == {"Foes": "rat", "Foes (2)": "bat", "FOES (3)": "owl"}


def test_importing_again_keeps_the_settings(store):
    [saved] = material.save(store, [table(rat=1)])
    material.set_use(store, saved, "name")
    material.save(store, [table(rat=1)])
    assert [one.use for one in material.tables(store)] == ["name"]


def test_a_save_that_fails_part_way_changes_nothing(store):
    def items():
        yield table(rat=1)
        raise IllegalInput("No.")

    with pytest.raises(IllegalInput):
        material.save(store, items())
    assert material.tables(store) == []


def test_a_change_through_another_store_is_seen(store):
    [saved] = material.save(store, [table(rat=1)])
    assert material.tables(store) == [saved]
    material.remove(Store(store.folder), saved)
    assert material.tables(store) == []
    with pytest.raises(IllegalInput, match="no longer saved"):
        material.set_use(store, saved, "trait")


def test_an_unknown_use_is_refused(store):
    [saved] = material.save(store, [table(rat=1)])
    with pytest.raises(IllegalInput, match="complication, trait, name"):
        material.set_use(store, saved, "loot")


def test_rolls_follow_the_weights_and_the_key():
    foes = table(never=0, rat=3, bat=1, nor=0)
    rolled = [material.roll(foes, key).text for key in range(4000)]
    assert set(rolled) == {"rat", "bat"}
    assert rolled.count("rat") == pytest.approx(3000, abs=100)
    assert rolled == [material.roll(foes, key).text for key in range(4000)]


def test_a_mixed_table_comes_up_one_time_in_three(store):
    long, names, _ = material.save(
        store,
        [
            table("Long", **{"word " * 500: 1}),
            *material.read_file("n.csv", b"Name,Description\nMo,A cook"),
            table("Unmixed", rat=1),
        ],
    )
    assert material.mixins(store, "any") == {}
    material.set_use(store, long, "complication")
    material.set_use(store, names, "name")
    mixed = [material.mixins(store, str(key)) for key in range(900)]
    assert Counter(use for one in mixed for use in one) == pytest.approx(
        {"complication": 300, "name": 300}, abs=45
    )
    assert {one["name"] for one in mixed if "name" in one} == {"Mo"}
    assert max(len(one.get("complication", "")) for one in mixed) <= 240
    assert mixed[:50] == [material.mixins(store, str(key)) for key in range(50)]


@pytest.mark.parametrize(
    ("settings", "text", "recalled"),
    [
        ({"key": ["rat"]}, "A RAT's nest", True),
        ({"key": ["rat"]}, "A crate of rations", False),
        ({"key": ["old pump"]}, "the old\n pump", True),
        ({"key": ["Mo's"]}, "at Mo’s", True),
        ({"key": ["C++"]}, "in C++.", True),
        ({"key": ["café"]}, "the cafe\u0301", True),
        ({"key": ["老鼠"]}, "我看见老鼠了", True),
        ({"key": ["Rose"], "caseSensitive": True}, "the water rose", False),
        ({"key": ["Rose"], "caseSensitive": True}, "ask Rose", True),
        ({"key": ["rat"], "disable": True, "constant": True}, "rat", False),
        ({"key": ["rat"], "keysecondary": ["big", "wet"]}, "rat", False),
        ({"key": ["rat"], "keysecondary": ["big", "wet"]}, "wet rat", True),
        ({"key": ["rat"], "keysecondary": ["big", "wet"], "selectiveLogic": 1}, "wet rat", True),
        ({"key": ["rat"], "keysecondary": ["big", "wet"], "selectiveLogic": 1}, "big wet rat", False),
        ({"key": ["rat"], "keysecondary": ["big", "wet"], "selectiveLogic": 2}, "wet rat", False),
        ({"key": ["rat"], "keysecondary": ["big", "wet"], "selectiveLogic": 3}, "wet rat", False),
        ({"key": ["rat"], "keysecondary": ["big", "wet"], "selectiveLogic": 3}, "big wet rat", True),
        ({"key": [r"/\bunit \d{2,3}\b/i"]}, "UNIT 42 wakes", True),
        ({"key": [r"/\bunit \d{2,3}\b/"]}, "UNIT 42 wakes", False),
        ({"key": ["/(a+)+$/"]}, "a" * 3000 + "!", False),
        ({"key": ["rat"], "matchWholeWords": False}, "A crate", True),
        ({"key": ["rat"], "matchWholeWords": None}, "A crate", False),
        ({"key": ["rat"], "extensions": {"match_whole_words": False}}, "A crate", True),
        ({"key": ["old pump"]}, "the old pumps", True),
        ({"key": ["rat"], "content": "@@activate\nKnown."}, "Soup", True),
        ({"key": ["rat"], "content": "@@dont_activate\nKnown."}, "rat", False),
        ({"key": "rat", "secondkey": "night", "selective": True}, "rat", False),
        ({"keys": "(tin(s|) guild)#[t=5]"}, "the Tin Guild", True),
        ({"keys": ["urn & dusk"]}, "At dusk I lift the urn", True),
        ({"keys": ["urn & dusk"]}, "I lift the urn", False),
        ({"key": ["/./"]}, "\ud800", True),
    ],
)
def test_keys(store, settings, text, recalled):
    keep(store, {"content": "Known.", "comment": "Known", **settings})
    assert material.lore(store, "c", text) == (["Known."] if recalled else [])


def test_an_entry_with_no_title_goes_by_its_key(store):
    keep(store, {"key": ["Vorn"], "content": "A ferryman."}, {"key": ["Mo"], "content": "Old Mo cooks."})
    assert sorted(material.lore(store, "c", "Vorn and Mo")) == ["Old Mo cooks.", "Vorn: A ferryman."]


def test_a_cards_character_is_recalled_beside_its_lorebook(store):
    book = {"entries": [{"keys": ["urn"], "content": "The urn is cold."}]}
    card = {"name": "Mo", "description": "A cook", "personality": "Sour", "character_book": book}
    material.save(store, material.read_file("mo.json", json.dumps(card).encode()))
    assert material.lore(store, "c", "I greet Mo") == ["Mo: A cook. Personality: Sour."]
    assert material.lorebooks(store)[0].card.personality == "Sour"


def test_a_removed_table_comes_back_with_its_settings(store):
    [saved] = material.save(store, [table(rat=1)])
    material.set_use(store, saved, "name")
    for _ in range(2):
        material.remove(store, saved)
    assert material.tables(store) == []
    material.save(store, [table(bat=1)])
    library.put_back(store, library.removed(store)[0])
    assert [(one.name, one.use) for one in material.tables(store)] == [("Foes", ""), ("Foes (2)", "name")]
    assert library.removed(store) == []


@pytest.mark.parametrize("key", ["/(?<=a)b/", r"/(a)\1/", "/(a{999}){999}/", "/(/"])
def test_a_pattern_that_cannot_be_run_is_said(store, key):
    assert "never matches" in keep(store, {"content": "Known.", "key": [key]}).notes[0]
    assert material.lore(store, "c", "aab") == []


def test_constant_then_keyed_then_near_in_meaning(store):
    keep(
        store,
        {"content": "The pump leaks oil.", "key": ["engine"]},
        {"content": "The pump leaks gas.", "key": ["pump"], "keysecondary": ["night"]},
        {"content": "Soup is served at six.", "key": ["canteen"]},
        {"content": "Low.", "key": ["sump"], "order": 1},
        {"content": "High.", "key": ["sump"], "order": 200},
        {"content": "Always.", "constant": True},
    )
    found = material.lore(store, "c", "I mend the leaking pump in the sump")
    assert found == ["Always.", "sump: High.", "sump: Low.", "engine: The pump leaks oil."]


def test_many_entries_do_not_crowd_out_the_one_that_is_meant(store):
    always = [{"content": f"Always {count}.", "constant": True} for count in range(20)]
    crowded = keep(store, *always, {"content": "Known.", "key": ["rat"]})
    assert material.lore(store, "c", "rat") == [
        "Always 0.",
        "rat: Known.",
        *(f"Always {n}." for n in range(1, 7)),
    ]
    assert len(material.lore(store, "c", "rat", room=4000)) == 21
    material.remove(store, crowded)
    keep(
        store,
        *({"content": f"Locker {count} is shut."} for count in range(99)),
        {"content": "The pump leaks."},
    )
    assert material.lore(store, "c", "I mend the pump") == ["The pump leaks."]


@pytest.mark.parametrize("stop", [".", ","])
def test_a_long_entry_is_cut_to_what_matters(store, stop):
    filler = [f"Shelf {count} holds tins{stop}" for count in range(200)]
    content = " ".join([*filler[:150], f"The vault code is under the kettle{stop}", *filler[150:]])
    keep(store, {"comment": "Depot", "content": content, "key": ["depot"]})
    [line] = material.lore(store, "c", "I look for the vault code in the depot")
    assert line.startswith("Depot: ") and "under the kettle" in line and len(line) <= 400


def test_of_many_entries_under_one_key_the_most_apt_comes_first(store):
    filler = ({"content": f"Orla owns hat {count}.", "key": ["Orla"]} for count in range(20))
    keep(store, *filler, {"content": "Her arm is stolen.", "key": ["Orla"], "comment": "Orla"})
    assert material.lore(store, "c", "I ask Orla about her arm")[0] == "Orla: Her arm is stolen."


def test_a_lorebook_can_be_off_or_kept_to_one_campaign(store):
    saved = keep(store, {"content": "Always.", "constant": True})
    material.set_campaign(store, saved, "mine")
    assert [material.lore(store, one, "") for one in ("mine", "other")] == [["Always."], []]
    material.set_enabled(store, saved, False)
    assert material.lore(store, "mine", "") == []
    assert material.lorebooks(store)[0].campaign_id == "mine"
