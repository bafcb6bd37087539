"""Wording a request in a server's dialect, and rewording it after a refusal."""

import re
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from yesbut.llm.errors import Failure
from yesbut.llm.habits import Dialect
from yesbut.llm.schemas import response_format

# Tokens on top of the reply's own, for a model that thinks first.
_THINKING_ROOM = 4000
_OPTIONAL = frozenset({"temperature", "stream_options"})
_CAP_FIELDS = {"max_tokens": "max_completion_tokens", "max_completion_tokens": "max_tokens"}
_SYSTEM = re.compile(
    r"system.{0,12}(role|message|prompt|instruction)|role.{0,60}system|developer instruction|alternate"
)


def fields(dialect: Dialect, cap: int, temperature: float, schema: type[BaseModel] | None) -> dict[str, Any]:
    """All of a request but its model and messages."""
    asked = {
        "stream": True,
        "stream_options": {"include_usage": True},
        "temperature": temperature,
        "reasoning_effort": dialect.effort,
        dialect.cap_field: cap + _THINKING_ROOM * _leaves_room(dialect, schema is not None),
        "response_format": response_format(schema, dialect.format) if schema and dialect.format else None,
    }
    return {name: value for name, value in asked.items() if value is not None and name not in dialect.refused}


def for_a_thinker(dialect: Dialect) -> Dialect:
    """It thought though it was asked not to, so ask for little and leave it room."""
    return replace(dialect, thinks=True, effort=dialect.effort and "low")


def reworded(dialect: Dialect, first: Dialect, failure: Failure, structured: bool, hosted: bool) -> Dialect:
    """What to try next, or `dialect` itself if nothing is left. `first` is what this call began with."""
    said = failure.said
    if failure.cause == "thinking":
        return dialect if dialect.thinks else for_a_thinker(dialect)
    if failure.cause not in ("refused", "server"):
        return dialect
    formatted = structured and dialect.format is not None
    looser = replace(dialect, format="json_object" if dialect.format == "json_schema" else None)
    if formatted and re.search(r"response.?format|schema|json.(object|mode)|structured.output|grammar", said):
        return looser
    # A chat template's complaint can arrive as a 500.
    if "system" not in dialect.refused and _SYSTEM.search(said):
        return replace(dialect, refused=dialect.refused | {"system"})
    if failure.cause == "server":
        # So can a local server's at a schema. From a provider or a gateway, a 5xx is only an outage.
        return looser if formatted and failure.status == 500 and not hosted else dialect
    if (named := _without_what_is_named(dialect, said, structured)) != dialect:
        return named
    if formatted:
        return looser
    # A refusal that names nothing gets the plainest request. The format was not to blame, so it comes back.
    plain = replace(dialect, refused=dialect.refused | _OPTIONAL, effort=None)
    return dialect if plain == dialect else replace(plain, format=first.format, may_think_unseen=False)


def _without_what_is_named(dialect: Dialect, said: str, structured: bool) -> Dialect:
    cap_field, other = dialect.cap_field, _CAP_FIELDS[dialect.cap_field]
    if cap_field in said and cap_field not in dialect.refused:
        too_large = re.search(r"too (large|high|big)|at most|less than|exceed|maximum|range|> ?\d", said)
        if too_large and _leaves_room(dialect, structured):
            return replace(dialect, thinks=False, may_think_unseen=False)
        return replace(dialect, cap_field=other, refused=dialect.refused | {cap_field})
    named = {name for name in _OPTIONAL if name in said}
    if re.search(r"\bstream(ing)?\b", said):
        named |= {"stream", "stream_options"}
    if named - dialect.refused:
        return replace(dialect, refused=dialect.refused | named)
    if dialect.effort and re.search("reasoning|think", said):
        return replace(dialect, effort="low" if dialect.effort == "none" else None)
    return dialect


def _leaves_room(dialect: Dialect, structured: bool) -> bool:
    # A structured reply is acted on as it arrives and cannot start again, so it has room from the first.
    return dialect.thinks or dialect.effort == "low" or (structured and dialect.may_think_unseen)
