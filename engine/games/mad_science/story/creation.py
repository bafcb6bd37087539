"""Making scientists, and the two ways to begin."""

from engine.decisions import Option
from engine.facts import Cued, Shown
from engine.games.mad_science import script
from engine.games.mad_science.beat import Beat, lead_beat
from engine.games.mad_science.rules.effects import GainAlly, GainAsset
from engine.games.mad_science.state import FEELINGS, STAT_SPREAD, Feeling, Lab, Scientist
from engine.games.mad_science.story import episodes, pace, scenes
from engine.games.mad_science.story.offers import Offer
from engine.games.mad_science.tables import STATS, TABLES, Character, Goal, Ready, Stat
from engine.games.mad_science.views.sheet import character_panel
from engine.notes import Note
from engine.table import Table
from engine.words import listed, quoted, shortened

SOLO_FEELINGS = 2


def from_ready(row: Ready) -> Scientist:
    who = new_scientist(row.name, row.stats, row.mania, row.grounding)
    who.about, who.assets = row.about, [GainAsset(name=row.asset, common=True).asset]
    return who


def play_now(table: Table[Lab]) -> None:
    row = table.draw("ready", TABLES.ready)
    beat = Beat(table, from_ready(row))
    _open(beat)
    partner = row.partner
    if table.action.text and table.by_model:
        beat.who, partner = _to_suit_premise(beat, row)
    join(table, beat.who, alone=True)
    _gain_partner(beat, partner)
    _first_episode(beat)


def create(table: Table[Lab]) -> None:
    state = table.state
    table.aside(TABLES.lines["start.create"][0])
    first = _make(table, "first")
    company = [
        script.option("company.npc"),
        script.option("company.second"),
        script.option("company.alone"),
    ]
    [pick] = table.choose("company", script.question("create.company"), company)
    join(table, first, alone=pick != "second")
    if pick == "second":
        join(table, _make(table, "second"))
    if pick == "npc":
        _add_partner(table)
    modes = [
        script.option("mode.episodes"),
        script.option("mode.free"),
    ]
    [mode] = table.choose("mode", script.question("create.mode"), modes)
    beat = lead_beat(table)
    _open(beat)
    if mode == "episodes":
        _first_episode(beat)
        return
    state.free_play = True
    beat.fix("start.free", other=listed([each.name for each in state.scientists]))
    scenes.go_home(beat)
    beat.say("start.free")
    pace.prompt_player(table)


def add_character(table: Table[Lab]) -> None:
    kinds = [script.option("joins.scientist"), script.option("joins.npc")]
    if table.choose("kind", script.question("create.joins"), kinds) == ["npc"]:
        name = _add_partner(table)
    else:
        who = _make(table, "new")
        join(table, who)
        name = who.name
    table.aside(lead_beat(table).line("start.arrives", other=name))


def _open(beat: Beat) -> None:
    table = beat.table
    table.report(Cued(task="opening") if table.action.gm else Cued(task="scene", actor=beat.who.name))
    if premise := table.action.text:
        beat.fix("start.premise", said=premise)
        table.write(Note(kind="fact", name=script.label("premise"), text=premise))


def _first_episode(beat: Beat) -> None:
    state, offer = beat.state, Offer()
    _introduce_party(beat)
    beat.fix("start.party", other=listed([*(each.name for each in state.scientists), *state.people]))
    if premise := beat.table.action.text:
        aim = beat.line("goal.premise_aim", said=shortened(premise.rstrip("."), 150))
        hook = beat.line("goal.premise", said=quoted(premise))
        offer = Offer(
            Goal(title=shortened(premise.rstrip("."), 40), aim=aim, hook=hook), own=True, premise=True
        )
    episodes.start_episode(beat, offer)


