"""A player who tries every move on offer, with any answer, legal or not, and checks the game after each."""

from random import Random

import pytest

from engine import runner
from engine.base import IllegalInput
from engine.decisions import Action, Answer, Deed, picked, plain_answer
from engine.facts import Cued, passages
from engine.games.outcasts.game import GAME
from engine.games.outcasts.state import Outcasts
from engine.notes import Note

TEXTS = [
    "I hide",
    "I bribe him",
    "Is it safe?",
    "What is here?",
    "“Hello”",
    "{thing} {",
    "I set a trap",
    "…",
    "蛙 🐸",
]
WORDS = ["goo", "{word}", "Geese", "蛙", "zzyzx", "a"]
# These end a mission or change the way of playing, so a wanderer who often took them would get nowhere.
RARE = {"abort": 0.1, "table_options": 0.4, "add_character": 0.3, "call_scene": 0.3, "correct": 0.5}
# What changes on any roll, and so is no sign that a failure mattered.
BOOKKEEPING = {
    "rolls": True,
    "draws": True,
    "wordings": True,
    "drawn": True,
    "decks": True,
    "taught": True,
    "last_gm_move": True,
}
BOOKKEEPING["scene"] = {"tried": True, "obstacles": {"__all__": {"familiar", "failures"}}}


