"""Every change to a sheet or the clock, each with its receipt."""

from typing import Literal

from engine.facts import Revealed
from engine.games.mad_science import facts
from engine.games.mad_science.beat import Beat, jot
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
from engine.words import fill, quoted, slots, upper_first


def signed(amount: int) -> str:
    return f"{amount:+d}".replace("-", "−")


def can_feel(beat: Beat) -> bool:
    return not beat.who.mad and len(beat.who.marked) < len(beat.who.feelings)


def mark_feeling(beat: Beat, why: str) -> None:
    who = beat.who
    if not can_feel(beat):
        return
    feeling = beat.table.pick([each for each in who.feelings if not each.marked])
    feeling.marked = True
    receipt = f"{beat.whose}Feeling marked: {feeling.name}, {len(who.marked)} of 5 ({why})"
    beat.table.report(facts.FeelingMarked(who=who.name, receipt=receipt, rule="feelings"))


def cure_feeling(beat: Beat, why: str) -> None:
    who = beat.who
    if not who.marked:
        return
    feeling = who.marked[-1]
    feeling.marked = False
    receipt = f"{beat.whose}Feeling cured: {feeling.name}, {len(who.marked)} of 5 left ({why})"
    beat.table.report(facts.FeelingCured(who=who.name, receipt=receipt, rule="feelings"))


def shift_danger(beat: Beat, by: int, why: str) -> None:
    state = beat.state
    now = max(0, min(MOST_DANGER, state.danger + by))
    if now != state.danger:
        state.danger = now
        receipt = f"Danger {now} of {MOST_DANGER}: {why}"
        beat.table.report(facts.DangerChanged(now=now, receipt=receipt, rule="danger"))
    elif by < 0:
        beat.table.note("Danger is at 0 already", "danger")


def gear(name: str, kind: Literal["gear", "invention"] = "gear", *, typed: bool = False) -> Asset:
    return Asset(name=upper_first(name), kind=kind, noun=f"your {quoted(name) if typed else name}")


def knowledge(subject: str) -> Asset:
    return Asset(name=upper_first(subject), kind="knowledge", noun=f"your notes on {subject}")


def gain_asset(beat: Beat, asset: Asset) -> None:
    assets = beat.who.assets
    if twin := next((each for each in assets if each.name == asset.name), None):
        # Rebuilding a thing neither weakens it nor wins back its loyalty.
        asset.bonus = max(asset.bonus, twin.bonus)
        if twin.betrayal:
            asset.betrayal, asset.worry, asset.uses = twin.betrayal, twin.worry, twin.uses
        assets.remove(twin)
    assets.append(asset)
    receipt = f"{beat.whose}Asset: {asset.name} ({signed(asset.bonus)})"
    beat.table.report(facts.AssetGained(name=asset.name, receipt=receipt, rule="assets"))
    if len(assets) > MOST_ASSETS:
        old = min(assets[:-1], key=lambda each: (bool(each.betrayal), each.bonus, each.kind != "knowledge"))
        assets.remove(old)
        beat.table.note(f"{beat.whose}Put in the attic to make room: {old.name}", "attic")
        beat.remember("event", f"In the attic: {old.name}", f"{beat.who.name} put it away to make room.")


def lose_asset(beat: Beat, asset: Asset) -> None:
    beat.who.assets.remove(asset)
    receipt = f"{beat.whose}Asset lost: {asset.name}"
    beat.table.report(facts.AssetLost(name=asset.name, receipt=receipt, rule="assets"))


def gain_burden(beat: Beat, burden: Burden) -> None:
    burdens = beat.who.burdens
    burdens[:] = [*(each for each in burdens if each.name != burden.name), burden]
    receipt = f"{beat.whose}Burden: {burden.name} (−1)"
    beat.table.report(facts.BurdenGained(name=burden.name, receipt=receipt, rule="burdens"))
    if len(burdens) > MOST_BURDENS:
        beat.table.note(f"{beat.whose}An old Burden fades: {burdens.pop(0).name}", "attic")


def gain_boost(beat: Beat, boost: Boost) -> None:
    boosts = beat.who.boosts
    if boost.ongoing and boost in boosts:
        beat.table.note(f"{beat.whose}Still {signed(boost.amount)} ongoing: {boost.label}", "forward")
        return
    boosts.append(boost)
    span = "ongoing" if boost.ongoing else "forward"
    beat.table.note(f"{beat.whose}{signed(boost.amount)} {span}: {boost.label}", "forward")
    if len(boosts) > MOST_BOOSTS:
        beat.table.note(f"{beat.whose}An old bonus lapses: {boosts.pop(0).label}", "attic")


def gain_ally(beat: Beat, ally: Ally) -> None:
    state = beat.state
    if state.ally(ally.name):
        return
    state.allies.append(ally)
    state.owed = [each for each in state.owed if (each.kind, each.who) != ("enemy", ally.name)]
    beat.table.note(f"Ally: {upper_first(ally.name)}", "allies")
    beat.remember("cast", ally.name, f"An ally of {beat.who.name}. {ally.about}")
    if len(state.allies) > MOST_ALLIES:
        old = min(state.allies[:-1], key=lambda each: each.partner)
        lose_ally(beat, old.name, "goes home, still a friend")


def lose_ally(beat: Beat, name: str, why: str) -> None:
    state = beat.state
    if ally := state.ally(name):
        state.allies.remove(ally)
        state.owed = [o for o in state.owed if o.who != name or o.kind in ("enemy", "leverage")]
        beat.table.note(f"{upper_first(name)} {why}", "allies")
        beat.remember("cast", name, f"Once an ally of {beat.who.name}. {ally.about}")


def owe(beat: Beat, owed: Owed) -> None:
    state = beat.state
    state.owed = [*(each for each in state.owed if (each.kind, each.who) != (owed.kind, owed.who)), owed]
    beat.table.note(f"{owed.kind.title()} noted: {upper_first(owed.who)}", "owed")
    beat.remember("thread", f"{owed.who}: {owed.kind}", owed.text)
    if len(state.owed) > MOST_OWED:
        settle(beat, state.owed[0], "forgotten")


def settle(beat: Beat, owed: Owed, how: str = "settled") -> None:
    if owed in beat.state.owed:
        beat.state.owed.remove(owed)
        beat.table.note(f"{owed.kind.title()} {how}: {upper_first(owed.who)}", "owed")
        beat.remember("thread", f"{owed.who}: {owed.kind}", f"Now {how}. {owed.text}")


def make_enemy(beat: Beat, name: str) -> None:
    lose_ally(beat, name, "is an ally no longer")
    text = f"{upper_first(name)} has not forgiven what happened in {beat.state.place.name}."
    owe(beat, Owed(kind="enemy", who=name, text=text))


def draw_discovery(beat: Beat, *abouts: str) -> str:
    known = beat.nouns
    row = beat.table.draw(
        "discoveries", TABLES.discoveries, lambda row: row.about in abouts and slots(row.text) <= known.keys()
    )
    return fill(row.text, known)


def learn(beat: Beat, text: str, rule: str, receipt: str = "A fact learned") -> None:
    jot(beat.state.known, text)
    beat.table.report(Revealed(receipt=receipt, rule=rule, story=text))
    beat.remember("thread", "Learned: " + " ".join(text.split()[:8]).rstrip(".,:"), text)
