"""Mad Science as one value."""

from collections.abc import Callable
from functools import partial

from engine.base import IllegalInput
from engine.decisions import NO_ROLL, Action, Answer
from engine.game import Game, LoneRoll, Move
from engine.games.mad_science import desk, script
from engine.games.mad_science.bot import Bot
from engine.games.mad_science.rules import madness, stroll
from engine.games.mad_science.rules.analyze import analyze
from engine.games.mad_science.rules.befriend import befriend
from engine.games.mad_science.rules.dominate import dominate
from engine.games.mad_science.rules.invent import invent
from engine.games.mad_science.rules.planned_roll import SPECS, partners
from engine.games.mad_science.rules.sabotage import sabotage
from engine.games.mad_science.rules.stunt import stunt
from engine.games.mad_science.state import MOST_SCIENTISTS, Ally, Lab
from engine.games.mad_science.story import corrections, creation, deeds, detours, episodes, pace, party
from engine.games.mad_science.story.name_guess import invention_in
from engine.games.mad_science.tables import TABLES, MoveId
from engine.games.mad_science.upgrades import to_version_2
from engine.games.mad_science.views import brief, sheet, talk
from engine.games.mad_science.views.roll_card import build_card, shared_move, together_card
from engine.games.mad_science.views.suggestions import has_other_way
from engine.table import Table

MOST_BONUS = 10

_ROLLED: dict[MoveId, Callable[[Table[Lab]], None]] = {
    "analyze": analyze,
    "invent": invent,
    "dominate": dominate,
    "befriend": befriend,
    "stunt": stunt,
    "sabotage": sabotage,
}
_APPEALS = {"befriend": ("plea",), "dominate": ("bargain", "threat", "lie")}


def _playing(state: Lab) -> bool:
    return bool(state.scientists)


def _empty(state: Lab) -> bool:
    return not state.scientists


def _work_together(table: Table[Lab]) -> None:
    _ROLLED[shared_move(table.action)](table)


def _go_mad(table: Table[Lab]) -> None:
    if table.state.lone_bonus is None:
        madness.declare_shock(table)
        pace.prompt_player(table)
    else:
        invent(table)


def _grounding(table: Table[Lab]) -> None:
    madness.grounding_scene(table)
    pace.carry_on(table)


def lone_roll(request: LoneRoll) -> tuple[Lab, Action]:
    move = GAME.move(request.move)
    if not move.card and move.id not in ("go_mad", "stroll_right_in"):
        raise IllegalInput(script.refusal("lone.no_roll", move=move.name, rolls=", ".join(SPECS)))
    if request.unaided:
        raise IllegalInput(script.refusal("lone.no_traits"))
    if abs(request.bonus or 0) > MOST_BONUS:
        raise IllegalInput(script.refusal("lone.bonus", most=MOST_BONUS))
    row = TABLES.ready[request.seed % len(TABLES.ready)]
    state = Lab(seed=request.seed, scientists=[creation.from_ready(row)], free_play=True)
    state.lone_bonus = request.bonus or 0
    if move.id == "work_together":
        state.allies = [Ally(name=row.partner.name, about=row.partner.about)]
    # Go Mad has no card to fill this in for the Invent roll that follows it.
    answers = {"name": Answer(text=invention_in(request.action))} if move.id == "go_mad" else {}
    return state, Action(move=move.id, text=request.action, dice=request.dice, answers=answers)


MOVES: list[Move[Lab]] = [
    Move("play_now", "Play Mad Science", creation.play_now, "opening", offered=_empty),
    Move("create", "Make a scientist", creation.create, "opening", offered=_empty),
    Move("run_table", "Run a table", party.run_table, "opening", offered=_empty, party=party.FORM),
    *(
        Move(
            move,
            SPECS[move].name,
            play,
            "action",
            offered=_playing,
            card=partial(build_card, move),
            appeals=_APPEALS.get(move, ()),
        )
        for move, play in _ROLLED.items()
    ),
    Move(NO_ROLL, "No roll", talk.no_roll, "action", offered=_playing),
    Move(
        "work_together",
        "Work Together",
        _work_together,
        "unlisted",
        offered=lambda state: _playing(state) and bool(partners(state, state.lead)),
        card=together_card,
    ),
    Move(
        "next_episode",
        "Start the next episode",
        episodes.next_episode,
        offered=lambda state: _playing(state) and not state.episode,
        reads_notebook=True,
        takes_about=True,
    ),
    Move("press_on", "Go back", detours.press_on, offered=lambda state: state.waiting is not None),
    Move("other_way", "Find a way on from here", detours.other_way, offered=has_other_way),
    Move(
        "go_home",
        "Go back to the lab",
        detours.go_home,
        offered=lambda state: _playing(state) and not state.episode and not state.at_home,
    ),
    Move("new_goal", "Change the goal", detours.new_goal, offered=lambda state: state.episode is not None),
    Move("oracle", "Ask the oracle", talk.oracle, offered=_playing),
    Move("own_scene", "A scene of your own", detours.own_scene, offered=_playing),
    Move("stroll_right_in", "Stroll Right In", detours.stroll_right_in, offered=_playing),
    Move("go_mad", "Go Mad", _go_mad, offered=lambda state: any(not who.mad for who in state.scientists)),
    Move("grounding", "Grounding scene", _grounding, offered=lambda state: bool(madness.groundable(state))),
    Move(
        "rest",
        "Rest",
        corrections.take_a_rest,
        offered=lambda state: _playing(state) and not state.episode and not state.obstacle,
    ),
    Move(
        "add_character",
        "Add a character",
        creation.add_character,
        offered=lambda state: 0 < len(state.scientists) < MOST_SCIENTISTS,
    ),
    Move("correct_sheet", "Correct the sheet", corrections.correct_sheet, offered=_playing, corrects=True),
    Move("accept", "From the GM desk", desk.accept, "unlisted", offered=_playing),
    Move("table_options", "Table options", corrections.table_options, offered=_playing),
    Move("abandon", "Abandon the episode", episodes.abandon, offered=lambda state: state.episode is not None),
    Move(
        "rocks_fall",
        "Let everyone die",
        detours.let_rocks_fall,
        offered=lambda state: state.obstacle is not None and state.obstacle.prompt == stroll.ROCKS,
    ),
]

GAME: Game[Lab] = Game(
    id="mad-science",
    name="Mad Science",
    pitch=script.label("pitch"),
    state_type=Lab,
    moves=script.summarised(MOVES),
    sheet=sheet.sheet,
    brief=brief.brief,
    gm_notes=brief.gm_notes,
    do=deeds.do,
    rules=lambda: TABLES.rules,
    examples=lambda: TABLES.examples,
    lone_roll=lone_roll,
    bot=Bot,
    talks=True,
    chapters="Episodes",
    desk=desk.desk,
    upgrades=[to_version_2],
)
