"""All that a Mad Science campaign keeps between moves."""

from typing import Literal, TypeVar

from engine.base import GameState, Model, Person
from engine.games.mad_science.script import entry
from engine.games.mad_science.tables import Being, Goal, MoveId, ObstacleKind, RivalRow, Stat
from engine.notes import Note
from engine.words import same

T = TypeVar("T")

FEELINGS = ("Rattled", "Bitter", "Lonely", "Ashamed", "Restless")
STAT_SPREAD = (2, 1, 0, -1)
MOST_DANGER = 4
OBSTACLES = 3
RIVAL_HITS = 2
# Limits that keep a saved step small. Whatever they push out gets a receipt and a line in the notebook.
MOST_SCIENTISTS = 5
MOST_ASSETS = 8
MOST_BURDENS = 5
MOST_ALLIES = 4
MOST_OWED = 8
MOST_BOOSTS = 6
MOST_NOTES = 6
MOST_THINGS = 6
MOST_STORED = 8
MOST_HOUSEHOLD = 3
MOST_LOST = 2
HOME = "the lab"
ATTIC = "the attic"

AssetKind = Literal["gear", "invention", "knowledge", "reputation", "bond"]
BurdenKind = Literal["injury", "reputation", "loathing", "lasting"]
OwedKind = Literal["problem", "condition", "enemy", "leverage"]


class Feeling(Model):
    name: str
    marked: bool = False


class Asset(Model):
    name: str
    kind: AssetKind = "gear"
    # How a sentence refers to it.
    noun: str
    bonus: int = 1
    treacherous: bool = False
    # How it will betray its maker, if that is settled. Only the GM sees this.
    betrayal: str = ""
    worry: str = ""
    uses: int = 0
    # The person whom a bond or a threat is about.
    other: str = ""

    @property
    def solid(self) -> bool:
        return self.kind in ("gear", "invention")


class Stored(Model):
    """An Asset that can be had back."""

    asset: Asset
    # The person who has it, the scene where it lies, or the attic.
    keeper: str


class Burden(Model):
    name: str
    kind: BurdenKind = "lasting"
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
    # Ordinary things picked up along the way, which add nothing to a roll.
    things: list[str] = []
    # The latest Assets lost, which a correction can put back as they were.
    lost: list[Asset] = []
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
        assets = [a for a in self.assets if not a.treacherous and (a.solid or a.kind == "knowledge")]
        return sorted(assets, key=lambda asset: asset.kind == "knowledge")


class Ally(Model):
    name: str
    about: str = ""
    # Chosen with the character, so never crowded out.
    partner: bool = False
    # Either keeps them from helping: an injury for the episode, Madness until the next scene.
    hurt: bool = False
    mad: bool = False
    # The GM has had them leave the scene. They are back when it says so, or after a rest.
    away: bool = False
    # They know something useful, and add it the next time that they help.
    knows: str = ""


class Owed(Model):
    """Something that the story will bring back."""

    kind: OwedKind
    who: str
    text: str
    title: str = ""

    @property
    def thread(self) -> str:
        """Its name in the notebook."""
        return self.title or entry(f"thread.{self.kind}", other=self.who)


class Harm(Model):
    """Something hurt along the way, which the epilogue remembers."""

    label: str
    # The house GM's sentence for it, if it has one.
    later: str = ""


class Obstacle(Model):
    name: str
    kind: ObstacleKind
    text: str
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
    name: str = HOME
    # Only a place from the tables has these three.
    crowd: str = ""
    prop: str = ""
    bystander: str = ""
    # The scenes passed, and those to come if the tables know them.
    spots: list[str] = []


def home() -> Place:
    return Place(crowd="the neighbours", prop="the fume cupboard", bystander="the postman")


class Scene(Model):
    name: str = HOME
    # The player or a GM made it up, so the nouns of the tables' place may not be true of it.
    own: bool = False


class Waiting(Model):
    """Where an episode was left for a detour."""

    scene: Scene
    obstacle: Obstacle | None = None
    company: list[Person] = []


class Episode(Model):
    goal: Goal
    rival: RivalRow
    # Obstacles passed. At `OBSTACLES` the rival bars the way, and after that only the job is left.
    stage: int = 0
    waiting: Waiting | None = None
    rematch: bool = False
    meddled: bool = False
    rival_fate: Literal["", "beaten", "dead", "friend"] = ""
    # The notebook's thread that it grew from.
    thread: str = ""
    # Goals that the player turned down.
    refused: list[str] = []
    # What the party is known for so far. Each finishes "you ...".
    deeds: list[str] = []
    # The goal that it came with, once that is replaced. Empty if the player wrote the episode.
    given: str | None = None
    # Its goal was refused, and the player has named no other.
    aimless: bool = False

    def is_own(self, aim: str | None = None) -> bool:
        """The player chose the goal, or would have with this one in its place. An empty one is no goal."""
        given = self.goal.aim if self.given is None else self.given
        if aim is None:
            aim = "" if self.aimless else self.goal.aim
        return bool(aim) and not same(aim, given)


