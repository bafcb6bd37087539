"""Safe deeds, which need no roll: things changing hands, people, places and the objective."""

from engine import company
from engine.decisions import NO_ROLL, Deed
from engine.effects import Effect
from engine.facts import Cued
from engine.games.outcasts import script
from engine.games.outcasts.moment import Moment
from engine.games.outcasts.rules.effects import GainItem, GainShiny, Join, LoseItem, LoseShiny
from engine.games.outcasts.rules.gear import item_name
from engine.games.outcasts.script import MOVE_NAMES
from engine.games.outcasts.state import MOST_KEPT, Outcasts
from engine.games.outcasts.state.people import Item
from engine.games.outcasts.story.home import return_home
from engine.games.outcasts.story.jobs import in_own_words
from engine.games.outcasts.story.missions import move_on, travel
from engine.games.outcasts.tables import TABLES
from engine.notes import Note
from engine.table import Table
from engine.terms import LONGEST_NAME
from engine.words import named_in, quoted, same, shortened, tidy, upper_first

_HOME = ("", "home", "tunnels", "the tunnels")
_SHINY = "shiny"
_MOST_DROPPED = 5


class _Refused(Exception):
    pass


def do(table: Table[Outcasts], deed: Deed) -> None:
    state = table.state
    rolled = table.action.move != NO_ROLL
    # A roll's card was drawn up for things as they stand, and warns only of a new objective.
    carded = table.action.move in (*MOVE_NAMES, "psi")
    allowed = ("objective",) if carded else ("objective", "join", "part")
    if not state.active or (rolled and deed.kind not in allowed):
        return
    actor = state.character(named_in(deed.who, (each.name for each in state.active))) or state.active[0]
    what, whom = shortened(tidy(deed.what), 160), shortened(tidy(deed.whom), LONGEST_NAME)
    try:
        _DEEDS[deed.kind](Moment(table, actor), what, whom)
    except _Refused as refusal:
        table.note(str(refusal).rstrip("."), story="" if rolled else str(refusal))


def _apply(moment: Moment, *effects: Effect) -> None:
    """All of them, or none."""
    for effect in effects:
        if why := effect.refusal(moment.state):
            raise _Refused(why)
    for effect in effects:
        effect.happen(moment.table)


def _carried(moment: Moment, what: str) -> Item:
    actor = moment.actor
    name = named_in(what, (each.name for each in actor.items))
    if not name and named_in(what, [actor.traits["tool"]]):
        raise _Refused(script.refusal("is_tool", name=actor.name))
    if not name:
        raise _Refused(script.refusal("not_carrying", name=actor.name, what=quoted(what)))
    return next(each for each in actor.items if each.name == name)


def _present(state: Outcasts) -> list[str]:
    companion = [state.companion] if state.companion and not state.companion.away else []
    faced = [each for each in state.scene.faced if each.kind == "person"] if state.scene else []
    return [each.name for group in (state.active, companion, state.company, faced) for each in group]


def _give(moment: Moment, what: str, whom: str) -> None:
    state, who = moment.state, moment.actor.name
    # A model knows who is here better than the sheet does.
    name = named_in(whom, _present(state)) or (whom if moment.table.action.told else "")
    if not name or name == who:
        raise _Refused(
            script.refusal("nobody_to_take", whom=quoted(whom)) if whom else script.refusal("whom_for")
        )
    friend, companion = state.character(name), state.companion
    if not named_in(what, (each.name for each in moment.actor.items)) and _SHINY in what.casefold().split():
        _apply(
            moment,
            LoseShiny(who=who, why=script.receipt("gift_to", name=name)),
            *[GainShiny(who=name)] * bool(friend),
        )
        moment.say("gave", hero=name, item="Shiny")
        return
    # A model knows of things that the story has put in their hands, and the sheet has not.
    own = [*(each.name for each in moment.actor.items), moment.actor.traits["tool"]]
    if moment.table.action.told and what and not named_in(what, own):
        moment.table.write(
            Note(
                kind="thing",
                name=upper_first(shortened(item_name(what), LONGEST_NAME)),
                text=script.label("gave_it", who=who, name=name),
            )
        )
        return
    item = _carried(moment, what)
    carries = companion is not None and companion.name == name
    if companion and carries and len(companion.items) >= MOST_KEPT:
        raise _Refused(script.refusal("can_carry_no_more", name=name))
    given = LoseItem(who=who, name=item.name, how=script.receipt("given_to", name=name))
    _apply(moment, given, *[GainItem(who=name, item=item)] * bool(friend))
    if companion and carries:
        companion.items.append(item)
    elif not friend:
        moment.table.write(
            Note(kind="thing", name=upper_first(item.name), text=script.label("gave_it", who=who, name=name))
        )
    moment.say("gave", hero=name, item=item.name)


