import base64
import json

import pytest

from engine.base import IllegalInput
from yesbut.library import LoreEntry, read_file

SUMP = LoreEntry(
    title="Sump", text="It floods.", keys=("sump", "pit"), secondary=("rain",), logic="none", order=7
)
WORLD_INFO = {
    "comment": "Sump",
    "content": "It floods.",
    "key": ["sump", "pit"],
    "keysecondary": ["rain"],
    "selective": True,
    "selectiveLogic": 2,
    "order": 7,
    "caseSensitive": None,
    "disable": False,
}
IN_A_CARD = {
    "name": "Sump",
    "content": "It floods.",
    "keys": ["sump", "pit"],
    "secondary_keys": ["rain"],
    "enabled": True,
    "insertion_order": 7,
    "extensions": {"selectiveLogic": 2},
}
CARD = {"spec": "chara_card_v2", "data": {"name": "Mo", "character_book": {"entries": [IN_A_CARD]}}}


def book(held, name="w.json", as_kind=None):
    [found] = read_file(name, (held if isinstance(held, str) else json.dumps(held)).encode(), as_kind)
    assert found.kind == "lorebook"
    return found


@pytest.mark.parametrize(
    "held",
    [
        {"entries": {"0": WORLD_INFO}},
        {"entries": [WORLD_INFO]},
        [WORLD_INFO],
        CARD,
        {"Entries": [{name.upper(): value for name, value in WORLD_INFO.items()}]},
        {"entries": [WORLD_INFO | {"key": "sump, pit", "order": "7", "disable": "false"}]},
        f'// mine\n{{"entries": [{json.dumps(WORLD_INFO)},],}}',
        f"```json\n{json.dumps([WORLD_INFO])}\n```\n",
    ],
)
@pytest.mark.parametrize("name", ["w.json", "w.txt"])
def test_every_shape_of_world_info(held, name):
    assert book(held, name).entries == (SUMP,)


def test_a_card_inside_a_picture():
    chunk = b"chara\x00" + base64.b64encode(json.dumps(CARD).encode())
    [found] = read_file("mo.png", b"\x89PNG\r\n\x1a\n" + len(chunk).to_bytes(4) + b"tEXt" + chunk + bytes(4))
    assert (found.name, found.entries) == ("Mo", (SUMP,))


def test_flags_and_skipped_entries():
    found = book(
        [
            {"content": "a", "constant": True, "keysecondary": ["x"], "selective": False},
            {"content": "b", "key": ["b"], "disable": True},
            {"content": "c", "keys": ["C"], "enabled": False, "case_sensitive": True},
            {"content": " ", "key": ["d"]},
        ]
    )
    flags = [
        (entry.constant, entry.enabled, entry.case_sensitive, entry.secondary) for entry in found.entries
    ]
    assert flags == [(True, True, False, ()), (False, False, False, ()), (False, False, True, ())]
    assert "Entry 4: there is no content, so it was skipped." in found.notes


def test_macros_become_words():
    content = (
        "@@depth 4\n{{Char}} owes {{user}} {{random::tea::soup}}.{{// secret}} <USER> knows.{{setvar::a::1}}"
    )
    found = book({"name": "Mo", "character_book": {"entries": [{"keys": ["{{char}}"], "content": content}]}})
    assert (
        found.entries[0].text == "Mo owes the player's character tea or soup. The player's character knows."
    )
    assert found.entries[0].keys == ("Mo",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"entries": [\n{"content": "a"} {"content": "b"}]}', "Line 2, column 18: the JSON is broken"),
        ('{"entries": [{"content": "a', "stops short"),
        ('{"colour": "red"}', "no “entries”"),
        ('{"entries": {}}', "no lore to keep"),
    ],
)
def test_json_that_is_no_lorebook(text, message):
    with pytest.raises(IllegalInput, match=message):
        book(text)


FLOODS = "It floods at every change of shift, and nobody has fixed the pump in years. Bring boots."
OWES = "She runs the canteen and owes money to half of the tunnel. Do not mention the soup."


