"""What the players have been told that bears on a question: in the notebook, or in the story lately."""

from collections import Counter

from engine.notes import Note
from yesbut.campaign.routing.scene import Scene
from yesbut.text import reading
from yesbut.text.sentences import outside_speech, sentences
from yesbut.text.words import terms, words

_TURNS, _MOST_WEIGHED = 6, 24
_ENOUGH = 0.52
# What the dice would otherwise answer is left to them unless a passage fits this well.
_SETTLES = 0.65
_NEARLY_AS_GOOD = 0.85
_FOR_WORDS, _FOR_THEIR_OWN, _FOR_A_NOTE = 0.4, 0.15, 0.08


def bearing_on(
    scene: Scene, question: str, speaker: Note | None = None, *, settling: bool = False
) -> list[Note]:
    """A passage or two. With a `speaker`, what concerns them comes first."""
    wanted, their = set(terms(question)), set(terms(speaker.name if speaker else ""))
    found = _passages(scene)
    at_hand = {name.casefold() for name in (*scene.brief.obstacles, *([speaker.name] if speaker else []))}
    shared = {each: wanted.intersection(terms(" ".join(each))) - their for each in found}
    spread = Counter(term for some in shared.values() for term in some)
    fit = {
        each: _FOR_WORDS * sum(spread[term] ** -0.25 for term in some) / max(len(wanted), 2) ** 0.5
        + _FOR_THEIR_OWN * bool(their.intersection(terms(" ".join(each))))
        + _FOR_A_NOTE * bool(each[0])
        for each, some in shared.items()
        if some or each[0].casefold() in at_hand
    }
    likely = sorted(fit, key=lambda each: -fit[each])[:_MOST_WEIGHED]
    nearness = reading.similarities(question, [" ".join(each) for each in likely])
    scored = sorted(((fit[each] + near, each) for each, near in zip(likely, nearness, strict=True)))[::-1]
    bar = max([_SETTLES if settling else _ENOUGH, *(_NEARLY_AS_GOOD * score for score, _ in scored)])
    kept = [each for score, each in scored if score >= bar]
    # One entry, where there is one, makes a better answer than scraps of several.
    entry = next((name for name, _ in kept if name), "")
    kept = [each for each in kept if each[0] == entry][: 2 if entry else 1]
    return [Note(kind="fact", name=name, text=text) for name, text in sorted(kept, key=found.index)]


def _passages(scene: Scene) -> list[tuple[str, str]]:
    """Each under the name of its entry, if it has one."""
    noted = [(note.name, told) for note in scene.notes if note.kind != "summary" for told in note.course]
    noted = [(name, told) for name, told in noted if not told.endswith("?")]
    lines = [line for story in scene.story[-_TURNS:] for line in story.splitlines()]
    # Speech is kept with its paragraph, which says whose it is. A question answers nothing.
    told = [each for line in lines for each in (sentences(line) if outside_speech(line) == line else [line])]
    told = [each for each in (*told, *scene.brief.where) if len(words(each)) > 5 and "?" not in each[-2:]]
    return list(dict.fromkeys([*noted, *(("", each) for each in told)]))
