"""The notes of a preview: what was assumed or skipped, and why."""

from collections.abc import Iterator

from engine.words import shortened, upper_first

SHOWN = 3


class Notes(dict[str, list[str | int]]):
    def add(self, note: str, *where: str | int) -> None:
        """The same note at many places stays one line. A number is a line of the file."""
        self.setdefault(note, []).extend(where)

    def lines(self) -> Iterator[str]:
        for note, places in self.items():
            where = ", ".join(f"line {at}" if isinstance(at, int) else at for at in places[:SHOWN])
            more = f" and {len(places) - SHOWN:,} more" if places[SHOWN:] else ""
            yield f"{upper_first(where)}{more}: {note}" if places else note


def cited(text: str) -> str:
    return f"“{shortened(' '.join(text[:200].split()), 40)}”"
