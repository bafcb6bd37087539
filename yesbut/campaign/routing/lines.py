"""The local reader: a typed line as an action, with no model."""

from typing import Any, Literal

from engine import runner
from engine.base import IllegalInput
from engine.decisions import NO_ROLL, Action, Deed, Reading, check_text
from engine.game import Move
from engine.kit.aims import Aim
from engine.sheet import Suggestion
from engine.words import quoted
from yesbut.campaign.routing import cards, deeds, questions, rolls, speech
from yesbut.campaign.routing.deeds import SURE
from yesbut.campaign.routing.kinds import Kinds, kinds_of
from yesbut.campaign.routing.scene import Scene
from yesbut.text import names, reading
from yesbut.text.reading import intents
from yesbut.text.words import DENIALS, terms, words

# Below this, the best guess is no guess.
_UNCLEAR = 0.22


def read(scene: Scene, text: str, move: str | None = None) -> Action:
    """With a `move`, only the rest is read."""
    if move and move != NO_ROLL:
        return cards.fill_in(scene, text, move)[0]
    if not move and (named := _move_named(scene, text)):
        return _pressed(scene, text, named) if named.group != "action" else _named_roll(scene, text, named)
    if not scene.game.talks:
        # A game that knows nothing of deeds and readings answers for itself.
        return reading.suggest(scene.game, scene.state, text, move)
    if not words(text):
        return _plain(text, Reading(kind="unclear"))
    kinds = kinds_of(scene, text)
    if move:
        kinds.scores.update(act=0, menu=0, appeal=0, speech=kinds.scores["speech"] + kinds.scores["appeal"])
    action = _best(scene, text, kinds)
    if move and action.move != NO_ROLL:
        return _plain(text, Reading(kind="safe"), "deed")
    return action


def unrolled(scene: Scene, action: Action) -> Action:
    """A program may play a line with no roll that nobody has read."""
    if action.move != NO_ROLL or action.reading or action.told or action.deeds or not scene.game.talks:
        return action
    found = read(scene, check_text(action.text), NO_ROLL)
    return action.model_copy(
        update={part: getattr(found, part) for part in ("meant", "reading", "deeds", "known")}
    )


def is_button(scene: Scene, text: str) -> bool:
    """The line is the name of a move from the menu, which no model need read."""
    move = _move_named(scene, text)
    return move is not None and move.group != "action"


def _move_named(scene: Scene, text: str) -> Move[Any] | None:
    """The move whose name or button the line is."""
    said, game = words(text), scene.game
    labels = [(each.text, game.move(each.move)) for each in scene.sheet.suggestions]
    labels += [(each.name, each) for each in game.moves if each.group == "menu" or each.id in scene.rolled]
    return next(
        (
            move
            for label, move in labels
            if said and said == words(label) and move.id != NO_ROLL and "?" not in text
        ),
        None,
    )


def _named_roll(scene: Scene, text: str, move: Move[Any]) -> Action:
    ideas = (each for each in scene.sheet.suggestions if words(each.text) == words(text))
    idea = next(ideas, Suggestion(move=move.id, text=text))
    return cards.suggested(scene, idea.model_copy(update={"text": text}))


def _best(scene: Scene, text: str, kinds: Kinds) -> Action:
    """The likeliest kind that the line turns out to have the parts for."""
    objective = (
        deeds.new_objective(scene, text, kinds)
        if kinds.best not in ("question", "correction", "menu")
        else None
    )
    if objective:
        return _changing_course(scene, text, kinds, objective)
    if action := rolls.appeal(scene, text, kinds):
        return action
    for kind in sorted(kinds.scores, key=lambda kind: -kinds.scores[kind])[:3]:
        if kinds.scores[kind] >= _UNCLEAR and (action := _as_kind(scene, text, kinds, kind)):
            return action
    if (
        names.as_you(text)
        and kinds.scores["act"] > _UNCLEAR / 2
        and (action := rolls.risk(scene, text, kinds))
    ):
        return action
    if scene.addressed(text) and kinds.scores["speech"] > _UNCLEAR / 2:
        return speech.spoken(scene, text, kinds)
    return _plain(text, Reading(kind="unclear", topic=kinds.best))


