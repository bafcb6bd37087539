"""The house GM's guess at an invention's name, where the card gives none. It decides nothing else."""

import re

# The tables have better names than these.
_VAGUE = {"gadget", "device", "thing", "tool", "machine", "contraption"}
_NOT_NEW = re.compile(r"(?:the|my|our|his|her|its|their|these|those|sure|notes|plans|friends)\b", re.I)
_BUILT = re.compile(
    r"\b(?:(?P<fix>fix|repair|mend|patch up|rewire)\w* (?:the|my|our|an?)"
    r"|(?:buil[dt]|ma[dk]e|invent|rig|brew|gr[eo]w|knock|cobble|assemble|construct|create|breed|weld|mix)\w*"
    r"(?: up| together| myself)?(?: an?| some(?P<some>)|(?P<bare>)(?= (?:[\w-]+ )?[\w-]+[^\Wsui]s\b)))"
    r" (?P<what>[\w'’ -]{3,40}?)(?= (?:to|out|from|with|that|which|for|and|so|using|in|on)\b|[,.!;]|$)",
    re.IGNORECASE,
)


def invention_in(text: str) -> str:
    """What the player says that they build or mend, if the sentence is plain enough to tell."""
    # In "I weld a colander to a fan to make a mind shield", the first is only a part.
    purpose = re.search(r"\b(?:to|and) (?=(?:make|build|create) an? )", text, re.I)
    found = _BUILT.search(text, purpose.end() if purpose else 0)
    if not found or found["what"].casefold() in _VAGUE:
        return ""
    what = found["what"].strip()
    # "Make" is as often a figure of speech, so it needs a maker, and more than one word for what is made.
    figure = " " not in what or not text[: found.start()].rstrip()[-1:].isalpha()
    if found[0].casefold().startswith(("make", "made")) and figure:
        return ""
    if found["some"] is None and found["bare"] is None:
        return f"mended {what}" if found["fix"] else what
    # The tables' sentences need a singular. "I make the lights" and "I make his boots" name nothing new.
    return "" if _NOT_NEW.match(what) else f"{'set' if what.endswith('s') else 'batch'} of {what}"
