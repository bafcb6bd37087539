"""The GM's hand: which consequences are dealt, which is picked, and what it is called."""

from collections.abc import Mapping, Sequence

from engine.base import Data
from engine.decisions import OWN, Option
from engine.games.outcasts import script
from engine.games.outcasts.moment import Moment
from engine.games.outcasts.rules.costs import candidates
from engine.games.outcasts.rules.effects import (
    AnyEffect,
    BringFoe,
    CallDebt,
    Harm,
    Hinder,
    HurtAlly,
    LoseItem,
    Owe,
    Wreck,
)
from engine.games.outcasts.rules.harm import harm_warning
from engine.games.outcasts.script import term
from engine.games.outcasts.state import Outcasts
from engine.games.outcasts.story.gm.blanks import ask_gm_for, invent, write_own
from engine.games.outcasts.tables import TABLES, Consequence, Stunt
from engine.terms import HAND
from engine.words import but, fill, led_by, sentence, slots, upper_first, with_article

# How much the house GM likes each move: as the price of a 4–5, and after a failure.
LIGHT = {"alarm": 1.5, "turn_scene": 3, "debt": 1.5, "lose_shiny": 1, "ally": 1, "harm": 8, "stunt": 12}
HEAVY = {
    "foe": 4,
    "turn_scene": 4,
    "harm": 20,
    "lose_item": 1.5,
    "lose_shiny": 1,
    "ally": 2,
    "debt": 1,
    "call_debt": 4,
    "stunt": 60,
}
# No card in a model's hand is more than one step milder than the house GM's own choice.
SEVERITY = {
    "debt": 1,
    "lose_shiny": 1,
    "turn_scene": 2,
    "wreck": 2,
    "call_debt": 2,
    "lose_item": 2,
    "ally": 2,
    "foe": 3,
    "alarm": 3,
    "harm": 4,
    "stunt": 4,
}
# Past these the scene is a queue and the debts are a ledger, so the house GM reaches for something else.
_CROWDED = 3
_INDEBTED = 4


class Setback(Data):
    """A GM move, worked out and ready to be offered or dealt."""

    move: str
    # None for a human GM's own, which may change nothing on the sheet.
    effect: AnyEffect | None
    story: str = ""
    stunt: Stunt | None = None
    # The mercenary whose stunt it is.
    npc: str = ""

    def price(self, state: Outcasts) -> str:
        price = self.effect.receipt(state) if self.effect else self.story
        return f"{self.stunt.name}! {price}" if self.stunt else price

    def risk(self, state: Outcasts) -> str:
        """What the Harm die will need, if this Harms a player's character."""
        effect = self.effect
        name = effect.who if isinstance(effect, Harm) else effect.name if isinstance(effect, HurtAlly) else ""
        victim = state.character(name) if name else None
        return harm_warning(victim) if victim else ""

    @property
    def offer(self) -> str:
        """The price as the GM would put it beforehand. Its story is kept for when it is paid."""
        if self.effect is None:
            return script.label("own_price", story=self.story.rstrip("."))
        price = script.price(self.effect.kind, **_words(self.effect))
        return script.price("stunt", stunt=self.stunt.name, price=price) if self.stunt else price

    @property
    def terms(self) -> str:
        cost = cost_term(self.effect) if self.effect else self.story
        stunt = self.stunt and term("stunt", npc=self.npc, stunt=self.stunt.name, tell=self.stunt.tell)
        return f"{cost} {stunt}" if stunt else cost


def cost_term(effect: AnyEffect) -> str:
    return term(f"cost_{effect.kind}", **_words(effect))


def _words(effect: AnyEffect) -> dict[str, str]:
    return {key: value for key, value in effect if isinstance(value, str)}


