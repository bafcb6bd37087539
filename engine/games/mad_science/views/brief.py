"""The state as a narrator and a GM are told it."""

from engine.games.mad_science.state import OBSTACLES, Episode, Lab, Scientist, same
from engine.games.mad_science.tables import TABLES
from engine.sheet import Brief
from engine.words import fill, listed, quoted, upper_first


def brief(state: Lab) -> Brief:
    if not state.scientists:
        return Brief()
    episode, obstacle, lead = state.episode, state.obstacle, state.lead
    # A recap shows as many lines as there are heroes, so those come first.
    who = [f"{each.name}, a scientist. {each.about}".strip() for each in state.scientists]
    who += [line for each in state.scientists for line in _about(each)]
    who += [
        f"{upper_first(ally.name)} is an ally{', now elsewhere' * ally.away}. {ally.about}".strip()
        for ally in state.allies
    ]
    threads = [f"The goal: {episode.goal.aim}. The rival is {episode.rival.name}."] if episode else []
    threads += [*reversed(state.known), *(owed.text for owed in reversed(state.owed))]
    lone = state.lone_bonus is not None
    where = [] if lone else [_setting(state)]
    where += [f"In the way: {obstacle.name}. {obstacle.text}".strip()] if obstacle else []
    others = [name for name in state.people if not state.ally(name) and not state.faces(name)]
    where += [f"Also here: {listed(others)}."] if others else []
    return Brief(
        heroes=[each.name for each in state.scientists],
        who=who,
        where=where,
        threads=threads,
        scene="" if lone else state.scene.name,
        objective=episode.goal.aim if episode else "",
        obstacles=[obstacle.name] if obstacle else [],
        gear=[*(asset.name for asset in lead.assets), *lead.things],
        people=state.people,
    )


def gm_notes(state: Lab) -> list[str]:
    if not state.scientists:
        return []
    if state.lone_bonus is not None:
        return [_note("lone")]
    episode = state.episode
    notes = _pace(state, episode) if episode else [_note("free" if state.free_play else "home")]
    for who in state.scientists:
        notes += [_note("must_act" if who.must_act else "mad", who=who.name)] if who.mad else []
        notes += [_note("treacherous", name=asset.name) for asset in who.assets if asset.treacherous]
    return notes + ([_note("owed")] if state.owed else [])


def _note(key: str, **nouns: str) -> str:
    return fill(TABLES.terms.notes[key], nouns)


def _pace(state: Lab, episode: Episode) -> list[str]:
    waiting, left = episode.waiting, OBSTACLES - episode.stage - 1
    obstacle = waiting.obstacle if waiting else state.obstacle
    notes = []
    if waiting:
        notes.append(
            _note(
                "detour",
                place=state.scene.name,
                spot=waiting.scene.name,
                target=obstacle.name if obstacle else "the job",
            )
        )
    if obstacle is None:
        notes.append(_note("reach"))
    elif obstacle.kind == "rival":
        hits = obstacle.needs - obstacle.hits
        notes.append(
            _note("finale", target=obstacle.name, count=f"{hits} more {'hit' if hits == 1 else 'hits'}")
        )
    else:
        notes.append(_note("pace" if left else "last", target=obstacle.name, count=f"{left} more"))
        notes.append(_note("rival", rival=episode.rival.name))
    if obstacle:
        notes.append(_note("own_goal" if episode.is_own() else "given_goal"))
    return notes + [_note("refused", said=quoted(aim)) for aim in episode.refused]


def _setting(state: Lab) -> str:
    place, scene = state.place, state.scene
    if state.waiting or not state.episode or same(place.name, scene.name):
        return f"The scene is {scene.name}."
    return f"The setting is {place.name}, at {scene.name}."


def _about(who: Scientist) -> list[str]:
    lines = [f"{who.name} is obsessed with {quoted(who.mania)} and steadied by {quoted(who.grounding)}."]
    if who.mad:
        lines.append(f"{who.name} is in the Madness Place now: brilliant, fevered and careless of all else.")
    if has := [*(asset.name for asset in who.assets), *who.things]:
        lines.append(f"{who.name} has: {listed(has)}.")
    if who.burdens:
        lines.append(f"{who.name} is troubled by: {listed([burden.name for burden in who.burdens])}.")
    return lines
