"""After the dice: the GM picks from the hand, invents what is left open, and tells the turn."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from engine import runner
from engine.decisions import Answer
from engine.runner import Step
from engine.sheet import Suggestion
from engine.terms import LONGEST_NAME, LONGEST_TEXT, Blank, Branch, made_in
from yesbut.gm import entries
from yesbut.gm.calls import Asking, Unusable, plain
from yesbut.gm.prompts import Prompter, Situation
from yesbut.gm.replies import Result

_INCOMPLETE = "The model left something out, so the house GM added it."


@dataclass(frozen=True)
class Decided:
    answer: Answer
    story: str
    ideas: list[Suggestion]
    notice: str


def decide(situation: Situation, at: Step[Any], asking: Asking, turned_down: Sequence[str] = ()) -> Decided:
    game, hand = situation.game, runner.terms(situation.game, at)
    prompter = Prompter(situation, asking.settings)
    data = _terms(hand) | {"turned_down": turned_down, "action": at.pending and at.pending.action}
    reply = asking.ask(partial(prompter.build, "gm/result.j2", data), Result, 0.9)
    asking.problem = prompter.renderer.problem
    pick = reply.pick if len(hand) > 1 else 0
    if not 0 <= pick < len(hand):
        raise Unusable("The model picked a card that was not in its hand")
    blanks = hand[pick].blanks
    made = {each.key.strip("<>"): each for each in reply.made}
    fields: dict[str, str] = {}
    for blank in blanks:
        if each := made.get(blank.key):
            name, text = entries.line(each.name, LONGEST_NAME), entries.line(each.text, LONGEST_TEXT)
            parts = {"name": name, "text": text, "kind": each.kind if each.kind in blank.kinds else ""}
            fields |= {f"{blank.key}.{part}": value for part, value in parts.items() if value}
    answer = Answer(
        picks=[str(pick)],
        fields=fields,
        notes=entries.notes(reply, game.brief(at.state).heroes, situation.context.entries),
        again=len(turned_down),
    )
    # The terms stand for each blank by its key in angle brackets. A draft's story has those too, and a weak
    # model may copy them.
    names = {blank.key: (made_in(answer, blank) or blank).name for blank in blanks}
    names |= {f"{blank.key}.text": (made_in(answer, blank) or blank).text for blank in blanks}
    named = partial(re.sub, r"<([\w.]+)>", lambda key: names.get(key[1]) or key[0])
    if not (story := plain(named(reply.story))):
        raise Unusable("The model's reply had no story in it")
    left_out = [named(blank.story) for blank in blanks if blank.story and not made_in(answer, blank)]
    story = "\n\n".join(filter(None, [story, " ".join(left_out)]))
    return Decided(answer, story, entries.ideas(reply, game), _INCOMPLETE if left_out else "")


def retell(situation: Situation, said: str, receipts: Sequence[str], story: str, asking: Asking) -> str:
    prompter = Prompter(situation, asking.settings)
    data = {"said": said, "receipts": receipts, "story": story}
    reply = asking.ask(partial(prompter.build, "gm/retell.j2", data), Result, 0.9)
    if not (again := plain(reply.story)):
        raise Unusable("The model's reply had no story in it")
    return again


def _terms(hand: Sequence[Branch]) -> dict[str, Any]:
    """What every card shares is said once: before the hand if it comes first, and otherwise after it."""
    first = hand[0]
    shared = [term for term in first.terms if all(term in each.terms for each in hand)]
    opening = next((at for at, term in enumerate(first.terms) if term not in shared), len(first.terms))
    common = [blank for blank in first.blanks if all(_asks(blank, each) for each in hand)]
    keys = {blank.key for blank in common}
    cards = [
        {
            "terms": [term for term in each.terms if term not in shared],
            "blanks": [blank for blank in each.blanks if blank.key not in keys],
        }
        for each in hand
    ]
    questions = {each.question for each in hand}
    return {
        "cue": next(iter(first.cues), None),
        "tasks": list(dict.fromkeys(re.sub(r"\W", "_", cue.task) for each in hand for cue in each.cues)),
        "before": shared[:opening],
        "after": shared[opening:],
        "cards": cards if len(hand) > 1 else [],
        "blanks": common,
        "question": first.question if len(questions) == 1 else "",
    }


def _asks(blank: Blank, branch: Branch) -> bool:
    return any(
        (each.key, each.ask, each.kinds) == (blank.key, blank.ask, blank.kinds) for each in branch.blanks
    )
