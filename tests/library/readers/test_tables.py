import pytest

from engine.base import IllegalInput
from yesbut.library import read_file

CLEAN = [("Rats", 2), ("A café, shut", 3), ("A drone", 1)]
EVEN = [(text, 1) for text, _ in CLEAN]


def read(text, name="t.txt", as_kind=None):
    return read_file(name, text.encode(), as_kind)


def rows(table):
    return [(row.text, row.weight) for row in table.entries]


def only(text, name="t.txt", as_kind=None):
    [table] = read(text, name, as_kind)
    assert table.kind == "table"
    return table


WEIGHTED = {
    "csv": 'Roll,Result\n1-2,Rats\n3-5,"A café, shut"\n6,A drone',
    "no header": '1-2,Rats\n3-5,"A café, shut"\n6,A drone',
    "unquoted comma": "d6,Result\n1-2,Rats\n3-5,A café, shut\n6,A drone",
    "unquoted comma, no header": "1-2,Rats\n3-5,A café, shut\n6,A drone",
    "unquoted comma before a weight": "Result,Weight\nRats,2\nA café, shut,3\nA drone,1",
    "unknown header": "Wurf;Begegnung\n1-2;Rats\n3-5;A café, shut\n6;A drone",
    "wholly unknown header": "Kostka;Wynik\n1-2;Rats\n3-5;A café, shut\n6;A drone",
    "tsv": "01–02\tRats\n03–05\tA café, shut\n06\tA drone",
    "bars": "1-2|Rats\n3-5|A café, shut\n6|A drone",
    "bars with edges": "| d6 | Result |\n| 1-2 | Rats |\n| 3-5 | A café, shut |\n| 6 | A drone |",
    "sep line": "sep=;\nD6;RESULT\n1 to 2;Rats\n3 TO 5;A café, shut\n6;A drone",
    "title and padding": "Tunnels,,,\n,,,\nd6,Result,,\n1-2,Rats,,\n,,,\n"
    '3-5,"A café, shut",,\n6,A drone,,\n,,,',
    "margin": ',,\n,Tunnels,\n,d6,Result\n,1-2,Rats\n,3-5,"A café, shut"\n,6,A drone',
    "export details": 'Made by,Sheets\nRows,3\n\nRoll,Result\n1-2,Rats\n3-5,"A café, shut"\n6,A drone',
    "multi-line cell": 'd6,Result\n1-2,Rats\n3-5,"A café,\nshut"\n6,A drone',
    "repeated header": "d6;Result\n1-2;Rats\n3-5;A café, shut\nd6;Result\n6;A drone",
    "footnote": "d6;Result\n1-2;Rats\n3-5;A café, shut\n6;A drone\n\n* Reroll at night",
    "footnote under the results": "d6;Result\n1-2;Rats\n3-5;A café, shut\n6;A drone\n;\n;Reroll at night",
    "wrapped row": "d6\tResult\n1-2\tRats\n3-5\tA café,\n\tshut\n6\tA drone",
    "wrapped at the margin": "d6\tResult\n1-2\tRats\n3-5\tA café,\nshut\n6\tA drone",
    "ranges last": "Result;Roll\nRats;1-2\nA café, shut;3-5\nA drone;6",
    "result heads the ranges": "Result;Effect\n1-2;Rats\n3-5;A café, shut\n6;A drone",
    "min and max": "Min;Max;Text\n1;2;Rats\n3;5;A café, shut\n6;6;A drone",
    "min and max, no header": "1;2;Rats\n3;5;A café, shut\n6;6;A drone",
    "weights": "Result;Weight\nRats;2\nA café, shut;3,0\nA drone;1.0",
    "weights first, no header": "2;Rats\n3;A café, shut\n1;A drone",
    "weights last, no header": 'Rats,2\n"A café, shut",3\nA drone,1',
    "index and weights": "#;Name;Chance\n1;Rats;2%\n2;A café, shut;3%\n3;A drone;1%\nTotal;;6%",
    "extra column": "d6;Result;Page\n1-2;Rats;12\n3-5;A café, shut;40\n6;A drone;7",
    "US dates": "d6;Result\n2-Jan;Rats\n5-Mar;A café, shut\n6;A drone",
    "UK dates": "d6;Result\n01-Feb;Rats\n03-May;A café, shut\n6;A drone",
    "German dates": "W6;Ergebnis\n01. Feb;Rats\n03. Mai;A café, shut\n6;A drone",
    "full dates": "1/2/2025;Rats\n3/5/2025;A café, shut\n6;A drone",
    "ISO dates": "d6;Result\n2025-01-02 00:00:00;Rats\n2025-03-05 00:00:00;A café, shut\n6;A drone",
    "day counts": "d6;Result\n45659;Rats\n45721;A café, shut\n6;A drone",
    "kept as text": 'd6;Result\n\'1-2;Rats\n="3-5";A café, shut\n6;A drone',
    "open ends": "d6;Result\n2 or less;Rats\n3, 4, 5;A café, shut\n6+;A drone",
    "upper ends": "d6;Result\n2;Rats\n5;A café, shut\n6;A drone",
    "side by side": "d6;Result;;d6;Result\n1-2;Rats;;6;A drone\n3-5;A café, shut;;;",
    "side by side, no header": "1-2;Rats;6;A drone\n3-5;A café, shut",
    "markdown": "| d6 | Result |\n|:-:|---|\n| 1-2 | **Rats** |\n"
    "| 3-5 | A [café](x.md),<br>shut |\n| 6 | A [[Drones|drone]] |",
    "markdown, spaced": "| d6 | Result |\n\n|-|-|\n\n| 1-2 | Rats |\n\n| 3-5 | A café, shut |\n\n|6|A drone|",
    "JSON ends": '[{"min": 1, "max": 2, "foe": "Rats"}, {"min": 3, "max": 5, "foe": "A café, shut"}, '
    '{"min": 6, "max": 6, "foe": "A drone"}]',
    "markdown, no edges": "d6 | Result\n--- | ---\n1-2 | Rats\n3-5 | A café, shut\n6 | A drone",
    "markdown, no header": "| 1-2 | Rats |\n|---|---|\n| 3-5 | A café, shut |\n| 6 | A drone |",
    "markdown, empty header": "| | |\n|---|---|\n| 1-2 | Rats |\n| 3-5 | A café, shut |\n| 6 | A drone |",
    "markdown in a callout": "---\ntags: x\n---\n> [!note] Tunnels\n> |d6|Result|\n> |-|-|\n"
    "> |1-2|Rats|\n> |3-5|A café, shut|\n> |6|A drone|\n^id",
    "fenced": "```csv\nd6;Result\n1-2;Rats\n3-5;A café, shut\n6;A drone\n```",
    "list of ranges": "1-2 Rats\n3-5 A café, shut\n6 A drone",
    "list with colons": "Tunnels\n\n1-2: Rats\n3-5: A café, shut\n6: A drone",
    "list with dashes": "1 - 2 - Rats\n3 - 5 - A café, shut\n6 - A drone",
    "bulleted ranges": "- **1–2.** Rats\n- **3–5.** A café, shut\n- **6.** A drone",
    "pasted from a PDF": "d6 Result\n1-2 Rats\n3-5 A café,\nshut\n6 A drone",
    "lined up": "d6     Result\n1-2    Rats\n3-5    A café, shut\n  6    A drone",
    "weights lined up": "Result         Weight\nRats           2\nA café, shut   3\nA drone        1",
    "a line for each cell": "d6\nResult\n1-2\nRats\n3-5\nA café, shut\n6\nA drone",
    "carets": "Rats ^2\nA café, shut^3\nA drone",
    "percentages": "- Rats (2%)\n- A café, shut (3%)\n- A drone (1%)",
    "Reddit": "|d6|Result|\n|:-|:-|\n|1\\-2|Rats [/u/mo_b]|\n"
    "|3\\-5|A café, shut (u/jo)|\n|6|A drone|\n\n&#x200B;",
    "Obsidian": "| dice: 1d6 | Result |\n|-|-|\n| 1-2 | ==Rats== %% more? %% |\n| 3-5 | A café, shut |\n"
    "| 6 | A drone ![[drone.png\\|80]] |\n\n```dataview\nLIST\nFROM #x\n```",
    "JSON rows": '[{"text": "Rats", "weight": 2}, {"text": "A café, shut", "weight": 3}, '
    '{"text": "A drone"}]',
    "Foundry": '{"name": "T", "formula": "1d6", "results": [{"text": "<p>Rats</p>", "range": [1, 2]}, '
    '{"name": "", "description": "A café, shut", "range": [3, 5]}, '
    '{"text": "A @UUID[Actor.x]{drone}", "range": [6, 6]}]}',
    "weights before colons": "2: Rats\n3: A café, shut\n1: A drone",
}
UNWEIGHTED = {
    "lines": "Rats\nA café, shut\nA drone",
    "spaced lines": "Rats\n\nA café, shut\n\nA drone\n",
    "titled": "Tunnels\n\nRats\nA café, shut\nA drone",
    "title with a colon": "Tunnels:\nRats\nA café, shut\nA drone",
    "underlined": "Tunnels\n=======\nRats\nA café, shut\nA drone",
    "one column": 'Result\nRats\n"A café, shut"\nA drone',
    "one padded column": 'Rats,,\n"A café, shut",,\nA drone,,',
    "one column, all quoted": '"Rats"\n"A café, shut"\n"A drone"',
    "bullets": "# Tunnels\n\nWhat is down there?\n\n* Rats\n* A café,\n  shut\n* A drone",
    "Word's bullets": "•\tRats\n•\tA café, shut\n•\tA drone",
    "Word's numbers": "1.\tRats\n2.\tA café, shut\n3.\tA drone",
    "Word's letters": "Tunnels\n\na)\tRats\nb)\tA café, shut\nc)\tA drone",
    "hashes": "#1 Rats\n#2 A café, shut\n#3 A drone",
    "run into one line": "Tunnels: 1. Rats 2. A café, shut 3. A drone",
    "ticks": "- [ ] Rats\n- [x] A café, shut\n- [ ] A drone",
    "numbered": "1. Rats\n2. A café, shut\n3. A drone",
    "numbered tightly": "1)Rats\n2)A café, shut\n3)A drone",
    "counted down": "3 Rats\n2 A café, shut\n1 A drone",
    "all ones": "1. Rats\n1. A café, shut\n1. A drone",
    "indexed": "1;Rats\n2;A café, shut\n3;A drone",
    "JSON": '["Rats", "A café, shut", "A drone"]',
}


