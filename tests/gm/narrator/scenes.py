"""Fixed requests, so that a change to the tables never shows as a change to the prompts."""

from engine.facts import Cued, Fact, Passage
from engine.sheet import Brief
from yesbut.gm.narrator.request import Request

KEY = "sk-test-0123456789abwxyz"
BRIEF = Brief(
    heroes=["Nix"],
    who=["You are Nix, a wiry Canik."],
    where=["The loading bay.", "A bored sentry leans on the gate."],
    threads=["You owe Mother Flint a favour."],
)
STORIES = ("You get past the sentry.", "Somewhere a klaxon clears its throat.")
BUILT_IN = " ".join(STORIES)


def request(task="complication", stories=STORIES, receipt="", game="outcasts", brief=BRIEF, **fields):
    outcome = task if task in ("success", "complication", "failure", "critical") else None
    action, prompt = fields.pop("action", "I sneak past"), fields.pop("prompt", "")
    cue = Cued(
        task=task,
        outcome=outcome,
        action=action,
        prompt=prompt,
        actor="Nix",
        verdict=fields.pop("verdict", ""),
    )
    facts = [Fact(receipt=receipt), *(Fact(story=story) for story in stories)]
    return Request(game, Passage(cue, facts), brief, **fields)