def _to_suit_premise(beat: Beat, row: Ready) -> tuple[Scientist, Character]:
    """The ready scientist is only a draft, as the premise may say who the player is."""
    made = beat.invent("scientist", name=row.name, text=row.about, kind=row.stats[0])
    mind = beat.invent("mania", name=row.mania, text=row.grounding)
    asset = beat.invent("asset", name=row.asset)
    friend = beat.invent("partner", name=row.partner.name, text=row.partner.about)
    stats = next(each.stats for each in TABLES.ready if each.stats[0] == made.kind)
    who = new_scientist(unused(beat.state, made.name), stats, mind.name.rstrip("."), mind.text.rstrip("."))
    who.about, who.assets = made.text, [GainAsset(name=asset.name, common=asset.drafted).asset]
    return who, row.partner if friend.drafted else Character(name=friend.name, about=friend.text)


def _gain_partner(beat: Beat, row: Character) -> None:
    beat.take(GainAlly(name=row.name, text=row.about, want=row.want, manner=row.manner, partner=True))


def new_scientist(name: str, stats: list[Stat], mania: str, grounding: str) -> Scientist:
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
    options = [script.option("own_scientist")]
    options += [Option(id=row.name, label=row.name, detail=row.about) for row in free.values()]
    [pick] = table.choose(f"{key}.who", script.question("create.who"), options)
    if pick in free:
        return from_ready(free[pick])
    name = unused(
        table.state, _ask(table, f"{key}.name", script.question("create.name"), "names.scientist", 40)
    )
    stats: list[Stat] = []
    for question in (
        script.question("create.best"),
        script.question("create.next"),
        script.question("create.passable"),
        "",
    ):
        left = [stat for stat in STATS if stat not in stats]
        stats.append(table.choose_from(f"{key}.stat.{len(stats)}", question, left, str.title))
    mania = _ask(table, f"{key}.mania", script.question("create.mania"), "manias")
    grounding = _ask(table, f"{key}.grounding", script.question("create.grounding"), "groundings")
    who = new_scientist(name, stats, mania, grounding)
    hints = [row.name for row in table.prose.draw_some("hints.assets", TABLES.inventions, 3)]
    asset = table.ask(f"{key}.asset", script.question("create.asset"), hints, longest=60)
    who.assets = [GainAsset(name=asset, common=asset in hints).asset]
    return who


def _ask(table: Table[Lab], key: str, question: str, deck: str, longest: int = 120) -> str:
    hints = table.prose.draw_some(deck, TABLES.lines[deck], 3)
    if deck.startswith("names") and (own := table.mixin("name")):
        hints[0] = own[:longest]
    return table.ask(key, question, hints, longest=longest)


def unused(state: Lab, name: str) -> str:
    """Cards tell people apart by name."""
    while state.scientist(name) or state.ally(name):
        name += " II"
    return name


def _add_partner(table: Table[Lab]) -> str:
    rows = table.draw_some("minions", TABLES.people["minions"], 3)
    hints = [table.mixin("name")[:40] or rows[0].name, *(row.name for row in rows[1:])]
    name = unused(table.state, table.ask("partner", script.question("create.partner"), hints, longest=40))
    own = Character(name=name, about=script.label("partner"))
    _gain_partner(lead_beat(table), next((row for row in rows if row.name == name), own))
    return name


def join(table: Table[Lab], who: Scientist, *, alone: bool = False) -> None:
    for feeling in who.feelings[:SOLO_FEELINGS] if alone else ():
        feeling.marked = True
    table.state.scientists.append(who)
    table.report(
        Shown(panel=character_panel(who), receipt=script.receipt("joins", who=who.name), rule="scientists")
    )
    about = script.label("scientist", said=who.about, mania=who.mania, grounding=who.grounding)
    table.write(Note(kind="person", name=who.name, text=about.strip()))
    if alone:
        table.note(script.receipt("solo", count=SOLO_FEELINGS), "scientists")


def _introduce_party(beat: Beat) -> None:
    """The sheet that a model is shown dates from before the opening, when it was empty."""
    for who in beat.state.scientists:
        has = listed([each.name for each in who.assets])
        mind = {"mania": quoted(who.mania), "grounding": quoted(who.grounding)}
        beat.fix("start.scientist", other=who.name, said=who.about, item=has, **mind)
    for ally in beat.state.allies:
        beat.fix("start.ally", other=ally.name, said=ally.about)
