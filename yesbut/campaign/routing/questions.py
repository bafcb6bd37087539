"""Questions to the GM, answered from the rules, the sheet, the notebook and the story so far."""

import re
from collections.abc import Iterator
from typing import get_args

from engine.content import Rule
from engine.decisions import NO_ROLL, Action, Aside, Reading
from engine.kit.talk import Topic
from engine.notes import Note
from engine.words import listed, quoted, shortened
from yesbut.campaign.routing import lore
from yesbut.campaign.routing.kinds import kinds_of
from yesbut.campaign.routing.scene import Scene
from yesbut.text import names, reading
from yesbut.text.reading import intents
from yesbut.text.sentences import sentences
from yesbut.text.words import terms, words

_LONGEST_QUOTED, _MOST_QUESTIONS = 500, 4
_HEREABOUTS = set(terms("around nearby near still anywhere see sight"))


def asked(scene: Scene, text: str, question: str) -> Action:
    """`question` is the sentence that asks most plainly, where the text has several."""
    several = each_answered(scene, text) if len(_asking(scene, text)) > 1 else []
    read, known = (several[0].reading, several[0].known) if several else _answer(scene, text, question)
    return Action(move=NO_ROLL, text=text, meant="question", reading=read, known=known, asides=several[1:])


def each_answered(scene: Scene, text: str) -> list[Aside]:
    """An answer for each clause that asks, with nothing told twice. One roll of the oracle would fit none."""
    found: list[Aside] = []
    for clause in _asking(scene, text)[:_MOST_QUESTIONS] if text else ():
        read, known = _answer(scene, clause, clause)
        if read.kind == "oracle" or read == Reading(kind="unknown", what=read.what):
            read = Reading(kind="unknown", topic="aside", what=quoted(clause))
        new = [note for note in known if all(note not in each.known for each in found)]
        if any(each.reading == read for each in found):
            read = Reading(kind="known")
        if new or read.kind != "known":
            found.append(Aside(reading=read, known=new))
    return found


def _asking(scene: Scene, text: str) -> list[str]:
    return [
        clause
        for part, scores in kinds_of(scene, text).parts.items()
        if "?" in part or intents.best(scores) == "question"
        for clause in ([part] if topic_of(scene, part, part) == "either" else intents.clauses(part))
    ]


def beside(scene: Scene, text: str, rules_only: bool) -> str:
    """The answer to a line that asks about the game while a question is open. Nothing for any other line."""
    if len(words(text)) < 3 and "?" not in text:
        return ""
    kinds = kinds_of(scene, text)
    if kinds.best != "question" or kinds.scores["question"] < 0.4:
        return ""
    question = kinds.sentence("question")
    if rules_only and not (_rules_named(scene, text) and topic_of(scene, text, question) == "rule"):
        return ""
    known = _answer(scene, text, question)[1]
    told = [f"{note.name}: {note.text.rstrip('.')}." if note.name else note.text for note in known]
    return " ".join([*(told or [f"{scene.sheet.focus.rstrip('.')}."]), "The question is still open."])


def topic_of(scene: Scene, text: str, question: str) -> str:
    scores = intents.sort(scene.game, "questions", scene.general(question))
    named, best = _rules_named(scene, text), intents.best(scores)
    noted = [note.name for note in scene.notes if note.kind != "summary"]
    if not named and any(terms(name) and {*terms(name)} == {*terms(question)} for name in noted):
        return "about"
    if best in (*get_args(Topic), "ruling", "sheet") and scores[best] > 0.45:
        return best
    # These two would answer anything, so they need a line that is plainly theirs.
    for topic in ("ruling", "sheet"):
        scores[topic] *= scores[topic] > 0.33
    if named and not names.mentioned(text, [*scene.people, *scene.brief.obstacles, *scene.elsewhere]):
        scores["rule"] += 0.15 + scores["about"] + (scores["oracle"] + scores["open"]) / 2
    elif not named:
        scores["rule"] *= 0.8
    return intents.best(scores)


def rules_for(scene: Scene, text: str) -> list[Note]:
    """The rules that it names or is about, with what the sheet says of them."""
    rules = _rules_named(scene, text)[:2]
    if not rules and (mine := _on_the_sheet(scene, set(terms(text)))):
        return mine
    if not rules:
        every = scene.game.rules()
        rules = [
            every[at] for at in reading.recall(text, [f"{each.title}. {each.text}" for each in every], 1)
        ]
    found = []
    for rule in rules:
        rulings = [rule.rulings[at] for at in reading.recall(text, rule.rulings, 2)]
        found.append(Note(kind="fact", name=rule.title, text=" ".join([rule.text, *rulings])))
    about = {*terms(text), *(term for rule in rules for term in terms(rule.title))}
    return [*found, *_on_the_sheet(scene, about)]


