"""A fair player, for simulations: it claims the dice that a person would, and guards its Zeal."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from engine.decisions import Action, Answer, Decision, picked, plain_answer
from engine.games.outcasts import script
from engine.games.outcasts.rules import tunnels
from engine.games.outcasts.rules.pool import PERK_MOVES, actors, helps_field, perks_field
from engine.games.outcasts.state import LOCKDOWN_AT, Outcasts
from engine.games.outcasts.state.scenes import Scene
from engine.games.outcasts.story.aims import target_of
from engine.games.outcasts.views.roll_card import is_blocked
from engine.kit.aims import AIM, AIM_TEXT
from engine.words import fill, lower_first

T = TypeVar("T")

_DICE_CLAIMED = {1: 20, 2: 50, 3: 30}
_MISSIONS_AT_MOST = 12
# How often it tries another way, or something beside the point.
_DETOURS = 0.04
_DETOUR_AIMS = [
    ("way", "I look for a way round the back", "a way round the back"),
    ("other", "I chalk the union’s mark where the next shift will see it", "the union’s mark is on the wall"),
]
# What it types where the obstacle suggests nothing for the move.
_DEEDS = {
    "avoid_danger": ["I make a dash past {obstacle}", "I take my chances with {obstacle}"],
    "dont_get_caught": ["I sneak past {obstacle}", "I creep along behind {cover}"],
    "get_violent": ["I charge {obstacle}", "I hit {obstacle} as hard as I can"],
    "talk_it_over": ["I ask {listener} to help us through", "I tell {listener} what MegaCorp did to us"],
    "look_around": ["I take a good look around", "I search behind {cover}"],
    "cunning_ploy": ["I rig {thing} as a decoy", "I scout a route behind {cover}"],
    "breaker": ["I smash a way past {obstacle}", "I wreck whatever is holding this place up"],
    "slippery": ["I wriggle out through {way}", "I give {obstacle} the slip"],
    "distraction": ["I climb on {thing} and sing", "I start a loud speech about wages"],
    "psi": ["I turn my mind on {obstacle}"],
}


class FairPlayer:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.shopped = False

    def pick(self, things: Sequence[T], weights: Sequence[float] | None = None) -> T:
        return self.random.choices(things, weights)[0]

    def act(self, state: Outcasts) -> Action | None:
        if not state.begun:
            return Action(move=self.pick(["play_now", "create"], [1, 6]))
        # A model's reading of a line can send the party visiting, where there is no job to do.
        if state.visiting:
            return Action(move="return_home")
        if state.scene:
            return self._in_scene(state, state.scene)
        if state.ending or state.missions >= _MISSIONS_AT_MOST:
            return None
        if not state.party:
            return Action(move="add_character")
        if due := [move for move in ("raid", "meddle", "scouting_party") if tunnels.is_open(move)(state)]:
            self.shopped = False
            return Action(move=self.pick(due))
        if not self.shopped and any(each.shiny >= 3 for each in state.party):
            self.shopped = True
            return Action(move="shop")
        return Action(move="take_job")

    def _in_scene(self, state: Outcasts, scene: Scene) -> Action:
        if state.with_perk("leader") and not state.leaders_plan:
            return Action(move="lead")
        if any(each.shiny >= 4 for each in state.with_perk("hoarder")) and self.random.random() < 0.3:
            return Action(move="hoard")
        if not scene.faced:
            return self._do_the_job(state)
        if self.random.random() < _DETOURS and not state.locked_down:
            aim, text, result = self.pick(_DETOUR_AIMS)
            answers = {AIM: picked(aim), AIM_TEXT: Answer(text=result)}
            action = self._claim(state, Action(move="dont_get_caught", text=text, answers=answers))
            if not is_blocked(state, action):
                return action
        obstacle = scene.faced[0]
        texts: dict[str, str] = {idea.move: idea.text for idea in obstacle.ideas}
        listener = (
            obstacle.name if obstacle.kind == "person" else next((each.name for each in state.bystanders), "")
        )
        nouns = scene.nouns.model_dump() | {"obstacle": obstacle.name, "listener": listener}
        weights: dict[str, float] = {
            "avoid_danger": 3,
            "dont_get_caught": 3,
            "get_violent": 5 if obstacle.kind == "person" else 0.3,
            "talk_it_over": 4 if obstacle.willing else 1 if listener else 0,
            "look_around": 1.5,
            "cunning_ploy": 1.5,
        }
        weights |= {move: 2 for move in PERK_MOVES if actors(state, move)}
        if "psi" in weights and not any(each.zeal > 2 for each in actors(state, "psi")):
            del weights["psi"]
        while True:
            move = self.pick(list(weights), list(weights.values()))
            text = texts.get(move) or fill(self.pick(_DEEDS[move]), nouns)
            action = self._claim(state, Action(move=move, text=text))
            if move == "psi" or not is_blocked(state, action):
                return action
            del weights[move]

    def _do_the_job(self, state: Outcasts) -> Action:
        assert state.mission
        goal = lower_first(state.mission.job.goal)
        moves = [*self.random.sample(["avoid_danger", "dont_get_caught"], 2), "get_violent"]
        actions = (Action(move=move, text=f"I {goal}", answers={AIM: picked("job")}) for move in moves)
        return self._claim(state, next(each for each in actions if not is_blocked(state, each)))

    def _claim(self, state: Outcasts, action: Action) -> Action:
        able = actors(state, action.move)
        actor = max(able, key=lambda each: each.zeal) if action.move == "psi" else self.pick(able)
        answers = action.answers | {"actor": picked(actor.name)}
        if action.move != "psi":
            count = self.pick(list(_DICE_CLAIMED), list(_DICE_CLAIMED.values()))
            field = helps_field(state, actor)
            made = plain_answer(field).picks
            rest = sorted(field.options, key=lambda option: self.random.random() + 0.3 * option.costly)
            ids = [*made, *(option.id for option in rest if option.id not in made)]
            answers["helps"] = picked(*ids[:count])
            for perks in perks_field(state, actor, action.move, target_of(state, action)):
                answers["perks"] = picked(*(option.id for option in perks.options))
        return action.model_copy(update={"answers": answers})

    def answer(self, state: Outcasts, decision: Decision) -> Answer:
        ways = [way.id for way in decision.instead]
        ids = [option.id for option in decision.options]
        chance = self.random.random()
        if free := [way for way in ways if way in ("skilled", "mayhem")]:
            return picked(free[0])
        if "zeal" in ids or ("zeal" in ways and self._is_bad(state, decision)):
            return picked("zeal")
        match decision.key:
            case "species":
                return picked("ready" if chance < 0.3 else self.pick(ways[:-1]))
            case "start":
                return picked("more" if chance < 0.15 else "start")
            case "job":
                plan = [each for each in ids if each.startswith(("plan", "finale"))]
                return picked(plan[0] if chance < 0.4 else self.pick(ids))
            case "helps":
                return picked(*ids[: self.pick(list(_DICE_CLAIMED), list(_DICE_CLAIMED.values()))])
            case "partial" if "refuse" in ids:
                return picked("refuse" if chance < 0.1 else ids[0])
            case "partial" | "violence" | "escape" if "unhurt" in ids:
                return self._look_after_yourself(decision, ids)
        if decision.kind == "choose":
            return picked(*self.random.sample(ids, decision.least))
        return (
            Answer(text=self.pick(decision.suggestions)) if decision.suggestions else plain_answer(decision)
        )

    def _is_bad(self, state: Outcasts, decision: Decision) -> bool:
        """A failure that could lose the mission, or a critical while there is Zeal to spare."""
        if decision.key not in ("miss", "prompt") or state.mission is None:
            return False
        spare = min(each.zeal for each in state.active) >= 4
        return state.mission.alarm >= LOCKDOWN_AT - 1 or (decision.key == "prompt" and spare)

    def _look_after_yourself(self, decision: Decision, ids: list[str]) -> Answer:
        danger = script.option("take_no_harm_anyway") not in decision.options
        others = self.random.sample([each for each in ids if each != "unhurt"], len(ids) - 1)
        others.sort(key=lambda each: (each != "aim", each == "take"))
        careful = danger and (decision.least > 1 or self.random.random() < 0.5)
        return picked(*(["unhurt", *others] if careful else [*others, "unhurt"])[: decision.least])
