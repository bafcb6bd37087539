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
_FIELDS = {
    "description": "persona description charpersona aipersona desc context",
    "personality": "personality",
    "scenario": "scenario worldscenario",
    "first_message": "firstmes chargreeting greeting firstmessage",
}
# A name and a description alone could be anything.
_TELLTALES = {"personality", "persona", "charpersona", "aipersona", "characterbook", "mesexample"}
_TELLTALES |= set(_FIELDS["first_message"].split())


def read_card(loaded: Any, fallback_name: str, notes: Notes) -> Card | None:
    top = fields_of(loaded)
    fields = fields_of(first(top, "data character")) or top
    if not _TELLTALES & set(fields) and not text_of(top.get("spec")).startswith("chara_card"):
        return None
    name = shortened(text_of(first(fields, _NAME)), limits.NAME_LENGTH) or fallback_name
    texts = {ours: _text(first(fields, theirs)) for ours, theirs in _FIELDS.items()}
    limits.check(max(map(len, texts.values())), limits.ENTRY_LENGTH, "characters in a field of the card")
    return Card(
        name=name, **{key: readable(text, name, "the card", notes).strip() for key, text in texts.items()}
    )


def _text(value: Any) -> str:
    """Agnai describes a character as lists of attributes."""
    if isinstance(value, list):
        return ", ".join(map(_text, value))
    if isinstance(value, dict):
        pairs = fields_of(value.get("attributes")).items()
        return "\n".join(
            _text(held) if key == "text" else f"{text_of(key)}: {_text(held)}" for key, held in pairs
        )
    return plain(value) if isinstance(value, str) else ""
