"""Effects on the scene: the Alarm, foes, chores, hard rolls and Traits."""

from typing import Literal

from pydantic import Field

from engine.effects import Effect
from engine.games.outcasts import script
from engine.games.outcasts.facts import AlarmRaised
from engine.games.outcasts.rules.effects.base import InScene
from engine.games.outcasts.rules.foes import put_foe
from engine.games.outcasts.state import LOCKDOWN_AT, Outcasts
from engine.games.outcasts.state.scenes import Obstacle, SceneTrait
from engine.games.outcasts.tables import Rank
from engine.table import Table
from engine.words import same

MOST_SCENE_TRAITS = 8
MOST_FACED = 6
MOST_HINDRANCES = 3


class RaiseAlarm(Effect):
    kind: Literal["alarm"] = "alarm"
    by: int = Field(default=1, ge=1, le=2)

    def refusal(self, state: Outcasts) -> str:
        if state.mission and not state.mission.lockdown and state.mission.alarm < LOCKDOWN_AT:
            return ""
        return script.refusal("alarm_stopped")

    def receipt(self, state: Outcasts) -> str:
        return script.receipt("alarm_price", by=self.by)

    def happen(self, table: Table[Outcasts]) -> None:
        mission = table.state.mission
        assert mission
        mission.alarm = min(mission.alarm + self.by, LOCKDOWN_AT)
        receipt = script.receipt("alarm", now=mission.alarm, most=LOCKDOWN_AT)
        table.report(AlarmRaised(alarm=mission.alarm, receipt=receipt, rule="alarm"))


class _Blocking(InScene):
    def refusal(self, state: Outcasts) -> str:
        full = state.scene and len(state.scene.faced) >= MOST_FACED
        return script.refusal("scene_full") if full else super().refusal(state)


class BringFoe(_Blocking):
    kind: Literal["foe"] = "foe"
    name: str
    rank: Rank = "guard"

    def receipt(self, state: Outcasts) -> str:
        return script.receipt("foe", name=self.name)

    def happen(self, table: Table[Outcasts]) -> None:
        put_foe(table.state, self.name, self.rank)
        table.note(self.receipt(table.state), "gm_moves")


class Favour(_Blocking):
    """A chore that comes before someone's help with the obstacle that it `opens`."""

    kind: Literal["favour"] = "favour"
    label: str
    asked_by: str = ""
    opens: int | None = None

    def receipt(self, state: Outcasts) -> str:
        return script.receipt("favour_price", task=self.label)

    def happen(self, table: Table[Outcasts]) -> None:
        chore = Obstacle(
            id=table.state.new_id(),
            name=self.label,
            kind="barrier",
            revealed=True,
            easy={
                "avoid_danger": script.label("only_a_chore"),
                "dont_get_caught": script.label("only_a_chore"),
            },
            asked_by=self.asked_by,
            opens=self.opens,
        )
        table.state.here.obstacles.insert(0, chore)
        table.note(script.receipt("favour", label=self.label), "talk_it_over")


class _Hindrance(InScene):
    label: str

    def refusal(self, state: Outcasts) -> str:
        full = state.scene and len(state.scene.hindrances) >= MOST_HINDRANCES
        return script.refusal("hard_already", most=MOST_HINDRANCES) if full else super().refusal(state)

    def receipt(self, state: Outcasts) -> str:
        waiting = state.scene and state.scene.hindrances
        return script.receipt("hard_again" if waiting else "hard", label=self.label)

    def happen(self, table: Table[Outcasts]) -> None:
        table.note(self.receipt(table.state), "gm_moves")
        table.state.here.hindrances.append(self.label)


class Hinder(_Hindrance):
    kind: Literal["turn_scene"] = "turn_scene"


class Wreck(_Hindrance):
    """Something in the scene that the party needed is destroyed."""

    kind: Literal["wreck"] = "wreck"


class AddTrait(InScene):
    """The GM's own Trait stays. The same name twice is one Trait, and the oldest of too many fades."""

    kind: Literal["trait"] = "trait"
    trait: SceneTrait

    def receipt(self, state: Outcasts) -> str:
        return script.receipt(f"trait_{self.trait.lasts}", name=self.trait.name)

    def happen(self, table: Table[Outcasts]) -> None:
        scene = table.state.here
        traits = scene.traits
        traits[1:] = [each for each in traits[1:] if not same(each.name, self.trait.name)]
        traits.append(self.trait.model_copy())
        scene.tried = []
        rule = table.action.move if table.action.move in ("psi", "cunning_ploy") else ""
        table.note(self.receipt(table.state), rule)
        while len(traits) > MOST_SCENE_TRAITS:
            table.note(script.receipt("trait_fades", name=traits.pop(1).name), rule)
