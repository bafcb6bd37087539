"""Sites, their scenes and obstacles, and the jobs done there."""

from pydantic import Field

from engine.base import Data
from engine.games.outcasts.tables.shapes.kinds import MoveId, ObstacleKind, Place, Rank, Stage


class Trait(Data):
    name: str
    hint: str
    places: list[Place] = []


class Idea(Data):
    move: MoveId
    # As a player would type it: "I wedge the belt with a pallet".
    text: str


class ObstacleRow(Data):
    id: str
    # "the badge scanner", "the gate guard"
    name: str
    kind: ObstacleKind
    # Introduces it, and reads well whichever obstacle came before.
    text: str
    # Persons only.
    rank: Rank | None = None
    willing: bool = False
    # `text` calls them he or she.
    gendered: bool = False
    # Failing here, or fighting here, can bring Harm.
    dangerous: bool = False
    # Move to the reason, as in "the floor is gravel".
    easy: dict[MoveId, str] = {}
    hard: dict[MoveId, str] = {}
    ideas: list[Idea] = Field(min_length=2, max_length=3)


class Nouns(Data):
    # A solid object that can be bumped, toppled or broken.
    thing: str
    # Something to be behind.
    cover: str
    # An opening to go or come through.
    way: str
    # Something to stay away from.
    hazard: str


class Answers(Data):
    """Look Around's four answers: true, helpful, and true at any moment of the scene."""

    dangerous: str
    valuable: str
    recent: str
    hidden: str


class SceneRow(Data):
    id: str
    stage: Stage
    name: str
    text: str
    # None where the row must be true of any place.
    place: Place | None
    staffed: bool
    nouns: Nouns
    # Someone harmless who will hear an outcast out, and whom `text` mentions: "the night janitor".
    local: str
    # `text` calls them he or she.
    gendered: bool = False
    traits: list[Trait] = Field(min_length=3)
    answers: Answers
    obstacles: list[ObstacleRow] = Field(min_length=3)


class Newcomer(Data):
    id: str
    # With no article: "dock guard".
    name: str
    rank: Rank


class Site(Data):
    id: str
    # As it stands in a sentence: "the Slurry Works".
    name: str
    blurb: str
    place: Place | None
    scenes: list[SceneRow] = Field(min_length=3)
    newcomers: list[Newcomer] = Field(min_length=2)
    # Arrive at Alarm 2, in any of the site's scenes.
    twists: list[ObstacleRow] = Field(min_length=2)
    # The one hard escape at Alarm 4, from any of the site's scenes.
    lockdown: ObstacleRow


class JobRow(Data):
    """Slots: {site} and {patron}, a name."""

    title: str
    pitch: str
    # The aim, for the sheet: "Steal the payroll core".
    goal: str
    # Told when the job's own roll succeeds, at any site: the aim is in hand, and now to get out.
    done: str
    won: str
    lost: str
    places: list[Place] = []


class PlanRow(Data):
    id: str
    name: str
    pitch: str
    # Three steps, then the finale. `sites` gives each its site's id.
    jobs: list[JobRow] = Field(min_length=4, max_length=4)
    sites: list[str] = Field(min_length=4, max_length=4)
    victory: str
    defeat: str
