"""Saved states of earlier versions, brought up to date."""

from typing import Any

from engine.games.outcasts.tables import TABLES

Saved = dict[str, Any]
_PLAN_IDS = {"The General Strike": "strike", "The Small Print": "print", "Wake the Mountain": "mountain"}


def to_version_2(state: Saved) -> Saved:
    """Nothing is drafted ahead any more, the bystander is one of the company, and hindrances add up."""
    state = _without(state, "next_scene", "next_mercenary")
    if scene := state.get("scene"):
        local = [scene["local"]] if scene["local"] else []
        state["company"] = [{"name": name} for name in local]
        state["scene"] = _without(scene, "local", "local_helped", "hindrance", "rewritten") | {
            "helpers": local if scene.get("local_helped") else [],
            "hindrances": [scene["hindrance"]] if scene.get("hindrance") else [],
            "tried": [],
        }
    if mission := state.get("mission"):
        job = mission["job"]
        state["mission"] = mission | {"job": job | {"where": TABLES.site(job["site"]).name}}
    return state | {
        "mercenaries": [
            _without(each, "rewritten") | {"known": True} for each in state.get("mercenaries", [])
        ],
        "plan": _PLAN_IDS.get(state.get("plan", ""), ""),
        "plan_told": state.get("missions", 0) > bool(mission),
    }


def _without(saved: Saved, *keys: str) -> Saved:
    return {key: value for key, value in saved.items() if key not in keys}
