"""A GM's pasted notes as notebook entries. A model's sorting comes back as an outline too, to be reviewed."""

import re
import textwrap
from collections.abc import Iterable
from typing import Literal

from engine.base import IllegalInput
from engine.desk.notebook_cards import MOST_SEGMENTS
from engine.notes import Note
from engine.words import tidy
from yesbut.campaign.history import History
from yesbut.campaign.human_gm import calls
from yesbut.campaign.notebook.notebook import LONGEST_TEXT
from yesbut.errors import Trouble
from yesbut.gm.replies import Part

Kind = Literal["person", "place", "thing", "thread", "clock", "secret", "fact"]

LONGEST_PASTE, MOST_ENTRIES = 20_000, 200
# The first of each is the one that an outline is written with.
HEADINGS: dict[Kind, tuple[str, ...]] = {
    "person": ("people", "npcs", "cast"),
    "place": ("places", "scenes", "locations"),
    "thing": ("things", "items"),
    "thread": ("threads",),
    "clock": ("clocks",),
    "secret": ("secrets",),
    "fact": ("facts",),
}
_KIND_OF = {heading: kind for kind, headings in HEADINGS.items() for heading in headings}
_PARTS = {"wants": "want", "want": "want", "manner": "manner", "secret": "secret"}
_BULLET = re.compile(r"^(?:[-*+•]|\d{1,2}[.)]) +")
_NAMED = re.compile(r"(.{1,60}?)(?::| [-–—])(?: (.*))?")
_SEGMENTS = re.compile(r"[(\[]?(?<![\d/])(\d{1,2}) ?/ ?(\d{1,2})(?![\d/])[)\]]?[,.;]?")
_LONGEST_NAME, _USUAL_SEGMENTS = 60, 4


class Jotting(Part):
    kind: Kind
    name: str = ""
    text: str = ""
    want: str = ""
    manner: str = ""
    secret: str = ""
    # A clock's.
    ticked: int = 0
    segments: int = 0

    def note(self) -> Note:
        parts = self.model_dump(include={"name", "text", "want", "manner", "secret"})
        if self.kind == "secret":
            parts = {"name": self.name, "secret": _joined(self.text, self.secret)}
        elif self.kind == "clock":
            parts["text"] = f"A clock, at {self.ticked} of {self.segments}."
            parts["secret"] = _joined(self.text, self.secret)
        return Note.model_validate(
            parts | {"kind": {"secret": "fact", "clock": "thread"}.get(self.kind, self.kind)}
        )


class Sorted(Part):
    entries: list[Jotting]


def read(text: str, loose: Kind = "secret") -> list[Jotting]:
    """An entry to a line, under headings. Nothing is guessed: a line under none is kept whole, as `loose`."""
    _check_length(text)
    found: list[Jotting] = []
    kind: Kind | None = None
    last = None
    for raw in text.splitlines():
        if not (line := _BULLET.sub("", tidy(raw)).replace("**", "")):
            continue
        named = _NAMED.fullmatch(line)
        name, rest = (named[1], named[2] or "") if named else ("", line)
        if heading := _KIND_OF.get(line.strip("#: ").casefold()):
            kind, last = heading, None
        elif last and (part := _PARTS.get(name.casefold())) and (part == "secret" or kind == "person"):
            setattr(last, part, _joined(getattr(last, part), rest))
        # A secret with nobody to belong to must not become an open entry that is called "Secret".
        elif kind is None or line.startswith("#") or name.casefold() == "secret":
            kind = None if line.startswith("#") else kind
            found += whole(line, loose)
            last = None
        else:
            found.append(last := _entry(kind, name, rest))
    if len(found) > MOST_ENTRIES:
        raise IllegalInput(f"That makes {len(found):,} entries. Paste up to {MOST_ENTRIES} at a time.")
    return found


def whole(text: str, kind: Kind) -> list[Jotting]:
    """Word for word, in as many loose notes as it takes."""
    pieces = textwrap.wrap(tidy(text), LONGEST_TEXT, break_on_hyphens=False)
    return [Jotting(kind=kind, text=piece) for piece in pieces]


def sort(history: History, text: str) -> str:
    """The outline that the model makes of any notes, in one call. Raises `Trouble`."""
    _check_length(text)
    if not (lines := list(filter(None, map(tidy, text.splitlines())))):
        raise IllegalInput("Paste something first.")
    data = {"lines": lines, "party": history.game.brief(history.head().step.state).heroes}
    if not (made := _outline(calls.ask(history, "table/notes.j2", data, Sorted, 0.2).entries)):
        raise Trouble("The model found nothing to note.")
    return made


def _entry(kind: Kind, name: str, text: str) -> Jotting:
    if kind in ("secret", "fact") and not text:
        name, text = "", name
    elif not name and kind not in ("secret", "fact") and len(text) <= _LONGEST_NAME:
        name, text = text, ""
    entry = Jotting(kind=kind, name=name, text=text, segments=_USUAL_SEGMENTS * (kind == "clock"))
    for part in ("name", "text") if kind == "clock" else ():
        said = getattr(entry, part)
        for count in _SEGMENTS.finditer(said):
            ticked, segments = int(count[1]), int(count[2])
            rest = tidy(said.replace(count[0], "", 1)).strip(" ,;-–—")
            # A count in mid-sentence is part of what the sentence says.
            at_an_end = count.start() == 0 or count.end() == len(said)
            if (
                at_an_end
                and ticked <= segments
                and 0 < segments <= MOST_SEGMENTS
                and (rest or part == "text")
            ):
                return entry.model_copy(update={part: rest, "ticked": ticked, "segments": segments})
    return entry


def _outline(entries: Iterable[Jotting]) -> str:
    sections: dict[Kind, list[str]] = {kind: [] for kind in HEADINGS}
    for each in entries:
        name = tidy(each.name).replace(":", ",")
        if each.kind == "clock":
            name += f" {each.ticked}/{each.segments or _USUAL_SEGMENTS}"
        text, secret = tidy(each.text), tidy(each.secret)
        if each.kind == "secret":
            text, secret = _joined(text, secret), ""
        parts = {"Wants": tidy(each.want), "Manner": tidy(each.manner)} if each.kind == "person" else {}
        if line := ": ".join(filter(None, [name, text])):
            sections[each.kind].append(f"- {line}")
            sections[each.kind] += [f"  {a}: {b}" for a, b in (parts | {"Secret": secret}).items() if b]
        elif secret:
            sections["secret"].append(f"- {secret}")
    return "\n\n".join(
        "\n".join([HEADINGS[kind][0].title(), *lines]) for kind, lines in sections.items() if lines
    )


def _check_length(text: str) -> None:
    if len(text) > LONGEST_PASTE:
        raise IllegalInput(f"That is {len(text):,} characters. Paste up to {LONGEST_PASTE:,} at a time.")


def _joined(*parts: str) -> str:
    return " ".join(filter(None, parts))
