"""Making scientists, and the two ways to begin."""

from engine.decisions import Option
from engine.facts import Shown
from engine.games.mad_science.beat import Beat, lead_beat
from engine.games.mad_science.content import STATS, TABLES, Ready, Stat
from engine.games.mad_science.rules import ledger, stroll
from engine.games.mad_science.state import FEELINGS, STAT_SPREAD, Ally, Feeling, Lab, Scientist
from engine.games.mad_science.story import episodes
from engine.games.mad_science.views.sheet import character_panel
from engine.table import Table

SOLO_FEELINGS = 2


def from_ready(row: Ready) -> Scientist:
    who = _scientist(row.name, row.stats, row.mania, row.grounding)
    who.about, who.assets = row.about, [ledger.gear(row.asset)]
    return who


def play_now(table: Table[Lab]) -> None:
    row = table.draw("ready", TABLES.ready)
    _join(table, from_ready(row))
    _start_solo(table)
    ledger.gain_ally(lead_beat(table), Ally(name=row.partner, about=row.partner_about, partner=True))
    stroll.draw_being_ahead(table)
    episodes.start_episode(table)


def create(table: Table[Lab]) -> None:
    table.aside(
        "The university has taken your name off the door, and the insurers have stopped writing. "
        "None of them understood the work. It is time that the world heard who you are."
    )
    _join(table, _make(table, "first"))
    company = [
        Option(id="npc", label="An NPC partner", detail="+1 when you Work Together"),
        Option(id="second", label="A second scientist", detail="For a friend, or for you"),
        Option(id="alone", label="Nobody"),
    ]
    [pick] = table.choose("company", "Who works beside you?", company)
    if pick == "second":
        _join(table, _make(table, "second"))
    else:
        _start_solo(table)
    if pick == "npc":
        _add_partner(table)
    modes = [
        Option(id="episodes", label="Episodes", detail="A goal, a rival and a Danger clock"),
        Option(id="free", label="Free play", detail="Just the rules, with scenes when you ask"),
    ]
    stroll.draw_being_ahead(table)
    if table.choose("mode", "How do you want to play?", modes) == ["episodes"]:
        episodes.start_episode(table)
        return
    table.state.free_play = True
    stroll.open_passage(lead_beat(table))
    table.tell("The lab is warm, the kettle is on, and nothing has exploded since Tuesday.")
    episodes.prompt_player(table)


def add_character(table: Table[Lab]) -> None:
    kinds = [Option(id="scientist", label="A scientist"), Option(id="npc", label="An NPC partner")]
    if table.choose("kind", "Who joins?", kinds) == ["npc"]:
        name = _add_partner(table)
    else:
        who = _make(table, "new")
        _join(table, who)
        name = who.name
    table.aside(f"{name} arrives, and hangs up a coat.")


def _scientist(name: str, stats: list[Stat], mania: str, grounding: str) -> Scientist:
    spread = dict(zip(stats, STAT_SPREAD, strict=True))
    return Scientist(
        name=name,
        stats={stat: spread[stat] for stat in STATS},
        mania=mania,
        grounding=grounding,
        feelings=[Feeling(name=feeling) for feeling in FEELINGS],
    )


def _make(table: Table[Lab], key: str) -> Scientist:
    free = {row.name: row for row in TABLES.ready if not table.state.scientist(row.name)}
    options = [Option(id="own", label="Make my own", detail="Seven quick questions")]
    options += [Option(id=row.name, label=row.name, detail=row.about) for row in free.values()]
    [pick] = table.choose(f"{key}.who", "Who is the scientist?", options)
    if pick in free:
        return from_ready(free[pick])
    name = unused(table.state, _ask(table, f"{key}.name", "What is your name?", "names.scientist", 40))
    stats: list[Stat] = []
    for question in ("What are you best at? (+2)", "And next best? (+1)", "And passable at? (0)", ""):
        left = [stat for stat in STATS if stat not in stats]
        stats.append(table.choose_from(f"{key}.stat.{len(stats)}", question, left, str.title))
    mania = _ask(table, f"{key}.mania", "Your Mania: what obsesses you?", "manias")
    grounding = _ask(table, f"{key}.grounding", "Your Grounding: who or what brings you back?", "groundings")
    who = _scientist(name, stats, mania, grounding)
    hints = [row.name for row in table.draw_some("inventions", TABLES.inventions, 3)]
    asset = table.ask(f"{key}.asset", "Your first Asset: what do you always carry?", hints, longest=60)
    who.assets = [ledger.gear(asset, typed=asset not in hints)]
    return who


def _ask(table: Table[Lab], key: str, question: str, deck: str, longest: int = 120) -> str:
    hints = table.draw_some(deck, TABLES.lines[deck], 3)
    if deck.startswith("names") and (own := table.mixin("name")):
        hints[0] = own[:longest]
    return table.ask(key, question, hints, longest=longest)


def unused(state: Lab, name: str) -> str:
    """Cards tell people apart by name."""
    while state.scientist(name) or state.ally(name):
        name += " II"
    return name


def _add_partner(table: Table[Lab]) -> str:
    name = unused(table.state, _ask(table, "partner", "What is your partner called?", "names.minion", 40))
    ledger.gain_ally(lead_beat(table), Ally(name=name, about="Your partner in the lab.", partner=True))
    return name


def _join(table: Table[Lab], who: Scientist) -> None:
    table.state.scientists.append(who)
    table.report(Shown(panel=character_panel(who), receipt=f"{who.name} joins the story", rule="scientists"))
    about = f"{who.about} Mania: {who.mania}. Grounding: {who.grounding}."
    Beat(table, who).remember("cast", who.name, about.strip())


def _start_solo(table: Table[Lab]) -> None:
    for feeling in table.state.lead.feelings[:SOLO_FEELINGS]:
        feeling.marked = True
    table.note(f"A lone scientist starts with {SOLO_FEELINGS} Feelings marked", "scientists")
