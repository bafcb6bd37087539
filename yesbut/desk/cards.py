"""Dealing cards from the tables, and changing them: lock, reroll and edit."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import islice

from engine.base import IllegalInput
from engine.decisions import Action
from engine.desk.cards import LONGEST_TEXT, NOTE, Card, Field, Kind
from engine.desk.dealer import Dealer
from engine.games import all_games
from engine.table import Table
from engine.words import quoted, shortened, squeezed
from yesbut import library
from yesbut.desk.background import Background
from yesbut.text import reading
from yesbut.text.words import COMMON, DENIALS, stem, terms, words

# How many times to deal again, for a card that is not on the desk already.
_TRIES = 14
# What stands on a card in place of a model's words.
UNWRITTEN, NO_ANSWER, SEE_BELOW = "…", "No answer came.", "See below."
NOTHING_CLOSER = "The tables had nothing closer to {}. Edit it to suit, or set a model."


def is_unwritten(card: Card) -> bool:
    return card.name == UNWRITTEN or card.get("text") in (UNWRITTEN, NO_ANSWER, SEE_BELOW)


def find_kind(name: str, backgrounds: Sequence[Background]) -> tuple[Background, Kind]:
    """In the first of these games that has such a kind."""
    known: dict[str, None] = {}
    for background in backgrounds:
        for kind in background.desk.kinds.values():
            if {squeezed(name), squeezed(name).removesuffix("s")} & {
                *map(squeezed, (kind.id, kind.form.label, *kind.form.aliases))
            }:
                return background, kind
            known[kind.id.replace("_", "-")] = None
    raise IllegalInput(f"The desk makes no {name[:60]!r}. It makes: {', '.join(known)}.")


def is_free(name: str, background: Background) -> bool:
    """Nobody in the campaign has this name, and it is not a player character's with something added."""
    heroes = (set(words(hero)) for hero in background.brief.heroes)
    return name.casefold() not in background.names and not any(
        hero and hero <= {*words(name)} for hero in heroes
    )


def _covers(theme: str, kind: Kind, row: str) -> bool:
    """One word that a row has nothing for may be the one that it contradicts."""
    asked = set(words(theme)) - set(words(" ".join([kind.form.label, *kind.form.implied])))
    missing = sorted(word for word in asked - COMMON if stem(word) not in terms(row))
    return asked.isdisjoint(DENIALS) and all(
        reading.similarities(word, [row])[0] >= reading.RELATED for word in missing
    )


def _dealt(
    background: Background, kind: Kind, theme: str, seed: int, as_written: bool, ties: Mapping[str, str]
) -> Iterator[Card]:
    """Card after card, through the decks."""
    if kind.make is None:
        raise IllegalInput(
            f"The tables have no such card as a {kind.form.label.lower()}. Write it, or set a model."
        )
    state = background.game.state_type(seed=seed)
    dealer = Dealer(Table(state, Action(move="accept")), theme, as_written=as_written, ties=ties)
    if theme:
        nearness = lru_cache(lambda texts: reading.similarities(theme, texts))
        dealer.nearness = lambda texts: nearness(tuple(texts))
        dealer.covers = lru_cache(partial(_covers, theme, kind))
    while True:
        dealer.drawn, dealer.met = {}, False
        card = kind.card(kind.make(dealer), as_written)
        caveat = NOTHING_CLOSER.format(quoted(shortened(theme, 200))) if theme and not dealer.met else ""
        yield card.model_copy(update={"data": dealer.drawn, "caveat": caveat})
        dealer.dealt += 1


