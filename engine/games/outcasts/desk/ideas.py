"""The costs that the rules allow after each result, and the rows of play's own tables that can tell them."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from engine.content import load
from engine.decisions import Action
from engine.desk import DeskTables
from engine.desk.ideas import RESERVE, TONES, VERBATIM, Ask, Cost, Row, Tone, literal
from engine.games.outcasts import script
from engine.games.outcasts.desk.cards import anywhere, stunt_text
from engine.games.outcasts.moment import Moment
from engine.games.outcasts.rules.costs import candidates, legal_effects
from engine.games.outcasts.rules.pool import plainly_dangerous
from engine.games.outcasts.state import Outcasts
from engine.games.outcasts.story.scenes import QUESTIONS
from engine.games.outcasts.tables import TABLES
from engine.table import Table
from engine.words import fill, slots, upper_first

_IN_THE_TUNNELS = ("meddle", "raid", "scouting_party")
# What rests on the sheet alone. The rest may yet happen, in a scene that the GM has not opened in the app.
_OF_THE_SHEET = ("lose_item", "lose_shiny", "alarm", "extraction", "call_debt")
# A little behind the desk's own frames for a Prompt.
_CLOSE = 0.35


@cache
def tables() -> DeskTables:
    return load(Path(__file__).with_name("ideas.yaml"), DeskTables)


def costs(ask: Ask, state: Outcasts | None) -> dict[str, Cost]:
    known, result = tables().costs, tables().moves[ask.move].results[ask.outcome]
    kinds = [kind for kind in _legal(ask) if kind in known and kind not in (*result.without, *result.extra)]
    dangerous = _is_dangerous(ask, state)
    kinds = [kind for kind in kinds if dangerous or kind in result.warned or not known[kind].announced]
    found = {kind: known[kind] for kind in kinds if state or kind != "call_debt"}
    if state and state.active:
        found = _as_things_stand(found, ask, state, dangerous)
    found |= {key: known[key] for key in result.extra}
    if state and (scene := state.scene) and scene.place and ask.reading.where in ("", scene.name):
        # What is true of the open scene has been settled already.
        found |= {
            key: _with(found[key], text=getattr(scene.answers, key)) for key in QUESTIONS if key in found
        }
    for key, cost in found.items():
        plain = {"line": cost.written, "labelled": ""} if ask.as_written and cost.written else {}
        when = result.when.get(cost.data.get("effect", key), result.when.get("", ""))
        found[key] = _with(cost, when=when, **{"line": result.lines.get(key, cost.line)} | plain)
    return found


def endangers(action: Action) -> bool:
    return action.get("danger").pick == "harm"


def _is_dangerous(ask: Ask, state: Outcasts | None) -> bool:
    """That Harm must be announced is a house rule."""
    said = ask.dangerous or ask.as_written or tables().moves[ask.move].dangerous
    return said or bool(state and state.scene and plainly_dangerous(state, None))


def _legal(ask: Ask) -> list[str]:
    match ask.move, ask.outcome:
        case "none", _:
            return legal_effects("", "failure", as_written=ask.as_written)
        case "scouting_party", _:
            return []
        case move, "complication" | "failure" | "critical" as outcome:
            return legal_effects(move, outcome, as_written=ask.as_written)
    return []


def _with(cost: Cost, **parts: object) -> Cost:
    return cost.model_copy(update=parts)


def _as_things_stand(listed: dict[str, Cost], ask: Ask, state: Outcasts, dangerous: bool) -> dict[str, Cost]:
    """Each effect says for itself whom it can fall on. The house GM's pacing does not bind a human."""
    table, found = Table(state, Action(move="accept")), dict[str, Cost]()
    elsewhere = bool(state.scene) == (ask.move in _IN_THE_TUNNELS)
    for kind, cost in listed.items():
        ways = {
            each.name: candidates(Moment(table, each, ask.move), kind, dangerous=dangerous)
            for each in state.active
        }
        names = {who: [getattr(each, "name", "") for each in able] for who, able in ways.items() if able}
        if not names:
            found |= {kind: cost} if elsewhere and kind not in _OF_THE_SHEET else {}
        elif kind == "call_debt":
            found |= _debts(cost, state)
        elif cost.open:
            found[kind] = _with(cost, among={"": sorted({name for each in names.values() for name in each})})
        elif "who" in slots(cost.line):
            found[kind] = _with(cost, among={who: list(filter(None, each)) for who, each in names.items()})
        else:
            found[kind] = cost
    particular = ask.move == "none" or tables().moves[ask.move].results[ask.outcome].particular
    return found if particular else found | _stunts(found, state)


