"""What the rules allow the GM to do after each result of each move, as ideas for the desk."""

import re
from collections.abc import Iterator

from engine.decisions import Action
from engine.desk import SOURCES, SPOKEN_SOURCES, Angle, Ask, Idea, Tone, gist, literal, yes_but
from engine.games.outcasts.content import TABLES, Consequence, Line
from engine.games.outcasts.desk import prompts as desk_prompts
from engine.games.outcasts.desk import tables as desk_content
from engine.games.outcasts.rules.costs import legal_effects
from engine.games.outcasts.state import Outcasts
from engine.games.outcasts.story.moment import MOVE_NAMES, Moment
from engine.games.outcasts.story.scenes import QUESTIONS
from engine.table import Table
from engine.words import fill, slots, with_article

_ROLLED = {"complication": "4–5: a cost", "failure": "Failure", "critical": "Critical"}
_SCOUTED = {
    "": "Any result",
    "success": "6: a place",
    "complication": "2–5: a chance",
    "failure": "1: noticed",
}
ANGLES = [
    Angle("", "Any move", _ROLLED, ["critical"]),
    *(Angle(key, name, _ROLLED, ["critical"]) for key, name in (MOVE_NAMES | {"grovel": "Grovel"}).items()),
    Angle("psi", "Psi", {"success": "Its effect"}, ["success"]),
    Angle("scouting_party", "Scouting Party", _SCOUTED, list(_SCOUTED)),
    Angle("meddle", "Meddle With Tech", {"failure": "Backfire", "complication": "4–5: a part"}),
    Angle("raid", "Raid", {"complication": "A mercenary", "failure": "Followed home"}),
]

SEVERITY = {
    "debt": 1,
    "turn_scene": 2,
    "lose_shiny": 2,
    "alarm": 3,
    "lose_item": 4,
    "foe": 4,
    "ally": 5,
    "harm": 6,
}
_TONE = {"mild": 0, "weird": 0.7, "nasty": 1.5}
# The words are mild and the price is not, or the other way round.
_MISMATCHED = {("mild", "harm"), ("mild", "ally"), ("mild", "lose_item"), ("nasty", "debt")}
# On what condition a 4–5 costs anything.
_CONDITIONS = {
    "avoid_danger": "they may back off instead",
    "get_violent": "unless their one option is “take no Harm”",
    "dont_get_caught": "if they choose to be exposed",
    "slippery": "unless they pick the option that prevents it",
    "protective": "the ally is spared",
}
_PRICES = {
    "alarm": "Alarm +1",
    "harm": "1 Harm",
    "foe": "A new foe: {label}",
    "lose_item": "Lose the {label}",
    "lose_shiny": "Lose 1 Shiny",
    "turn_scene": "The next roll is hard: {label}",
    "ally": "{label} is hurt",
    "debt": "This will come back: {label}",
}
_CAUGHT = r"\b(?:sees|spots|finds|picks|catches) you\b|\bof you\b|\byou live\b|\bcaught\b|\bspotted\b"
_CAUGHT += r"|\b(?:look|point|straight) (?:at|to) you\b|\ban intruder\b|\byour (?:position|location)\b"
_FAILED = r"\byou (?:fail|cannot|can['’]t|are unable)|\b(?:attempt|plan|effort) fails"
_HURT = r"\b(?:bleed|blood|wound|injur|gash|stab|kill|dies?\b|dead\b|broken (?:arm|leg|rib|bone))"
_DEMANDS: dict[str, tuple[Tone, str, int]] = {
    "shiny": ("mild", "lose_shiny", 1),
    "favour": ("weird", "favour", 2),
    "secret": ("nasty", "debt", 3),
    "item": ("nasty", "lose_item", 4),
}
_ANSWERS: dict[str, Tone] = {"valuable": "mild", "recent": "weird", "hidden": "weird", "dangerous": "nasty"}


