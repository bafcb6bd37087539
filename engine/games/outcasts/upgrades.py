"""Release 1's saves: their states, and the moves that they left paused."""

from itertools import takewhile
from typing import Any

from engine.decisions import Action, Answer, picked
from engine.facts import MORE, Cued
from engine.games.outcasts.moment import Moment
from engine.games.outcasts.rules.effects import Harm, HurtAlly
from engine.games.outcasts.rules.harm import face_death
from engine.games.outcasts.rules.pool import actor_of, actors
from engine.games.outcasts.rules.rolls import learn, motif_of
from engine.games.outcasts.script import MOVE_NAMES
from engine.games.outcasts.state import Outcasts
from engine.games.outcasts.story.aims import in_the_way, target_of
from engine.games.outcasts.story.attempts import count_failure, finish
from engine.games.outcasts.story.gm import setbacks
from engine.games.outcasts.tables import TABLES
from engine.runner import Pending
from engine.table import Table

Saved = dict[str, Any]
RESUME = "resume"
# Release 1 saved whom a question was about only in its words, which will never change now.
_ASKED = {
    "protect": "{} is about to be hurt.",
    "death": "That wound will be the end of {}, unless",
    "lesson": "What did {} learn?",
}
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


def resume(pending: Pending[Outcasts], state: Outcasts) -> Action | None:
    """Release 1 had dealt the GM's move before these questions, and a replay would deal another."""
    decision, action = pending.decision, pending.action
    if decision.key not in _ASKED or state.scene is None or action.move not in MOVE_NAMES:
        return None
    # Mayhem's lesson comes before any GM move.
    if pending.journal and pending.journal[-1].key == "triumph":
        return None
    names = [each.name for each in (*state.active, state.companion) if each]
    whom = next(
        (name for name in names if decision.question.startswith(_ASKED[decision.key].format(name))), None
    )
    if whom is None:
        return None
    # What follows a Protective's stepping in is about their roll, not the move's.
    entries = takewhile(lambda entry: entry.key != "protect", pending.journal)
    own = {entry.key: entry.answer for entry in entries if entry.answer}
    prompt = own.get("prompt", Answer())
    missed = prompt.text or own.get("miss") == picked("take")
    faced = in_the_way(pending.start, target_of(pending.start, action)) if missed else None
    actor = actor_of(pending.start, action, actors(pending.start, action.move)).name
    parts = {
        "question": picked(decision.key),
        "whom": picked(whom),
        "actor": picked(actor),
        "move": picked(action.move),
        "failed_at": picked(str(faced.id) if faced else ""),
        "prompt": Answer() if decision.key == "lesson" and whom == actor else prompt,
    }
    return Action(move=RESUME, text=action.text, answers=parts)


def finish_move(table: Table[Outcasts]) -> None:
    """The rest of the move that `resume` describes."""
    state, action = table.state, table.action
    whom, actor = action.get("whom").pick, state.character(action.get("actor").pick)
    victim, before = state.character(whom), next(iter(state.here.faced), None)
    moment = Moment(table, actor or state.active[0], action.get("move").pick, before)
    table.report(Cued(task=MORE, actor=moment.actor.name))
    if action.get("question").pick == "protect":
        setbacks.hurt(moment, Harm(who=whom) if victim is moment.actor else HurtAlly(name=whom))
    elif victim and action.get("question").pick == "death":
        face_death(Moment(table, victim))
    elif victim:
        learn(moment, victim, [])
    if actor and action.get("prompt").text:
        moment.lessons.append((actor, motif_of(action.get("prompt")).lessons))
    failed_at = action.get("failed_at").pick
    count_failure(moment, next((each for each in state.here.faced if str(each.id) == failed_at), None))
    finish(moment, before)
