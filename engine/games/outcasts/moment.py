"""The tables' fiction: who is doing what to whom, and the lines that fit that."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from engine.games.outcasts import script
from engine.games.outcasts.script import fix
from engine.games.outcasts.state import Outcasts
from engine.games.outcasts.state.people import Character
from engine.games.outcasts.state.scenes import Obstacle
from engine.games.outcasts.story.aims import promised
from engine.games.outcasts.tables import TABLES, Line
from engine.kit.aims import Aim
from engine.table import Table
from engine.words import fill, slots

_FURNITURE = frozenset(("thing", "cover", "way", "hazard"))


@dataclass
class Moment:
    table: Table[Outcasts]
    actor: Character
    move: str = ""
    target: Obstacle | None = None
    # Its text is what a success makes true.
    aim: Aim = field(default_factory=lambda: Aim(kind="other"))
    achieved: bool = False
    # Who has a lesson to write down when the move is over, with suggestions.
    lessons: list[tuple[Character, list[str]]] = field(default_factory=list)

    @property
    def state(self) -> Outcasts:
        return self.table.state

    @property
    def standing(self) -> bool:
        """The actor is neither dead nor captured."""
        return any(character is self.actor for character in self.state.active)

    @property
    def leaving(self) -> bool:
        """This move ends the scene, so trouble that stays in the scene would cost nothing."""
        return False

    @property
    def grovelling(self) -> bool:
        return False

    @property
    def disastrous(self) -> bool:
        """A Prompt's disaster has been told, so whatever else goes wrong comes on top of it."""
        return False

    @property
    def spare_items(self) -> list[str]:
        """What the actor could lose."""
        return [item.name for item in self.actor.items]

    def whose(self, receipt: str) -> str:
        return self.state.whose(self.actor.name, receipt)

    def fix(self, key: str, **more: str) -> None:
        target = self.target.name if self.target else script.label("no_target")
        fix(self.table, key, **{"actor": self.actor.name, "target": target, "aim": promised(self.aim)} | more)

    def nouns(self, **more: str) -> dict[str, str]:
        scene = self.state.scene
        nouns: dict[str, str] = scene.nouns.model_dump() if scene else {}
        if self.target:
            nouns["obstacle"] = self.target.name
            if self.target.kind == "person":
                nouns["npc"] = self.target.name
        return nouns | more

    def fit(self, line: Line, nouns: Mapping[str, str]) -> float:
        """0 where a line cannot be told. A line written for this very spot beats a wildcard."""
        # Most of a deck is for other moves.
        if line.moves and self.move not in line.moves:
            return 0
        scene = self.state.scene
        if (
            (self.state.lone and (line.places or (line.obstacles and "npc" not in nouns)))
            or (line.places and not (scene and scene.place in line.places))
            or (line.obstacles and not (self.target and self.target.kind in line.obstacles))
            or (line.staffed and not (scene and scene.staffed))
            or not slots(line.text) <= nouns.keys()
            or (line.manner and line.manner != self.table.action.get("manner").pick)
        ):
            return 0
        # Someone introduced as he or she does not turn into "they". The scene introduces its bystanders.
        target = self.target
        if (
            line.they
            and scene
            and target
            and (target.gendered if target.text else scene.gendered and target.kind == "person")
        ):
            return 0
        # Where the tables do not know the place, its nouns are only stand-ins.
        if scene and scene.place is None and slots(line.text) & _FURNITURE:
            return 0.1
        return 1 + 2 * bool(line.places) + bool(line.obstacles) + bool(line.moves) + bool(line.manner)

    def line(self, deck: str, **more: str) -> str:
        """A line from a deck, or nothing where none can be told."""
        nouns = self.nouns(**more)
        return fill(self._deal(deck, nouns)[0], nouns)

    def say(self, deck: str, **more: str) -> None:
        """Tell a line from a deck, with others from it for Retell."""
        if self.table.by_model:
            return
        nouns = self.nouns(**more)
        drawn, fitting = self._deal(deck, nouns)
        if story := fill(drawn, nouns):
            others = {fill(self.table.prose.pick(fitting), nouns) for _ in range(3)} - {story}
            self.table.tell(story, sorted(others))

    def _deal(self, deck: str, nouns: Mapping[str, str]) -> tuple[str, list[str]]:
        """The line drawn, and all those that fit."""
        lines = TABLES.lines[deck]
        weights = [self.fit(line, nouns) for line in lines]
        fitting = [line.text for line, weight in zip(lines, weights, strict=True) if weight]
        if len(fitting) < 2:
            return "".join(fitting), fitting
        return lines[self.table.prose.draw(deck, range(len(lines)), weights.__getitem__)].text, fitting


def anyone(table: Table[Outcasts]) -> Moment:
    """A moment that belongs to the whole party."""
    state = table.state
    actor = next(iter(state.active or state.party or state.fallen), None)
    assert actor, "The campaign has begun."
    return Moment(table, actor, target=next(iter(state.scene.faced), None) if state.scene else None)


def who(table: Table[Outcasts], question: str, among: Sequence[Character] | None = None) -> Moment:
    actor = table.choose_from("who", question, among or table.state.active)
    return Moment(table, actor)
