"""Every change to a sheet or the clock, each with its receipt."""

from typing import Literal

from engine.facts import Revealed
from engine.games.mad_science import facts
from engine.games.mad_science.content import TABLES
from engine.games.mad_science.state import (
    MOST_ALLIES,
    MOST_ASSETS,
    MOST_BOOSTS,
    MOST_BURDENS,
    MOST_DANGER,
    MOST_OWED,
    Ally,
    Asset,
    Boost,
    Burden,
    Owed,
)
from engine.games.mad_science.turn import Turn, jot
from engine.words import fill, quoted, slots, upper_first


def signed(amount: int) -> str:
    return f"{amount:+d}".replace("-", "−")


def can_feel(turn: Turn) -> bool:
    return not turn.who.mad and len(turn.who.marked) < len(turn.who.feelings)


def mark_feeling(turn: Turn, why: str) -> None:
    who = turn.who
    if not can_feel(turn):
        return
    feeling = turn.table.pick([each for each in who.feelings if not each.marked])
    feeling.marked = True
    receipt = f"{turn.whose}Feeling marked: {feeling.name}, {len(who.marked)} of 5 ({why})"
    turn.table.report(facts.FeelingMarked(who=who.name, receipt=receipt, rule="feelings"))


def cure_feeling(turn: Turn, why: str) -> None:
    who = turn.who
    if not who.marked:
        return
    feeling = who.marked[-1]
    feeling.marked = False
    receipt = f"{turn.whose}Feeling cured: {feeling.name}, {len(who.marked)} of 5 left ({why})"
    turn.table.report(facts.FeelingCured(who=who.name, receipt=receipt, rule="feelings"))


def shift_danger(turn: Turn, by: int, why: str) -> None:
    state = turn.state
    now = max(0, min(MOST_DANGER, state.danger + by))
    if now != state.danger:
        state.danger = now
        receipt = f"Danger {now} of {MOST_DANGER}: {why}"
        turn.table.report(facts.DangerChanged(now=now, receipt=receipt, rule="danger"))
    elif by < 0:
        turn.table.note("Danger is at 0 already", "danger")


def gear(name: str, kind: Literal["gear", "invention"] = "gear", *, typed: bool = False) -> Asset:
    return Asset(name=upper_first(name), kind=kind, noun=f"your {quoted(name) if typed else name}")


def knowledge(subject: str) -> Asset:
    return Asset(name=upper_first(subject), kind="knowledge", noun=f"your notes on {subject}")


def gain_asset(turn: Turn, asset: Asset) -> None:
    assets = turn.who.assets
    if twin := next((each for each in assets if each.name == asset.name), None):
        # Rebuilding a thing neither weakens it nor wins back its loyalty.
        asset.bonus = max(asset.bonus, twin.bonus)
        if twin.betrayal:
            asset.betrayal, asset.worry, asset.uses = twin.betrayal, twin.worry, twin.uses
        assets.remove(twin)
    assets.append(asset)
    receipt = f"{turn.whose}Asset: {asset.name} ({signed(asset.bonus)})"
    turn.table.report(facts.AssetGained(name=asset.name, receipt=receipt, rule="assets"))
    if len(assets) > MOST_ASSETS:
        old = min(assets[:-1], key=lambda each: (bool(each.betrayal), each.bonus, each.kind != "knowledge"))
        assets.remove(old)
        turn.table.note(f"{turn.whose}Put in the attic to make room: {old.name}", "attic")
        turn.remember("event", f"In the attic: {old.name}", f"{turn.who.name} put it away to make room.")


def lose_asset(turn: Turn, asset: Asset) -> None:
    turn.who.assets.remove(asset)
    receipt = f"{turn.whose}Asset lost: {asset.name}"
    turn.table.report(facts.AssetLost(name=asset.name, receipt=receipt, rule="assets"))


def gain_burden(turn: Turn, burden: Burden) -> None:
    burdens = turn.who.burdens
    burdens[:] = [*(each for each in burdens if each.name != burden.name), burden]
    receipt = f"{turn.whose}Burden: {burden.name} (−1)"
    turn.table.report(facts.BurdenGained(name=burden.name, receipt=receipt, rule="burdens"))
    if len(burdens) > MOST_BURDENS:
        turn.table.note(f"{turn.whose}An old Burden fades: {burdens.pop(0).name}", "attic")


def gain_boost(turn: Turn, boost: Boost) -> None:
    boosts = turn.who.boosts
    if boost.ongoing and boost in boosts:
        turn.table.note(f"{turn.whose}Still {signed(boost.amount)} ongoing: {boost.label}", "forward")
        return
    boosts.append(boost)
    span = "ongoing" if boost.ongoing else "forward"
    turn.table.note(f"{turn.whose}{signed(boost.amount)} {span}: {boost.label}", "forward")
    if len(boosts) > MOST_BOOSTS:
        turn.table.note(f"{turn.whose}An old bonus lapses: {boosts.pop(0).label}", "attic")


def gain_ally(turn: Turn, ally: Ally) -> None:
    state = turn.state
    if state.ally(ally.name):
        return
    state.allies.append(ally)
    state.owed = [each for each in state.owed if (each.kind, each.who) != ("enemy", ally.name)]
    turn.table.note(f"Ally: {upper_first(ally.name)}", "allies")
    turn.remember("cast", ally.name, f"An ally of {turn.who.name}. {ally.about}")
    if len(state.allies) > MOST_ALLIES:
        old = min(state.allies[:-1], key=lambda each: each.partner)
        lose_ally(turn, old.name, "goes home, still a friend")


def lose_ally(turn: Turn, name: str, why: str) -> None:
    state = turn.state
    if ally := state.ally(name):
        state.allies.remove(ally)
        state.owed = [o for o in state.owed if o.who != name or o.kind in ("enemy", "leverage")]
        turn.table.note(f"{upper_first(name)} {why}", "allies")
        turn.remember("cast", name, f"Once an ally of {turn.who.name}. {ally.about}")


def owe(turn: Turn, owed: Owed) -> None:
    state = turn.state
    state.owed = [*(each for each in state.owed if (each.kind, each.who) != (owed.kind, owed.who)), owed]
    turn.table.note(f"{owed.kind.title()} noted: {upper_first(owed.who)}", "owed")
    turn.remember("thread", f"{owed.who}: {owed.kind}", owed.text)
    if len(state.owed) > MOST_OWED:
        settle(turn, state.owed[0], "forgotten")


def settle(turn: Turn, owed: Owed, how: str = "settled") -> None:
    if owed in turn.state.owed:
        turn.state.owed.remove(owed)
        turn.table.note(f"{owed.kind.title()} {how}: {upper_first(owed.who)}", "owed")
        turn.remember("thread", f"{owed.who}: {owed.kind}", f"Now {how}. {owed.text}")


def make_enemy(turn: Turn, name: str) -> None:
    lose_ally(turn, name, "is an ally no longer")
    text = f"{upper_first(name)} has not forgiven what happened in {turn.state.place.name}."
    owe(turn, Owed(kind="enemy", who=name, text=text))


def draw_discovery(turn: Turn, *abouts: str) -> str:
    known = turn.nouns
    row = turn.table.draw(
        "discoveries", TABLES.discoveries, lambda row: row.about in abouts and slots(row.text) <= known.keys()
    )
    return fill(row.text, known)


def learn(turn: Turn, text: str, rule: str, receipt: str = "A fact learned") -> None:
    jot(turn.state.known, text)
    turn.table.report(Revealed(receipt=receipt, rule=rule, story=text))
    turn.remember("thread", "Learned: " + " ".join(text.split()[:8]).rstrip(".,:"), text)
