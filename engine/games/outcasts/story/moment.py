"""Who is doing what to whom, and the table lines that fit that."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.decisions import Option
from engine.games.outcasts.content import TABLES, Line
from engine.games.outcasts.state import MOST_SCENE_TRAITS, Character, Obstacle, Outcasts, SceneTrait
from engine.table import Table
from engine.words import fill, slots

MOVE_NAMES = {
    "avoid_danger": "Avoid Danger",
    "cunning_ploy": "Cunning Ploy",
    "get_violent": "Get Violent",
    "look_around": "Look Around",
    "dont_get_caught": "Don't Get Caught",
    "talk_it_over": "Talk It Over",
    "breaker": "Breaker",
    "slippery": "Slippery",
    "distraction": "Distraction",
    "protective": "Protective",
}
_THEY = re.compile(r"\{(npc|obstacle)\}.*\b(they|their|them|themselves)\b", re.IGNORECASE)
_HE_OR_SHE = re.compile(r"\b(he|she|his|her|him)\b", re.IGNORECASE)
_BLUFF = re.compile(
    r"\b(pretend|pos(e|ing)|disguis|lie|lying|bluff|tell|claim|say|act|fak(e|ing)|fool|imperson|forge|dress|"
    r"pass (myself|for|as)|flash|announce|insist|play|mimic|imitat)",
    re.IGNORECASE,
)


@dataclass
class Moment:
    table: Table[Outcasts]
    actor: Character
    move: str = ""
    target: Obstacle | None = None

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

    def whose(self, receipt: str) -> str:
        return receipt if len(self.state.party) <= 1 else f"{self.actor.name}: {receipt}"

    def add_trait(self, trait: SceneTrait) -> None:
        """The GM's own Trait stays. The same name twice is one Trait, and the oldest of too many fades."""
        traits = self.state.here.traits
        traits[1:] = [each for each in traits[1:] if each.name.casefold() != trait.name.casefold()]
        traits.append(trait)
        while len(traits) > MOST_SCENE_TRAITS:
            self.table.note(f"An old scene Trait fades: {traits.pop(1).name}", "cunning_ploy")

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
            or (line.manner and (line.manner == "bluff") != bool(_BLUFF.search(self.table.action.text)))
        ):
            return 0
        # Someone introduced as he or she does not turn into "they". The scene introduces its bystander.
        if scene and self.target and self.target.kind == "person" and _THEY.search(line.text):
            introduced = scene.text if self.target.name == scene.local else self.target.text
            if _HE_OR_SHE.search(introduced):
                return 0
        return 1 + 2 * bool(line.places) + bool(line.obstacles) + bool(line.moves) + bool(line.manner)

    def line(self, deck: str, **more: str) -> str:
        """A line from a deck, or nothing where none can be told."""
        nouns = self.nouns(**more)
        return fill(self._deal(deck, nouns)[0], nouns)

    def say(self, deck: str, **more: str) -> None:
        """Tell a line from a deck, with others from it for Retell."""
        nouns = self.nouns(**more)
        drawn, fitting = self._deal(deck, nouns)
        if story := fill(drawn, nouns):
            others = {fill(self.table.pick(fitting), nouns) for _ in range(3)} - {story}
            self.table.tell(story, sorted(others))

    def _deal(self, deck: str, nouns: Mapping[str, str]) -> tuple[str, list[str]]:
        """The line drawn, and all those that fit."""
        lines = TABLES.lines[deck]
        weights = [self.fit(line, nouns) for line in lines]
        fitting = [line.text for line, weight in zip(lines, weights, strict=True) if weight]
        if not fitting:
            return "", []
        return lines[self.table.draw(deck, range(len(lines)), weights.__getitem__)].text, fitting


def anyone(table: Table[Outcasts]) -> Moment:
    """A moment that belongs to the whole party."""
    state = table.state
    actor = next(iter(state.active or state.party or state.fallen), None)
    assert actor, "The campaign has begun."
    return Moment(table, actor, target=next(iter(state.scene.faced), None) if state.scene else None)


def who(table: Table[Outcasts], question: str, among: Sequence[Character] | None = None) -> Moment:
    actor = table.choose_from("who", question, among or table.state.active, lambda each: each.name)
    return Moment(table, actor)


def options(**labels: str) -> list[Option]:
    return [Option(id=key, label=label) for key, label in labels.items()]
