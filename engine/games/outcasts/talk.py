"""What needs no roll: talk, questions, safe actions and the oracle."""

import re

from engine.facts import Cued, DiceRolled
from engine.games.outcasts.moment import Moment, anyone
from engine.games.outcasts.state import Outcasts, Scene
from engine.table import Table
from engine.words import listed, upper_first

_YES_OR_NO = re.compile(
    r"(is|are|was|were|do|does|did|can|could|will|would|has|have|am|should|any)(n['’]t)?\b", re.IGNORECASE
)
_OPEN = re.compile(r"(what|where|who|which|how|why|when|remind)\b", re.IGNORECASE)
_SPEECH = re.compile(
    r"[\"“]|^(hi|hello|hey|oi|thanks|sorry|good (morning|evening))\b"
    r"|\b(say|said|ask|tell|told|greet|whisper|shout|chat|talk|wave)",
    re.IGNORECASE,
)
_ORACLE = ("no", "no", "no_but", "yes_but", "yes", "yes")


def no_roll(table: Table[Outcasts]) -> None:
    state, text = table.state, table.action.text
    moment, scene = anyone(table), state.scene
    question = text.endswith("?")
    if question and _YES_OR_NO.match(text) and not re.search(r"\b(you|your)\b", text, re.IGNORECASE):
        _consult(moment, text)
        return
    table.report(Cued(task="answer", actor=moment.actor.name, action=text))
    if scene is None:
        moment.say("home")
    elif _OPEN.match(text) and not re.search(r"\b(you|your)\b", text, re.IGNORECASE):
        table.tell(_take_stock(state, scene))
    elif question or _SPEECH.search(text):
        _reply(moment, scene, text)
    else:
        moment.say("safe")


def oracle(table: Table[Outcasts]) -> None:
    ideas = ["Is anyone watching?", "Is there another way round?"]
    _consult(anyone(table), table.ask("question", "Ask the oracle a yes or no question.", ideas, longest=300))


def _consult(moment: Moment, question: str) -> None:
    table = moment.table
    [face] = table.roll("oracle", 1, "The oracle")
    answer = _ORACLE[face - 1]
    table.report(
        DiceRolled(
            label="Oracle",
            faces=[face],
            counted=[0],
            outcome="success" if face >= 5 else "complication" if face >= 3 else "failure",
            receipt=f"{face}: {answer.replace('_', ', ')}",
            rule="oracle",
        )
    )
    table.report(Cued(task="answer", actor=moment.actor.name, action=question))
    moment.say(f"oracle_{answer}")


def _take_stock(state: Outcasts, scene: Scene) -> str:
    known = [scene.text]
    if state.mission:
        known.append(
            "You have what you came for."
            if state.mission.has_prize
            else f"The job: {state.mission.job.goal}."
        )
    if scene.faced:
        known.append(f"In your way: {listed([each.name for each in scene.faced])}.")
    if len(scene.asked) < 4:
        known.append("To learn more, you would have to look around.")
    return " ".join(map(upper_first, known))


def _reply(moment: Moment, scene: Scene, text: str) -> None:
    """Whoever the player named answers, or else whoever is nearest."""
    companion = moment.state.companion
    people = {each.name: each.willing for each in scene.faced if each.kind == "person"}
    people |= dict.fromkeys(filter(None, (scene.local, companion.name if companion else "")), True)
    if not people:
        moment.say("reply_alone")
        return
    name = next(
        (each for each in people if each.split()[-1].casefold() in text.casefold()), next(iter(people))
    )
    moment.say("reply_friendly" if people[name] else "reply_hostile", npc=name)
