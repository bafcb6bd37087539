"""Analyze / Research and Invent / Repair."""

from engine.decisions import Option
from engine.games.mad_science.beat import Beat
from engine.games.mad_science.content import TABLES, Invention
from engine.games.mad_science.rules import costs, ledger, work_together
from engine.games.mad_science.rules.rolls import (
    Roll,
    choose,
    face_miss,
    finish,
    incur_stake,
    reveal,
    roll_move,
)
from engine.games.mad_science.state import Asset, Boost, Lab
from engine.games.mad_science.story import episodes
from engine.games.mad_science.views.roll_card import SPECS, invention_in
from engine.table import Table
from engine.words import listed, upper_first, with_article

_FACTS = ("", "a fact", "two facts", "three facts")
_ASSETS = ("", "an Asset", "two Assets", "three Assets")

FLOURISHES = [
    Option(id="doubly_well", label="It works doubly well", detail="The Asset gives +2"),
    Option(id="teach_ally", label="An ally gains a knowledge Asset"),
    Option(id="forward", label="+1 forward to Invent / Repair again"),
    Option(id="extra", label="Your other hand builds something from the scraps", detail="A second Asset"),
]
DISASTERS = [
    Option(id="explodes", label="It explodes", detail="An injury Burden"),
    Option(id="hurts_rep", label="It hurts your reputation", detail="A Burden that stays"),
    Option(id="haywire", label="It goes haywire", detail="Danger +1"),
    Option(id="drives_mad", label="It drives someone mad", detail="An ally, or else you", costly=True),
]
BETRAYAL = Option(id="betrayal", label="It seems to work, but will betray you", costly=True)


def analyze(table: Table[Lab]) -> None:
    roll = roll_move(table, "analyze")
    if picks := face_miss(roll, "It goes badly wrong, but you save one result. Which kind?", _rewards(1)):
        count = 1
    elif roll.outcome == "complication":
        count, picks = (
            2,
            choose(roll, "Two results, at a small cost. What are they?", _rewards(2)),
        )
    else:
        count, picks = 3, choose(roll, "A breakthrough! You get three results. What are they?", _rewards(3))
    reveal(roll)
    facts = int(picks[0].split("_")[0])
    _take_rewards(roll, facts, count - facts)
    obstacle = table.state.obstacle
    solves = obstacle is not None and obstacle.kind == "mystery" and roll.outcome != "failure"
    if solves:
        episodes.tell_headway(roll)
    if roll.outcome == "complication":
        _pay_small_cost(roll)
    elif roll.outcome == "failure":
        incur_stake(roll)
        costs.injure(roll, tone="weird")
    finish(roll, hits=int(solves))


def _rewards(count: int) -> list[Option]:
    return [
        Option(
            id=f"{facts}_of_{count}_facts",
            label="Take " + listed([part for part in (_FACTS[facts], _ASSETS[count - facts]) if part]),
        )
        for facts in range(count, -1, -1)
    ]


def _take_rewards(roll: Roll, facts: int, assets: int) -> None:
    state = roll.state
    near = "someone" if state.obstacle and state.obstacle.someone else "thing"
    for at in range(facts):
        # The last of several facts looks further afield, and is introduced as such.
        if at == 0 or at < facts - 1:
            text = ledger.draw_discovery(roll, near)
        elif state.episode and state.episode.secret:
            roll.say("analyze.besides")
            text, state.episode.secret = state.episode.secret, ""
        else:
            roll.say("analyze.besides")
            text = ledger.draw_discovery(roll, "place", "rival")
        ledger.learn(roll, text, "analyze", "" if at else f"{upper_first(_FACTS[facts])} learned")
    if facts and state.episode:
        ledger.gain_boost(roll, Boost(label="What you learned", moves=[m for m in SPECS if m != "analyze"]))
    subjects = [roll.line("knowledge.general" if at else f"knowledge.{near}") for at in range(assets)]
    if subjects:
        roll.say("analyze.assets", subjects=listed(subjects))
    for subject in subjects:
        ledger.gain_asset(roll, ledger.knowledge(subject))


def _pay_small_cost(roll: Roll) -> None:
    options = [Option(id="danger", label="A tick of Danger")]
    if ledger.can_feel(roll):
        options = roll.table.shuffled([*options, Option(id="feeling", label="A Feeling")])
    if roll.table.ask_gm("small_cost", "What is the small cost?", options) == "feeling":
        costs.feel_bad(roll, "the small cost")
    else:
        costs.worsen_danger(roll, "the small cost")


