"""Words to somebody in the story: what they do, and what the listener knows that bears on them."""

from engine.decisions import NO_ROLL, Action, Aside, Reading
from engine.notes import Note
from yesbut.campaign.routing import lore
from yesbut.campaign.routing.kinds import Kinds
from yesbut.campaign.routing.scene import Scene
from yesbut.text import names
from yesbut.text.reading import intents
from yesbut.text.words import words

CURIOUS = ("feeling", "self", "past", "open")
_ASKING = (*CURIOUS, "want", "advice", "trust", "closed")
# These have stock answers, which fit only a line that is plainly of that sort.
_SURE = 0.4
_ANSWERED = ("feeling", "want", "self", "trust", "advice", "sorry", "vow", "promise", "thanks")
# Said to whoever is in the way, these are an attempt to move them.
PLEADING = ("sorry", "vow", "order", "favour", "promise", "comfort")
# And these are, where the line has anything of an appeal in it.
ARGUING = ("remark", "news", "confide", "praise", "trust", "refuse", "closed", "want")


def topic_of(scene: Scene, text: str, kinds: Kinds) -> str:
    scores = intents.sort(scene.game, "speech", scene.general(text))
    asking = [part for part in kinds.parts if "?" in part]
    if len(kinds.parts) > 1:
        main = intents.sort(scene.game, "speech", scene.general((asking or list(kinds.parts))[-1]))
        scores = {topic: (score + main[topic]) / 1.6 for topic, score in scores.items()}
    # One yes or no cannot answer several questions.
    scores["closed"] *= len(asking) < 2
    topic = intents.best(scores)
    if scores[topic] >= _SURE * (1.4 if asking and topic not in _ASKING else 1):
        return topic
    if asking or 2.5 * sum(scores[each] for each in _ASKING) > sum(scores.values()):
        # A die that says yes or no fits only what is surely such a question.
        return max(("open", "past", "want"), key=scores.__getitem__)
    return topic if scores[topic] >= _SURE * 0.7 else "remark"


def spoken(scene: Scene, text: str, kinds: Kinds) -> Action:
    whom = scene.addressed(text) or scene.nearest
    if whom in scene.elsewhere and not scene.in_earshot(whom):
        # Somebody who is only spoken of is not spoken to.
        if scene.called(text) or "?" not in text:
            return Action(move=NO_ROLL, text=text, meant="talk", reading=Reading(kind="absent", whom=whom))
        whom = scene.nearest
    points = _points(scene, kinds)
    topic, own = next(iter(points), "") or topic_of(scene, text, kinds), scene.note_on(whom)
    if whom and not own and whom not in scene.brief.obstacles:
        own = Note(kind="person", name=whom)
    facts = []
    if topic in ("open", "closed", "past", "feeling"):
        question = names.masked(text, {whom: "you"}) if whom else text
        facts = lore.bearing_on(scene, question, own, settling=topic in ("closed", "feeling"))
        # Asked about themselves, people can at least say who they are.
        personal = {"you", "your"}.intersection(words(next(reversed(kinds.parts))))
        topic = "past" if topic == "open" and own and own.text and personal else topic
    # Only what is surely harmless is told back as done.
    harmless = len(words(text)) > 3 and kinds.scores["act"] + kinds.scores["boast"] < kinds.scores["speech"]
    told = names.as_you(text) if harmless and kinds.most("give") < _SURE and not scene.called(text) else ""
    read = Reading(kind="speech", topic="open" if facts else topic, whom=whom, what=told)
    known = [own] if own else []
    more = [Aside(reading=Reading(kind="speech", topic=each, whom=whom), known=known) for each in points[1:]]
    return Action(move=NO_ROLL, text=text, meant="talk", reading=read, known=[*known, *facts], asides=more)


def _points(scene: Scene, kinds: Kinds) -> list[str]:
    """Where two sentences each plainly call for an answer, their topics. A looser question goes first."""
    found: dict[str, None] = {}
    for part in kinds.parts if len(kinds.parts) > 1 else ():
        scores = intents.sort(scene.game, "speech", scene.general(part))
        if (topic := intents.best(scores)) in _ANSWERED and scores[topic] >= _SURE:
            found[topic] = None
        elif "?" in part:
            found = {"open": None} | found
    return list(found)[:2] if len(found) > 1 else []
