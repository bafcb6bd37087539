"""Knowing a model's refusal when it comes as ordinary text. Only its usual English openings are known."""

import re

_OPENING = re.compile(r"\s*(?:I\b|Sorry|Apologies|My apologies|Unfortunately, I\b|As an AI)")
_DECLINES = re.compile(
    r"\bI(?: can(?:no|['’])t| won['’]t| will not|(?:['’]m| am) (?:unable|not able|not going|not willing) to)"
    r"(?: be able to)? (?:help(?: you)? with|assist|comply|continue|fulfil+|write|create|generate|produce"
    r"|provide|narrate|depict|describe|engage|participate|role-?play|do th(?:at|is))\b"
    r"|\bI (?:must|have to) (?:decline|refuse) (?:to|th(?:at|is) request)|\bI(?:['’]m| am) not comfortable"
)
_WITHIN = 120


def is_refusal(text: str) -> bool:
    """A character's refusal does not count, since speech opens with a quotation mark or a speaker."""
    return bool(_OPENING.match(text) and _DECLINES.search(text, 0, _WITHIN))


def may_become_one(text: str) -> bool:
    return len(text) < _WITHIN and bool(_OPENING.match(text))
