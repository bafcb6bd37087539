"""Talk It Over's 4–5: a demand, which is met before the help comes."""

from engine.decisions import Option
from engine.games.outcasts.content import TABLES, Demand, Idea
from engine.games.outcasts.rules.gear import gain_shiny
from engine.games.outcasts.rules.pool import LOCAL
from engine.games.outcasts.rules.rolls import Roll
from engine.games.outcasts.state import Debt, Obstacle
from engine.games.outcasts.story.debts import owe
from engine.games.outcasts.story.scenes import overcome
from engine.games.outcasts.views.roll_card import attempt
from engine.words import fill, slots, upper_first


def _listener(roll: Roll) -> str:
    return roll.target.name if roll.target else "your listener"


def _in_the_way(roll: Roll) -> Obstacle | None:
    """A bystander's help is with whatever you face."""
    if roll.target and roll.target.id == LOCAL:
        return next(iter(roll.state.here.faced), None)
    return roll.target


def get_help(roll: Roll, deck: str) -> None:
    roll.say(deck if _in_the_way(roll) else "open_help", npc=_listener(roll))
    roll.state.here.local_helped |= roll.target is not None and roll.target.id == LOCAL
    roll.target = _in_the_way(roll)
    overcome(roll)


def demand(roll: Roll) -> bool:
    """Make the demand and see it through. True if Zeal bought a plain yes instead."""
    table, actor, scene = roll.table, roll.actor, roll.state.here
    spare = [item for item in actor.items if item not in roll.pool.items]
    item = table.pick(spare) if spare else None
    obstacle = _in_the_way(roll)
    nouns = roll.nouns(npc=_listener(roll), item=f"your {item.name}" if item else "")
    payable = {
        "shiny": actor.shiny > 0,
        "item": item is not None,
        # A favour for a favour would never end, and nobody runs errands in a lockdown.
        "favour": obstacle is not None
        and not obstacle.asked_by
        and not (roll.state.mission and roll.state.mission.lockdown),
        "secret": True,
    }

    def fits(row: Demand) -> bool:
        return payable[row.kind] and (scene.staffed or not row.staffed) and slots(row.text) <= nouns.keys()

    def price(row: Demand) -> str:
        return {
            "shiny": "Pay 1 Shiny",
            "item": f"Hand over {nouns['item']}",
            "favour": f"See to {row.task} first",
            "secret": "Agree, and it will come back",
        }[row.kind]

    rows = table.draw_some("demands", TABLES.demands, 3 if roll.state.human_gm else 1, fits)
    ideas = [
        Option(id=str(at), label=price(row), detail=fill(row.text, nouns)) for at, row in enumerate(rows)
    ]
    row = rows[int(table.ask_gm("demand", "GM: what do they want in return?", ideas))]
    story = fill(row.text, nouns)
    among = [Option(id="meet", label=price(row)), Option(id="refuse", label="Refuse")]
    choice = roll.partial(
        f"{upper_first(_listener(roll))} will help, at a price. Is it a deal?", among, story
    )
    if not choice:
        return True
    roll.settle(done=choice != "refuse" and row.kind != "favour")
    # The question gave the demand in its own words, so the telling moves on to what came of it.
    deck = "deal_refused" if choice == "refuse" else f"deal_{row.kind}"
    roll.say(deck, npc=nouns["npc"], item=nouns["item"], task=row.task)
    if choice == "refuse":
        table.note("No deal, and no help", "talk_it_over")
        scene.tried.append(attempt(table.action, roll.target))
    elif row.kind == "favour" and obstacle:
        scene.local_helped |= _listener(roll) == scene.local
        scene.obstacles.insert(0, _favour(roll, row, obstacle))
        table.note(f"The favour comes first: {row.task}", "talk_it_over")
    else:
        if row.kind == "shiny":
            gain_shiny(roll, -1, f"paid to {_listener(roll)}")
        elif row.kind == "item" and item:
            actor.items.remove(item)
            table.note(roll.whose(f"Handed over: {item.name}"), "talk_it_over")
        else:
            owe(roll, Debt(kind="trouble", label=row.task, later=row.later), story)
        get_help(roll, "helped")
    return False


def _favour(roll: Roll, row: Demand, opens: Obstacle) -> Obstacle:
    return Obstacle(
        id=roll.state.new_id(),
        name=row.task,
        kind="barrier",
        revealed=True,
        easy={"avoid_danger": "it is only a chore", "dont_get_caught": "it is only a chore"},
        ideas=[
            Idea(move="avoid_danger", text=f"I deal with {row.task} in a hurry"),
            Idea(move="dont_get_caught", text=f"I see to {row.task} on the quiet"),
        ],
        asked_by=_listener(roll),
        opens=opens.id,
    )
