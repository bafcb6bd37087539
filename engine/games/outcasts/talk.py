"""What needs no roll: talk, questions, safe actions and the oracle."""

from engine.facts import Cued
from engine.games.outcasts.moment import Moment, anyone
from engine.games.outcasts.state import Outcasts, Scene
from engine.table import Table
from engine.talk import addressed, deny, intent, roll_oracle
from engine.words import listed, upper_first

_ORACLE = ("no", "no", "no, but", "yes, but", "yes", "yes")


def no_roll(table: Table[Outcasts]) -> None:
    state, text = table.state, table.action.text
    moment, scene, meant = anyone(table), state.scene, intent(text)
    if meant == "oracle":
        _consult(moment, text)
        return
    table.report(Cued(task="answer", actor=moment.actor.name, action=text))
    if meant == "boast":
        deny(table)
    elif scene is None:
        moment.say("home")
    elif meant == "recap":
        table.tell(_take_stock(state, scene))
    elif meant == "speech":
        _reply(moment, scene, text)
    else:
        table.note("No roll, so nothing on the sheet changes")
        moment.say("safe")


def oracle(table: Table[Outcasts]) -> None:
    ideas = ["Is anyone watching?", "Is there another way round?"]
    _consult(anyone(table), table.ask("question", "Ask the oracle a yes or no question.", ideas, longest=300))


def _consult(moment: Moment, question: str) -> None:
    table = moment.table
    answer = _ORACLE[roll_oracle(table, _ORACLE) - 1].replace(", ", "_")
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
    name = addressed(text, people) or next(iter(people))
    moment.say("reply_friendly" if people[name] else "reply_hostile", npc=name)