def _debts(cost: Cost, state: Outcasts) -> dict[str, Cost]:
    return {
        f"debt_due_{at}": _with(
            cost,
            line=f"{cost.line} ({literal(debt.label)})",
            text="" if debt.kind == "lie" else debt.later,
            data={"effect": "call_debt", "label": debt.label},
        )
        for at, debt in enumerate(state.debts, 1)
    }


def _stunts(legal: dict[str, Cost], state: Outcasts) -> dict[str, Cost]:
    here = [each for foe in (state.scene.faced if state.scene else []) if (each := state.mercenary(foe))]
    stunts = [(each, stunt) for each in here for stunt in each.working if stunt.effect in legal]
    return {
        f"stunt_{at}": _with(
            cost := legal[stunt.effect],
            line=f"{literal(stunt.name)}! {cost.line}",
            guide=script.label("stunt_guide", name=mercenary.name, tell=stunt.tell),
            text=stunt_text(stunt, mercenary.name),
            data={"effect": stunt.effect, "stunt": stunt.name, VERBATIM: "yes"}
            | ({"label": stunt.label or stunt.name} if stunt.effect in ("turn_scene", "debt") else {}),
        )
        for at, (mercenary, stunt) in enumerate(stunts, 1)
    }


def more_rows(ask: Ask) -> Iterator[Row]:
    if ask.motifs:
        yield from _from_the_prompt(ask)
    elif ask.move == "meddle":
        for at, part in enumerate(TABLES.things.parts):
            text = script.label("idea_part", part=part)
            yield Row(
                text=text, effect="part", label=part, tone=TONES[at % 3], only="complication", comic=True
            )
    elif ask.move == "raid":
        for style in TABLES.mercenaries.styles:
            for at, grudge in enumerate(style.grudges):
                text = script.label("idea_hire", trade=style.trade, grudge=grudge)
                yield Row(
                    text=text,
                    effect="hire",
                    tone=TONES[at % 3],
                    only=ask.outcome,
                    data={"style": style.id},
                    comic=True,
                )
    elif ask.move != "none":
        yield from _reserve(ask.move)


@cache
def _reserve(move: str) -> list[Row]:
    """Play's rows that are tied to no kind of place. They suit fewer scenes than the desk's own."""
    return [
        Row(
            text=fill(row.text, _nouns()),
            fit=RESERVE - bool(slots(row.text) & anywhere().keys()),
            comic=True,
            **row.model_dump(include={"effect", "tone", "label", "later"}),
        )
        for row in TABLES.consequences
        if not (row.places or row.obstacles or row.staffed) and (not row.moves or move in row.moves)
        if slots(row.text) <= _nouns().keys()
    ]


def _nouns() -> dict[str, str]:
    return anywhere() | {key: f"{{{key}}}" for key in ("item", "ally")}


def _from_the_prompt(ask: Ask) -> Iterator[Row]:
    by_id = {motif.id: motif for motif in TABLES.motifs}
    nouns = anywhere() | {"word": "{word}", "obstacle": script.label("your_target")}
    for motif in (by_id[key] for key in ask.motifs if key in by_id):
        close = ask.prompt.casefold() in motif.words
        rows: list[tuple[str, str, str, Tone]] = []
        if ask.move == "scouting_party":
            rows = [
                ("place", motif.discovery, motif.place, "mild"),
                ("opportunity", motif.opportunity, "“{Word}”", "weird"),
                ("attention", motif.attention, motif.threat, "nasty"),
            ]
        elif ask.move == "psi":
            rows = [("psi", text, motif.psi_trait, TONES[n % 2 * 2]) for n, text in enumerate(motif.psi)]
        else:
            rows = [("turn_scene", text, motif.threat, "weird") for text in motif.criticals]
        critical = ask.outcome == "critical"
        for effect, text, label, tone in rows:
            yield Row(
                text=fill(text, nouns),
                effect=effect,
                label=upper_first(label),
                tone=tone,
                only=ask.outcome,
                # It must list the very word, and need no scenery or obstacle.
                fit=_CLOSE if close and slots(text) == {"word"} else RESERVE,
                comic=True,
                threat=upper_first(motif.threat) * critical,
                later=fill(motif.returns[0], nouns) * critical,
                data={"lesson": motif.lessons[0], "spot": "yes"}
                if critical
                else {"reward": motif.resource * (effect == "place")},
            )
