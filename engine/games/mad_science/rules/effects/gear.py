"""Effects on what a scientist has: Assets, and ordinary things."""

from typing import Literal

from engine.games.mad_science import facts, script
from engine.games.mad_science.rules.effects.base import LabEffect, record_deed, signed
from engine.games.mad_science.rules.effects.scientists import ShiftDanger
from engine.games.mad_science.script import entry
from engine.games.mad_science.state import (
    ATTIC,
    MOST_ASSETS,
    MOST_LOST,
    MOST_STORED,
    MOST_THINGS,
    Asset,
    AssetKind,
    Lab,
    Scientist,
    Stored,
    jot,
)
from engine.notes import Note
from engine.table import Table
from engine.words import quoted, same, upper_first

# These are not things, and are spoken of in their own words.
_ABSTRACT = ("knowledge", "reputation")


class GainAsset(LabEffect):
    kind: Literal["asset"] = "asset"
    sort: AssetKind = "gear"
    # What it does, for the notebook.
    text: str = ""
    # The name is a common noun with no article, so a sentence can take it without quotes.
    common: bool = False
    bonus: int = 1
    treacherous: bool = False
    flaw: str = ""
    worry: str = ""
    # The person whom a bond or a threat is about.
    other: str = ""

    @property
    def _family(self) -> str:
        return self.sort if self.sort in _ABSTRACT else "any"

    @property
    def asset(self) -> Asset:
        noun = self.name if self.common else quoted(self.name)
        lead = script.label(f"noun.{self._family}")
        return Asset(
            name=upper_first(self.name),
            kind=self.sort,
            noun=f"{lead} {noun}",
            bonus=self.bonus,
            treacherous=self.treacherous,
            betrayal=self.flaw,
            worry=self.worry,
            other=self.other,
        )

    def receipt(self, state: Lab | None) -> str:
        return self.naming(script.receipt(f"asset.{self._family}"))

    def happen(self, table: Table[Lab]) -> None:
        who, asset = self.sheet(table.state), self.asset
        if asset.solid:
            text = entry("built" if self.sort == "invention" else "got", who=who.name, text=self.text)
            table.write(Note(kind="thing", name=asset.name, text=text))
        if self.sort == "invention":
            record_deed(table.state, script.label("deed.built", name=asset.noun))
        _hold(table, who, asset)


class LoseAsset(LabEffect):
    kind: Literal["lose_asset"] = "lose_asset"

    def asset(self, state: Lab) -> Asset | None:
        """The one that is named, or else the first that can pay a cost."""
        return next((a for a in self.sheet(state).spendable if same(a.name, self.name or a.name)), None)

    def refusal(self, state: Lab) -> str:
        return "" if self.asset(state) else script.refusal("no_such_asset", who=self.sheet(state).name)

    def receipt(self, state: Lab | None) -> str:
        return self.naming(script.receipt("asset.any_lost"))

    def happen(self, table: Table[Lab]) -> None:
        if asset := self.asset(table.state):
            _lose(table, self.sheet(table.state), asset, self.whose(table.state))


class Betray(LabEffect):
    kind: Literal["betrayal"] = "betrayal"

    def asset(self, state: Lab) -> Asset | None:
        return next((a for a in self.sheet(state).assets if a.treacherous and same(a.name, self.name)), None)

    def refusal(self, state: Lab) -> str:
        return "" if self.asset(state) else script.refusal("no_such_traitor", who=self.sheet(state).name)

    def receipt(self, state: Lab | None) -> str:
        return script.receipt("betrays", name=self.name)

    def happen(self, table: Table[Lab]) -> None:
        if asset := self.asset(table.state):
            table.report(facts.Betrayed(name=asset.name, receipt=self.receipt(None), rule="betrayal"))
            _lose(table, self.sheet(table.state), asset, self.whose(table.state))
            ShiftDanger(why=script.label("why.betrayed")).happen(table)


class PickUp(LabEffect):
    """An Asset that was put by is an Asset again. Anything else is an ordinary thing."""

    kind: Literal["pick_up"] = "pick_up"

    def stored(self, state: Lab) -> Stored | None:
        return next((each for each in state.stored if same(each.asset.name, self.name)), None)

    def refusal(self, state: Lab) -> str:
        who, stored = self.sheet(state), self.stored(state)
        near = [state.scene.name, *state.people, *([ATTIC] if state.at_home else [])]
        if any(same(self.name, each) for each in (*who.things, *(asset.name for asset in who.assets))):
            return script.refusal("has_it", who=who.name)
        if stored and not any(same(stored.keeper, each) for each in near):
            return script.refusal("left_elsewhere", other=stored.keeper)
        if state.faces(self.name) or any(same(self.name, each) for each in state.people):
            return script.refusal("not_portable", name=self.name)
        if state.episode and same(self.name, state.episode.goal.prize):
            return script.refusal("is_the_goal")
        if not stored and len(who.things) >= MOST_THINGS:
            return script.refusal("hands_full", who=who.name, count=MOST_THINGS)
        return ""

    def receipt(self, state: Lab | None) -> str:
        return script.receipt("thing.carried", name=self.name)

    def happen(self, table: Table[Lab]) -> None:
        state = table.state
        who = self.sheet(state)
        if stored := self.stored(state):
            state.stored.remove(stored)
            _hold(table, who, stored.asset)
        else:
            who.things.append(upper_first(self.name))
            table.note(self.whose(state) + self.receipt(state), "things")
        table.write(Note(kind="thing", name=upper_first(self.name), text=entry("carried", who=who.name)))


