"""`yesbut roll`: one roll outside any campaign."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence

from engine.decisions import Answer, Decision, check_word, plain_answer
from engine.dice import read_faces
from engine.facts import Cued, DiceRolled
from engine.game import LoneRoll
from engine.games import get_game
from yesbut.cli.flags import add_game, emit, whole_number
from yesbut.gm import lone
from yesbut.llm.settings import load_settings
from yesbut.text import reading
from yesbut.text.meaning import download, model
from yesbut.text.phrases import obstacle_in

EXAMPLE = 'yesbut roll dont_get_caught --dice 1,3 --prompt goo --action "I hide in the laundry"'


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("move", metavar="MOVE", help="a move's id or name")
    add_game(parser)
    parser.add_argument("--dice", metavar="5,1", help="the faces, in place of a roll")
    parser.add_argument(
        "--no-trait", action="store_true", help="Outcasts: no Trait helps, so a 6 counts as 5"
    )
    parser.add_argument("--bonus", type=whole_number(-20, 20), metavar="N", help="Mad Science: the modifier")
    parser.add_argument("--action", default="", metavar="TEXT", help="what the character does")
    parser.add_argument("--prompt", metavar="WORD", help="the Prompt, if one is called for")


def _match(word: str, catalogue: Mapping[str, Sequence[str]]) -> str:
    """One roll never waits for a download, and loads the meaning model only for a word that is not listed."""
    listed = any(word.casefold() in words for words in catalogue.values())
    if catalogue and not listed and model.wanted() and download.cached():
        reading.start(games=[])
        reading.wait()
    return reading.match_word(word, catalogue)


def run(args: Namespace) -> None:
    game = get_game(args.game)
    word = None if args.prompt is None else check_word(args.prompt)

    def reply(decision: Decision) -> Answer:
        if not (word and decision.one_word):
            return plain_answer(decision)
        return Answer(text=word, match=_match(word, game.catalogues().get(decision.catalogue, {})))

    request = LoneRoll(
        move=game.move(args.move).id,
        seed=args.seed,
        dice=None if args.dice is None else read_faces(args.dice),
        unaided=args.no_trait,
        bonus=args.bonus,
        action=args.action,
        against=obstacle_in(args.action[:500]),
    )
    facts, result = lone.roll(game, request, reply, load_settings())
    rolled = next((fact for fact in facts if isinstance(fact, DiceRolled)), None)
    cued = next((fact.outcome for fact in facts if isinstance(fact, Cued) and fact.outcome), None)
    receipts = [fact.receipt for fact in facts if fact.receipt]
    record = {
        "move": request.move,
        "outcome": cued or (rolled.outcome if rolled else "success"),
        "dice": rolled.faces if rolled else [],
        "receipts": receipts,
        "narration": result.text,
        "narrator": result.narrator,
    }
    heading = game.move(request.move).name + (f" {rolled.faces}" if rolled else "")
    emit(args, record, "\n".join([heading, *(f"  {line}" for line in receipts), "", result.text]))
    if result.notice:
        print(result.notice, file=sys.stderr)
