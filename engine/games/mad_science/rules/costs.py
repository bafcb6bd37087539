"""No cost is free: the GM names it and tells it, and its effect goes on the sheet."""

from engine.games.mad_science import script
from engine.games.mad_science.beat import Beat, Invented, fitting
from engine.games.mad_science.rules.choices import Choice
from engine.games.mad_science.rules.effects import (
    Betray,
    GainBurden,
    HurtSomeone,
    LoseAsset,
    MakeEnemy,
    ShiftDanger,
)
from engine.games.mad_science.rules.effects.base import signed
from engine.games.mad_science.state import MOST_DANGER, Asset
from engine.games.mad_science.tables import TABLES, Cost
from engine.words import but, quoted


def pay(beat: Beat, choice: Choice, tone: str = "", **nouns: str) -> None:
    effect = choice.effect
    beat.fix("cost", said=choice.label.lower())
    if isinstance(effect, GainBurden | MakeEnemy):
        effect = effect.having(name=_name(beat, choice.sort, choice.id, choice.rows, tone, **nouns).name)
    elif isinstance(effect, HurtSomeone):
        name = effect.name or _victim(beat)
        if effect.name:
            tell_cost(beat, "hurt_other", other=name)
        effect = effect.having(name=name, later=beat.line("epilogue.injured", other=name))
    elif isinstance(effect, LoseAsset) and (asset := effect.asset(beat.state)):
        tell_cost(beat, "lose_asset", "notes" if asset.kind == "knowledge" else choice.rows, item=asset.noun)
    elif isinstance(effect, ShiftDanger) and not choice.rows and (own := beat.table.mixin("complication")):
        beat.fix("cost.own", said=quoted(own))
        beat.say("cost.own", said=quoted(own))
    else:
        tell_cost(beat, choice.sort, choice.rows, **nouns)
    beat.take(effect)


def pick_asset(beat: Beat, key: str, likeliest: str = "") -> str:
    """The name of the Asset that the player pays with. Ask before the result's passage opens."""
    assets = sorted(beat.who.spendable, key=lambda each: each.name != likeliest)
    if beat.table.passed_over(key):
        return assets[0].name
    question = script.question("lost_asset", who=beat.who.name)
    return beat.table.choose_from(
        key, question, assets, lambda each: f"{each.name} {signed(each.bonus)}"
    ).name


def burden(beat: Beat, effect: GainBurden, key: str, rows: str = "") -> None:
    """A Burden that is on no move's list."""
    beat.take(effect.having(who=beat.who.name, name=_name(beat, effect.sort, key, rows).name))


def tell_cost(beat: Beat, sort: str, option: str = "", **nouns: str) -> None:
    beat.table.tell(_wording(beat, sort, option, **nouns))


def fire_betrayal(beat: Beat, used: Asset | None, owned: list[Asset]) -> bool:
    """It waits for a use that matters, and goes off in the finale even from a pocket."""
    state = beat.state
    for asset in [each for each in owned if each.treacherous and each in beat.who.assets]:
        matters = asset is used and (asset.uses > 1 or state.danger >= MOST_DANGER // 2 or not state.episode)
        if matters or state.in_finale:
            beat.fix("betrayal", name=asset.name)
            beat.say("betrayal.turns", item=asset.noun, does=asset.betrayal or beat.line("betrayal.flaw"))
            if asset.worry:
                beat.fix("betrayal.worry", said=quoted(asset.worry))
                beat.say("betrayal.now", said=quoted(asset.worry))
            return beat.take(Betray(who=beat.who.name, name=asset.name))
    return False


def _suits(beat: Beat, row: Cost, sort: str, option: str) -> bool:
    return (row.effect, row.option) == (sort, option) and (not row.moves or beat.move in row.moves)


def _worded(beat: Beat, row: Cost, **nouns: str) -> str:
    text, beat.catch = but(row.text) if beat.catch else row.text, False
    return beat.fill(text, **nouns)


def _wording(beat: Beat, sort: str, option: str, **nouns: str) -> str:
    rows = [row for row in TABLES.costs if _suits(beat, row, sort, option)]
    rows = fitting(rows, beat.nouns | nouns, lambda row: row.text)
    return _worded(beat, beat.table.prose.draw("costs", TABLES.costs, rows.__contains__), **nouns)


def _name(beat: Beat, sort: str, key: str, option: str, tone: str = "", **nouns: str) -> Invented:
    def fits(row: Cost) -> bool:
        usable = sort != "enemy" or beat.state.is_stranger(row.label)
        return _suits(beat, row, sort, option) and tone in ("", row.tone) and usable

    rows = [row for row in TABLES.costs if fits(row)] or [row for row in TABLES.costs if row.effect == sort]
    row = beat.table.draw("named_costs", rows)
    return beat.invent(sort, key, name=row.label, story=_worded(beat, row, **nouns))


def _victim(beat: Beat) -> str:
    state, target = beat.state, beat.nouns["target"]
    near = (
        name for name in state.people if name != target and not state.ally(name) and not state.faces(name)
    )
    name = next(near, beat.fill("{bystander}"))
    return beat.invent("victim", name=name, story=_wording(beat, "hurt_other", "", other=name)).name
