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
from yesbut.campaign.routing.kinds import MENDING, Kinds, kinds_of
from yesbut.campaign.routing.scene import Scene
from yesbut.text import names, reading
from yesbut.text.reading import intents
from yesbut.text.sentences import speeches
from yesbut.text.words import DENIALS, terms, words

# Below this, the best guess is no guess.
_UNCLEAR = 0.22
_SAME_THREAD = 0.35
# Below this, a new objective is only offered.
_OUTRIGHT = 0.55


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
    action = _with_the_rest(scene, _best(scene, text, kinds), kinds)
    if _out_of_character(scene, action, kinds):
        action = _correction(scene, text, kinds)
    if move and (action.move != NO_ROLL or (action.reading and action.reading.topic == "roll")):
        return _plain(text, Reading(kind="safe"), "deed")
    return action


def unrolled(scene: Scene, action: Action) -> Action:
    """A program may play a line with no roll that nobody has read."""
    if action.move != NO_ROLL or action.reading or action.told or action.deeds or not scene.game.talks:
        return action
    found = read(scene, check_text(action.text), NO_ROLL)
    return action.model_copy(
        update={part: getattr(found, part) for part in ("meant", "reading", "deeds", "known", "asides")}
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
    if job := _next_job(scene, text, kinds):
        return job
    objective = (
        deeds.new_objective(scene, text, kinds) if kinds.best not in ("question", "menu", *MENDING) else None
    )
    if objective:
        return _changing_course(scene, text, kinds, objective)
    if action := rolls.appeal(scene, text, kinds):
        return action
    # Words beside a risk do not make it talk.
    risky = kinds.best == "speech" and scene.brief.obstacles and any(map(names.as_you, kinds.plainly("act")))
    if risky and (action := rolls.risk(scene, text, kinds)):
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
    if _is_spoken(scene, text, kinds) and kinds.scores["speech"] > _UNCLEAR / 2:
        return speech.spoken(scene, text, kinds)
    if names.as_you(text) and kinds.scores["safe"] > _UNCLEAR / 2:
        return _safe(scene, text, kinds)
    return _plain(text, Reading(kind="unclear", topic=kinds.best))


def _out_of_character(scene: Scene, action: Action, kinds: Kinds) -> bool:
    """A line that is near to a correction changes nothing, and nobody in the story answers it."""
    if action.deeds:
        return kinds.mending >= SURE * 0.8
    if action.meant == "talk" and not scene.called(action.text):
        return kinds.mending >= max(SURE, kinds.scores["speech"])
    return action.meant != "correction" and bool(kinds.plainly("correction", "amend"))


def _correction(scene: Scene, text: str, kinds: Kinds) -> Action:
    """It offers Undo, or the move that mends the sheet. What the line asks besides is answered."""
    found = Reading(kind="correction")
    mends = next((each for each in scene.game.moves if each.corrects and each.offered(scene.state)), None)
    asides = questions.each_answered(scene, text)
    if mends and max(MENDING, key=kinds.most) == "amend":
        if kinds.scores["amend"] > 1.5 * SURE and not asides and _asks_first(scene, Action(move=mends.id)):
            return Action(move=mends.id)
        found = Reading(kind="offer", topic="amend", what=quoted(mends.name), move=mends.id)
    return Action(move=NO_ROLL, text=text, meant="correction", reading=found, asides=asides)


def _next_job(scene: Scene, text: str, kinds: Kinds) -> Action | None:
    """Between jobs, a line that sets out on an open thread is offered it as the next one."""
    moves = [each for each in scene.game.offered(scene.state, "menu") if each.takes_about]
    if not moves or kinds.best not in ("act", "go", "join", "objective") or scene.called(text):
        return None
    # A deed that is plain by itself may only happen to touch on a thread.
    if not (thread := _thread(scene, text, _SAME_THREAD + kinds.most("act") / 2 * (kinds.best == "act"))):
        return None
    return _plain(
        text, Reading(kind="offer", topic="job", what=quoted(thread), move=moves[0].id, about=thread), "deed"
    )


def _thread(scene: Scene, text: str, bar: float = _SAME_THREAD) -> str:
    """The open thread that the line is about, by more than the people in it."""
    said = set(terms(text)) - set(terms(" ".join([*scene.people, *scene.brief.heroes])))
    found = {
        note.name: f"{note.name}. {note.text}"
        for note in scene.notes
        if note.kind == "thread" and note.status in (None, "open") and said.intersection(terms(note.name))
    }
    near, name = max(zip(reading.similarities(text, [*found.values()]), found, strict=True), default=(0, ""))
    return name if near >= bar else ""


def _with_the_rest(scene: Scene, action: Action, kinds: Kinds) -> Action:
    """A line may hand things over and speak as well. Each further sentence has to be plain by itself."""
    if len(kinds.parts) < 2 or not action.reading:
        return action
    if action.meant == "question" and (first := next(iter(kinds.parts))) in kinds.plainly("safe"):
        done = _safe(scene, first, kinds_of(scene, first))
        action = done.model_copy(update={"text": action.text})
    if not action.reading or action.reading.kind not in ("deed", "speech", "safe"):
        return action
    if not scene.called(action.text) and action.reading.kind != "speech":
        action.asides.extend(questions.each_answered(scene, " ".join(kinds.plainly("question"))))
    for part, kind in kinds.plainly("give", "take", "drop").items():
        alone = _as_kind(scene, part, Kinds(kinds.parts[part], {part: kinds.parts[part]}), kind)
        moved = {deed.what for deed in action.deeds}
        action.deeds.extend(deed for deed in (alone.deeds if alone else ()) if deed.what not in moved)
    if action.deeds and action.reading.kind == "safe":
        return action.model_copy(update={"reading": Reading(kind="deed")})
    said = " ".join(part for part in kinds.plainly("speech") if scene.addressed(part))
    if said and action.reading.kind == "deed" and all(deed.kind != "go" for deed in action.deeds):
        answered = speech.spoken(scene, said, kinds_of(scene, said))
        return answered.model_copy(update={"text": action.text, "meant": "deed", "deeds": action.deeds})
    return action


def _is_spoken(scene: Scene, text: str, kinds: Kinds) -> bool:
    """Nobody answers a line that only may be speech, unless it is put to them."""
    sure = kinds.scores["speech"] + kinds.scores["appeal"] / 2 >= SURE or speeches(text) or "?" in text
    return bool(sure or scene.called(text) or (scene.addressed(text) and intents.find("listener", text)))


def _changing_course(scene: Scene, text: str, kinds: Kinds, objective: Deed) -> Action:
    """Naming a new objective risks nothing. Only a deed beside it is rolled for."""
    deed, outright = kinds.sentence("act"), kinds.scores["objective"] >= _OUTRIGHT
    apart = objective.what.casefold() not in deed.casefold() and deed != kinds.sentence("objective")
    if (
        apart
        and kinds.most("act") >= SURE
        and (action := rolls.risk(scene, deed, kinds, cards.own_aim(deed)))
        and action.move != NO_ROLL
    ):
        return action.model_copy(update={"text": text, "deeds": [objective] * outright})
    if not outright:
        topic = "objective" if objective.what else "refusal"
        offer = Reading(kind="offer", topic=topic, what=quoted(objective.what), deeds=[objective])
        return _plain(text, offer, "deed")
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
        case "speech" | "appeal" if _is_spoken(scene, text, kinds):
            action = speech.spoken(scene, text, kinds)
            here = action.reading and action.reading.whom == scene.addressed(text) != ""
            return _offer(scene, text, 3 if here and scene.addressed(text) in scene.people else 1) or action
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
            and (kinds.scores[kind] > SURE * 1.2 or (kind == kinds.best and kinds.plainly(kind)))
            and (whom := scene.person(text) or scene.addressed(text) or _meant(scene, text))
        ):
            if kind == "join" and whom in scene.brief.obstacles:
                return rolls.winning_over(scene, text, Aim(kind="past"))
            return deeds.done(scene, text, Deed(kind=kind, whom=whom))
        case "correction" | "undo" | "amend" if kinds.mending >= SURE or kinds.scores["speech"] < _UNCLEAR:
            return _correction(scene, text, kinds)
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
    calm = not (at_stake or scene.brief.obstacles) and kinds.most("act") + kinds.most("boast") < SURE
    if not sure and not (told and calm):
        return _plain(text, Reading(kind="safe", topic="" if scene.rolled else "quiet"), "deed")
    return _plain(text, Reading(kind="safe", topic="done" if told else "plain", what=told), "deed")


