"""JSON and YAML, held to the limits, and their values as text."""

import json
import re
import warnings
from collections.abc import Callable, Iterable
from itertools import chain
from typing import Any

import rapidjson
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from engine.base import IllegalInput
from yesbut.library import limits
from yesbut.library.grids.notes import Notes
from yesbut.library.readers.text import plain

_JSON = re.compile(
    r'\s*(?:(?://.*\n|/\*[^*]*\*/)\s*){0,50}(?:\{\s*(?:["}]|//|\Z)|\[\s*(?:[{"]|\]\s*\Z|\[[\s\[{"]))'
)
_YAML_LINE = re.compile(r" *(?:- )?[a-z_$<][\w.<-]*:(?: .*)?")
_TOO_DEEP = f"It has more than {limits.NESTING} levels of nesting, which is the limit."


def is_json(text: str, suffix: str) -> bool:
    return bool(_JSON.match(text)) or (suffix == "json" and text.lstrip()[:1] in ("{", "["))


def is_yaml(text: str, suffix: str) -> bool:
    lines = [line for line in text[:30_000].split("\n") if line.strip()]
    fields = [line for line in lines if _YAML_LINE.fullmatch(line)]
    nests = any(line[0] in " -" for line in fields) and any(line.endswith(":") for line in fields)
    return suffix in ("yaml", "yml") or (nests and len(fields) > 0.6 * len(lines) and "---" not in lines[1:])


def load_json(text: str, notes: Notes) -> Any:
    limits.check(text.count("{") + text.count("["), limits.VALUES, "values")
    try:
        try:
            loaded = json.loads(text, strict=False)
        except json.JSONDecodeError as error:
            loaded = _lenient(text, error, notes)
    except RecursionError:
        raise IllegalInput(_TOO_DEEP) from None
    except IllegalInput:
        raise
    except ValueError:
        raise IllegalInput("The JSON has a number too long to read.") from None
    _bound(
        loaded,
        lambda value: value.values() if isinstance(value, dict) else value if isinstance(value, list) else (),
    )
    return loaded


def _lenient(text: str, error: json.JSONDecodeError, notes: Notes) -> Any:
    try:
        if error.msg == "Extra data" and text[error.pos] == "{":
            # An object on each line, as in Foundry's packs.
            return [json.loads(line, strict=False) for line in text.split("\n") if line.strip()]
        loaded = rapidjson.loads(text, parse_mode=rapidjson.PM_COMMENTS | rapidjson.PM_TRAILING_COMMAS)
    except ValueError:
        cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        why = "it stops short" if cut else error.msg.lower().removesuffix(" at")
        where = f"Line {error.lineno}, column {error.colno}"
        raise IllegalInput(f"{where}: the JSON is broken ({why}). Mend it or export it again.") from None
    notes.add("Comments or trailing commas, which JSON does not allow, were skipped.")
    return loaded


def load_yaml(text: str) -> Any:
    limits.check(len(text), limits.YAML_LENGTH, "characters of YAML")
    # YAML 1.2: Datasworn uses an anchor's name twice, and "No" must stay a word.
    yaml = YAML(typ="safe", pure=True)
    yaml.allow_duplicate_keys, yaml.max_depth = True, limits.NESTING + 1
    try:
        with warnings.catch_warnings(action="ignore"):
            nodes = list(yaml.compose_all(text))
            for node in nodes:
                # Before it is built, as aliases of aliases multiply.
                _bound(
                    node,
                    lambda n: chain(*n.value) if n.id == "mapping" else n.value if n.id == "sequence" else (),
                )
            loaded = [each for each in map(yaml.constructor.construct_document, nodes) if each is not None]
    except IllegalInput:
        raise
    except (YAMLError, ValueError, TypeError, LookupError, AssertionError) as error:
        if "depth" in type(error).__name__.lower():
            raise IllegalInput(_TOO_DEEP) from None
        where = f"Line {mark.line + 1}: the" if (mark := getattr(error, "problem_mark", None)) else "The"
        raise IllegalInput(f"{where} YAML is broken. Mend it, or save its rows as plain text.") from None
    return loaded[0] if len(loaded) == 1 else loaded


def _bound(top: Any, children: Callable[[Any], Iterable[Any]]) -> None:
    level, count = [top], 0
    for _ in range(limits.NESTING + 1):
        below: list[Any] = []
        for value in level:
            below += children(value)
            limits.check(count + len(below), limits.VALUES, "values")
        level, count = below, count + len(below)
    if level:
        raise IllegalInput(_TOO_DEEP)


def fields_of(value: Any) -> dict[str, Any]:
    """An object's fields, whatever their letter case, spaces and underscores, without the nulls."""
    pairs = value.items() if isinstance(value, dict) else ()
    return {field_name(name): held for name, held in pairs if held is not None}


def field_name(key: Any) -> str:
    return str(key).lower().replace("_", "").replace(" ", "")


def first(fields: dict[str, Any], names: str) -> Any:
    return next((fields[name] for name in names.split() if fields.get(name, "") not in ("", [])), None)


def text_of(value: Any) -> str:
    """On one line. Empty for what is no text or number."""
    value = f"{value:.12g}" if isinstance(value, float) else value
    is_text = isinstance(value, str | int) and not isinstance(value, bool)
    return " ".join(plain(str(value)).split()) if is_text else ""
