"""Missions, and what is carried from one to the next."""

from typing import Literal

from engine.base import Model


class Debt(Model):
    kind: Literal["lie", "threat", "trouble", "promise"]
    label: str
    # How it comes back. For a lie, who was lied to, if anyone.
    later: str
    # The scene and the roll count when it was run up, so that it waits for later.
    scene: int = 0
    since: int = 0
    mission: int = 0


class Lead(Model):
    """What a Tunnel Action turned up. It waits among the job offers until it is taken."""

    kind: Literal["place", "opportunity", "attention", "part", "raid"]
    name: str
    text: str
    # A resource that is still at a place, or the project that a part is for.
    reward: str = ""
    # The tables did not write it.
    own: bool = False


class Job(Model):
    title: str
    pitch: str
    goal: str
    done: str
    won: str
    lost: str
    # The id of one of the tables' sites, and the place as the story names it. Either may be empty.
    site: str = ""
    where: str = ""
    source: Literal["lead", "thread", "plan", "finale", "fresh", "own", "refused"]
    lead: Lead | None = None
    # The notebook's thread that it settles.
    thread: str = ""
    patron: str = ""
    # Who will be found where the job is done.
    people: list[str] = []


class Mission(Model):
    job: Job
    # The job that the party set out on, once they have refused or replaced it.
    given: Job | None = None
    # 0 get in, 1 do the job, 2 get out.
    stage: int = 0
    alarm: int = 0
    # The objective is done.
    has_prize: bool = False
    # The objective has been put within their reach.
    at_objective: bool = False
    # Whoever last stuck their neck out for them.
    accomplice: str = ""
    twisted: bool = False
    # From the notebook as the party set out, for the tables to name: friends, and threads still open.
    friends: list[str] = []
    threads: list[str] = []
    lockdown: bool = False


class Project(Model):
    aim: str
    parts: list[str] = []


class Plan(Model):
    name: str
    pitch: str
