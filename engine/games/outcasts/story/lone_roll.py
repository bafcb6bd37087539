"""A stand-in party and scene, for a roll outside any campaign."""

from engine.base import IllegalInput
from engine.decisions import Action, check_text, picked
from engine.game import LoneRoll
from engine.games.outcasts.rules.characters import from_ready
from engine.games.outcasts.rules.pool import PERK_MOVES
from engine.games.outcasts.script import MOVE_NAMES
from engine.games.outcasts.state import Companion, Obstacle, Outcasts, Project, Scene
from engine.games.outcasts.tables import TABLES, Answers, Nouns

_TUNNEL_ACTIONS = ("raid", "meddle", "scouting_party")
_STAND_INS = {"get_violent": "your opponent", "talk_it_over": "your listener", "distraction": "your audience"}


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
    if dice is not None and move in ("raid", "scouting_party") and len(dice) != 1:
        raise IllegalInput(f"This roll takes 1 die, and you gave {len(dice)}.")
    if request.no_trait and move not in MOVE_NAMES:
        raise IllegalInput("That move uses no Traits in any case.")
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
        state.projects = [Project(aim=aim, parts=["a part"] * (len(dice or [6]) - 1))]
    if move in _TUNNEL_ACTIONS:
        return state, action
    if move == "protective":
        state.companion = Companion(name="your ally", species="outcast", trait="Needs protecting")
    # A stand-in for what is in the way would contradict an action that says otherwise.
    name = request.against or _STAND_INS.get(move, "" if request.action else "the checkpoint")
    person = move in _STAND_INS
    obstacle = Obstacle(
        id=state.new_id(),
        name=name,
        kind="person" if person else "barrier",
        rank="guard" if person else None,
        revealed=True,
        willing=True,
    )
    # The action may be set anywhere, so the scene has only what any MegaCorp site has.
    state.scene = Scene(
        id=state.new_id(),
        name="MegaCorp property",
        text="Somewhere that an outcast is not meant to be.",
        place="works",
        staffed=True,
        nouns=Nouns(
            thing="the supply locker",
            cover="the stack of crates",
            way="the side door",
            hazard="the live cable",
        ),
        traits=[],
        answers=Answers(
            dangerous="A patrol comes through every few minutes, and the next is nearly due.",
            valuable="Somebody has dropped a crystal and not dared to report it.",
            recent="The place was searched this morning, in a hurry, by people who found nothing.",
            hidden="A loose panel hides a crawlway that is on none of the plans.",
        ),
        obstacles=[obstacle] if name else [],
    )
    if move == "psi":
        return state, action
    count = len(dice) if dice else 1 if request.no_trait else 2
    helps = [] if request.no_trait else list(hero.traits)[:count]
    # With no Trait, further dice can only be bonus dice.
    hero.tough_die = request.no_trait and count == 3
    difficulty = "easy" if request.no_trait and count > 1 else "gm"
    answers = {"helps": picked(*helps), "difficulty": picked(difficulty)}
    return state, action.model_copy(update={"answers": answers})
