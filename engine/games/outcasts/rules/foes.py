"""Those in the way: putting them there, Harming them, and clearing them."""

from collections.abc import Sequence

from engine.decisions import Option
from engine.games.outcasts import script
from engine.games.outcasts.facts import FoeHarmed, ObstacleCleared
from engine.games.outcasts.moment import Moment
from engine.games.outcasts.script import question
from engine.games.outcasts.state import BYSTANDER, Outcasts
from engine.games.outcasts.state.people import Mercenary
from engine.games.outcasts.state.scenes import Obstacle
from engine.games.outcasts.tables import Rank
from engine.notes import Note
from engine.table import Table
from engine.words import same

KNOCKED_OUT_AFTER = {"bystander": 0, "guard": 0, "heavy": 1, "mercenary": 2}


def put_foe(state: Outcasts, name: str, rank: Rank) -> Obstacle:
    """Someone arrives and stands in front of whatever else is in the way."""
    fighter = rank != "bystander"
    foe = Obstacle(
        id=state.new_id(),
        name=name,
        kind="person",
        rank=rank,
        hostile=fighter,
        dangerous=fighter,
        revealed=True,
    )
    state.here.obstacles.insert(0, foe)
    state.here.tried = []
    return foe


def clear(moment: Moment, obstacle: Obstacle | None) -> None:
    state, scene = moment.state, moment.state.here
    if obstacle is None or not (
        obstacle.id == BYSTANDER or any(each is obstacle for each in scene.obstacles)
    ):
        return
    # A favour is moot once the obstacle that it would open is gone.
    moot = [each for each in scene.obstacles if each.opens == obstacle.id]
    scene.obstacles = [each for each in scene.obstacles if each is not obstacle and each not in moot]
    state.company = [each for each in state.company if not same(each.name, obstacle.name)]
    scene.tried = []
    moment.table.report(
        ObstacleCleared(
            name=obstacle.name, receipt=script.receipt("cleared", name=obstacle.name), rule="obstacles"
        )
    )
    for favour in moot:
        moment.table.note(script.receipt("favour_moot", name=favour.name), "talk_it_over")


def can_knock_out(state: Outcasts, foe: Obstacle) -> bool:
    mercenary = state.mercenary(foe)
    return (len(mercenary.broken) if mercenary else foe.harm) >= KNOCKED_OUT_AFTER[foe.rank or "bystander"]


def stunts_to_break(moment: Moment, foe: Obstacle | None, count: int = 1) -> list[str]:
    """Asked before the blow is told, so that the telling has it."""
    mercenary = moment.state.mercenary(foe)
    if mercenary is None:
        return []
    among = [Option(id=stunt.name, label=stunt.name, detail=stunt.tell) for stunt in mercenary.working]
    asking = question("two_stunts" if count > 1 else "one_stunt", npc=mercenary.name)
    return moment.table.choose("stunt", asking, among, count)


def harm_foe(moment: Moment, foe: Obstacle, stunts: Sequence[str], *, tell: bool, amount: int = 1) -> bool:
    """Deal Harm, which breaks these stunts of a mercenary's. True if that takes them out of the fight."""
    table, mercenary = moment.table, moment.state.mercenary(foe)
    foe.harm += amount
    limit = 1 if foe.rank in (None, "bystander") else 2
    receipt = script.receipt("foe_harm", name=foe.name, harm=min(foe.harm, limit), most=limit)
    table.report(FoeHarmed(who=foe.name, harm=foe.harm, receipt=receipt, rule="foes"))
    if mercenary:
        for name in stunts:
            mercenary.broken[name] = moment.actor.name
            table.note(script.receipt("stunt_disabled", name=name), "mercenaries")
        note_mercenary(table, mercenary)
    out = foe.harm >= limit or (mercenary is not None and not mercenary.working)
    if mercenary and out:
        fate = "merc_retreat" if mercenary.working else "merc_finished"
        moment.fix(fate, npc=foe.name)
        moment.say(fate)
    else:
        moment.fix("foe_out" if out else "foe_fights_on", npc=foe.name)
        if tell:
            moment.say("felled" if out else "blow")
    if mercenary and not mercenary.working:
        moment.state.mercenaries.remove(mercenary)
        table.note(script.receipt("mercenary_finished", name=mercenary.name), "mercenaries")
    return out


def note_mercenary(table: Table[Outcasts], mercenary: Mercenary) -> None:
    parts = [
        script.label(
            "mercenary_of_trade" if mercenary.trade else "mercenary",
            trade=mercenary.trade,
            look=mercenary.look,
        ),
        mercenary.grudge,
    ]
    parts += [script.label("stunt_broken", by=by, stunt=stunt) for stunt, by in mercenary.broken.items()]
    parts += [] if mercenary.working else [script.label("mercenary_finished")]
    text = " ".join(filter(None, parts))
    table.write(
        Note(kind="person", name=mercenary.name, text=text, manner=mercenary.manner, attitude="hostile")
    )


def come_to_blows(moment: Moment) -> None:
    foe, scene = moment.target, moment.state.here
    scene.tried = []
    if foe and foe.id == BYSTANDER:
        moment.table.note(script.receipt("helper_lost", name=foe.name), "get_violent")
    if foe and foe.kind == "person":
        if not foe.hostile and not moment.state.lone:
            moment.table.write(Note(kind="person", name=foe.name, attitude="hostile"))
        # Any bargain with them is off.
        scene.obstacles = [each for each in scene.obstacles if each.asked_by != foe.name]
        foe.willing, foe.hostile = False, True
        foe.dangerous |= foe.rank != "bystander"
