"""Jinja's sandbox keeps a template from reaching out. This also keeps a user's own from running away."""

import time
from collections.abc import Mapping, Sized
from pathlib import Path
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined, nodes
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

_LONGEST = 400_000
_LARGEST_FACTOR = 1000
_SECONDS = 1.0
# Whatever a template does again, it does in one of these.
_REPEATABLE = (nodes.For, nodes.Macro, nodes.CallBlock, nodes.Block)


class Sandbox(ImmutableSandboxedEnvironment):
    def __init__(self, folders: list[Path], filters: Mapping[str, Any]) -> None:
        super().__init__(
            loader=FileSystemLoader(folders),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
        )
        self.filters.update(filters)

    def render(self, names: list[str], data: Mapping[str, Any]) -> str:
        return self.select_template(names).render(data).strip()


class BoundedSandbox(Sandbox):
    """For one rendering. It compiles a check of the time and of sizes into each template."""

    intercepted_binops = frozenset({"*", "**"})

    def __init__(self, folders: list[Path], filters: Mapping[str, Any]) -> None:
        super().__init__(folders, filters)
        self._until = time.thread_time() + _SECONDS
        # These do as much work as a number tells them to, with no loop to check in.
        del self.globals["lipsum"], self.filters["slice"]

    def render(self, names: list[str], data: Mapping[str, Any]) -> str:
        text = ""
        for piece in self.select_template(names).generate(data):
            text = self.check(text + piece)
        return text.strip()

    def check(self, value: Any) -> Any:
        if time.thread_time() > self._until:
            raise TimeoutError("it takes too long")
        if isinstance(value, str | list | tuple) and len(value) > _LONGEST:
            raise ValueError("it writes too much")
        return value

    def compile(self, source: Any, name: Any = None, filename: Any = None, *args: Any, **kwargs: Any) -> Any:
        tree = self.parse(source, name, filename)
        for assignment in list(tree.find_all(nodes.Assign)):
            assignment.node = _checked(assignment.node)
        for node in [tree, *tree.find_all(_REPEATABLE)]:
            check = nodes.ExprStmt(_checked(nodes.Const(None))).set_lineno(node.lineno)
            node.body.insert(0, check)  # type: ignore[attr-defined]
        tree.set_environment(self)
        return super().compile(tree, name, filename, *args, **kwargs)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        sizes = (len(each) if isinstance(each, Sized) else abs(each) for each in (left, right))
        if operator == "**" or max(sizes) > _LARGEST_FACTOR:
            raise ValueError("it multiplies too much")
        return left * right


def _checked(value: nodes.Node) -> nodes.Call:
    return nodes.Call(nodes.EnvironmentAttribute("check"), [value], [], None, None, lineno=value.lineno)
