"""Lorebooks: SillyTavern's World Info, and those of NovelAI, RisuAI, Agnai, AI Dungeon and Foundry."""

import math
import re
from collections.abc import Iterator
from typing import Any

from engine.words import shortened
from yesbut.library import limits
from yesbut.library.grids.markup import words_of
from yesbut.library.grids.notes import Notes
from yesbut.library.items import Logic, LoreEntry
from yesbut.library.lore_keys import is_pattern
from yesbut.library.readers.data import fields_of, first, text_of
from yesbut.library.readers.text import plain

PLAYER = "the player's character"
# Where the programs keep a book, its entries, and an entry's text and keys.
_BOOK = "characterbook lorebook data content character"
_ENTRIES = "entries globallore loreitems worldinfo storycards pages"
_TEXT, _KEYS = "content text entry value", "key keys keywords"
_LOGIC: dict[float, Logic] = {0: "any", 1: "not_all", 2: "none", 3: "all"}
_MACRO = re.compile(r"\{\{([^{}]{0,2000})\}\}|[<{](user|bot|char|character)[>}]", re.I)


def find_book(loaded: Any) -> tuple[str, list[Any]] | None:
    """A book's name and its entries as the file has them."""
    fields = fields_of(loaded)
    listed = first(fields, _ENTRIES) if fields else loaded
    if {"name", "content", "flags"} <= set(fields) and not listed:
        # An older Foundry journal is one page.
        listed = [{"name": fields["name"], "text": fields}]
    if isinstance(listed, dict) and fields:
        # Some tools sort the keys as text, which puts 10 before 2.
        listed = [listed[key] for key in sorted(listed, key=lambda key: _number(key, 0))]
    if isinstance(listed, list):
        return text_of(fields.get("name")), listed
    name, books = (
        text_of(fields_of(fields.get("metadata")).get("title")),
        (fields.get(key) for key in _BOOK.split()),
    )
    return next(
        ((found[0] or name, found[1]) for found in map(find_book, filter(None, books)) if found), None
    )


def has_keys(listed: list[Any]) -> bool:
    marks = {*_KEYS.split(), "constant", "uid"}
    return any(marks & set(fields) and len(fields) > 1 for fields in map(fields_of, listed))


def is_book(listed: list[Any]) -> bool:
    """Whether a bare list is entries, and not records that happen to have text, as a chat's log does."""
    known = {*_TEXT.split(), "name", "title", "comment", "id", "hidden"}
    return has_keys(listed) or all(known >= set(fields_of(raw)) for raw in listed)


def read_entries(listed: list[Any], character: str, notes: Notes) -> Iterator[LoreEntry]:
    limits.check(len(listed), limits.ENTRIES, "lore entries")
    for count, raw in enumerate(listed, 1):
        where, fields = f"entry {count}", fields_of({"content": raw} if isinstance(raw, str) else raw)
        fields = fields_of(fields.get("extensions")) | fields_of(fields.get("contextconfig")) | fields
        content = first(fields, _TEXT)
        if page := text_of(fields_of(content).get("content")):
            content, fields["keys"] = words_of(page), [fields.get("name")]
        content = plain(content) if isinstance(content, str) else text_of(content)
        limits.check(len(content), limits.ENTRY_LENGTH, f"characters in {where}")
        # Lines such as "@@depth 4" are settings.
        marks = re.findall(r"(?m)^@@+(\w+)", content)
        if not (text := text_of(readable(re.sub(r"(?m)^@@.*", "", content), character, where, notes))):
            notes.add("there is no content, so it was skipped.", where)
            continue
        always = _flag(first(fields, "constant forceactivation alwaysactive")) or "activate" in marks
        never = _flag(first(fields, "disable disabled")) or (
            "dont_activate" in marks and "activate" not in marks
        )
        secondary = (
            first(fields, "keysecondary secondarykeys secondkey")
            if _flag(fields.get("selective", 1))
            else None
        )
        order = first(
            fields, "order insertionorder insertorder budgetpriority" + " weight" * ("keywords" in fields)
        )
        entry = LoreEntry(
            text=text,
            title=shortened(text_of(first(fields, "comment name displayname title")), limits.NAME_LENGTH),
            keys=_keys(first(fields, _KEYS), character),
            secondary=_keys(secondary, character),
            logic=_LOGIC.get(_number(fields.get("selectivelogic"), 0), "any"),
            constant=always,
            enabled=_flag(fields.get("enabled", True)) and not never,
            case_sensitive=_flag(fields.get("casesensitive")),
            whole_words=_flag(fields.get("matchwholewords", True)),
            order=_number(order, 100),
        )
        if not entry.enabled:
            notes.add("disabled, so it is kept but never recalled.", where)
        elif not entry.keys and not always:
            notes.add("there are no keys, so it is recalled by meaning alone.", where)
        if _flag(fields.get("useprobability", True)) and _number(fields.get("probability"), 100) < 100:
            notes.add("its trigger chance is not used. It is recalled whenever its keys appear.", where)
        yield entry


def _flag(value: Any) -> bool:
    return value.strip().lower() in ("true", "yes", "1") if isinstance(value, str) else bool(value)


def _number(value: Any, otherwise: float) -> float:
    try:
        return float(value) if math.isfinite(float(value)) else otherwise
    except (TypeError, ValueError, OverflowError):
        return otherwise


def _keys(value: Any, character: str) -> tuple[str, ...]:
    if isinstance(value, str):
        value = [value] if is_pattern(value) else value.split(",")
    value = value if isinstance(value, list) else [value]
    limits.check(len(value), limits.KEYS, "keys")
    keys = (re.sub(r"(?i)\{\{char\}\}", lambda _: character, text_of(key)[:1000]).strip() for key in value)
    # AI Dungeon's scripts write a pattern with no slashes, and settings after it.
    keys = (re.sub(r"#\[[^\[\]]*\]$", "", key) for key in keys)
    keys = (
        f"/{key}/i" if not is_pattern(key) and re.search(r"\||\\[bwsd]|\.[*+]|\)\?", key) else key
        for key in keys
    )
    return tuple(dict.fromkeys(filter(None, keys)))


def readable(text: str, character: str, where: str, notes: Notes) -> str:
    """With words in place of macros."""

    def words(match: re.Match[str]) -> str:
        name, _, given = (match[1] or match[2] or "").strip().partition(":")
        name, given = name.lower(), given.strip(": ")
        if name in ("user", "char", "character", "bot"):
            said = PLAYER if name == "user" else character or "a local"
            notes.add(f"{{{{{name}}}}} reads as “{said}”.")
            before = text[max(0, match.start() - 4) : match.start()].rstrip(' "“*')
            return said[0].upper() + said[1:] if before[-1:] in ".!?\n" else said
        if name in ("random", "pick"):
            return " or ".join(
                filter(None, map(str.strip, re.split("::" if "::" in given else "[:,]", given)))
            )
        if name not in ("newline", "trim", "roll"):
            notes.add("a macro for another program was dropped.", where)
        return given if name == "roll" else " "

    text = re.sub(r"\{\{//[^{}]{0,2000}\}\}", " ", text)
    return _MACRO.sub(words, text)
