"""The notes of a preview: what was assumed or skipped, and why."""

from engine.words import shortened

SHOWN = 3


class Notes(dict[str, list[str]]):
    def add(self, note: str, where: str | int | None = None) -> None:
        """The same note at many places stays one line. A number is a line of the file."""
        places = self.setdefault(note, [])
        if where is not None:
            places.append(f"line {where}" if isinstance(where, int) else where)

    def lines(self) -> tuple[str, ...]:
        return tuple(_line(note, places) for note, places in self.items())


def _line(note: str, places: list[str]) -> str:
    more = f" and {len(places) - SHOWN:,} more" if len(places) > SHOWN else ""
    where = ", ".join(places[:SHOWN])
    return f"{where[0].upper()}{where[1:]}{more}: {note}" if places else note


def cited(text: str) -> str:
    return f"“{shortened(' '.join(text[:200].split()), 40)}”"
