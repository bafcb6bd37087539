"""Character cards, in every shape and wrapping."""

import base64
import io
import json
import zipfile
import zlib

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from engine.base import IllegalInput
from yesbut.library import Card, limits, read_file, read_lore

MO = Card(
    name="Mo", description="Mo cooks.\nBadly.", personality="Sour", scenario="Dusk.", first_message="Soup?"
)
V1 = {"name": "Mo", "description": "{{char}} cooks.\nBadly.", "personality": "Sour", "scenario": "Dusk."}
V1 |= {"first_mes": "Soup?"}
BOOK = {"entries": [{"keys": ["urn"], "content": "The urn is cold."}]}
V2 = json.dumps({"spec": "chara_card_v2", "data": V1 | {"character_book": BOOK}}).encode()


@pytest.mark.parametrize(
    "card",
    [
        V1,
        {"spec": "chara_card_v3", "name": "Old", "data": V1 | {"character_book": None}},
        {
            "char_name": "Mo",
            "char_persona": MO.description,
            "world_scenario": "Dusk.",
            "char_greeting": "Soup?",
        },
        {"name": "Mo", "description": "A blurb", "scenario": "Dusk.", "greeting": "Soup?"}
        | {"persona": {"kind": "text", "attributes": {"text": [MO.description]}}},
        {"name": "Mo", "desc": MO.description, "scenario": "Dusk.", "firstMessage": "Soup?"},
        {
            "character": {
                "aiName": "Mo",
                "aiPersona": "{character} cooks.\nBadly.",
                "scenario": "Dusk.",
                "firstMessage": "Soup?",
            }
        },
    ],
)
def test_a_card_with_no_lorebook_is_its_character(card):
    book = read_lore("c.json", json.dumps(card).encode())
    assert book.card.model_copy(update={"personality": "Sour"}) == MO
    assert [(entry.keys, entry.text[:16]) for entry in book.entries] == [(("Mo",), "Mo cooks. Badly.")]


def test_a_card_in_yaml():
    book = read_lore("mo.yaml", b"name: Mo\ngreeting: Soup?\ncontext: |-\n  A cook.")
    assert book.card == Card(name="Mo", description="A cook.", first_message="Soup?")


def picture(kind, **options):
    out = io.BytesIO()
    Image.new("RGB", (1, 1)).save(out, kind, **options)
    return out.getvalue()


def png(add, **options):
    info = PngInfo()
    if "ccv3" in options.values():
        info.add_text("chara", base64.b64encode(b"{}").decode())
    getattr(info, add)(value=base64.b64encode(V2).decode(), **{"key": "chara"} | options)
    return picture("PNG", pnginfo=info)


def webp():
    exif = Image.Exif()
    exif.get_ifd(0x8769)[0x9286] = b"ASCII\0\0\0" + ",".join(map(str, V2)).encode()
    return picture("WEBP", exif=exif)


def charx(card=V2):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("card.json", card)
    return out.getvalue()


WRAPPINGS = {
    "JSON": lambda: V2,
    "tEXt": lambda: png("add_text"),
    "zTXt": lambda: png("add_text", zip=True),
    "iTXt": lambda: png("add_itxt"),
    "packed iTXt": lambda: png("add_itxt", zip=True),
    "V3 after V2": lambda: png("add_text", key="ccv3"),
    "WebP": webp,
    "charx": charx,
    "charx behind a JPEG": lambda: picture("JPEG") + charx(),
}


@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_a_card_gives_its_character_and_its_lorebook(wrapping):
    [book] = read_file("c", WRAPPINGS[wrapping]())
    assert (book.name, book.card, [entry.keys for entry in book.entries]) == ("Mo", MO, [("urn",)])


def test_a_packed_card_is_held_to_the_limit():
    huge, info = b" " * (limits.BYTES + 1), PngInfo()
    info.add(b"zTXt", b"chara\0\0" + zlib.compress(huge))
    for data in (picture("PNG", pnginfo=info), charx(huge)):
        with pytest.raises(IllegalInput, match="Unpacked, it is larger than 10 MB"):
            read_file("c", data)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_picture_with_no_card(kind):
    with pytest.raises(IllegalInput, match="no character card"):
        read_file("c", picture(kind))