def _from_menu(scene: Scene, text: str, kinds: Kinds) -> Action | None:
    """A move that is neither suggested nor starts by asking is only offered, as it may not be meant."""
    sentence = kinds.sentence("menu")
    scores, own = intents.sort(scene.game, "menu", scene.general(sentence)), kinds.parts[sentence]
    moves = {move: scene.game.move(move) for move in scores}
    move = moves[
        max(scores, key=lambda move: scores[move] * (1.5 if moves[move].offered(scene.state) else 1))
    ]
    if scores[move.id] < SURE * 0.8:
        return None
    if DENIALS.intersection(words(sentence)):
        return _plain(text, Reading(kind="decline"), "deed")
    if move.takes_about and move.group == "menu" and move.offered(scene.state) and "?" not in sentence:
        goal = intents.find("goal", text)
        # A few words are more likely to ask for a job than to name one.
        if about := _thread(scene, text) or goal * (len(terms(goal)) > 2):
            offer = Reading(kind="offer", topic="job", what=quoted(about), move=move.id, about=about)
            return Action(move=move.id, about=about) if own["menu"] > SURE else _plain(text, offer, "deed")
    if not move.offered(scene.state) or _asks_first(scene, Action(move=move.id)):
        return _pressed(scene, text, move)
    if "?" in sentence or own["question"] > own["menu"] / 4:
        return questions.asked(scene, text, text)
    suggested = any(each.move == move.id for each in scene.sheet.suggestions)
    return Action(move=move.id) if suggested and kinds.scores["menu"] > SURE else _offered(text, move)