def ideas(ask: Ask, state: Outcasts | None) -> list[Idea]:
    view = _View(ask, state)
    if ask.move in desk_prompts.MOVES:
        return list(desk_prompts.MOVES[ask.move](ask, view.nouns, view.legal))
    if ask.outcome == "critical":
        return list(desk_prompts.criticals(ask, view.nouns, list(view.setbacks(view.legal))))
    if ask.outcome == "failure":
        return [*view.setbacks(view.legal), *view.from_campaign()]
    if view.move == "talk_it_over":
        return list(view.demands())
    if view.move == "cunning_ploy":
        return list(view.fleeting())
    if view.move == "look_around":
        return list(view.answers())
    return [*view.setbacks(view.legal & set(legal_effects(view.move, "complication"))), *view.from_campaign()]


def _is_lifeless(noun: str) -> bool:
    """One may fight a fire or shoot a lock, but neither will whistle for help."""
    last, lexicon = noun.rpartition(" ")[2].casefold(), desk_content.tables().lexicon
    things = {
        word for role, words in lexicon.items() if role not in ("person", "sensor") for word in words.split()
    }
    return not things.isdisjoint({last, last.removesuffix("s")})


class _View:
    """The situation in the tables' terms. The GM's own words come first, then the campaign, then the spot."""

    def __init__(self, ask: Ask, state: Outcasts | None) -> None:
        self.ask, self.state = ask, state
        self.move = "talk_it_over" if ask.move == "grovel" else ask.move
        self.spot = desk_content.spot(ask.spot)
        self.place = None if self.spot.loose else self.spot.place
        self.staffed = self.spot.staffed or "person" in ask.nouns
        self.nouns = self.spot.slots | {"item": "a piece of your gear", "ally": "one of your friends"}
        self.legal, self.target = set(SEVERITY), ""
        self.scene = state.scene if state else None
        # The slots that are filled from the GM's line or the campaign, and what `accept` needs of them.
        self.known: set[str] = set()
        self.data: dict[str, str] = {}
        if state and state.active:
            self._read_campaign(state)
        said = dict(ask.nouns)
        for kind in ("hazard", "sensor", "barrier", "person"):
            if kind in said:
                self.target, said["obstacle"] = kind, said[kind]
        self.deed, subject = ask.deed(self.move, desk_content.tables().deeds)
        if self.deed and (self.deed.role == "person" or not self.deed.subject) and _is_lifeless(subject):
            subject = ""
        if self.deed and not self.deed.subject and subject:
            said["person"] = said["obstacle"] = subject
            self.target = "person"
        said |= {"npc": said["person"]} if "person" in said else {}
        if "item" in said and not state:
            said["item"] = f"your {said['item'].removeprefix('the ')}"
        else:
            said.pop("item", "")
        self.nouns |= said
        self.known |= said.keys()
        if self.deed:
            # In a campaign, it is done to whoever or whatever is in the way.
            faced = self.target and self.deed.role == self.target
            subject = subject or (self.nouns["obstacle"] if faced else "")
            self.nouns["subject"] = subject or self.deed.subject or self.nouns["npc"]
            self.known |= {"subject"} if subject else set()
        if ask.move == "grovel" or re.search(r"\bgrovel", ask.situation, re.I):
            self.legal -= {"harm", "ally"}

    def _read_campaign(self, state: Outcasts) -> None:
        ask, scene, line = self.ask, self.scene, self.ask.situation.casefold()
        named = [each for each in state.active if re.search(rf"\b{re.escape(each.name.casefold())}\b", line)]
        actor = named[0] if named else ask.pick(state.active, "actor")
        self.data["who"] = actor.name
        others = [state.companion.name] if state.companion and not state.companion.hurt else []
        others += [each.name for each in state.active if each is not actor]
        own = {"ally": ask.pick(others, "ally")} if others else {}
        if items := [each for each in actor.items if each.name.casefold() in line] or actor.items:
            own["item"] = f"your {ask.pick(items, 'item').name}"
        self.legal -= {"ally"} if not others else set()
        self.legal -= {"lose_item"} if not items else set()
        self.legal -= {"lose_shiny"} if not actor.shiny else set()
        if scene:
            moment = Moment(Table(state, Action(move="accept")), actor, target=next(iter(scene.faced), None))
            self.legal &= set(legal_effects("", "failure", moment))
        # Unless the GM's line is plainly about somewhere else.
        if scene and self.spot.place in (None, scene.place):
            self.place, self.staffed = scene.place, scene.staffed
            self.target = moment.target.kind if moment.target else ""
            newcomer = ask.pick(
                TABLES.site(state.mission.job.site if state.mission else "").newcomers, "newcomer"
            )
            own |= moment.nouns(newcomer=with_article(newcomer.name))
            self.data["rank"] = newcomer.rank
        self.nouns |= own
        self.known |= own.keys()

    def fit(self, row: Line) -> float | None:
        """None where a row cannot be told."""
        used = slots(row.text)
        if (
            (row.moves and self.move not in row.moves)
            or (row.places and self.place not in row.places)
            or (row.obstacles and self.target not in row.obstacles)
            or (row.staffed and not self.staffed)
            or not used <= self.nouns.keys()
        ):
            return None
        # A thing that neither the line nor its spot gave is only made up.
        nouns = 0.3 if used & self.known else (0.12 if self.ask.spot else -0.1) * bool(used)
        return nouns + 0.25 * bool(row.places) + 0.1 * bool(row.moves) + 0.1 * bool(row.obstacles)

    def idea(self, row: str, price: str, tone: Tone, sort: str, fit: float, **data: str) -> Idea:
        ask, tables = self.ask, desk_content.tables()
        forbids = [] if sort in ("harm", "ally") else [_HURT]
        if ask.outcome == "complication":
            lead = ask.pick(tables.works[self.move], row)
            text, effect = yes_but(lead, row, self.nouns, row == ask.own_row), f"It still succeeds. {price}."
            forbids += [_FAILED, _CAUGHT] if self.move == "dont_get_caught" else [_FAILED]
        elif ask.outcome == "failure":
            lead = ask.pick(tables.misses[self.move], row)
            text, effect = f"{lead}. {fill(row, self.nouns)}", f"It fails. {price}."
        else:
            lead, text, effect = "", fill(row, self.nouns), f"{price}."
        return Idea(
            text=text,
            effect=effect,
            tone=tone,
            sort=sort,
            severity=SEVERITY.get(sort, 2) + _TONE[tone],
            gist=gist(row),
            fit=fit,
            lead=lead and f"{lead}.",
            needs=data.get("label", "") if sort in ("ally", "lose_item") else "",
            forbids="|".join(forbids),
            fixed=sort == "call_debt" or "stunt" in data,
            data=self.data | {"effect": sort} | data,
        )

    def setbacks(self, effects: set[str]) -> Iterator[Idea]:
        rows = [(row, "") for row in TABLES.consequences] + [(row, "spot") for row in self.spot.rows]
        rows += [(row, "deed") for row in self.deed.rows] if self.deed else []
        if own := self.ask.own_row:
            rows.append(
                (Consequence(text=own, effect="turn_scene", tone="weird", label="Fresh trouble"), "own")
            )
        bonuses = SPOKEN_SOURCES if self.deed and self.deed.spoken else SOURCES
        unseen = (self.move, self.ask.outcome) == ("dont_get_caught", "complication")
        for row, source in rows:
            fit = self.fit(row)
            if fit is None or row.effect not in effects or (unseen and re.search(_CAUGHT, row.text)):
                continue
            label = self._label(row.effect) or fill(row.label, self.nouns)
            price = self._price(row.effect, label)
            fit += bonuses[source] - 0.5 * ((row.tone, row.effect) in _MISMATCHED)
            idea = self.idea(row.text, price, row.tone, row.effect, fit, label=label, later=row.later)
            yield idea.model_copy(update={"source": source})

    def _label(self, effect: str) -> str:
        if effect == "foe":
            return f"the {self.nouns['newcomer'].partition(' ')[2]}"
        slot = {"lose_item": "item", "ally": "ally"}.get(effect, "")
        return self.nouns[slot].removeprefix("your ") if slot in self.known else ""

    def _price(self, effect: str, label: str) -> str:
        plain = {"lose_item": "An item is lost", "ally": "An ally is hurt"}.get(effect) if not label else ""
        price = plain or fill(_PRICES[effect], {"label": label})
        if effect in ("harm", "lose_shiny") and self.state and len(self.state.party) > 1:
            price += f" ({self.data.get('who')})"
        if self.ask.outcome != "complication":
            return price
        if (self.move, effect) == ("dont_get_caught", "debt"):
            return f"{price} (if they choose that it will not last)"
        condition = _CONDITIONS.get(self.move)
        return f"{price} ({condition})" if condition else price

    def from_campaign(self) -> Iterator[Idea]:
        """A debt that comes due, and the stunts of a mercenary who is here."""
        state, missed = self.state, self.ask.outcome == "failure"
        if not (state and self.scene):
            return
        for debt in state.debts if missed or self.move in ("", "avoid_danger") else []:
            lie = debt.kind == "lie"
            row = "Your earlier trick has come apart, and somebody has followed the pieces here."
            price = f"A debt comes due: {debt.label}. {'A new foe' if lie else 'The next roll is hard'}"
            row = row if lie else literal(debt.later)
            yield self.idea(row, price, "nasty" if lie else "mild", "call_debt", 0.6, label=debt.label)
        effects = self.legal if missed else self.legal & set(legal_effects(self.move, "complication"))
        for foe in self.scene.faced:
            for stunt in mercenary.working if (mercenary := state.mercenary(foe)) else []:
                if stunt.effect in effects:
                    label = self._label(stunt.effect) or stunt.label or stunt.name
                    row = re.sub(r"\{[Nn]pc\}", "{mercenary}", stunt.text)
                    self.nouns["mercenary"] = foe.name
                    price = f"{stunt.name}! {self._price(stunt.effect, label)}"
                    more = {"label": label, "later": stunt.later, "stunt": stunt.name}
                    if slots(row) <= self.nouns.keys():
                        yield self.idea(row, price, "nasty", stunt.effect, 0.8, **more)

    def demands(self) -> Iterator[Idea]:
        for row in TABLES.demands:
            tone, sort, severity = _DEMANDS[row.kind]
            fit = self.fit(Line(text=row.text, staffed=row.staffed))
            if fit is None or (sort.startswith("lose") and sort not in self.legal):
                continue
            label = self._label(sort) or row.task
            price = {
                "shiny": "pay 1 Shiny",
                "item": f"hand over {f'the {label}' if label else 'an item'}",
                "favour": f"see to {row.task}",
                "secret": f"give up a secret, which will come back ({row.task})",
            }[row.kind]
            price = f"The help comes once they {price}"
            idea = self.idea(row.text, price, tone, sort, fit, label=label, later=row.later)
            yield idea.model_copy(update={"severity": severity})

    def fleeting(self) -> Iterator[Idea]:
        price = "The new Trait serves the very next move, or is lost"
        for tone, rows in desk_content.tables().fleeting.items():
            for row in rows:
                yield self.idea(row, price, tone, "told", self.fit(Line(text=row)) or 0)

    def answers(self) -> Iterator[Idea]:
        """The GM picks the question. In a campaign's own scene, only its own answers are true."""
        here = self.scene if self.scene and self.place == self.scene.place else None
        lead = self.ask.pick(desk_content.tables().works["look_around"])
        rows = [(key, getattr(here.answers, key), 0.0) for key in _ANSWERS] if here else self._any_answers()
        for key, answer, fit in rows:
            yield Idea(
                text=f"{lead}. {answer}",
                effect=f"It still succeeds. You pick the question: {QUESTIONS[key]}",
                tone=_ANSWERS[key],
                sort=key,
                severity=_TONE[_ANSWERS[key]],
                gist=answer,
                fit=fit,
                lead=f"{lead}.",
                forbids=_FAILED,
                fixed=here is not None,
                data={"effect": "answer", "label": key},
            )

    def _any_answers(self) -> Iterator[tuple[str, str, float]]:
        """Another scene's answers speak of its own furniture, so they come first only if very near."""
        for key, rows in desk_content.tables().answers.items():
            yield from ((key, fill(row, self.nouns), 0.4) for row in rows)
            for scene in desk_content.scene_rows():
                yield key, getattr(scene.answers, key), 0.1 * (scene.place == self.place)
