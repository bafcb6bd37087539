"""The GM's say over the tables' drafts. A model fills a blank, and a human keeps one or writes their own."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.decisions import OWN, Answer, Decision, Option
from engine.games.outcasts import script
from engine.games.outcasts.state import Outcasts
from engine.games.outcasts.tables import TABLES
from engine.table import Table
from engine.terms import LONGEST_NAME, LONGEST_TEXT, Blank
from engine.words import fill, upper_first


class Invention(NamedTuple):
    name: str
    text: str
    kind: str
    # It is not the tables' draft.
    own: bool = False
    # A human GM will have none at all.
    struck: bool = False


def invent(
    table: Table[Outcasts],
    key: str,
    *,
    name: str = "",
    text: str = "",
    kind: str = "",
    story: str = "",
    about: Mapping[str, str] | None = None,
    review: bool = True,
    strike: Option | None = None,
) -> Invention:
    """`key` names a row of blanks.yaml. `review` is off for a draft that a human GM has seen, or need not.

    With `strike`, a human GM may have none at all.
    """
    row = TABLES.blanks[key]
    what = fill(f"{row.what}. {row.guide}", about or {}).strip().rstrip(".")
    parts = [f"{part}: {ask}" for part, ask in (("name", row.name), ("text", row.text)) if ask]
    table.fix("")
    if table.by_model:
        made = table.fill(
            Blank(
                key=_unused(table, key),
                ask=f"{what} ({'; '.join(parts)}).",
                name=name,
                text=text,
                kind=kind,
                kinds=row.kinds,
                story=story,
            )
        )
        return Invention(made.name, made.text, made.kind, own=made.by_model)
    draft = Invention(name, text, kind)
    if not (review and table.state.human_gm):
        return draft
    keep = Option(id="keep", label=upper_first(name) or script.label("use_this"), detail=text)
    among = [keep, OWN, *([strike] if strike else [])]
    pick = table.ask_gm("review", _heading(key, about), among)
    return write_own(table, key, about) if pick == OWN.id else draft._replace(struck=pick != keep.id)


def _heading(key: str, about: Mapping[str, str] | None) -> str:
    return script.question("gm_blank", what=fill(TABLES.blanks[key].what, about or {}))


def epilogue(table: Table[Outcasts], draft: str) -> str:
    """A model tells how things end as part of its story. A human may write it."""
    return draft if table.by_model else invent(table, "epilogue", text=draft).text


def write_own(table: Table[Outcasts], key: str, about: Mapping[str, str] | None = None) -> Invention:
    """A human GM fills a blank."""
    row, heading = TABLES.blanks[key], _heading(key, about)
    name = row.name and ask_gm_for(
        table, "gm_name", heading, LONGEST_NAME, script.question("gm_name", name=row.name)
    )
    text = row.text and ask_gm_for(
        table, "gm_text", heading, detail=script.question("gm_text", text=row.text)
    )
    kinds = [Option(id=kind, label=upper_first(meaning)) for kind, meaning in row.kinds.items()]
    return Invention(
        name, text, table.ask_gm("gm_kind", script.question("gm_kind"), kinds) if kinds else "", own=True
    )


def ask_gm_for(
    table: Table[Outcasts], key: str, question: str, longest: int = LONGEST_TEXT, detail: str = ""
) -> str:
    unsaid = Answer(text=script.label("something_new"))
    decision = Decision(
        key=key, kind="text", question=question, detail=detail, addressee="gm", most=longest, default=unsaid
    )
    return table.decide(decision).text


def invited(table: Table[Outcasts], what: str) -> bool:
    """Nothing arrives in a human GM's game unless they say so."""
    if not table.state.human_gm or table.by_model:
        return True
    among = [script.option("bring_in"), script.option("not_now")]
    return table.ask_gm("invite", script.question("gm_due", what=what), among) == "now"


def _unused(table: Table[Outcasts], key: str) -> str:
    taken = {blank.key for blank in table.stretches[-1].branch.blanks}
    return next(each for n in range(1, len(taken) + 2) if (each := f"{key}{n if n > 1 else ''}") not in taken)
