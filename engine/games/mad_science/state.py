"""All that a Mad Science campaign keeps between moves."""

from typing import Literal

from engine.base import GameState, Model
from engine.games.mad_science.content import Being, Goal, MoveId, ObstacleKind, RivalRow, Stat

FEELINGS = ("Rattled", "Bitter", "Lonely", "Ashamed", "Restless")
STAT_SPREAD = (2, 1, 0, -1)
MOST_DANGER = 4
OBSTACLES = 3
FINALE_HITS = 3
# Limits that keep a saved step small. Whatever they push out gets a receipt and a line in the journal.
MOST_SCIENTISTS = 4
MOST_ASSETS = 8
MOST_BURDENS = 5
MOST_ALLIES = 4
MOST_OWED = 8
MOST_BOOSTS = 6
MOST_NOTES = 6


class Feeling(Model):
    name: str
    marked: bool = False


class Asset(Model):
    name: str
    kind: Literal["gear", "invention", "knowledge", "reputation", "bond"] = "gear"
    # How a sentence refers to it.
    noun: str
    bonus: int = 1
    # How it will betray its maker. Only a human GM sees this.
    betrayal: str = ""
    worry: str = ""
    uses: int = 0


class Burden(Model):
    name: str
    kind: Literal["injury", "reputation", "loathing", "lasting"] = "lasting"
    # A loathing's object.
    other: str = ""


class Boost(Model):
    """A forward bonus serves the next fitting roll, and an ongoing one lasts the episode."""

    label: str
    amount: int = 1
    moves: list[MoveId] = []
    ongoing: bool = False
    # It counts only beside this partner.
    partner: str = ""


class Scientist(Model):
    name: str
    about: str = ""
    stats: dict[Stat, int]
    mania: str
    grounding: str
    feelings: list[Feeling]
    assets: list[Asset] = []
    burdens: list[Burden] = []
    boosts: list[Boost] = []
    mad: bool = False
    # Newly Mad: the next action has to serve the Mania.
    must_act: bool = False

    @property
    def marked(self) -> list[Feeling]:
        return [feeling for feeling in self.feelings if feeling.marked]

    @property
    def spendable(self) -> list[Asset]:
        """Things before ideas. A treacherous invention cannot be got rid of so cheaply."""
        assets = [a for a in self.assets if not a.betrayal and a.kind in ("gear", "invention", "knowledge")]
        return sorted(assets, key=lambda asset: asset.kind == "knowledge")


class Ally(Model):
    name: str
    about: str = ""
    # Chosen with the character, so never crowded out.
    partner: bool = False
    # Either keeps them from helping: an injury for the episode, Madness until the next scene.
    hurt: bool = False
    mad: bool = False
    # They know something useful, and add it the next time that they help.
    knows: str = ""


class Owed(Model):
    """Something that the story will bring back."""

    kind: Literal["problem", "condition", "enemy", "leverage"]
    who: str
    text: str


class Obstacle(Model):
    name: str
    kind: ObstacleKind
    text: str
    spot: str = ""
    prompt: int = 0
    ideas: dict[MoveId, str] = {}
    being: Being | None = None
    owed: Owed | None = None
    needs: int = 1
    hits: int = 0
    misses: int = 0

    @property
    def someone(self) -> bool:
        return self.kind in ("person", "being", "rival")


class Place(Model):
    name: str = "the lab"
    crowd: str = "the neighbours"
    prop: str = "the fume cupboard"
    bystander: str = "the postman"
    spots: list[str] = []


class Episode(Model):
    goal: Goal
    rival: RivalRow
    # Obstacles passed. At `OBSTACLES` it is the finale.
    stage: int = 0
    # The episode's own obstacle, while the player is on a detour.
    waiting: Obstacle | None = None
    rematch: bool = False
    meddled: bool = False
    rival_fate: Literal["", "dead", "friend"] = ""
    # Drawn ahead and unrevealed, so a model may rewrite it.
    secret: str = ""


class Lab(GameState):
    scientists: list[Scientist] = []
    # Who acted last, and so is offered first.
    spotlight: str = ""
    allies: list[Ally] = []
    owed: list[Owed] = []
    danger: int = 0
    free_play: bool = False
    place: Place = Place()
    obstacle: Obstacle | None = None
    episode: Episode | None = None
    episodes: int = 0
    # This episode's facts learned, and the makings of its epilogue.
    known: list[str] = []
    hurt: list[str] = []
    only_person: list[str] = []
    # The latest whom the player killed, so that no table brings them back.
    buried: list[str] = []
    # A rival who won comes back.
    nemesis: RivalRow | None = None
    # Drawn ahead and unrevealed, so a model may rewrite them.
    next_rival: RivalRow | None = None
    next_being: Being | None = None
    rivals_drawn: int = 0
    beings_drawn: int = 0
    # Outside any campaign, this stands in for every modifier.
    lone_bonus: int | None = None

    @property
    def lead(self) -> Scientist:
        return self.scientist(self.spotlight) or self.scientists[0]

    @property
    def in_finale(self) -> bool:
        return self.episode is not None and self.obstacle is not None and self.obstacle.kind == "rival"

    def scientist(self, name: str) -> Scientist | None:
        return next((each for each in self.scientists if each.name == name), None)

    def ally(self, name: str) -> Ally | None:
        return next((each for each in self.allies if each.name == name), None)

    def is_stranger(self, name: str) -> bool:
        return name not in self.buried and not self.ally(name)

    def owing(self, kind: str, who: str = "") -> Owed | None:
        return next((each for each in self.owed if each.kind == kind and who in ("", each.who)), None)
