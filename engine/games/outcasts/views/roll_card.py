"""The roll card: what the roll is for, the pool, the odds, the danger, and anything that stops it."""

import re
from collections.abc import Sequence
from textwrap import shorten

from engine.aims import ACTOR, Aim, aim_fields
from engine.decisions import LONGEST_WORD, Action, Answer, Decision, Option
from engine.dice import count_dice
from engine.games.outcasts.rules import pool as pools
from engine.games.outcasts.rules.pool import Pool, actor_of, actors, choice, endangered, plainly_dangerous
from engine.games.outcasts.script import MOVE_NAMES, options
from engine.games.outcasts.state import BYSTANDER, Character, Obstacle, Outcasts
from engine.games.outcasts.story import aims
from engine.games.outcasts.story.aims import PREPARING, aim_for, target_of
from engine.sheet import RollCard
from engine.words import upper_first


def roll_card(state: Outcasts, action: Action) -> RollCard:
    able = actors(state, action.move)
    actor, target, aim = actor_of(state, action, able), target_of(state, action), aim_for(state, action)
    pool = pools.pool_of(state, action, actor, target)
    call, reason = pools.gms_call(state, action, actor, target)
    fields = [
        *_who_and_what(state, action, able),
        *_hearing_field(action, actor, target),
        pools.helps_field(state, actor),
        *pools.perks_field(state, actor, action.move, target),
        pools.difficulty_field(call),
        *_small_print(state, action, target),
    ]
    return RollCard(
        fields=fields,
        dice=pool.dice,
        sentence=_sentence(
            state, actor, f"{MOVE_NAMES[action.move]}, {count_dice(pool.dice)}. If it works", aim
        ),
        aim=aims.promised(aim),
        summary=_summary(pool, reason if action.get("difficulty").pick in ("", "gm") else ""),
        odds=pool.odds(),
        warnings=[
            *_dangers(state, action, pool, target),
            *_costs(action, pool),
            *_changes(state, action, aim),
        ],
        blocked=_blocked(state, action, pool, target),
    )


def is_blocked(state: Outcasts, action: Action) -> bool:
    """What the card would say, without the cost of building it."""
    actor, target = actor_of(state, action, actors(state, action.move)), target_of(state, action)
    return bool(_blocked(state, action, pools.pool_of(state, action, actor, target), target))


def psi_card(state: Outcasts, action: Action) -> RollCard:
    able, aim = actors(state, "psi"), aim_for(state, action)
    actor = actor_of(state, action, able)
    # Only a model can find the word in a line. Without one it is asked for, and matched to the tables.
    word = Decision(
        key="word", kind="text", question="Psi’s one word, if they give it", least=0, most=LONGEST_WORD
    )
    return RollCard(
        fields=[*_who_and_what(state, action, able), *[word] * action.gm],
        sentence=_sentence(state, actor, "Psi, for 1 Zeal and one word. With no roll", aim),
        aim=aims.promised(aim),
        summary="No roll. It costs 1 Zeal and one word, and goes far beyond a success.",
        warnings=_changes(state, action, aim),
        blocked="" if actor.zeal else "Psi costs 1 Zeal, and you have none left.",
        button="Unleash",
    )


def _sentence(state: Outcasts, actor: Character, opening: str, aim: Aim) -> str:
    return state.whose(actor.name, f"{opening}: {aims.promised(aim)}.")


def _who_and_what(state: Outcasts, action: Action, able: Sequence[Character]) -> list[Decision]:
    people = [Option(id=each.name, label=each.name) for each in able]
    things = [
        Option(id=key, label=upper_first(each.name) if each else "Someone or something else")
        for key, each in aims.targets(state, action).items()
    ]
    return [
        *choice(ACTOR, "Who", people, fit=True),
        *aim_fields(aims.open_aims(state, action)),
        *choice("target", "Target", things, fit=True),
    ]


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


