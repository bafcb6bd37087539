"""A small table with scripted dice: one scene, the obstacles that a test names, and physical dice."""

from engine import runner
from engine.base import Person
from engine.decisions import Action, Answer, Deed, picked, plain_answer
from engine.facts import Cued
from engine.games.outcasts.game import GAME
from engine.games.outcasts.rules.effects import Hire
from engine.games.outcasts.state import Outcasts
from engine.games.outcasts.state.missions import Mission
from engine.games.outcasts.state.people import Character, Companion
from engine.games.outcasts.state.scenes import Obstacle
from engine.games.outcasts.story import plan
from engine.games.outcasts.story.gm import mercenaries
from engine.games.outcasts.story.jobs import fresh_job
from engine.games.outcasts.story.scenes import draft_scene
from engine.games.outcasts.tables import TABLES
from engine.notes import Note
from engine.table import Table
from yesbut.campaign.routing.lines import unrolled
from yesbut.campaign.routing.scene import Scene as ReadAgainst

TRAITS = ("talent", "tool", "motivation")


def hero(perk="hoarder", name="Ploo", **fields):
    return Character(name=name, species="Aqua", traits={kind: kind for kind in TRAITS}, perk=perk, **fields)


def door(name="the door", **fields):
    return Obstacle(**{"id": 0, "name": name, "kind": "barrier", "text": f"Here is {name}."} | fields)


def person(rank="guard", name="the guard", **fields):
    return door(name, kind="person", rank=rank, **fields)


