"""Lorebooks: SillyTavern's World Info, and those of NovelAI, RisuAI, Agnai, AI Dungeon and Foundry."""

import math
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from engine.base import IllegalInput
from engine.words import shortened, upper_first
from yesbut.library import limits
from yesbut.library.grids.markup import words_of
from yesbut.library.grids.notes import Notes, cited
from yesbut.library.items import Card, Logic, Lorebook, LoreEntry
from yesbut.library.lore_keys import compiled, is_pattern
from yesbut.library.readers.data import fields_of, first, text_of
from yesbut.library.readers.text import plain

_TEXT, _KEYS = "content text entry value", "key keys keywords"
_ORDER = "order insertionorder insertorder budgetpriority"
_LOGIC: dict[float, Logic] = {0: "any", 1: "not_all", 2: "none", 3: "all"}
_MACRO = re.compile(r"\{\{([^{}]{0,2000})\}\}|[<{](user|bot|char|character)[>}]", re.I)


def lorebook(name: str, found: Iterable[LoreEntry], notes: Notes, card: Card | None = None) -> Lorebook:
    if not (entries := tuple(islice(found, limits.ENTRIES + 1))):
        raise IllegalInput("It has headings, but no notes under them.")
    limits.check(len(entries), limits.ENTRIES, "lore entries")
    limits.check(len(keys := [key for e in entries for key in e.keys + e.secondary]), limits.KEYS, "keys")
    limits.check(sum(map(is_pattern, keys)), limits.PATTERNS, "keys that are /patterns/")
    for key in (key for key in keys if is_pattern(key) and compiled(key) is None):
        notes.add("the pattern is broken, huge, or looks ahead or back, so it never matches.", cited(key))
    return Lorebook(name=shortened(name, limits.NAME_LENGTH), entries=entries, card=card)


def find_book(loaded: Any) -> tuple[str, list[Any]] | None:
    """A book's name and its entries as the file has them."""
    fields = fields_of(loaded)
    listed = first(fields, "entries globallore loreitems worldinfo storycards pages") if fields else loaded
    if {"name", "content", "flags"} <= set(fields) and not listed:
        # An older Foundry journal is one page.
        listed = [{"name": fields["name"], "text": fields}]
    if isinstance(listed, dict) and fields:
        # Some tools sort the keys as text, which puts 10 before 2.
        listed = [listed[key] for key in sorted(listed, key=lambda key: _number(key, 0))]
    if isinstance(listed, list):
        return text_of(fields.get("name")), listed
    inner = filter(None, map(fields.get, ("characterbook", "lorebook", "data", "content", "character")))
    title = text_of(fields_of(fields.get("metadata")).get("title"))
    return next(((name or title, rows) for name, rows in filter(None, map(find_book, inner))), None)


def has_keys(listed: list[Any]) -> bool:
    return any({*_KEYS.split(), "constant", "uid"} & set(f) and len(f) > 1 for f in map(fields_of, listed))


def is_book(listed: list[Any]) -> bool:
    """Whether a bare list is entries, and not records that happen to have text, as a chat's log does."""
    known = {*_TEXT.split(), "name", "title", "comment", "id", "hidden"}
    return has_keys(listed) or all(known >= set(fields_of(raw)) for raw in listed)


