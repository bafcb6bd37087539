"""What needs no roll: talk, questions, safe actions and the oracle."""

from engine.facts import Cued
from engine.games.outcasts.content import TABLES
from engine.games.outcasts.state import Outcasts, Scene
from engine.games.outcasts.story.moment import Moment, anyone
from engine.games.outcasts.views.answers import in_the_way, take_stock
from engine.table import Table
from engine.talk import addressed, confirm_present, deny, intent, roll_oracle, topic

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
    elif meant == "recap":
        table.tell(take_stock(state, topic(text)))
    elif meant == "speech" and scene:
        _reply(moment, scene, text)
    elif meant == "speech":
        patrons = TABLES.people.patrons
        moment.say("reply_home", npc=addressed(text, patrons) or table.pick(patrons))
    else:
        table.note("No roll, so nothing on the sheet changes")
        moment.say("safe" if scene else "safe_home")
        # Otherwise "I walk out with the prize" would seem to have worked.
        if still := in_the_way(state):
            table.tell(still)


def oracle(table: Table[Outcasts]) -> None:
    ideas = ["Is anyone watching?", "Is there another way round?"]
    _consult(anyone(table), table.ask("question", "Ask the oracle a yes or no question.", ideas, longest=300))


def _consult(moment: Moment, question: str) -> None:
    table, scene = moment.table, moment.state.scene
    seen = [*(each.name for each in scene.faced), scene.local, *dict(scene.nouns).values()] if scene else []
    if confirm_present(table, question, moment.actor.name, seen):
        return
    answer = _ORACLE[roll_oracle(table, _ORACLE) - 1].replace(", ", "_")
    table.report(Cued(task="answer", actor=moment.actor.name, action=question))
    moment.say(f"oracle_{answer}")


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
