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
from engine.games.mad_science.rules import madness, stroll
from engine.games.mad_science.rules.effects import (
    AnyEffect,
    Betray,
    GainAlly,
    GainAsset,
    GainBurden,
    GoMad,
    HurtSomeone,
    Learn,
    LoseAsset,
    MakeEnemy,
    MarkFeeling,
    Narrate,
    Owe,
    ShiftDanger,
)
from engine.games.mad_science.state import OBSTACLES, Lab, Obstacle
from engine.games.mad_science.story import episodes, pace, scenes
from engine.games.mad_science.story.offers import Offer
from engine.notes import Note
from engine.table import Table
from engine.words import shortened, tidy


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
    state, table = beat.state, beat.table
    beat = Beat(table, state.scientist(card.data.get("who", "")) or state.lead)
    table.tell(card["text"])
    if card.field("effect").edited:
        # The rules cannot read the GM's own wording, and must not deal what the card no longer says.
        table.note(f"The GM rules: {card['effect']} (Correct the sheet to match.)")
    else:
        effect = _effect(beat, card).having(who=beat.who.name)
        if card.data.get("missed"):
            beat.take(MarkFeeling(who=beat.who.name, why="a 6−"))
        if isinstance(effect, Owe) and effect.sort == "condition":
            beat.take(GainAlly(name=effect.name))
        effect.apply(table)
    madness.check_feelings(table)
    pace.carry_on(table)


def _effect(beat: Beat, card: Card) -> AnyEffect:
    sort, label = card.data.get("effect", ""), tidy(card.data.get("label", ""))[: 2 * LONGEST_NAME]
    asset = next((each.name for each in beat.who.assets if label in (each.noun, each.name)), "")
    if sort == "lose_asset" and not asset and beat.who.spendable:
        asset = beat.table.choose_from(
            "asset", "Which Asset is lost?", beat.who.spendable, lambda a: a.name
        ).name
    effects: dict[str, AnyEffect] = {
        "told": Narrate(name=card["effect"].rstrip(".")),
        "danger": ShiftDanger(),
        "feeling": MarkFeeling(),
        "madness": GoMad(way="disaster"),
        "lose_asset": LoseAsset(name=asset),
        "betrayal": Betray(name=asset),
    }
    if label:
        effects |= {
            "injury": GainBurden(name=label, sort="injury"),
            "reputation": GainBurden(name=label, sort="reputation"),
            "hurt_other": HurtSomeone(name=label),
            "enemy": MakeEnemy(name=label),
            "condition": Owe(name=label, sort="condition", text=card["text"]),
        }
    if sort not in effects:
        raise IllegalInput("That card has no effect that the rules know.")
    return effects[sort]


def _discovery(beat: Beat, card: Card) -> None:
    beat.table.note(Learn().receipt(None), "analyze")
    Learn(text=card["text"]).apply(beat.table)


def _invention(beat: Beat, card: Card) -> None:
    who = beat.table.choose_from("who", "Who gets it?", beat.state.scientists, lambda each: each.name)
    name, common = card["name"], card["name"][1:].islower()
    gain = GainAsset(
        who=who.name,
        name=name.lower() if common else name,
        sort="invention",
        text=card["does"],
        common=common,
    )
    if card["flawed"] == FLAWED[1]:
        flaw = card["flaw"].rstrip(".")
        gain = gain.having(
            treacherous=True, flaw=flaw[3:] if flaw.startswith("It ") else f"turns on you: {flaw}"
        )
    beat.table.tell(f"Here is {gain.asset.noun}. {card['does']}")
    gain.apply(beat.table)


def _meet(beat: Beat, obstacle: Obstacle) -> None:
    """The episode's own obstacle waits, as it does for a Stroll Right In."""
    scenes.step_aside(beat.state)
    beat.cue("scene")
    beat.fix("obstacle.given", name=obstacle.name, said=obstacle.text)
    beat.table.tell(obstacle.text)
    stroll.face(beat, obstacle)
    beat.table.note(f"In the way: {obstacle.name}", "detours")
    pace.prompt_player(beat.table)


def _strange_being(beat: Beat, card: Card) -> None:
    being = Being(
        name=_name(beat, card), **{key: card[key] for key in ("text", "common", "problem", "condition")}
    )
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
    beat.table.write(Note(kind="person", name=rival.name, text=rival.about, attitude="hostile"))
    if episode:
        episode.rival, episode.rematch = rival, False
        beat.table.note(f"This episode’s rival is now {rival.name}", "episodes", rival.about)
    elif state.free_play:
        _meet(beat, Obstacle(name=rival.name, kind="person", text=f"{rival.about} {rival.finale}"))
    else:
        beat.cue("opening" if beat.table.action.gm else "scene")
        episodes.start_episode(beat, Offer(rival=rival))


def _note(beat: Beat, card: Card) -> None:
    beat.table.note("From the GM desk", story=card["text"])
    beat.table.write(Note(kind="fact", name=shortened(card["text"], 60), text=card["text"]))


_ENTER: dict[str, Callable[[Beat, Card], None]] = {
    IDEA: _idea,
    NOTE: _note,
    "discovery": _discovery,
    "invention": _invention,
    "strange_being": _strange_being,
    "obstacle": _obstacle,
    "rival": _rival,
}
