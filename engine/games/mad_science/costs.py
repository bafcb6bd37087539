"""No cost is free: each is a row from the table and the typed effect that goes with it."""

from engine.games.mad_science import ledger
from engine.games.mad_science.content import TABLES, Cost, Effect
from engine.games.mad_science.facts import Betrayed
from engine.games.mad_science.state import MOST_DANGER, Asset, Burden
from engine.games.mad_science.turn import Turn, jot
from engine.words import but, fill, quoted, slots, upper_first


def tell_cost(turn: Turn, effect: Effect, option: str = "", tone: str = "", **more: str) -> Cost:
    known = turn.nouns | more

    def fits(row: Cost) -> bool:
        if (row.effect, row.option) != (effect, option) or not slots(row.text) <= known.keys():
            return False
        return tone in ("", row.tone) and (not row.moves or turn.move in row.moves)

    row = turn.table.draw("costs", TABLES.costs, fits)
    turn.table.tell(fill(but(row.text) if turn.catch else row.text, known))
    turn.catch = False
    return row


def worsen_danger(turn: Turn, why: str, option: str = "") -> None:
    if not option and (own := turn.table.mixin("complication")):
        turn.table.tell(f"Then comes fresh trouble: {quoted(own)}.")
    else:
        tell_cost(turn, "danger", option)
    ledger.shift_danger(turn, 1, why)


def injure(turn: Turn, option: str = "", tone: str = "") -> None:
    ledger.gain_burden(turn, Burden(name=tell_cost(turn, "injury", option, tone).label, kind="injury"))


def hurt_reputation(turn: Turn) -> None:
    ledger.gain_burden(turn, Burden(name=tell_cost(turn, "reputation").label, kind="reputation"))


def feel_bad(turn: Turn, why: str, option: str = "") -> None:
    tell_cost(turn, "feeling", option)
    ledger.mark_feeling(turn, why)


def break_asset(turn: Turn, asset: Asset, option: str = "") -> None:
    tell_cost(turn, "lose_asset", "notes" if asset.kind == "knowledge" else option, item=asset.noun)
    ledger.lose_asset(turn, asset)


def hurt_someone(turn: Turn, spare: str = "") -> None:
    """An ally is out for the episode. With none at hand it is a bystander, who bears a grudge."""
    state = turn.state
    aimed_at = state.obstacle.name if state.obstacle else ""
    ally = next((a for a in state.allies if not a.hurt and a.name not in (spare, aimed_at)), None)
    name = ally.name if ally else state.place.bystander
    tell_cost(turn, "hurt_other", other=name)
    jot(state.hurt, turn.line("epilogue.injured", other=name))
    if ally:
        ally.hurt = True
        turn.table.note(f"{upper_first(name)} is hurt, and cannot help until they have rested", "costs")
    else:
        ledger.make_enemy(turn, name)


def new_enemy(turn: Turn) -> None:
    ledger.make_enemy(turn, tell_cost(turn, "enemy").label)


def fire_betrayal(turn: Turn, used: Asset | None, owned: list[Asset]) -> bool:
    """It waits for a use that matters, and goes off in the finale even from a pocket."""
    state = turn.state
    for asset in [each for each in owned if each.betrayal and each in turn.who.assets]:
        matters = asset is used and (asset.uses > 1 or state.danger >= MOST_DANGER // 2 or not state.episode)
        if matters or state.in_finale:
            warning = turn.line("betrayal.now", said=quoted(asset.worry))
            story = f"Just then {asset.noun} turns on you: it {asset.betrayal}. {warning}"
            receipt = f"{asset.name} betrays its maker"
            turn.table.report(Betrayed(name=asset.name, receipt=receipt, rule="betrayal", story=story))
            ledger.lose_asset(turn, asset)
            ledger.shift_danger(turn, 1, "betrayed")
            return True
    return False
