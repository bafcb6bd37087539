"""A stand-in party and scene, for a roll outside any campaign."""

from engine.base import IllegalInput
from engine.content import load
from engine.decisions import Action, check_text, picked
from engine.game import LoneRoll
from engine.games.outcasts import script
from engine.games.outcasts.rules.characters import from_ready
from engine.games.outcasts.rules.pool import PERK_MOVES
from engine.games.outcasts.script import MOVE_NAMES
from engine.games.outcasts.state import Outcasts
from engine.games.outcasts.state.missions import Project
from engine.games.outcasts.state.people import Companion
from engine.games.outcasts.state.scenes import Obstacle, Scene
from engine.games.outcasts.tables import FOLDER, TABLES

_TUNNEL_ACTIONS = ("raid", "meddle", "scouting_party")
_STAND_INS = {
    "get_violent": script.label("opponent"),
    "talk_it_over": script.label("listener"),
    "distraction": script.label("audience"),
}


def lone_roll(request: LoneRoll) -> tuple[Outcasts, Action]:
    move, dice = request.move, request.dice
    if request.bonus is not None:
        raise IllegalInput(script.refusal("lone_bonus"))
    if move not in (*MOVE_NAMES, "psi", *_TUNNEL_ACTIONS):
        raise IllegalInput(script.refusal("campaign_only"))
    if dice is not None and move == "psi":
        raise IllegalInput(script.refusal("psi_dice"))
    if dice is not None and not 1 <= len(dice) <= 3:
        raise IllegalInput(script.refusal("dice_count", count=len(dice)))
    if dice is not None and move in ("raid", "scouting_party") and len(dice) != 1:
        raise IllegalInput(script.refusal("one_die", count=len(dice)))
    if request.unaided and move not in MOVE_NAMES:
        raise IllegalInput(script.refusal("lone_traits"))
    hero = from_ready(TABLES.people.ready[0])
    hero.perk = next((perk for perk in PERK_MOVES if perk == move), "leader")
    hero.zeal, hero.items = int(move == "psi"), []
    state = Outcasts(seed=request.seed, party=[hero], lone=True, free_play=True, tunnel_action_due=True)
    action = Action(move=move, text=request.action, dice=dice)
    if move == "meddle":
        # Further dice are parts in hand.
        aim = (
            check_text(request.action)[:80].strip()
            or TABLES.things.projects[request.seed % len(TABLES.things.projects)]
        )
        state.projects = [Project(aim=aim, parts=[script.label("some_part")] * (len(dice or [6]) - 1))]
    if move in _TUNNEL_ACTIONS:
        return state, action
    if move == "protective":
        state.companion = Companion(
            name=script.label("lone_ally"), species="outcast", trait=script.label("lone_ally_trait")
        )
    # A stand-in for what is in the way would contradict an action that says otherwise.
    name = request.against or _STAND_INS.get(move, "" if request.action else script.label("checkpoint"))
    person = move in _STAND_INS
    obstacle = Obstacle(
        id=state.new_id(),
        name=name,
        kind="person" if person else "barrier",
        rank="guard" if person else None,
        revealed=True,
        willing=True,
    )

    state.scene = load(FOLDER / "lone_scene.yaml", Scene)
    state.scene.id = state.new_id()
    state.scene.obstacles = [obstacle] if name else []
    if move == "psi":
        return state, action
    count = len(dice) if dice else 1 if request.unaided else 2
    helps = [] if request.unaided else list(hero.traits)[:count]
    # With no Trait, further dice can only be bonus dice.
    hero.tough_die = request.unaided and count == 3
    difficulty = "easy" if request.unaided and count > 1 else "gm"
    answers = {"helps": picked(*helps), "difficulty": picked(difficulty)}
    return state, action.model_copy(update={"answers": answers})
