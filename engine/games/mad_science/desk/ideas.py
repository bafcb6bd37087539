"""What the rules allow after each result of each move, as ideas for the desk."""

from collections.abc import Iterator

from engine.desk import SOURCES, SPOKEN_SOURCES, TONES, Angle, Ask, Idea, Tone, gist, literal, yes_but
from engine.games.mad_science.beat import nouns
from engine.games.mad_science.content import TABLES, Cost
from engine.games.mad_science.desk.content import spot, tables
from engine.games.mad_science.rules.choices import legal_effects
from engine.games.mad_science.rules.effects import DriveMad, GoMad, MarkFeeling
from engine.games.mad_science.rules.plan import SPECS
from engine.games.mad_science.state import Lab
from engine.words import fill, slots, upper_first

_OUTCOMES = {"complication": "7–9: a cost", "failure": "6−: a miss"}
ANGLES = [
    Angle("", "Any move", _OUTCOMES),
    *(Angle(key, spec.name, _OUTCOMES) for key, spec in SPECS.items()),
]

# The kinds of effect, from the lightest to the heaviest.
_WEIGHTS = [
    "feeling",
    "condition",
    "danger",
    "lose_asset",
    "hurt_other",
    "injury",
    "enemy",
    "reputation",
    "madness",
]
# The options of a move that belong to its 7–9. The others belong to its miss.
_PARTIAL_OPTIONS = ("depletes", "exposed")
_FAILED = r"\byou (?:fail|cannot|can['’]t|are unable)|\b(?:attempt|plan|experiment) fails"


def ideas(ask: Ask, state: Lab | None) -> list[Idea]:
    view = _View(ask, state if state and state.scientists else None)
    return [*view.costs(), *view.social(), *view.betrayals()]


class _View:
    """The situation in the tables' terms. The GM's own words come first, then the campaign, then the spot."""

    def __init__(self, ask: Ask, state: Lab | None) -> None:
        self.ask, self.missed = ask, ask.outcome == "failure"
        self.nouns = spot(ask.spot).slots | {"item": "your best gadget"}
        self.nouns["other"] = self.nouns["bystander"]
        self.deed, subject = ask.deed(ask.move, tables().deeds)
        self.who, own = None, {}
        if state:
            named = [each for each in state.scientists if each.name.casefold() in ask.situation.casefold()]
            self.who = who = named[0] if named else state.lead
            own = nouns(state, who)
            own["other"] = next(
                (each.name for each in state.allies if not each.hurt),
                own.get("bystander", self.nouns["other"]),
            )
            if who.spendable:
                own["item"] = ask.pick(who.spendable, "item").noun
        name = self.who.name if self.who else ""
        effects = {each.sort: each.effect for each in legal_effects(ask.move, ask.outcome, state, who=name)}
        # The tables' rows for madness are about the scientist, so they need one who is still sane.
        if isinstance(effects.pop("drive_mad", None), DriveMad) and not (self.who and self.who.mad):
            effects["madness"] = GoMad()
        self.legal = {sort: effect.having(name="").receipt(None) for sort, effect in effects.items()}
        self.marks = self.missed and not (state and MarkFeeling(who=name).refusal(state))
        said = ask.nouns | ({"subject": subject, "target": subject} if subject else {})
        self.nouns |= own | said
        self.known = own.keys() | said.keys()
        if self.deed:
            self.nouns.setdefault("subject", self.deed.subject or self.nouns["bystander"])
            self.nouns.setdefault("target", self.nouns["subject"])

    def idea(self, row: str, tone: Tone, sort: str, fit: float = 0, price: str = "", **data: str) -> Idea:
        ask, used, label = self.ask, slots(row), data.get("label", "")
        price = price or self.legal[sort] + (f": {label}" if label else "")
        if self.missed:
            price = "Mark a second Feeling" if sort == "feeling" else price
            lead = ask.pick(tables().misses[ask.move], row)
            verdict = "They still get one reward" if ask.move == "analyze" else "It fails"
            text = f"{lead}. {fill(row, self.nouns)}"
            effect = f"{verdict}{', and the miss marks a Feeling' if self.marks else ''}. {price}."
        else:
            lead = ask.pick(tables().works[ask.move], row)
            text, effect = yes_but(lead, row, self.nouns, row == ask.own_row), f"It still succeeds. {price}."
        weight = _WEIGHTS.index(sort) if sort in _WEIGHTS else 0
        return Idea(
            text=text,
            effect=effect,
            tone=tone,
            sort=sort,
            severity=weight + 1.5 * ("mild", "weird", "nasty").index(tone),
            gist=gist(row),
            fit=fit + (0.3 if used & self.known else (0.15 if ask.spot else -0.1) * bool(used)),
            lead=f"{lead}.",
            forbids="" if self.missed else _FAILED,
            fixed=sort == "betrayal",
            data={"effect": sort, "who": self.who.name if self.who else "", "missed": "yes" * self.marks}
            | data,
        )

    def costs(self) -> Iterator[Idea]:
        ask = self.ask
        rows = [(row, "") for row in TABLES.costs] + [(row, "spot") for row in spot(ask.spot).rows]
        rows += [(row, "deed") for row in self.deed.rows] if self.deed else []
        rows += [(Cost(text=ask.own_row, effect="danger", tone="weird"), "own")] if ask.own_row else []
        bonuses = SPOKEN_SOURCES if self.deed and self.deed.spoken else SOURCES
        for row, source in rows:
            timely = not row.option or (row.moves and (row.option in _PARTIAL_OPTIONS) != self.missed)
            suits = not row.moves or ask.move in row.moves
            if row.effect in self.legal and timely and suits and slots(row.text) <= self.nouns.keys():
                item = self.nouns["item"] if self.who else ""
                named = {"lose_asset": item, "hurt_other": self.nouns["other"]}
                label = named.get(row.effect, fill(row.label, self.nouns))
                fit = bonuses[source] + 0.15 * bool(row.moves)
                idea = self.idea(row.text, row.tone, row.effect, fit, label=label)
                yield idea.model_copy(update={"source": source})

    def social(self) -> Iterator[Idea]:
        """Dominate the Room and Befriend the Strange have results of their own."""
        move = self.ask.move
        if move == "dominate" and self.missed:
            price = "The opposite of their goal comes about"
            for at, row in enumerate(TABLES.lines["dominate.opposite"]):
                yield self.idea(row, TONES[at % len(TONES)], "told", price=price)
        elif move == "dominate":
            for tone, rows in tables().half_swayed.items():
                yield from (
                    self.idea(row, tone, "told", price="They choose one command, not two") for row in rows
                )
        elif move == "befriend":
            other = self.nouns["other"] = self.nouns["target"]
            sort = "enemy" if self.missed else "condition"
            for at, row in enumerate(TABLES.lines[f"befriend.{sort}"]):
                if slots(row) <= self.nouns.keys():
                    yield self.idea(row, TONES[at % len(TONES)], sort, price=self.legal[sort], label=other)

    def betrayals(self) -> Iterator[Idea]:
        """An invention that has been waiting for its moment."""
        for asset in self.who.assets if self.who and self.missed else []:
            if asset.treacherous:
                row, price = (
                    literal(f"{upper_first(asset.noun)} {asset.betrayal or 'turns on its maker'}."),
                    f"{asset.name} betrays its maker",
                )
                yield self.idea(
                    row, "nasty", "betrayal", 0.8, f"{price}: it is lost, and Danger +1", label=asset.noun
                )
