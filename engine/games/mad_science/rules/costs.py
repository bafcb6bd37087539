"""No cost is free: each is a row from the table and the typed effect that goes with it."""

from engine.games.mad_science.beat import Beat, jot
from engine.games.mad_science.content import TABLES, Cost, Effect
from engine.games.mad_science.facts import Betrayed
from engine.games.mad_science.rules import ledger
from engine.games.mad_science.state import MOST_DANGER, Asset, Burden
from engine.words import but, fill, quoted, slots, upper_first


def tell_cost(beat: Beat, effect: Effect, option: str = "", tone: str = "", **more: str) -> Cost:
    known = beat.nouns | more

    def fits(row: Cost) -> bool:
        if (row.effect, row.option) != (effect, option) or not slots(row.text) <= known.keys():
            return False
        return tone in ("", row.tone) and (not row.moves or beat.move in row.moves)

    row = beat.table.draw("costs", TABLES.costs, fits)
    beat.table.tell(fill(but(row.text) if beat.catch else row.text, known))
    beat.catch = False
    return row


def worsen_danger(beat: Beat, why: str, option: str = "") -> None:
    if not option and (own := beat.table.mixin("complication")):
        beat.table.tell(f"Then comes fresh trouble: {quoted(own)}.")
    else:
        tell_cost(beat, "danger", option)
    ledger.shift_danger(beat, 1, why)


def injure(beat: Beat, option: str = "", tone: str = "") -> None:
    ledger.gain_burden(beat, Burden(name=tell_cost(beat, "injury", option, tone).label, kind="injury"))


def hurt_reputation(beat: Beat) -> None:
    ledger.gain_burden(beat, Burden(name=tell_cost(beat, "reputation").label, kind="reputation"))


def feel_bad(beat: Beat, why: str, option: str = "") -> None:
    tell_cost(beat, "feeling", option)
    ledger.mark_feeling(beat, why)


def break_asset(beat: Beat, asset: Asset, option: str = "") -> None:
    tell_cost(beat, "lose_asset", "notes" if asset.kind == "knowledge" else option, item=asset.noun)
    ledger.lose_asset(beat, asset)


def hurt_someone(beat: Beat, spare: str = "") -> None:
    """An ally is out for the episode. With none at hand it is a bystander, who bears a grudge."""
    state = beat.state
    aimed_at = state.obstacle.name if state.obstacle else ""
    ally = next((a for a in state.allies if not a.hurt and a.name not in (spare, aimed_at)), None)
    name = ally.name if ally else state.place.bystander
    tell_cost(beat, "hurt_other", other=name)
    jot(state.hurt, beat.line("epilogue.injured", other=name))
    if ally:
        ally.hurt = True
        beat.table.note(f"{upper_first(name)} is hurt, and cannot help until they have rested", "costs")
    else:
        ledger.make_enemy(beat, name)


def new_enemy(beat: Beat) -> None:
    ledger.make_enemy(beat, tell_cost(beat, "enemy").label)


def fire_betrayal(beat: Beat, used: Asset | None, owned: list[Asset]) -> bool:
    """It waits for a use that matters, and goes off in the finale even from a pocket."""
    state = beat.state
    for asset in [each for each in owned if each.betrayal and each in beat.who.assets]:
        matters = asset is used and (asset.uses > 1 or state.danger >= MOST_DANGER // 2 or not state.episode)
        if matters or state.in_finale:
            warning = beat.line("betrayal.now", said=quoted(asset.worry))
            story = f"Just then {asset.noun} turns on you: it {asset.betrayal}. {warning}"
            receipt = f"{asset.name} betrays its maker"
            beat.table.report(Betrayed(name=asset.name, receipt=receipt, rule="betrayal", story=story))
            ledger.lose_asset(beat, asset)
            ledger.shift_danger(beat, 1, "betrayed")
            return True
    return False
