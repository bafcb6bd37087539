"""Lines that need a roll: a risk taken, or an appeal to somebody who has yet to be won over."""

from engine import runner
from engine.decisions import NO_ROLL, Action, Reading
from engine.kit.aims import AIM, Aim
from engine.words import quoted
from yesbut.campaign.routing import cards, speech
from yesbut.campaign.routing.kinds import Kinds
from yesbut.campaign.routing.scene import Scene
from yesbut.text import names, reading
from yesbut.text.reading import intents
from yesbut.text.reading.moves import weigh_moves
from yesbut.text.sentences import outside_speech
from yesbut.text.words import terms, words

_APPEAL, _PLAINLY = 0.25, 0.6
_MOVES_TRIED = 3
_BY_HAND = ("act", "give", "take", "drop")
# A move this likely stands, whether or not it suits the scene.
_PLAIN_MOVE = 0.42
# Below this chance of both a risk and that move, the player is asked first.
_GUESS, _CLEAR_RISK = 0.11, 0.3


def risk(scene: Scene, text: str, kinds: Kinds, aim: Aim | None = None) -> Action | None:
    if not scene.rolled:
        return None
    chances = weigh_moves(scene.game, scene.in_first_person(text), scene.rolled)
    aim = aim or cards.aim_of(scene, kinds.sentence("act"), text)
    ranked = list(chances)[:_MOVES_TRIED]
    if chances[ranked[0]] < _PLAIN_MOVE:
        if scene.game.move(ranked[0]).appeals and scene.called(text) and not _unwilling(scene, text):
            return speech.spoken(scene, text, kinds)
        suited = [move for move in ranked if _suits(scene, text, move, aim)]
        ranked = list(dict.fromkeys([*suited, *ranked]))
    # A card only suggests, so a clear risk gets one even where its move is a guess.
    clear = kinds.best in _BY_HAND and kinds.most("act") >= _CLEAR_RISK and scene.brief.objective
    if not clear and chances[ranked[0]] * kinds.most("act") < _GUESS * (1 if kinds.best == "act" else 1.4):
        if names.as_you(text) and not scene.brief.obstacles and aim.kind != "job":
            return None
        guess = Reading(kind="unclear", topic="roll", what=scene.game.move(ranked[0]).name, move=ranked[0])
        return Action(move=NO_ROLL, text=text, meant="deed", reading=guess)
    if scene.game.move(ranked[0]).appeals and aim.kind == "other" and _faces(scene, text):
        aim = Aim(kind="past") if kinds.scores["appeal"] > _APPEAL / 2 else aim
    action = _first_open(scene, text, ranked, aim)
    if aim.kind == "job" and action.get(AIM).pick not in ("", "job"):
        # In the player's own words, a success would make true what only the job itself can.
        early = Reading(kind="early", what=quoted(scene.brief.objective))
        return Action(move=NO_ROLL, text=text, meant="deed", reading=early)
    return action


def appeal(scene: Scene, text: str, kinds: Kinds) -> Action | None:
    """None where it is no appeal, or is made to a friend, who needs no winning over."""
    if not _pleads(scene, text, kinds):
        return None
    aim = Aim(kind="past") if _faces(scene, text) else cards.aim_of(scene, text)
    note = scene.note_on(whom := scene.addressed(text))
    if not _faces(scene, text):
        friend = note.attitude == "friendly" if note else whom in scene.people
        if (friend and aim.kind != "past") or (whom in scene.elsewhere and not scene.in_earshot(whom)):
            return None
        aim = Aim(kind="job") if not friend and cards.is_own_job(scene, text) else aim
    return winning_over(scene, text, aim)


def winning_over(scene: Scene, text: str, aim: Aim) -> Action | None:
    """A card for whichever way of talking somebody round the line is nearest to."""
    if not (moves := [move for move in map(scene.game.move, scene.rolled) if move.appeals]):
        return None
    ways = intents.sort(scene.game, "appeals", scene.general(text))
    moves.sort(key=lambda move: -max(ways[way] for way in move.appeals))
    return _first_open(
        scene, text, [move.id for move in moves], aim if aim.kind != "way" else cards.own_aim(text)
    )


def obvious(scene: Scene) -> Action | None:
    """“I do it”, with nothing proposed, puts the first suggestion on a card."""
    ideas = (each for each in scene.sheet.suggestions if each.move in scene.rolled)
    return next((cards.suggested(scene, each) for each in ideas), None)


def _suits(scene: Scene, text: str, move: str, aim: Aim) -> bool:
    """Words get past only somebody who can hear them, and some moves only prepare."""
    if scene.game.move(move).appeals and aim.kind == "past" and not scene.in_the_way:
        return False
    card = runner.propose(scene.game, scene.state, Action(move=move, text=text))[1]
    return all(aim.kind in [each.id for each in field.options] for field in card.fields if field.key == AIM)


def _unwilling(scene: Scene, text: str) -> bool:
    note = scene.note_on(scene.addressed(text))
    return _faces(scene, text) or (note is not None and note.attitude in ("wary", "hostile"))


def _faces(scene: Scene, text: str) -> bool:
    """The line is said to whoever is in the way, as it is when it names nobody else."""
    return scene.addressed(text) in (*scene.brief.obstacles, *[""] * bool(scene.in_the_way))


def _pleads(scene: Scene, text: str, kinds: Kinds) -> bool:
    score, best = kinds.scores["appeal"], kinds.best
    topic = speech.topic_of(scene, text, kinds)
    # To ask about something is not to ask for it.
    curious = (
        topic in speech.CURIOUS and best != "act" and score < min(_PLAINLY, 1.6 * kinds.scores["speech"])
    )
    only_asks = "?" in next(reversed(kinds.parts)) and best == "speech" and topic not in speech.PLEADING
    if (only_asks and score < kinds.scores[best] / 2) or (curious and "?" not in text.rstrip("?\"”' ")):
        return False
    if best == "appeal":
        return score >= _APPEAL
    if not _unwilling(scene, text) or best not in ("speech", "act", "correction"):
        return False
    if best == "act":
        mostly_said = 2 * len(words(outside_speech(text))) < len(words(text))
        likeliest = reading.rank_moves(scene.game, scene.in_first_person(text), scene.rolled)[0]
        return mostly_said or (score >= _APPEAL and bool(scene.game.move(likeliest).appeals))
    if best == "speech" and (topic in speech.PLEADING or (topic in speech.ARGUING and score > _APPEAL * 0.6)):
        return True
    return score >= max(_APPEAL, 0.6 * kinds.scores[best])


def _first_open(scene: Scene, text: str, moves: list[str], aim: Aim) -> Action:
    """The likeliest move that the rules allow. One that the line asks for by name stands, to say why not."""
    tried = []
    for move in moves:
        action, card = cards.fill_in(scene, text, move, aim)
        if not card.blocked or {*terms(scene.game.move(move).name)} <= {*terms(text)}:
            return action
        tried.append(action)
    return tried[0]
