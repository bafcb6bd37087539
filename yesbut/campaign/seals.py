"""What each step carries so that `verify` can tell other rules from an edit, however the rules change."""

import hashlib
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from pydantic_core import to_json

import engine
from engine.games import REGISTRY
from engine.words import tidy


def rules_fingerprint(game_id: str) -> str:
    """Of the engine's core and the game's code and tables."""
    return _fingerprint(REGISTRY[game_id])


def seal(said: str, state_version: int, record: dict[str, Any], position: bytes) -> str:
    """A checksum of a step as it is saved. It shows up accidents and edits, not forgery."""
    return _digest(to_json([tidy(said), state_version, record | {"seal": ""}]) + position)


@cache
def _fingerprint(module: str) -> str:
    file = Path(str(import_module(module).__file__))
    own = file.parent.rglob("*") if file.stem == "game" else [file]
    core = Path(engine.__file__).parent
    files = [*(path for path in core.rglob("*") if core / "games" not in path.parents), *own]
    # The same on every system, whatever the order of its paths and the ends of its lines.
    texts = [path.read_bytes().replace(b"\r\n", b"\n") for path in files if path.suffix in (".py", ".yaml")]
    return _digest(b"\0".join(sorted(texts)))


def _digest(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=8).hexdigest()
