"""Outcasts as one value."""

from collections.abc import Callable

from engine.decisions import NO_ROLL
from engine.game import Game, Move
from engine.games.outcasts import desk, script
from engine.games.outcasts.bot import FairPlayer
from engine.games.outcasts.rules import characters, gear, moves, perks, tunnels
from engine.games.outcasts.rules.pool import actors
from engine.games.outcasts.rules.rolls import Roll
from engine.games.outcasts.script import MOVE_NAMES
from engine.games.outcasts.state import LARGEST_PARTY, Outcasts
from engine.games.outcasts.story import corrections, deeds, home, missions, openings, plan
from engine.games.outcasts.story.attempts import rolled
from engine.games.outcasts.story.lone_roll import lone_roll
from engine.games.outcasts.tables import TABLES
from engine.games.outcasts.upgrades import RESUME, finish_move, resume, to_version_2
from engine.games.outcasts.views import talk
from engine.games.outcasts.views.brief import brief, gm_notes
from engine.games.outcasts.views.roll_card import psi_card, roll_card
from engine.games.outcasts.views.sheet import sheet


def _able(move: str) -> Callable[[Outcasts], bool]:
    return lambda state: state.scene is not None and bool(actors(state, move))


def _rolled(rule: Callable[[Roll], None], *appeals: str) -> Move[Outcasts]:
    key = rule.__name__
    return Move(
        key, MOVE_NAMES[key], rolled(rule), "action", offered=_able(key), card=roll_card, appeals=appeals
    )


def _new(state: Outcasts) -> bool:
    return not state.begun


def _alive(state: Outcasts) -> bool:
    return bool(state.active)


def _home(state: Outcasts) -> bool:
    return _alive(state) and state.scene is None


def _tunnel(key: str, name: str, play: Callable[..., None]) -> Move[Outcasts]:
    return Move(key, name, play, "unlisted", offered=tunnels.is_open(key), takes_about=key == "meddle")


MOVES: list[Move[Outcasts]] = [
    Move("play_now", "Play now", openings.play_now, "opening", offered=_new, reads_notebook=True),
    Move("create", "Make a character", openings.create, "opening", offered=_new, reads_notebook=True),
    Move("run_table", "Run a table", openings.run_table, "opening", offered=_new, party=openings.FORM),
    _rolled(moves.avoid_danger),
    _rolled(moves.cunning_ploy),
    _rolled(moves.get_violent),
    _rolled(moves.look_around),
    _rolled(moves.dont_get_caught, "lie"),
    _rolled(moves.talk_it_over, "plea", "bargain", "threat"),
    _rolled(perks.breaker),
    _rolled(perks.slippery),
    _rolled(perks.distraction),
    Move(
        "protective",
        "Protective",
        perks.protective,
        "unlisted",
        offered=lambda state: state.lone,
        card=roll_card,
    ),
    Move("psi", "Psi", perks.psi, "action", offered=_able("psi"), card=psi_card),
    Move(NO_ROLL, "No roll", talk.no_roll, "action", offered=lambda state: state.begun),
    _tunnel("raid", "Raid", tunnels.raid),
    _tunnel("meddle", "Meddle With Tech", tunnels.meddle),
    _tunnel("scouting_party", "Scouting Party", tunnels.scouting_party),
    Move(
        "lead",
        "Tell everyone the plan",
        perks.lead,
        offered=lambda state: bool(state.scene and state.with_perk("leader")),
    ),
    Move(
        "hoard",
        "Produce an item",
        perks.hoard,
        offered=lambda state: any(each.shiny for each in state.with_perk("hoarder")),
    ),
    Move(
        "take_job",
        "Hear the job offers",
        missions.take_job,
        offered=lambda state: _home(state) and not state.free_play and not state.ending,
        reads_notebook=True,
        takes_about=True,
    ),
    Move(
        "shop",
        "Go shopping",
        gear.shop,
        offered=lambda state: _home(state) and any(each.shiny for each in state.party),
    ),
    Move("oracle", "Ask the oracle", talk.oracle, offered=_alive),
    Move(
        "call_scene",
        "Call for a scene",
        missions.call_scene,
        reads_notebook=True,
        offered=lambda state: _alive(state) and not state.locked_down,
    ),
    Move("return_home", "Go home", home.return_home, offered=lambda state: state.visiting),
    Move(
        "rest",
        "Go home and rest",
        home.rest,
        offered=lambda state: state.free_play and state.scene is not None,
    ),
    Move(
        "fetch_part",
        "We found a part",
        tunnels.fetch_part,
        offered=lambda state: state.free_play and any(lead.kind == "part" for lead in state.leads),
    ),
    Move(
        "abort",
        "Abort the job",
        missions.abort,
        offered=lambda state: bool(state.mission and not state.mission.lockdown),
    ),
    Move(
        "new_plan",
        "Begin a new Plan",
        plan.new_plan,
        offered=lambda state: _home(state) and bool(state.ending),
    ),
    Move(
        "swap_trait",
        "Swap a Trait",
        characters.swap_trait,
        offered=lambda state: bool(characters.may_swap(state)),
    ),
    Move(
        "add_character",
        "Add a character",
        openings.add_character,
        offered=lambda state: state.begun and len(state.party) < LARGEST_PARTY,
    ),
    Move("correct", "Correct the sheet", corrections.correct, offered=_alive, corrects=True),
    Move("accept", "From the GM desk", desk.accept, "unlisted", offered=_alive),
    Move(RESUME, "Carry on", finish_move, "unlisted", offered=lambda _: False),
    Move("table_options", "Table options", corrections.table_options, offered=_alive),
]

GAME = Game(
    id="outcasts",
    name="Outcasts",
    pitch=script.label("pitch"),
    state_type=Outcasts,
    moves=script.summarised(MOVES),
    sheet=sheet,
    brief=brief,
    rules=lambda: TABLES.rules,
    examples=lambda: TABLES.examples,
    catalogues=lambda: {
        "motif": {motif.id: motif.words for motif in TABLES.motifs},
        "place": TABLES.place_words,
    },
    do=deeds.do,
    gm_notes=gm_notes,
    upgrades=[to_version_2],
    resume=resume,
    places=lambda state: state.sites,
    lone_roll=lone_roll,
    bot=FairPlayer,
    talks=True,
    desk=desk.desk,
)