def generate(
    background: Background,
    kind: Kind,
    count: int = 1,
    theme: str = "",
    seed: int = 0,
    as_written: bool = False,
    shown: Collection[Card] = (),
    ties: Mapping[str, str] | None = None,
) -> Iterator[Card]:
    """None that is among `shown` or has come already, while there are others."""
    deck, seen = (
        _dealt(background, kind, theme, seed, as_written, ties or {}),
        {_title(each) for each in shown},
    )
    for at in range(count):
        for card in islice(deck, _TRIES):
            if _title(card) not in seen and is_free(card.name, background):
                break
        own = background.mixins(f"{seed}|{at}").get(kind.form.mixin, "")
        if own and own not in seen and is_free(own, background):
            mixed = kind.form.beside_mixin | {"name": own}
            # The row that it was dealt from has nothing to do with it now.
            loose = next(space.ties for space in kind.form.fields if space.key == "name")
            data = {tie: row for tie, row in card.data.items() if tie not in loose}
            card = rewritten(card, mixed).changed("name", own=True).model_copy(update={"data": data})
        seen.add(_title(card))
        yield card


def _title(card: Card) -> str:
    return card.name or card.fields[0].text


def reroll(
    background: Background, card: Card, theme: str, seed: int, as_written: bool = False
) -> Card | None:
    """A new card round the locked fields and in keeping with them, or None if the tables have none."""
    kind, kept = background.desk.kinds[card.kind], {each.key for each in card.fields if card.is_locked(each)}
    if len(kept) == len(card.fields):
        raise IllegalInput("Every field is locked. Unlock one first.")
    held = {tie for space in kind.form.fields if space.key in kept for tie in space.ties}
    # A field that no row is behind keeps all that would have to agree with it.
    kept |= {space.key for space in kind.form.fields if (held - card.data.keys()).intersection(space.ties)}
    ties = {tie: row for tie, row in card.data.items() if tie in held}
    old = {each.key: each for each in card.fields if each.key in kept}
    for new in islice(_dealt(background, kind, theme, seed, as_written, ties), _TRIES) if kind.make else ():
        # Some of a card's texts mention its name, and must follow the name that stands.
        name = card.name if "name" in kept else new.name
        fields = [
            _renamed(old[each.key], card.name, name) if each.key in old else _renamed(each, new.name, name)
            for each in new.fields
        ]
        listed = [each.text for each in fields if each.among]
        differs = any(each.text != card.get(each.key) for each in fields)
        if differs and len({*listed}) == len(listed) and ("name" in kept or is_free(name, background)):
            data = {tie: row for tie, row in new.data.items() if tie in ties or tie not in held}
            return new.model_copy(update={"fields": fields, "data": data})
    return None


def _renamed(field: Field, old: str, new: str) -> Field:
    if field.key == "name" or field.choices or not old or not new or old == new:
        return field
    text = re.sub(rf"(?<!\w){re.escape(old)}(?!\w)", lambda _: new, field.text)
    return field.model_copy(update={"text": text[: field.longest]})


def rewritten(card: Card, texts: Mapping[str, str]) -> Card:
    """The card with these texts checked and set, and a new name carried into the rest."""
    name = card.field("name").reading(texts["name"]).text if "name" in texts else card.name
    fields = [
        each.reading(texts[each.key]) if each.key in texts else _renamed(each, card.name, name)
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
    own = [each for each in card.fields if not each.under and each.text]
    labels = Counter(each.label for each in own)
    return {each.key: each.label if labels[each.label] == 1 else shortened(each.text, 30) for each in own}


def note(label: str, text: str) -> Card:
    field = Field(key="text", label="Text", text=shortened(text, LONGEST_TEXT))
    return Card(kind=NOTE, label=label, fields=[field])


def roll_own(table: library.RandomTable, count: int, seed: int) -> list[Card]:
    """Rolls on one of the user's tables."""
    rows = (library.roll(table, f"desk|{seed}|{at}") for at in range(count))
    return [note(table.name, row.text + (f" ({row.detail})" if row.detail else "")) for row in rows]


def warm_up() -> None:
    """Blocks until the meaning model, if there is to be one, has read the rows that themes meet."""
    reading.wait()
    for background in (Background(game) for game in all_games() if game.desk):
        for kind in background.desk.dealt:
            next(generate(background, kind, theme=background.desk.tables.example))
