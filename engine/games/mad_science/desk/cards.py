"""Mad Science's cards: what the tables write on each, and what it becomes in a campaign."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from engine.base import IllegalInput
from engine.content import load
from engine.desk.cards import Card, Form, Kind, option, with_options
from engine.desk.dealer import Dealer
from engine.games.mad_science import script
from engine.games.mad_science.beat import ANYWHERE, Beat, lead_beat
from engine.games.mad_science.rules import stroll
from engine.games.mad_science.rules.effects import GainAsset, Learn
from engine.games.mad_science.state import OBSTACLES, Lab, Obstacle
from engine.games.mad_science.story import episodes, pace, scenes
from engine.games.mad_science.story.offers import Offer
from engine.games.mad_science.tables import TABLES, Being, RivalRow
from engine.notes import Note
from engine.table import Table
from engine.words import fill, slots, upper_first

Texts = dict[str, str]

_NOUNS = ANYWHERE | {
    "rival": "your rival",
    "prize": "the prize",
    "grounding": "your Grounding",
    "mania": "your Mania",
}
_TARGETS = {"someone": "the stranger", "thing": "the specimen"}


@cache
def _forms() -> dict[str, Form]:
    forms = load(Path(__file__).with_name("cards.yaml"), dict[str, Form])
    prompts = {str(number): text for number, text in stroll.PROMPTS.items()}
    return forms | {"obstacle": with_options(forms["obstacle"], "prompt", prompts)}


def kinds() -> list[Kind]:
    def kind(make: Callable[[Dealer], Texts], enter: Callable[[Beat, Card], None]) -> Kind:
        return Kind(
            make.__name__, _forms()[make.__name__], lambda table, card: enter(lead_beat(table), card), make
        )

    return [
        kind(discovery, _learn),
        kind(invention, _gain),
        kind(strange_being, _meet_being),
        kind(rival, _meet_rival),
        kind(obstacle, _meet_obstacle),
    ]


def discovery(dealer: Dealer) -> Texts:
    rows = [row for row in TABLES.discoveries if slots(row.text) <= {*_NOUNS, "target"}]
    if "about" in dealer.ties:
        about = dealer.draw("about", sorted({row.about for row in rows}))
        rows = [row for row in rows if row.about == about]
    row = dealer.draw("discovery", rows, lambda row: row.text)
    dealer.note("about", row.about)
    return {"text": fill(row.text, _NOUNS | {"target": _TARGETS.get(row.about, "it")}), "about": row.about}


def invention(dealer: Dealer) -> Texts:
    row = dealer.draw("invention", TABLES.inventions, lambda row: f"{row.name}: it {row.does}")
    return {"name": upper_first(row.name), "does": f"It {row.does}.", "flaw": f"It {row.flaw}."}


def strange_being(dealer: Dealer) -> Texts:
    row = dealer.draw("being", TABLES.beings, lambda row: f"{row.name}. {row.text}")
    return row.model_dump(include={"text", "common", "problem", "condition"}) | {
        "name": upper_first(row.name)
    }


def rival(dealer: Dealer) -> Texts:
    row = dealer.draw("rival", TABLES.rivals, lambda row: row.about)
    return row.model_dump(include={"about", "meddles", "finale"}) | {"name": upper_first(row.name)}


def obstacle(dealer: Dealer) -> Texts:
    rows = [row for row in TABLES.obstacles if slots(row.text) <= _NOUNS.keys()]
    if "prompt" in dealer.ties:
        prompt = dealer.draw("prompt", sorted({str(row.prompt) for row in rows}))
        rows = [row for row in rows if str(row.prompt) == prompt]
    row = dealer.draw("obstacle", rows, lambda row: row.text)
    dealer.note("prompt", str(row.prompt))
    return {
        "name": upper_first(row.name),
        "text": fill(row.text, _NOUNS),
        "kind": row.kind,
        "prompt": str(row.prompt),
    }


def _name(state: Lab, card: Card) -> str:
    """As it stands in a sentence."""
    if state.scientist(card["name"]) or state.ally(card["name"]):
        raise IllegalInput(script.refusal("name_in_use", name=card["name"]))
    return re.sub(r"^The ", "the ", card["name"])


def _learn(beat: Beat, card: Card) -> None:
    beat.table.note(Learn().receipt(None), "analyze")
    Learn(text=card["text"]).apply(beat.table)


def _gain(beat: Beat, card: Card) -> None:
    who = beat.table.choose_from("who", script.question("who_gets"), beat.state.scientists)
    name, common = card["name"], card["name"][1:].islower()
    gain = GainAsset(
        who=who.name,
        name=name.lower() if common else name,
        sort="invention",
        text=card["does"],
        common=common,
    )
    if option(_forms()["invention"], card, "flawed") == "flawed" and (flaw := card["flaw"].rstrip(".")):
        gain = gain.having(
            treacherous=True,
            flaw=flaw[3:] if flaw.startswith("It ") else script.label("turns_on_you", flaw=flaw),
        )
    beat.table.tell(script.label("here_is", noun=gain.asset.noun, does=card["does"]))
    gain.apply(beat.table)


def _meet(beat: Beat, obstacle: Obstacle) -> None:
    """The episode's own obstacle waits, as it does for a Stroll Right In."""
    table: Table[Lab] = beat.table
    scenes.step_aside(beat.state)
    beat.cue("scene")
    beat.fix("obstacle.given", name=obstacle.name, said=obstacle.text)
    table.tell(obstacle.text)
    stroll.face(beat, obstacle)
    table.note(script.receipt("in_the_way", name=obstacle.name), "detours")
    pace.prompt_player(table)


def _meet_being(beat: Beat, card: Card) -> None:
    parts = {key: card[key] for key in ("text", "common", "problem", "condition")}
    being = Being(name=_name(beat.state, card), **parts)
    _meet(beat, Obstacle(name=being.name, kind="being", text=being.text, being=being))


def _meet_obstacle(beat: Beat, card: Card) -> None:
    name = _name(beat.state, card)
    row = next((row for row in TABLES.obstacles if row.name == name), None)
    kind = option(_forms()["obstacle"], card, "kind") if card.get("kind") else row.kind if row else "thing"
    parts = {"name": name, "kind": kind, "text": card["text"], "ideas": row.ideas if row else {}}
    _meet(beat, Obstacle.model_validate(parts))


def _meet_rival(beat: Beat, card: Card) -> None:
    """They take over this episode, or begin the next. In free play they simply turn up."""
    state, episode = beat.state, beat.state.episode
    rival = RivalRow(name=_name(state, card), **{key: card[key] for key in ("about", "meddles", "finale")})
    if episode and episode.stage >= OBSTACLES:
        raise IllegalInput(script.refusal("too_late_for_rival"))
    beat.table.write(Note(kind="person", name=rival.name, text=rival.about, attitude="hostile"))
    if episode:
        episode.rival, episode.rematch = rival, False
        beat.table.note(script.receipt("new_rival", name=rival.name), "episodes", rival.about)
    elif state.free_play:
        _meet(beat, Obstacle(name=rival.name, kind="person", text=f"{rival.about} {rival.finale}"))
    else:
        beat.cue("opening" if beat.table.action.gm else "scene")
        episodes.start_episode(beat, Offer(rival=rival))
