"""The GM desk against the same model as a plain chatbot with the same notes, and with no model, judged blind.

    python -m benchmarks.gm.desk answer cases.jsonl run.jsonl    the desk, the tables and the chatbot answer
    python -m benchmarks.gm.desk items run.jsonl items.jsonl     shuffled questions for a judge
    python -m benchmarks.gm.desk judge items.jsonl labels.jsonl  the endpoint's model answers them
    python -m benchmarks.gm.desk score run.jsonl labels.jsonl

`answer` and `judge` use the endpoint in the environment. No request depends on another, and all are sent at
once unless `--at-once` says fewer. Each line of cases.jsonl is one of:

    {"campaign": "salt", "game": "outcasts", "party": [{"name": "Pip", "species": "Canik", "perk": "slippery",
     "talent": "", "tool": "", "motivation": "", "item": ""}], "where": "", "premise": "", "notes": ""}
    {"campaign": "salt", "situation": "Pip lifts the keys", "move": "dont_get_caught", "outcome": "4-5"}
    {"campaign": "salt", "kind": "mercenary", "theme": "a lawyer who never uses violence"}

A line with `party` sets up a campaign as Run a table does. A character's keys are that form's (in Mad
Science: name, best, next, worst, mania, grounding, asset), and blanks are drawn. `notes` is what Paste notes
takes: "Name: text" lines under the headings People, Places, Things, Threads, Clocks, Secrets or Facts, with
"Wants:", "Manner:" or "Secret:" lines under an entry. A line under no heading is a secret. A case gives
`game` in place of `campaign` if it has none, and may have `prompt`, `tone` and `as_written`. The move `none`
is "something happens".

An item is {"id", "question"}. Its label is the JSON object that the question asks for, with that `id` added.
"""

import argparse
import hashlib
import os
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

from benchmarks.gm import endpoint
from benchmarks.gm.endpoint import Row
from engine.desk.cards import Card
from engine.desk.ideas import Ask, Reading, Style
from engine.games import get_game
from yesbut.campaign import Campaign, Store
from yesbut.campaign.human_gm import pasted
from yesbut.desk import cards, formats, ideas
from yesbut.desk.aide import Aide
from yesbut.desk.background import Background
from yesbut.desk.requests import Conversation
from yesbut.llm.runtime import runtime
from yesbut.llm.settings import Settings, load_settings
from yesbut.text import reading

CHATBOT = """You are helping the game master of the tabletop game {game}, in the middle of a session. \
These are the rules:

{rules}

Their notes:

{notes}"""
SCENE = """You are an experienced, demanding game master of the tabletop game {game}, in mid-session.

Your notes:
{notes}

The rules that bear on this:
{rule}

You asked an assistant: {request}

"""
IDEAS = """It answered:
{answer}

Answer with JSON alone, with one entry for each numbered idea: {{"ideas": [{{
"usable": true if you could use it as it reads,
"specific": true if it belongs to this very situation or campaign and not to any,
"useless": true if it makes no sense here or gives you nothing to work with,
"misread": true if it, or the reading above it, gets wrong who is doing what, to whom or where,
"illegal": true if the rules forbid it after this result}}]}}"""
CARD = """It answered:
{answer}

Answer with JSON alone: {{"why": "one sentence", "fits": true if every part of it fits what you asked for}}"""
PAIR = """Answer A:
{a}

Answer B:
{b}

Which would you rather get, with your players waiting? Weigh how well it fits the moment, the rules and your \
campaign, how inventive it is, and how readily you could use it.

Answer with JSON alone: {{"why": "one sentence", "better": "A" or "B"}}"""
_MODEL_VARIABLES = ("OPENAI_API_KEY", "OPENAI_BASE_URL", "YESBUT_MODEL")


def seated(store: Store, row: Row) -> tuple[Background, str]:
    """The campaign, and all that is in it as a chatbot is given it."""
    game = get_game(row["game"])
    form = game.move("run_table").party
    assert form
    answers = form.answers(row["party"], row.get("where", ""))
    campaign = Campaign.create(store, game.id, "run_table", 1, row.get("premise", ""), answers=answers)
    for jotting in pasted.read(row.get("notes", "")):
        campaign.notebook.write(jotting.note())
    party = [
        f"{panel.title} ({panel.subtitle}): "
        + "; ".join(
            [
                *(f"{m.label} {m.value}" for m in panel.meters),
                *(f"{e.label}: {e.text}" for e in panel.entries),
            ]
        )
        for panel in game.sheet(campaign.head().step.state).panels
        if panel.kind == "character"
    ]
    notes = [row.get("premise"), "The party:", *party, row.get("where"), row.get("notes")]
    return Background(game, store, campaign), "\n".join(filter(None, notes))