@pytest.mark.parametrize("name", ["t.csv", "t.txt", "T.MD", "t"])
@pytest.mark.parametrize("form", [*WEIGHTED, *UNWEIGHTED])
def test_every_way_of_writing_a_table_gives_the_same_rows(form, name):
    text, expected = (WEIGHTED[form], CLEAN) if form in WEIGHTED else (UNWEIGHTED[form], EVEN)
    assert rows(only(text, name)) == expected


@pytest.mark.parametrize(
    ("heading", "spans", "weights"),
    [
        ("d100", ["01-20", "21–95", "96–00"], [20, 75, 5]),
        ("d%", ["01-98", "99", "00"], [98, 1, 1]),
        ("Roll", ["00-09", "10-99"], [10, 90]),
        ("d10", ["1-8", "9", "0"], [8, 1, 1]),
        ("2d6", ["2", "3-6", "7", "8-12"], [1, 14, 6, 15]),
        ("Roll (2D6)", ["6-", "7-9", "10+"], [15, 15, 6]),
        ("Roll", ["2-6", "7", "8-12"], [15, 6, 15]),
        ("d4+d6", ["2", "3-9", "10"], [1, 22, 1]),
        ("1d6+2", ["3-4", "5-8"], [2, 4]),
        ("d66", ["11-16", "21-46", "51-66"], [6, 18, 12]),
        ("d100", ["Jan-10", "Nov-40", "41-00"], [10, 30, 60]),
        ("d100", ["01/10/2025", "01/11/2020", "21-00"], [10, 10, 80]),
        ("d6", ["6", "4-5", "1-3"], [1, 2, 3]),
    ],
)
def test_ranges_weigh_what_the_dice_give(heading, spans, weights):
    table = only("\n".join([f"{heading},Result", *(f"{span},Rats" for span in spans)]))
    assert [row.weight for row in table.entries] == weights
    assert not any("overlaps" in note or "no row has" in note for note in table.notes)


