"""Tables as other programs write them."""

import datetime
import io
import json
import zipfile

import openpyxl
import pytest

from engine.base import IllegalInput
from yesbut.library import read_file


def tables(held, name="t.txt"):
    data = held if isinstance(held, bytes) else (held if isinstance(held, str) else json.dumps(held)).encode()
    return {table.name: [(row.text, row.weight) for row in table.entries] for table in read_file(name, data)}


def notes(text, name="t.txt"):
    return " ".join(note for item in read_file(name, text.encode()) for note in item.notes)


FOES = {"Foes": [("Rat", 3), ("Bat", 1)]}
DATASWORN_SOURCE = """\
_id: tunnels
oracles:
  depths:
    name: Depths
    _source: &Source {page: 1, date: 2020-01-02}
    contents:
      foes:
        name: Foes
        _source: &Source {page: 2}
        dice: 1d4
        rows:
          - <<: &i18n.noun {_i18n: {text: noun}}
            roll: {min: 1, max: 3}
            text: '[Rat](datasworn:npc:tunnels/rat)'
          - {<<: *i18n.noun, roll: {min: 4, max: 4}, text: Bat}
          - {roll: null, text: Never}
"""
FOUNDRY = {
    "name": "Foes",
    "formula": "1d4",
    "results": [
        {"_id": "b", "text": "Rat", "range": [1, 3], "weight": 1, "img": "rat.svg", "drawn": False},
        {"_id": "a", "text": "Bat", "range": [4, 4], "weight": 1, "img": "bat.svg", "drawn": False},
    ],
}
PROGRAMS = {
    "Datasworn's source": DATASWORN_SOURCE,
    "Datasworn": {
        "oracles": {
            "foes": {
                "name": "Foes",
                "rows": [{"min": 1, "max": 3, "text": "Rat"}, {"min": 4, "max": 4, "text": "Bat"}],
            }
        }
    },
    "Dataforged": [
        {
            "Name": "Foes",
            "Table": [
                {"Floor": 1, "Ceiling": 3, "Result": "Rat"},
                {"Floor": 4, "Ceiling": 4, "Result": "Bat"},
            ],
        }
    ],
    "Foundry": FOUNDRY,
    "5etools": {
        "table": [
            {
                "name": "Foes",
                "colLabels": ["d4", "Foe"],
                "rows": [["1-3", "{@creature Rat|MM}"], ["4", "Bat"]],
            }
        ]
    },
    "named rows": {
        "name": "Foes",
        "entries": [{"content": "Rat", "weight": 3}, {"content": "Bat", "weight": 1}],
    },
    "named lines": {"title": "Foes", "description": "Below.", "entries": ["Rat ^3", "Bat"]},
    "ranges as fields": {"Foes": {"4": "Bat", "1-3": "Rat"}},
    "weights as fields": {"Foes": {"Rat": 3, "Bat": 1}},
    "Roll20": "!import-table --Foes --hide\n!import-table-item --Foes --Rat --3 --rat.png\n"
    "  !import-table-item --Foes --Bat  --1 --",
    "Perchance": "dice = {import:dice-plugin}\n// Below\noutput\n\tA [Foes]!\n\nFoes\n\tRat^3 // most\n"
    "\t\tlegs = 4\n\tBat\n\n$output\n\tfoe = [Foes]",
}


@pytest.mark.parametrize("program", PROGRAMS)
def test_each_program_gives_the_same_table(program):
    assert tables(PROGRAMS[program]) == FOES


def test_a_foundry_pack_has_a_table_on_each_line():
    pack = "\n".join(json.dumps(FOUNDRY | {"name": name}) for name in ("Foes", "Pests"))
    assert tables(pack, "tables.db") == FOES | {"Pests": FOES["Foes"]}


def test_the_first_datasworn_gives_the_top_of_each_range():
    rows = [{"Chance": top, "Description": text} for top, text in [(10, "Rat"), (40, "Bat"), (100, "Owl")]]
    assert tables({"Name": "Foes", "Oracle Table": rows}) == {"Foes": [("Rat", 10), ("Bat", 30), ("Owl", 60)]}


