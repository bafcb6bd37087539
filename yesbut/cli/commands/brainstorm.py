"""`yesbut brainstorm`: ideas for what happens in a situation."""

import sys
from argparse import ArgumentParser, Namespace

from engine.decisions import check_word
from engine.desk.cards import Card
from engine.desk.ideas import Ask
from engine.games import DEFAULT
from yesbut.cli.desk_flags import add_desk, backgrounds, best, narrator
from yesbut.cli.flags import emit, whole_number
from yesbut.desk import ideas
from yesbut.desk.aide import Aide
from yesbut.desk.requests import Conversation, Deliver, Outcome
from yesbut.text import reading

EXAMPLE = 'yesbut brainstorm "Past a guard in a flooded tunnel" --move dont_get_caught --outcome 4-5'


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("situation", nargs="*", metavar="SITUATION", help="what is going on, in a line")
    add_desk(parser, DEFAULT)
    parser.add_argument("--move", default="", metavar="M", help="a move's id or name; none for no roll")
    parser.add_argument(
        "--outcome", default="", metavar="O", help="complication (or 4-5), failure or critical"
    )
    parser.add_argument("--prompt", metavar="WORD", help="the Prompt of a critical, Psi or a Scouting Party")
    parser.add_argument("--dangerous", action="store_true", help="you announced a danger, so Harm is legal")
    parser.add_argument("--count", type=whole_number(1, 1000), default=3, metavar="N", help="how many (3)")
    parser.add_argument("--sparks", action="store_true", help="a few words each, not text to read aloud")


def run(args: Namespace) -> None:
    background = min(backgrounds(args), key=lambda each: each.game.id != DEFAULT)
    prompt = "" if args.prompt is None else check_word(args.prompt)
    if prompt:
        reading.start([])
        reading.wait()
    asked = {
        key: getattr(args, key) for key in ("move", "outcome", "seed", "as_written", "sparks", "dangerous")
    }
    ask = Ask(
        game=background.game.id, situation=" ".join(args.situation), prompt=prompt, mood=args.tone, **asked
    )
    ask = ideas.settled(ask, background)
    drafts = ideas.brainstorm(ask, background, args.count)

    def write(aide: Aide, batch: slice, deliver: Deliver, made: list[Card]) -> Outcome:
        talk = Conversation([("", card) for card in made[-15:]])
        return aide.ideas(ask, batch.stop - batch.start, deliver, talk, drafts[batch])

    if not args.json:
        emit(args, {}, f"{ideas.heading(ask, background)}\n")
    found = 0
    for card in best(background, drafts, args.count, write):
        found += 1
        record = {key: card[key] for key in ("text", "effect", "later")} | {
            "title": card.name,
            "uses": card.uses,
        }
        # Programs look for the Prompt in `text`, and the tables put it in the brief.
        record["text"] = f"{card['text']} {card.get('brief') * bool(ask.prompt)}".strip()
        record |= {"brief": card.get("brief"), "tone": card.data["tone"], "narrator": narrator(card)}
        notes = [
            card.get("brief") and f"Your part: {card['brief']}",
            card["effect"],
            card.get("ways") and f"In play: {card['ways']}",
            card["later"] and f"Later: {card['later']}",
            card.uses and f"Uses: {', '.join(card.uses)}",
        ]
        text = "\n  ".join(
            [f"{card.name or card.label}: {card['text']}", *(str(each) for each in notes if each)]
        )
        emit(args, record | ask.model_dump(include={"outcome", "prompt"}), f"{text}\n")
    if found < args.count:
        print(f"The tables hold only {found} different ideas that are legal here.", file=sys.stderr)
