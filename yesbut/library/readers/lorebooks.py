"""SillyTavern's World Info, and the lorebook inside a character card."""

import base64
import binascii
import json
import math
import re
from itertools import accumulate
from typing import Any

from engine.base import IllegalInput
from yesbut.library import limits
from yesbut.library.items import Logic, Lorebook, LoreEntry, shorten
from yesbut.library.lore_keys import compiled, is_pattern
from yesbut.library.readers.notes import Notes, cited
from yesbut.library.readers.text import plain

# The closing quote is optional so that a match never fails and starts again.
_STRING = r'"[^"\\]*(?:\\.[^"\\]*)*"?'
_LOGIC: dict[float, Logic] = {0: "any", 1: "not_all", 2: "none", 3: "all"}
_MACRO = re.compile(r"\{\{([^{}]{0,2000})\}\}|<(user|bot|char)>", re.I)
PLAYER = "the player's character"


def load_json(text: str, notes: Notes) -> Any:
    limits.check(text.count('"') - text.count('\\"'), 4 * limits.CELLS, "quotation marks")
    brackets = re.sub(r"[^\[\]{}]+", "", re.sub(_STRING, "", text, flags=re.DOTALL))
    limits.check(len(brackets), 2 * limits.CELLS, "brackets")
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
    limits.check(max(depths, default=0), limits.NESTING, "levels of nesting")
    try:
        try:
            return json.loads(text, strict=False)
        except json.JSONDecodeError as error:
            if text[error.pos : error.pos + 1] not in "/,]}":
                raise
            for slip in (r"//[^\n]*|/\*(?:.*?\*/|.*)", r",(?=\s*[\]}])"):
                text = re.sub(f"({_STRING})|{slip}", _string_or_lines, text, flags=re.DOTALL)
            loaded = json.loads(text, strict=False)
            notes.add("Comments or trailing commas, which JSON does not allow, were skipped.")
            return loaded
    except json.JSONDecodeError as error:
        cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        why = "it stops short" if cut else error.msg.lower().removesuffix(" at")
        raise IllegalInput(
            f"Line {error.lineno}, column {error.colno}: the JSON is broken ({why}). "
            "Mend it or export it again."
        ) from None
    except (ValueError, RecursionError):
        raise IllegalInput("The JSON has a number too long or a nesting too deep to read.") from None


def _string_or_lines(match: re.Match[str]) -> str:
    return match[1] or "\n" * match[0].count("\n")


def card_in_png(data: bytes) -> bytes | None:
    """The JSON that a character card carries in its picture."""
    found = re.search(rb"tEXt(?:ccv3|chara)\x00", data) if data.startswith(b"\x89PNG") else None
    if not found:
        return None
    end = found.start() + 4 + int.from_bytes(data[found.start() - 4 : found.start()])
    try:
        return base64.b64decode(data[found.end() : end])
    except binascii.Error:
        raise IllegalInput(
            "The character card in this picture is damaged. Export it again as JSON."
        ) from None


def _fields(value: Any) -> dict[str, Any]:
    """An object's fields, whatever their letter case and underscores, without the nulls."""
    pairs = value.items() if isinstance(value, dict) else ()
    return {name.lower().replace("_", ""): held for name, held in pairs if held is not None}


def _first(fields: dict[str, Any], *names: str) -> Any:
    return next((fields[name] for name in names if fields.get(name, "") not in ("", [])), None)


def _text(value: Any) -> str:
    is_text = isinstance(value, str | int | float) and not isinstance(value, bool)
    return " ".join(plain(str(value)).split()) if is_text else ""


def _flag(value: Any) -> bool:
    return value.strip().lower() in ("true", "yes", "1") if isinstance(value, str) else bool(value)


def _number(value: Any, otherwise: float) -> float:
    try:
        return float(value) if math.isfinite(float(value)) else otherwise
    except (TypeError, ValueError, OverflowError):
        return otherwise


