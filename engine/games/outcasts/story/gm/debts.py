"""How a debt comes back: a lie, a Prompt's threat, a promise or trouble put off."""

from engine.games.outcasts.moment import Moment, anyone
from engine.games.outcasts.script import fix
from engine.games.outcasts.state import Outcasts
from engine.games.outcasts.state.missions import Debt
from engine.games.outcasts.story.gm.blanks import invent
from engine.games.outcasts.tables import TABLES
from engine.table import Table
from engine.words import quoted, with_article


def tell_return(table: Table[Outcasts], debt: Debt) -> tuple[str, str]:
    """The house GM's story of it, and for a lie, who has come after the party."""
    state, moment = table.state, Moment(table, anyone(table).actor)
    if debt.kind == "promise":
        fix(table, "promise_returns", label=debt.label)
        return moment.line("promise_returns", promise=quoted(debt.label)), ""
    if debt.kind != "lie":
        fix(table, "debt_returns", label=debt.label, later=debt.later)
        return debt.later, ""
    name = newcomer = debt.later
    if not name or any(each.name == name for each in state.here.obstacles):
        rows = TABLES.site(state.mission.job.site if state.mission else "").newcomers
        row = table.prose.pick([row for row in rows if row.rank != "bystander"])
        made = invent(table, "foe", name=f"the {row.name}", review=False)
        name, newcomer = made.name, made.name if made.own else with_article(row.name)
    fix(table, "lie_returns", label=debt.label, npc=name)
    return moment.line("lie_returns", newcomer=newcomer), name
