"""Spending Zeal, and saying when a perk has mattered."""

from engine.decisions import Option
from engine.games.outcasts import script
from engine.games.outcasts.facts import PerkUsed, ZealSpent
from engine.games.outcasts.moment import Moment
from engine.games.outcasts.state.people import Character


def zeal_option(character: Character, buys: str = script.label("zeal_six")) -> Option:
    return Option(
        id="zeal",
        label=script.label("spend_zeal", buys=buys),
        detail=script.label("zeal_left", zeal=character.zeal),
        costly=True,
        name="Zeal",
    )


def spend_zeal(moment: Moment, bought: str, rule: str = "zeal") -> None:
    actor = moment.actor
    actor.zeal -= 1
    receipt = moment.whose(script.receipt("zeal_spent", zeal=actor.zeal, bought=bought))
    moment.table.report(ZealSpent(who=actor.name, receipt=receipt, rule=rule))


def use_perk(moment: Moment, perk: str, what: str) -> None:
    name = moment.actor.perk_name if moment.actor.perk == perk else ""
    moment.table.report(PerkUsed(perk=perk, receipt=f"{name or perk.title()}: {what}", rule=perk))