def test_oracles_of_one_name_say_whose_they_are():
    sky = {"name": "Sky", "rows": [{"min": 1, "max": 2, "text": "Grey"}]}
    worlds = {name: {"name": name, "contents": {"sky": sky}} for name in ("Ice", "Sand")}
    assert list(tables({"oracles": worlds})) == ["Ice: Sky", "Sand: Sky"]


def test_yaml_keeps_no_as_a_word():
    assert tables("- Yes\n- No\n- Key: opens a door", "t.yaml") == {
        "t": [("Yes", 1), ("No", 1), ("Key: opens a door", 1)]
    }


def test_a_tracery_grammar_is_a_table_for_each_rule_but_its_recipe():
    grammar = json.dumps(
        {"origin": ["#[x:#foe#]foe.a#"], "foe": ["rat", "#size.capitalize# bat"], "size": ["big"]}
    )
    assert tables(grammar) == {"foe": [("rat", 1), ("[size] bat", 1)], "size": [("big", 1)]}
    assert "will not roll on it" in notes(grammar)


def test_perchance_lists_inside_lists():
    found = tables(
        "output\n  [foe.big]\nfoe\n  big\n    {Brown|Grey^2} rat\n    Owl^1/2\n  small\n    Bat\n    Ant"
    )
    assert found == {
        "foe: big": [("(Brown or Grey) rat", 1), ("Owl", 0.5)],
        "foe: small": [("Bat", 1), ("Ant", 1)],
    }


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("20&deg; &amp; rising", "20° & rising"),
        ("@UUID[Actor.x]{Two rats} and [[/r 1d4 # bats]] bats", "Two rats and 1d4 bats"),
        ("It is &Reference[prone] or &amp;Reference[condition=blinded]{blind}", "It is prone or blind"),
        ("[[/r 2d6[fire]]]{2d6 fire} from @Compendium[world.foes.Rat]", "2d6 fire from Rat"),
        ("`dice: 2d4|avg` rats from [[People/Mo#Past|the cook]]", "2d4 rats from the cook"),
        ("[[Places/Sump]] costs 2*3*4", "Sump costs 2*3*4"),
    ],
)
def test_markup_is_reduced_to_its_words(cell, words):
    assert tables(f"|d2|Result|\n|-|-|\n|1|{cell}|\n|2|Bat|")["t"][0] == (words, 1)


def test_obsidian_rollers():
    page = (
        "| dice: 1d6;1d6 | Sky |\n|-|-|\n| 1-5;1-6 | Grey |\n| 6;1-6 | `dice: [[t#^foe]]` |\n^sky\n\n"
        "| dice: 1d2 | Result |\n|-|-|\n| 1 | Rat |\n| 2 | Bat |\n^foe"
    )
    assert tables(page) == {"Sky": [("Grey", 30), ("roll on “foe”", 6)], "Foe": [("Rat", 1), ("Bat", 1)]}
    assert "Line 4: the row names another table, and will not roll on it." in notes(page)


@pytest.mark.parametrize("wrapped", ["2 rounds", "1 hour", "7 days"])
def test_a_wrapped_line_that_starts_with_a_number(wrapped):
    found = tables(f"1 Rats\n2-5 Bats stay for\n{wrapped}\n6 Owls stay for\n3 nights")
    assert found == {"t": [("Rats", 1), (f"Bats stay for {wrapped}", 4), ("Owls stay for 3 nights", 1)]}


@pytest.mark.parametrize("above", ["", "t\n\n"])
def test_a_header_over_long_rows_is_no_row(above):
    rows = [f"The pump fails, and {'water comes in and ' * 15}bell {count} rings." for count in range(4)]
    sheet = above + "Result\n" + "\n".join(f'"{row}"' for row in rows)
    assert tables(sheet, "t.csv") == {"t": [(row, 1) for row in rows]}


