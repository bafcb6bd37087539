import csv
import io
import json
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.base import IllegalInput
from yesbut.library import limits, read_file, roll

FUZZ = settings(max_examples=int(os.environ.get("FUZZ_EXAMPLES", 80)))


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: "a" * (limits.MEGABYTES * 2**20 + 1), "larger than 10 MB"),
        (lambda: "a\n" * (limits.LINES + 1), "200,000 lines"),
        (lambda: "1,a\n" * (2 * limits.ROWS), "50,000 rows"),
        (lambda: "a\n" * (2 * limits.ROWS), "50,000 rows"),
        (lambda: "Roll,Result\n1" + ",a" * limits.COLUMNS, "100 columns"),
        (lambda: "# T\n- a\n- b\n" * (limits.TABLES + 1), "1,000 tables"),
        (lambda: "Roll,Result\n1," + "a" * (limits.ROW_LENGTH + 1), "5,000 characters in the row on line 2"),
        (lambda: '{"a":' * 100_000, "40 levels of nesting"),
        (lambda: json.dumps([{"content": "a"}] * (limits.ENTRIES + 1)), "10,000 lore entries"),
        (lambda: json.dumps([{"content": "a" * (limits.ENTRY_LENGTH + 1)}]), "100,000 characters in entry 1"),
        (lambda: json.dumps([{"content": "a", "key": ["/a/"]}] * (limits.PATTERNS + 1)), "200 keys that are"),
    ],
)
def test_past_a_limit(make, message):
    with pytest.raises(IllegalInput, match=message):
        read_file("t.txt", make().encode())


def test_a_sheet_padded_with_a_million_empty_rows():
    [table] = read_file("t.csv", b"d2,Result\r\n1,Rat\r\n2,Bat\r\n" + b",\r\n" * 1_000_000)
    assert [row.text for row in table.entries] == ["Rat", "Bat"]


def reads_or_refuses(data, name, as_kind):
    try:
        items = read_file(name, data, as_kind)
    except IllegalInput as error:
        assert "\n" not in str(error)
        return
    assert items
    for item in items:
        assert item.name and item.entries and all(entry.text for entry in item.entries)
        assert type(item).model_validate_json(item.model_dump_json()) == item
        if item.kind == "table":
            assert roll(item, "key").weight > 0


NAMES = st.sampled_from(["t.csv", "t.md", "t.json", ""])
KINDS = st.sampled_from([None, "table", "lore"])
CELLS = st.sampled_from(
    [
        *(
            "",
            " ",
            "1",
            "2",
            "3",
            "00",
            "0",
            "1-2",
            "3–6",
            "6+",
            "2-Jan",
            "1/2/2025",
            "45659",
            "50%",
            "²",
            "٣",
        ),
        *(
            "d6",
            "2d6",
            "d0",
            "Roll",
            "Result",
            "Weight",
            "Min",
            "Max",
            "Keys",
            "Content",
            "Total",
            "#",
            "---",
        ),
        *(
            "Rat",
            "a b.",
            "Foes:",
            '"',
            '"a,\nb"',
            "- a",
            "  - b",
            "1. a",
            "2. b",
            "# T",
            "**",
            "—",
            "^3",
            "(x)",
        ),
    ]
)
SCRAPS = st.builds(
    lambda rows, mark: "\n".join(mark.join(row) for row in rows),
    st.lists(st.lists(CELLS, max_size=5), max_size=8),
    st.sampled_from([",", ";", "\t", "|", " ", "  "]),
)
FIELDS = st.sampled_from(
    ["entries", "content", "key", "keysecondary", "order", "data", "character_book", "name", "selectiveLogic"]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(st.characters()) | st.just("/(/"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(FIELDS, inner, max_size=4),
    max_leaves=8,
)


@FUZZ
@given(st.binary() | st.text().map(str.encode), NAMES, KINDS)
def test_any_bytes(data, name, as_kind):
    reads_or_refuses(data, name, as_kind)


@settings(max_examples=3 * FUZZ.max_examples)
@given(SCRAPS, NAMES, KINDS)
def test_scraps_of_tables(text, name, as_kind):
    reads_or_refuses(text.encode(), name, as_kind)


@FUZZ
@given(
    VALUES
    | st.lists(st.dictionaries(FIELDS, VALUES).map(lambda fields: {"content": "a"} | fields), max_size=2)
)
def test_any_json(value):
    reads_or_refuses(json.dumps(value).encode(), "w.json", None)


WORDS = st.lists(
    st.sampled_from(["Rats,", "café", "the", '6"', "pipe;", "Mo’s", "12 men"]), min_size=1, max_size=4
)


@FUZZ
@given(
    st.lists(st.tuples(WORDS.map(" ".join), st.integers(1, 20)), min_size=2, max_size=8),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-16", "utf-8-sig"]),
    st.booleans(),
    st.booleans(),
)
def test_what_a_spreadsheet_writes_reads_back(rows, separator, encoding, headed, titled):
    out = io.StringIO()
    sheet = csv.writer(out, delimiter=separator)
    sheet.writerows([["Tunnels", ""], []] * titled + [["Roll", "Result"]] * headed)
    low = 1
    for text, weight in rows:
        sheet.writerow([f"{low:02}-{low + weight - 1:02}", text])
        low += weight
    [table] = read_file("t.csv", out.getvalue().encode(encoding))
    assert [(row.text, row.weight) for row in table.entries] == rows