@pytest.mark.parametrize(
    "lines",
    [
        ["3 guards", "2 dogs", "10 credits"],
        ["1-4 guards", "1-6 dogs", "2-8 rats"],
        ["1d6 guards", "2d4 dogs", "A drone"],
        ["1,000 credits", "2,500 credits", "10,000 credits"],
        ["Old, tired, rich", "Young, keen, broke", "Tall, damp, lost"],
        ["A door, a key", "Name, rank and number", "A lamp"],
        ["It rains; you slip", "It snows; you freeze", "It clears; you burn"],
        ['"Halt!" says a guard', 'A 6" pipe', '"Who goes there?"'],
        ["[Redacted]", "{name} waves", "<script>alert(1)</script>"],
        ["Mar", "May", "June"],
        ["Chance", "Fate", "Luck"],
    ],
)
def test_a_list_that_only_looks_like_columns_keeps_its_lines(lines):
    assert rows(only("\n".join(lines))) == [(line, 1) for line in lines]


@pytest.mark.parametrize(
    "text",
    [
        "# Book\nSome words first.\n## Foes\n|d4|Foe|\n|-|-|\n|1-3|Rat|\n|4|Bat|\n## Loot\n- Key\n- Map",
        "**Foes**\n1-3 Rat\n4 Bat\n\n**Loot**\n1. Key\n2. Map",
        "Foes\n1-3 Rat\n4 Bat\n\nLoot\n1 Key\n2 Map",
        "Foes:\nRat ^3\nBat\n\nLoot:\nKey\nMap",
        "- Foes\n  - Rat ^3\n  - Bat\n- Loot\n  - Key\n  - Map",
        "Foes,\nd4,Result\n1-3,Rat\n4,Bat\n,\nLoot,\nd2,Result\n1,Key\n2,Map",
        "Foes\n1-3\tRat\n4\tBat\n\nLoot\n1\tKey\n2\tMap",
        "Table,Roll,Result\nFoes,1-3,Rat\n,4,Bat\nLoot,1,Key\nLoot,2,Map",
        "Foes\n  Rat^3\n  // a comment\n  Bat\n\nLoot\n  Key\n  Map",
        '{"Foes": ["Rat ^3", "Bat"], "Loot": ["Key", "Map"]}',
        "# Foes\n1-3,Rat\n4,Bat\n# Loot\n1,Key\n2,Map",
        "Foes\n|d4|Foe|\n|-|-|\n|1-3|Rat|\n|4|Bat|\n\nLoot\n|d2|Find|\n|-|-|\n|1|Key|\n|2|Map|",
    ],
)
def test_several_tables_are_named_by_their_headings(text):
    found = {table.name: rows(table) for table in read(text)}
    assert found == {"Foes": [("Rat", 3), ("Bat", 1)], "Loot": [("Key", 1), ("Map", 1)]}