class Wanderer:
    def __init__(self, seed, gm=False, **switches):
        self.gm = gm
        self.random = Random(seed)
        self.step = runner.Step(Outcasts(seed=seed, **switches), [])
        self.largest, self.moves = 0, set()
        self.rule_ids = {"", *(rule.id for rule in GAME.rules())}

    def go(self, inputs):
        for _ in range(inputs):
            before = self.step
            if self.random.random() < 0.1:
                self._break_a_rule()
            given = self._answer(before.pending.decision) if before.pending else self._action()
            self.step = self._submit(before, given)
            self._check(before)
            if self.random.random() < 0.2:
                assert self._submit(reloaded(before), given) == self.step
        return self

    def _submit(self, step, given):
        return (runner.act if isinstance(given, Action) else runner.answer)(GAME, step, given)

    def _action(self):
        state, random = self.step.state, self.random
        # The desk's move takes a card, and has tests of its own.
        moves = [move for move in GAME.moves if move.offered(state) and move.id != "accept"]
        while True:
            [move] = random.choices(moves, [RARE.get(each.id, 3 if each.card else 1) for each in moves])
            action = Action(move=move.id, text=random.choice(TEXTS))
            extras = {}
            if random.random() < 0.2:
                extras["mixins"] = {use: random.choice(TEXTS) for use in ("complication", "trait", "name")}
            if move.id == "none" or (move.card and random.random() < 0.05):
                extras["deeds"] = [self._deed() for _ in range(random.randint(0, 2))]
            if move.reads_notebook:
                extras["known"] = [self._note() for _ in range(3)]
            extras["gm"] = self.gm and random.random() < 0.9
            action, card = runner.propose(GAME, state, action.model_copy(update=extras))
            for field in card.fields:
                answers = action.answers | {field.key: self._answer(field)}
                action = action.model_copy(update={"answers": answers})
            action, card = runner.propose(GAME, state, action)
            if card.blocked:
                continue
            assert 1 <= card.dice <= 3 or not move.card or move.id == "psi"
            if card.dice and random.random() < 0.3:
                action = action.model_copy(update={"dice": self._faces(card.dice)})
            self.moves.add(move.id)
            return action

    def _faces(self, count):
        # Low dice, so that deaths and lockdowns come up.
        return [self.random.choice([1, 1, 2, 4, 6]) for _ in range(count)]

    def _deed(self):
        state, random = self.step.state, self.random
        things = [*TEXTS, "", "home", "Shiny", *(item.name for each in state.party for item in each.items)]
        people = ["", "Nobody", *GAME.brief(state).people, *(each.name for each in state.party)]
        kind = random.choice(["give", "take", "drop", "go", "objective", "join", "part"])
        return Deed(kind=kind, what=random.choice(things), whom=random.choice(people))

    def _note(self):
        choice = self.random.choice
        return Note(
            kind=choice(["person", "person", "place", "thread"]),
            name=choice([*TEXTS, "Ploo"]),
            attitude=choice([None, "friendly", "hostile"]),
            here=choice([None, True, False]),
            due=choice([None, 0, 2]),
        )

    def _reply(self):
        """As a model might: any card, and anything or nothing in each blank."""
        random, hand = self.random, runner.terms(GAME, self.step)
        card, fields = random.randrange(len(hand)), {}
        assert len({blank.key for blank in hand[card].blanks}) == len(hand[card].blanks)
        for blank in hand[card].blanks:
            fields |= {
                f"{blank.key}.{part}": random.choice([*TEXTS, "", "Ploo", "x" * 600])
                for part in ("name", "text")
            }
            fields[f"{blank.key}.kind"] = random.choice([*blank.kinds, "win"])
        notes = [self._note() for _ in range(random.randint(0, 2))]
        return Answer(picks=[str(card)], fields=fields, notes=notes) if random.random() < 0.8 else Answer()

    def _answer(self, decision):
        random = self.random
        if decision.instead and random.random() < 0.25:
            return picked(random.choice(decision.instead).id)
        match decision.kind:
            case "choose":
                count = random.randint(decision.least, min(decision.most, max(decision.least, 3)))
                return picked(*random.sample([option.id for option in decision.options], count))
            case "number":
                return Answer(text=str(random.randint(decision.least, min(decision.most, 9))))
            case "dice":
                return Answer(text=" ".join(map(str, self._faces(decision.least))))
            case "terms":
                return self._reply()
        return Answer(text=random.choice(decision.suggestions + (WORDS if decision.one_word else TEXTS)))

    def _break_a_rule(self):
        step = self.step
        wrong = [
            Action(move="fly"),
            Action(move="none", text="x" * 2001),
            Action(move="avoid_danger", dice=[9]),
        ]
        wrong += [Action(move="avoid_danger", answers={"helps": picked("no such Trait")}), picked("nothing")]
        wrong += [
            Action(move=move.id) for move in GAME.moves if step.pending or not move.offered(step.state)
        ][:3]
        if step.pending and step.pending.decision.kind != "terms":
            wrong += [Answer(), Answer(text="7 " * 2000)] if step.pending.decision.least else []
        saved = reloaded(step)
        with pytest.raises(IllegalInput) as refusal:
            self._submit(step, self.random.choice(wrong))
        assert "\n" not in str(refusal.value) and step == saved

    def _check(self, before):
        step, state = self.step, self.step.state
        self.largest = max(self.largest, len(state.model_dump_json()))
        assert all(0 <= each.zeal <= 5 and each.shiny >= 0 for each in state.party)
        assert len(state.party) <= 5 and len(state.fallen) <= 5 and 0 <= state.extraction <= 8
        assert not state.mission or 0 <= state.mission.alarm <= 4
        assert all(fact.kind != "move_restarted" and fact.rule in self.rule_ids for fact in step.facts)
        assert all(story.strip() for each in passages(step.facts) for story in each.stories(1))
        sheet = GAME.sheet(state)
        GAME.brief(state)
        GAME.gm_notes(state)
        if any(fact.kind == "told_by_model" for fact in step.facts):
            assert not any(fact.story for fact in step.facts)
        if step.pending and step.pending.decision.kind == "terms":
            return
        if step.pending:
            runner.check(step.pending.decision, plain_answer(step.pending.decision))
            return
        assert state.active or not state.scene
        assert state.scene.faced or not state.mission.has_prize if state.mission else True
        assert sheet.suggestions, "There is always something to do."
        for idea in sheet.suggestions:
            assert GAME.move(idea.move).offered(state)
            assert not runner.propose(GAME, state, Action(move=idea.move, text=idea.text))[1].blocked
        if any(isinstance(fact, Cued) and fact.task in ("failure", "critical") for fact in step.facts):
            start = before.pending.start if before.pending else before.state
            assert state.model_dump(exclude=BOOKKEEPING) != start.model_dump(exclude=BOOKKEEPING)


def reloaded(step):
    """The step as it would be after a save and a load."""

    def again(model):
        return type(model).model_validate_json(model.model_dump_json())

    paused = step.pending
    pending = paused and runner.Pending(
        again(paused.start),
        again(paused.action),
        [again(entry) for entry in paused.journal],
        again(paused.decision),
        paused.reported,
    )
    return runner.Step(again(step.state), step.facts, pending)
