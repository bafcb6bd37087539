"""The GM's plain answers to a player who asks how things stand."""

from engine.games.outcasts import script
from engine.games.outcasts.state import Outcasts
from engine.games.outcasts.state.people import Character
from engine.games.outcasts.story.plan import plan_of
from engine.games.outcasts.views.sheet import sheet
from engine.kit.talk import Topic, could_try
from engine.words import listed, lower_first


def take_stock(state: Outcasts, topic: Topic) -> str:
    """Only what the party knows already. The rest takes a Look Around."""
    match topic:
        case "gear" if state.party:
            known = [_gear(state, each) for each in state.party]
        case "health" if state.party:
            known = [_health(state, each) for each in state.party]
            known += [
                script.answer("companion_hurt", name=each.name)
                for each in [state.companion]
                if each and each.hurt
            ]
        case "goal":
            known = [_goal(state), in_the_way(state)]
        case "company":
            known = [_company(state), in_the_way(state)]
        case "options":
            known = [in_the_way(state), could_try(sheet(state).suggestions)]
        case _:
            known = _scene(state)
    return " ".join(filter(None, known))


def in_the_way(state: Outcasts) -> str:
    names = [each.name for each in state.scene.faced] if state.scene else []
    return (
        script.answer("several_in_the_way" if names[1:] else "in_the_way", names=listed(names))
        if names
        else ""
    )


def _subject(state: Outcasts, character: Character) -> str:
    return (
        script.answer("you_are") if len(state.party) == 1 else script.answer("they_are", name=character.name)
    )


def _gear(state: Outcasts, character: Character) -> str:
    things = [lower_first(character.traits["tool"]), *(f"the {item.name}" for item in character.items)]
    things.append(f"{character.shiny} Shiny")
    return script.answer("carrying", subject=_subject(state, character), things=listed(things))


def _health(state: Outcasts, character: Character) -> str:
    how = "captured" if character.captured else min(character.harm, 2)
    return script.answer(f"health_{how}", subject=_subject(state, character))


def _goal(state: Outcasts) -> str:
    if mission := state.mission:
        if mission.has_prize:
            return script.answer("job_done")
        return (
            script.answer("job_lost")
            if mission.lockdown
            else script.answer("job", goal=mission.job.goal.rstrip("."))
        )
    if state.free_play or state.ending or not state.missions:
        return script.answer("no_job")
    return plan_of(state).pitch


def _company(state: Outcasts) -> str:
    companion = state.companion if state.companion and not state.companion.away else None
    friends = [each.name for each in [*state.active[1:], companion] if each]
    known = [script.answer("friends", friends=listed(friends)) if friends else script.answer("alone")]
    if others := [each.name for each in state.bystanders]:
        known.append(script.answer("several_here" if others[1:] else "one_here", names=listed(others)))
    if state.scene is None:
        known.append(script.answer("tunnels_company"))
    return " ".join(known)


def _scene(state: Outcasts) -> list[str]:
    scene = state.scene
    if scene is None:
        return [script.answer("tunnels")]
    # Someone who has come to blows is no longer as they were introduced.
    unchanged = [each.text for each in scene.faced if each.text and not each.hostile]
    return [
        scene.text,
        *(unchanged if len(unchanged) == len(scene.faced) else [in_the_way(state)]),
        script.answer("look_for_more") if len(scene.asked) < 4 else "",
    ]


def closed(state: Outcasts) -> dict[str, str]:
    """Why a move from the menu would not be open."""
    at_home = script.answer("done_at_home")
    between = at_home if state.scene else script.answer("one_effort")
    return dict.fromkeys(("raid", "meddle", "scouting_party"), between) | {
        "shop": at_home if state.scene else script.answer("no_shiny"),
        "take_job": at_home if state.scene else script.answer("no_offers"),
        "abort": script.answer("too_late_to_abort") if state.mission else script.answer("not_on_a_job"),
        "rest": script.answer("no_rest_yet") if state.scene else script.answer("home_already"),
    }
