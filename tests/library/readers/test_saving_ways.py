"""A file reads the same however it was saved, and one that is not text says how to save it."""

import codecs
import unicodedata

import pytest

from engine.base import IllegalInput
from yesbut.library import read_file

TEXTS = {
    "t.csv": 'd6,Result\n1–2,"A café, shut"\n3–6,The boss’s “pet”\n',
    "t.md": "# Tunnels\n\n| d6 | Result |\n|---|---|\n| 1–2 | A café |\n| 3–6 | Rats |\n",
    "list.txt": "A café\nThe boss’s pet\nRats\n",
    "notes.txt": "# The Café\n\nIt shut years ago. The urn is still warm.\n",
    "w.json": '{"entries": {\n"0": {"key": ["café"],\n"content": "It’s shut."}}}\n',
}
WAYS = {
    **{
        name: lambda text, name=name: text.encode(name)
        for name in ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
    },
    "big-endian mark": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "CRCRLF": lambda text: text.replace("\n", "\r\r\n").encode(),
    "separate accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "blank lines round it": lambda text: f"\n \n{text}\n\n".encode(),
    "DOS end mark": lambda text: text.encode() + b"\x1a",
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("name", TEXTS)
def test_the_way_of_saving_changes_nothing(name, way):
    [clean] = read_file(name, TEXTS[name].encode())
    [saved] = read_file(name, WAYS[way](TEXTS[name]))
    assert "café" in repr(clean).lower()
    assert (saved.kind, saved.name, saved.entries) == (clean.kind, clean.name, clean.entries)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("words", [["Крысы", "Дрон", "Обвал"], ["老鼠", "无人机", "塌方"]])
def test_other_scripts(words, encoding):
    [table] = read_file("t.txt", "\r\n".join(words).encode(encoding))
    assert [row.text for row in table.entries] == words


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        (["A £5 note in the gutter", "A café that has shut"], "cp1252"),
        (["The boss’s café – shut", "A naïve “guard” at the door"], "mac_roman"),
        (["Żółw błotny", "Łódź się pali"], "cp1250"),
        (["Крысы", "Дрон", "Обвал"], "cp1251"),
        (["ネズミの群れ", "ドローン"], "shift_jis"),
    ],
)
def test_an_older_encoding_is_read_and_said(words, encoding):
    [table] = read_file("t.txt", "\n".join(words).encode(encoding))
    assert [row.text for row in table.entries] == words
    assert "save it as UTF-8" in table.notes[0]


def test_a_stray_byte_loses_no_row_and_is_said():
    [table] = read_file("t.txt", b"Rats\nA caf\xc3\xa9\nThe boss\x92s pet")
    assert len(table.entries) == 3 and "not UTF-8" in table.notes[0]


@pytest.mark.parametrize(
    ("data", "way_out"),
    [
        (b"PK\x03\x04\x14\x00", "as CSV"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "as CSV"),
        (b"%PDF-1.7\n", "PDF. Copy its table"),
        (b"\x89PNG\r\n\x1a\n", "picture"),
        (b"\xff\xd8\xff\xe0", "picture"),
        (b"{\\rtf1\\ansi Rats}", "as plain text"),
        (b"<!DOCTYPE html><p>Rats", "web page"),
        (bytes(range(256)) * 4, "not a text file"),
    ],
)
def test_what_is_not_text_says_how_to_save_it(data, way_out):
    with pytest.raises(IllegalInput, match=way_out):
        read_file("t.csv", data)


def test_wide_text_is_said_as_a_stray_zero_byte_can_pass_for_it():
    [table] = read_file("t.txt", "Rats in the pump\nBats in the bell".encode("utf-16-le"))
    assert "read as utf-16" in table.notes[0].lower()