def _pressed(scene: Scene, text: str, move: Move[Any]) -> Action:
    if move.offered(scene.state):
        return Action(move=move.id)
    for first in (scene.game.move(each.move) for each in scene.sheet.suggestions):
        step = _tried(scene, Action(move=first.id)) if first.group != "action" else None
        if step and not step.pending and move.offered(step.state):
            what = f"{quoted(move.name)} comes after {quoted(first.name)}"
            return _plain(text, Reading(kind="offer", topic="first", what=what, move=first.id), "deed")
    return _plain(text, Reading(kind="closed", what=move.name, move=move.id), "deed")


def _tried(scene: Scene, action: Action) -> runner.Step[Any] | None:
    try:
        return runner.act(scene.game, scene.step, action)
    except IllegalInput:
        return None


def _asks_first(scene: Scene, action: Action) -> bool:
    step = _tried(scene, action)
    return bool(step and step.pending and scene.game.sheet(step.state).strip == scene.sheet.strip)


def _offer(scene: Scene, text: str, shared: int = 1) -> Action | None:
    """A suggested button about something that the line mentions: “Come back down: Mum”, for “I phone Mum”."""
    for each in scene.sheet.suggestions:
        if len(set(terms(each.about)) & set(terms(text))) >= shared:
            return _offered(text, scene.game.move(each.move))
    return None


def _offered(text: str, move: Move[Any]) -> Action:
    what = f"{quoted(move.name)} ({move.summary.rstrip('.')})" if move.summary else quoted(move.name)
    return _plain(text, Reading(kind="offer", what=what, move=move.id), "deed")


def _plain(text: str, found: Reading, meant: Literal["talk", "deed", "correction"] = "talk") -> Action:
    return Action(move=NO_ROLL, text=text, meant=meant, reading=found)
