"""Random tables in JSON and YAML: Datasworn's, Foundry's, 5etools' and home-made ones."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from yesbut.library import limits
from yesbut.library.grids import lists, markup, odds
from yesbut.library.grids.grid import Grid, Line, role
from yesbut.library.grids.ranges import in_step, is_span, number, rise, spans_in
from yesbut.library.readers.data import as_dict, field_name, fields_of, first, text_of

# Fields that hold a table's rows, and those that only describe it.
_ROWS = re.compile(r"rows|(?:oracle)?table|results|entries|items|options|values|list|roll|data")
_NAME, _DICE = "name title caption", "dice die formula diceexpression roll"
_ABOUT = {*_NAME.split(), *_DICE.split(), "description", "source", "author", "id", "license", "tags"}
_TEXTS = "text result name content entry item value label summary text2 text3 title detail description"


def grids_in_data(loaded: Any, kind: str) -> list[Grid]:
    """Empty if it may be something else. Unless it is surely a table, rows with fields must give odds."""
    return _plain(loaded, "", surely=kind == "table") or list(_nested(loaded, [], {}, surely=False))


def _plain(value: Any, title: str, surely: bool) -> list[Grid]:
    """The tables of a value that is nothing but lists of rows, perhaps by name."""
    if isinstance(value, list):
        limits.check(len(value), limits.ROWS, "rows")
        if str not in map(type, value) or list in map(type, value):
            return _flat([as_dict(row) for row in value], title, surely)
        # In YAML, "- Key: opens a door" is an object.
        texts = ("; ".join(": ".join(map(text_of, p)) for p in as_dict(r).items() or [[r]]) for r in value)
        return lists.read_list(lists.points_in(enumerate(texts, 1)), title)
    grids, fields, items = list[Grid](), fields_of(value), as_dict(value).items()
    pairs = _lines([key, "" if isinstance(held, list) else held] for key, held in items)
    name = _cell(first(fields, _NAME)) or title
    ranged = sorted((row for row in pairs if is_span(row.at(0))), key=lambda row: spans_in(row.cells[:1]))
    if sum(bool(row.at(1)) for row in ranged) >= len(pairs) / 2 > 0:
        return [Grid(ranged, ["Roll", "Result"], name)]
    if pairs[1:] and all(row.at(0)[:1].isupper() and number(row.at(1)) is not None for row in pairs):
        return [Grid(pairs, ["Result", "Weight"], title)]
    about = {f for f in _ABOUT if not isinstance(fields.get(f), list | dict) or (name and f == "tags")}
    for key, held in (rest := [(key, held) for key, held in items if held and field_name(key) not in about]):
        is_own = _ROWS.fullmatch(field_name(key)) and len(rest) == 1
        if not (found := _plain(held, name if is_own else _cell(key), surely)):
            return []
        for grid in found:
            grid.dice = grid.dice or odds.dice_in(_cell(first(fields, _DICE)))
            grid.aliases += [f"{name}: {grid.title}"] * (name not in ("", grid.title))
        limits.check(len(grids := grids + found), limits.TABLES, "tables")
    return grids


def _flat(rows: list[dict[Any, Any]], title: str, surely: bool) -> list[Grid]:
    """Rows whose fields are the columns of a sheet."""
    roles = set(map(role, map(_cell, header := list(dict.fromkeys(key for row in rows for key in row)))))
    is_ranged = "low" in roles or any(isinstance(fields_of(row).get("range"), list) for row in rows)
    # A program's export has ids, pictures and tables inside rows, which are no columns.
    is_export = (is_ranged and "result" in roles) or any(str(key).startswith(("_", "$")) for key in header)
    is_export = is_export or any(_holds_rows(*pair) for row in rows for pair in row.items())
    if is_export or not header or not (surely or roles & {"roll", "weight", "low"}):
        return []
    limits.check(len(header), limits.COLUMNS, "columns")
    limits.check(len(header) * len(rows), limits.CELLS, "cells")
    lines = _lines(map(row.get, header) for row in rows)
    return [Grid([line for line in lines if line.filled()], [*map(_cell, header)], title)]


def _holds_rows(key: Any, held: Any) -> bool:
    is_listed = isinstance(held, list) and _ROWS.fullmatch(field_name(key)) and not is_span(_cell(held))
    return bool(is_listed) or isinstance(held, dict) or (isinstance(held, list) and any(map(as_dict, held)))


def _nested(value: Any, path: list[str], about: dict[str, Any], surely: bool) -> Iterator[Grid]:
    """Every list, however deep, that has odds or is called a table. `about` is the table's own fields."""
    if isinstance(value, list):
        if grid := _ranged(value, about):
            # In Datasworn, a column of a table has only a name such as "Outlands".
            least = 1 + text_of(about.get("oracletype")).startswith("column")
            grid.title, *grid.aliases = [": ".join(path[-count:]) for count in range(least, 5)]
            grid.dice = odds.dice_in(_cell(first(about, _DICE)))
            yield grid
        yield from (grid for each in filter(as_dict, value) for grid in _nested(each, path, {}, surely))
    path = [*path, name] if (name := _cell(first(fields := fields_of(value), _NAME))) else path
    for key, held in as_dict(value).items():
        if _ROWS.fullmatch(kind := field_name(key)) or (name and kind.endswith("table")):
            is_table = name and (surely or kind in ("table", "roll")) and _holds_rows(key, held) and not about
            yield from [*_nested(held, path, fields, False)] or (_plain(held, name, True) if is_table else [])
        elif isinstance(held, dict | list):
            # A field's name says what its rows are, unless they or their tables have names.
            inner = held[:1] if isinstance(held, list) else [held, *held.values()][:2]
            is_named = any(first(fields_of(each), _NAME) for each in inner)
            below = path if is_named else [*path, _cell(key).replace("_", " ").capitalize()]
            yield from _nested(held, below, fields if "dice" in fields else {}, kind.endswith("tables"))


