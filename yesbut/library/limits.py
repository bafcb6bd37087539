"""How much a file may hold. Each limit is far above real use, and docs/material.md lists them."""

from engine.base import IllegalInput

MEGABYTES = 10
BYTES = MEGABYTES * 2**20
LINES = 200_000
CELLS = 500_000
COLUMNS = 100
TABLES = 1_000
ROWS = 50_000
ROW_LENGTH = 5_000
NAME_LENGTH = 80
ENTRIES = 10_000
ENTRY_LENGTH = 100_000
KEYS = 100_000
PATTERNS = 200
NESTING = 40
VALUES = 1_000_000
MARKS = 500_000
YAML_LENGTH = 1_000_000
UNPACKED_MEGABYTES = 50
AREA = 5_000_000


def check_size(data: bytes, what: str) -> None:
    if len(data) > BYTES:
        raise IllegalInput(f"{what} is larger than {MEGABYTES} MB, which is the limit. Split it.")


def check(count: int, most: int, what: str) -> None:
    if count > most:
        raise IllegalInput(f"It has more than {most:,} {what}, which is the limit. Split it or trim it.")
