"""From what the player typed to a filled-in roll card."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import Any

from engine import runner
from engine.base import IllegalInput
from engine.decisions import Action, Answer, Decision, Option, check_text, picked, plain_answer
from engine.game import Game
from engine.kit.aims import ACTOR
from engine.sheet import RollCard
from yesbut.text.meaning import model
from yesbut.text.meaning.similarity import RELATED, similarities
from yesbut.text.names import bare, mentioned, subject
from yesbut.text.reading import intents
from yesbut.text.reading.moves import affinity, rank_moves
from yesbut.text.sentences import sentences
from yesbut.text.words import denied, terms, words

# An option's fit is its nearness to the text, plus how much it sounds like the move, plus a shared word.
_FOR_THE_MOVE = 0.35
# With no model, nearness is mostly nothing, so the move has to count for more.
_FOR_THE_MOVE_BY_WORDS = 0.6
_FOR_A_WORD = 0.2
# The fit that the first, second and third pick need. Most actions deserve one, and few three.
_BARS = (0.27, 0.42, 0.6)
# A lone optional pick may be a penalty, so it needs more.
_LONE_BAR = 0.4
# How far another option must lead the default in meaning to replace it.
_CLEAR_LEAD = 0.12


def suggest(game: Game[Any], state: Any, text: str, move: str | None = None) -> Action:
    """The likeliest move, or the given one, with the options that fit the text picked."""
    text = check_text(text)
    ranked = [move] if move else rank_moves(game, text, [one.id for one in game.offered(state, "action")])
    if not ranked:
        raise IllegalInput("There is no action to take right now.")
    action, card = runner.propose(game, state, Action(move=game.move(ranked[0]).id, text=text))
    return fill(game, state, action, card)


def fill(
    game: Game[Any],
    state: Any,
    action: Action,
    card: RollCard,
    settled: Callable[[Decision], Answer | None] = lambda _: None,
) -> Action:
    """`settled` may answer a field in place of the text."""
    done: set[str] = set()
    # A field at a time, because an answer can change the fields after it.
    while words(action.text) and (field := next((f for f in card.fields if f.key not in done), None)):
        done.add(field.key)
        answer = settled(field) or _answer(game, action, field)
        if answer is None or answer == action.get(field.key):
            continue
        keys = [one.key for one in card.fields]
        # Later fields go back to their defaults, which may depend on this answer.
        answers = {key: action.get(key) for key in keys[: keys.index(field.key)]} | {field.key: answer}
        action, card = runner.propose(game, state, action.model_copy(update={"answers": answers}))
    return action


def _answer(game: Game[Any], action: Action, field: Decision) -> Answer | None:
    text = action.text
    if field.kind != "choose":
        span = intents.wording(game, field.key, text) if field.kind == "text" else ""
        # A lone word, or a span across sentences, is a slip that would stay on the sheet.
        whole = (len(words(span)) > 1 or span.istitle()) and len(sentences(span)) == 1
        return Answer(text=bare(span)) if whole and len(bare(span)) <= field.most else None
    if field.key == ACTOR:
        heroes = [one.called for one in field.options]
        return next((picked(one.id) for one in field.options if one.called == subject(text, heroes)), None)
    if pick := intents.option(game, field.key, text):
        meant = (one for one in field.options if one.id == pick)
        return next(
            (picked(pick) for one in meant if not (one.costly and denied(text, terms(one.label)))), None
        )
    if not field.fit:
        return None
    return _one(field, text) if field.least == field.most == 1 else _several(field, text, game, action.move)


def _one(field: Decision, text: str) -> Answer:
    # To throw Pip's stool is not to throw Pip.
    text = re.sub(r"\b[A-Z]\w+['’]s\b", "", text)
    default = plain_answer(field)
    options = [
        one for one in field.options if not one.costly or is_named(one, text) or one.id == default.pick
    ]
    if name := mentioned(text, [one.label for one in options]):
        return next(picked(one.id) for one in options if one.label == name)
    said = set(terms(text))
    spread = Counter(term for one in options for term in terms(_whole(one)))
    fits = {
        one.id: near + _FOR_A_WORD * sum(spread[term] == 1 for term in terms(_whole(one)) if term in said)
        for one, near in zip(options, _nearness(text, options), strict=True)
    }
    best = max(fits, key=fits.__getitem__)
    return picked(best) if fits[best] >= max(RELATED, fits.get(default.pick, 0) + _CLEAR_LEAD) else default


def _several(field: Decision, text: str, game: Game[Any], move: str) -> Answer:
    picks = list(field.default.picks if field.default else [])
    picks += [one.id for one in field.options if one.costly and one.id not in picks and is_named(one, text)]
    free = [one for one in field.options if not one.costly and one.id not in picks]
    said = set(terms(text))
    for_the_move = _FOR_THE_MOVE if model.encoder() else _FOR_THE_MOVE_BY_WORDS
    fits = {
        one.id: near
        + for_the_move * affinity(game, one.label, move)
        + _FOR_A_WORD * bool(said.intersection(terms(one.label)))
        for one, near in zip(free, _nearness(text, free), strict=True)
    }
    bars = _BARS if field.most > 1 else (_LONE_BAR,)
    for best, bar in zip_longest(sorted(fits, key=lambda one: -fits[one]), bars[: len(fits)]):
        if len(picks) < field.least or (bar and len(picks) < len(bars) and fits[best] >= bar):
            picks.append(best)
    return picked(*(one.id for one in field.options if one.id in picks[: field.most]))


def _nearness(text: str, options: Sequence[Option]) -> list[float]:
    """A detail may say only what kind of thing the option is, so it can raise a score but not lower it."""
    labels = similarities(text, [one.label for one in options])
    return list(map(max, labels, similarities(text, [_whole(one) for one in options])))


def _whole(option: Option) -> str:
    return f"{option.label}. {option.detail}" if option.detail else option.label


def is_named(option: Option, text: str) -> bool:
    """Most of its name is in the text."""
    name, said = terms(option.called), set(terms(text))
    return 2 * sum(term in said for term in name) > len(name) and not denied(text, name)
