"""A typed answer to the open question. Nothing that costs is picked unless the line names it."""

import re
from collections import Counter
from collections.abc import Sequence

from engine.base import IllegalInput
from engine.decisions import Answer, Decision, Option, picked
from yesbut.text import reading
from yesbut.text.reading.proposal import is_named
from yesbut.text.words import denied, terms, words

_PLACES = {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "last": 0}
_NEAR, _CLEAR_LEAD = 0.35, 0.1
_LONGEST_LABEL = 120


def is_label(decision: Decision, text: str) -> bool:
    return any(words(each.label) == words(text) for each in (*decision.options, *decision.instead))


def needs_reading(decision: Decision, text: str) -> bool:
    """More than a number or a list of labels, so that a model, if there is one, should say what it means."""
    if decision.one_word:
        return len(text.split()) > 1
    if decision.kind == "number":
        return not text.lstrip("+-").isdecimal()
    if decision.kind != "choose":
        # A name for the sheet may come with other words about it, as in “none of those, her pasty”.
        padded = (
            decision.most <= _LONGEST_LABEL and len(text.split()) > 1 and text not in decision.suggestions
        )
        return _wants_a_statement(decision) and ("?" in text or padded)
    return not all(is_label(decision, part) or part.strip().isdecimal() for part in _parts(text))


def _parts(text: str) -> list[str]:
    return [part for part in re.split(r"[,;&+]|\band\b", text) if words(part)]


def not_an_answer(decision: Decision) -> str:
    if decision.kind == "text":
        return "That reads as a question. Answer this one first, in your own words or with a suggestion."
    choices = "; ".join(each.label for each in (*decision.options, *decision.instead))
    return f"Answer the question first, with one of: {choices}."


def as_answer(decision: Decision, text: str, agrees: bool | None) -> Answer:
    """`agrees` is whether the line is a plain yes or no, if it is either."""
    among = [*decision.options, *decision.instead]
    if exact := [each for each in among if words(each.label) == words(text) and words(text)]:
        return picked(exact[0].id)
    if decision.kind == "choose":
        if picks := _picks(decision, text, agrees):
            return picked(*picks)
        if decision.least == 0 and agrees is False:
            return picked()
        raise IllegalInput(not_an_answer(decision))
    if "?" in text and _wants_a_statement(decision):
        raise IllegalInput(not_an_answer(decision))
    if decision.kind == "dice" and agrees and decision.instead:
        return picked(decision.instead[0].id)
    # A few words that name a way out take it. One word is an answer, and so is a longer line.
    short = 1 < len(words(text)) <= (12 if decision.one_word else 4)
    ways = [
        each
        for each in decision.instead
        if short and _named(each, among, text) and (decision.one_word or each.costly)
    ]
    return picked(ways[0].id) if len(ways) == 1 else Answer(text=text)


def _wants_a_statement(decision: Decision) -> bool:
    """Going by its suggestions. A question typed at it would otherwise end up on the sheet."""
    return bool(decision.suggestions) and not decision.one_word and "?" not in "".join(decision.suggestions)


def _picks(decision: Decision, text: str, agrees: bool | None) -> list[str]:
    among = [*decision.options, *decision.instead]
    if decision.most > 1:
        parts = [_one(among, part) for part in _parts(text)]
        if len(parts) > 1 and all(parts):
            return list(dict.fromkeys(parts))
    if one := _one(among, text):
        return [one]
    free = [each for each in among if not each.costly]
    refused = [each for each in among if denied(text, terms(each.label))]
    rest = [each for each in free if each not in refused]
    if (refused or (agrees is False and len(free) < len(among))) and len(rest) == 1:
        return [rest[0].id]
    by_id = {each.id for each in among} & {"yes" if agrees else "no"} if agrees is not None else set()
    # A yes is to the one thing that is put forward, and never to a way out that costs.
    lone = [each.id for each in decision.options if agrees and len(among) == 1]
    return list(by_id) or lone


def _one(among: Sequence[Option], text: str) -> str:
    said = [word for word in words(text) if word not in ("the", "option", "number", "one", "please")]
    if (
        len(said) == 1
        and (place := int(said[0]) if said[0].isdecimal() else _PLACES.get(said[0])) is not None
    ):
        return among[place - 1].id if place <= len(among) and said[0] != "0" else ""
    if exact := [each for each in among if words(each.label) == words(text)]:
        return exact[0].id
    open_to = [each for each in among if not denied(text, terms(each.label))]
    named = [each for each in open_to if _named(each, among, text)]
    if len(named) == 1:
        return named[0].id
    open_to = named or [each for each in open_to if not each.costly]
    labels = reading.similarities(text, [each.label for each in open_to])
    wholes = reading.similarities(text, [f"{each.label}. {each.detail}" for each in open_to])
    ranked = sorted(zip(map(max, labels, wholes), (each.id for each in open_to), strict=True), reverse=True)
    best, second = [*ranked, (0.0, ""), (0.0, "")][:2]
    return best[1] if best[0] >= _NEAR and best[0] - second[0] >= _CLEAR_LEAD else ""


def _named(option: Option, among: Sequence[Option], text: str) -> bool:
    """The line has a word of its label that no other has, and little else. What costs needs its very name."""
    spread = Counter(term for each in among for term in terms(each.label))
    own, said = [term for term in terms(option.label) if spread[term] == 1], set(terms(text))
    if denied(text, own):
        return False
    if option.costly:
        return is_named(option, text)
    return bool(shared := said.intersection(own)) and 3 * len(shared) >= len(said)