def about(scene: Scene, text: str, subject: str = "") -> list[Note]:
    """What is known of whatever the text names, or failing that of its subject."""
    called = {
        name: note
        for note in scene.notes
        if note.kind != "summary"
        for name in (*note.aka, note.name)
        if name
    }
    here = [*scene.people, *scene.brief.obstacles, *scene.brief.gear, *scene.brief.heroes]
    exact = next((name for name in called if terms(subject) and terms(name) == terms(subject)), "")
    name = exact or names.mentioned(subject, [*called, *here]) or names.mentioned(text, [*called, *here])
    if name and subject and not set(terms(subject)) & set(terms(name)) and _told_of(scene, subject):
        name = ""
    note = called.get(name) or called.get(names.mentioned(name, called))
    if note and note.text:
        threads = [each for each in scene.notes if each.status == "open" and note.name in each.about]
        return [note, *threads[:2]]
    told = _told_of(scene, name) or _told_of(scene, subject)
    return [*(Note(kind="fact", name="", text=each) for each in told[:2]), *([note] if note else [])]


def settled(scene: Scene, text: str) -> list[Note]:
    """A sentence of the story that has every word of the question."""
    wanted = set(terms(text))
    found = (each for each in _sentences(scene, []) if len(wanted) > 1 and wanted <= set(terms(each)))
    return [Note(kind="fact", name="", text=each) for each in found][:1]


def _answer(scene: Scene, text: str, question: str) -> tuple[Reading, list[Note]]:
    topic, subject = topic_of(scene, text, question), intents.find("subject", question)
    # “Who's Dot?” is put like “Who's here?”, but names somebody.
    if topic in get_args(Topic) and subject[:1].isupper() and _told_of(scene, subject):
        topic = "about"
    if topic in get_args(Topic):
        rest = text.replace(question, "")
        return Reading(kind="stock", topic=topic), rules_for(scene, rest) if _rules_named(scene, rest) else []
    if topic == "either":
        return Reading(kind="advice"), []
    if topic == "recap":
        return Reading(kind="known", topic="recap"), _lately(scene)
    if topic == "self":
        return Reading(kind="known"), _own_sheet(scene)
    if topic == "ruling" and (known := _last_ruling(scene, text)):
        return Reading(kind="known", topic="ruling"), known
    if topic == "sheet":
        known = _written_down(scene, question)
        return Reading(kind="known" if known else "unknown", topic="sheet"), known
    if topic in ("rule", "ruling"):
        known = rules_for(scene, text)
        return Reading(kind="known") if known else Reading(kind="unknown", topic="rule"), known
    if topic == "there" and (seen := _in_sight(scene, subject, question)):
        return Reading(kind="seen", what=seen), []
    if topic != "about" and (known := settled(scene, question)):
        return Reading(kind="known"), known
    if topic in ("oracle", "there"):
        known = lore.bearing_on(scene, question, settling=True)
        return Reading(kind="known", topic="lore") if known else Reading(kind="oracle"), known
    if topic == "open" and (known := lore.bearing_on(scene, text)):
        return Reading(kind="known"), known
    if topic == "about" and names.mentioned(
        question, set(scene.brief.obstacles) - {each.name for each in scene.notes}
    ):
        return Reading(kind="stock", topic="scene"), []
    if known := about(scene, question, subject or " ".join(words(question)[-1:])):
        return Reading(kind="known", topic="partly" * (topic == "open")), known
    if topic == "about" and (known := _on_the_sheet(scene, set(terms(question)))):
        return Reading(kind="known"), known
    if known := lore.bearing_on(scene, text):
        return Reading(kind="known", topic="partly"), known
    return Reading(kind="unknown", topic="about" * bool(topic == "about" and subject), what=subject), []


def _rules_named(scene: Scene, text: str) -> list[Rule]:
    """Those with all of their title in the text, or all of one half of it. The fullest first."""
    said, plain = set(terms(text)), f" {' '.join(words(text))} "

    def fullness(rule: Rule) -> float:
        halves = [rule.title, *re.split(r" and | / |, ", rule.title)]
        # A title such as “Look Around” is mostly small words, so it has to be there as it stands.
        found = (
            len(terms(half)) + (half == rule.title) / 2
            for half in halves
            if terms(half) and said >= set(terms(half))
            if len(terms(half)) > 1 or len(words(half)) < 3 or f" {' '.join(words(half))} " in plain
        )
        return max(found, default=0)

    return sorted(filter(fullness, scene.game.rules()), key=fullness, reverse=True)


