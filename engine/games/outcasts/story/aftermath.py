"""What the world makes of a mission: MegaCorp, those who helped, the patron and the companion."""

from engine import company
from engine.facts import Result
from engine.games.outcasts import script
from engine.games.outcasts.moment import anyone
from engine.games.outcasts.script import fix
from engine.games.outcasts.state import TWIST_AT, Outcasts
from engine.games.outcasts.state.missions import Mission
from engine.games.outcasts.story.gm.blanks import invited
from engine.notes import Note
from engine.table import Table
from engine.terms import LONGEST_NAME
from engine.words import listed, quoted, shortened

# How many missions someone who is blamed for helping can wait.
_CASE_HEARD_AFTER = 2


def tell_people(table: Table[Outcasts], mission: Mission, *, won: bool) -> None:
    """The epilogue's word on whoever mattered most to it: who came out too, who hunted them, who helped."""
    state = table.state
    if table.by_model or state.human_gm or not state.active:
        return
    along = [each.name for each in state.company if each.along]
    hunters = [each.name for each in state.mercenaries if each.last_seen == state.missions]
    if along:
        anyone(table).say("came_home", names=listed(along))
    elif hunters:
        anyone(table).say("outran" if won else "outdone", npc=hunters[0])
    # After a noisy job they are heard of in another way.
    elif mission.accomplice and won and mission.alarm < TWIST_AT:
        anyone(table).say("unsuspected", npc=mission.accomplice)


def tell_aftermath(table: Table[Outcasts], mission: Mission, result: Result) -> None:
    """The party is home. A model is told only that the world answers, and invents how."""
    fix(table, "aftermath")
    if table.by_model:
        return
    state, moment, given = table.state, anyone(table), mission.given or mission.job
    if mission.alarm >= TWIST_AT and given.where and invited(table, script.label("due_answer")):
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
    if mission.threads and state.active:
        moment.say("still_open", thread=quoted(table.prose.pick(mission.threads)))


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