def _changing_course(scene: Scene, text: str, kinds: Kinds, objective: Deed) -> Action:
    """Naming a new objective risks nothing. Only a deed beside it is rolled for."""
    deed = kinds.sentence("act")
    apart = objective.what.casefold() not in deed.casefold() and deed != kinds.sentence("objective")
    if (
        apart
        and kinds.most("act") >= SURE
        and (action := rolls.risk(scene, deed, kinds, cards.own_aim(deed)))
    ):
        return action.model_copy(update={"text": text, "deeds": [objective]})
    action = deeds.done(scene, text, objective)
    if (place := deeds.place_in(scene, kinds)) and kinds.most("go") > SURE:
        going = _going(scene, text, kinds) if place.casefold() not in objective.what.casefold() else None
        action.deeds.extend(going.deeds if going else ())
    return action


def _as_kind(scene: Scene, text: str, kinds: Kinds, kind: str) -> Action | None:
    sentence, sure = kinds.sentence(kind), kinds.scores[kind] >= SURE * 0.8
    # Whatever the examples say, a deed that the line denies is not done.
    sure &= not DENIALS.intersection(words(sentence)[:4]) or (kind == "drop" and kinds.scores[kind] > SURE)
    match kind:
        case "act" if kinds.scores["act"] < SURE and kinds.most("objective") > kinds.scores["act"]:
            return _plain(text, Reading(kind="unclear", topic="objective"))
        case "act":
            return rolls.risk(scene, text, kinds) or _safe(scene, text, kinds)
        case "question":
            action = questions.asked(scene, text, sentence)
            # The oracle would answer anything, so it needs what is surely a question.
            guess = action.reading == Reading(kind="oracle") and "?" not in text and kinds.scores[kind] < SURE
            return None if guess else action
        case "speech" | "appeal":
            return _offer(scene, text) or speech.spoken(scene, text, kinds)
        case "safe":
            return _offer(scene, text) or _safe(scene, text, kinds)
        case "menu":
            return _from_menu(scene, text, kinds) if sure else None
        case "give" | "drop" if sure and kinds.scores[kind] > 1.6 * kinds.scores["act"]:
            return deeds.done(scene, text, deeds.handed_over(scene, text, sentence, kind))
        case "take" if sure:
            found = deeds.picked_up(scene, text, sentence)
            return deeds.done(scene, text, found) if found else rolls.risk(scene, text, kinds)
        case "go" if sure or (kind == kinds.best and scene.noted_place(text)):
            return _offer(scene, text) or _going(scene, text, kinds)
        case "join" | "part" if (
            sure
            and kinds.scores[kind] > SURE * 1.2
            and (whom := scene.person(text) or scene.addressed(text) or _meant(scene, text))
        ):
            return deeds.done(scene, text, Deed(kind=kind, whom=whom))
        case "correction" | "undo" if kinds.scores[kind] >= SURE or kinds.scores["speech"] < _UNCLEAR:
            return _plain(text, Reading(kind="correction"), "correction")
        case "decline" | "boast" if kind == kinds.best:
            return _plain(text, Reading(kind=kind), "deed")
        case "agree" if names.as_you(text) and (proposed := rolls.obvious(scene)):
            return proposed
        case "chatter" | "agree" | "disagree":
            return _plain(text, Reading(kind="chatter", topic="answer" * (kind != "chatter")))
    return None


