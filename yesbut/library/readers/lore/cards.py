"""Character cards: V1, V2 and V3, and those of Pygmalion, Text Generation, Agnai, RisuAI and Backyard."""

from typing import Any

from engine.words import shortened
from yesbut.library import limits
from yesbut.library.grids.notes import Notes
from yesbut.library.items import Card
from yesbut.library.readers.data import fields_of, first, text_of
from yesbut.library.readers.lore.world_info import readable
from yesbut.library.readers.text import plain

# Each of our fields, as the programs name it.
_NAME = "name charname ainame displayname aidisplayname"
_ABOUT = "persona description charpersona aipersona desc context"
_GREETING = "firstmes chargreeting greeting firstmessage"
_FIELDS = {"description": _ABOUT, "personality": "personality", "scenario": "scenario worldscenario"}
# A name and a description alone could be anything.
_TELLTALES = set(f"personality persona charpersona aipersona characterbook mesexample {_GREETING}".split())


def read_card(loaded: Any, file_name: str, notes: Notes) -> Card | None:
    fields = fields_of(first(top := fields_of(loaded), "data character")) or top
    if not _TELLTALES & set(fields) and not text_of(top.get("spec")).startswith("chara_card"):
        return None
    name = shortened(text_of(first(fields, _NAME)), limits.NAME_LENGTH) or file_name
    texts = {key: _text(first(fields, its)) for key, its in (_FIELDS | {"first_message": _GREETING}).items()}
    limits.check(max(map(len, texts.values())), limits.ENTRY_LENGTH, "characters in a field of the card")
    return Card(name=name, **{key: readable(texts[key], name, "the card", notes).strip() for key in texts})


def _text(value: Any) -> str:
    """Agnai describes a character as lists of attributes."""
    if isinstance(value, list):
        return ", ".join(map(_text, value))
    pairs = fields_of(fields_of(value).get("attributes")).items()
    lines = (_text(held) if key == "text" else f"{text_of(key)}: {_text(held)}" for key, held in pairs)
    return plain(value) if isinstance(value, str) else "\n".join(lines)
