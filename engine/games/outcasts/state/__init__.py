"""Everything that an Outcasts campaign knows between moves."""

from typing import Literal

from engine.base import GameState, Person
from engine.games.outcasts.state.missions import Debt, Lead, Mission, Plan, Project
from engine.games.outcasts.state.people import Character, Companion, Item, Mercenary
from engine.games.outcasts.state.scenes import Obstacle, Scene
from engine.games.outcasts.tables import PerkId
from engine.notes import Note
from engine.words import same

LARGEST_PARTY = 5
TWIST_AT = 2
LOCKDOWN_AT = 4
EXTRACTION_ENDS = 8
PLAN_STEPS = 3
# A target's id, where it is someone present and not in the way.
BYSTANDER = 0
# How much is in the way of getting in, of the job, and of getting out. The job is a roll of its own.
IN_THE_WAY = (2, 1, 2)
# Every step saves the whole state, so nothing in it may grow without end.
MOST_KEPT = 20
SITES_RECALLED = 5


class Outcasts(GameState):
    party: list[Character] = []
    companion: Companion | None = None
    # The dead, each until a successor inherits from them.
    fallen: list[Character] = []
    # A roll outside any campaign, where nothing is known of the place.
    lone: bool = False
    free_play: bool = False
    gentle: bool = False

    # With no scene, the party is in the tunnels.
    scene: Scene | None = None
    mission: Mission | None = None
    missions: int = 0
    # The latest sites, scenes and obstacles, so that none is offered too soon or described twice.
    sites: list[str] = []
    scenes: list[str] = []
    met: list[str] = []
    leaders_plan: str = ""
    last_gm_move: str = ""
    debts: list[Debt] = []
    mercenaries: list[Mercenary] = []
    met_mercenary: bool = False

    # The last job's title, for MegaCorp to hold against them.
    last_job: str = ""
    # Who is at home while the party is out.
    residents: list[Person] = []
    # What has been put down here, and can be picked up again.
    dropped: list[Item] = []

    # Threads with a deadline at the last job offers. Only those can have been ignored.
    threads_heard: list[str] = []
    # How many missions had been played by then.
    offers_heard_at: int | None = None
    leads: list[Lead] = []
    # The latest places found. The journal keeps them all.
    places: list[str] = []
    projects: list[Project] = []
    stock: list[Item] = []
    notoriety: int = 0
    tunnel_action_due: bool = False
    last_tunnel_action: str = ""
    next_alarm: int = 0

    # The id of the tables' Plan, and what stands in its place if the GM wrote another.
    plan: str = ""
    own_plan: Plan | None = None
    plan_told: bool = False
    plan_step: int = 0
    extraction: int = 0
    ending: Literal["", "victory", "defeat"] = ""

    last_id: int = 0

    @property
    def active(self) -> list[Character]:
        return [character for character in self.party if not character.captured]

    @property
    def begun(self) -> bool:
        return bool(self.party or self.fallen)

    @property
    def here(self) -> Scene:
        assert self.scene, "This move is offered only in a scene."
        return self.scene

    @property
    def names(self) -> set[str]:
        """Names in use, folded, so that nobody new takes one."""
        people: list[Character | Companion | Mercenary | None] = [self.companion, *self.fallen, *self.party]
        people += self.mercenaries
        return {each.name.casefold() for each in people if each}

    @property
    def debts_due(self) -> list[Debt]:
        """Those that may come back now: in a later scene, and after they have had time to be dreaded."""
        due = [each for each in self.debts if each.scene != self.here.id and self.rolls - each.since >= 2]
        # Nobody presses a promise before there has been a chance to keep it.
        return [
            each for each in due if each.kind != "promise" or self.free_play or each.mission < self.missions
        ]

    @property
    def bystanders(self) -> list[Person]:
        """Those present who are neither of the party nor in its way."""
        # A GM may call one person both "Opple" and "the clerk Opple".
        faced = [
            set(each.name.casefold().split())
            for each in (self.scene.faced if self.scene else [])
            if each.kind == "person"
        ]
        others = [each for each in self.company if each.name.casefold() not in self.names]
        return [
            each for each in others if not any(set(each.name.casefold().split()) <= name for name in faced)
        ]

    @property
    def helper(self) -> Companion | None:
        """The companion, while they are here and unhurt."""
        companion = self.companion
        return companion if companion and not companion.hurt and not companion.away else None

    @property
    def locked_down(self) -> bool:
        return self.mission is not None and self.mission.lockdown

    @property
    def visiting(self) -> bool:
        return self.scene is not None and self.mission is None and not self.free_play

    def character(self, name: str) -> Character | None:
        return next((each for each in self.active if each.name == name), None)

    def whose(self, name: str, receipt: str) -> str:
        return receipt if len(self.party) <= 1 else f"{name}: {receipt}"

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def with_perk(self, perk: PerkId) -> list[Character]:
        return [character for character in self.active if character.perk == perk]

    def mercenary(self, obstacle: Obstacle | None) -> Mercenary | None:
        return next((each for each in self.mercenaries if obstacle and each.id == obstacle.mercenary), None)

    def heed(self, note: Note) -> None:
        """What the GM calls settled does not come back. A needed part is still needed."""
        if note.kind == "thread" and note.status == "done":
            name = note.name.casefold()
            self.debts = [each for each in self.debts if each.label.casefold() != name]
            self.leads = [each for each in self.leads if each.kind == "part" or each.name.casefold() != name]

    def rename(self, old: str, new: str) -> None:
        """A name never changes a character, nor makes one person of two who are on the sheet."""
        scene, mission = self.scene, self.mission
        foes = [each for each in scene.faced if each.kind == "person"] if scene else []
        fixed: list[Obstacle | Mercenary | Companion] = [*foes, *self.mercenaries]
        fixed += [self.companion] if self.companion else []
        heroes = {each.name.casefold() for each in (*self.party, *self.fallen)}
        both = {old.casefold(), new.casefold()}
        if not old or both & heroes or both <= {each.name.casefold() for each in fixed}:
            return

        def renamed(name: str) -> str:
            return new if same(name, old) else name

        people: list[Obstacle | Mercenary | Companion | Person] = [*fixed, *self.company, *self.residents]
        for each in people:
            each.name = renamed(each.name)
        self.company, self.residents = _once_each(self.company), _once_each(self.residents)
        for debt in self.debts:
            debt.later = renamed(debt.later) if debt.kind == "lie" else debt.later
        if scene:
            scene.helpers = [renamed(name) for name in scene.helpers]
            tried = (each.partition(f":past:{BYSTANDER}") for each in scene.tried)
            scene.tried = [move + aim + renamed(name) for move, aim, name in tried]
            for obstacle in scene.obstacles:
                obstacle.asked_by = renamed(obstacle.asked_by)
        if mission:
            mission.accomplice = renamed(mission.accomplice)
            for job in filter(None, (mission.job, mission.given)):
                job.patron, job.people = renamed(job.patron), [renamed(name) for name in job.people]


def _once_each(people: list[Person]) -> list[Person]:
    """Of two with one name, the one who comes along stays, or else the first."""
    kept: dict[str, Person] = {}
    for each in sorted(people, key=lambda each: not each.along):
        kept.setdefault(each.name.casefold(), each)
    return [each for each in people if each is kept[each.name.casefold()]]