def _dangers(state: Outcasts, action: Action, pool: Pool, target: Obstacle | None) -> list[str]:
    move = action.move
    if pool.grovel:
        return ["Grovel: a 6 still brings a demand, but no result can bring Harm."]
    if move == "slippery":
        return ["Dangerous: you take Harm unless you choose to escape unhurt."]
    attack = move == "get_violent" and target and target.id == BYSTANDER and target.name
    found = [f"This is an attack on {attack}, who will not help you afterwards."] if attack else []
    if not endangered(state, action, target):
        return ["On 4–5 someone else may be Harmed."] if move == "breaker" else found
    if move == "get_violent":
        return [*found, "Dangerous: you take Harm unless you choose to avoid it, and on a failure too."]
    return ["Dangerous: this can end in Harm."]


def _costs(action: Action, pool: Pool) -> list[str]:
    costs = ["The bribe costs 1 Shiny, whatever you roll."] * (action.get("hearing").pick == "bribe")
    costs += [
        f"This uses up the {item.name}{' if it fails' * (item.kind == 'major')}." for item in pool.items
    ]
    costs += [f"This risks the Experience “{lesson.text}”." for lesson in pool.experiences]
    costs += ["This takes your ally’s help for the scene."] * pool.companion
    return costs + ["This takes the Leader’s die for the mission."] * ("leader" in pool.perks)


def _changes(state: Outcasts, action: Action, aim: Aim) -> list[str]:
    goal = aims.new_objective(state, action)
    found = [] if goal is None else [f"Your objective becomes: {goal}." if goal else "You give up the job."]
    if aim.kind == "way" and state.mission and state.here.obstacles:
        found.append("There will be as much in the way there as here.")
    return found


def _blocked(state: Outcasts, action: Action, pool: Pool, target: Obstacle | None) -> str:
    scene = state.here
    if set(aims.attempt_keys(action, aim_for(state, action), target)) & set(scene.tried):
        way = "Pick another move, or change things first with a Cunning Ploy."
        way = "Try a different one." if action.move == "cunning_ploy" else way
        return f"{MOVE_NAMES[action.move]} has been tried for that, and nothing has changed since. {way}"
    if action.move == "look_around" and len(scene.asked) == 4:
        return "You have seen all there is to see here."
    if action.move != "talk_it_over" or target is None:
        return ""
    if owed := next((each for each in scene.faced if each.asked_by == target.name), None):
        return f"{upper_first(owed.asked_by)} will do nothing until you have seen to {owed.name}."
    if pool.grovel or target.willing or (target.kind == "person" and not target.hostile):
        return ""
    listeners = [each.name for each in state.bystanders if each.attitude != "hostile"]
    other = f", or make {listeners[0]} the target" if listeners else ""
    why = "is past reasoning with" if target.kind == "person" else "cannot be talked round"
    return f"{upper_first(target.name)} {why}. Pick another move{other}."


def _hearing_field(action: Action, actor: Character, target: Obstacle | None) -> list[Decision]:
    bribable = target and target.kind == "person" and not target.willing and not target.hostile
    if action.move != "talk_it_over" or not bribable or not actor.shiny:
        return []
    words = Option(id="words", label="Grovel" if actor.perk == "grovel" else "Words alone, which is hard")
    bribe = Option(id="bribe", label="Bribe: 1 Shiny", detail="Only if you offer to pay", costly=True)
    return choice("hearing", "Get a hearing", [words, bribe])


def _small_print(state: Outcasts, action: Action, target: Obstacle | None) -> list[Decision]:
    fields = []
    if action.move not in PREPARING and not plainly_dangerous(state, target):
        fields += choice("danger", "Could it injure you?", options(safe="No", harm="Yes: it can end in Harm"))
    if action.move == "dont_get_caught":
        fields += choice(
            "manner",
            "How",
            options(either="Either way", sneak="By going unseen", bluff="By a lie or a disguise"),
        )
    if action.move == "cunning_ploy":
        name = Answer(text=_ploy_name(action.text))
        fields.append(Decision(key="trait", kind="text", question="Name the Trait", most=60, default=name))
        fields += choice("lasts", "On a 6 it lasts", options(scene="The scene", once="One use, as a trap"))
    return [field.model_copy(update={"minor": True}) for field in fields]


def _ploy_name(text: str) -> str:
    deed = re.sub(r"^(I|we)('ll| will|'m going to| try to| want to)? ", "", text, flags=re.IGNORECASE)
    return upper_first(shorten(deed.rstrip(".!"), 50, placeholder="…").lstrip("…")) or "A cunning ploy"
