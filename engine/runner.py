"""The two verbs of play: `act` starts a move and `answer` carries it on."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from engine.base import GameState, IllegalInput
from engine.decisions import NO_ROLL, Action, Answer, Decision, check, check_text, picked, plain_answer
from engine.dice import check_faces
from engine.facts import ASIDE, MORE, Cued, Fact, ToldByModel
from engine.game import Game
from engine.sheet import RollCard
from engine.table import JournalEntry, Paused, ReplayFailed, Table, merged
from engine.terms import Branch, Stretch

S = TypeVar("S", bound=GameState)


@dataclass(frozen=True)
class Pending(Generic[S]):
    """A paused move: all that it takes to run it again from its start."""

    start: S
    action: Action
    journal: list[JournalEntry]
    decision: Decision
    # How many of the move's facts earlier steps have shown.
    reported: int
    # It was saved with an earlier version of the state, and so was begun under other rules.
    outdated: bool = False


@dataclass(frozen=True)
class Step(Generic[S]):
    """Where one input leaves the game."""

    state: S
    facts: list[Fact]
    pending: Pending[S] | None = None


class _NotInHand(IllegalInput):
    pass


def begin(game: Game[S], seed: int) -> Step[S]:
    return Step(game.state_type(seed=seed), [])


def propose(game: Game[S], state: S, action: Action) -> tuple[Action, RollCard]:
    """The roll card for an action, with defaults in place of answers that are missing or no longer fit."""
    move = game.move(action.move)
    build = move.card
    if build is None:
        return action, RollCard()
    if not move.offered(state):
        return action, RollCard(blocked=f"{move.name} is not open to you right now.")
    card = build(state, action)
    # One answer can change the fields after it, as the actor changes what can help.
    for _ in range(len(card.fields) + 1):
        answers = {field.key: _kept(field, action.answers.get(field.key)) for field in card.fields}
        if answers == action.answers:
            break
        action = action.model_copy(update={"answers": answers})
        card = build(state, action)
    return action, card


def act(game: Game[S], at: Step[S], action: Action) -> Step[S]:
    if at.pending:
        raise IllegalInput("Answer the open question first.")
    move = game.move(action.move)
    if not move.offered(at.state):
        raise IllegalInput(f"{move.name} is not open to you right now.")
    action = action.model_copy(update={"move": move.id, "text": check_text(action.text)})
    if move.card:
        given = action.answers
        action, card = propose(game, at.state, action)
        for field in card.fields:
            check(field, given.get(field.key, action.get(field.key)))
        if card.blocked:
            raise IllegalInput(card.blocked)
        if action.dice is not None:
            check_faces(action.dice, card.dice)
    elif action.dice is not None:
        check_faces(action.dice, len(action.dice))
    return _run(game, at.state, action, [], None)


def answer(game: Game[S], at: Step[S], given: Answer) -> Step[S]:
    pending = at.pending
    if pending is None:
        raise IllegalInput("There is no question to answer.")
    entry = JournalEntry(key=pending.decision.key, answer=check(pending.decision, given))
    if pending.outdated and (rest := game.resume(pending, at.state)):
        return _run(game, at.state, rest, [entry], None)
    try:
        if pending.decision.kind == "terms" and given.picks:
            hand = _rehearse(game, pending, 0).hand or 1
            if given.picks not in [[str(at)] for at in range(hand)]:
                raise _NotInHand("That card is not in the hand.")
        return _run(game, pending.start, pending.action, [*pending.journal, entry], at)
    except _NotInHand:
        raise
    except (ReplayFailed, IllegalInput):
        return _salvage(game, pending)


def _salvage(game: Game[S], pending: Pending[S]) -> Step[S]:
    """Keep as much of the journal as still fits. Only if its first roll does not is the move given up."""
    journal = pending.journal
    thrown = next((at for at, entry in enumerate(journal) if entry.faces), len(journal))
    for kept in range(len(journal), thrown, -1):
        with suppress(ReplayFailed, IllegalInput):
            step = _run(game, pending.start, pending.action, journal[:kept], None)
            # The question that could not be answered must not come round for ever.
            if not step.pending or step.pending.decision != pending.decision:
                notice = "The rules have changed since this move began. The roll stands, and is told again."
                return replace(step, facts=[Fact(kind="move_retold", receipt=notice), *step.facts])
    notice = "The rules have changed since this move began, so it starts again from before the roll."
    return Step(pending.start, [Fact(kind="move_restarted", receipt=notice)])


def terms(game: Game[S], at: Step[S]) -> list[Branch]:
    """What would follow from each card of the hand, for a move that waits on a model. At least one."""
    if at.pending is None or at.pending.decision.kind != "terms":
        raise IllegalInput("The GM has nothing to decide.")
    first = _rehearse(game, at.pending, 0)
    return [first.branch, *(_rehearse(game, at.pending, card).branch for card in range(1, first.hand))]


def _rehearse(game: Game[S], pending: Pending[S], card: int) -> Stretch:
    journal = [*pending.journal, JournalEntry(key=pending.decision.key, answer=picked(str(card)))]
    table = Table(_copied(game, pending.start), pending.action, journal, rehearsal=True)
    decision = _play(game, table)
    stretch = table.stretches[-1]
    stretch.branch.question = decision.question if decision else ""
    return stretch


def _kept(field: Decision, given: Answer | None) -> Answer:
    try:
        return plain_answer(field) if given is None else check(field, given)
    except IllegalInput:
        return plain_answer(field)


def _copied(game: Game[S], state: S) -> S:
    # Through JSON, which is quicker than a deep copy and proves at each step that the state can be saved.
    return game.state_type.model_validate_json(state.model_dump_json())


def _play(game: Game[S], table: Table[S]) -> Decision | None:
    """Run the move to its end, or to the question that pauses it."""
    action, decision = table.action, None
    for wish in game.wishes(table.state) if action.inventions else ():
        if wish.slot in action.inventions:
            game.adopt(table.state, wish, merged(wish, action.inventions[wish.slot]))
    if action.heard and game.move(action.move).group == "opening":
        table.state.decks |= action.heard.decks
        table.state.drawn |= {deck: list(ids) for deck, ids in action.heard.drawn.items()}
    if action.reroll:
        table.report(Fact(kind="rerolled", receipt=f"Reroll {action.reroll}, at the player's request"))
    try:
        for deed in action.deeds:
            game.do(table, deed)
        for note in action.notes:
            table.write_for_gm(note)
        if not (action.told and action.move == NO_ROLL):
            game.move(action.move).play(table)
        table.close_stretch()
    except Paused as pause:
        decision = pause.decision
    if not table.caught_up:
        raise ReplayFailed(action.move)
    return decision


def _run(game: Game[S], start: S, action: Action, journal: list[JournalEntry], at: Step[S] | None) -> Step[S]:
    table = Table(_copied(game, start), action, journal)
    decision = _play(game, table)
    reported = at.pending.reported if at and at.pending else 0
    if at:
        table.state.taught = list(at.state.taught)
    facts = _teach(game, table.state, _new_facts(table.facts, reported))
    if action.told and at is None:
        plain = [fact.unworded() for fact in facts if not isinstance(fact, Cued)]
        facts = [Cued(task="answer", action=action.text), ToldByModel(), *plain]
    pending = Pending(start, action, table.journal, decision, len(table.facts)) if decision else None
    return Step(table.state, facts, pending)


def _new_facts(facts: list[Fact], reported: int) -> list[Fact]:
    """A passage that a question cut short goes on under its cue, but its attempt is told only once."""
    cues = [at for at, fact in enumerate(facts[:reported]) if isinstance(fact, Cued)]
    if not cues:
        return facts[reported:]
    cue = facts[cues[-1]]
    if isinstance(cue, Cued) and cue.task != ASIDE and any(fact.story for fact in facts[cues[-1] : reported]):
        cue = Cued(task=MORE, actor=cue.actor)
    return [cue, *facts[reported:]]


def _teach(game: Game[S], state: S, facts: list[Fact]) -> list[Fact]:
    """Mark at most one new rule a step, so that teaching never becomes a wall of text."""
    tips = {rule.id for rule in game.rules() if rule.tip}
    for at, fact in enumerate(facts):
        if fact.rule in tips and fact.rule not in state.taught:
            state.taught.append(fact.rule)
            facts[at] = fact.model_copy(update={"teaches": True})
            break
    return facts
