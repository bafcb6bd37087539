"""CSV, TSV and their kin: which separator makes the columns."""

import csv
import re
from collections import Counter

from yesbut.library import limits
from yesbut.library.grids.grid import Grid, Line, role
from yesbut.library.grids.ranges import DASH, is_number, is_span
from yesbut.library.grids.sheets import TOP, grids_in_sheet, names_columns, trimmed

_SAMPLE = 30_000
_LISTED = re.compile(r" *(?:[-*+](?:[ \t]|$)|[•◦▪‣●○·\uf0b7]|\d{1,6}[.)] +\S|[a-z][.)](?: |$))")
_QUOTED = re.compile(r'(?<![^,;|\t\n])"(?:[^"]++|"")++"(?![^,;|\t\n])')
_NUMBERED = re.compile(rf"(?<![^\t\n])(\d{{1,4}}(?:{DASH}\d{{1,4}})?)[.):]? (?=\w)")


def split(text: str, separator: str, first_line: int = 1) -> list[Line]:
    """The rows that hold anything. A line with a stray quote stands alone, and swallows no other."""
    lines = re.sub(f'" +(?={re.escape(separator)}|\n|$)', '"', text).split("\n")
    rows, at = [], 0
    while at < len(lines):
        ahead = (f"{lines[index]}\n" for index in range(at, min(at + 200, len(lines))))
        reader = csv.reader(ahead, delimiter=separator, strict=True, skipinitialspace=True)
        try:
            cells, used = next(reader), reader.line_num
        except csv.Error:
            cells, used = lines[at].split(separator), 1
        if "".join(cells).strip():
            rows.append(Line(first_line + at, cells))
        at += used
    return rows


def read_delimited(text: str, is_sheet: bool, first_line: int = 1) -> list[Grid]:
    """The tables in separated text, or none if nothing shows that it has columns."""
    sample = text[:_SAMPLE]
    aligned = split(_aligned(sample), "\t")[:200]
    if told := re.match(r'(?i)\s{0,20}"?sep=([,;|\t:~^])"?[,;\t ]*\n', text):
        separator, text = told[1], "\n" * told[0].count("\n") + text[told.end() :]
    elif sum(sum(map(bool, map(_NUMBERED.match, row.cells))) > 1 for row in aligned) > max(
        1, len(aligned) / 2
    ):
        # A numbered list that is printed in two columns or more.
        separator, text = "\t", _NUMBERED.sub(r"\1\t", _aligned(text))
    elif any((scores := {mark: _evidence(sample, mark, is_sheet) for mark in "\t;,|"}).values()):
        separator = max(scores, key=scores.__getitem__)
    elif any("weight" in map(role, row.cells) or sum(map(is_span, row.cells)) > 1 for row in aligned[:TOP]):
        # A range and a result lined up with spaces read better as a list. Weights and pairs do not.
        if _evidence(_aligned(sample), "\t", False) < 2:
            return []
        separator, text = "\t", _aligned(text)
    else:
        return []
    return grids_in_sheet(split(text, separator, first_line), separator)


def _aligned(text: str) -> str:
    return re.sub(r"  +", "\t", re.sub(r"(?m)^ +", "", text))


def _evidence(sample: str, separator: str, is_sheet: bool) -> float:
    """Above 0 if this separator makes columns. Sentences have commas too, so it takes more than a count."""
    if separator not in _QUOTED.sub("", sample):
        return 0
    raw, lines = split(sample, separator)[:200], sample.split("\n")
    rows = trimmed([row for row in raw if len(row.filled()) <= 2 * limits.COLUMNS])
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
    if sum(any(map(is_number, row.cells)) for row in wide) >= max(0.6 * len(wide), min(2, len(rows))):
        return 2 + share
    if separator == "\t":
        return 1 + share
    # With no header and no numbers, only a separator with no space after it is not punctuation.
    is_even = max(Counter(len(row.cells) for row in wide).values()) >= 0.8 * len(wide)
    return share if len(tight) >= 0.8 * len(wide) and (is_sheet or is_even) and len(wide) > 1 else 0