def read_entries(listed: list[Any], character: str, notes: Notes) -> Iterator[LoreEntry]:
    limits.check(len(listed), limits.ENTRIES, "lore entries")
    for count, raw in enumerate(listed, 1):
        where, fields = f"entry {count}", fields_of({"content": raw} if isinstance(raw, str) else raw)
        fields = fields_of(fields.get("extensions")) | fields_of(fields.get("contextconfig")) | fields
        if page := text_of(fields_of(content := first(fields, _TEXT)).get("content")):
            content, fields["keys"] = words_of(page), [fields.get("name")]
        content = plain(content) if isinstance(content, str) else text_of(content)
        limits.check(len(content), limits.ENTRY_LENGTH, f"characters in {where}")
        # Lines such as "@@depth 4" are settings.
        marks = set(re.findall(r"(?m)^@@+((?:dont_)?activate)\b", content))
        if not (text := text_of(readable(re.sub(r"(?m)^@@.*", "", content), character, where, notes))):
            notes.add("there is no content, so it was skipped.", where)
            continue
        secondary = first(fields, "keysecondary secondarykeys secondkey")
        never = _flag(fields, "disable disabled") or marks == {"dont_activate"}
        entry = LoreEntry(
            text=text,
            title=shortened(text_of(first(fields, "comment name displayname title")), limits.NAME_LENGTH),
            keys=_keys(first(fields, _KEYS), character),
            secondary=_keys(secondary, character) if _flag(fields, "selective", True) else (),
            logic=_LOGIC.get(_number(fields.get("selectivelogic"), 0), "any"),
            constant=_flag(fields, "constant forceactivation alwaysactive") or "activate" in marks,
            enabled=_flag(fields, "enabled", True) and not never,
            case_sensitive=_flag(fields, "casesensitive"),
            whole_words=_flag(fields, "matchwholewords", True),
            order=_number(first(fields, f"{_ORDER} weight" if "keywords" in fields else _ORDER), 100),
        )
        if not entry.enabled:
            notes.add("disabled, so it is kept but never recalled.", where)
        elif not entry.keys and not entry.constant:
            notes.add("there are no keys, so it is recalled by meaning alone.", where)
        if _flag(fields, "useprobability", True) and _number(fields.get("probability"), 100) < 100:
            notes.add("its trigger chance is not used. It is recalled whenever its keys appear.", where)
        yield entry


def _flag(fields: dict[str, Any], names: str, otherwise: bool = False) -> bool:
    value = otherwise if (found := first(fields, names)) is None else found
    return value.strip().lower() in ("true", "yes", "1") if isinstance(value, str) else bool(value)


def _number(value: Any, otherwise: float) -> float:
    with suppress(TypeError, ValueError, OverflowError):
        return float(value) if math.isfinite(float(value)) else otherwise
    return otherwise


def _keys(value: Any, character: str) -> tuple[str, ...]:
    value = value.split(",") if isinstance(value, str) and not is_pattern(value) else value
    limits.check(len(value := value if isinstance(value, list) else [value]), limits.KEYS, "keys")
    keys = (re.sub(r"(?i)\{\{char\}\}", lambda _: character, text_of(key)[:1000]).strip() for key in value)
    # AI Dungeon's scripts write a pattern with no slashes, and settings after it.
    keys = (re.sub(r"#\[[^\[\]]*\]$", "", key) for key in keys)
    keys = (f"/{k}/i" if not is_pattern(k) and re.search(r"\||\\[bwsd]|\.[*+]|\)\?", k) else k for k in keys)
    return tuple(dict.fromkeys(filter(None, keys)))


def readable(text: str, character: str, where: str, notes: Notes) -> str:
    """With words in place of macros."""

    def words(match: re.Match[str]) -> str:
        name, _, given = (match[1] or match[2] or "").strip().partition(":")
        name, given = name.lower(), given.strip(": ")
        if name in ("user", "char", "character", "bot"):
            said = "the player's character" if name == "user" else character or "a local"
            notes.add(f"{{{{{name}}}}} reads as “{said}”.")
            before = match.string[max(0, match.start() - 4) : match.start()].rstrip(' "“*')
            return upper_first(said) if before[-1:] in ".!?\n" else said
        if name not in ("random", "pick", "newline", "trim", "roll"):
            notes.add("a macro for another program was dropped.", where)
        choices = filter(None, map(str.strip, re.split("::" if "::" in given else "[:,]", given)))
        return " or ".join(choices) if name in ("random", "pick") else given if name == "roll" else " "

    return _MACRO.sub(words, re.sub(r"\{\{//[^{}]{0,2000}\}\}", " ", text))
