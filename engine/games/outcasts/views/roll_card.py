"""The roll card: what the roll is for, the pool, the odds, the danger, and anything that stops it."""

import re
from collections.abc import Sequence

from engine.decisions import LONGEST_WORD, Action, Answer, Decision, Option, one_of
from engine.dice import count_dice
from engine.games.outcasts import script
from engine.games.outcasts.rules import pool as pools
from engine.games.outcasts.rules.harm import harm_warning
from engine.games.outcasts.rules.pool import Pool, actor_of, actors, endangered, plainly_dangerous
from engine.games.outcasts.script import MOVE_NAMES, options
from engine.games.outcasts.state import BYSTANDER, Outcasts
from engine.games.outcasts.state.people import Character
from engine.games.outcasts.state.scenes import Obstacle
from engine.games.outcasts.story import aims
from engine.games.outcasts.story.aims import PREPARING, aim_for, target_of
from engine.kit.aims import ACTOR, Aim, aim_fields
from engine.sheet import RollCard
from engine.words import shortened, upper_first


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
    blocked, wanted = _blocked(state, action, pool, target)
    return RollCard(
        fields=fields,
        dice=pool.dice,
        sentence=_sentence(
            state,
            actor,
            script.label("card_opening", move=MOVE_NAMES[action.move], count=count_dice(pool.dice)),
            aim,
        ),
        aim=aims.promised(aim),
        summary=_summary(pool, reason if action.get("difficulty").pick in ("", "gm") else ""),
        odds=pool.odds(),
        warnings=[
            *_dangers(state, action, actor, pool, target),
            *_costs(action, pool),
            *_changes(state, action, aim),
        ],
        blocked=blocked,
        wanted=wanted,
    )


def is_blocked(state: Outcasts, action: Action) -> bool:
    """What the card would say, without the cost of building it."""
    if action.move == "cunning_ploy":
        # The Trait's name is part of what was tried, and the card would fill it in.
        named = {"trait": Answer(text=_ploy_name(action.text))} | action.answers
        action = action.model_copy(update={"answers": named})
    actor, target = actor_of(state, action, actors(state, action.move)), target_of(state, action)
    return bool(_blocked(state, action, pools.pool_of(state, action, actor, target), target)[0])


def psi_card(state: Outcasts, action: Action) -> RollCard:
    able, aim = actors(state, "psi"), aim_for(state, action)
    actor = actor_of(state, action, able)
    # Only a model can find the word in a line. Without one it is asked for, and matched to the tables.
    word = Decision(key="word", kind="text", question=script.question("psi_word"), least=0, most=LONGEST_WORD)
    return RollCard(
        fields=[*_who_and_what(state, action, able), *[word] * action.gm],
        sentence=_sentence(state, actor, script.label("psi_opening"), aim),
        aim=aims.promised(aim),
        summary=script.label("psi_summary"),
        warnings=_changes(state, action, aim),
        blocked="" if actor.zeal else script.refusal("psi_needs_zeal"),
        button="Unleash",
    )


def _sentence(state: Outcasts, actor: Character, opening: str, aim: Aim) -> str:
    return state.whose(actor.name, f"{opening}: {aims.promised(aim)}.")


def _who_and_what(state: Outcasts, action: Action, able: Sequence[Character]) -> list[Decision]:
    people = [Option(id=each.name, label=each.name) for each in able]
    things = [
        Option(id=key, label=upper_first(each.name) if each else script.label("unlisted_target"))
        for key, each in aims.targets(state, action).items()
    ]
    return [
        *one_of(ACTOR, "Who", people, fit=True),
        *aim_fields(aims.open_aims(state, action)),
        *one_of("target", "Target", things, fit=True),
    ]


def _summary(pool: Pool, reason: str) -> str:
    count = pool.trait_count
    parts = [f"{count} Trait{'s' * (count > 1)}" if count else script.label("no_trait")]
    parts += [f"+1 {perk.title()}" for perk in pool.perks]
    if pool.difficulty or reason:
        call = {1: "+1 easy", 0: "normal", -1: "−1 hard"}[pool.difficulty]
        parts.append(f"{call} ({reason})" if reason else call)
    if pool.total > 3:
        parts.append(script.label("most_dice"))
    return f"{count_dice(pool.dice)}: {', '.join(parts)}"


