"""Dealing cards, and changing them: lock, reroll and edit."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from engine.base import IllegalInput
from engine.decisions import check_text
from engine.desk import LONGEST_TEXT, NOTE, Card, Field, Hand, Kind, checked
from engine.game import Game
from engine.games import REGISTRY, get_game
from yesbut import library
from yesbut.campaign import Store
from yesbut.desk.phrases import as_noun
from yesbut.desk.situation import LONGEST_LINE, desk_of, nearest_spot, plain
from yesbut.library.items import shorten
from yesbut.text import reading

# A title is nobody's name.
_TITLES = {"dr", "mr", "mrs", "ms", "professor", "the", "of", "von", "old", "little", "doctor", "captain"}


def find_kind(name: str, game_id: str = "") -> tuple[Game[Any], Kind]:
    """With no game given, the first game that has such a kind."""
    known = []
    for game in map(get_game, [game_id] if game_id else REGISTRY):
        for kind in desk_of(game).kinds if game.desk or game_id else ():
            names = {plain(each) for each in (kind.id, kind.name, *kind.aliases)}
            if names & {plain(name), plain(name).removesuffix("s")}:
                return game, kind
            known.append(kind.id.replace("_", "-"))
    raise IllegalInput(f"The desk makes no {name[:60]!r}. It makes: {', '.join(known)}.")


def taken_names(game: Game[Any], state: Any) -> set[str]:
    """The names in a campaign, and each word of a player character's, folded."""
    if state is None:
        return set()
    heroes = [hero.casefold() for hero in game.brief(state).heroes]
    words = {word for hero in heroes for word in re.findall(r"[\w'’-]+", hero)} - _TITLES
    return {*heroes, *words, *(name.casefold() for name in desk_of(game).names(state))}


def _hand(game: Game[Any], kind: Kind, about: str, seed: int, state: Any) -> Hand:
    about = check_text(about, LONGEST_LINE)
    gists = list(kind.gists()) if about else []
    return Hand(
        seed,
        fit=dict(zip(gists, reading.similarities(about, gists) if gists else [], strict=True)),
        spot=nearest_spot(about, desk_of(game).spots()),
        subject=as_noun(about),
        taken=taken_names(game, state),
    )


def generate(
    game: Game[Any],
    kind: Kind,
    count: int = 1,
    about: str = "",
    seed: int = 0,
    state: Any = None,
    store: Store | None = None,
    seen: Counter[str] | None = None,
) -> Iterator[Card]:
    """`seen` counts the rows dealt so far. Pass the same one again to go on through the deck."""
    hand = _hand(game, kind, about, seed, state)
    hand.seen = Counter() if seen is None else seen
    for at in range(count):
        hand.mixins = library.mixins(store, f"desk|{seed}|{at}") if store else {}
        yield kind.make(hand)


def sequel(game: Game[Any], card: Card, seed: int, state: Any = None) -> Sequence[Card]:
    _, kind = find_kind(card.kind, game.id)
    if kind.sequel is None:
        raise IllegalInput("No other cards go with this one.")
    return kind.sequel(_hand(game, kind, "", seed, state), card)


def is_locked(card: Card, field: Field) -> bool:
    return card.field(field.under or field.key).locked


def reroll(
    game: Game[Any], card: Card, about: str, seed: int, state: Any = None, seen: Counter[str] | None = None
) -> Card:
    """A new card round the locked fields, and in keeping with them."""
    kept = {each.key: each for each in card.fields if is_locked(card, each)}
    if len(kept) == len(card.fields):
        raise IllegalInput("Every field is locked. Unlock one first.")
    _, kind = find_kind(card.kind, game.id)
    hand = _hand(game, kind, about, seed, state)
    hand.seen = Counter() if seen is None else seen
    hand.ties = {key: value for each in kept.values() for key, value in each.ties.items()}
    for _ in range(5):
        new = kind.make(hand)
        # Some of a card's texts mention its name, and must follow the name that stands.
        name = card.name if "name" in kept else new.name
        fields = [
            _renamed(kept[each.key], card.name, name) if each.key in kept else _renamed(each, new.name, name)
            for each in new.fields
        ]
        if [each.text for each in fields] != [each.text for each in card.fields]:
            break
    return new.model_copy(update={"fields": fields})


def _renamed(field: Field, old: str, new: str) -> Field:
    if field.key == "name" or field.choices or not old or old == new:
        return field
    text = re.sub(rf"(?<!\w){re.escape(old)}(?!\w)", lambda _: new, field.text)
    return field.model_copy(update={"text": text[: field.longest]})


def rewritten(card: Card, texts: Mapping[str, str]) -> Card:
    """The card with these texts checked and set, and a new name carried into the rest."""
    name = checked(card.field("name"), texts["name"]).text if "name" in texts else card.name
    fields = [
        checked(each, texts[each.key]) if each.key in texts else _renamed(each, card.name, name)
        for each in card.fields
    ]
    return card.model_copy(update={"fields": fields})


def edit(card: Card, texts: Mapping[str, str]) -> Card:
    """What the GM has written is locked as well, so that no reroll loses it."""
    changes = {key: text for key, text in texts.items() if " ".join(text.split()) != card[key]}
    card = rewritten(card, changes)
    for key in changes:
        card = card.changed(key, edited=True).changed(card.field(key).under or key, locked=True)
    return card


def lockable(card: Card) -> dict[str, str]:
    """Field key to what to call it. Where fields share a label, their text tells them apart."""
    own = [each for each in card.fields if not each.under]
    labels = Counter(each.label for each in own)
    return {each.key: each.label if labels[each.label] == 1 else shorten(each.text, 30) for each in own}


def note(label: str, text: str) -> Card:
    return Card(
        kind=NOTE, label=label, fields=[Field(key="text", label="Text", text=shorten(text, LONGEST_TEXT))]
    )


def roll_own(table: library.RandomTable, count: int, seed: int) -> list[Card]:
    """Rolls on one of the user's tables."""
    rows = (library.roll(table, f"desk|{seed}|{at}") for at in range(count))
    return [note(table.name, row.text + (f" ({row.detail})" if row.detail else "")) for row in rows]
