"""The dice pool: what a roll card offers, and what the player's picks add up to."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, partial

from engine.decisions import Action, Decision, Option, picked
from engine.dice import Chance, Outcome, odds
from engine.games.outcasts import script
from engine.games.outcasts.script import question
from engine.games.outcasts.state import BYSTANDER, Outcasts
from engine.games.outcasts.state.people import Character, Experience, Item
from engine.games.outcasts.state.scenes import Obstacle, SceneTrait
from engine.games.outcasts.story.aims import PREPARING
from engine.games.outcasts.tables import PerkId
from engine.words import lower_first, upper_first

BANDS = {key: script.label(f"band_{key}") for key in ("success", "complication", "failure", "critical")}
PERK_MOVES: tuple[PerkId, ...] = ("breaker", "slippery", "distraction", "psi")
_DIFFICULTY = {"easy": 1, "normal": 0, "hard": -1}


@dataclass
class Pool:
    # The ids of the actor's own Traits that count: talent, tool, motivation.
    traits: list[str] = field(default_factory=list)
    scene_traits: list[SceneTrait] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)
    experiences: list[Experience] = field(default_factory=list)
    # One of those who come along lends a hand.
    companion: bool = False
    perks: list[str] = field(default_factory=list)
    difficulty: int = 0
    # A 6 counts as 5 whatever the Traits, as when grovelling.
    grovel: bool = False

    @property
    def trait_count(self) -> int:
        return len([*self.traits, *self.scene_traits, *self.items, *self.experiences]) + self.companion

    @property
    def total(self) -> int:
        return max(self.trait_count, 1) + len(self.perks) + self.difficulty

    @property
    def dice(self) -> int:
        return min(max(self.total, 1), 3)

    @property
    def ceiling(self) -> int:
        return 5 if self.grovel or not self.trait_count else 6

    def face(self, faces: Sequence[int]) -> int:
        return min(max(faces), self.ceiling)

    def outcome(self, faces: Sequence[int]) -> Outcome:
        return _outcome(self.ceiling, faces)

    def odds(self) -> list[Chance]:
        return list(_odds(self.dice, self.ceiling))


def _outcome(ceiling: int, faces: Sequence[int]) -> Outcome:
    face = min(max(faces), ceiling)
    if face <= 3:
        return "critical" if 1 in faces else "failure"
    return "success" if face == 6 else "complication"


@cache
def _odds(dice: int, ceiling: int) -> list[Chance]:
    return odds(dice, partial(_outcome, ceiling), BANDS)


def actors(state: Outcasts, move: str) -> Sequence[Character]:
    return [each for each in state.active if move not in PERK_MOVES or each.perk == move]


def endangered(state: Outcasts, action: Action, target: Obstacle | None) -> bool:
    return action.move not in PREPARING and (
        plainly_dangerous(state, target) or action.get("danger").pick == "harm"
    )


def plainly_dangerous(state: Outcasts, target: Obstacle | None) -> bool:
    """A foe who is after you is no less so for being ignored."""
    return target.dangerous if target else any(each.hostile and each.dangerous for each in state.here.faced)


def actor_of(state: Outcasts, action: Action, among: Sequence[Character] | None = None) -> Character:
    among = among or state.active
    return next((each for each in among if each.name == action.get("actor").pick), among[0])


def helps_field(state: Outcasts, actor: Character) -> Decision:
    scene = state.here
    among = [Option(id=kind, label=text, detail=kind.title()) for kind, text in actor.traits.items()]
    for at, trait in enumerate(scene.traits):
        if not trait.mayhem or actor.perk == "mayhem":
            among.append(
                Option(id=f"scene:{at}", label=trait.name, detail=trait.hint or script.label("scene_trait"))
            )
    lenders = (
        {"companion": (helper.name, f"{helper.name}: {helper.trait}")} if (helper := state.helper) else {}
    )
    lenders |= {
        f"along:{each.name}": (each.name, script.label("helps", name=each.name))
        for each in state.bystanders
        if each.along
    }
    if not scene.companion_lent:
        among += [
            Option(id=key, label=label, name=name, detail=script.label("once_a_scene"), costly=True)
            for key, (name, label) in lenders.items()
        ]
    for at, item in enumerate(actor.items):
        if item.kind != "mundane":
            label = f"{upper_first(item.name)} ({item.kind})"
            among.append(Option(id=f"item:{at}", label=label, name=item.name, detail=item.text, costly=True))
    for at, lesson in enumerate(actor.experiences):
        if not lesson.benched:
            detail = script.label("experience")
            among.append(Option(id=f"lesson:{at}", label=lesson.text, detail=detail, costly=True))
    made = [f"scene:{at}" for at, trait in enumerate(scene.traits) if trait.made]
    return Decision(
        key="helps",
        kind="choose",
        question=question("helps"),
        options=among,
        least=0,
        most=len(among),
        default=picked(*made),
        fit=True,
    )


def perks_field(state: Outcasts, actor: Character, move: str, target: Obstacle | None) -> list[Decision]:
    among = []
    if actor.perk == "reckless" and target and target.id != BYSTANDER and not target.familiar:
        among += [] if move in PREPARING else [Option(id="reckless", label=script.label("reckless"))]
    follows = any(leader is not actor or state.companion for leader in state.with_perk("leader"))
    if state.leaders_plan and follows and "leader" not in actor.used:
        among.append(
            Option(
                id="leader", label=script.label("leader"), detail=script.label("once_a_mission"), costly=True
            )
        )
    if not among:
        return []
    free = picked(*(option.id for option in among if not option.costly))
    return [
        Decision(
            key="perks",
            kind="choose",
            question=question("extra_dice"),
            options=among,
            least=0,
            most=len(among),
            default=free,
        )
    ]


def unheard(action: Action, target: Obstacle | None) -> bool:
    """It is talk, to someone who has no reason to listen and has not been paid to."""
    unwilling = target is not None and target.kind == "person" and not target.willing
    return action.move == "talk_it_over" and unwilling and action.get("hearing").pick != "bribe"


def gms_call(state: Outcasts, action: Action, actor: Character, target: Obstacle | None) -> tuple[str, str]:
    """The difficulty, and the reason for it."""
    scene, move = state.here, action.move
    hard, easy = lower_first(next(iter(scene.hindrances), "")), scene.edge
    if unheard(action, target) and actor.perk != "grovel":
        hard = hard or script.label("unwilling")
    if target:
        hard = hard or next((why for key, why in target.hard.items() if key == move), "")
        easy = easy or next((why for key, why in target.easy.items() if key == move), "")
    if state.locked_down and move not in PREPARING:
        hard = hard or script.label("lockdown")
    if hard and easy:
        return "normal", script.label("easy_but_hard", easy=easy, hard=hard)
    return ("hard", hard) if hard else ("easy", easy) if easy else ("normal", "")


def difficulty_field(call: str) -> Decision:
    # The GM's call has a fixed id, so that it follows when the player changes the target.
    among = [
        Option(id="gm", label=key.title(), means=key) if key == call else Option(id=key, label=key.title())
        for key in _DIFFICULTY
    ]
    return Decision(
        key="difficulty",
        kind="choose",
        question=question("difficulty"),
        options=among,
        default=picked("gm"),
        minor=True,
    )


def gather(state: Outcasts, actor: Character, helps: Sequence[str], perks: Sequence[str] = ()) -> Pool:
    return Pool(
        traits=[kind for kind in actor.traits if kind in helps],
        scene_traits=[each for at, each in enumerate(state.here.traits) if f"scene:{at}" in helps],
        items=[each for at, each in enumerate(actor.items) if f"item:{at}" in helps],
        experiences=[each for at, each in enumerate(actor.experiences) if f"lesson:{at}" in helps],
        companion=any(each.partition(":")[0] in ("companion", "along") for each in helps),
        perks=[*perks, *["tough"] * actor.tough_die],
    )


def pool_of(state: Outcasts, action: Action, actor: Character, target: Obstacle | None) -> Pool:
    pool = gather(state, actor, action.get("helps").picks, action.get("perks").picks)
    call, _ = gms_call(state, action, actor, target)
    pool.difficulty = _DIFFICULTY.get(action.get("difficulty").pick, _DIFFICULTY[call])
    pool.grovel = actor.perk == "grovel" and unheard(action, target)
    return pool
