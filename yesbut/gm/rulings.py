"""The GM reads a typed line: it answers there and then, or fills in the roll card."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from engine import runner
from engine.base import IllegalInput
from engine.decisions import NO_ROLL, Action, Answer, Decision, Deed, check, picked
from engine.game import Game, Move
from engine.kit.aims import LONGEST_AIM
from engine.notes import Note
from engine.sheet import Suggestion
from yesbut.gm import card_fields, entries
from yesbut.gm.calls import Asking, Unusable, plain, quoted_from
from yesbut.gm.prompts import Prompter, Situation
from yesbut.gm.replies import Reading

_MOST_DEEDS = 4


@dataclass(frozen=True)
class Ruling:
    action: Action
    story: str
    ideas: list[Suggestion]
    # The line also answers the question that its move opens with.
    decided: bool = False


def read(situation: Situation, line: Action, asking: Asking, turned_down: Sequence[str] = ()) -> Ruling:
    """A line whose `meant` is set is one that the player has said needs no roll."""
    game, state, text = situation.game, situation.state, line.text
    rolled = [move for move in game.offered(state, "action") if move.card and not line.meant]
    menu = [] if line.meant else _menu(game, state)
    fields, blocked = card_fields.offered(game, state, rolled)
    known = [(each.field.key, each.field.question) for each in card_fields.standing(game.id)]
    fields = [each for each in fields if (each.field.key, each.field.question) not in known]
    data: dict[str, object] = {"text": text, "turned_down": turned_down, "rolled": rolled, "menu": menu}
    data |= {"fields": fields, "blocked": blocked, "searched": False}
    over = line.over
    data["open_card"] = over and {"text": over.text, "card": runner.propose(game, state, over)[1]}
    prompter = Prompter(situation, asking.settings)
    reply = asking.ask(partial(prompter.build, "gm/read.j2", data), Reading, 0.7)
    if reply.kind == "recall" and situation.search:
        wanted = entries.line(" ".join(value for each in reply.card for value in each.values), LONGEST_AIM)
        prompter.situation = replace(situation, context=situation.search(f"{text} {wanted}"))
        reply = asking.ask(partial(prompter.build, "gm/read.j2", data | {"searched": True}), Reading, 0.7)
    asking.problem = prompter.renderer.problem
    if reply.kind == "recall":
        raise Unusable("The model's reply had no answer in it")
    deeds = [
        Deed.model_validate({key: entries.line(value, LONGEST_AIM) for key, value in deed})
        for deed in reply.deeds[:_MOST_DEEDS]
    ]
    card = reply.by_key()
    if reply.kind == "menu":
        move = _move(game, reply.move, [*menu, *rolled])
        named = card.get("about", [])
        threads = [each.name for each in situation.context.entries if each.kind == "thread"]
        about = next((name for name in named if name in threads), "") or quoted_from(text, named)
        action = Action(move=move, text=text, about=about * game.move(move).takes_about)
        return Ruling(action, "", [], "decided" in card)
    if reply.kind == "roll":
        riding = [deed for deed in deeds if deed.kind == "objective"][:1]
        action = Action(
            move=_move(game, reply.move, [*rolled, *menu]), text=text, deeds=riding, gm=not state.human_gm
        )
        if over and "same" in card:
            action = action.model_copy(update={"text": over.text, "deeds": riding or over.deeds})
            card = {key: kept.picks or [kept.text] for key, kept in over.answers.items()} | card
        return Ruling(filled(game, state, action, card), "", [])
    if not (story := plain(reply.story)):
        raise Unusable("The model's reply had no answer in it")
    notes = entries.notes(reply, game.brief(state).heroes, situation.context.entries)
    # Whoever agrees to come along has been won over, whether or not the reply also says so.
    won = [
        Note(kind="person", name=each.whom, attitude="friendly", here=True)
        for each in deeds
        if each.kind == "join"
    ]
    action = Action(
        move=NO_ROLL,
        text=text,
        meant=reply.kind,
        told=True,
        # Going opens a scene, after which the others would be done in the wrong place.
        deeds=sorted(deeds, key=lambda deed: deed.kind == "go") if reply.kind != "question" else [],
        notes=[*(each for each in won if each.name and reply.kind != "question"), *notes],
    )
    return Ruling(action, story, entries.ideas(reply, game))


def filled(game: Game[Any], state: Any, action: Action, values: dict[str, list[str]]) -> Action:
    """The card with these values. One that does not fit leaves its field as it was."""
    action, card = runner.propose(game, state, action)
    left = dict(values)
    # A field at a time, because an answer can change the fields after it.
    while field := next((each for each in card.fields if each.key in left), None):
        with suppress(IllegalInput):
            answer = check(field, _answer(field, left.pop(field.key)))
            keys = [each.key for each in card.fields]
            kept = {key: action.get(key) for key in keys[: keys.index(field.key)]}
            action = action.model_copy(update={"answers": kept | {field.key: answer}})
            action, card = runner.propose(game, state, action)
    return action


def _answer(field: Decision, values: list[str]) -> Answer:
    if field.kind != "choose":
        text = entries.line(" ".join(values), field.most if field.kind == "text" else LONGEST_AIM)
        return Answer(text=text)
    ids = {
        name.casefold(): each.id
        for each in field.options
        for name in (each.label, each.means or each.id, each.id)
    }
    picks = dict.fromkeys(ids[value.casefold()] for value in values if value.casefold() in ids)
    return picked(*list(picks)[: field.most])


def _move(game: Game[Any], name: str, among: Sequence[Move[Any]]) -> str:
    with suppress(IllegalInput):
        if (move := game.move(name)) in among:
            return move.id
    raise Unusable("The model called for a move that is not open")


def _menu(game: Game[Any], state: Any) -> list[Move[Any]]:
    suggested = [game.move(each.move) for each in game.sheet(state).suggestions]
    moves = {move.id: move for move in (*suggested, *game.offered(state, "menu"))}
    return [move for move in moves.values() if move.group != "action"]