class PutDown(LabEffect):
    """Hand something to someone, or with nobody named, leave it in the scene."""

    kind: Literal["put_down"] = "put_down"
    to: str = ""
    # A model has told of it reaching them, and knows who is within reach better than the sheet does.
    told: bool = False

    def asset(self, state: Lab) -> Asset | None:
        return next((each for each in self.sheet(state).assets if same(each.name, self.name)), None)

    def refusal(self, state: Lab) -> str:
        who, asset, mate = self.sheet(state), self.asset(state), state.scientist(self.to)
        if not asset and not any(same(self.name, each) for each in who.things):
            return script.refusal("not_carried", who=who.name, name=quoted(self.name))
        if asset and not asset.solid:
            return script.refusal("not_solid", name=asset.name)
        if asset and asset.treacherous:
            return script.refusal("treacherous", name=asset.name)
        if mate is who:
            return script.refusal("has_it", who=who.name)
        if self.to and not (mate or self.told) and not any(same(self.to, each) for each in state.people):
            return script.refusal("not_here", name=self.to)
        return PickUp(who=mate.name, name=self.name).refusal(state) if mate and not asset else ""

    def receipt(self, state: Lab | None) -> str:
        return script.receipt("thing.given" if self.to else "thing.dropped", name=self.name, other=self.to)

    def happen(self, table: Table[Lab]) -> None:
        state = table.state
        who, asset, mate = self.sheet(state), self.asset(state), state.scientist(self.to)
        who.assets = [each for each in who.assets if each is not asset]
        who.things = [each for each in who.things if not same(each, self.name)]
        table.note(self.whose(state) + self.receipt(state), "things")
        if mate and asset:
            _hold(table, mate, asset)
        elif mate:
            mate.things.append(upper_first(self.name))
        elif asset:
            jot(state.stored, Stored(asset=asset, keeper=self.to or state.scene.name), MOST_STORED)
        text = entry("given" if self.to else "left", who=who.name, other=self.to, spot=state.scene.name)
        table.write(Note(kind="thing", name=upper_first(self.name), text=text))


def _hold(table: Table[Lab], who: Scientist, asset: Asset) -> None:
    state, assets = table.state, who.assets
    whose = LabEffect(who=who.name).whose(state)
    if twin := next((each for each in assets if same(each.name, asset.name)), None):
        # Rebuilding a thing neither weakens it nor wins back its loyalty.
        asset = twin if twin.treacherous else asset
        asset.bonus = max(asset.bonus, twin.bonus)
        assets.remove(twin)
    assets.append(asset)
    state.stored = [each for each in state.stored if not same(each.asset.name, asset.name)]
    receipt = script.receipt("asset.gained", whose=whose, name=asset.name, bonus=signed(asset.bonus))
    table.report(facts.AssetGained(name=asset.name, receipt=receipt, rule="assets"))
    if len(assets) > MOST_ASSETS:
        old = min(assets[:-1], key=lambda each: (each.treacherous, each.bonus, each.kind != "knowledge"))
        assets.remove(old)
        jot(state.stored, Stored(asset=old, keeper=ATTIC), MOST_STORED)
        table.note(script.receipt("asset.attic", whose=whose, name=old.name), "attic")
        text = entry("attic", who=who.name)
        table.write(Note(kind="thing", name=old.name, text=text))


def put_back(table: Table[Lab], who: Scientist, name: str) -> None:
    """Undo the loss of an Asset."""
    asset = next(each for each in who.lost if each.name == name)
    who.lost.remove(asset)
    _hold(table, who, asset)
    if asset.solid:
        table.write(Note(kind="thing", name=asset.name, text=entry("carried", who=who.name)))


def _lose(table: Table[Lab], who: Scientist, asset: Asset, whose: str) -> None:
    who.assets.remove(asset)
    if not asset.treacherous:
        jot(who.lost, asset, MOST_LOST)
    table.report(
        facts.AssetLost(
            name=asset.name, receipt=script.receipt("asset.lost", whose=whose, name=asset.name), rule="assets"
        )
    )
    if asset.solid:
        table.write(Note(kind="thing", name=asset.name, text=entry("lost", who=who.name)))
