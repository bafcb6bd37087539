"""Biscuit Heist: a whole third game in one file, which proves that the core and the clients know no game."""

from engine.base import GameState
from engine.content import Rule
from engine.decisions import NO_ROLL, Decision, Option
from engine.dice import odds
from engine.facts import Cued, DiceRolled, Remembered
from engine.game import Game, Move
from engine.sheet import Brief, Meter, Panel, RollCard, Sheet, Suggestion


class Pantry(GameState):
    mouse: str = ""
    biscuits: int = 0


def read(faces):
    return "success" if max(faces) >= 4 else "failure"


def arrive(table):
    table.state.mouse = "Crumb"
    table.report(Cued(task="scene"))
    table.tell("The pantry is dark, and the biscuit tin gleams on the top shelf.")


def paws(action):
    return 2 if action.get("paws").pick == "both" else 1


def pinch_card(state, action):
    options = [Option(id="one", label="One paw"), Option(id="both", label="Both paws")]
    return RollCard(
        fields=[Decision(key="paws", kind="choose", question="Paws", options=options)],
        dice=paws(action),
        odds=odds(paws(action), read, {"success": "Got it", "failure": "Dropped"}),
    )


def pinch(table):
    faces = table.roll("pinch", paws(table.action))
    outcome = read(faces)
    best = [faces.index(max(faces))]
    table.report(DiceRolled(label="Pinch", faces=faces, counted=best, outcome=outcome, main=True))
    table.report(Cued(task=outcome, outcome=outcome, move="Pinch", action=table.action.text))
    if outcome == "failure":
        table.tell("The lid clangs shut on your whiskers.")
        return
    kinds = [Option(id="ginger", label="Ginger nut"), Option(id="custard", label="Custard cream")]
    [kind] = table.choose("kind", "Which biscuit?", kinds)
    table.state.biscuits += 1
    table.note(f"Biscuits {table.state.biscuits}", "pinch", f"You make off with a {kind} biscuit.")
    table.report(Remembered(topic="event", name="The last biscuit", text=f"It was {kind}."))


def squeak(table):
    table.report(Cued(task="answer", action=table.action.text))
    table.tell("The cat sleeps on.")


def sheet(state):
    haul = Meter(label="Biscuits", value=state.biscuits)
    return Sheet(
        title="Biscuit Heist",
        focus="The tin is within reach.",
        suggestions=[Suggestion(move="pinch", text="I pinch a biscuit")],
        strip=[haul],
        panels=[Panel(kind="character", title=state.mouse, meters=[haul])],
    )


GAME = Game(
    id="heist",
    name="Biscuit Heist",
    pitch="A mouse, a tin and a sleeping cat.",
    state_type=Pantry,
    moves=[
        Move("arrive", "Enter the pantry", arrive, "opening", offered=lambda state: not state.mouse),
        Move("pinch", "Pinch", pinch, "action", card=pinch_card),
        Move(NO_ROLL, "No roll", squeak, "action"),
    ],
    sheet=sheet,
    brief=lambda state: Brief(heroes=[state.mouse], where=["A dark pantry."]),
    rules=lambda: [Rule(id="pinch", section="Moves", title="Pinch", text="A 4 or more takes a biscuit.")],
    examples=lambda: {
        "pinch": ["I pinch a biscuit", "grab one from the tin"],
        NO_ROLL: ["Is the cat awake?"],
    },
)