def _dangers(
    state: Outcasts, action: Action, actor: Character, pool: Pool, target: Obstacle | None
) -> list[str]:
    move, risk = action.move, harm_warning(actor)
    if pool.grovel:
        return [script.warning("grovel")]
    if move == "slippery":
        return [script.warning("slippery", risk=risk)]
    attack = move == "get_violent" and target and target.id == BYSTANDER and target.name
    found = [script.warning("attack", attack=attack)] if attack else []
    if not endangered(state, action, target):
        return [script.warning("breaker")] if move == "breaker" else found
    if move == "get_violent":
        return [*found, script.warning("violent", risk=risk)]
    return [script.warning("dangerous", risk=risk)]


def _costs(action: Action, pool: Pool) -> list[str]:
    costs = [script.warning("bribe")] * (action.get("hearing").pick == "bribe")
    costs += [
        script.warning("uses_major" if item.kind == "major" else "uses_minor", name=item.name)
        for item in pool.items
    ]
    costs += [script.warning("lesson", text=lesson.text) for lesson in pool.experiences]
    costs += [script.warning("ally_help")] * pool.companion
    return costs + [script.warning("leaders_die")] * ("leader" in pool.perks)


def _changes(state: Outcasts, action: Action, aim: Aim) -> list[str]:
    goal = aims.new_objective(state, action)
    found = (
        []
        if goal is None
        else [script.warning("new_objective", goal=goal) if goal else script.warning("giving_up")]
    )
    if aim.kind == "way" and state.mission and state.here.obstacles:
        found.append(script.warning("another_way"))
    return found


def _blocked(state: Outcasts, action: Action, pool: Pool, target: Obstacle | None) -> tuple[str, list[str]]:
    """Why not, and the fields that would help."""
    scene = state.here
    if set(aims.attempt_keys(action, aim_for(state, action), target)) & set(scene.tried):
        ploy = action.move == "cunning_ploy"
        way = script.refusal("try_another_ploy") if ploy else script.refusal("try_another_move")
        return script.refusal("tried", move=MOVE_NAMES[action.move], way=way), ["trait"] if ploy else []
    if action.move == "look_around" and len(scene.asked) == 4:
        return script.refusal("all_seen"), []
    if action.move != "talk_it_over" or target is None:
        return "", []
    if owed := next((each for each in scene.faced if each.asked_by == target.name), None):
        return script.refusal("favour_owed", asked_by=owed.asked_by, name=owed.name), []
    if pool.grovel or target.willing or (target.kind == "person" and not target.hostile):
        return "", []
    listeners = [each.name for each in state.bystanders if each.attitude != "hostile"]
    other = script.refusal("other_listener", listeners=listeners[0]) if listeners else ""
    why = "past_reasoning" if target.kind == "person" else "no_listener"
    return script.refusal(why, name=target.name, other=other), ["target"] if listeners else []


def _hearing_field(action: Action, actor: Character, target: Obstacle | None) -> list[Decision]:
    bribable = target and target.kind == "person" and not target.willing and not target.hostile
    if action.move != "talk_it_over" or not bribable or not actor.shiny:
        return []
    words = Option(id="words", label="Grovel" if actor.perk == "grovel" else script.label("words_alone"))
    bribe = script.option("bribe")
    return one_of("hearing", script.question("hearing"), [words, bribe])


def _small_print(state: Outcasts, action: Action, target: Obstacle | None) -> list[Decision]:
    fields = []
    if action.move not in PREPARING and not plainly_dangerous(state, target):
        fields += one_of(
            "danger", script.question("danger"), options(safe="No", harm=script.label("can_harm"))
        )
    if action.move == "dont_get_caught":
        fields += one_of(
            "manner",
            "How",
            options(
                either=script.label("either_way"), sneak=script.label("sneak"), bluff=script.label("bluff")
            ),
        )
    if action.move == "cunning_ploy":
        name = Answer(text=_ploy_name(action.text))
        fields.append(
            Decision(key="trait", kind="text", question=script.question("ploy_trait"), most=60, default=name)
        )
        fields += one_of(
            "lasts",
            script.question("ploy_lasts"),
            options(scene=script.label("lasts_scene"), once=script.label("lasts_once")),
        )
    return [field.model_copy(update={"minor": True}) for field in fields]


def _ploy_name(text: str) -> str:
    deed = re.sub(r"^(I|we)('ll| will|'m going to| try to| want to)? ", "", text, flags=re.IGNORECASE)
    return upper_first(shortened(deed.rstrip(".!"), 50)) or script.label("a_ploy")