@pytest.mark.parametrize(
    "text",
    [
        f"# World\n\n## The Sump\n{FLOODS}\n\n## Mo\n\n{OWES}",
        f"The Sump\n{FLOODS}\n\nMo\n{OWES}",
        f"The Sump\n\n{FLOODS}\n\nMo\n\n{OWES}",
        f"The Sump: {FLOODS}\nMo: {OWES}",
        f"**The Sump** – {FLOODS}\n\n**Mo** – {OWES}",
        f"The Sump\n--------\n{FLOODS[:56]}\n{FLOODS[57:]}\n\nMo\n---\n{OWES[:58]}\n{OWES[59:]}",
        f'Name,Keys,Content\nThe Sump,Sump,"{FLOODS}"\nMo,Mo,"{OWES}"',
    ],
)
def test_notes_become_an_entry_for_each_thing(text):
    found = [(entry.title, entry.keys, entry.text) for entry in book(text, "world.txt").entries]
    assert found == [("The Sump", ("Sump",), FLOODS), ("Mo", ("Mo",), OWES)]


def test_the_user_settles_list_or_notes():
    notes = f"{FLOODS}\n\n{OWES}"
    assert "--as table" in book(notes, "x.txt").notes[0]
    [table] = read_file("x.txt", notes.encode(), "table")
    assert [row.text for row in table.entries] == [FLOODS, OWES]

    listed = "- The pump in the Sump is broken again\n- Mo owes money to half of the tunnel"
    [table] = read_file("x.txt", listed.encode())
    assert "--as lore" in table.notes[0]
    assert [entry.text for entry in book(listed, "x.txt", "lore").entries] == [
        row.text for row in table.entries
    ]


def test_a_wiki_page_is_lore_about_its_name_and_aliases():
    page = (
        "---\naliases:\n  - Red Widow\n---\n![[orla.png|200]]\n\n"
        "## Appearance\nTall. She has a brass arm.\n\n"
        "## Secrets\n- She works for [[MegaCorp|the company]].\n\n%% Kill her\nin act 3 %%\n"
    )
    assert [(entry.title, entry.keys, entry.text) for entry in book(page, "Orla.md").entries] == [
        ("Orla", ("Orla", "Red Widow"), "Tall. She has a brass arm."),
        ("Orla", ("Orla", "Red Widow"), "She works for the company."),
    ]


def test_notes_with_a_table_that_has_no_dice_are_still_notes():
    text = f"## The Sump\n{FLOODS}\n\n## People\n| Name | Role |\n|-|-|\n| Mo | Cook |"
    assert [(entry.keys, entry.text) for entry in book(text, "x.md").entries] == [
        (("Sump",), FLOODS),
        (("Mo",), "Cook"),
    ]


def test_a_files_name_breaks_a_tie():
    text = "NPCs\nMo - the cook\nMr. Finch - the harbourmaster"
    assert [entry.keys for entry in book(text, "Session 3.txt").entries] == [("Mo",), ("Mr. Finch",)]
    assert read_file("world names.txt", text.encode())[0].kind == "table"


@pytest.mark.parametrize(
    "held",
    [
        {"type": "risu", "data": [{"key": "sump, pit", "content": "It floods."}]},
        [{"keys": "sump, pit", "value": "It floods.", "weight": 1}],
    ],
)
def test_other_programs_lorebooks(held):
    assert book(held).entries == (LoreEntry(text="It floods.", keys=("sump", "pit")),)


@pytest.mark.parametrize(
    "held",
    [
        {"type": "risu", "data": [{"comment": "Sump", "key": "pit", "content": "Wet.", "insertorder": 7}]},
        {"kind": "memory", "entries": [{"name": "Sump", "keywords": ["pit"], "entry": "Wet.", "weight": 7}]},
        {
            "metadata": {"title": "A story"},
            "content": {
                "lorebook": {
                    "entries": [
                        {
                            "displayName": "Sump",
                            "keys": ["pit"],
                            "text": "Wet.",
                            "contextConfig": {"budgetPriority": 7},
                        }
                    ]
                }
            },
        },
    ],
)
def test_other_programs_titles_and_order(held):
    assert book(held).entries == (LoreEntry(title="Sump", text="Wet.", keys=("pit",), order=7),)


def test_a_foundry_journal():
    held = {
        "name": "Places",
        "pages": [{"name": "Sump", "text": {"content": "<p>Wet &amp; <b>cold</b>.</p>"}}],
    }
    assert book(held).entries == (LoreEntry(title="Sump", text="Wet & cold.", keys=("Sump",)),)


