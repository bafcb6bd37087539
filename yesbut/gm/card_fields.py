"""The roll card's fields, as a model is told of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from engine import runner
from engine.decisions import Action, Decision, picked
from engine.game import Game, Move
from engine.games import get_game
from engine.kit.aims import ACTOR


@dataclass
class Offered:
    """A field of the roll card, with the moves and the characters that have it just so."""

    field: Decision
    moves: list[str]
    actors: list[str]
    # The options whose details an earlier field has given.
    explained: set[str]


def offered(game: Game[Any], state: Any, moves: Sequence[Move[Any]]) -> tuple[list[Offered], dict[str, str]]:
    """Every field that any card has now, each once, and why any card is blocked as it stands."""
    found: dict[tuple[object, ...], Offered] = {}
    blocked: dict[str, str] = {}
    for move in moves:
        bare = partial(Action, move=move.id, gm=not state.human_gm)
        _, card = runner.propose(game, state, bare())
        blocked |= {move.id: card.blocked} if card.blocked else {}
        actors = next((field.options for field in card.fields if field.key == ACTOR), [])
        cards = {
            each.label: runner.propose(game, state, bare(answers={ACTOR: picked(each.id)}))[1]
            for each in actors
        }
        for actor, each in (cards or {"": card}).items():
            for field in each.fields:
                same = (field.key, field.question, frozenset(field.options))
                given = {one for other in found.values() for one in other.field.options}
                explained = {one.id for one in field.options if one in given}
                entry = found.setdefault(same, Offered(field, [], [], explained))
                entry.moves += [move.id] * (move.id not in entry.moves)
                entry.actors += [actor] * (len(actors) > 1 and actor not in entry.actors)
    return list(found.values()), blocked


@cache
def standing(game_id: str) -> list[Offered]:
    """The text fields of a new campaign's cards. They never change, so they go where a cache holds them."""
    game = get_game(game_id)
    opening = next(move for move in game.moves if move.group == "opening")
    state = runner.act(game, runner.begin(game, 0), Action(move=opening.id)).state
    fields, _ = offered(game, state, [move for move in game.offered(state, "action") if move.card])
    return [each for each in fields if each.field.kind == "text"]
