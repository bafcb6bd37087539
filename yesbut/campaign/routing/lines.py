"""The local reader: a typed line as an action, with no model."""

from typing import Any, Literal

from engine import runner
from engine.aims import AIM, Aim
from engine.base import IllegalInput
from engine.decisions import NO_ROLL, Action, Deed, Reading, check_text
from engine.game import Move
from engine.sheet import Suggestion
from engine.words import quoted
from yesbut.campaign.routing import cards, deeds, questions
from yesbut.campaign.routing.deeds import SURE
from yesbut.campaign.routing.kinds import Kinds, kinds_of
from yesbut.campaign.routing.scene import Scene
from yesbut.text import intents, names, reading
from yesbut.text.sentences import sentences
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
        kinds.scores.update(act=0, menu=0)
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
    if objective and kinds.most("act") < SURE:
        return deeds.done(scene, text, objective)
    if objective and (action := _risk(scene, text, kinds, objective)):
        return action
    if objective:
        return deeds.done(scene, text, objective)
    for kind in sorted(kinds.scores, key=lambda kind: -kinds.scores[kind])[:3]:
        if kinds.scores[kind] >= _UNCLEAR and (action := _as_kind(scene, text, kinds, kind)):
            return action
    if names.as_you(text) and kinds.scores["act"] > _UNCLEAR / 2 and (action := _risk(scene, text, kinds)):
        return action
    return _plain(text, Reading(kind="unclear", topic=kinds.best))


def _as_kind(scene: Scene, text: str, kinds: Kinds, kind: str) -> Action | None:
    sentence, sure = kinds.sentence(kind), kinds.scores[kind] >= SURE * 0.8
    # Whatever the examples say, a deed that the line denies is not done.
    sure &= not DENIALS.intersection(words(sentence)[:4]) or (kind == "drop" and kinds.scores[kind] > SURE)
    match kind:
        case "act":
            return _risk(scene, text, kinds) or _plain(text, Reading(kind="safe", topic="quiet"), "deed")
        case "question":
            return questions.asked(scene, text, sentence)
        case "speech":
            return _offer(scene, text) or _speech(scene, text, sentence)
        case "safe":
            return _offer(scene, text) or _safe(scene, text, kinds)
        case "menu":
            return _from_menu(scene, text, kinds) if sure else None
        case "give" | "drop" if sure:
            return deeds.done(scene, text, deeds.handed_over(scene, text, sentence, kind))
        case "take" if sure:
            found = deeds.picked_up(scene, text, sentence)
            return deeds.done(scene, text, found) if found else _risk(scene, text, kinds)
        case "go" if sure:
            return _offer(scene, text) or _going(scene, text, kinds)
        case "join" | "part" if sure and (whom := scene.person(text) or _listener(scene, text)):
            return deeds.done(scene, text, Deed(kind=kind, whom=whom))
        case "correction" | "undo":
            return _plain(text, Reading(kind="correction"), "correction")
        case "decline" | "boast":
            return _plain(text, Reading(kind=kind), "deed")
        case "chatter" | "agree" | "disagree":
            return _plain(text, Reading(kind="chatter", topic="answer" * (kind != "chatter")))
    return None


def _risk(
    scene: Scene, text: str, kinds: Kinds, objective: Deed | None = None, aim: Aim | None = None
) -> Action | None:
    if not scene.rolled:
        return None
    deed = kinds.sentence("act")
    if objective and deed == kinds.sentence("objective") and len(kinds.parts) == 1:
        return None
    aim = aim or (Aim(kind="other", text=names.as_you(deed)) if objective else cards.aim_of(scene, deed))
    ranked = reading.rank_moves(scene.game, scene.in_first_person(deed if objective else text), scene.rolled)
    action, card = cards.fill_in(scene, text, ranked[0], aim)
    if aim.kind == "job" and action.get(AIM).pick not in ("", "job"):
        # In the player's own words, a success would make true what only the job itself can.
        return _plain(text, Reading(kind="early", what=quoted(scene.brief.objective)), "deed")
    if card.blocked and kinds.scores["speech"] > _UNCLEAR:
        return _speech(scene, text, kinds.sentence("speech"))
    return action.model_copy(update={"deeds": [objective] if objective else []})


def _going(scene: Scene, text: str, kinds: Kinds) -> Action | None:
    place = deeds.place_in(kinds)
    if not place:
        return _plain(text, Reading(kind="unclear", topic="go"))
    if names.mentioned(place, [*scene.people, *scene.brief.obstacles]):
        return _plain(text, Reading(kind="safe", topic="near", what=place), "deed")
    if names.mentioned(place, filter(None, [scene.prize])):
        return _risk(scene, text, kinds, aim=Aim(kind="past"))
    if terms(place) and any(set(terms(place)) <= set(terms(each)) for each in scene.brief.where):
        return _plain(text, Reading(kind="safe", topic="near", what=place), "deed")
    return deeds.done(scene, text, Deed(kind="go", what=place, who=scene.actor(text)))


def _listener(scene: Scene, text: str) -> str:
    """Whoever is named, or else whoever was last spoken to. Nothing leaves it to the game."""
    before = scene.last.reading if scene.last else None
    last = before.whom if before and before.whom in scene.people else ""
    return scene.called(text) or scene.person(text) or names.mentioned(text, scene.brief.obstacles) or last


def _speech(scene: Scene, text: str, sentence: str) -> Action:
    whom = _listener(scene, text)
    if whom in scene.elsewhere:
        return _plain(text, Reading(kind="absent", whom=whom))
    scores = intents.sort(scene.game, "speech", scene.general(text))
    if sentence != text:
        last = intents.sort(
            scene.game, "speech", scene.general(list(filter(words, sentences(text, speech=True)))[-1])
        )
        scores = {topic: score + last[topic] / 2 for topic, score in scores.items()}
    topic = intents.best(scores)
    if scores[topic] < 0.25:
        topic = "open" if "?" in text else "remark"
    known = [
        note for note in scene.notes if note.kind == "person" and whom and names.mentioned(whom, [note.name])
    ][:1]
    if topic in ("open", "closed"):
        rest = names.masked(text, {whom: ""}) if whom else text
        facts = questions.settled(scene, rest) or (questions.about(scene, rest) if topic == "open" else [])
        known += [each.model_copy(update={"kind": "fact"}) for each in facts[:1] if each.text]
        topic = "open" if facts else topic
    action = _plain(text, Reading(kind="speech", topic=topic, whom=whom))
    return action.model_copy(update={"known": known})


def _safe(scene: Scene, text: str, kinds: Kinds) -> Action:
    """It is told back as done only where it cannot be a claim on anything that matters."""
    at_stake = names.mentioned(text, filter(None, [scene.prize, *scene.brief.obstacles]))
    if kinds.scores["safe"] < SURE or kinds.scores["safe"] < 1.5 * kinds.most("act") or at_stake:
        return _plain(text, Reading(kind="safe", topic="" if scene.rolled else "quiet"), "deed")
    told = names.as_you(text) if len(kinds.parts) == 1 else ""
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
