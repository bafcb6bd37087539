"""Stroll Right In: why it is not going to be easy."""

from engine.decisions import Option
from engine.facts import Cued, DiceRolled, Shown
from engine.games.mad_science.beat import Beat, bare
from engine.games.mad_science.content import TABLES, Being, ObstacleRow
from engine.games.mad_science.facts import OptionChosen, WentMad
from engine.games.mad_science.rules import costs, ledger
from engine.games.mad_science.state import MOST_DANGER, Lab, Obstacle
from engine.sheet import Panel
from engine.table import Table
from engine.words import fill, slots, upper_first

PROMPTS = {
    2: "What makes this lethal?",
    3: "What has followed you here?",
    4: "Which old problem has caught up?",
    5: "What is your history with this place?",
    6: "How is your Grounding put at risk?",
    7: "Who is in your way?",
    8: "Why has nobody managed it before?",
    9: "What have you not been told?",
    10: "Which mistake comes back to bite?",
    11: "Who is tempted to betray the mission?",
    12: "Rocks fall",
}
ROCKS = 12
CHOICES = [Option(id="roll", label="Roll for it"), *(Option(id=str(n), label=q) for n, q in PROMPTS.items())]
# What is owed answers these prompts before the table does.
_CALLS_IN = {3: ("enemy",), 4: ("condition", "problem"), 10: ("leverage", "enemy"), 11: ("condition",)}
_OWN_WORDS = ("condition", "problem")


def find_prompt(table: Table[Lab], choice: str, *, main: bool = False) -> int:
    if choice == "roll":
        faces = table.roll("stroll", 2, "Stroll Right In")
        prompt = sum(faces)
        table.report(
            DiceRolled(
                label="Stroll Right In",
                faces=faces,
                counted=[0, 1],
                # Every prompt is a complication, bar the catastrophe.
                outcome="failure" if prompt == ROCKS else "complication",
                main=main,
                receipt=f"{prompt}: {PROMPTS[prompt]}",
                rule="stroll_right_in",
            )
        )
        return prompt
    table.report(
        OptionChosen(move="stroll", option=choice, receipt=PROMPTS[int(choice)], rule="stroll_right_in")
    )
    return int(choice)


def meet_obstacle(beat: Beat, prompt: int, spot: str = "") -> None:
    state = beat.state
    state.obstacle = obstacle = _answer(beat, prompt)
    obstacle.prompt, obstacle.spot = prompt, spot
    show(beat, obstacle)
    if obstacle.being:
        beat.remember("cast", obstacle.name, f"Met in {state.place.name}. {obstacle.being.text}")
    if prompt == ROCKS:
        costs.injure(beat, "rocks")
        # The catastrophe alone never loses an episode.
        if state.danger < MOST_DANGER - 1:
            ledger.shift_danger(beat, 1, "a catastrophe")


def show(beat: Beat, obstacle: Obstacle) -> None:
    where = bare(obstacle.spot or beat.state.place.name)
    kind = "foe" if obstacle.kind == "rival" else "scene"
    beat.table.report(Shown(panel=Panel(kind=kind, title=bare(obstacle.name), subtitle=where)))
    beat.table.tell(obstacle.text)
    # An ally who went Mad on this very roll stays so for the scene that it opens.
    just_now = {fact.who for fact in beat.table.facts if isinstance(fact, WentMad)}
    for ally in beat.state.allies:
        if ally.mad and ally.name not in just_now:
            ally.mad = False
            beat.table.note(f"{upper_first(ally.name)} has calmed down", "allies")


def open_passage(beat: Beat) -> None:
    beat.table.report(Cued(task="scene", actor=beat.who.name))


def draw_being_ahead(table: Table[Lab]) -> Being:
    state = table.state
    met = {owed.who for owed in state.owed} | ({state.next_being.name} if state.next_being else set())
    state.beings_drawn += 1
    state.next_being = table.draw(
        "beings", TABLES.beings, lambda row: state.is_stranger(row.name) and row.name not in met
    )
    return state.next_being


def take_being(table: Table[Lab]) -> Being:
    being = table.state.next_being or draw_being_ahead(table)
    draw_being_ahead(table)
    return being


def _answer(beat: Beat, prompt: int) -> Obstacle:
    state, table = beat.state, beat.table
    rival = state.episode.rival.name if state.episode else ""
    for kind in _CALLS_IN.get(prompt, ()):
        if (owed := state.owing(kind)) and owed.who != rival and not beat.has_told(owed.who):
            text = f"{beat.line(f'owed.{kind}', other=owed.who)} {owed.text if kind in _OWN_WORDS else ''}"
            return Obstacle(name=owed.who, kind="person", text=text.strip(), owed=owed)
    if prompt == 7 or (prompt in (3, 9) and table.luck() < 0.5):
        being = take_being(table)
        text = f"{being.text} {beat.line(f'being.{prompt}', other=being.name)}"
        return Obstacle(name=being.name, kind="being", text=text, being=being)
    known = beat.nouns

    def fits(row: ObstacleRow) -> bool:
        return row.prompt == prompt and slots(row.text) <= known.keys() and state.is_stranger(row.name)

    row = table.draw("obstacles", TABLES.obstacles, fits)
    return Obstacle(name=row.name, kind=row.kind, text=fill(row.text, known), ideas=row.ideas)