def xlsx(**sheets):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for name, cells in sheets.items():
        sheet = book.create_sheet(name)
        for place, value in cells.items():
            sheet[place] = value
    book.save(out)
    return out.getvalue()


def ods(rows):
    spaces = " ".join(
        f'xmlns:{x}="urn:oasis:names:tc:opendocument:xmlns:{x}:1.0"' for x in ("office", "table", "text")
    )
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            '<table:table table:name="Foes">'
            f"{rows}</table:table></office:spreadsheet></office:body></office:document-content>",
        )
    return out.getvalue()


def ods_row(*texts, times=1):
    cells = "".join(
        f'<table:table-cell office:value-type="string"><text:p>{t}</text:p></table:table-cell>' for t in texts
    )
    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    return f'<table:table-row table:number-rows-repeated="{times}">{cells}{padding}</table:table-row>'


def test_each_sheet_of_a_workbook_is_read():
    foes = {"B2": "d4", "C2": "Foe", "B3": datetime.date(2025, 1, 3), "C3": "Rat", "B4": 4, "C4": "Bat"}
    book = xlsx(Foes=foes, Loot={"A1": "Key", "A2": "Map"})
    assert tables(book, "t.xlsx") == FOES | {"Loot": [("Key", 1), ("Map", 1)]}


def test_an_open_document_sheet_with_its_padding():
    assert (
        tables(ods(ods_row("1-3", "Rat") + ods_row("4", "Bat") + ods_row(times=1_000_000)), "t.ods") == FOES
    )


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: xlsx(Far={"A1": "Rat", "CA1000000": "Bat"}), "5,000,000 cells"),
        (lambda: ods(ods_row(*"abcdefghij", times=1_000_000)), "5,000,000 cells"),
        (lambda: ods(" " * 52 * 2**20), "50 MB when unpacked"),
        (lambda: xlsx(Foes={"A1": "Rat"})[:-200], "damaged"),
    ],
)
def test_a_workbook_past_a_limit_or_damaged(make, message):
    with pytest.raises(IllegalInput, match=message):
        tables(make())


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("t.txt", "services:\n  web:\n    image: nginx\n    restart: always", "YAML of a kind .*“services”"),
        ("t.yaml", "a: [1,\nb: }", "Line 2: the YAML is broken"),
        ("t.yaml", "[" * 5000 + "]" * 5000, "40 levels of nesting"),
        (
            "t.yaml",
            "a0: &a0 {x: y}\n"
            + "".join(f"a{n + 1}: &a{n + 1} {{<<: [{f'*a{n},' * 9}]}}\n" for n in range(9)),
            "1,000,000 values",
        ),
        ("t.yaml", "a: !!python/object/apply:os.getcwd []", "YAML is broken"),
        ("t.txt", '{"name": "x", "version": "1.0", "files": ["a", "b"]}', "JSON of a kind"),
        ("t.txt", '[{"role": "user", "content": "Hello"}]', "JSON of a kind"),
        ("t.txt", '[tool]\nname = "x"\nfoes = 3\n[other]\nname = "y"', "TOML or INI"),
        ("t.txt", 'const foes = [\n  "Rat",\n  "Bat",\n];', "code"),
        ("t.js", "const help = `\n!import-table-item --t --Rat --1 --\n`;", "code"),
        ("t.txt", "<foes>\n<foe>Rat</foe>\n<foe>Bat</foe>\n</foes>", "XML"),
    ],
)
def test_structured_text_that_we_do_not_read_is_refused_by_name(name, text, message):
    with pytest.raises(IllegalInput, match=message):
        tables(text, name)


def test_an_oracle_page_takes_its_name_from_its_front_matter():
    assert tables("--- \n# Mine\nname: Foes\n--- \n|dice: 1d4|Result|\n|-|-|\n|1-3|Rat|\n|4|Bat|") == FOES


