"""JSON and YAML, held to the limits, and their values as text."""

import json
import re
import warnings
from contextlib import suppress
from itertools import chain, islice
from typing import Any

import rapidjson
from ruamel.yaml import YAML, MappingNode, SequenceNode
from ruamel.yaml.error import YAMLError

from engine.base import IllegalInput
from yesbut.library import limits
from yesbut.library.grids.notes import Notes
from yesbut.library.readers.text import plain

_JSON = r'\s*(?:(?://.*\n|/\*[^*]*\*/)\s*){0,50}(?:\{\s*(?:["}]|//|\Z)|\[\s*(?:[{"]|\]\s*\Z|\[[\s\[{"]))'
_TOO_DEEP = f"It has more than {limits.NESTING} levels of nesting, which is the limit."


def language_of(text: str, suffix: str) -> str:
    if re.match(_JSON, text) or (suffix == "json" and text.lstrip()[:1] in ("{", "[")):
        return "JSON"
    lines = [line for line in text[:30_000].split("\n") if line.strip()]
    fields = [line for line in lines if re.fullmatch(r" *(?:- )?[a-z_$<][\w.<-]*:(?: .*)?", line)]
    nests = any(line[0] in " -" for line in fields) and any(line.endswith(":") for line in fields)
    looks_so = nests and len(fields) > 0.6 * len(lines) and "---" not in lines[1:]
    return "YAML" if looks_so or suffix in ("yaml", "yml") else ""


def load_json(text: str, notes: Notes) -> Any:
    limits.check(text.count("{") + text.count("["), limits.VALUES, "values")
    try:
        loaded = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        loaded = _lenient(text, error, notes)
    except (RecursionError, ValueError) as error:
        raise IllegalInput(_TOO_DEEP if type(error) is RecursionError else "A number is too long.") from None
    return _bounded([loaded])[0]


def _lenient(text: str, error: json.JSONDecodeError, notes: Notes) -> Any:
    with suppress(ValueError, RecursionError):
        if error.msg == "Extra data" and text[error.pos] == "{":
            # An object on each line, as in Foundry's packs.
            return [json.loads(line, strict=False) for line in text.split("\n") if line.strip()]
        notes.add("Comments or trailing commas, which JSON does not allow, were skipped.")
        return rapidjson.loads(text, parse_mode=rapidjson.PM_COMMENTS | rapidjson.PM_TRAILING_COMMAS)
    cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
    why = "it stops short" if cut else error.msg.lower().removesuffix(" at")
    raise IllegalInput(f"Line {error.lineno}, column {error.colno}: the JSON is broken ({why}). Mend it.")


def load_yaml(text: str) -> Any:
    limits.check(len(text), limits.YAML_LENGTH, "characters of YAML")
    # YAML 1.2: Datasworn uses an anchor's name twice, and "No" must stay a word.
    yaml = YAML(typ="safe", pure=True)
    yaml.allow_duplicate_keys, yaml.max_depth = True, limits.NESTING + 1
    try:
        with warnings.catch_warnings(action="ignore"):
            # Bounded before it is built, as aliases of aliases multiply.
            built = map(yaml.constructor.construct_document, _bounded(list(yaml.compose_all(text))))
            loaded = [each for each in built if each is not None]
    except IllegalInput:
        raise
    except (YAMLError, ValueError, TypeError, LookupError, AssertionError) as error:
        where = f"Line {mark.line + 1}: the" if (mark := getattr(error, "problem_mark", None)) else "The"
        broken = f"{where} YAML is broken. Mend it, or save its rows as plain text."
        raise IllegalInput(_TOO_DEEP if "Depth" in type(error).__name__ else broken) from None
    return loaded[0] if len(loaded) == 1 else loaded


def _bounded(tops: list[Any]) -> list[Any]:
    level, count = tops, 0
    for _ in range(limits.NESTING + 1):
        level = list(islice(chain.from_iterable(map(_inside, level)), limits.VALUES + 1))
        limits.check(count := count + len(level), limits.VALUES, "values")
    if level:
        raise IllegalInput(_TOO_DEEP)
    return tops


def _inside(value: Any) -> Any:
    if isinstance(value, MappingNode | SequenceNode):
        return chain(*value.value) if isinstance(value, MappingNode) else value.value
    return value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()


def as_dict(value: Any) -> dict[Any, Any]:
    return value if isinstance(value, dict) else {}


def fields_of(value: Any) -> dict[str, Any]:
    """An object's fields, whatever their letter case, spaces and underscores, without the nulls."""
    return {field_name(name): held for name, held in as_dict(value).items() if held is not None}


def field_name(key: Any) -> str:
    return str(key).lower().replace("_", "").replace(" ", "")


def first(fields: dict[str, Any], names: str) -> Any:
    return next((fields[name] for name in names.split() if fields.get(name, "") not in ("", [])), None)


def text_of(value: Any) -> str:
    """On one line. Empty for what is no text or number."""
    value = f"{value:.12g}" if isinstance(value, float) else value
    return " ".join(plain(str(value)).split()) if type(value) in (str, int) else ""