@pytest.mark.parametrize(
    "page",
    [
        "---\ntrade: Cook\ntags: [npc]\n---\n## Looks\n- Tall\n- Damp\n\n## Friends\n- Jo\n- Bo",
        "---\ntitle: {{title}}\nbroken: [\n---\n- Tall\n- Damp",
        "## Home\n- Lives in the [[Sump]]\n- Sleeps late\n\n## Debts\n- Soup\n- Tins",
        "## Appearance\n- Tall\n- Damp\n\n## History\n- Cooked\n- Left",
        f"---\nage: 40\n---\n{OWES}\n\n{FLOODS}\n\n|STR|DEX|\n|-|-|\n|10|12|\n\n"
        "|d2|Mood|\n|-|-|\n|1|Sour|\n|2|Glad|",
    ],
)
def test_a_page_is_lore_that_comes_up_with_its_name(page):
    assert all(
        "Mo Bell" in entry.keys and "Mo Bell" in entry.title for entry in book(page, "Mo Bell.md").entries
    )


@pytest.mark.parametrize(
    "page",
    [
        "---\ntags: [x]\n---\n|d2|Foe|\n|-|-|\n|1|[[Rat]]|\n|2|[[Bat]]|",
        "---\ntags: [random-table]\n---\n- [[Rat]]\n- [[Bat]]",
        "---\ntags: [x]\n---\n1. [[Rat]]\n2. [[Bat]]",
        "- [[Rat]]\n- [[Bat]]\n\n^foes",
    ],
)
def test_a_page_that_plainly_is_a_table(page):
    [table] = read_file("Foes.md", page.encode())
    assert (table.kind, [row.text for row in table.entries]) == ("table", ["Rat", "Bat"])


def test_a_sheet_of_lore_may_have_its_columns_in_any_order():
    found = book("Content,Keys,Name\nIt floods.,pit,Sump", "w.csv")
    assert found.entries == (LoreEntry(title="Sump", text="It floods.", keys=("pit",)),)


def test_a_page_of_labels_is_lore_and_its_labels_are_no_keys():
    entries = book("# Mo Bell\n- **Race:** Human\n- **Age:** 45\n- **Status:** Alive", "Mo Bell.md").entries
    assert [entry.text for entry in entries] == ["Race: Human", "Age: 45", "Status: Alive"]
    assert {entry.keys for entry in entries} == {("Mo Bell",)}


def test_what_a_pages_plugins_compute_is_no_lore():
    page = (
        "---\ntags: [npc]\n---\n> [!infobox]\n> # `=this.file.name`\n> ![Mo](mo.png)\n>  |\n> ---|---|\n"
        "> Race | `=this.race` |\n> Age | 45 |\n\n`BUTTON[new]` <% tp.file.title %>\n\nHe cooks.[^1]"
    )
    assert {entry.text for entry in book(page, "Mo.md").entries} == {"Age: 45", "He cooks."}


def test_a_sessions_numbered_events_are_lore():
    assert len(book("1. We met [[Mo]]\n2. We burnt the [[Sump]]", "Session 12.md").entries) == 2


def test_a_pages_icons_and_boxes_are_no_lore():
    page = (
        "---\ntags: [npc]\n---\n## 📝 Notes\n````ad-info\ntitle: At a glance\ncollapse: open\n"
        "**race**:: Gnome\n**class**::\n````\n\n## 🍲 Soup\nIt is grey."
    )
    found = [(entry.keys, entry.text) for entry in book(page, "Mo.md").entries]
    assert found == [(("Mo",), "race: Gnome"), (("Soup", "Mo"), "It is grey.")]


def test_a_page_also_goes_by_the_name_in_its_properties():
    found = book("---\ntitle: Mo Bell\n---\nShe hums.", "npc-04.md").entries[0]
    assert (found.keys, found.text) == (("npc-04", "Mo Bell"), "She hums.")


def test_an_older_foundry_journal_is_one_entry():
    held = {"name": "Sump", "content": "<p>It <b>floods</b>.</p>", "flags": {}}
    assert book(held).entries == (LoreEntry(title="Sump", text="It floods.", keys=("Sump",)),)
