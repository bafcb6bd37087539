"""What a good result can bring that the GM has to make up: facts, knowledge, a good name."""

from engine.games.mad_science import script
from engine.games.mad_science.beat import Beat
from engine.games.mad_science.rules.choices import Choice
from engine.games.mad_science.rules.effects import GainAsset, Learn
from engine.games.mad_science.tables import TABLES
from engine.words import slots


def discover(beat: Beat, what: str, key: str, *abouts: str) -> None:
    known = beat.nouns
    rows = [row for row in TABLES.discoveries if slots(row.text) <= known.keys()]
    # Away from the tables' own places there may be nothing to say of the place or of a rival.
    rows = [row for row in rows if row.about in abouts] or [row for row in rows if row.about == "thing"]
    draft = beat.fill(beat.table.prose.draw("discoveries", TABLES.discoveries, rows.__contains__).text)
    made = beat.invent_entry(what, key, text=draft, story=draft, tell=False)
    beat.take(Learn(name=made.name, text=made.text))


def knowledge(beat: Beat, key: str, learner: str, deck: str = "general") -> GainAsset:
    made = beat.invent("knowledge", key, name=beat.name(f"knowledge.{deck}"), other=learner)
    return GainAsset(who=learner, name=made.name, sort="knowledge", common=made.drafted)


def enjoy(beat: Beat, choice: Choice) -> None:
    """Apply a bonus from a move's list."""
    effect = choice.effect
    if isinstance(effect, GainAsset) and effect.sort == "reputation":
        effect = effect.having(
            name=beat.invent("good_name", name=script.label("good_name", crowd=beat.fill("{crowd}"))).name
        )
    beat.take(effect)
