"""Stroll Right In: why it is not going to be easy."""

from engine.decisions import OWN, Option
from engine.facts import DiceRolled, Shown
from engine.games.mad_science import script
from engine.games.mad_science.beat import ANYWHERE, Beat, bare
from engine.games.mad_science.facts import DebtNoted, OptionChosen, WentMad
from engine.games.mad_science.rules import costs
from engine.games.mad_science.rules.effects import GainBurden, ShiftDanger
from engine.games.mad_science.state import MOST_DANGER, Lab, Obstacle, Owed
from engine.games.mad_science.tables import TABLES, Being, ObstacleRow
from engine.notes import Note
from engine.sheet import Panel
from engine.table import Table
from engine.words import slots, upper_first

PROMPTS = {number: script.question(f"stroll.{number}") for number in range(2, 13)}
# A receipt states the prompt, as it is the GM's to answer.
_CATCHES = {number: script.label(f"catch.{number}") for number in PROMPTS}
ROCKS = 12
ROLL = script.option("roll")
CHOICES = [ROLL, *(Option(id=str(number), label=question) for number, question in PROMPTS.items())]
# What is owed answers these prompts before the table does.
_CALLS_IN = {3: ("enemy",), 4: ("condition", "problem"), 10: ("leverage", "enemy"), 11: ("condition",)}
_OWN_WORDS = ("condition", "problem")


def players_prompt(table: Table[Lab], choice: str) -> int:
    if choice == ROLL.id:
        return _thrown(table, table.roll("stroll", 2, "Stroll Right In"), main=True)
    return _picked(table, choice)


def gms_prompt(beat: Beat) -> int:
    """Why the next scene is difficult. It is 0 where a human GM has an answer of their own."""
    table = beat.table
    choice = (
        table.ask_gm("prompt", script.question("stroll.gm"), [*CHOICES, OWN]) if beat.human_gm else ROLL.id
    )
    if choice != ROLL.id:
        return 0 if choice == OWN.id else _picked(table, choice)
    # Asking for real dice would cut a model's story in two.
    if table.state.own_dice and not table.action.gm:
        return _thrown(table, table.roll("stroll", 2, "Stroll Right In"))
    # The GM may choose the prompt, so it need not ask what it asked last time.
    throws = [[a, b] for a in range(1, 7) for b in range(1, 7) if a + b != table.state.last_prompt]
    faces = [table.pick(range(1, 7)) for _ in range(2)]
    return _thrown(table, faces if faces in throws else table.pick(throws))


def meet_obstacle(beat: Beat, prompt: int) -> None:
    state = beat.state
    if owed := _called_in(beat, prompt):
        beat.fix("obstacle.owed", other=owed.who, said=owed.text)
        beat.say(f"owed.{owed.kind}", other=owed.who)
        if owed.kind in _OWN_WORDS:
            beat.table.tell(owed.text)
        obstacle = Obstacle(name=owed.who, kind="person", text=owed.text, owed=owed)
    else:
        beat.fix("obstacle.rocks" if prompt == ROCKS else "obstacle", said=PROMPTS.get(prompt, ""))
        obstacle = _invented(beat, prompt)
    obstacle.prompt = state.last_prompt = prompt
    face(beat, obstacle)
    if prompt == ROCKS:
        costs.burden(beat, GainBurden(sort="injury"), "rocks", "rocks")
        # The catastrophe alone never loses an episode.
        if state.danger < MOST_DANGER - 1:
            beat.take(ShiftDanger(why=script.label("why.rocks")))


def face(beat: Beat, obstacle: Obstacle) -> None:
    """Put an obstacle in the way, once it has been told."""
    state, table = beat.state, beat.table
    state.obstacle = obstacle
    kind = "foe" if obstacle.kind == "rival" else "scene"
    table.report(Shown(panel=Panel(kind=kind, title=bare(obstacle.name), subtitle=bare(state.scene.name))))
    if obstacle.someone:
        known = obstacle.owed or obstacle.kind == "rival"
        manner = obstacle.being.manner if obstacle.being else ""
        text = "" if known else obstacle.text
        table.write(Note(kind="person", name=obstacle.name, text=text, manner=manner, here=True))
    # An ally who went Mad on this very roll stays so for the scene that it opens.
    just_now = {fact.who for fact in table.facts if isinstance(fact, WentMad)}
    for ally in state.allies:
        if ally.mad and ally.name not in just_now:
            ally.mad = False
            table.note(script.receipt("ally.calm", name=ally.name), "allies")


def draw_being(table: Table[Lab]) -> Being:
    state = table.state
    met = {owed.who for owed in state.owed}
    return table.draw(
        "beings", TABLES.beings, lambda row: state.is_stranger(row.name) and row.name not in met
    )


def _thrown(table: Table[Lab], faces: list[int], *, main: bool = False) -> int:
    prompt = sum(faces)
    table.report(
        DiceRolled(
            label="Stroll Right In",
            faces=faces,
            counted=[0, 1],
            # Every prompt is a complication, bar the catastrophe.
            outcome="failure" if prompt == ROCKS else "complication",
            main=main,
            receipt=script.receipt("stroll" if main else "stroll.gm", count=prompt, said=_CATCHES[prompt]),
            rule="stroll_right_in",
        )
    )
    return prompt


def _picked(table: Table[Lab], choice: str) -> int:
    table.report(
        OptionChosen(
            move="stroll",
            option=choice,
            receipt=script.receipt("stroll.picked", said=_CATCHES[int(choice)]),
            rule="stroll_right_in",
        )
    )
    return int(choice)


def _called_in(beat: Beat, prompt: int) -> Owed | None:
    """An old debt that answers the prompt. One from this very move is too new to come back."""
    state = beat.state
    new = {fact.who for fact in beat.table.facts if isinstance(fact, DebtNoted)}
    own = state.episode.thread if state.episode else ""
    old = [o for o in state.owed if o.who not in new and o.thread != own and not state.is_rival(o.who)]
    owed = next((each for kind in _CALLS_IN.get(prompt, ()) for each in old if each.kind == kind), None)
    if owed and beat.human_gm:
        options = [Option(id="yes", label=upper_first(owed.who), detail=owed.text), OWN]
        return owed if beat.table.ask_gm("called_in", PROMPTS[prompt], options) == "yes" else None
    return owed


def _invented(beat: Beat, prompt: int) -> Obstacle:
    draft = _drafted(beat, prompt or 8)
    story = draft.text + (f" {beat.line(f'being.{prompt}', other=draft.name)}" if draft.being else "")
    made = beat.invent("obstacle", name=draft.name, text=draft.text, kind=draft.kind, story=story)
    return (
        draft
        if made.drafted
        else Obstacle.model_validate({"name": made.name, "kind": made.kind, "text": made.text})
    )


def _drafted(beat: Beat, prompt: int) -> Obstacle:
    state, table = beat.state, beat.table
    if prompt == 7 or (prompt in (3, 9) and table.luck() < 0.5):
        being = draw_being(table)
        return Obstacle(name=being.name, kind="being", text=being.text, being=being)
    known = beat.nouns.keys() | ANYWHERE.keys()

    def fits(row: ObstacleRow) -> bool:
        return row.prompt == prompt and slots(row.text) <= known and state.is_stranger(row.name)

    row = table.draw("obstacles", TABLES.obstacles, fits)
    return Obstacle(name=row.name, kind=row.kind, text=beat.fill(row.text), ideas=row.ideas)