def invent(table: Table[Lab]) -> None:
    roll = roll_move(table, "invent")
    sane = not roll.who.mad or any(not ally.mad for ally in table.state.allies)
    disasters = [option for option in DISASTERS if sane or option.id != "drives_mad"]
    if picks := face_miss(roll, "It’s a disaster! Choose two.", disasters, 2, [BETRAYAL]):
        _disaster(roll, picks)
    elif roll.outcome == "complication":
        _pretty_good(roll)
    else:
        _alive(roll)
    finish(roll, hits=int(picks in ([], [BETRAYAL.id])))


def _alive(roll: Roll) -> None:
    state = roll.state
    pupil = next((each for each in state.scientists if each is not roll.who), None)
    options = [option for option in FLOURISHES if pupil or state.allies or option.id != "teach_ally"]
    [flourish] = choose(roll, "It’s alive! Choose a flourish.", options)
    asset = _build(roll)
    if flourish == "doubly_well":
        asset.bonus = 2
    ledger.gain_asset(roll, asset)
    if flourish == "teach_ally" and pupil:
        subject = roll.line("knowledge.general")
        roll.say("invent.teach_ally", other=pupil.name, subject=subject)
        ledger.gain_asset(Beat(roll.table, pupil), ledger.knowledge(subject))
    elif flourish == "teach_ally":
        ally = roll.table.pick(state.allies)
        roll.say("invent.teach_ally", other=ally.name, subject=work_together.teach(roll, ally))
    elif flourish == "extra":
        row = _draw(roll)
        roll.say("invent.extra", thing=with_article(row.name), does=row.does)
        ledger.gain_asset(roll, ledger.gear(row.name, "invention"))
    else:
        roll.say(f"invent.{flourish}")
    if flourish == "forward":
        ledger.gain_boost(roll, Boost(label="On a streak", moves=["invent"]))


def _pretty_good(roll: Roll) -> None:
    spent = roll.at_risk
    options = [
        Option(id="worsens", label="It worsens a danger", detail="Danger +1"),
        Option(id="hurts", label="Someone gets hurt", detail="An ally, or a bystander who won’t forget"),
    ]
    if spent:
        options.append(Option(id="depletes", label="It uses up a resource", detail=spent.name, costly=True))
    if ledger.can_feel(roll):
        options.append(Option(id="feeling", label="Take a Feeling"))
    [cost] = choose(roll, "It’s pretty good! Choose a cost.", options)
    asset = _build(roll)
    if cost == "depletes" and spent:
        costs.break_asset(roll, spent, "depletes")
    elif cost == "worsens":
        costs.worsen_danger(roll, "the invention’s cost")
    elif cost == "hurts":
        costs.hurt_someone(roll, roll.partner_name)
    else:
        costs.feel_bad(roll, "the invention’s cost")
    ledger.gain_asset(roll, asset)


def _disaster(roll: Roll, picks: list[str]) -> None:
    if picks == [BETRAYAL.id]:
        ledger.gain_asset(roll, _build(roll, treacherous=True))
        roll.table.note("It will betray you when it matters", "betrayal")
        return
    reveal(roll)
    incur_stake(roll)
    if "haywire" in picks:
        costs.worsen_danger(roll, "it goes haywire", "haywire")
    if "explodes" in picks:
        costs.injure(roll, "explodes")
    if "hurts_rep" in picks:
        costs.hurt_reputation(roll)
    if "drives_mad" in picks:
        if ally := next((each for each in roll.state.allies if not each.mad), None):
            work_together.drive_ally_mad(roll, ally, "disaster")
        else:
            costs.tell_cost(roll, "madness")
            roll.maddened = "disaster"


def _draw(roll: Roll) -> Invention:
    return roll.table.draw("inventions", TABLES.inventions)


def _build(roll: Roll, *, treacherous: bool = False) -> Asset:
    """Tell what was made: the player's own idea, or one from the table if they named none."""
    deck = "invent.betrayal" if treacherous else ""
    if name := roll.table.action.get("name").text:
        # A name lifted from "I build a…" is a noun already, and needs no quotes.
        asset = ledger.gear(name, "invention", typed=name != invention_in(roll.table.action.text))
        reveal(roll, deck, item=asset.noun)
        flaw = roll.line("betrayal.flaw") if treacherous else ""
    else:
        row = _draw(roll)
        asset, flaw = ledger.gear(row.name, "invention"), row.flaw
        reveal(roll, deck, item=asset.noun)
        roll.table.tell(f"It {row.does}.")
    episodes.tell_headway(roll)
    if treacherous:
        asset.betrayal, asset.worry = flaw, roll.stake
    return asset