def _ranged(rows: list[Any], about: dict[str, Any]) -> Grid | None:
    if all(isinstance(row, list) for row in [about.get("collabels"), *rows]):
        return Grid(_lines(rows), [*map(_cell, about["collabels"])])
    lines = {at: _columns(row) for at, row in enumerate(map(fields_of, rows), 1) if row}
    spans = spans_in(roll for roll, _, result, _ in lines.values() if result)
    if spans and (in_step(spans) or (about and rise(spans)) or "formula" in about):
        # Datasworn has rows with no numbers, which cannot be rolled.
        ranged = [Line(at, [roll or "-", *texts]) for at, (roll, _, *texts) in lines.items()]
        return Grid(ranged, ["Roll", "Result", "Description"])
    weighted = [Line(at, cells[1:]) for at, cells in lines.items() if cells[2]]
    header = ["Chance" if rows and "chance" in fields_of(rows[0]) else "Weight", "Result", "Description"]
    are_weights = about and 2 * sum(number(row.at(0)) is not None for row in weighted) > len(lines)
    return Grid(weighted, header) if are_weights else None


def _columns(row: dict[str, Any]) -> list[str]:
    """A row's range, weight, result and description."""
    low, high = first(row, "min floor low from"), first(row, "max ceiling high to")
    roll = _cell(first(row, "range roll") or [low, low if high is None else high])
    roll, weight = roll if is_span(roll) else "", _cell(first(row, "weight chance probability"))
    # A home-made row may call its result anything, such as "weapon".
    keys = [key for key in _TEXTS.split() if key in row] or [key for key in row if not role(key)][:1]
    result, *others = dict.fromkeys(filter(None, (_cell(row[key]) for key in keys if roll or weight))) or [""]
    # Foundry's descriptions often start with the name again.
    again = (rest := "; ".join(others)).startswith(result) and re.match(" ?[:.—–-] ", rest[len(result) :])
    return [roll, weight, result, rest[len(result) + again.end() :] if again else rest]


def _lines(rows: Iterable[Iterable[Any]]) -> list[Line]:
    return [Line(at, [*map(_cell, row)]) for at, row in enumerate(rows, 1)]


def _cell(value: Any) -> str:
    """A pair of numbers is a range. 5etools wraps cells in objects."""
    if isinstance(value, dict):
        return _cell(first(value, "roll exact entry entries") or [value.get("min"), value.get("max")])
    if isinstance(value, list):
        is_range = len(value) == 2 and all(text_of(end).isdecimal() for end in value)
        return ("-" if is_range else ", ").join(filter(None, map(_cell, value)))
    # In YAML, a row of true or false is still a word.
    return str(value) if isinstance(value, bool) else markup.words_of(text_of(value))
