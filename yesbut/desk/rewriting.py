"""A model's version of a card. It changes words and never mechanics, and the table's card is the fallback."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from engine.base import IllegalInput
from engine.decisions import Wish
from engine.desk import Card, Hand, Idea
from engine.sheet import Brief
from engine.words import upper_first
from yesbut.desk.brainstorming import Query, heading
from yesbut.desk.generating import is_locked, note, rewritten
from yesbut.llm.settings import Settings
from yesbut.llm.transport import Cancelled
from yesbut.narrator.inventing import complete, read_fields
from yesbut.narrator.request import Telling
from yesbut.text import sentences

UNUSABLE = "The model's idea could not be used, so this one is from the tables."
_LONGEST_SITUATION = 600
_RULE_TALK = r"\b(?:dice|d6|player|GM|game master|json|as an ai|I can(?:not|['’]t)|I['’]m sorry)\b"
_RULE_TALK += r"|^(?:sure|here is|here['’]s)\b|\bnext roll\b|\byour character\b|\bmark(?::| a feeling)|[+−]\d"
# The lead has said this already.
_WORKS = re.compile(r"^(?:It|You) (?:still )?(?:succeed|works|pull it off|manage)[^,.]*(?:\.\s*|, but )")


@dataclass(frozen=True)
class Version:
    # None where the table's card stands.
    card: Card | None = None
    notice: str = ""
    # The server gave nothing, so asking it for the next card would only keep the GM waiting.
    unreachable: bool = False


def _context(brief: Brief | None) -> dict[str, list[str]]:
    brief = brief or Brief()
    parts = {"who": brief.who[:3], "where": brief.where[:2], "threads": brief.threads[:2]}
    return {key: [sentences.clip(line, 200) for line in lines] for key, lines in parts.items()}


def _fallback(reply: Telling) -> Version:
    if reply.text or not reply.notice:
        return Version(notice=f"{UNUSABLE} {reply.notice}".strip())
    return Version(notice=f"{reply.notice} This one is from the tables.", unreachable=True)


def rewrite_idea(
    query: Query, idea: Idea, settings: Settings, brief: Brief | None = None, cancelled: Cancelled = None
) -> Version:
    """The model tells only what goes wrong. The game's own lead tells the result, so it cannot change."""
    data = _context(brief) | {
        "situation": sentences.clip(query.situation, _LONGEST_SITUATION),
        "asked": heading(query),
        "outcome": query.outcome,
        "lead": idea.lead,
        "tone_wanted": idea.tone,
        # Shown that it works, a small model says so again.
        "effect": _WORKS.sub("", idea.effect),
        "draft": _told(idea.text, idea.lead) or idea.text,
        "needs": idea.needs,
        "prompt": query.prompt,
    }
    reply = complete(query.game, "desk/idea", data, settings, cancelled=cancelled, cap=160)
    text = _told(reply.text, idea.lead)
    english = settings.in_english
    if (
        len(text) < 15
        or (english and len(text.split()) < 6)
        or (english and idea.needs.casefold() not in text.casefold())
        or (idea.forbids and re.search(idea.forbids, text, re.I))
        or re.search(_RULE_TALK, text, re.I)
        or text.casefold()[1:] in idea.text.casefold()
    ):
        return _fallback(reply)
    if english and idea.lead:
        text = f"{idea.lead} {text}"
    return Version(idea.card().changed("text", text=text), reply.notice)


def _told(reply: str, lead: str) -> str:
    """The first two whole sentences, whether the model wrote them bare or, unasked, in JSON."""
    if "{" in reply:
        reply = read_fields(reply, Wish(slot="", kind="", draft={"text": "A sentence."}), ()).get("text", "")
    whole, rest = sentences.split(reply.strip().strip("«»"))
    said = [sentences.clean(each) for each in (*whole, sentences.finished(rest.strip()))]
    said = [upper_first(_WORKS.sub("", each)) if lead else each for each in said]
    text = " ".join([each for each in said if sentences.is_whole(each) and each != lead][:2])
    if lead and (again := re.match(rf"{re.escape(lead.rstrip('.'))},? (but |and )?", text)):
        text = upper_first(text[again.end() :])
    return "" if len(text) > 500 or re.search(r"[<>{}«»]|https?://", text) else text


def rewrite_card(
    game_id: str,
    card: Card,
    about: str,
    settings: Settings,
    brief: Brief | None = None,
    taken: Collection[str] = (),
    cancelled: Cancelled = None,
) -> Version:
    """`taken` holds folded names that the model's version may not use."""
    free = [each for each in card.fields if each.guide and not is_locked(card, each)]
    if not free:
        return Version()
    wish = Wish(
        slot=card.kind,
        kind=card.label,
        draft={each.key: each.text for each in free},
        guide={each.key: each.guide for each in free},
    )
    fixed = [each for each in card.fields if each not in free and not each.under and not each.secret]
    heroes = brief.heroes if brief else []
    data = _context(brief) | {
        "kind": card.label.lower(),
        "about": sentences.clip(about, _LONGEST_SITUATION),
        "draft": wish.draft,
        "guide": wish.guide,
        "fixed": [(each.label, each.text) for each in fixed if each.locked or len(each.text) <= 60],
        "heroes": heroes,
    }
    cap = 80 + sum(20 + len(text) // 2 for text in wish.draft.values())
    # A reply that breaks off is cut back to its last sentence, but its whole fields are still of use.
    heard = [""]
    reply = complete(game_id, "desk/card", data, settings, heard.append, cancelled, 2 * cap)
    reply = reply.model_copy(update={"text": heard[-1]})
    fields = read_fields(reply.text, wish, heroes)
    if not fields or not Hand(0, taken=set(taken)).free(fields.get("name", "")):
        return _fallback(reply)
    try:
        version = rewritten(card, fields)
    except IllegalInput:
        return _fallback(reply)
    missing = ", ".join(each.label for each in free if each.key not in fields)
    return Version(
        version, f"The model left gaps, so these are from the tables: {missing}." if missing else reply.notice
    )


def follow_up(
    query: Query,
    question: str,
    earlier: Sequence[str],
    settings: Settings,
    brief: Brief | None = None,
    cancelled: Cancelled = None,
) -> Version:
    """Free chat about the ideas on the desk."""
    data = _context(brief) | {
        "situation": sentences.clip(query.situation, _LONGEST_SITUATION),
        "asked": heading(query),
        "earlier": [sentences.clip(each, 250) for each in earlier[-5:]],
        "question": sentences.clip(question, _LONGEST_SITUATION),
    }
    reply = complete(query.game, "desk/chat", data, settings, cancelled=cancelled, cap=220)
    text = sentences.clean(reply.text) or "The model gave no answer. The ideas below are from the tables."
    return Version(note("Follow-up", text), reply.notice)
