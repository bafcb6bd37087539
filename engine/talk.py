"""Lines that need no roll: what the player means by one, whom it is for, and the oracle's die."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, Literal

from engine.facts import Cued, DiceRolled
from engine.sheet import Suggestion
from engine.table import Table
from engine.words import quoted, upper_first

_YES_OR_NO = re.compile(
    r"(is|are|am|was|were|does|did|has|could|would|should)(n['’]t)?\b"
    r"|(can|will|do|have) (i|we|they)\b"
    # These open orders too, as in "Have a seat", so they need the question mark.
    r"|(can|will|won['’]t|do|have|any)(n?['’]t)?\b.*\?$",
    re.IGNORECASE,
)
_OPEN = re.compile(
    r"(what|where|who|which|how|why|when|remind|recap|look)\b|(help|hint|inventory|status)?\W*$"
    r"|i(['’]?m| am) (stuck|lost)\W*$|i do(n['’]?t| not) know what",
    re.IGNORECASE,
)
Topic = Literal["gear", "health", "goal", "company", "options", "scene"]
_TOPICS: dict[Topic, str] = {
    "gear": r"\b(inventory|carry\w*|gear|items?|pockets?|shiny|assets?)\b|\b(i|we) (have|got)\W*$",
    "health": r"\b(hurt|wound\w*|injur\w*|health|harm|status|feel\w*)\b|^how (am i|are we)( doing)?\W*$",
    "goal": r"\b(goal|job|mission|plan|objective|supposed|looking for)\b|^why (am i|are we)\b",
    "company": r"^who\b",
    "options": r"\b(help|hint|stuck|lost|options?|now|next|to do)\W*$|\b(can|should|could|do) (i|we)\b",
}
_IS_THERE = re.compile(
    r"(?:(?:is|are) there (?:an? |any )?|any )(\w+)(?: (?:here|about|around|nearby))?\W*", re.IGNORECASE
)
_YOU = re.compile(r"\b(you|your)\b", re.IGNORECASE)
_SPEECH = re.compile(
    r"[\"“]|\?$|^good (morning|evening)\b|\b(hi|hello|hey|oi|sorry)\b"
    r"|\b(say|said|ask|tell|told|greet|whisper|shout|chat|talk|thank|wave)",
    re.IGNORECASE,
)
_BOAST = re.compile(
    r"\b(i|we) (just |now |instantly )?(win|won|succeed|defeat|am (now )?(rich|invincible|immortal))\b"
    r"|\b(find|found|gain|get|got|receive|earn|gives? (me|us)) (\d|an? (hundred|thousand|million))",
    re.IGNORECASE,
)
_NOT_SO = (
    "It would be nice, but saying so does not make it so.",
    "The world hears the claim, and carries on exactly as it was.",
    "That will take more than announcing it.",
)


def intent(text: str) -> Literal["oracle", "recap", "speech", "boast", "deed"]:
    """A question is for the GM, unless it says "you" to somebody in the story."""
    if not _YOU.search(text):
        if _YES_OR_NO.match(text):
            return "oracle"
        if _OPEN.match(text):
            return "recap"
    elif _YES_OR_NO.match(text) or _OPEN.match(text):
        return "speech"
    return "speech" if _SPEECH.search(text) else "boast" if _BOAST.search(text) else "deed"


def topic(text: str) -> Topic:
    """What a question to the GM is about."""
    return next((key for key, words in _TOPICS.items() if re.search(words, text, re.IGNORECASE)), "scene")


def could_try(suggestions: Iterable[Suggestion]) -> str:
    ideas = " or ".join(quoted(each.text) for each in suggestions)
    return f"You could try {ideas}, or anything else that you can think of."


def deny(table: Table[Any]) -> None:
    """Answer a boast in the engine's own words. A stock line would seem to grant it, and so may a model."""
    table.report(Cued())
    table.note("No roll, so nothing on the sheet changes", story=table.draw("boasts", _NOT_SO))


def addressed(text: str, names: Iterable[str]) -> str:
    """The first of these whose last word the text has: "janitor" for "the night janitor"."""
    said = set(_words(text))
    return next((name for name in names if said.intersection(_words(name)[-1:])), "")


def confirm_present(table: Table[Any], question: str, actor: str, names: Iterable[str]) -> bool:
    """Answer "Is there a guard?" with no die while one is in plain sight, as the die might deny it."""
    asked = _IS_THERE.fullmatch(question.strip())
    name = addressed(f"{asked[1]} {asked[1].removesuffix('s')}", names) if asked else ""
    if name:
        table.report(Cued(task="answer", actor=actor, action=question))
        table.tell(f"Yes. {upper_first(name)} is in plain sight.")
    return bool(name)


def roll_oracle(table: Table[Any], answers: Sequence[str]) -> int:
    """Roll one die and report it, with the answer for its face."""
    [face] = table.roll("oracle_die", 1, "The oracle")
    table.report(
        DiceRolled(
            label="Oracle",
            faces=[face],
            counted=[0],
            outcome="success" if face > 4 else "complication" if face > 2 else "failure",
            receipt=f"{face}: {answers[face - 1]}",
            rule="oracle",
        )
    )
    return face


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())
