"""A risky line as a roll card: who acts, with whom, and what the roll is for."""

from typing import get_args

from engine import runner
from engine.decisions import Action, Answer, Decision, picked
from engine.kit.aims import AIM, AIM_TEXT, LONGEST_AIM, PARTNER, Aim, AimKind
from engine.sheet import RollCard, Suggestion
from engine.words import shortened
from yesbut.campaign.routing.scene import Scene
from yesbut.text import names, reading
from yesbut.text.reading import intents, proposal
from yesbut.text.reading.intents import FRIEND, OBSTACLE, PRIZE
from yesbut.text.sentences import outside_speech, sentences
from yesbut.text.words import terms, words

# As near as this to one of the game's own suggestions, a line is that suggestion in other words.
_SAME_IDEA = 0.62
_SAME_JOB = 0.45
# With nothing else in the way, a line that presses on need only be this near to the objective.
_NEAR_JOB = 0.25
_STANDS_IN = frozenset(["him", "her", "it", "them", "his", "its", "he", "she", "you"])


def fill_in(scene: Scene, text: str, move: str, aim: Aim | None = None) -> tuple[Action, RollCard]:
    """An aim that is not open gives way to the player's own words."""

    def settled(field: Decision) -> Answer | None:
        nonlocal aim
        if field.key == PARTNER:
            helper = _helper(scene, text, [each.called for each in field.options])
            return next((picked(each.id) for each in field.options if each.called == helper), None)
        if field.key == AIM and scene.game.talks:
            aim, open_now = aim or aim_of(scene, text), [each.id for each in field.options]
            aim = aim if aim.kind in open_now else own_aim(text)
            return picked(aim.kind) if aim.kind in open_now else None
        if aim and aim.kind == "past" and field.default and field.default.pick:
            # Whoever else the line names, a roll to get past is aimed at what is in the way.
            faced = {each.label: each.id for each in field.options if each.label in scene.brief.obstacles}
            if faced and not (scene.game.move(move).appeals and scene.addressed(text) not in ("", *faced)):
                return picked(faced[names.mentioned(text, faced) or next(iter(faced))])
        return (
            Answer(text=shortened(aim.text, LONGEST_AIM))
            if field.key == AIM_TEXT and aim and aim.text
            else None
        )

    game, state = scene.game, scene.state
    action, card = runner.propose(game, state, Action(move=game.move(move).id, text=text))
    return runner.propose(game, state, proposal.fill(game, state, action, card, settled))


def suggested(scene: Scene, idea: Suggestion) -> Action:
    return fill_in(scene, idea.text, idea.move, _aim_in(idea))[0]


def _aim_in(idea: Suggestion) -> Aim:
    kind = next((each for each in get_args(AimKind) if each == idea.aim), "past")
    return Aim(kind=kind, text=idea.aim_text)


def own_aim(text: str) -> Aim:
    """What the player does, in their words, without their reasons."""
    parts = sentences(outside_speech(text))
    # An aside of a few words is not what the roll is for.
    main = (each for each in parts if 2 * len(each) >= max(map(len, parts)))
    told = (names.as_you(intents.without_reason(each)) for each in main)
    return Aim(kind="other", text=next(filter(None, told), ""))


def aim_of(scene: Scene, text: str, whole: str = "") -> Aim:
    """When unsure, it is what the player said and no more. `whole` is the line that the text is from."""
    own = own_aim(text)
    ideas = [each for each in scene.sheet.suggestions if each.move in scene.rolled]
    near = dict(enumerate(reading.similarities(text, [each.text for each in ideas])))
    idea = next((ideas[at] for at in sorted(near, key=near.__getitem__)[-1:] if near[at] >= _SAME_IDEA), None)
    if idea and words(idea.text) == words(text):
        return _aim_in(idea)
    scores, whole = _sorted(scene, text), whole or text
    if whole != text:
        scores = {kind: (score + scores[kind]) / 2 for kind, score in _sorted(scene, whole).items()}
    obstacle, prize = _about_obstacle(scene, whole), names.mentioned(text, filter(None, [scene.prize]))
    if not prize:
        scores["other"] += scores.pop("wreck") / 2
        scores["job"] *= 0.6
    if idea and idea.aim in ("", "past"):
        scores["past"] += 0.3
    scores["past"] *= 1.3 if obstacle else 1.15 if _STANDS_IN & {*words(text)} else 1
    place = scene.place(text)
    if not place or scores["way"] <= 0.3:
        # Pressing on, with nowhere else named, is pressing on past what is here.
        scores["past"] += scores["way"] * bool(scene.brief.obstacles and not scene.has_listener(text))
        scores["way"] = 0
    # With something in the way, a risk is seldom taken for its own sake.
    scores["past"] *= 1.25 if scene.brief.obstacles else 1
    kind = intents.best(scores)
    if prize and kind != "way" and not (kind == "past" and obstacle):
        if _does_the_job(scene, text, kind) or (
            kind != "other" and not scene.brief.obstacles and is_own_job(scene, text)
        ):
            return Aim(kind="job")
        return Aim(kind="past") if kind == "past" and scores["past"] > 0.6 else own
    if kind in ("past", "job", "wreck") and not scene.brief.obstacles and is_own_job(scene, text, _NEAR_JOB):
        return Aim(kind="job")
    if kind == "job":
        return Aim(kind="job") if scores["job"] > 0.35 else own
    if kind == "way":
        here = names.mentioned(place, [*scene.brief.obstacles, scene.brief.scene])
        return Aim(kind="past") if here else Aim(kind="way", text=place)
    someone_else = scene.addressed(text) not in ("", *scene.brief.obstacles) and not obstacle
    return Aim(kind="past") if kind == "past" and scores["past"] > (0.55 if someone_else else 0.35) else own


def is_own_job(scene: Scene, text: str, bar: float = _SAME_JOB) -> bool:
    """The line says much what the objective does."""
    return reading.similarities(text, [scene.brief.objective])[0] >= bar if scene.brief.objective else False


def _sorted(scene: Scene, text: str) -> dict[str, float]:
    stand_ins = dict.fromkeys([*scene.people, *scene.brief.heroes], FRIEND)
    stand_ins |= {scene.prize: PRIZE} if scene.prize else {}
    stand_ins |= dict.fromkeys(scene.brief.obstacles, OBSTACLE)
    return intents.sort(scene.game, "aims", names.masked(scene.in_first_person(text), stand_ins))


def _does_the_job(scene: Scene, text: str, kind: str) -> bool:
    """Wrecking the prize does the job only where the job is to wreck it."""
    if set(terms(scene.brief.objective)[:1]) & set(terms(text)):
        return True
    wanted = _sorted(scene, scene.brief.objective)
    return kind == ("wreck" if wanted["wreck"] > wanted["job"] else "job")


def _about_obstacle(scene: Scene, text: str) -> bool:
    """By its name, or by two words of what is written of it."""
    noted = (note.text for name in scene.brief.obstacles if (note := scene.note_on(name)))
    return bool(names.mentioned(text, scene.brief.obstacles, loosely=True)) or any(
        len({*terms(text)} & {*terms(each)}) > 1 for each in noted
    )


def _helper(scene: Scene, text: str, among: list[str]) -> str:
    named = names.mentioned(text, among)
    general = scene.general(text) if named else ""
    if not named and words(text)[:1] == ["we"] and "together" in words(text):
        return next((name for name in among if name in scene.people), "")
    return (
        named if named and intents.best(intents.sort(scene.game, "partners", general)) == "together" else ""
    )
