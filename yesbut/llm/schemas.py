"""Asking a server for JSON of a given shape."""

from typing import Any

from pydantic import BaseModel

from yesbut.llm.habits import Format


def response_format(model: type[BaseModel], kind: Format) -> dict[str, Any]:
    if kind != "json_schema":
        return {"type": kind}
    schema = model.model_json_schema()
    strict = _strict(schema, schema.get("$defs", {}))
    return {"type": kind, kind: {"name": "reply", "strict": True, "schema": strict}}


def _strict(node: dict[str, Any], named: dict[str, Any]) -> dict[str, Any]:
    """The subset that strict servers take. A model that holds itself has no such form.

    Every key is required, which also keeps the keys in order: grammars put optional ones last.
    """
    if "$ref" in node:
        node = named[node["$ref"].rpartition("/")[2]] | node
    strict: dict[str, Any] = {}
    for keyword, value in node.items():
        match keyword:
            case "properties":
                strict[keyword] = {name: _strict(each, named) for name, each in value.items()}
                strict |= {"required": list(value), "additionalProperties": False}
            case "anyOf" | "oneOf":
                strict["anyOf"] = [_strict(each, named) for each in value]
            case "prefixItems":
                strict[keyword] = [_strict(each, named) for each in value]
            case "items":
                strict[keyword] = _strict(value, named)
            case "const":
                strict["enum"] = [value]
            case "$ref" | "$defs" | "default" | "discriminator" | "required" | "title":
                pass
            case _:
                strict.setdefault(keyword, value)
    return strict
