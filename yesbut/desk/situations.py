"""Reading a GM's line with no model. It takes only names that the campaign or the tables know."""

import re
from collections.abc import Sequence

from engine.desk.ideas import Angle, Reading, Spot
from yesbut.desk.background import Background
from yesbut.text.words import COMMON, words

# Of several people, the one whom a move is made against is named within this many words of whoever makes it.
_NEAR = 4
_WITHIN = ("in", "inside", "on", "at", "through", "across", "under", "up", "along")
_AWAY = ("to", "for", "from", "about", "towards")


def read(line: str, angle: Angle, background: Background) -> Reading:
    said, brief = words(line), background.brief
    heroes = sorted((at, name) for name in brief.heroes if (at := _place(name, said, brief.heroes)) >= 0)
    # In "Hask's bodyguard", it is not Hask.
    owners = set(words(" ".join(re.findall(r"(\w+)['’]s\b", line))))
    heroes = [each for each in heroes if owners.isdisjoint(words(each[1]))] or heroes
    # Where several are named, the first is not always the one who acts.
    start, who = heroes[0] if len(heroes) == 1 else (0, brief.heroes[0] if len(brief.heroes) == 1 else "")
    named = [entry for entry in background.mentioned(line) if entry.name not in brief.heroes]
    people = {
        entry.name: words(line[: where.start])
        for entry, where in reversed(background.people(line))
        if entry.name and (angle.spoken or entry.attitude != "friendly")
    }
    end = start + len(words(who)) * bool(heroes)
    near = {
        name: before[-1:] for name, before in reversed(people.items()) if start <= len(before) < end + _NEAR
    }
    # The only other person in the line is the one, wherever they stand in it.
    likely = near or (people if len(people) == 1 else {})
    against = (name for name, before in likely.items() if _is_faced(before, angle))
    places = [each.name for each in named if each.kind == "place"]
    places += [word for word in said if spot_of(word, background)]
    places = [name for name in places if _is_setting(_place(name, said, ()), said)]
    return Reading(
        who=who,
        against=next(against, "") if angle.against and len(heroes) < 2 else "",
        where=next(iter(places), ""),
        stake=next((each.name for each in named if each.kind == "thing"), ""),
    )


def _is_faced(before: Sequence[str], angle: Angle) -> bool:
    """Someone who is spoken of, or fought for, is not the other side. Someone who is spoken to is."""
    return set(before[-2:]).isdisjoint(_AWAY) or (angle.spoken and before[-1] == "to")


def _is_setting(at: int, said: Sequence[str]) -> bool:
    """A place that is only spoken of, or made for, is not where they are."""
    before = [word for word in said[max(at - _NEAR, 0) : max(at, 0)] if word in (*_WITHIN, *_AWAY)]
    return bool(before) and before[-1] in _WITHIN


def spot_of(where: str, background: Background) -> Spot | None:
    said = set(words(where))
    return next(
        (spot for spot in background.desk.tables.spots.values() if said & set(spot.words.split())), None
    )


def _place(name: str, said: Sequence[str], others: Sequence[str]) -> int:
    """Where the line first has a word of this name that no other shares, or -1."""
    shared = {word for other in others if other != name for word in words(other)}
    own = set(words(name)) - shared - COMMON
    return next((at for at, word in enumerate(said) if word in own), -1)