def pick_setback(
    moment: Moment,
    legal: Sequence[str],
    menu: Mapping[str, float],
    *,
    dangerous: bool,
    heavy: bool = False,
    avoid: str = "",
    unpaced: Sequence[str] = (),
) -> Setback:
    """Deal a hand from the `legal` effects, the house GM's favourite first, and have one picked.

    A human GM who writes their own may also have the `unpaced`, which only our pacing has barred.
    """
    state, table = moment.state, moment.table
    stunts = [
        (foe.name, stunt)
        for foe in state.here.faced
        if (mercenary := state.mercenary(foe))
        for stunt in mercenary.working
        if stunt.effect in legal
    ]
    moves = [move for move in menu if move != avoid and (stunts if move == "stunt" else move in legal)]
    moves = [move for move in moves if not _overdone(state, move)] or ["debt"]
    moves = table.shuffled(moves, lambda move: menu.get(move, 1))
    if not state.human_gm:
        moves = [move for move in moves if SEVERITY[move] >= SEVERITY[moves[0]] - 1][:HAND]
    hand = [_card(moment, move, stunts, dangerous) for move in moves]
    if state.human_gm and not table.by_model:
        kinds = list(dict.fromkeys([*legal, *unpaced]))
        return _ask_human(moment, [_worded(moment, card, heavy) for card in hand], kinds, dangerous)
    chosen = table.ask_gm(
        "gm_move", script.question("gm_move"), [Option(id=move, label=move) for move in moves]
    )
    return _named(moment, _worded(moment, hand[moves.index(chosen)], heavy))


def _overdone(state: Outcasts, move: str) -> bool:
    match move:
        case "foe":
            return len(state.here.faced) >= _CROWDED
        case "debt":
            return len(state.debts) >= _INDEBTED
        case "call_debt":
            return not any(CallDebt(label=each.label).refusal(state) == "" for each in state.debts_due)
    return False


def _card(moment: Moment, move: str, stunts: Sequence[tuple[str, Stunt]], dangerous: bool) -> Setback:
    """Which item, ally, foe or debt it concerns. Nothing here depends on a table's words."""
    state, table = moment.state, moment.table
    npc, stunt = table.pick(stunts) if move == "stunt" else ("", None)
    among = candidates(moment, stunt.effect if stunt else move, dangerous=dangerous)
    if move == "call_debt":
        due = [CallDebt(label=each.label) for each in state.debts_due]
        return Setback(move=move, effect=next(each for each in due if each in among))
    foes = [each for each in among if isinstance(each, BringFoe) and not (stunt and each.rank == "bystander")]
    present = {obstacle.name for obstacle in state.here.obstacles}
    among = [each for each in foes if each.name not in present] or list(foes) or among
    return Setback(move=move, effect=table.pick(among), stunt=stunt, npc=npc)


def _worded(moment: Moment, card: Setback, heavy: bool) -> Setback:
    """The card with the house GM's story, and its label if it needs one."""
    effect, stunt = card.effect, card.stunt
    if effect is None or isinstance(effect, CallDebt):
        return card
    nouns = moment.nouns()
    if isinstance(effect, LoseItem):
        nouns["item"] = f"your {effect.name}"
    elif isinstance(effect, HurtAlly):
        nouns["ally"] = effect.name
    elif isinstance(effect, BringFoe):
        nouns["newcomer"] = with_article(effect.name.removeprefix("the "))
    seen = any(
        each.name == card.npc and stunt and stunt.name in each.shown for each in moment.state.mercenaries
    )
    if stunt and stunt.text and not seen:
        nouns |= {slot: card.npc for slot in slots(stunt.text) if slot == "npc" or slot not in nouns}
        story, label, later = fill(stunt.text, nouns), stunt.label or stunt.name, stunt.later
    elif moment.move == "breaker" and not heavy and (wreckage := _wreckage(moment, effect, nouns)):
        story, label, later = wreckage, script.label("wreckage"), ""
    else:
        row = _consequence(moment, effect, nouns, heavy or bool(stunt))
        story, label, later = fill(row.text, nouns), fill(row.label, nouns), row.later
        # A user's row says nothing of who or what is lost, so it stands only for trouble in general.
        if effect.kind in ("alarm", "turn_scene") and (own := moment.table.mixin("complication")):
            story, label = (
                sentence(own),
                script.label("fresh_trouble"),
            )
        if stunt:
            story = f"{moment.line('stunt_again', npc=card.npc, stunt=stunt.name)} {story}"
    if isinstance(effect, Owe):
        effect = Owe(label=label, later=later, text=story)
    elif isinstance(effect, Hinder | Wreck):
        effect = effect.model_copy(update={"label": label})
    return card.model_copy(update={"effect": effect, "story": story})