def _take(moment: Moment, what: str, whom: str) -> None:
    """What a friend holds or what was put down keeps its kind. Anything else is mundane."""
    state, actor = moment.state, moment.actor
    friends = [each for each in (*state.active, state.companion) if each and each is not actor]
    holder = named_in(whom, _present(state))
    piles = [each.items for each in friends if each.name == holder or (not whom and each is state.companion)]
    for pile in (*piles, state.dropped, actor.lost if moment.table.action.corrects else []):
        if name := named_in(what, (each.name for each in pile)):
            item = found = next(each for each in pile if each.name == name)
            # Put down and taken up again in one breath, it is being renamed.
            if any(each.kind == "drop" and named_in(each.what, [name]) for each in moment.table.action.deeds):
                item = item.model_copy(update={"name": shortened(item_name(what), 50)})
            _apply(moment, GainItem(who=actor.name, item=item, how="Taken"))
            pile.remove(found)
            moment.say("took", item=item.name)
            return
    name = shortened(item_name(what), 50)
    if not name:
        raise _Refused(script.refusal("take_what"))
    if _SHINY in name.casefold().split():
        raise _Refused(script.refusal("shiny_not_lying_about"))
    if any(same(each.name, name) for each in actor.items):
        raise _Refused(script.refusal("has_it", actor=actor.name, name=name))
    if state.scene and any(each.name == holder and not each.willing for each in state.scene.faced):
        raise _Refused(script.refusal("will_not_give", holder=holder))
    _apply(moment, GainItem(who=actor.name, item=Item(name=name, kind="mundane"), how="Taken"))
    moment.say("took", item=name)


def _drop(moment: Moment, what: str, whom: str) -> None:
    item = _carried(moment, what)
    if moment.table.action.corrects:
        _apply(moment, LoseItem(who=moment.actor.name, name=item.name))
        return
    _apply(moment, LoseItem(who=moment.actor.name, name=item.name, how=script.receipt("put_down")))
    moment.state.dropped = [*moment.state.dropped, item][-_MOST_DROPPED:]
    moment.say("dropped", item=item.name)


def _go(moment: Moment, what: str, whom: str) -> None:
    state, table = moment.state, moment.table
    if state.locked_down:
        raise _Refused(script.refusal("lockdown_no_going"))
    if what.casefold().rstrip(".") not in _HOME or (whom and not what):
        words = set(what.casefold().split())
        kind = next((kind for kind, known in TABLES.place_words.items() if words & set(known)), "")
        travel(table, what or script.label("where_they_are", whom=whom), kind=kind, whom=whom)
    elif state.visiting:
        return_home(table)
    elif state.scene:
        raise _Refused(
            script.refusal("go_home_by_abort" if state.mission else "go_home_by_rest")
            if what
            else script.refusal("go_where")
        )
    else:
        raise _Refused(script.refusal("at_home"))


def _objective(moment: Moment, what: str, whom: str) -> None:
    state, table, mission = moment.state, moment.table, moment.state.mission
    if mission is None:
        if not what:
            raise _Refused(script.refusal("no_job"))
        table.write(
            Note(kind="thread", name=upper_first(shortened(what.rstrip("."), LONGEST_NAME)), status="open")
        )
        story = moment.line("ambition", goal=quoted(what))
        table.note(
            script.receipt("still_to_do", what=what),
            "objectives",
            story if table.action.move == NO_ROLL else "",
        )
        return
    if mission.lockdown:
        raise _Refused(script.refusal("lockdown_objective"))
    if same(what, mission.job.goal):
        raise _Refused(script.refusal("same_objective"))
    given = mission.given or mission.job
    if same(what, given.goal):
        mission.job, mission.given = given, None
    elif what:
        mission.job, mission.given = in_own_words(given, what).model_copy(update={"source": "own"}), given
    else:
        refused = TABLES.lead_jobs["refused"][0].model_dump(exclude={"places"})
        mission.job, mission.given = given.model_copy(update=refused | {"source": "refused"}), given
    mission.has_prize, mission.at_objective, state.here.tried = not what, False, []
    table.note(script.receipt("new_objective", goal=mission.job.goal), "objectives")
    if table.action.move == NO_ROLL:
        moment.say("new_objective" if what else "refused_objective", goal=quoted(what))
        if not what and not state.here.obstacles:
            table.report(Cued())
            move_on(table, None)


def _join(moment: Moment, what: str, whom: str) -> None:
    state, whom = moment.state, whom or what
    if state.companion and named_in(whom, [state.companion.name]):
        state.companion.away = False
        moment.table.note(
            script.receipt("comes_along", name=state.companion.name),
            "companion",
            moment.line("joined", hero=state.companion.name),
        )
        return
    # The reply that has them join may be the one that won them over.
    for note in moment.table.action.notes:
        if note.kind == "person":
            company.admit(state, note)
    name = named_in(whom, (each.name for each in state.company)) or whom
    _apply(moment, Join(name=name))
    moment.say("joined", hero=name)


def _part(moment: Moment, what: str, whom: str) -> None:
    state, whom = moment.state, whom or what
    along = [each for each in state.company if each.along]
    name = named_in(whom, (each.name for each in (state.companion, *along) if each))
    if not name:
        raise _Refused(script.refusal("not_along", whom=quoted(whom)))
    if state.companion and state.companion.name == name:
        state.companion.away = True
    for person in along:
        person.along &= person.name != name
    moment.table.note(script.receipt("stays_behind", name=name), "people", moment.line("parted", hero=name))


_DEEDS = {
    "give": _give,
    "take": _take,
    "drop": _drop,
    "go": _go,
    "objective": _objective,
    "join": _join,
    "part": _part,
}