def test_columns_that_are_tables_of_their_own():
    def texts(text):
        return {table.name: [row.text for row in table.entries] for table in read(text, "t.csv")}

    assert texts("d2,Foe,d2,Loot\n1,Rat,1,Key\n2,Bat,2,Map") == {
        "t: Foe": ["Rat", "Bat"],
        "t: Loot": ["Key", "Map"],
    }
    assert texts("Grunt,Scav\nBo,Ik\nMo,Uk\nJo,") == {"t: Grunt": ["Bo", "Mo", "Jo"], "t: Scav": ["Ik", "Uk"]}
    assert texts("Day,Night,Result\n1-4,1,Rat\n5-6,2-3,Bat\n—,4-6,Owl") == {
        "t: Day": ["Rat", "Bat"],
        "t: Night": ["Rat", "Bat", "Owl"],
    }


def test_lines_that_each_name_a_list_are_a_table_each():
    found = read("Grunts: Bo, Mo, Jo, Big Al\nScavs: Ik, Uk, Ek, Ok")
    assert [(table.name, table.entries[3].text) for table in found] == [("Grunts", "Big Al"), ("Scavs", "Ok")]
    assert len(only("Rat: small, grey, mean, fast\nBat: thin, black, shy, loud").entries) == 2


def test_a_later_heading_that_could_head_a_column_is_still_a_title():
    found = {table.name: len(table.entries) for table in read("Things:\nKey\nMap\n\nNames:\nMo\nJo")}
    assert found == {"Things": 2, "Names": 2}


def test_a_row_keeps_its_own_inner_list():
    table = only("1. Rats\n2. Loot: 1. tin 2. rag 3. key\n3. Bats")
    assert [row.text for row in table.entries] == ["Rats", "Loot: 1. tin 2. rag 3. key", "Bats"]


def test_a_header_on_lines_of_its_own_is_no_title():
    assert only(WEIGHTED["a line for each cell"]).name == "t"


