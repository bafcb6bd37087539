"""Narrate frozen situations from both games on a real model, and count what the player is shown.

    OPENAI_BASE_URL=http://localhost:11434/v1 YESBUT_MODEL=NAME python -m benchmarks.narration --out run.jsonl

Fallbacks, Prompt words, sizes and times are counted here. Whether prose contradicts the result, speaks for
the player or talks about rules takes a reader: the narrator's own checks cannot judge what they let through.
Add `"faults": [...]` to each line of the output, and total them with `--score run.jsonl`.
"""

import argparse
import json
import statistics
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from engine.facts import AnyFact, Cued, Fact, Passage
from engine.sheet import Brief
from yesbut.gm.narrator.request import Request
from yesbut.gm.narrator.telling import built_in, narrate, warm_up
from yesbut.llm.settings import Settings, load_settings

SITUATIONS = Path(__file__).with_name("narration_situations.jsonl")
JUDGED = ("contradicts", "speaks", "rules", "omits", "garbles")

_FACTS: TypeAdapter[list[Fact]] = TypeAdapter(list[AnyFact])
Row = dict[str, Any]


def read(path: Path) -> list[Row]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def request_for(situation: Row) -> Request:
    passage = Passage(Cued(**situation["cue"]), _FACTS.validate_python(situation["facts"]))
    recent = [(said, told) for said, told in situation["recent"]]
    return Request(
        situation["game"], passage, Brief(**situation["brief"]), recent, situation.get("recalled", [])
    )


def run(situations: list[Row], settings: Settings) -> Iterator[Row]:
    warm_up(settings)
    for situation in situations:
        request = request_for(situation)
        times = [time.perf_counter()]
        telling = narrate(request, settings, lambda _, times=times: times.append(time.perf_counter()))  # type: ignore[misc]
        times.append(time.perf_counter())
        cue = request.passage.cue
        yield {
            "id": situation["id"],
            "set": situation["set"],
            "task": cue.task,
            "action": cue.action,
            "prompt": cue.prompt,
            "facts": built_in(request.passage).text,
            "text": telling.text,
            "narrator": telling.narrator,
            "notice": telling.notice,
            "prompt_characters": sum(len(content) for _, content in telling.messages),
            "first_sentence_seconds": round(times[1] - times[0], 1),
            "seconds": round(times[-1] - times[0], 1),
        }


def report(rows: list[Row]) -> None:
    groups = {name: [row for row in rows if row["set"] == name] for name in ("tuning", "unseen")}
    for name, group in {**groups, "all": rows}.items():
        if not group:
            continue
        # The rest of a passage that a question cut in two has the Prompt in its cue, but the word is told.
        prompted = [
            row for row in group if row["prompt"] and row["prompt"].casefold() in row["facts"].casefold()
        ]
        counts = {
            "told by the built-in narrator": [row["narrator"] != "model" for row in group],
            "finished by the built-in narrator": [
                row["narrator"] == "model" and row["notice"] for row in group
            ],
            "the model only copied the facts": [
                row["narrator"] == "model" and not row["notice"] and row["text"] in row["facts"]
                for row in group
            ],
            "Prompt word shown": [row["prompt"].casefold() in row["text"].casefold() for row in prompted],
        }
        if all("faults" in row for row in group):
            counts |= {f"judged: {fault}": [fault in row["faults"] for row in group] for fault in JUDGED}
        print(f"{name}: {len(group)} situations")
        for label, marks in counts.items():
            if marks:
                count = sum(map(bool, marks))
                print(f"  {label:36}{count:3} of {len(marks):<3}{count / len(marks):5.0%}")
        print(f"  longest prompt: {max(row['prompt_characters'] for row in group):,} characters")
        print(
            f"  median first sentence: {statistics.median(r['first_sentence_seconds'] for r in group):.1f} s"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--set", choices=["tuning", "unseen", "all"], default="all")
    parser.add_argument("--only", nargs="+", metavar="ID", help="run just these situations")
    parser.add_argument("--situations", type=Path, default=SITUATIONS)
    parser.add_argument("--deadline", type=float, default=300, help="seconds a telling may take")
    parser.add_argument("--out", type=Path, help="write a line per situation here")
    parser.add_argument("--resume", action="store_true", help="skip the situations already in --out")
    parser.add_argument("--score", type=Path, help="total an earlier run, and call no model")
    args = parser.parse_args()
    if args.score:
        report(read(args.score))
        return
    settings = load_settings().changed(deadline=args.deadline)
    if not settings.has_model:
        raise SystemExit("Set OPENAI_BASE_URL and YESBUT_MODEL, or choose a model in Settings.")
    situations = [each for each in read(args.situations) if args.set in (each["set"], "all")]
    situations = [each for each in situations if not args.only or each["id"] in args.only]
    rows = read(args.out) if args.resume and args.out and args.out.exists() else []
    done = {row["id"] for row in rows}
    for row in run([each for each in situations if each["id"] not in done], settings):
        rows.append(row)
        print(f"{row['id']} [{row['task']}] {row['action']}\n  facts: {row['facts']}\n  shown: {row['text']}")
        print(f"  {row['seconds']} s {row['notice']}", flush=True)
        if args.out:
            lines = (json.dumps(each, ensure_ascii=False) + "\n" for each in rows)
            args.out.write_text("".join(lines), encoding="utf-8")
    report(rows)


if __name__ == "__main__":
    main()