def _shown(dealt: list[Card], read: Reading | None = None, aside: str = "") -> str:
    """As the page has it."""
    said = "; ".join(f"{part}: {text}" for part, text in read or () if text)
    texts = [formats.plain(card) + f"\n  Uses: {', '.join(card.uses)}" * bool(card.uses) for card in dealt]
    numbered = [f"{at}. {text}" for at, text in enumerate(texts, 1)] if read else texts
    return "\n\n".join(filter(None, [said and f"Read as {said}", aside, *numbered]))


def prepared(
    case: Row, seed: int, background: Background, settings: Settings
) -> tuple[Row, Callable[[], Row]]:
    """What needs no model, and the desk's one call."""
    style = Style(as_written=case.get("as_written", False), mood=case.get("tone", ""))
    aide, written, row = Aide(background, settings), dict[int, Card](), dict(case)
    if "kind" in case:
        kind, ask = cards.find_kind(case["kind"], [background])[1], None
        drafts = list(cards.generate(background, kind, 1, case["theme"], seed, style.as_written))
        call = partial(aide.cards, kind, drafts, case["theme"], style, written.__setitem__, ())
        request, rules = f"Make me a {kind.form.label}: {case['theme']}", kind.form.rules
    else:
        asked = {key: case.get(key, "") for key in ("situation", "move", "outcome", "prompt")}
        ask = ideas.settled(
            Ask(game=background.game.id, seed=seed, **asked, **style.model_dump()), background
        )
        drafts, angle = ideas.brainstorm(ask, background), background.desk.tables.moves[ask.move]
        call = partial(aide.ideas, ask, 3, written.__setitem__, Conversation(), drafts)
        request = (
            f"{ask.situation}\n({ideas.heading(ask, background)})\nGive me three different ideas for what "
        )
        request += "happens, each with its effect under the rules."
        rules = [ask.move, angle.like, "dice", "rolling", "feelings", *angle.results[ask.outcome].rules]
    request += f" Tone: {style.mood}." * bool(style.mood) + " We use no house rules." * style.as_written
    shown = (
        each
        for each in background.game.rules()
        if each.id in rules or each.id in _HOUSE * (not style.as_written)
    )
    row |= {"request": request, "rule": "\n".join(f"{each.title}: {each.text}" for each in shown)}

    def desk() -> Row:
        # One case's failure must not step the model down for another.
        runtime.give_another_chance()
        outcome = call()
        dealt = [card for _, card in sorted((dict(enumerate(drafts)) | written).items())]
        text = _shown(dealt, (outcome.reading or ask.reading) if ask else None, outcome.answer)
        return {"desk": text, "from_tables": len(dealt) - len(written), "notice": outcome.notice}

    return row | {"tables": _shown(drafts, ask.reading if ask else None)}, desk


# House rules that an idea's effect may rest on, so that a judge does not take them for mistakes.
_HOUSE = ("alarm", "gm_moves", "debts", "danger", "costs")


def answer(args: argparse.Namespace) -> list[Row]:
    settings, lines, rows, calls, prompts = load_settings(), endpoint.read(args.source), [], [], []
    if not settings.has_model:
        raise SystemExit("Set OPENAI_BASE_URL and YESBUT_MODEL first.")
    reading.start([])
    reading.wait()
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder))
        # Setting a table up is not what is measured, so it is done with no model.
        with patch.dict(os.environ, dict.fromkeys(_MODEL_VARIABLES, "") | {"YESBUT_HOME": folder}):
            tables = {line["campaign"]: seated(store, line) for line in lines if "party" in line}
        for at, case in enumerate(line for line in lines if "party" not in line):
            background, notes = (
                tables[case["campaign"]]
                if "campaign" in case
                else (Background(get_game(case["game"])), "None.")
            )
            game, (row, call) = background.game, prepared(case, at, background, settings)
            rules = "\n".join(f"{rule.title}: {rule.text}" for rule in game.rules() if rule.origin == "rule")
            rules = (args.rules / f"{game.id}.txt").read_text("utf-8", "replace") if args.rules else rules
            rows.append(row | {"id": at, "game": game.name, "notes": notes})
            prompts.append([("system", CHATBOT.format(rules=rules, **rows[-1])), ("user", row["request"])])
            calls.append(call)
        with ThreadPoolExecutor(args.at_once) as pool:
            ours = [pool.submit(call) for call in calls]
            theirs = [pool.submit(endpoint.ask, [prompt], 1) for prompt in prompts]
            return [
                row | desk.result() | {"chatbot": chatbot.result()[0]}
                for row, desk, chatbot in zip(rows, ours, theirs, strict=True)
            ]


