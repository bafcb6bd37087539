"""A player for simulations: it follows the suggestions, uses every stat, and sometimes strays."""

from random import Random

from engine.decisions import NO_ROLL, Action, Answer, Decision, Deed, picked
from engine.games.mad_science.rules.madness import groundable
from engine.games.mad_science.rules.planned_roll import SPECS, partners
from engine.games.mad_science.rules.rolls import BARGAIN
from engine.games.mad_science.state import Lab
from engine.games.mad_science.story.offers import NOT_NOW
from engine.games.mad_science.tables import MoveId
from engine.games.mad_science.views.suggestions import idea, suggestions
from engine.kit.aims import AIM, AIM_TEXT

EPISODES = 6
TAKES_BARGAIN = 1 / 3
_WHIMS: list[tuple[MoveId, str, str, str]] = [
    ("stunt", "I go round the outside", "way", "the roof"),
    ("sabotage", "I force the service hatch", "way", "the boiler room"),
    (
        "dominate",
        "I tell everyone to go home for their own good",
        "other",
        "the bystanders are out of harm’s way",
    ),
    ("invent", "I build a smoke signal", "other", "help knows where you are"),
]
_DEEDS = [
    ("I slip out to the tea room", Deed(kind="go", what="the tea room")),
    ("I pick up an umbrella", Deed(kind="take", what="an umbrella")),
    ("I will have no part in this", Deed(kind="objective", what="Get everyone out alive")),
]


class Bot:
    def __init__(self, random: Random) -> None:
        self.random = random

    def act(self, state: Lab) -> Action | None:
        if not state.scientists:
            return None if state.episodes else Action(move="play_now" if self._one_in(2) else "create")
        if not state.episode:
            return None if state.episodes >= EPISODES else Action(move="next_episode")
        if groundable(state) and self._one_in(4):
            return Action(move="grounding")
        if self._one_in(150) and not state.lead.mad:
            return Action(move="go_mad")
        if state.waiting and not state.obstacle:
            way_on = [each.move for each in suggestions(state) if each.move in ("press_on", "other_way")]
            return Action(move=self.random.choice(way_on))
        if self._one_in(40):
            text, deed = self.random.choice(_DEEDS)
            return Action(move=NO_ROLL, text=text, deeds=[deed], meant="deed")
        if self._one_in(15):
            move, text, aim, said = self.random.choice(_WHIMS)
            aimed = {AIM: picked(aim), AIM_TEXT: Answer(text=said)}
            return Action(move=move, text=text, answers=self._card(state, move) | aimed)
        offered = {each.move: each.text for each in suggestions(state)}
        moves = [move for move in SPECS if move in offered]
        move = self.random.choice(list(SPECS) if self._one_in(4) else moves)
        return Action(move=move, text=offered.get(move) or idea(state, move), answers=self._card(state, move))

    def answer(self, state: Lab, decision: Decision) -> Answer:
        if decision.key == "mode":
            return picked("episodes")
        if decision.key == "consent":
            return picked("die" if self._one_in(10) else "live")
        if decision.kind == "text":
            return Answer(text=self.random.choice(decision.suggestions))
        if BARGAIN in decision.instead and self.random.random() < TAKES_BARGAIN:
            return picked(BARGAIN.id)
        ways_out = [way.id for way in decision.instead if way not in (BARGAIN, NOT_NOW)]
        if ways_out and self._one_in(2):
            return picked(self.random.choice(ways_out))
        return picked(*self.random.sample([option.id for option in decision.options], decision.least))

    def _card(self, state: Lab, move: MoveId) -> dict[str, Answer]:
        who = self.random.choice(state.scientists)
        answers = {"actor": picked(who.name), "stat": picked(self.random.choice(SPECS[move].stats))}
        if who.assets and self._one_in(2):
            answers["asset"] = picked(self.random.choice(who.assets).name)
        if (burdens := [each for each in who.burdens if not each.other]) and self._one_in(3):
            answers["burden"] = picked(self.random.choice(burdens).name)
        if (helpers := partners(state, who)) and self._one_in(10):
            answers["partner"] = picked(f"with {self.random.choice(helpers).name}")
        if who.mad:
            answers["mania"] = picked(
                self.random.choice(["yes", "drastic", *([] if who.must_act else ["no"])])
            )
        return answers

    def _one_in(self, count: int) -> bool:
        return self.random.random() < 1 / count
