"""Safe deeds. One changes the game, so it is made only when the line plainly names all of its parts."""

from engine.decisions import NO_ROLL, Action, Deed, Reading
from engine.words import shortened, upper_first
from yesbut.campaign.routing.kinds import Kinds
from yesbut.campaign.routing.scene import Scene
from yesbut.text import names
from yesbut.text.reading import intents
from yesbut.text.words import DENIALS, terms, words

SURE = 0.4
_LONGEST_NAME, _LONGEST_GOAL = 60, 120


def done(scene: Scene, text: str, found: Deed | Reading) -> Action:
    if isinstance(found, Reading):
        return Action(move=NO_ROLL, text=text, meant="deed", reading=found)
    return Action(move=NO_ROLL, text=text, meant="deed", reading=Reading(kind="deed"), deeds=[found])


def handed_over(scene: Scene, text: str, sentence: str, kind: str) -> Deed | Reading:
    """Giving or dropping."""
    actor, span = scene.actor(text), intents.find("thing", sentence)
    gear = scene.brief.gear
    thing = names.mentioned(span, gear, loosely=True) or names.mentioned(text, gear)
    if not thing and not terms(span) and scene.last and (last := scene.last.deeds):
        thing = names.mentioned(last[-1].what, gear)
    thing = thing or names.mentioned(text, (meter.label for meter in scene.sheet.strip)) * (kind == "give")
    if not thing and terms(span) and not scene.person(span):
        if not _on_the_sheet(scene, span):
            # A trifle that the story has and the sheet does not.
            if kind == "give" and (whom := scene.person(sentence)):
                return Reading(kind="safe", topic="given", what=_name(span), whom=whom)
            told = names.as_you(sentence)
            return Reading(kind="safe", topic="done" if told else "plain", what=told)
        # The game knows it by another name, as it does its money, and says what comes of it.
        thing = _name(span)
    if not thing:
        return Reading(kind="unclear", topic=kind)
    if kind == "drop":
        return Deed(kind="drop", what=thing, who=actor)
    if whom := scene.person(sentence) or scene.person(text) or names.mentioned(text, scene.brief.obstacles):
        return Deed(kind="give", what=thing, whom=whom, who=actor)
    if absent := names.mentioned(text, scene.elsewhere):
        return Reading(kind="absent", topic="give", whom=absent)
    others = [name for name in scene.people if name != (actor or scene.brief.heroes[0])]
    others = scene.in_the_way or others
    if len(others) == 1 and {"him", "her", "them", "you"} & {*words(text)}:
        return Deed(kind="give", what=thing, whom=others[0], who=actor)
    return Reading(kind="unclear", topic="give")


def picked_up(scene: Scene, text: str, sentence: str) -> Deed | Reading | None:
    """None where it is not there for the taking, and so is a roll."""
    span, owner = intents.find("thing", sentence), scene.person(sentence)
    if names.mentioned(span, filter(None, [scene.prize, *scene.brief.obstacles, *scene.people])):
        return None
    if owner and (owner in scene.brief.obstacles or names.bare(owner) != owner):
        return None
    if not terms(span) and scene.last and (last := scene.last.deeds) and last[-1].kind == "drop":
        span = last[-1].what
    if not terms(span):
        return Reading(kind="unclear", topic="take")
    if not owner and (held := names.mentioned(span, scene.brief.gear)) and {*terms(span)} <= {*terms(held)}:
        return Reading(kind="lacking", topic="held")
    counted = [meter.label for panel in scene.sheet.panels for meter in panel.meters]
    if names.mentioned(span, counted):
        return Reading(kind="boast")
    return Deed(kind="take", what=_name(span), whom=owner, who=scene.actor(text))


def place_in(scene: Scene, kinds: Kinds) -> str:
    """The place that the likeliest sentence names."""
    ranked = sorted(kinds.parts, key=lambda part: -kinds.parts[part]["go"])
    found = (scene.place(part) for part in ranked if kinds.parts[part]["go"] > SURE / 2)
    return shortened(next(filter(words, found), ""), _LONGEST_NAME)


def new_objective(scene: Scene, text: str, kinds: Kinds) -> Deed | None:
    """A goal in the player's words, or the refusal of the present one."""
    about_it = names.mentioned(text, filter(None, [scene.prize]), loosely=True)
    denied = DENIALS.intersection(words(text))
    refusing = [
        part
        for part, scores in kinds.parts.items()
        if about_it and denied and names.mentioned(part, [scene.prize])
        if scores["objective"] + scores["decline"] > SURE
        and set(terms(part)) & set(terms(scene.brief.objective)[:1])
    ]
    if not refusing and kinds.most("objective") < SURE * (
        0.8 if about_it else 1 if kinds.best == "objective" else 1.2
    ):
        return None
    goal = intents.find("goal", text)
    if (
        terms(goal)
        and not DENIALS.intersection(words(goal))
        and not set(terms(goal)) <= set(terms(scene.brief.objective))
    ):
        return Deed(kind="objective", what=upper_first(shortened(goal, _LONGEST_GOAL)))
    return Deed(kind="objective") if scene.brief.objective else None


def _on_the_sheet(scene: Scene, span: str) -> bool:
    own = [panel for panel in scene.sheet.panels if panel.kind == "character"]
    counted = [meter.label for meter in (*scene.sheet.strip, *(each for one in own for each in one.meters))]
    return bool(names.mentioned(span, [*counted, *(each.text for one in own for each in one.entries)]))


def _name(span: str) -> str:
    return shortened(names.bare(span), _LONGEST_NAME)
