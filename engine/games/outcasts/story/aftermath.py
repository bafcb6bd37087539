"""What the world makes of a mission: MegaCorp, those who helped, the patron and the companion."""

from engine import company
from engine.facts import Result
from engine.games.outcasts.narration import anyone
from engine.games.outcasts.script import fix
from engine.games.outcasts.state import TWIST_AT, Mission, Outcasts
from engine.games.outcasts.story.gm.blanks import invited
from engine.notes import Note
from engine.table import Table
from engine.terms import LONGEST_NAME
from engine.words import quoted, shortened

# How many missions someone who is blamed for helping can wait.
_CASE_HEARD_AFTER = 2


def tell_aftermath(table: Table[Outcasts], mission: Mission, result: Result) -> None:
    """The party is home. A model is told only that the world answers, and invents how."""
    fix(table, "aftermath")
    if table.by_model:
        return
    state, moment, given = table.state, anyone(table), mission.given or mission.job
    if mission.alarm >= TWIST_AT and given.where and invited(table, "MegaCorp’s answer"):
        _blame(table, mission)
    # A human GM speaks for the people in the story.
    if state.human_gm:
        return
    if mission.given and given.patron:
        text = moment.line("let_down", npc=given.patron, job=quoted(given.goal))
        table.aside(text)
        table.write(Note(kind="person", name=given.patron, text=text, attitude="wary"))
    if state.companion and state.active:
        moment.say(f"opinion_{'own' if mission.given else result}", hero=state.companion.name)


def _blame(table: Table[Outcasts], mission: Mission) -> None:
    """After a noisy job MegaCorp wants a culprit, and takes a helper who was left behind if there is one."""
    moment, name, where = anyone(table), mission.accomplice, (mission.given or mission.job).where
    if not name or company.find(table.state, name):
        table.aside(moment.line("reaction", site=where, hero=moment.actor.name))
        return
    text = moment.line("blamed", npc=name, site=where)
    table.aside(text)
    case = shortened(moment.line("blamed_thread", npc=name), LONGEST_NAME)
    table.write(
        Note(kind="thread", name=case, text=text, status="open", due=_CASE_HEARD_AFTER, about=[name, where])
    )
