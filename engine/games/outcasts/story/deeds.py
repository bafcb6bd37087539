"""Safe deeds, which need no roll: things changing hands, people, places and the objective."""

from collections.abc import Iterable

from engine import company
from engine.decisions import NO_ROLL, Deed
from engine.effects import Effect
from engine.facts import Cued
from engine.games.outcasts.narration import Moment
from engine.games.outcasts.rules.effects import GainItem, GainShiny, Join, LoseItem, LoseShiny
from engine.games.outcasts.rules.gear import item_name
from engine.games.outcasts.script import MOVE_NAMES
from engine.games.outcasts.state import MOST_KEPT, Item, Outcasts
from engine.games.outcasts.story.home import return_home
from engine.games.outcasts.story.jobs import in_own_words
from engine.games.outcasts.story.missions import move_on, travel
from engine.games.outcasts.tables import TABLES
from engine.notes import Note
from engine.table import Table
from engine.terms import LONGEST_NAME
from engine.words import quoted, shortened, tidy, upper_first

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
    actor = state.character(_named(deed.who, (each.name for each in state.active))) or state.active[0]
    what, whom = shortened(tidy(deed.what), 160), shortened(tidy(deed.whom), LONGEST_NAME)
    try:
        _DEEDS[deed.kind](Moment(table, actor), what, whom)
    except _Refused as refusal:
        table.note(str(refusal).rstrip("."), story="" if rolled else str(refusal))


def _named(said: str, names: Iterable[str]) -> str:
    """The name that is meant: the same one, or else a longer or a shorter form of it."""
    wanted, names = set(said.casefold().split()) - {"a", "an", "the", "my"}, list(names)
    near = [
        name
        for name in names
        if wanted and (wanted <= (own := set(name.casefold().split())) or own <= wanted)
    ]
    return next((name for name in names if name.casefold() == said.casefold()), next(iter(near), ""))


def _apply(moment: Moment, *effects: Effect) -> None:
    """All of them, or none."""
    for effect in effects:
        if why := effect.refusal(moment.state):
            raise _Refused(why)
    for effect in effects:
        effect.happen(moment.table)


def _carried(moment: Moment, what: str) -> Item:
    actor = moment.actor
    name = _named(what, (each.name for each in actor.items))
    if not name and _named(what, [actor.traits["tool"]]):
        raise _Refused(f"That is {actor.name}’s Tool, and stays on the sheet.")
    if not name:
        raise _Refused(f"{actor.name} is not carrying {quoted(what)}.")
    return next(each for each in actor.items if each.name == name)


def _present(state: Outcasts) -> list[str]:
    companion = [state.companion] if state.companion and not state.companion.away else []
    faced = [each for each in state.scene.faced if each.kind == "person"] if state.scene else []
    return [each.name for group in (state.active, companion, state.company, faced) for each in group]


def _give(moment: Moment, what: str, whom: str) -> None:
    state, who = moment.state, moment.actor.name
    # A model knows who is here better than the sheet does.
    name = _named(whom, _present(state)) or (whom if moment.table.action.told else "")
    if not name or name == who:
        raise _Refused(
            f"There is nobody here called {quoted(whom)} to give it to." if whom else "Say whom it is for."
        )
    friend, companion = state.character(name), state.companion
    if not _named(what, (each.name for each in moment.actor.items)) and _SHINY in what.casefold().split():
        _apply(moment, LoseShiny(who=who, why=f"given to {name}"), *[GainShiny(who=name)] * bool(friend))
        moment.say("gave", hero=name, item="Shiny")
        return
    # A model knows of things that the story has put in their hands, and the sheet has not.
    own = [*(each.name for each in moment.actor.items), moment.actor.traits["tool"]]
    if moment.table.action.told and what and not _named(what, own):
        moment.table.write(
            Note(
                kind="thing",
                name=upper_first(shortened(item_name(what), LONGEST_NAME)),
                text=f"{who} gave it to {name}.",
            )
        )
        return
    item = _carried(moment, what)
    carries = companion is not None and companion.name == name
    if companion and carries and len(companion.items) >= MOST_KEPT:
        raise _Refused(f"{name} can carry no more.")
    given = LoseItem(who=who, name=item.name, how=f"Given to {name}")
    _apply(moment, given, *[GainItem(who=name, item=item)] * bool(friend))
    if companion and carries:
        companion.items.append(item)
    elif not friend:
        moment.table.write(Note(kind="thing", name=upper_first(item.name), text=f"{who} gave it to {name}."))
    moment.say("gave", hero=name, item=item.name)