def test_a_row_of_json_that_cannot_come_up_is_said():
    rows = [
        {"min": "1", "max": "3", "text": "Rat"},
        {"min": None, "text": "Owl"},
        {"min": 4, "max": 4, "text": "Bat"},
    ]
    held = json.dumps({"name": "Foes", "rows": rows})
    assert tables(held) == FOES and "Line 2: " in notes(held)


RANGES = [{"title": "Rat", "min": 1, "max": 3}, {"title": "Bat", "min": 4, "max": 4}]
CELL = {"type": "cell", "roll": {"min": 1, "max": 3}}
SHAPES = {
    "whole numbers with a point": FOUNDRY
    | {"results": [row | {"range": [*map(float, row["range"])]} for row in FOUNDRY["results"]]},
    "a list of tables": [{"title": "Foes", "dice": "d4", "variants": RANGES}],
    "lines under a roll": [{"title": "Foes", "id": "f", "roll": ["Rat ^3", "Bat"]}],
    "ranges under a table": [
        {"name": "Foes", "page": 3, "table": {"1-3": "Rat", "4": "Bat", "type": "flat"}}
    ],
    "tables beside details": {
        "metadata": {"version": "1"},
        "tables": [{"name": "Foes", "type": "simple", "entries": ["Rat ^3", "Bat"]}],
    },
    "headings run together": {
        "Foes": [{"DiceRoll": "1-3", "Result": "Rat"}, {"DiceRoll": "4", "Result": "Bat"}]
    },
    "5etools' cells": {
        "name": "Foes",
        "colLabels": ["d4", "Foe"],
        "rows": [[CELL, {"type": "entries", "entries": ["Rat"]}], [{"roll": {"exact": 4}}, "Bat"]],
    },
    "Perchance's template": "description\n  {import:footer}\n$output = [Foes]\nFoes\n  Rat^3\n  Bat",
    "rows as data": {
        "name": "Foes",
        "data": [{"roll": [1, 2, 3], "result": "Rat"}, {"roll": [4], "result": "Bat"}],
    },
    "a result by any name": {
        "page": 3,
        "below": {
            "title": "Foes",
            "page": 4,
            "foeTable": [{"roll": "1-3", "foe": "Rat"}, {"roll": "4", "foe": "Bat"}],
        },
    },
    "Homebrewery": "<style>\n.page{color:red}\n</style>\n\n{{wide\n## Foes\n\n**Roll 1d4 each night:**\n\n"
    "1-3. Rat\n4. Bat\n}}\n\n\\page",
    "a roller that links": "# Foes\n`dice: [](foes.md#^foes)`\n\n|d4|Foe|\n|-|-|\n|1-3|Rat|\n|4|Bat|\n^foes",
}


@pytest.mark.parametrize("shape", SHAPES)
def test_home_made_shapes_give_the_same_table(shape):
    assert tables(SHAPES[shape]) == FOES


def test_records_with_lines_of_text_are_no_tables():
    with pytest.raises(IllegalInput, match="JSON of a kind that is not read"):
        tables({"monster": [{"name": "Rat", "cr": "0", "entries": ["It bites.", "It flees."]}]})


def test_a_grammar_may_lie_under_its_editors_details():
    assert list(tables({"author": "x", "grammar": {"origin": "#foe#", "foe": ["Rat", "Bat"]}})) == ["foe"]


def test_a_square_of_two_dice_has_a_result_in_each_cell():
    square = "|d6|1-4|5-6|\n|-|-|-|\n|1|Rat|Bat|\n|2-6|Owl|Eel|"
    assert tables(square) == {"t": [("Rat", 4), ("Bat", 2), ("Owl", 20), ("Eel", 10)]}


def test_block_ids_part_and_name_lists():
    found = tables("## Inn\n- Mo\n- Jo\n^guests\n\n- Soup\n- Stew\n^meals", "tables.md")
    assert found == {"Guests": [("Mo", 1), ("Jo", 1)], "Meals": [("Soup", 1), ("Stew", 1)]}


