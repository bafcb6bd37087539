"""The player's action as a prompt gives it. A small model copies it, so it must be safe to copy."""

import re

from engine.facts import Cued

MISSES = ("failure", "critical")

# A last clause about somebody else, as in "and it breaks" or ", who dies": the result that was hoped for.
_HOPE = re.compile(
    r"(?:,? (?:and|so|so that)(?: then)? (?:it|he|she|they|everyone|everybody|nobody|no one)|, (?:who|which))"
    r"\b(?:(?!\b(?:i|we)\b)[^.!?\"“”])*[.!?]*$",
    re.I,
)


def attempt(cue: Cued) -> str:
    action = _first_person(cue.action, cue.actor)
    if cue.task not in (*MISSES, "complication"):
        return action
    return _HOPE.sub("", action) or action


def _first_person(action: str, actor: str) -> str:
    """A sentence that opens with the hero's name would be told as somebody else's deed."""
    words = actor.split()
    names = dict.fromkeys([actor, " ".join(words[:1] + words[-1:]), *words]) if words else {}
    for name in map(re.escape, names):
        opening = rf"(^|[.!?] ){name}"
        action = re.sub(rf"{opening}['’]s(?= )", r"\1My", action)
        action = re.sub(rf"{opening}(?= [a-z])", r"\1I", action)
    return action