class Lab(GameState):
    scientists: list[Scientist] = []
    # Who acted last, and so is offered first.
    spotlight: str = ""
    allies: list[Ally] = []
    # Who is to be found at the lab.
    household: list[str] = []
    owed: list[Owed] = []
    stored: list[Stored] = []
    danger: int = 0
    free_play: bool = False
    place: Place = home()
    scene: Scene = Scene()
    obstacle: Obstacle | None = None
    episode: Episode | None = None
    episodes: int = 0
    # The latest question that Stroll Right In asked.
    last_prompt: int = 0
    # This episode's facts learned, and the makings of its epilogue.
    known: list[str] = []
    hurt: list[Harm] = []
    only_person: list[str] = []
    # The latest whom the player killed, so that no table brings them back.
    buried: list[str] = []
    # A rival who was never beaten comes back, whoever got the goal.
    nemesis: RivalRow | None = None
    nemesis_won: bool = True
    # Outside any campaign, this stands in for every modifier.
    lone_bonus: int | None = None

    @property
    def lead(self) -> Scientist:
        return self.scientist(self.spotlight) or self.scientists[0]

    @property
    def in_finale(self) -> bool:
        return self.episode is not None and self.episode.stage >= OBSTACLES and not self.episode.waiting

    @property
    def goal_in_reach(self) -> bool:
        return self.in_finale and self.obstacle is None

    @property
    def unspoiled(self) -> bool:
        """Nothing has been hurt in this episode, so it can still be a triumph."""
        return self.episode is not None and not self.hurt

    @property
    def waiting(self) -> Waiting | None:
        return self.episode.waiting if self.episode else None

    @property
    def at_home(self) -> bool:
        return self.scene.name == HOME

    @property
    def allies_here(self) -> list[Ally]:
        return [each for each in self.allies if not each.away]

    @property
    def people(self) -> list[str]:
        """Everyone here who is not a scientist, from whoever is in the way to the allies."""
        facing = [self.obstacle.name] if self.obstacle and self.obstacle.someone else []
        names = [*facing, *(each.name for each in self.company), *(each.name for each in self.allies_here)]
        heroes = {each.name.casefold() for each in self.scientists}
        once = {name.casefold(): name for name in reversed(names) if name.casefold() not in heroes}
        return [once[key] for key in dict.fromkeys(map(str.casefold, names)) if key in once]

    def scientist(self, name: str) -> Scientist | None:
        return next((each for each in self.scientists if same(each.name, name)), None)

    def ally(self, name: str) -> Ally | None:
        return next((each for each in self.allies if same(each.name, name)), None)

    def faces(self, name: str) -> bool:
        return self.obstacle is not None and same(self.obstacle.name, name)

    def is_rival(self, name: str) -> bool:
        """They are this episode's rival, and still in the running."""
        return (
            self.episode is not None and not self.episode.rival_fate and same(self.episode.rival.name, name)
        )

    def is_stranger(self, name: str) -> bool:
        return not any(same(name, each) for each in self.buried) and not self.ally(name)

    def rename(self, old: str, new: str) -> None:
        episode, waiting = self.episode, self.waiting
        # A name can neither make one person of an ally and someone else who matters, nor make a scientist.
        if self.scientist(new) or self.scientist(old) or same(old, new):
            return
        if any(self.ally(a) and (self.ally(b) or self.is_rival(b)) for a, b in ((old, new), (new, old))):
            return
        obstacles = [each for each in (self.obstacle, waiting and waiting.obstacle) if each and each.someone]
        named: list[Obstacle | Ally | Person] = [
            *obstacles,
            *self.allies,
            *(waiting.company if waiting else []),
        ]
        for each in named:
            each.name = new if same(each.name, old) else each.name
        for owed in [*self.owed, *(each.owed for each in obstacles if each.owed)]:
            if same(owed.who, old):
                owed.title, owed.who = owed.thread, new
        for stored in self.stored:
            stored.keeper = new if same(stored.keeper, old) else stored.keeper
        for who in self.scientists:
            for burden in who.burdens:
                burden.other = new if same(burden.other, old) else burden.other
            for boost in who.boosts:
                boost.partner = new if same(boost.partner, old) else boost.partner
        self.household = list(dict.fromkeys(new if same(each, old) else each for each in self.household))
        if episode and same(episode.rival.name, old):
            episode.rival = episode.rival.model_copy(update={"name": new})
        if self.nemesis and same(self.nemesis.name, old):
            self.nemesis = self.nemesis.model_copy(update={"name": new})
        if any(same(each.name, new) for each in self.company):
            self.company = [each for each in self.company if not same(each.name, old)]

    def heed(self, note: Note) -> None:
        if note.kind == "person" and note.here is not None and (ally := self.ally(note.name)):
            ally.away = not note.here
        if note.kind == "thread" and note.status == "done":
            self.owed = [each for each in self.owed if not same(each.thread, note.name)]

    def owing(self, kind: str, who: str = "") -> Owed | None:
        return next(
            (each for each in self.owed if each.kind == kind and same(who or each.who, each.who)), None
        )


def jot(notes: list[T], note: T, most: int = MOST_NOTES) -> None:
    """Keep the latest few. The notebook has them all."""
    notes[:] = [*(each for each in notes if each != note), note][-most:]