def _take(moment: Moment, what: str, whom: str) -> None:
    """What a friend holds or what was put down keeps its kind. Anything else is mundane."""
    state, actor = moment.state, moment.actor
    friends = [each for each in (*state.active, state.companion) if each and each is not actor]
    holder = _named(whom, _present(state))
    piles = [each.items for each in friends if each.name == holder or (not whom and each is state.companion)]
    for pile in (*piles, state.dropped, actor.lost if moment.table.action.corrects else []):
        if name := _named(what, (each.name for each in pile)):
            item = next(each for each in pile if each.name == name)
            _apply(moment, GainItem(who=actor.name, item=item, how="Taken"))
            pile.remove(item)
            moment.say("took", item=name)
            return
    name = shortened(item_name(what), 50)
    if not name:
        raise _Refused("Say what you take.")
    if _SHINY in name.casefold().split():
        raise _Refused("Shiny does not lie about for the taking. Look Around for it.")
    if any(each.name.casefold() == name.casefold() for each in actor.items):
        raise _Refused(f"{actor.name} has the {name} already.")
    if state.scene and any(each.name == holder and not each.willing for each in state.scene.faced):
        raise _Refused(f"{upper_first(holder)} will not just hand it over. That takes a roll.")
    _apply(moment, GainItem(who=actor.name, item=Item(name=name, kind="mundane"), how="Taken"))
    moment.say("took", item=name)


def _drop(moment: Moment, what: str, whom: str) -> None:
    item = _carried(moment, what)
    if moment.table.action.corrects:
        _apply(moment, LoseItem(who=moment.actor.name, name=item.name))
        return
    _apply(moment, LoseItem(who=moment.actor.name, name=item.name, how="Put down"))
    moment.state.dropped = [*moment.state.dropped, item][-_MOST_DROPPED:]
    moment.say("dropped", item=item.name)


def _go(moment: Moment, what: str, whom: str) -> None:
    state, table = moment.state, moment.table
    if state.locked_down:
        raise _Refused("In a lockdown there is only one way out.")
    if what.casefold().rstrip(".") not in _HOME or (whom and not what):
        words = set(what.casefold().split())
        kind = next((kind for kind, known in TABLES.place_words.items() if words & set(known)), "")
        travel(table, what or f"where {whom} is", kind=kind, whom=whom)
    elif state.visiting:
        return_home(table)
    elif state.scene:
        way = "Abort the job" if state.mission else "Go home and rest"
        raise _Refused(f"To go home now, choose {quoted(way)}." if what else "Say where you go.")
    else:
        raise _Refused("You are at home already.")


def _objective(moment: Moment, what: str, whom: str) -> None:
    state, table, mission = moment.state, moment.table, moment.state.mission
    if mission is None:
        if not what:
            raise _Refused("There is no job to refuse.")
        table.write(
            Note(kind="thread", name=upper_first(shortened(what.rstrip("."), LONGEST_NAME)), status="open")
        )
        story = moment.line("ambition", goal=quoted(what))
        table.note(f"Still to do: {what}", "objectives", story if table.action.move == NO_ROLL else "")
        return
    if mission.lockdown:
        raise _Refused("In a lockdown the only objective is to get out.")
    if what.casefold() == mission.job.goal.casefold():
        raise _Refused("That is the objective already.")
    given = mission.given or mission.job
    if what.casefold() == given.goal.casefold():
        mission.job, mission.given = given, None
    elif what:
        mission.job, mission.given = in_own_words(given, what).model_copy(update={"source": "own"}), given
    else:
        refused = TABLES.lead_jobs["refused"][0].model_dump(exclude={"places"})
        mission.job, mission.given = given.model_copy(update=refused | {"source": "refused"}), given
    mission.has_prize, mission.at_objective, state.here.tried = not what, False, []
    table.note(f"New objective: {mission.job.goal}", "objectives")
    if table.action.move == NO_ROLL:
        moment.say("new_objective" if what else "refused_objective", goal=quoted(what))
        if not what and not state.here.obstacles:
            table.report(Cued())
            move_on(table, None)


def _join(moment: Moment, what: str, whom: str) -> None:
    state, whom = moment.state, whom or what
    if state.companion and _named(whom, [state.companion.name]):
        state.companion.away = False
        moment.table.note(
            f"{state.companion.name} comes along",
            "companion",
            moment.line("joined", hero=state.companion.name),
        )
        return
    # The reply that has them join may be the one that won them over.
    for note in moment.table.action.notes:
        if note.kind == "person":
            company.admit(state, note)
    name = _named(whom, (each.name for each in state.company)) or whom
    _apply(moment, Join(name=name))
    moment.say("joined", hero=name)


def _part(moment: Moment, what: str, whom: str) -> None:
    state, whom = moment.state, whom or what
    along = [each for each in state.company if each.along]
    name = _named(whom, (each.name for each in (state.companion, *along) if each))
    if not name:
        raise _Refused(f"Nobody called {quoted(whom)} is coming along.")
    if state.companion and state.companion.name == name:
        state.companion.away = True
    for person in along:
        person.along &= person.name != name
    moment.table.note(f"{upper_first(name)} stays behind", "people", moment.line("parted", hero=name))


_DEEDS = {
    "give": _give,
    "take": _take,
    "drop": _drop,
    "go": _go,
    "objective": _objective,
    "join": _join,
    "part": _part,
}
