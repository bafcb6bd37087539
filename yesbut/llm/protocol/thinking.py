"""Keeping a model's reasoning out of the story."""

import re

_NAMES = "think|thinking|thought|reasoning"
# Harmony's channels: all before the final one is reasoning. Some servers leave only their names.
_FINAL = r"(?:<\|start\|>assistant)?<\|channel\|>final[^<]{0,20}(?:<\|constrain\|>[^<]{0,20})?<\|message\|>"
_OPEN = re.compile(
    rf"<(?:{_NAMES})>|\[THINK\]|<\|channel>|(?:<\|start\|>assistant)?<\|channel\|>|<\|start\|>|^analysis(?-i:(?=[A-Z]))",
    re.I,
)
_CLOSE = re.compile(rf"</(?:{_NAMES})>|\[/THINK\]|</?channel\|>", re.I)
_CHANNEL = re.compile(rf"{_FINAL}|assistantfinal")
_END = re.compile(r"<\|(?:end|return)\|>")
# The start of a tag that the next chunk may finish.
_HALF_TAG = re.compile(r"[<\[][/|]?[A-Za-z]{0,9}\|?$")
_MUSING = re.compile(
    r"\s*(?:(?:okay|ok|alright|hmm+|so|first),? (?:so|the|let|i|we)\b|let me |let's see"
    r"|(?:we|i) (?:need|should|must)|the (?:user|player) |analysis$)",
    re.I,
)


def visible(raw: str, unopened: bool = False, ended: bool = False) -> str:
    """The part of a reply so far that is meant for the player.

    Some chat templates open the thinking tag themselves, so only its close arrives. Text that starts like
    reasoning, or comes from a model known to do this (`unopened`), is held until that close or the end.
    """
    *channels, final = _CHANNEL.split(raw)
    *thought, text = _CLOSE.split(final)
    # Story that stood before an opened block stays.
    kept = "".join(parts[0] for each in thought if len(parts := _OPEN.split(each)) > 1)
    if not (thought or channels or ended) and (unopened or _MUSING.match(text)):
        return ""
    text = _END.split(kept + _OPEN.split(text)[0])[0]
    return text if ended else _HALF_TAG.sub("", text)


def closes_unopened(raw: str) -> bool:
    close = _CLOSE.search(raw) or _CHANNEL.search(raw)
    return bool(close and close.start() and not _OPEN.search(raw, 0, close.start()))
