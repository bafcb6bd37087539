"""A scientist with level stats and loaded dice, so that a test reads like the rule."""

from engine import runner
from engine.decisions import Action, Answer, picked, plain_answer
from engine.facts import passages
from engine.games.mad_science.game import GAME
from engine.games.mad_science.rules.effects import GainAsset
from engine.games.mad_science.state import FEELINGS, OBSTACLES, Ally, Feeling, Lab, Obstacle, Scientist
from engine.games.mad_science.tables import STATS
from yesbut.campaign.routing.lines import unrolled
from yesbut.campaign.routing.scene import Scene as ReadAgainst


def scientist(name="Ada", feelings=0):
    return Scientist(
        name=name,
        stats=dict.fromkeys(STATS, 0),
        mania="Abolish sleep",
        grounding="Ironing",
        feelings=[Feeling(name=each, marked=at < feelings) for at, each in enumerate(FEELINGS)],
        assets=[GainAsset(name="wrench", common=True).asset],
    )


class Session:
    def __init__(self, feelings=0, *, episode=False, ally=False, second=False, seed=1):
        state = Lab(seed=seed, scientists=[scientist(feelings=feelings)], free_play=True)
        state.scientists += [scientist("Bo")] if second else []
        state.allies = [Ally(name="Igor")] if ally else []
        self.step, self.facts = runner.Step(state, []), []
        # Parts that every later action has, such as `gm` and `known`.
        self.more = {}
        if episode:
            self.do("next_episode")
            self.state.danger, self.ada.burdens = 0, []
            self.state.company = []
            self.face("person")

    @property
    def state(self):
        return self.step.state

    @property
    def ada(self):
        return self.state.scientists[0]

    @property
    def asked(self):
        return self.step.pending.decision

    @property
    def options(self):
        return [option.id for option in self.asked.options]

    @property
    def story(self):
        return " ".join(story for passage in passages(self.facts) for story in passage.stories())

    def face(self, kind, needs=1):
        name = self.state.episode.rival.name if kind == "rival" else "the warden"
        self.state.obstacle = Obstacle(name=name, kind=kind, text="It is in the way.", needs=needs)
        if kind == "rival":
            self.state.episode.stage = OBSTACLES
        return self

    def kinds(self, kind):
        return [fact for fact in self.facts if fact.kind == kind]

    def action(self, move, total=None, text="", **fields):
        """A field given as a list is picked, and one given as a string is typed."""
        answers = {k: picked(*v) if isinstance(v, list) else Answer(text=v) for k, v in fields.items()}
        dice = None if total is None else [total // 2, total - total // 2]
        action = Action(move=move, text=text, dice=dice, answers=answers, **self.more)
        return action if action.gm else unrolled(ReadAgainst(GAME, self.step), action)

    def card(self, move, **fields):
        return runner.propose(GAME, self.state, self.action(move, **fields))[1]

    def start(self, move, total=None, text="", **fields):
        self.step = runner.act(GAME, self.step, self.action(move, total, text, **fields))
        self.facts = list(self.step.facts)
        return self

    def answer(self, *picks, text=""):
        self.step = runner.answer(GAME, self.step, Answer(picks=list(picks), text=text))
        self.facts += self.step.facts
        return self

    def finish(self):
        while self.step.pending:
            given = plain_answer(self.asked)
            self.answer(*given.picks, text=given.text)
        return self

    def do(self, move, total=None, *picks, text="", **fields):
        self.start(move, total, text, **fields)
        return (self.answer(*picks) if picks else self).finish()
