"""A whole party from one form. Its answers travel in the opening's action, so it replays like any move."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from engine.base import GameState, IllegalInput
from engine.decisions import Answer, Decision, check, check_text, picked
from engine.decks import Draws, Prose
from engine.notes import Note
from engine.table import Table
from engine.terms import LONGEST_NAME
from engine.words import listed

# One character: each field's key, to its text or its option's id.
Row = dict[str, str]

NAME = "name"


@dataclass(frozen=True)
class PartyForm:
    most: int
    # One character's. The first is the name, and one with `least=0` may stay blank.
    fields: Callable[[], Sequence[Decision]]
    # What each field may be drawn from, to suit what a row has so far.
    ideas: Callable[[Row, str], Sequence[str]]

    def answers(self, rows: Sequence[Row], where: str = "", own_dice: bool = False) -> dict[str, Answer]:
        """For the opening's action. Whatever is blank is drawn when it is played."""
        found = {"size": Answer(text=str(len(rows))), "where": Answer(text=where)}
        for at, row in enumerate(rows):
            found |= {f"{at}.{key}": Answer(text=value) for key, value in row.items() if value.strip()}
        return found | ({"dice": picked("own")} if own_dice else {})

    def filled(self, rows: Sequence[Row], seed: int) -> list[Row]:
        return self._filled(rows, Prose(GameState(seed=seed)))

    def seat(self, table: Table[Any]) -> tuple[list[Row], str]:
        """Hand the table to a human GM. Gives the characters, and where they start if the form says."""
        action, fields = table.action, self.fields()
        size = action.get("size").text or str(self.most)
        if size not in map(str, range(1, self.most + 1)):
            raise IllegalInput(f"A table seats 1 to {self.most} characters.")
        rows = [{each.key: action.get(f"{at}.{each.key}").text for each in fields} for at in range(int(size))]
        rows = self._filled(rows, table)
        table.state.human_gm, table.state.own_dice = True, action.get("dice").pick == "own"
        table.aside(f"At the table: {listed([row[NAME] for row in rows])}.")
        if action.text:
            table.write(Note(kind="fact", name="The premise", text=action.text))
        return rows, check_text(action.get("where").text, LONGEST_NAME)

    def _filled(self, given: Sequence[Row], draws: Draws) -> list[Row]:
        fields = self.fields()
        rows = [
            {each.key: _checked(each, row, at) for each in fields} for at, row in enumerate(given, start=1)
        ]
        names = [row[NAME].casefold() for row in rows]
        if twice := next(
            (row[NAME] for row in rows if row[NAME] and names.count(row[NAME].casefold()) > 1), ""
        ):
            raise IllegalInput(f"Two characters are called {twice}. Give each a name of their own.")
        for row in rows:
            # The name comes last, as it may go with the rest.
            for field in (*fields[1:], fields[0]):
                if field.least and not row[field.key]:
                    taken = {each[field.key].casefold() for each in rows}
                    ideas = self.ideas(row, field.key)
                    row[field.key] = draws.pick(
                        [each for each in ideas if each.casefold() not in taken] or ideas
                    )
        return rows


def _checked(field: Decision, row: Mapping[str, str], number: int) -> str:
    if not (value := row.get(field.key, "").strip()):
        return ""
    try:
        answer = check(field, picked(value) if field.kind == "choose" else Answer(text=value))
    except IllegalInput as error:
        raise IllegalInput(f"Character {number}, {field.question}: {error}") from error
    return answer.pick or answer.text
