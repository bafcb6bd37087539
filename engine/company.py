"""The people who are in the scene with the party. The notebook keeps everyone else."""

from engine.base import GameState, Person
from engine.notes import Note
from engine.words import same

MOST_COMPANY = 6


def find(state: GameState, name: str) -> Person | None:
    return next((each for each in state.company if same(each.name, name)), None)


def admit(state: GameState, note: Note) -> None:
    """Let a note on a person bring them in, take them out, or change their attitude."""
    for old in note.aka:
        state.rename(old, note.name)
    person = next(filter(None, (find(state, name) for name in (note.name, *note.aka))), None)
    if person is None and note.here:
        state.company.append(person := Person(name=note.name))
    if person is None:
        return
    person.name, person.attitude = note.name, note.attitude or person.attitude
    person.along &= person.attitude != "hostile"
    if note.here is False:
        state.company.remove(person)
    if len(state.company) > MOST_COMPANY:
        state.company.remove(min(state.company, key=lambda each: each.along))


def leave_company(state: GameState) -> None:
    """The scene changes, and only those who come along are still there."""
    state.company = [each for each in state.company if each.along]