def _wreckage(moment: Moment, effect: AnyEffect, nouns: Mapping[str, str]) -> str:
    """What Breaker costs is destroyed, where any other setback might only mislay it."""
    if isinstance(effect, HurtAlly) and any(each.name == effect.name for each in moment.state.bystanders):
        return moment.line("caught_bystander", **nouns)
    deck = {"lose_item": "wrecked_item", "wreck": "wrecked_scene"}.get(effect.kind)
    return moment.line(deck, **nouns) if deck else ""


def _consequence(moment: Moment, effect: AnyEffect, nouns: Mapping[str, str], heavy: bool) -> Consequence:
    unlikely = "mild" if heavy else "nasty"
    # A bystander wanders in, and never charges.
    meek = isinstance(effect, BringFoe) and effect.rank == "bystander"

    def fits(row: Consequence) -> float:
        if row.effect != effect.kind or (meek and row.tone != "mild"):
            return 0
        return moment.fit(row, nouns) * (0.3 if row.tone == unlikely else 1)

    row = moment.table.prose.draw("consequences", TABLES.consequences, fits)
    # A light setback follows something that worked.
    text = (
        but(row.text)
        if not heavy
        else led_by(script.label("on_top"), row.text)
        if moment.disastrous
        else row.text
    )
    return row.model_copy(update={"text": text})


def _blank_for(effect: AnyEffect | None) -> str:
    if isinstance(effect, BringFoe):
        return "intruder" if effect.rank == "bystander" else "foe"
    return {"turn_scene": "hindrance", "wreck": "wreck", "debt": "trouble"}.get(
        effect.kind if effect else "", ""
    )


def _renamed(effect: AnyEffect, name: str, later: str) -> AnyEffect:
    if isinstance(effect, Owe):
        return Owe(label=upper_first(name), later=later)
    return effect.model_copy(
        update={"name": name} if isinstance(effect, BringFoe) else {"label": upper_first(name)}
    )


def _named(moment: Moment, card: Setback) -> Setback:
    """A model names what the card brings, and then the tables' story is no longer about it."""
    effect = card.effect
    if effect is None or not moment.table.by_model:
        return card
    if key := _blank_for(effect):
        words = _words(effect)
        name, later = words.get("label") or words["name"], words.get("later", "")
        made = invent(moment.table, key, name=name, text=later, story=card.story)
        if not made.own:
            return card
        effect = _renamed(effect, made.name, made.text)
    return card.model_copy(update={"effect": effect, "story": moment.line("own_setback")})


def _ask_human(moment: Moment, hand: Sequence[Setback], legal: Sequence[str], dangerous: bool) -> Setback:
    state, table = moment.state, moment.table
    among = [
        Option(id=card.move, label=card.price(state), detail=f"{card.story} {card.risk(state)}".strip())
        for card in hand
    ]
    chosen = table.ask_gm("gm_move", script.question("gm_move"), [*among, OWN])
    if chosen != OWN.id:
        return next(card for card in hand if card.move == chosen)
    story = ask_gm_for(table, "gm_story", script.question("gm_story"))
    effects = [
        each for kind in legal for each in candidates(moment, kind, dangerous=dangerous)[: _shown(kind)]
    ]
    labels = [
        script.label("new_foe") if each.kind == "foe" else each.receipt(state).rstrip(": ")
        for each in effects
    ]
    among = [Option(id=str(at), label=labels[at], effect=sort_of(each)) for at, each in enumerate(effects)]
    nothing = script.option("no_effect").model_copy(update={"effect": ("story", "")})
    pick = table.ask_gm("gm_effect", script.question("gm_effect"), [nothing, *among])
    effect = None if pick == "none" else effects[int(pick)]
    if effect and (key := _blank_for(effect)):
        made = write_own(table, key)
        effect = _renamed(effect, made.name, made.text)
    return Setback(move="own", effect=effect, story=story)


def sort_of(effect: AnyEffect) -> tuple[str, str]:
    """For `Option.effect`. What the GM has yet to name is about nothing."""
    words = {} if _blank_for(effect) else _words(effect)
    return effect.kind, words.get("name") or words.get("label", "")


def _shown(kind: str) -> int | None:
    return 1 if kind == "foe" else None
