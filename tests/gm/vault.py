"""The toy game with a GM: a hand, a blank, a deed and a question after the result."""

from dataclasses import replace

from engine.decisions import Action, Option
from engine.facts import Cued, DiceRolled
from engine.game import LoneRoll, Move
from engine.kit.aims import aim_fields, aim_of
from engine.sheet import RollCard
from engine.terms import Blank
from tests import toy_game

COSTS = [Option(id=cost, label=cost) for cost in ("crumbs", "cat", "draught", "trap")]


class Vault(toy_game.Pantry):
    cost: str = ""
    threat: str = ""
    carried: list[str] = []


def card(state, action):
    aim = aim_of(action).text or "the tin is open"
    fields = aim_fields({"past": "The lid", "other": "Something else"})
    return RollCard(fields=fields, dice=1, aim=aim, sentence=f"Prise, 1 die. If it works: {aim}.")


def prise(table):
    faces = table.roll("prise", 1)
    outcome = toy_game.read(faces)
    table.report(DiceRolled(label="Prise", faces=faces, counted=[0], outcome=outcome, main=True))
    table.report(Cued(task=outcome, outcome=outcome, move="Prise", action=table.action.text))
    table.fix("The lid stays on." if outcome == "failure" else "The lid comes off.")
    table.tell("A line from the tables.")
    if outcome == "failure":
        table.state.cost = table.ask_gm("cost", "What goes wrong?", COSTS)
        table.note(f"Cost: {table.state.cost}")
        blank = Blank(key="threat", ask="What is coming.", name="the owl", story="An owl is coming.")
        table.state.threat = table.fill(blank).name
        table.note(f"Threat: {table.state.threat}")


def do(table, deed):
    table.state.carried.append(deed.what)
    table.note(f"Carried: {deed.what}", story="A line from the tables.")


def lone_roll(request: LoneRoll):
    return Vault(mouse="Crumb"), Action(move="prise", text=request.action, dice=request.dice)


GAME = replace(
    toy_game.GAME,
    id="vault",
    state_type=Vault,
    moves=[
        Move("arrive", "Enter", lambda table: table.aside("It is dark."), "opening"),
        Move("prise", "Prise", prise, "action", card=card),
        toy_game.GAME.moves[2],
    ],
    sheet=lambda state: toy_game.sheet(state).model_copy(update={"suggestions": []}),
    examples=lambda: {"prise": ["I prise the lid off"], "none": ["Is the cat awake?"]},
    do=do,
    gm_notes=lambda state: ["The cat is only pretending."],
    lone_roll=lone_roll,
)
