"""Plain questions to whichever endpoint the environment names, files of JSON lines, and steps over one."""

import argparse
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import json_repair

from yesbut.llm.client import Call, Messages
from yesbut.llm.settings import load_settings

Row = dict[str, Any]


def ask(prompts: Sequence[Messages], at_once: int) -> list[str]:
    def one(messages: Messages) -> str:
        return [*Call(load_settings()).stream(lambda _: messages, 2000, 0.8)][-1]

    with ThreadPoolExecutor(at_once) as pool:
        return list(pool.map(one, prompts))


def labels(questions: Sequence[str], at_once: int) -> list[Row]:
    found = [json_repair.loads(text) for text in ask([[("user", each)] for each in questions], at_once)]
    return [each if isinstance(each, dict) else {} for each in found]


def read(path: Path) -> list[Row]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]


def write(path: Path, rows: Iterable[Row]) -> None:
    path.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), encoding="utf-8")


def run_step(
    parser: argparse.ArgumentParser,
    steps: Mapping[str, Callable[[argparse.Namespace], Iterable[Row]]],
    score: Callable[[list[Row]], None],
) -> None:
    """Run the step that the command line names. Each rewrites the file, and `score` only reads it."""
    parser.formatter_class = argparse.RawTextHelpFormatter
    parser.add_argument("step", choices=[*steps, "score"])
    parser.add_argument("file", type=Path)
    parser.add_argument("ids", nargs="*")
    parser.add_argument("--at-once", type=int, default=4)
    args = parser.parse_args()
    if args.step == "score":
        score(read(args.file))
    else:
        write(args.file, steps[args.step](args))
