"""What a model may rewrite while it is unrevealed: the next scene and the next mercenary."""

from collections.abc import Mapping

from engine.decisions import Wish
from engine.games.outcasts.content import TABLES
from engine.games.outcasts.state import Outcasts
from engine.games.outcasts.story.scenes import rewrite_scene, scene_wish

MERCENARY_GUIDE = {
    "name": "a first name and a surname",
    "look": "how they look, a short phrase",
    "manner": "how they behave, a short phrase",
    "grudge": "one sentence, starting They, on why they hate outcasts",
}


def wishes(state: Outcasts) -> list[Wish]:
    found = []
    if state.mission and state.next_scene and not state.next_scene.rewritten:
        job = state.mission.job
        about = f"The next part of {TABLES.site(job.site).name}, on this job: {job.goal}."
        found.append(scene_wish(state.next_scene, about))
    if (mercenary := state.next_mercenary) and not mercenary.rewritten:
        stunts = ", ".join(stunt.name for stunt in mercenary.stunts)
        found.append(
            Wish(
                slot=f"mercenary-{mercenary.id}",
                kind="mercenary",
                about=f"A {mercenary.trade} hired by MegaCorp to hunt the outcasts. Their tricks: {stunts}.",
                draft={key: getattr(mercenary, key) for key in MERCENARY_GUIDE},
                guide=MERCENARY_GUIDE,
            )
        )
    return found


def adopt(state: Outcasts, wish: Wish, fields: Mapping[str, str]) -> None:
    if wish.kind == "scene" and state.next_scene:
        rewrite_scene(state.next_scene, fields)
        state.next_scene.rewritten = True
    elif mercenary := state.next_mercenary:
        if fields["name"].casefold() not in state.names:
            mercenary.name = fields["name"][:40]
        mercenary.look, mercenary.manner = fields["look"].rstrip("."), fields["manner"].rstrip(".")
        mercenary.grudge, mercenary.rewritten = fields["grudge"], True
