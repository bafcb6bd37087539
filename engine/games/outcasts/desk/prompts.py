"""Ideas that grow from a Prompt, and those for the tunnels: criticals, Psi, scouting, tech and raids."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from engine.desk import TONES, Ask, Idea, Tone, gist
from engine.games.outcasts.content import TABLES, Motif
from engine.games.outcasts.desk import tables as desk_content
from engine.words import fill, quoted, slots, upper_first

Nouns = Mapping[str, str]

_BACKFIRES: dict[str, tuple[Tone, int]] = {
    "lose_shiny": ("mild", 1),
    "next_alarm": ("mild", 2),
    "notoriety": ("weird", 3),
    "lose_item": ("weird", 4),
    "wound": ("nasty", 5),
    "extraction": ("nasty", 6),
}


BACKFIRES = {
    "next_alarm": "the next job starts at Alarm 1",
    "wound": "you start the next job with 1 Harm",
    "lose_item": "an item is lost",
    "lose_shiny": "1 Shiny is lost",
    "notoriety": "Notoriety +1",
    "extraction": "Extraction +1",
}


def _motifs(ask: Ask) -> list[Motif]:
    by_id = {motif.id: motif for motif in TABLES.motifs}
    return [by_id[key] for key in ask.motifs if key in by_id] or TABLES.motifs


def criticals(ask: Ask, nouns: Nouns, setbacks: Sequence[Idea]) -> Iterator[Idea]:
    """The Prompt goes off and leaves a threat, and the GM makes a move as well."""
    motif, nouns = _motifs(ask)[0], {**nouns, "word": ask.prompt}
    lesson = ask.pick(motif.lessons)
    for setback in setbacks:
        if setback.tone == "mild":
            telling = ask.pick(desk_content.tables().criticals, setback.gist)
            threat = f"Trouble with {quoted(ask.prompt)}"
            later = f"The business with {quoted(ask.prompt)} has followed you here, and gets in the way."
        else:
            telling = motif.criticals[(ask.seed + (setback.tone == "weird")) % len(motif.criticals)]
            threat = f"{upper_first(motif.threat)} ({quoted(ask.prompt)})"
            later = fill(ask.pick(motif.returns), nouns)
        effect = (
            f"It fails. {setback.effect} A threat that lasts: {threat}. "
            f"The player writes an Experience, such as {quoted(lesson)}."
        )
        yield setback.model_copy(
            update={
                "text": f"{fill(telling, nouns)} {setback.text}",
                "effect": effect,
                "needs": ask.prompt,
                "data": setback.data | {"threat": threat, "returns": later, "lesson": lesson},
            }
        )


def psi(ask: Ask, nouns: Nouns, legal: set[str]) -> Iterator[Idea]:
    motif, nouns = _motifs(ask)[0], {"obstacle": "whatever is in your way", **nouns, "word": ask.prompt}
    rows = [(TONES[at % 2 * 2], row, motif.psi_trait, 1) for at, row in enumerate(motif.psi)]
    for tone, texts in desk_content.tables().psi.items():
        rows += [(tone, row, f"Echoes of {quoted(ask.prompt)}", 0) for row in texts]
    for tone, row, trait, fit in rows:
        yield Idea(
            text=fill(row, nouns),
            effect=f"1 Zeal, no roll. The obstacle is cleared, or a mercenary takes 2 Harm. "
            f"Scene Trait: {trait}.",
            tone=tone,
            sort="psi",
            severity=("mild", "weird", "nasty").index(tone),
            gist=row,
            fit=fit,
            needs=ask.prompt,
            data={"effect": "trait", "label": trait},
        )


def scouting(ask: Ask, nouns: Nouns, legal: set[str]) -> Iterator[Idea]:
    word = {"word": ask.prompt}
    for at, motif in enumerate(_motifs(ask)):
        place = f"On a 6, a new place: {motif.place}. Something useful is there: {motif.resource}."
        threat = f"On a 1, unwanted attention: {motif.threat}."
        bands: list[tuple[str, Tone, str, str, str, str]] = [
            ("success", "mild", "place", motif.discovery, place, motif.place),
            ("complication", "weird", "opportunity", motif.opportunity, "On 2–5, an opportunity.", ""),
            ("failure", "nasty", "attention", motif.attention, threat, motif.threat),
        ]
        for severity, (outcome, tone, sort, row, effect, label) in enumerate(bands):
            if ask.outcome in ("", outcome):
                reward = motif.resource if sort == "place" else ""
                yield Idea(
                    text=fill(row, word),
                    effect=effect,
                    tone=tone,
                    sort=sort,
                    severity=severity,
                    gist=row,
                    fit=3 / (1 + at),
                    needs=ask.prompt,
                    data={
                        "effect": "lead",
                        "lead": sort,
                        "label": label or quoted(ask.prompt),
                        "reward": reward,
                    },
                )


def meddle(ask: Ask, nouns: Nouns, legal: set[str]) -> Iterator[Idea]:
    nouns = {"subject": "the device", **nouns}
    if ask.outcome == "complication":
        for at, part in enumerate(TABLES.things.parts):
            yield Idea(
                text=f"{upper_first(nouns['subject'])} will work, but not without {part}.",
                effect=f"It still succeeds, once they fetch the part: {part}.",
                tone=TONES[at % len(TONES)],
                sort="part",
                gist=part,
                needs=part.split()[-1],
                data={"effect": "lead", "lead": "part", "label": part},
            )
        return
    for row in (*TABLES.things.backfires, *desk_content.tables().backfires):
        if not row.effect.startswith("lose") or row.effect in legal:
            tone, severity = _BACKFIRES[row.effect]
            yield Idea(
                text=fill(row.text, nouns),
                effect=f"It backfires: {BACKFIRES[row.effect]}.",
                tone=tone,
                sort=row.effect,
                severity=severity,
                gist=gist(row.text),
                fit=0.3 * (any(ask.deeds.values()) and "subject" in slots(row.text)),
                data={
                    "effect": "backfire",
                    "backfire": row.effect,
                    "label": nouns["item"].removeprefix("your "),
                },
            )


def raid(ask: Ask, nouns: Nouns, legal: set[str]) -> Iterator[Idea]:
    """A Raid always pays. Its one cost is a mercenary."""
    for style in TABLES.mercenaries.styles:
        for at, grudge in enumerate(style.grudges):
            yield Idea(
                text=f"The raid pays, but MegaCorp answers by hiring its best {style.trade}. {grudge}",
                effect=f"It still succeeds: 1 Shiny each. Notoriety resets, "
                f"and a mercenary is hired: {style.trade}.",
                tone=TONES[at % len(TONES)],
                sort=style.id,
                gist=f"{style.trade}: {grudge}",
                lead="The raid pays.",
                data={"effect": "hire", "label": style.id},
            )


MOVES: dict[str, Callable[[Ask, Nouns, set[str]], Iterator[Idea]]] = {
    "psi": psi,
    "scouting_party": scouting,
    "meddle": meddle,
    "raid": raid,
}
