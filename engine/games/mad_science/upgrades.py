"""Bringing a saved state up to date, one version at a time."""

from typing import Any

Saved = dict[str, Any]


def to_version_2(state: Saved) -> Saved:
    """Scenes have names and company, nothing is drawn ahead, and the job is a roll after the rival's two."""
    for key in ("next_rival", "next_being", "rivals_drawn", "beings_drawn"):
        state.pop(key, None)
    for who in state["scientists"]:
        for asset in who["assets"]:
            asset["treacherous"] = bool(asset["betrayal"])
    state["hurt"] = [{"label": later.rstrip("."), "later": later} for later in state["hurt"]]
    state["company"] = [
        {"name": ally["name"], "attitude": "friendly", "along": True} for ally in state["allies"]
    ]
    place = state["place"]["name"]
    state["scene"] = _scene_of(state["obstacle"], place)
    if episode := state["episode"]:
        episode.pop("secret", None)
        if waiting := episode["waiting"]:
            episode["waiting"] = {"scene": _scene_of(waiting, place), "obstacle": waiting}
    return state


def _scene_of(obstacle: Saved | None, place: str) -> Saved:
    if obstacle and obstacle["kind"] == "rival":
        obstacle["needs"], obstacle["hits"] = 2, min(obstacle["hits"], 1)
    return {"name": (obstacle.pop("spot") if obstacle else "") or place}
