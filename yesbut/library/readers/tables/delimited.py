"""CSV, TSV and their kin: which separator makes the columns."""

import csv
import re
from collections import Counter

from yesbut.library import limits
from yesbut.library.grids.grid import Grid, Line, role
from yesbut.library.grids.ranges import DASH, is_number, is_span
from yesbut.library.grids.sheets import TOP, grids_in_sheet, names_columns, trimmed

_LISTED = re.compile(r" *(?:[-*+](?:[ \t]|$)|[•◦▪‣●○·\uf0b7]|\d{1,6}[.)] +\S|[a-z][.)](?: |$))")
_QUOTED = re.compile(r'(?<![^,;|\t\n])"(?:[^"]++|"")++"(?![^,;|\t\n])')
_NUMBERED = re.compile(rf"(?<![^\t\n])(\d{{1,4}}(?:{DASH}\d{{1,4}})?)[.):]? (?=\w)")


def split(text: str, separator: str, first_line: int = 1) -> list[Line]:
    """The rows that hold anything. A line with a stray quote stands alone, and swallows no other."""
    lines, rows, at = re.sub(f'" +(?={re.escape(separator)}|\n|$)', '"', text).split("\n"), {}, 0
    while at < len(lines):
        ahead = (f"{line}\n" for line in lines[at : at + 200])
        reader = csv.reader(ahead, delimiter=separator, strict=True, skipinitialspace=True)
        try:
            rows[at], at = next(reader), at + reader.line_num
        except csv.Error:
            rows[at], at = lines[at].split(separator), at + 1
    return [Line(first_line + at, cells) for at, cells in rows.items() if "".join(cells).strip()]


def read_delimited(text: str, is_sheet: bool, first_line: int = 1) -> list[Grid]:
    """The tables in separated text, or none if nothing shows that it has columns."""
    tabbed = re.sub(r"  +", "\t", re.sub(r"(?m)^ +", "", text))
    top = [row.cells for row in split(tabbed[:30_000], "\t")[:200]]
    if told := re.match(r'(?i)\s{0,20}"?sep=([,;|\t:~^])"?[,;\t ]*\n', text):
        separator, text = told[1], "\n" * told[0].count("\n") + text[told.end() :]
    elif sum(sum(map(bool, map(_NUMBERED.match, row))) > 1 for row in top) > max(1, len(top) / 2):
        # A numbered list that is printed in two columns or more.
        separator, text = "\t", _NUMBERED.sub(r"\1\t", tabbed)
    elif any((scores := {mark: _evidence(text[:30_000], mark, is_sheet) for mark in "\t;,|"}).values()):
        separator = max(scores, key=scores.__getitem__)
    else:
        # A range and a result lined up with spaces read better as a list. Weights and pairs do not.
        is_wide = any("weight" in map(role, row) or sum(map(is_span, row)) > 1 for row in top[:TOP])
        separator, text = "\t", tabbed if is_wide and _evidence(tabbed[:30_000], "\t", False) >= 2 else ""
    return grids_in_sheet(split(text, separator, first_line), separator)


def _evidence(sample: str, separator: str, is_sheet: bool) -> float:
    """Above 0 if this separator makes columns. Sentences have commas too, so it takes more than a count."""
    raw = split(sample, separator)[:200] if separator in _QUOTED.sub("", sample) else []
    rows, lines = trimmed([row for row in raw if len(row.filled()) <= 2 * limits.COLUMNS]), sample.split("\n")
    if not (wide := [row for row in rows if len(row.filled()) > 1]):
        padded = sum(line.endswith(separator) or line.lstrip("\t").startswith(separator) for line in lines)
        return 0.5 * (padded >= 0.9 * len(rows) > 0)
    share = len(wide) / len(rows)
    tight = [row for row in wide if re.search(f'{re.escape(separator)}(?! |$)|^"', lines[row.number - 1])]
    for row in filter(names_columns, rows[:TOP]):
        # "Name, rank and number" is a row of a list.
        is_plain = row in tight or all(map(role, row.filled())) or role(row.filled()[0]) == "roll"
        if is_plain or (is_sheet and row is wide[0]):
            return 3 + share
    is_list = sum(bool(_LISTED.match(row.cells[0])) for row in raw) > len(raw) / 2
    is_thousands = separator == "," and len(re.findall(r"\d,\d00(?!\d)|\d,\d{3} ", sample)) > len(wide) / 2
    # A title and an exporter's details do not count against the rows below them.
    if is_list or is_thousands or len(wide) < 0.6 * (len(rows) - min(rows.index(wide[0]), 3)):
        return 0
    has_numbers = sum(any(map(is_number, row.cells)) for row in wide) >= max(0.6 * len(wide), len(rows[:2]))
    if has_numbers or separator == "\t":
        return 1 + has_numbers + share
    # With no header and no numbers, only a separator with no space after it is not punctuation.
    is_even = max(Counter(len(row.cells) for row in wide).values()) >= 0.8 * len(wide)
    return share if len(tight) >= 0.8 * len(wide) and (is_sheet or is_even) and len(wide) > 1 else 0
