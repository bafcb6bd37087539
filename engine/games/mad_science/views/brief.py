"""The state as a narrator and a GM are told it."""

from engine.games.mad_science import script
from engine.games.mad_science.state import OBSTACLES, Episode, Lab, Scientist
from engine.sheet import Brief
from engine.words import listed, quoted, same


def brief(state: Lab) -> Brief:
    if not state.scientists:
        return Brief()
    episode, obstacle, lead = state.episode, state.obstacle, state.lead
    # A recap shows as many lines as there are heroes, so those come first.
    who = [script.brief("scientist", name=each.name, about=each.about).strip() for each in state.scientists]
    who += [line for each in state.scientists for line in _about(each)]
    who += [
        script.brief("ally.away" if ally.away else "ally", name=ally.name, about=ally.about).strip()
        for ally in state.allies
    ]
    threads = [script.brief("goal", aim=episode.goal.aim, name=episode.rival.name)] if episode else []
    threads += [*reversed(state.known), *(owed.text for owed in reversed(state.owed))]
    lone = state.lone_bonus is not None
    where = [] if lone else [_setting(state)]
    where += [script.brief("obstacle", name=obstacle.name, text=obstacle.text).strip()] if obstacle else []
    others = [name for name in state.people if not state.ally(name) and not state.faces(name)]
    where += [script.brief("also_here", others=listed(others))] if others else []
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
        return [script.gm_note("lone")]
    episode = state.episode
    notes = _pace(state, episode) if episode else [script.gm_note("free" if state.free_play else "home")]
    if not (episode or state.obstacle):
        notes.append(script.gm_note("where", place=state.scene.name))
    for who in state.scientists:
        notes += [script.gm_note("must_act" if who.must_act else "mad", who=who.name)] if who.mad else []
        notes += [script.gm_note("treacherous", name=asset.name) for asset in who.assets if asset.treacherous]
    return notes + ([script.gm_note("owed")] if state.owed else [])


def _pace(state: Lab, episode: Episode) -> list[str]:
    waiting, left = episode.waiting, OBSTACLES - episode.stage - 1
    obstacle = waiting.obstacle if waiting else state.obstacle
    notes = []
    if waiting:
        notes.append(
            script.gm_note(
                "detour",
                place=state.scene.name,
                spot=waiting.scene.name,
                target=obstacle.name if obstacle else script.label("the_job"),
            )
        )
    if obstacle is None:
        notes.append(script.gm_note("reach"))
    elif obstacle.kind == "rival":
        hits = obstacle.needs - obstacle.hits
        notes.append(
            script.gm_note(
                "finale", target=obstacle.name, count=f"{hits} more {'hit' if hits == 1 else 'hits'}"
            )
        )
    else:
        notes.append(script.gm_note("pace" if left else "last", target=obstacle.name, count=f"{left} more"))
        notes.append(script.gm_note("rival", rival=episode.rival.name))
    if obstacle:
        notes.append(script.gm_note("own_goal" if episode.is_own() else "given_goal"))
    return notes + [script.gm_note("refused", said=quoted(aim)) for aim in episode.refused]


def _setting(state: Lab) -> str:
    place, scene = state.place, state.scene
    if state.waiting or not state.episode or same(place.name, scene.name):
        return script.brief("scene", name=scene.name)
    return script.brief("setting", place=place.name, scene=scene.name)


def _about(who: Scientist) -> list[str]:
    lines = [script.brief("mind", name=who.name, mania=quoted(who.mania), grounding=quoted(who.grounding))]
    if who.mad:
        lines.append(script.brief("mad", name=who.name))
    if has := [*(asset.name for asset in who.assets), *who.things]:
        lines.append(script.brief("assets", name=who.name, has=listed(has)))
    if who.burdens:
        lines.append(
            script.brief("burdens", name=who.name, names=listed([burden.name for burden in who.burdens]))
        )
    return lines
