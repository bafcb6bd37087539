"""A scene, and what is in the way in it."""

from typing import Literal

from engine.base import Model
from engine.games.outcasts.tables import (
    Answers,
    Idea,
    MoveId,
    Nouns,
    ObstacleKind,
    Place,
    Rank,
)


class Obstacle(Model):
    id: int
    name: str
    kind: ObstacleKind
    text: str = ""
    rank: Rank | None = None
    willing: bool = False
    hostile: bool = False
    # They were introduced as he or she.
    gendered: bool = False
    dangerous: bool = False
    easy: dict[MoveId, str] = {}
    hard: dict[MoveId, str] = {}
    ideas: list[Idea] = []
    revealed: bool = False
    # Someone has made a move since it appeared, so it is no longer new to the Reckless.
    familiar: bool = False
    harm: int = 0
    failures: int = 0
    robbed: bool = False
    mercenary: int | None = None
    # A demand: who asked, and the obstacle that they will then help with.
    asked_by: str = ""
    opens: int | None = None


class SceneTrait(Model):
    name: str
    hint: str = ""
    lasts: Literal["scene", "once", "next_move"] = "scene"
    # The players made it, so the roll card counts it unless they say otherwise.
    made: bool = False
    mayhem: bool = False


class Scene(Model):
    id: int
    name: str
    text: str
    # None where the tables did not write it, and know nothing of what it is like.
    place: Place | None
    staffed: bool
    # Its bystander was introduced as he or she.
    gendered: bool = False
    nouns: Nouns
    traits: list[SceneTrait]
    answers: Answers
    # The first is the one in the way now.
    obstacles: list[Obstacle] = []
    asked: list[str] = []
    # Why the next roll is easy, and why the next ones are hard.
    edge: str = ""
    hindrances: list[str] = []
    # Attempts that may not be repeated until something changes.
    tried: list[str] = []
    gm_harmed: bool = False
    companion_lent: bool = False
    # Bystanders who have stuck their necks out.
    helpers: list[str] = []

    @property
    def faced(self) -> list[Obstacle]:
        return [obstacle for obstacle in self.obstacles if obstacle.revealed]
