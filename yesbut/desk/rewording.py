"""The narrator's role at the desk: a model rewords the tables' cards, and their mechanics stand."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from engine.base import IllegalInput
from engine.desk.cards import Card, Kind
from engine.desk.ideas import VERBATIM, Ask
from yesbut.desk import cards, ideas
from yesbut.desk.background import Background
from yesbut.desk.requests import Conversation, Deliver, Outcome
from yesbut.gm.narrator.cards import complete, read_fields
from yesbut.llm.protocol.transport import Cancelled
from yesbut.llm.settings import Settings
from yesbut.text import sentences

_UNUSABLE = "The model's idea could not be used."
_LONGEST_SITUATION = 600
_SHORTEST_IDEA, _LONGEST_IDEA = 15, 500


@dataclass(frozen=True)
class Rewording:
    background: Background
    settings: Settings
    cancelled: Cancelled = None

    def ideas(self, ask: Ask, deliver: Deliver, talk: Conversation, drafts: Sequence[Card]) -> Outcome:
        outcome = Outcome()
        asked = {"situation": _clip(ask.situation), "asked": ideas.heading(ask, self.background)}
        if talk.question:
            earlier = [sentences.clip(card["text"], 250) for _, card in talk.offered[-5:] if card.get("text")]
            data = asked | {"earlier": earlier, "question": _clip(talk.question)}
            outcome.answer = sentences.clean(self._ask("chat", data, 220, outcome))
            return outcome
        leads = self.background.desk.tables.moves[ask.move].results[ask.outcome].leads
        for at, card in enumerate(drafts):
            # The game's own lead tells the result, so that the model cannot change it.
            lead = next((f"{each}." for each in leads if card["text"].startswith(f"{each}.")), "")
            draft = card["text"].removeprefix(lead).strip()
            if "own" in card.data or VERBATIM in card.data:
                deliver(at, card)
                continue
            needs = card.data.get("label", "") if card.data.get("label", "") in draft else ""
            wanted = {"outcome": ask.outcome, "prompt": ask.prompt, "tone_wanted": card.data["tone"]}
            wanted |= {"lead": lead, "draft": draft, "needs": needs, "effect": card["effect"]}
            text = _told(self._ask("idea", asked | wanted, 160, outcome), lead)
            if outcome.failed:
                break
            if _SHORTEST_IDEA <= len(text) <= _LONGEST_IDEA and text not in draft:
                card = card.changed("brief", text="") if ask.prompt and card.get("brief") else card
                deliver(at, _signed(card.changed("text", text=f"{lead} {text}".strip())))
            else:
                outcome.notice = outcome.notice or _UNUSABLE
        return outcome

    def cards(self, kind: Kind, drafts: Sequence[Card], theme: str, deliver: Deliver) -> Outcome:
        outcome, heroes, names = Outcome(), self.background.brief.heroes, set[str]()
        guides = {space.key: space.guide for space in kind.form.fields if space.guide and not space.options}
        for at, card in enumerate(drafts):
            # A list's entries, such as stunts, have mechanics.
            own = [each for each in card.fields if not card.field(each.under or each.key).among and each.text]
            free = [each for each in own if each.key in guides and not (card.is_locked(each) or each.own)]
            draft, guide = (
                {each.key: each.text for each in free},
                {each.key: guides[each.key] for each in free},
            )
            fixed = [(each.label, each.text) for each in own if each not in free and not each.secret]
            data = {"kind": card.label.lower(), "about": _clip(theme), "draft": draft, "guide": guide}
            cap = 160 + sum(40 + len(text) for text in draft.values())
            reply = self._ask("card", data | {"fixed": fixed, "heroes": heroes}, cap, outcome) if free else ""
            if outcome.failed:
                break
            texts = read_fields(reply, draft, guide, heroes)
            name, before = texts.get("name", ""), len(names)
            if texts and not (name and (name in names or not cards.is_free(name, self.background))):
                with suppress(IllegalInput):
                    deliver(at, _signed(cards.rewritten(card, texts).model_copy(update={"data": {}})))
                    names.add(name or str(at))
            if len(names) == before:
                outcome.notice = outcome.notice or _UNUSABLE
        return outcome

    def _ask(self, template: str, data: Mapping[str, Any], cap: int, outcome: Outcome) -> str:
        brief, heard = self.background.brief, [""]
        parts = {"who": brief.who, "where": brief.where[:2], "threads": brief.threads[:2]}
        context = {key: [sentences.clip(line, 200) for line in lines[:5]] for key, lines in parts.items()}
        game = self.background.game.id
        reply = complete(
            game, f"desk/{template}", {**context, **data}, self.settings, heard.append, self.cancelled, cap
        )
        outcome.notice, outcome.failed = reply.notice or outcome.notice, bool(reply.notice and not heard[-1])
        # A card that breaks off is cut back to its last sentence, but its whole fields are still of use.
        return heard[-1] if template == "card" else reply.text


def _clip(text: str) -> str:
    return sentences.clip(text, _LONGEST_SITUATION)


def _signed(card: Card) -> Card:
    return card.model_copy(update={"by_model": True, "caveat": ""})


def _told(reply: str, lead: str) -> str:
    """The first two whole sentences, whether the model wrote them bare or, unasked, in JSON."""
    if "{" in reply:
        reply = read_fields(reply, {"text": "A sentence."}, {}, ()).get("text", "")
    whole, rest = sentences.split(reply.strip().strip("«»"))
    said = (sentences.clean(each) for each in (*whole, sentences.finished(rest.strip())))
    return " ".join([each for each in said if sentences.is_whole(each) and each != lead][:2])