def _going(scene: Scene, text: str, kinds: Kinds) -> Action | None:
    place = deeds.place_in(scene, kinds)
    if not place:
        if not intents.find("place", text):
            return _plain(text, Reading(kind="unclear", topic="go")) if len(words(text)) < 6 else None
        return _as_kind(scene, text, kinds, "act")
    if names.mentioned(place, [*scene.people, *scene.brief.obstacles]):
        if kinds.scores["speech"] > _UNCLEAR:
            return speech.spoken(scene, text, kinds)
        return _plain(text, Reading(kind="safe", topic="near", what=place), "deed")
    if names.mentioned(place, filter(None, [scene.prize])):
        return rolls.risk(scene, text, kinds, Aim(kind="past"))
    if terms(place) and any(set(terms(place)) <= set(terms(each)) for each in scene.brief.where):
        return _plain(text, Reading(kind="safe", topic="near", what=place), "deed")
    whom = names.mentioned(place, scene.elsewhere)
    return deeds.done(scene, text, Deed(kind="go", what=place, whom=whom, who=scene.actor(text)))


def _meant(scene: Scene, text: str) -> str:
    """Whoever is nearest, unless the line opens with the name of something else."""
    return "" if names.bare(text) != text else scene.nearest


def _safe(scene: Scene, text: str, kinds: Kinds) -> Action:
    """It is told back as done only where it cannot be a claim on anything that matters."""
    at_stake = names.mentioned(text, filter(None, [scene.prize, *scene.brief.obstacles]))
    at_stake = "" if at_stake in scene.people and kinds.scores["safe"] > SURE else at_stake
    sure = kinds.scores["safe"] >= max(SURE * 0.75, 1.2 * kinds.most("act")) and not at_stake
    told = names.as_you(text)
    if not sure and scene.rolled:
        return _plain(text, Reading(kind="safe"), "deed")
    if not sure and not (told and kinds.most("act") + kinds.most("boast") < SURE):
        return _plain(text, Reading(kind="safe", topic="quiet"), "deed")
    return _plain(text, Reading(kind="safe", topic="done" if told else "plain", what=told), "deed")


def _from_menu(scene: Scene, text: str, kinds: Kinds) -> Action | None:
    """A move that is neither suggested nor starts by asking is only offered, as it may not be meant."""
    scores = intents.sort(scene.game, "menu", scene.general(text))
    moves = {move: scene.game.move(move) for move in scores}
    move = moves[
        max(scores, key=lambda move: scores[move] * (1.5 if moves[move].offered(scene.state) else 1))
    ]
    if scores[move.id] < SURE * 0.8:
        return None
    if DENIALS.intersection(words(text)):
        return _plain(text, Reading(kind="decline"), "deed")
    if not move.offered(scene.state) or _asks_first(scene, Action(move=move.id)):
        return _pressed(scene, text, move)
    if "?" in text or kinds.scores["question"] > kinds.scores["menu"] / 4:
        return questions.asked(scene, text, text)
    suggested = any(each.move == move.id for each in scene.sheet.suggestions)
    return Action(move=move.id) if suggested and kinds.scores["menu"] > SURE else _offered(text, move)


def _pressed(scene: Scene, text: str, move: Move[Any]) -> Action:
    if move.offered(scene.state):
        return Action(move=move.id)
    return _plain(text, Reading(kind="closed", what=move.name, move=move.id), "deed")


def _asks_first(scene: Scene, action: Action) -> bool:
    try:
        step = runner.act(scene.game, scene.step, action)
    except IllegalInput:
        return False
    return step.pending is not None and scene.game.sheet(step.state).strip == scene.sheet.strip


def _offer(scene: Scene, text: str) -> Action | None:
    """A suggested button about something that the line mentions: “Come back down: Mum”, for “I phone Mum”."""
    for each in scene.sheet.suggestions:
        if each.about and set(terms(each.about)) & set(terms(text)):
            return _offered(text, scene.game.move(each.move))
    return None


def _offered(text: str, move: Move[Any]) -> Action:
    what = f"{quoted(move.name)} ({move.summary.rstrip('.')})" if move.summary else quoted(move.name)
    return _plain(text, Reading(kind="offer", what=what, move=move.id), "deed")


def _plain(text: str, found: Reading, meant: Literal["talk", "deed", "correction"] = "talk") -> Action:
    return Action(move=NO_ROLL, text=text, meant=meant, reading=found)
