"""A model as the GM's aide. It invents whole ideas and cards in one call, and the engine checks each."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import ValidationError

from engine.base import IllegalInput
from engine.desk.cards import LONGEST_TEXT, Card, Field, Kind
from engine.desk.ideas import TONES, Ask, Cost, Reading, Row, Style, checked
from engine.words import fill, shortened, slots, squeezed, tidy
from yesbut.campaign import usage
from yesbut.desk import cards, ideas, replies
from yesbut.desk.background import Background
from yesbut.desk.requests import Conversation, Deliver, Outcome
from yesbut.desk.rewording import Rewording
from yesbut.gm import calls
from yesbut.gm.fallback import Setback, attempt
from yesbut.gm.prompts import Prompter, Situation
from yesbut.gm.replies import Part
from yesbut.home import home
from yesbut.llm import roles
from yesbut.llm.protocol.transport import Cancelled
from yesbut.llm.settings import Settings
from yesbut.llm.templates import Renderer

R = TypeVar("R", bound=Part)

# The most that one call is asked for.
BATCH = 5
_TOKENS_EACH = 700
_TEMPERATURE = 0.9
_LABELS = {"mild": "Mild", "nasty": "Nasty", "weird": "Twist"}


@dataclass(frozen=True)
class Aide:
    """Its calls raise `Stopped` if they are cancelled."""

    background: Background
    settings: Settings
    cancelled: Cancelled = None

    def _rewords(self, template: str) -> bool:
        """A small model only rewords the tables' cards. So does any, given a user's template for it."""
        folders = (home() / "prompts" / game for game in ("", Renderer(self.background.game.id).folder))
        own = any((folder / "desk" / f"{template}.j2").exists() for folder in folders)
        return own or roles.role_now(self.settings) == "narrator"

    def ideas(
        self, ask: Ask, count: int, deliver: Deliver, talk: Conversation, drafts: Sequence[Card]
    ) -> Outcome:
        """Of the tables' `drafts`, only a row of the user's own is shown. The first idea builds on it."""
        if self._rewords("chat" if talk.question else "idea"):
            return Rewording(self.background, self.settings, self.cancelled).ideas(ask, deliver, talk, drafts)
        own = "".join(card.data.get("own", "") for card in drafts[:1] if not (talk.question or talk.source))
        desk, outcome = self.background.desk, Outcome()
        angle = desk.tables.moves[ask.move]
        result, costs = (
            angle.results[ask.outcome],
            ideas.legal(ask, self.background, talk.source, talk.change),
        )
        if talk.source and talk.change != "more":
            costs = ideas.beyond(talk.source, costs) or costs
        said = {card.get("text") for _, card in talk.offered}

        def take(at: int, value: Any) -> None:
            idea = replies.Idea.model_validate(value)
            text = tidy(calls.plain(idea.text))
            if not text or text in said:
                raise IllegalInput("It was empty, or had been offered already.")
            said.add(text)
            row = Row(
                text=shortened(f"{own} {text}" if own and not at and own not in text else text, LONGEST_TEXT),
                effect=next((key for key in costs if squeezed(key) == squeezed(idea.effect)), ""),
                tone=next((tone for tone in TONES if tone == idea.tone), TONES[at % 2]),
                **{
                    key: _line(getattr(idea, key))
                    for key in ("title", "who", "label", "ways", "later", "threat")
                },
            )
            card = self._signed(checked(row, ask, result, costs), idea.uses)
            deliver(at, card.model_copy(update={"label": _LABELS[row.tone]}))

        data = {
            "ask": ask,
            "angle": angle,
            "result": result,
            "rules": self._rules([ask.move, angle.like, *result.rules], ask),
            "costs": {key: _shown(cost) for key, cost in costs.items()},
            "talk": talk,
            "own": own,
            "kinds": [kind.id for kind in desk.kinds.values() if kind.form.guide],
        }
        query = " ".join([ask.situation, talk.question, *(text for _, text in ask.reading if ask.corrected)])
        if reply := self._ask("ideas", data, query, ask, replies.Ideas, count, take, outcome):
            outcome.answer = calls.plain(reply.answer)
            parts = {key: shortened(_line(text), ideas.LONGEST_PART) for key, text in reply.reading}
            outcome.reading = Reading(**parts) if any(parts.values()) else None
            for order in reply.deal[:BATCH] if talk.question else ():
                with suppress(IllegalInput):
                    outcome.orders.append(
                        (cards.find_kind(order.kind, [self.background])[1], _line(order.about))
                    )
        return outcome

    def cards(
        self,
        kind: Kind,
        drafts: Sequence[Card],
        theme: str,
        style: Style,
        deliver: Deliver,
        shown: Collection[Card],
    ) -> Outcome:
        """One for each draft. Of a draft, only what is locked or the user's own is shown, and it is kept."""
        if kind.make and all(card.fields[0].text for card in drafts) and self._rewords("card"):
            return Rewording(self.background, self.settings, self.cancelled).cards(
                kind, drafts, theme, deliver
            )
        spaces, outcome = kind.spaces(style.as_written), Outcome()
        kept = [
            {each.key: each for each in card.fields if card.is_locked(each) or each.own} for card in drafts
        ]
        names = [card.name for card in shown if card.kind == kind.id and card.name]

        def take(at: int, value: Any) -> None:
            written = replies.WrittenCard.model_validate(value)
            texts = {squeezed(each.key): _line(each.text) for each in written.fields}
            card = kind.card({}, style.as_written)
            asked = {space.key for space in spaces if space.guide}
            fields = [
                kept[at].get(each.key)
                or (_fitted(each, texts.get(squeezed(each.key), "")) if each.key in asked else each)
                for each in card.fields
            ]
            listed = [each.text for each in fields if each.among]
            card = kind.finish(card.model_copy(update={"fields": fields}))
            new = "name" not in kept[at] and card.name
            if len({*listed}) < len(listed) or (new and card.name in names):
                raise IllegalInput("It used one name twice.")
            if (
                new
                and card.name.casefold() not in theme.casefold()
                and not cards.is_free(card.name, self.background)
            ):
                raise IllegalInput("It took a name that is in use.")
            names.append(card.name)
            deliver(at, self._signed(card, written.uses))

        data = {
            "form": kind.form,
            "spaces": [space for space in spaces if space.guide],
            "kept": [list(each.values()) for each in kept],
            "theme": theme,
            "shown": list(names),
            "rules": self._rules(kind.form.rules, style),
        }
        query = " ".join([theme, *(each.text for fields in kept for each in fields.values())])
        self._ask("cards", data, query, style, replies.Cards, len(drafts), take, outcome)
        return outcome

    def _ask(
        self,
        task: str,
        data: Mapping[str, Any],
        query: str,
        style: Style,
        shape: type[R],
        count: int,
        take: Callable[[int, Any], None],
        outcome: Outcome,
    ) -> R | None:
        """Hands each of the reply's list to `take` as soon as it is whole."""
        background, done, refused = self.background, 0, []

        def hand_on(items: object) -> None:
            nonlocal done
            for value in items[done:count] if isinstance(items, list) else ():
                try:
                    take(done, value)
                except (IllegalInput, ValidationError) as error:
                    refused.append(
                        str(error) if isinstance(error, IllegalInput) else "It was not in the form asked."
                    )
                done += 1

        def so_far(parts: dict[str, Any]) -> None:
            hand_on(items[:-1] if isinstance(items := parts.get(task), list) else None)

        asking = calls.Asking(self.settings, cancelled=self.cancelled, on_parts=so_far)
        context = background.context(query, self.settings.budget)
        prompter = Prompter(Situation(background.game, background.state, context), self.settings, "desk")
        prompter.style |= {"style": style, "count": count, "brief": background.brief}

        def ask() -> R:
            template, cap = f"desk/{task}.j2", _TOKENS_EACH * (count + 1)
            reply = asking.ask(
                lambda budget: prompter.build(template, data, budget), shape, _TEMPERATURE, cap
            )
            items = reply.model_dump()[task]
            # The last of a reply that was cut off may lack its end.
            hand_on(items if asking.whole else items[:-1])
            if not (done or (isinstance(reply, replies.Ideas) and (reply.answer or reply.deal))):
                raise calls.Unusable("The model's reply held nothing that was asked for")
            return reply

        reply = None
        try:
            reply = attempt(asking, ask)
        except Setback as setback:
            outcome.notice, outcome.failed = str(setback), True
        finally:
            if background.campaign and (call := asking.call).messages:
                usage.count(
                    background.campaign, call.tokens_in, call.tokens_cached, call.tokens_out, call.estimated
                )
        notices = [outcome.notice, *(f"The model's own was turned down. {why}" for why in refused[:1])]
        outcome.notice = " ".join(filter(None, [*notices, prompter.renderer.problem]))
        return reply

    def _rules(self, ids: Sequence[str], style: Style) -> list[dict[str, str]]:
        return [
            {"title": rule.title, "text": " ".join([rule.text, *rule.rulings * (not style.as_written)])}
            for rule in self.background.game.rules()
            if rule.id in ids and not (style.as_written and rule.origin == "house")
        ]

    def _signed(self, card: Card, uses: Sequence[str]) -> Card:
        """Of what the model says that it used, only what the campaign has is shown."""
        background = self.background
        known = {
            squeezed(name): entry.title
            for entry in background.entries
            for name in (*entry.names, entry.title)
        }
        known |= {squeezed(name): name for name in background.brief.heroes}
        found = (
            known.get(squeezed(name)) or next((e.title for e in background.mentioned(name)), "")
            for name in uses[:8]
        )
        return card.model_copy(update={"by_model": True, "uses": list(dict.fromkeys(filter(None, found)))})


def _shown(cost: Cost) -> dict[str, Any]:
    return vars(cost) | {
        "personal": "who" in slots(cost.line),
        "line": fill(cost.line, {"who": "the character"}),
    }


def _line(text: str) -> str:
    return shortened(tidy(calls.plain(text)), LONGEST_TEXT)


def _fitted(blank: Field, text: str) -> Field:
    """A choice may be given by its first words. Nothing is taken from the tables to fill a gap."""
    meant = [each for each in blank.choices if squeezed(text) and squeezed(each).startswith(squeezed(text))]
    text = meant[0] if meant else text
    return blank.reading(shortened(text, blank.longest))
