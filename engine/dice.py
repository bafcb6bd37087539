"""Seeded dice and exact odds."""

import hashlib
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import product
from typing import Literal

from engine.base import Data, IllegalInput

Outcome = Literal["success", "complication", "failure", "critical"]


class Chance(Data):
    outcome: str
    label: str
    ways: int
    of: int


def chance(*parts: object) -> float:
    """A number in [0, 1) fixed by its parts. A hash, because `random` may change between Pythons."""
    digest = hashlib.blake2b("|".join(map(str, parts)).encode(), digest_size=8).digest()
    return (int.from_bytes(digest) >> 11) / 2**53


def throw(count: int, *parts: object) -> list[int]:
    return [1 + int(6 * chance("die", die, *parts)) for die in range(count)]


def odds(count: int, read: Callable[[Sequence[int]], str], labels: Mapping[str, str]) -> list[Chance]:
    """Count every way that the dice can fall. `labels` names and orders the outcomes."""
    ways = Counter(read(faces) for faces in product(range(1, 7), repeat=count))
    return [Chance(outcome=key, label=label, ways=ways[key], of=6**count) for key, label in labels.items()]


def read_faces(text: str) -> list[int]:
    """Read typed dice, such as "5, 1" or "5 1"."""
    parts = [part for part in re.split(r"[\s,;+]+", text) if part]
    if not parts or not all(re.fullmatch("[1-6]", part) for part in parts):
        raise IllegalInput("Give each die as a number from 1 to 6, such as 5,1.")
    return [int(part) for part in parts]


def check_faces(faces: Sequence[int], count: int) -> None:
    if not all(1 <= face <= 6 for face in faces):
        raise IllegalInput("A die shows a number from 1 to 6.")
    if len(faces) != count:
        raise IllegalInput(f"This roll takes {count_dice(count)}, and you gave {len(faces)}.")


def count_dice(count: int) -> str:
    return "1 die" if count == 1 else f"{count} dice"
