"""Shiny and items."""

from engine.decisions import Option
from engine.games.outcasts import script
from engine.games.outcasts.moment import Moment, who
from engine.games.outcasts.script import option, question
from engine.games.outcasts.state import MOST_KEPT, Outcasts
from engine.games.outcasts.state.people import Item
from engine.games.outcasts.tables import TABLES, ItemKind
from engine.table import Table
from engine.words import upper_first

PRICES: dict[ItemKind, int] = {"mundane": 1, "minor": 2, "major": 4}
KINDS: dict[ItemKind, str] = {kind: script.label(kind) for kind in PRICES}


def restock(table: Table[Outcasts]) -> None:
    rows = TABLES.things.items
    table.state.stock = [
        Item(name=row.name, kind=row.kind, text=row.text)
        for kind in PRICES
        for row in table.draw_some("items", rows, 2, lambda row: row.kind == kind)  # noqa: B023
    ]


def buy(moment: Moment, asking: str) -> Item | None:
    """One purchase, from the stock or of the player's own devising. None if they want nothing."""
    table, actor = moment.table, moment.actor
    if len(actor.items) >= MOST_KEPT:
        table.note(moment.whose(script.receipt("no_room", most=MOST_KEPT)), "items")
        return None
    if not table.state.stock:
        restock(table)
    stock = table.state.stock
    among = [
        Option(id=str(at), label=f"{upper_first(item.name)} ({PRICES[item.kind]})", detail=_about(item))
        for at, item in enumerate(stock)
        if PRICES[item.kind] <= actor.shiny
    ]
    among += [option("own_item")] if actor.shiny else []
    done = option("nothing_more")
    [pick] = table.choose(
        "buy", asking, [done, *among], detail=question("purse", name=actor.name, shiny=actor.shiny)
    )
    if pick == "done":
        return None
    item = describe_item(moment, actor.shiny) if pick == "own" else stock.pop(int(pick))
    actor.items.append(item)
    actor.shiny -= PRICES[item.kind]
    table.note(
        moment.whose(script.receipt("bought", name=item.name, kind=item.kind, shiny=actor.shiny)), "items"
    )
    return item


def item_name(typed: str) -> str:
    """Without its article, unless that is part of a title, as in "The Last Word"."""
    first, _, rest = typed.partition(" ")
    plain = first.islower() or rest.islower()
    return rest if rest and plain and first.casefold() in ("a", "an", "the", "my") else typed


def describe_item(moment: Moment, budget: int) -> Item:
    table = moment.table
    ideas = [row.name for row in table.prose.draw_some("item_ideas", TABLES.things.items, 2)]
    name = item_name(table.ask("item", question("item"), ideas, longest=50))
    kinds = [kind for kind, price in PRICES.items() if price <= budget]
    kind = table.choose_from(
        "kind", question("item_kind"), kinds, lambda kind: f"{kind.title()} ({PRICES[kind]}): {KINDS[kind]}"
    )
    return Item(name=name, kind=kind)


def shop(table: Table[Outcasts]) -> None:
    moment = who(table, question("who_shops"), [each for each in table.state.active if each.shiny])
    while buy(moment, question("market")):
        pass


def _about(item: Item) -> str:
    return f"{item.text} {item.kind.title()}: {KINDS[item.kind]}."
