"""Talk It Over's 4–5: a demand, which is met before the help comes."""

from typing import NamedTuple

from engine.decisions import OWN, Option
from engine.facts import Cued
from engine.games.outcasts import script
from engine.games.outcasts.rules.costs import legal_effects
from engine.games.outcasts.rules.effects import AnyEffect, Favour, LoseItem, LoseShiny, Owe, attempt
from engine.games.outcasts.rules.rolls import Roll
from engine.games.outcasts.script import option, question
from engine.games.outcasts.story.aims import attempt_key, in_the_way
from engine.games.outcasts.story.attempts import achieve, win_over
from engine.games.outcasts.story.gm.blanks import ask_gm_for, invent, write_own
from engine.games.outcasts.tables import TABLES, Demand
from engine.terms import HAND
from engine.words import fill, slots, upper_first

# Each kind of demand, with its effect and how much the house GM likes it.
_KINDS = {
    "shiny": ("lose_shiny", 4),
    "item": ("lose_item", 3),
    "favour": ("favour", 8),
    "secret": ("debt", 5),
}
_BLANKS = {"favour": "favour", "secret": "promise"}


class Price(NamedTuple):
    kind: str
    # The item, the chore or the secret.
    task: str
    # How a secret comes back, or what is promised.
    later: str
    # The demand in the listener's own words, where a model has not told it.
    story: str
    own: bool = False

    @property
    def label(self) -> str:
        return {
            "shiny": script.label("pay_shiny"),
            "item": script.label("pay_item", item=self.task),
            "favour": script.receipt("favour_price", task=self.task),
            "secret": script.label("pay_promise", task=self.task) if self.own else script.label("pay_secret"),
        }[self.kind]


def _listener(roll: Roll) -> str:
    return roll.target.name if roll.target else script.label("listener")


def get_help(roll: Roll, deck: str) -> None:
    roll.fix("helped", npc=_listener(roll))
    roll.say(deck if roll.aim.kind == "past" else "open_help", npc=_listener(roll))
    achieve(roll)
    win_over(roll, roll.target.name if roll.target and roll.target.kind == "person" else "")


def demand(roll: Roll) -> bool:
    """Make the demand and see it through. True if Zeal bought a plain yes instead."""
    table, npc = roll.table, _listener(roll)
    table.report(Cued(task="offer", actor=roll.actor.name, action=roll.deed))
    roll.fix("demand", npc=npc)
    price = _name_price(roll)
    roll.fix(f"demand_{price.kind}", item=price.task, task=price.task)
    among = [Option(id="meet", label=price.label), option("refuse")]
    choice = roll.partial(question("deal", npc=npc), among, price.story)
    if not choice:
        return True
    roll.settle(done=choice != "refuse" and price.kind != "favour")
    npc = _listener(roll)
    roll.fix(f"demand_{price.kind}", item=price.task, task=price.task)
    # The question gave the demand in its own words, so the telling moves on to what came of it.
    deal = "deal_refused" if choice == "refuse" else f"deal_{price.kind}"
    roll.fix(deal if deal in ("deal_refused", "deal_favour") else "deal_met", npc=npc)
    promise = deal == "deal_secret" and price.own
    roll.say("deal_promise" if promise else deal, npc=npc, item=f"your {price.task}", task=price.task)
    if choice == "refuse":
        table.note(script.receipt("no_deal"), "talk_it_over")
        roll.state.here.tried.append(attempt_key(table.action, roll.aim, roll.target))
    elif attempt(table, _payment(roll, price)) and price.kind != "favour":
        get_help(roll, "helped")
    return False


def _name_price(roll: Roll) -> Price:
    state, table = roll.state, roll.table
    legal, obstacle = legal_effects("talk_it_over", "complication", roll), in_the_way(state, roll.target)
    # A favour for a favour would never end, and nobody runs errands in a lockdown.
    errands = roll.aim.kind == "past" and obstacle and not obstacle.asked_by and not state.locked_down
    kinds = [
        kind for kind, (effect, _) in _KINDS.items() if effect in legal and (errands or kind != "favour")
    ]
    kinds = table.shuffled(kinds, lambda kind: _KINDS[kind][1])
    spare = table.shuffled(roll.spare_items)
    item = next((name for name in spare if name.casefold() in roll.deed.casefold()), next(iter(spare), ""))
    if state.human_gm and not table.by_model:
        return _ask_human(roll, [_drafted(roll, kind, item) for kind in kinds])
    # A promise can be whatever the player offered, so a model always has that card.
    if "secret" not in kinds[:HAND]:
        kinds[HAND - 1] = "secret"
    kind = table.ask_gm("demand", question("gm_demand"), [Option(id=kind, label=kind) for kind in kinds])
    price = _drafted(roll, kind, item)
    if not table.by_model:
        return price
    if kind in _BLANKS:
        made = invent(table, _BLANKS[kind], name=price.task, text=price.later, story=price.story)
        price = Price(kind, made.name, made.text, price.story, made.own)
    return price._replace(story="") if price.own or kind not in _BLANKS else price


def _drafted(roll: Roll, kind: str, item: str) -> Price:
    nouns = roll.nouns(npc=_listener(roll), item=f"your {item}")

    def fits(row: Demand) -> bool:
        staffed = roll.state.here.staffed or not row.staffed
        return row.kind == kind and staffed and slots(row.text) <= nouns.keys()

    row = roll.table.prose.draw("demands", TABLES.demands, fits)
    return Price(kind, item if kind == "item" else row.task, row.later, fill(row.text, nouns))


def _ask_human(roll: Roll, prices: list[Price]) -> Price:
    table = roll.table
    among = [Option(id=each.kind, label=each.label, detail=each.story) for each in prices]
    pick = table.ask_gm("demand", question("gm_demand"), [*among, OWN])
    if pick != OWN.id:
        return next(each for each in prices if each.kind == pick)
    story = ask_gm_for(table, "gm_story", question("gm_own_demand"))
    plain = {"favour": script.label("own_favour"), "secret": script.label("own_promise")}
    among = [
        Option(
            id=each.kind,
            label=plain.get(each.kind, each.label),
            effect=(_KINDS[each.kind][0], each.task * (each.kind == "item")),
        )
        for each in prices
    ]
    kind = table.ask_gm("gm_effect", question("gm_demand_cost"), among)
    if kind not in _BLANKS:
        return next(each for each in prices if each.kind == kind)._replace(story=story)
    made = write_own(table, _BLANKS[kind])
    return Price(kind, made.name, made.text, story, own=True)


def _payment(roll: Roll, price: Price) -> AnyEffect:
    who, npc = roll.actor.name, _listener(roll)
    if price.kind == "shiny":
        return LoseShiny(who=who, why=script.receipt("paid_to", npc=npc))
    if price.kind == "item":
        return LoseItem(who=who, name=price.task, how=script.receipt("handed_over"))
    if price.kind == "favour":
        obstacle = in_the_way(roll.state, roll.target)
        return Favour(label=price.task, asked_by=npc, opens=obstacle.id if obstacle else None)
    if price.own:
        return Owe(sort="promise", label=upper_first(price.task), later=price.later, text=price.later)
    return Owe(label=price.task, later=price.later, text=price.story)