class Play:
    """Every die after a move's own is asked for, and a human GM lets a test pick the GM's move."""

    def __init__(self, *obstacles, party=None, seed=1, stage=0, alarm=0, gm=False, reviews=False, **fields):
        """With `gm` a model is the GM. Without `reviews`, a human GM lets in whatever is drafted."""
        self.gm, self.reviews, self.known = gm, reviews, []
        state = Outcasts(
            **{"seed": seed, "party": party or [hero()], "own_dice": True, "missions": 1} | fields
        )
        table = Table(state, Action(move="none"))
        plan.begin_plan(table)
        site = TABLES.site("slurry_works")
        state.scene = draft_scene(table, site.scenes[0], 0)
        state.company = [Person(name=site.scenes[0].local)]
        state.plan_told = True
        state.scene.obstacles = list(obstacles) or [door(), door("the gate")]
        for obstacle in state.scene.obstacles:
            obstacle.id = state.new_id()
        state.scene.obstacles[0].revealed = True
        if not state.free_play:
            state.mission = Mission(
                job=fresh_job(table, site), stage=stage, alarm=alarm, has_prize=stage == 2, twisted=alarm >= 2
            )
        self.step, self.facts = runner.Step(state, []), []

    @classmethod
    def home(cls, **fields):
        play = cls(**fields)
        play.state.scene = play.state.mission = None
        play.state.company = []
        play.state.tunnel_action_due = True
        return play

    state = property(lambda self: self.step.state)
    me = property(lambda self: self.state.party[0])
    scene = property(lambda self: self.state.scene)
    decision = property(lambda self: self.step.pending and self.step.pending.decision)
    options = property(lambda self: [option.id for option in self.decision.options])
    ways_out = property(lambda self: [option.id for option in self.decision.instead])
    in_the_way = property(lambda self: [obstacle.name for obstacle in self.scene.faced])
    story = property(lambda self: " ".join(fact.story for fact in self.facts if fact.story))
    receipts = property(lambda self: "\n".join(fact.receipt for fact in self.facts if fact.receipt))

    @property
    def outcome(self):
        return next(fact.outcome for fact in self.facts if isinstance(fact, Cued) and fact.outcome)

    def kinds(self, kind):
        return [fact for fact in self.facts if fact.kind == kind]

    def offers(self, move):
        return GAME.move(move).offered(self.state)

    def mercenary(self):
        table = Table(self.state, Action(move="none"))
        Hire(mercenary=mercenaries.draft_mercenary(table)).apply(table)
        self.state.mercenaries[-1].known = True
        mercenaries.bring_mercenary(table, self.state.mercenaries[-1])
        return self

    def action(self, move, dice=(), text="", deeds=(), **answers):
        answers = {"helps": TRAITS[: len(dice) or 1]} | answers if GAME.move(move).card else answers
        given = {
            key: Answer(text=ids) if key == "aim_text" else picked(*[ids] if isinstance(ids, str) else ids)
            for key, ids in answers.items()
        }
        more = {"deeds": list(deeds), "gm": self.gm, "known": self.known}
        action = Action(move=move, text=text, dice=list(dice) or None, answers=given, **more)
        return unrolled(ReadAgainst(GAME, self.step), action)

    def deed(self, kind, what="", whom="", **more):
        """As a model's reading gives it, so that nothing but the deed is played."""
        deeds = [Deed(kind=kind, what=what, whom=whom)]
        self.step = runner.act(
            GAME, self.step, Action(move="none", deeds=deeds, told=True, gm=self.gm, **more)
        )
        self.facts = list(self.step.facts)
        return self._let_through()

    def _let_through(self):
        while self.decision and self.decision.key in ("review", "invite") and not self.reviews:
            self.give(plain_answer(self.decision))
        return self

    @property
    def hand(self):
        return runner.terms(GAME, self.step)

    @property
    def terms(self):
        return "\n".join(term.text for term in self.hand[0].terms)

    @property
    def notes(self):
        return [fact.note for fact in self.kinds("noted_down")]

    def told(self, card=0, **made):
        """A model's reply. It fills each blank with words that say which it was, unless given others."""
        fields = {
            f"{blank.key}.{part}": f"{blank.key} {part}"
            for blank in self.hand[card].blanks
            for part in ("name", "text")
        }
        fields |= {key.replace("__", "."): text for key, text in made.items()}
        return self.give(Answer(picks=[str(card)], fields=fields))

    def card(self, move, text="", **answers):
        return runner.propose(GAME, self.state, self.action(move, text=text, **answers))[1]

    def helps(self, move="avoid_danger", key="helps", **answers):
        fields = self.card(move, **answers).fields
        return [option.id for field in fields if field.key == key for option in field.options]

    def do(self, move, *dice, text="", **answers):
        """A Trait is claimed for each die unless `helps` says otherwise, and the difficulty is normal."""
        if dice and GAME.move(move).card and "normal" in self.helps(move, "difficulty", **answers):
            answers = {"difficulty": "normal"} | answers
        self.step = runner.act(GAME, self.step, self.action(move, dice, text, **answers))
        self.facts = list(self.step.facts)
        return self._let_through()

    def give(self, answer):
        self.step = runner.answer(GAME, self.step, answer)
        self.facts += self.step.facts
        assert not self.kinds("move_restarted")
        return self._let_through()

    def pick(self, *ids):
        return self.give(picked(*ids))

    def type(self, text):
        return self.give(Answer(text=str(text)))

    def finish(self, die=6):
        """Answer the rest with no opinion, and throw this face for any further die."""
        while self.decision:
            if self.decision.kind == "dice":
                self.type(" ".join([str(die)] * self.decision.least))
            else:
                self.give(plain_answer(self.decision))
        return self


def finished(play):
    while play.state.mission:
        play.do("avoid_danger", 6, aim="past" if play.in_the_way else "job").finish()
    return play


def at_home_with_ida(**fields):
    play = Play.home(companion=Companion(name="Nib", species="Scav", trait="Quiet"), **fields)
    play.state.company = [Person(name="Ida", attitude="friendly")]
    return play


def new_game():
    play = Play()
    play.step = runner.begin(GAME, 5)
    return play


def win(play):
    while play.state.mission:
        play.scene.edge = ""
        play.do("avoid_danger", 6).finish()
    return play


def take(play, source):
    play.do("take_job")
    return play.pick(next(each for each in play.options if each.startswith(source)))


def result(play):
    [ended] = play.kinds("mission_ended")
    return ended.result


def fall(play):
    return play.do("get_violent", 4).pick("take" if not play.scene.faced[0].robbed else "shove").type(1)


def offered(*known, **fields):
    play = Play.home(**fields)
    play.known = list(known)
    return play.do("take_job")


IDA = Note(kind="person", name="Ida", attitude="friendly")
