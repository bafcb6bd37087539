"""What a reply leaves behind: notebook entries and things to try, each held to its limits."""

from collections.abc import Collection, Sequence
from typing import Any

from engine.decisions import NO_ROLL
from engine.game import Game
from engine.notes import Note
from engine.sheet import Suggestion
from engine.terms import LONGEST_NAME, LONGEST_TEXT
from engine.words import shortened, tidy
from yesbut.gm.replies import Reading, Result

_MOST_OF_A_KIND = 5
_MOST_IDEAS = 3
_LONGEST_IDEA = 160
_LATEST_DUE = 9


def notes(reply: Reading | Result, heroes: Collection[str], known: Sequence[Note]) -> list[Note]:
    attitudes = {each.name.casefold(): each.attitude for each in known if each.kind == "person"}
    party = {name.casefold() for name in heroes}
    found = []
    for person in reply.people[:_MOST_OF_A_KIND]:
        parts = person.model_dump()
        # The state forgets whoever leaves the scene, so a friend would come back as a stranger.
        if person.here and not person.attitude:
            parts["attitude"] = attitudes.get(tidy(person.name).casefold())
        # A character's wants are their player's to decide, and they are nobody's company.
        if tidy(person.name).casefold() in party:
            parts = {"name": person.name, "text": person.text}
        found.append(_note("person", parts))
    for thread in reply.threads[:_MOST_OF_A_KIND]:
        due = min(thread.due, _LATEST_DUE) if thread.due and thread.due > 0 else None
        found.append(_note("thread", thread.model_dump() | {"due": due}))
    found += [_note(fact.kind, fact.model_dump()) for fact in reply.facts[:_MOST_OF_A_KIND]]
    return [note for note in found if note.name]


def ideas(reply: Reading | Result, game: Game[Any]) -> list[Suggestion]:
    """One with no move that the game knows is read when it is clicked, like a typed line."""
    moves = {move.id for move in game.moves if move.group == "action"}
    return [
        Suggestion(
            move=idea.move if idea.move in moves else NO_ROLL,
            text=text,
            aim=line(idea.aim, LONGEST_NAME),
            aim_text=line(idea.aim_text, _LONGEST_IDEA),
        )
        for idea in reply.next[:_MOST_IDEAS]
        if (text := line(idea.text, _LONGEST_IDEA))
    ]


def line(text: str, longest: int) -> str:
    return shortened(tidy(text), longest)


def _note(kind: str, parts: dict[str, Any]) -> Note:
    for key, value in parts.items():
        if isinstance(value, list):
            parts[key] = list(filter(None, (line(each, LONGEST_NAME) for each in value[:_MOST_OF_A_KIND])))
        elif isinstance(value, str):
            parts[key] = line(value, LONGEST_NAME if key == "name" else LONGEST_TEXT)
    return Note.model_validate(parts | {"kind": kind})
