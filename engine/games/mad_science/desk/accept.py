"""Mad Science at the GM desk, and how its cards enter a campaign."""

import re
from collections.abc import Callable
from functools import cache

from engine.base import IllegalInput
from engine.desk import IDEA, LONGEST_NAME, NOTE, Card, Desk, offered
from engine.facts import Cued
from engine.games.mad_science.beat import Beat, lead_beat
from engine.games.mad_science.content import TABLES, Being, RivalRow
from engine.games.mad_science.desk.cards import FLAWED, KINDS
from engine.games.mad_science.desk.content import tables
from engine.games.mad_science.desk.ideas import ANGLES, ideas
from engine.games.mad_science.rules import ledger, madness, stroll
from engine.games.mad_science.state import OBSTACLES, Ally, Burden, Lab, Obstacle, Owed
from engine.games.mad_science.story import episodes
from engine.table import Table
from engine.words import tidy, upper_first


@cache
def desk() -> Desk[Lab]:
    return Desk(
        kinds=KINDS,
        angles=ANGLES,
        ideas=ideas,
        spots=lambda: {key: spot.words.split() for key, spot in tables().spots.items()},
        deeds=lambda: {key: deed.cues.split(", ") for key, deed in tables().deeds.items()},
        lexicon=lambda: {role: words.split() for role, words in tables().lexicon.items()},
        names=_names,
        example="Rewiring the robot on the roof, in a storm",
    )


def _names(state: Lab) -> list[str]:
    return [*(each.name for each in state.scientists), *(each.name for each in state.allies)]


def accept(table: Table[Lab]) -> None:
    card = offered(table.action)
    if card.kind not in _ENTER:
        raise IllegalInput("That card belongs to another game.")
    table.report(Cued())
    _ENTER[card.kind](lead_beat(table), card)


def _name(beat: Beat, card: Card) -> str:
    """As it stands in a sentence."""
    if card["name"].casefold() in {name.casefold() for name in _names(beat.state)}:
        raise IllegalInput(f"This campaign already has someone called {card['name']}. Change the name first.")
    return re.sub(r"^The ", "the ", card["name"])


def _idea(beat: Beat, card: Card) -> None:
    state, table, story = beat.state, beat.table, card["text"]
    beat = Beat(table, state.scientist(card.data.get("who", "")) or state.lead)
    effect, label = card.data.get("effect"), tidy(card.data.get("label", ""))[: 2 * LONGEST_NAME]
    table.tell(story)
    if card.field("effect").edited:
        # The rules cannot read the GM's own wording, and must not deal what the card no longer says.
        table.note(f"The GM rules: {card['effect']} (Correct the sheet to match.)")
    elif effect == "told":
        table.note(card["effect"].rstrip("."))
    elif effect == "danger":
        ledger.shift_danger(beat, 1, "the GM’s move")
    elif effect in ("feeling", "madness") and not ledger.can_feel(beat):
        raise IllegalInput(f"{beat.who.name} is Mad already, and marks no Feelings.")
    elif effect == "feeling":
        ledger.mark_feeling(beat, "the GM’s move")
    elif effect == "madness":
        madness.go_mad(beat, "disaster")
    elif effect in ("lose_asset", "betrayal"):
        named = [each for each in beat.who.assets if each.noun == label]
        if not (assets := named or ([] if effect == "betrayal" else beat.who.spendable)):
            raise IllegalInput(f"{beat.who.name} has no such Asset to lose.")
        ledger.lose_asset(beat, table.choose_from("asset", "Which Asset is lost?", assets, lambda a: a.name))
        ledger.shift_danger(beat, int(effect == "betrayal"), "betrayed")
    elif effect in ("injury", "reputation") and label:
        ledger.gain_burden(beat, Burden(name=label, kind="injury" if effect == "injury" else "reputation"))
    elif effect == "hurt_other" and (ally := state.ally(label)):
        ally.hurt = True
        table.note(f"{upper_first(label)} is hurt, and cannot help until they have rested", "costs")
    elif effect in ("hurt_other", "enemy") and label:
        ledger.make_enemy(beat, label)
    elif effect == "condition" and label:
        ledger.gain_ally(beat, Ally(name=label))
        ledger.owe(beat, Owed(kind="condition", who=label, text=story))
    else:
        raise IllegalInput("That card has no effect that the rules know.")
    madness.check_feelings(table)
    episodes.carry_on(table)


def _discovery(beat: Beat, card: Card) -> None:
    ledger.learn(beat, card["text"], "analyze")


def _invention(beat: Beat, card: Card) -> None:
    who = beat.table.choose_from("who", "Who gets it?", beat.state.scientists, lambda each: each.name)
    name = card["name"]
    asset = ledger.gear(name[0].lower() + name[1:] if name[1:].islower() else name, "invention")
    if card["flawed"] == FLAWED[1]:
        flaw = card["flaw"].rstrip(".")
        asset.betrayal = flaw[3:] if flaw.startswith("It ") else f"turns on you: {flaw}"
    beat.table.tell(f"Here is {asset.noun}. {card['does']}")
    ledger.gain_asset(Beat(beat.table, who), asset)


def _meet(beat: Beat, obstacle: Obstacle) -> None:
    """The episode's own obstacle waits, as it does for a scene of the player's own."""
    episodes.step_aside(beat.state)
    beat.state.obstacle = obstacle
    stroll.open_passage(beat)
    stroll.show(beat, obstacle)
    beat.table.note(f"In the way: {obstacle.name}", "detours")
    episodes.prompt_player(beat.table)


def _strange_being(beat: Beat, card: Card) -> None:
    being = Being(
        name=_name(beat, card), **{key: card[key] for key in ("text", "common", "problem", "condition")}
    )
    beat.remember("cast", being.name, f"Met in {beat.state.place.name}. {being.text}")
    _meet(beat, Obstacle(name=being.name, kind="being", text=being.text, being=being))


def _obstacle(beat: Beat, card: Card) -> None:
    row = next((row for row in TABLES.obstacles if row.name == card.data.get("row")), None)
    name = _name(beat, card)
    same = row if row and row.name == name else None
    _meet(
        beat,
        Obstacle(
            name=name, kind=row.kind if row else "thing", text=card["text"], ideas=same.ideas if same else {}
        ),
    )


def _rival(beat: Beat, card: Card) -> None:
    """They take over this episode, or begin the next. In free play they simply turn up."""
    state, episode = beat.state, beat.state.episode
    rival = RivalRow(name=_name(beat, card), **{key: card[key] for key in ("about", "meddles", "finale")})
    if episode and episode.stage >= OBSTACLES:
        raise IllegalInput("It is the finale, and too late for another rival.")
    beat.remember("cast", rival.name, f"A rival. {rival.about}")
    if episode:
        episode.rival, episode.rematch, episode.secret = rival, False, ""
        beat.table.note(f"This episode’s rival is now {rival.name}", "episodes", rival.about)
    elif state.free_play:
        _meet(beat, Obstacle(name=rival.name, kind="person", text=f"{rival.about} {rival.finale}"))
    else:
        state.nemesis, state.next_rival = None, rival
        episodes.start_episode(beat.table)


def _note(beat: Beat, card: Card) -> None:
    beat.table.note("From the GM desk", story=card["text"])
    beat.remember("thread", card["text"][:60], card["text"])


_ENTER: dict[str, Callable[[Beat, Card], None]] = {
    IDEA: _idea,
    NOTE: _note,
    "discovery": _discovery,
    "invention": _invention,
    "strange_being": _strange_being,
    "obstacle": _obstacle,
    "rival": _rival,
}