def test_a_title_may_trail_off_into_its_rows():
    assert list(tables("d2 The cook is...\n1. Late.\n2. Gone.")) == ["d2 The cook is..."]


def test_long_lists_under_a_persons_aspects_are_tables():
    rows = "".join(f"- {word}\n" for word in "abcdef")
    assert list(tables(f"## Appearance\n{rows}\n## Personality\n{rows}", "npc.md")) == [
        "Appearance",
        "Personality",
    ]


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("&Reference[prone apply=false]", "prone"),
        ("&Reference[condition=prone]", "prone"),
        ("@UUID[Compendium.x.items.Item.a1b2c3d4e5f6g7h8]", "(a link)"),
        ("@Compendium[x.items.Iron Pot]", "Iron Pot"),
    ],
)
def test_foundrys_links_without_labels(written, read):
    assert tables({"Foes": [written, "Bat"]})["Foes"][0][0] == read


def test_a_workbooks_instructions_are_no_table():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.title = "Read me"
    book.active.append(["Roll on the next sheet"])
    sheet = book.create_sheet("Foes")
    for row in [("Result", "Weight"), *FOES["Foes"]]:
        sheet.append(row)
    book.save(saved)
    assert tables(saved.getvalue(), "t.xlsx") == FOES


def test_roll20s_inline_rolls():
    script = "!import-table-item --t --[[1d6/2]] rats --1 --\n!import-table-item --t --[[1t[Loot]]] --1 --"
    assert tables(script) == {"t": [("1d6/2 rats", 1), ("roll on “Loot”", 1)]}
    assert "Line 2: the row names another table" in notes(script)


@pytest.mark.parametrize("formula", ["1d66", "(1d6 * 10) + 1d6"])
def test_foundrys_d66_and_its_repeated_names(formula):
    rat = {"_id": "a", "name": "Rat", "description": "<p><b>Rat</b> — It bites.</p>", "range": [11, 26]}
    bat = {"_id": "b", "name": "Bat", "description": "Bats fly.", "range": [31, 66]}
    found = tables({"name": "Foes", "formula": formula, "results": [rat, bat]})
    assert found == {"Foes": [("Rat: It bites.", 12), ("Bat: Bats fly.", 24)]}


def test_a_datasworn_column_says_whose_it_is():
    column = {"name": "Deep", "oracle_type": "column_text", "rows": [{"min": 1, "max": 9, "text": "Rat"}]}
    assert list(tables({"oracles": {"foes": {"name": "Foes", "contents": {"deep": column}}}})) == [
        "Foes: Deep"
    ]


def test_a_generators_title_and_recipes_are_no_tables():
    foes = "foe\n  {a} {grey|{very|too} big} rat\n  two\\sbats"
    found = tables(f"title\n  Tunnels\noutput\n  See [foe]\n  Hear [foe]\n{foes}")
    assert found == {"foe": [("a (grey or (very or too) big) rat", 1), ("two bats", 1)]}
    assert tables("title\n  Foes\noutput\n  Rat^3\n  Bat") == FOES


def test_tracerys_numbers_escapes_and_pictures():
    grammar = {"origin": ["#a#", "#a# #a#"], "a": [7, "\\#1 {img rat.png}", "#a.replace(b,c)#s"]}
    assert tables(grammar) == {"a": [("7", 1), ("#1", 1), ("[a]s", 1)]}


def test_tracerys_rows_that_only_set_values_or_are_empty():
    grammar = json.dumps({"origin": "#[#kit#]foe#", "kit": ["[hat:red][mood:sour]"], "foe": ["Rat", ""]})
    assert tables(grammar) == {"kit": [("hat:red; mood:sour", 1)], "foe": [("Rat", 1)]}
    assert "Line 2: there is no result" in notes(grammar)


def test_an_old_workbook_with_a_zip_inside_is_no_card():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("card.json", '["Rat", "Bat"]')
    with pytest.raises(IllegalInput, match="Office file"):
        tables(b"\xd0\xcf\x11\xe0" + bytes(600) + packed.getvalue())
