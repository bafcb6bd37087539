"""One scientist's moment at the table: the house GM's words for it, and what any other GM is asked."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from engine.decisions import OWN, Decision, Option
from engine.effects import Effect
from engine.facts import Cued
from engine.games.mad_science import script
from engine.games.mad_science.state import Lab, Scientist
from engine.games.mad_science.tables import TABLES, BlankWords
from engine.table import Table
from engine.terms import LONGEST_NAME, LONGEST_TEXT, Blank
from engine.words import fill, lower_first, quoted, sentence, slots, upper_first

# With fewer rows than this to choose from, repeating a name is better than repeating a sentence.
_FEWEST_FRESH = 3
# For a row that cannot do without them, in a scene that the tables do not know.
ANYWHERE = {
    "place": "this place",
    "crowd": "the onlookers",
    "prop": "something heavy",
    "bystander": "the passer-by",
}
T = TypeVar("T")


def nouns(state: Lab, who: Scientist) -> dict[str, str]:
    """The slots that are true of the scene."""
    found = {
        "target": state.obstacle.name if state.obstacle else "the problem",
        "mania": quoted(who.mania),
        "grounding": quoted(who.grounding),
    }
    if (place := state.place).crowd and not state.scene.own:
        found |= {"place": place.name, "crowd": place.crowd, "prop": place.prop, "bystander": place.bystander}
    if episode := state.episode:
        found["goal"] = quoted(episode.goal.aim)
        found |= {"prize": episode.goal.prize} if episode.goal.prize else {}
        # Rows that name the rival have them elsewhere, which in the finale they are not.
        found |= {} if state.in_finale or episode.rival_fate else {"rival": episode.rival.name}
    return found


def fitting(rows: Sequence[T], known: Mapping[str, str], text: Callable[[T], str] = str) -> list[T]:
    """The rows that are true of the scene, or failing those, the rows that could be true of any."""
    exact = [row for row in rows if slots(text(row)) <= known.keys()]
    return exact or [row for row in rows if slots(text(row)) <= known.keys() | ANYWHERE.keys()]


def bare(noun: str) -> str:
    """A noun as a heading: "the night porter" becomes "Night porter"."""
    first, _, rest = noun.partition(" ")
    return upper_first(rest if first in ("the", "a", "an", "your") and rest else noun)


def the_thing(name: str) -> str:
    """A thing on the sheet, as a sentence takes it: "Spanner" becomes "the spanner"."""
    plain = lower_first(name)
    return f"the {plain}" if plain.islower() and bare(plain) == upper_first(plain) else quoted(name)


@dataclass(frozen=True)
class Invented:
    name: str
    text: str
    kind: str
    # It is the house GM's draft, so the rest of that table row is true as well.
    drafted: bool


@dataclass
class Beat:
    table: Table[Lab]
    who: Scientist
    move: str = ""
    extra: dict[str, str] = field(default_factory=dict)
    # The move has just been told as working, so the next cost is its "but".
    catch: bool = False

    @property
    def state(self) -> Lab:
        return self.table.state

    @property
    def nouns(self) -> dict[str, str]:
        return nouns(self.state, self.who) | self.extra

    @property
    def human_gm(self) -> bool:
        return self.state.human_gm and not self.table.by_model

    def cue(self, task: str, move: str = "", *, for_gm: str = "") -> None:
        """Open a passage. A model as GM, which invents, may need a finer task than one that retells."""
        task = (self.table.action.gm and for_gm) or task
        self.table.report(Cued(task=task, move=move, actor=self.who.name))

    def take(self, effect: Effect) -> bool:
        """Apply an effect if it is legal, as a 10+ cures a Feeling only if one is marked."""
        legal = not effect.refusal(self.state)
        if legal:
            effect.happen(self.table)
        return legal

    def fill(self, row: str, **more: str) -> str:
        return fill(row, ANYWHERE | self.nouns | {"who": self.who.name} | more)

    def has_told(self, words: str) -> bool:
        """Whether this move's story has had these words already. It may decide wording, and nothing else."""
        return any(words.casefold() in fact.story.casefold() for fact in self.table.facts)

    def line(self, deck: str, **more: str) -> str:
        rows = self._rows(deck, self.nouns | more)
        return self.fill(self.table.prose.draw(deck, TABLES.lines[deck], rows.__contains__), **more)

    def say(self, deck: str, **more: str) -> None:
        """Tell a line from a deck, with others from it for Retell."""
        others = [self.fill(row, **more) for row in self._rows(deck, self.nouns | more)]
        story = self.line(deck, **more)
        self.table.tell(story, [other for other in others if other != story][:2])

    def name(self, deck: str) -> str:
        """A phrase that goes on the sheet, and so is drawn as a result is."""
        rows = fitting(TABLES.lines[deck], self.nouns)
        return self.fill(self.table.draw(deck, TABLES.lines[deck], rows.__contains__))

    def fix(self, term: str, **more: str) -> None:
        self.table.fix(self.fill(TABLES.terms.fixed[term], **more) if self.table.action.gm else "")

    def invent(
        self,
        what: str,
        key: str = "",
        *,
        name: str = "",
        text: str = "",
        kind: str = "",
        story: str = "",
        tell: bool = True,
        **more: str,
    ) -> Invented:
        """Have the GM make something up. The arguments are the house GM's draft, and `story` tells that."""
        words, kinds = TABLES.terms.blanks[what], TABLES.terms.kinds.get(what, {})
        ask = self.fill(words.ask, **more)
        blank = Blank(key=key or what, ask=ask, name=name, text=text, kind=kind, kinds=kinds, story=story)
        made = self.table.fill(blank)
        asked = self.human_gm and words.question and not self.table.passed_over(blank.key)
        if asked and (own := self._written(blank, words, more)):
            if story and tell:
                self.table.tell(fill(words.told or "{text}", {"name": own.name, "text": own.text}).strip())
            return own
        if story and tell:
            self.table.tell(story)
        return Invented(made.name, made.text, made.kind, not made.by_model)

    def invent_entry(self, what: str, key: str = "", *, text: str, story: str, tell: bool = True) -> Invented:
        """Something for the notebook. Only a model names it, as the house GM's name would say no more."""
        made = self.invent(what, key, name=what * self.table.by_model, text=text, story=story, tell=tell)
        return replace(made, name="") if made.drafted else made

    def gm_picks(self, key: str, question: str, options: Sequence[Option]) -> str:
        """The id of the GM's pick from a hand. A human GM may rule something else, and then it is empty."""
        if self.human_gm and self.table.passed_over(key):
            return options[0].id
        pick = self.table.ask_gm(key, question, [*options, *([OWN] if self.human_gm else [])])
        if pick != OWN.id:
            return pick
        ruled = self.ask_human(f"{key}.own", script.question("gm.own"), LONGEST_TEXT)
        self.table.note(script.receipt("own_ruling"), "table_options", sentence(ruled))
        return ""

    def ask_human(
        self, key: str, question: str, longest: int, draft: str = "", *, needed: bool = True
    ) -> str:
        decision = Decision(
            key=key,
            kind="text",
            question=question,
            addressee="gm",
            least=int(needed),
            most=max(longest, len(draft)),
            suggestions=[draft] if draft else [],
        )
        return self.table.decide(decision).text

    def _written(self, blank: Blank, words: BlankWords, more: Mapping[str, str]) -> Invented | None:
        """What a human GM writes in the draft's place. None if they keep it."""
        key, draft = blank.key, blank.name or blank.text
        longest = LONGEST_NAME if blank.name else LONGEST_TEXT
        said = self.ask_human(key, self.fill(words.question, **more), longest, draft)
        if said == draft:
            return None
        if not blank.name:
            return Invented("", sentence(said) if blank.story else said, blank.kind, False)
        text = blank.text and self.ask_human(
            f"{key}.text", script.question("gm.describe"), LONGEST_TEXT, needed=False
        )
        kinds = [Option(id=kind, label=upper_first(meaning)) for kind, meaning in blank.kinds.items()]
        kind = self.table.ask_gm(f"{key}.kind", script.question("gm.kind"), kinds) if kinds else blank.kind
        return Invented(said, sentence(text), kind, False)

    def _rows(self, deck: str, known: dict[str, str]) -> list[str]:
        """The rows that can be filled. An obstacle, a crowd or a Mania is named once a move."""
        rows = fitting(TABLES.lines[deck], known)
        once = (known.get(slot, "") for slot in ("target", "crowd", "mania"))
        told = {noun for noun in once if noun and self.has_told(noun)}
        fresh = [row for row in rows if not any(known.get(slot) in told for slot in slots(row))]
        return fresh if len(fresh) >= _FEWEST_FRESH else rows


def lead_beat(table: Table[Lab]) -> Beat:
    return Beat(table, table.state.lead)