def _questions(rows: list[Row]) -> Iterator[tuple[str, Row, str, str]]:
    """Each item's id, its case, what it tests (for a pair, the desk's side) and its question."""
    sides = ["AB"[at % 2] for at in range(len(rows))]
    Random(3).shuffle(sides)
    for row, side in zip(rows, sides, strict=True):
        a, b = (row["desk"], row["chatbot"])[:: 1 if side == "A" else -1]
        asked = {
            key: (CARD if "kind" in row else IDEAS).format(answer=row[key]) for key in ("desk", "tables")
        }
        for what, question in (asked | {side: PAIR.format(a=a, b=b)}).items():
            key = hashlib.sha256(f"{row['id']} {what} {question}".encode()).hexdigest()[:10]
            yield key, row, what, SCENE.format(**row) + question


def items(args: argparse.Namespace) -> list[Row]:
    found = [
        {"id": key, "question": question} for key, _, _, question in _questions(endpoint.read(args.source))
    ]
    return sorted(found, key=lambda item: item["id"])


def judge(args: argparse.Namespace) -> list[Row]:
    asked = endpoint.read(args.source)
    found = endpoint.labels([item["question"] for item in asked], args.at_once)
    return [label | {"id": item["id"]} for item, label in zip(asked, found, strict=True)]


def score(rows: list[Row], labels: list[Row]) -> list[str]:
    by_id, counts, missing = {label["id"]: label for label in labels}, dict[str, list[bool]](), 0
    for key, row, what, _ in _questions(rows):
        label, found = by_id.get(key, {}), list[tuple[str, object]]()
        if what in ("A", "B") and label.get("better") in ("A", "B"):
            found = [(name, label["better"] == what) for name in ("Desk preferred", f"  for {_sort(row)}")]
        elif "kind" in row and "fits" in label:
            found = [(f"{what.title()}: cards that fit their theme", label["fits"])]
        for idea in label.get("ideas", []):
            measures = {"usable and specific": idea["usable"] and idea["specific"]}
            measures |= {name: idea[name] for name in ("illegal", "useless", "misread")}
            found += [(f"{what.title()}: ideas {name}", value) for name, value in measures.items()]
        missing += not found
        for name, value in found:
            counts.setdefault(name, []).append(bool(value))
    lines = [
        f"{name}: {sum(each)} of {len(each)} ({sum(each) / len(each):.0%}){_TARGETS.get(name, '')}"
        for name, each in sorted(counts.items(), key=lambda pair: pair[0].replace("  for", "Desk preferred,"))
    ]
    words = [sum(len(row[side].split()) for row in rows) // len(rows) for side in ("desk", "chatbot")]
    return [
        *lines,
        f"Of the desk's, from the tables in the model's place: {sum(row['from_tables'] for row in rows)}",
        f"Words: {words[0]} against the chatbot's {words[1]}. Items with no label: {missing}",
    ]


def _sort(row: Row) -> str:
    return "themes" if "kind" in row else "situations"


_TARGETS = {
    "Desk preferred": "; target at least 60%",
    "Desk: ideas usable and specific": "; target at least 85%",
    "Desk: ideas illegal": "; target none",
    "Desk: cards that fit their theme": "; target all",
    "Tables: ideas useless": "; target at most 10%",
    "Tables: ideas misread": "; target at most 5%",
}


def main(words: list[str] | None = None) -> None:
    steps = {"answer": answer, "items": items, "judge": judge}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("step", choices=[*steps, "score"])
    parser.add_argument("source", type=Path)
    parser.add_argument("target", type=Path)
    parser.add_argument(
        "--rules", type=Path, help="a folder of GAME.txt for the chatbot, in place of the Rules page"
    )
    parser.add_argument("--at-once", type=int, default=200)
    args = parser.parse_args(words)
    if args.step == "score":
        print("\n".join(score(endpoint.read(args.source), endpoint.read(args.target))))
    else:
        endpoint.write(args.target, steps[args.step](args))


if __name__ == "__main__":
    main()