def test_other_columns_are_kept():
    row = only("d2,Name,Description,Cost\n1,Key,Opens a door,4\n2,Map,Wrong,9").entries[0]
    assert (row.text, row.lead, row.detail) == ("Key: Opens a door", "Key", "Cost: 4")
    assert only("d2,Mood,Want\n1,Sour,Pay\n2,Glad,Sleep").entries[0].text == "Mood: Sour; Want: Pay"
    assert rows(only("Item,Weight\nRope,3 lb\nLamp,1 lb")) == [("Rope", 1), ("Lamp", 1)]


def test_first_and_last_names_make_one_name():
    assert rows(only("First name,Surname\nMo,Bell\nJo,Tin")) == [("Mo Bell", 1), ("Jo Tin", 1)]


@pytest.mark.parametrize("text", ["1 Rat   3 Cat\n2 Bat   4 Owl", "1. Rat\t2. Bat\n3. Cat\t4. Owl"])
def test_a_list_printed_in_two_columns(text):
    assert [row.text for row in only(text).entries] == ["Rat", "Bat", "Cat", "Owl"]


def test_an_unclosed_quote_swallows_nothing():
    assert rows(only('1,"Halt\n2,Rats\n3,"Bats, big"')) == [('"Halt', 1), ("Rats", 1), ("Bats, big", 1)]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("d6,Result\n1-2,Rats\n5-6,Bats", "3–4: no row has these numbers"),
        ("d6,Result\n1-4,Rats\n4-6,Bats", "Line 3: the range overlaps"),
        ("d6,Result\n2-Jan,Rats\n3-6,Bats", "“2-Jan” as 1–2"),
        ("d4,Result\n1-4,Rats\n5-6,Bats", "cannot come up on d4"),
        ("Rats,5\nBats,2", "read as weights"),
        ("Result,Weight\nRats,\nBats,2", "Line 2: no weight is given"),
        ("d3,Result\n1,Rats\n2,\n3,Bats", "Line 3: there is no result"),
        ("Tunnels\n\nRats\nBats\nCats", "Line 1: “Tunnels” was read as the title"),
        ("Mood,Want\nSour,Pay\nGlad,Sleep", "Line 1 was read as a row"),
        ("Rats x3\nBats", "For a weight, end the row with ^3"),
    ],
)
def test_a_guess_is_said(text, note):
    assert note in " ".join(only(text).notes)


def test_a_clean_file_has_no_notes():
    assert only(WEIGHTED["csv"]).notes == ()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("d6,Result\n1-2,Rats\n6-3,Bats", "Line 3: the range 6–3 runs backwards"),
        ("d6,Result\n1-2,Rats\nthree,Bats\n4-6,Cats", "Line 3: “three” is not a number or a range"),
        ("Result,Weight\nRats,1\nBats,-2", "Line 3: “-2” is not a weight"),
        ("Result,Weight\nRats,1\nBats,NaN", "Line 3: “NaN” is not a weight"),
        ("Result;Weight\nRats;1,500\nBats;2", "Line 2: the weight 1,500 could be 1500 or 1.5"),
        ("Result;Weight\nRats;1.200\nBats;2,5", "Line 2: the weight 1.200 could be 1200 or 1.2"),
        ("Roll,Result\n1-2,\n3-6,", "no column of results"),
        ("1 2,Rats\n3,Bats\n4-6,Cats", "Line 1: “1 2” is not a number or a range"),
        ("Name\n", "no rows"),
        ("Result,Weight\nRats,0\nBats,0", "every weight is 0"),
        ("Roll,Weight\n1,2\n2,5", "no column of results"),
        ("Roll,Result\n", "no rows"),
        (" \n,,\n", "empty"),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_line(text, message):
    with pytest.raises(IllegalInput, match=f"^t.csv: .*{message}"):
        read(text, "t.csv")


def test_a_separator_inside_quoted_cells_parts_nothing():
    assert rows(only('1-3,"Pipe; 6"""\n4,"Rope; 9"""', "t.csv")) == [('Pipe; 6"', 3), ('Rope; 9"', 1)]


@pytest.mark.parametrize("mark", ["", "# "])
def test_an_exports_date_is_no_title(mark):
    assert only(f"{mark}Saved: 2025-03-04\n{mark}Source: Mo\n\n" + WEIGHTED["csv"], "t.csv").name == "t"