def _on_the_sheet(scene: Scene, about: set[str]) -> list[Note]:
    several = len(scene.brief.heroes) > 1
    found: dict[tuple[str, str], None] = {}
    for panel in (each for each in scene.sheet.panels if not each.gm_only):
        parts = [
            (each.label, f"{each.value} of {each.most}" if each.most else str(each.value))
            for each in panel.meters
        ]
        parts += [(each.label, each.text) for each in panel.entries if panel.kind == "character"]
        whose = f"{panel.title}’s " if several and panel.kind == "character" else ""
        for label, value in parts:
            if terms(label) and about.issuperset(terms(label)):
                found[f"{whose}{label}, on the sheet", value] = None
    for meter in scene.sheet.strip:
        if not found and terms(meter.label) and about.issuperset(terms(meter.label)):
            found[f"{meter.label}, on the sheet", str(meter.value)] = None
    return [Note(kind="fact", name=name, text=value) for name, value in found][:6]


def _last_ruling(scene: Scene, text: str) -> list[Note]:
    """The latest roll's working, with the rule that the line names or else the roll's own."""
    if not (rolls := scene.read_rolls()):
        return []
    roll = rolls[-1]
    rules = _rules_named(scene, text) or [each for each in scene.game.rules() if each.id == roll.rule]
    working = f"the dice showed {listed([str(face) for face in roll.faces])}. {roll.receipt}"
    return [
        Note(kind="fact", name=f"The last roll, {roll.label}", text=working),
        *(Note(kind="fact", name=each.title, text=each.text) for each in rules[:1]),
    ]


def _written_down(scene: Scene, question: str) -> list[Note]:
    """The lines of the sheet that have most of these words."""
    wanted = {term for term in terms(question) if not term.isdecimal()}
    found = {
        (f"{each.label or panel.title}, on the sheet", each.text): len(
            wanted.intersection(terms(f"{each.label} {each.text}"))
        )
        for panel in scene.sheet.panels
        if not panel.gm_only
        for each in panel.entries
    }
    most = max([1, *found.values()])
    lines = [Note(kind="fact", name=name, text=text) for (name, text), n in found.items() if n == most]
    return lines[:3] or _on_the_sheet(scene, wanted)


def _own_sheet(scene: Scene) -> list[Note]:
    return [
        Note(
            kind="fact",
            name=panel.title,
            text=". ".join(
                part.rstrip(".")
                for part in (panel.subtitle, *(f"{each.label}: {each.text}" for each in panel.entries))
                if part
            ),
        )
        for panel in scene.sheet.panels
        if panel.title in scene.brief.heroes and not panel.gm_only
    ]


def _lately(scene: Scene) -> list[Note]:
    told = scene.story[-2:]
    return [
        Note(kind="fact", name="", text=shortened(" ".join(each.split()), _LONGEST_QUOTED)) for each in told
    ]


def _in_sight(scene: Scene, subject: str, question: str) -> str:
    """Only where the question says no more than the name does: a guard is not a sleeping guard."""
    wanted = set(terms(question)) - _HEREABOUTS
    for name in (*scene.brief.obstacles, *scene.people):
        if wanted and wanted <= set(terms(name)):
            return name
    return subject if wanted and any(wanted <= set(terms(each)) for each in scene.brief.where) else ""


def _told_of(scene: Scene, subject: str) -> list[str]:
    """Sentences that mention it, from the fullest mention down."""
    wanted = set(terms(subject))
    found = [each for each in _sentences(scene, scene.story) if wanted and names.mentioned(each, [subject])]
    return sorted(dict.fromkeys(found), key=lambda each: -len(wanted.intersection(terms(each))))


def _sentences(scene: Scene, story: list[str]) -> Iterator[str]:
    """All that the players have been told."""
    for text in (
        *story,
        *scene.brief.where,
        *scene.brief.who,
        *(note.text for note in scene.notes),
        scene.game.pitch,
    ):
        yield from sentences(text)
    for panel in scene.sheet.panels:
        if not panel.gm_only:
            yield from (f"{each.label}: {each.text}" for each in panel.entries if each.label)
