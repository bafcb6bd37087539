"""A stand-in party and scene, for a roll outside any campaign."""

from engine.base import IllegalInput
from engine.decisions import Action, picked
from engine.game import LoneRoll
from engine.games.outcasts.cards import PERK_MOVES
from engine.games.outcasts.content import TABLES
from engine.games.outcasts.creation import from_ready
from engine.games.outcasts.moment import MOVE_NAMES
from engine.games.outcasts.scenes import draft_scene
from engine.games.outcasts.state import Obstacle, Outcasts
from engine.table import Table

_TUNNEL_ACTIONS = ("raid", "meddle", "scouting_party")
_AT_PEOPLE = ("get_violent", "talk_it_over", "distraction")


def lone_roll(request: LoneRoll) -> tuple[Outcasts, Action]:
    move, dice = request.move, request.dice
    if request.bonus is not None:
        raise IllegalInput("Outcasts has no bonus to add: give more or fewer dice instead.")
    if move not in (*MOVE_NAMES, "psi", *_TUNNEL_ACTIONS):
        raise IllegalInput("That move is only made inside a campaign.")
    if dice is not None and move == "psi":
        raise IllegalInput("Psi takes no dice.")
    if dice is not None and not 1 <= len(dice) <= 3:
        raise IllegalInput(f"Outcasts rolls 1, 2 or 3 dice, and you gave {len(dice)}.")
    hero = from_ready(TABLES.people.ready[0])
    hero.perk = next((perk for perk in PERK_MOVES if perk == move), "leader")
    hero.zeal = int(move == "psi")
    state = Outcasts(seed=request.seed, party=[hero], free_play=True, tunnel_action_due=True)
    action = Action(move=move, text=request.action, dice=dice)
    if move in _TUNNEL_ACTIONS:
        return state, action
    table = Table(state, action)
    state.scene = draft_scene(table, table.pick(TABLES.own_scenes), 0)
    name, kind = ("the guard", "person") if move in _AT_PEOPLE else ("the trouble ahead", "barrier")
    state.scene.obstacles = [
        Obstacle.model_validate(
            {"id": state.new_id(), "name": name, "kind": kind, "revealed": True, "willing": True}
            | ({"rank": "guard"} if kind == "person" else {})
        )
    ]
    if move == "psi":
        return state, action
    count = len(dice) if dice else 1 if request.no_trait else 2
    helps = [] if request.no_trait else list(hero.traits)[:count]
    # With no Trait, further dice can only be bonus dice.
    hero.tough_die = request.no_trait and count == 3
    difficulty = "easy" if request.no_trait and count > 1 else "gm"
    answers = {"helps": picked(*helps), "difficulty": picked(difficulty)}
    return state, action.model_copy(update={"answers": answers})
