"""The roll card: the pool, the odds, the danger, and anything that stops the roll."""

import re
from collections.abc import Sequence
from textwrap import shorten

from engine.decisions import Action, Answer, Decision, Option, picked
from engine.dice import count_dice
from engine.games.outcasts.content import PerkId
from engine.games.outcasts.rules import pool as pools
from engine.games.outcasts.rules.pool import LOCAL, PREPARING, Pool, actor_of, aim_fields, choice, target_of
from engine.games.outcasts.state import Character, Obstacle, Outcasts
from engine.games.outcasts.story.moment import MOVE_NAMES, options
from engine.sheet import RollCard
from engine.words import upper_first

PERK_MOVES: tuple[PerkId, ...] = ("breaker", "slippery", "distraction", "psi")


def actors(state: Outcasts, move: str) -> Sequence[Character]:
    return [each for each in state.active if move not in PERK_MOVES or each.perk == move]


def attempt(action: Action, target: Obstacle | None) -> str:
    """What counts as the same try again. With nothing in the way, only the same words do."""
    aim = "" if action.move == "look_around" else target.id if target else action.text.casefold()[:80]
    return f"{action.move}:{aim}"


def endangers(move: str, target: Obstacle | None) -> bool:
    return target is not None and target.dangerous and move not in PREPARING


def roll_card(state: Outcasts, action: Action) -> RollCard:
    able = actors(state, action.move)
    actor, target = actor_of(state, action, able), target_of(state, action)
    pool = pools.pool_of(state, action, actor, target)
    call, reason = pools.gms_call(state, action.move, target)
    fields = [
        *aim_fields(state, action, able),
        *_hearing_field(action, actor, target),
        pools.helps_field(state, actor),
        *pools.perks_field(state, actor, action.move, target),
        pools.difficulty_field(call),
        *_ploy_fields(action),
    ]
    return RollCard(
        fields=fields,
        dice=pool.dice,
        summary=_summary(pool, reason if action.get("difficulty").pick in ("", "gm") else ""),
        odds=pool.odds(),
        warnings=_warnings(action.move, pool, target),
        blocked=_blocked(state, action, pool, target),
    )


def is_blocked(state: Outcasts, action: Action) -> bool:
    """What the card would say, without the cost of building it."""
    actor, target = actor_of(state, action, actors(state, action.move)), target_of(state, action)
    return bool(_blocked(state, action, pools.pool_of(state, action, actor, target), target))


def psi_card(state: Outcasts, action: Action) -> RollCard:
    able = actors(state, "psi")
    return RollCard(
        fields=aim_fields(state, action, able),
        summary="No roll. It costs 1 Zeal and one word, and goes far beyond a success.",
        blocked="" if actor_of(state, action, able).zeal else "Psi costs 1 Zeal, and you have none left.",
        button="Unleash",
    )


def _summary(pool: Pool, reason: str) -> str:
    count = pool.trait_count
    parts = [f"{count} Trait{'s' * (count > 1)}" if count else "no Trait, so a 6 counts as 5"]
    parts += [f"+1 {perk.title()}" for perk in pool.perks]
    if pool.difficulty or reason:
        call = {1: "+1 easy", 0: "normal", -1: "−1 hard"}[pool.difficulty]
        parts.append(f"{call} ({reason})" if reason else call)
    if pool.total > 3:
        parts.append("3 is the most")
    return f"{count_dice(pool.dice)}: {', '.join(parts)}"


def _warnings(move: str, pool: Pool, target: Obstacle | None) -> list[str]:
    if pool.grovel:
        return ["Grovel: a 6 still brings a demand, but no result can bring Harm."]
    if move == "slippery":
        return ["Dangerous: you take Harm unless you choose to escape unhurt."]
    if move == "get_violent" and target and target.id == LOCAL:
        return [f"This is an attack on {target.name}, who will not help you afterwards."]
    if not endangers(move, target):
        return ["On 4–5 someone else may be Harmed."] if move == "breaker" else []
    if move == "get_violent":
        return ["Dangerous: you take Harm unless you choose to avoid it, and on a failure too."]
    return ["Dangerous: this can end in Harm."]


def _blocked(state: Outcasts, action: Action, pool: Pool, target: Obstacle | None) -> str:
    scene = state.here
    if attempt(action, target) in scene.tried:
        return (
            f"{MOVE_NAMES[action.move]} has been tried, and nothing has changed since. "
            "Pick another move, or change things first with a Cunning Ploy."
        )
    if action.move == "look_around" and len(scene.asked) == 4:
        return "You have seen all there is to see here."
    owed = next((each for each in scene.faced if target and each.asked_by == target.name), None)
    if action.move == "talk_it_over" and owed:
        return f"{upper_first(owed.asked_by)} will do nothing until you have seen to {owed.name}."
    if action.move != "talk_it_over" or pool.grovel or (target and target.willing):
        return ""
    if target is None:
        return "" if state.free_play else "Nobody here will listen. Pick another move."
    other = f", or make {scene.local} the target" if scene.local else ""
    if target.kind != "person" or target.hostile:
        return f"{upper_first(target.name)} is past reasoning with. Pick another move{other}."
    if action.get("hearing").pick != "bribe":
        return (
            f"{upper_first(target.name)} will not listen to an outcast without a bribe of 1 Shiny. "
            f"You could lie instead (Don't Get Caught){other}."
        )
    return ""


def _hearing_field(action: Action, actor: Character, target: Obstacle | None) -> list[Decision]:
    bribable = target and target.kind == "person" and not target.willing and not target.hostile
    if action.move != "talk_it_over" or not bribable or not actor.shiny:
        return []
    words = Option(id="words", label="Grovel" if actor.perk == "grovel" else "Words alone")
    [field] = choice(
        "hearing", "Get a hearing", [words, Option(id="bribe", label="Bribe: 1 Shiny", costly=True)]
    )
    offered = re.search(
        r"\bbrib|\b(I|we) pay\b|\b(offer|slip|give|hand).*\b(shiny|crystal|money|cash)",
        action.text,
        re.IGNORECASE,
    )
    return [field.model_copy(update={"default": picked("bribe" if offered else "words")})]


def _ploy_fields(action: Action) -> list[Decision]:
    if action.move != "cunning_ploy":
        return []
    deed = re.sub(r"^(I|we)('ll| will|'m going to| try to| want to)? ", "", action.text, flags=re.IGNORECASE)
    name = upper_first(shorten(deed.rstrip(".!"), 50, placeholder="…").lstrip("…")) or "A cunning ploy"
    trap = re.search(r"\b(trap|snare|tripwire)", action.text, re.IGNORECASE)
    return [
        Decision(
            key="trait",
            kind="text",
            question="Name the Trait",
            most=60,
            default=Answer(text=name),
            minor=True,
        ),
        Decision(
            key="lasts",
            kind="choose",
            question="On a 6 it lasts",
            options=options(scene="The scene", once="One use, as a trap"),
            default=picked("once" if trap else "scene"),
            minor=True,
        ),
    ]