def read_world_info(loaded: Any, name: str, notes: Notes) -> Lorebook:
    top = _fields(loaded)
    card = _fields(top.get("data")) or top
    book = _fields(card.get("characterbook")) or (top if "entries" in top else card)
    character = _text(card.get("name"))[: limits.NAME_LENGTH] if "characterbook" in card else ""
    # RisuAI keeps its list under “data”.
    listed = next((each for each in (loaded, top.get("data")) if isinstance(each, list)), book.get("entries"))
    if isinstance(listed, dict):
        # Some tools sort the keys as text, which puts 10 before 2.
        listed = [listed[key] for key in sorted(listed, key=lambda key: _number(key, 0))]
    if not isinstance(listed, list):
        if "firstmes" in card or "spec" in top:
            raise IllegalInput("This character card has no lorebook in it. Export its World Info instead.")
        raise IllegalInput("The JSON has no “entries”, so it is neither World Info nor an exported campaign.")
    limits.check(len(listed), limits.ENTRIES, "lore entries")
    read = (_entry(raw, f"entry {count}", character, notes) for count, raw in enumerate(listed, 1))
    entries, keys = [], 0
    for entry in filter(None, read):
        entries.append(entry)
        keys += len(entry.keys) + len(entry.secondary)
        limits.check(keys, limits.KEYS, "keys")
    if not entries:
        raise IllegalInput("None of its entries has any “content”, so there is no lore to keep.")
    patterns = [key for entry in entries for key in entry.keys + entry.secondary if is_pattern(key)]
    limits.check(len(patterns), limits.PATTERNS, "keys that are /patterns/")
    for key in patterns:
        if compiled(key) is None:
            notes.add(
                "the pattern is broken, too large, or looks ahead or back, so it never matches.", cited(key)
            )
    title = shorten(_text(book.get("name")) or character or name, limits.NAME_LENGTH)
    return Lorebook(name=title, entries=tuple(entries), notes=notes.lines())


def _entry(raw: Any, where: str, character: str, notes: Notes) -> LoreEntry | None:
    fields = _fields({"content": raw} if isinstance(raw, str) else raw)
    fields = _fields(fields.get("extensions")) | fields
    content = _first(fields, "content", "text", "entry", "value")
    if isinstance(content, str):
        limits.check(len(content), limits.ENTRY_LENGTH, f"characters in {where}")
        # Lines such as "@@depth 4" are settings for another program.
        content = _readable(re.sub(r"(?m)^@@.*", "", plain(content)), character, where, notes)
    if not (text := _text(content)):
        notes.add("there is no content, so it was skipped.", where)
        return None
    selective = _flag(fields.get("selective", True))
    entry = LoreEntry(
        text=text,
        title=shorten(_text(_first(fields, "comment", "name", "displayname", "title")), limits.NAME_LENGTH),
        keys=_keys(_first(fields, "key", "keys", "keywords"), character),
        secondary=_keys(_first(fields, "keysecondary", "secondarykeys"), character) if selective else (),
        logic=_LOGIC.get(_number(fields.get("selectivelogic"), 0), "any"),
        constant=_flag(_first(fields, "constant", "forceactivation", "alwaysactive")),
        enabled=_flag(fields.get("enabled", True)) and not _flag(_first(fields, "disable", "disabled")),
        case_sensitive=_flag(fields.get("casesensitive")),
        order=_number(_first(fields, "order", "insertionorder"), 100),
    )
    if not entry.enabled:
        notes.add("disabled, so it is kept but never recalled.", where)
    elif not entry.keys and not entry.constant:
        notes.add("there are no keys, so it is recalled by meaning alone.", where)
    if _flag(fields.get("useprobability", True)) and _number(fields.get("probability"), 100) < 100:
        notes.add("its trigger chance is not used. It is recalled whenever its keys appear.", where)
    return entry


def _keys(value: Any, character: str) -> tuple[str, ...]:
    if isinstance(value, str):
        value = [value] if is_pattern(value) else value.split(",")
    value = value if isinstance(value, list) else [value]
    limits.check(len(value), limits.KEYS, "keys")
    keys = (re.sub(r"(?i)\{\{char\}\}", lambda _: character, _text(key)).strip() for key in value)
    return tuple(dict.fromkeys(filter(None, keys)))


def _readable(text: str, character: str, where: str, notes: Notes) -> str:
    def words(match: re.Match[str]) -> str:
        name, _, given = (match[1] or match[2] or "").strip().partition(":")
        name = name.lower()
        if name in ("user", "char", "bot"):
            said = PLAYER if name == "user" else character or "a local"
            notes.add(f"{{{{{name}}}}} reads as “{said}”.")
            before = text[max(0, match.start() - 4) : match.start()].rstrip(' "“*')
            return said[0].upper() + said[1:] if before[-1:] in ".!?\n" else said
        given = given.strip(": ")
        if name in ("random", "pick"):
            return " or ".join(
                filter(None, map(str.strip, re.split("::" if "::" in given else "[:,]", given)))
            )
        if name == "roll":
            return given
        if not name.startswith("//") and name not in ("newline", "trim"):
            notes.add("a macro for another program was dropped.", where)
        return " "

    text = re.sub(r"\{\{//[^{}]{0,2000}\}\}", " ", text)
    return _MACRO.sub(words, text)
