"""The GM's moves: which are legal now, which one the house GM makes, and what it would cost."""

from collections.abc import Mapping, Sequence

from engine.base import Data
from engine.decisions import Option
from engine.games.outcasts.content import TABLES, Consequence, Effect, Newcomer, Stunt
from engine.games.outcasts.state import TWIST_AT, Outcasts
from engine.games.outcasts.story.moment import Moment
from engine.words import but, fill, led_by, slots, upper_first, with_article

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
# Past these the scene is a queue and the debts are a ledger, so the GM reaches for something else.
_MOST_FACED = 3
_MOST_DEBTS = 4
_DRIFTERS = [Newcomer(name="patrol drone", rank="guard"), Newcomer(name="claim-jumper", rank="guard")]


class Setback(Data):
    """A consequence, worked out and ready to be offered or dealt."""

    move: str
    effect: Effect | None
    story: str
    # A few words for the sheet, or the name of the item, ally or foe concerned.
    label: str = ""
    later: str = ""
    newcomer: Newcomer | None = None
    stunt: str = ""

    @property
    def price(self) -> str:
        price = {
            None: f"A debt comes due: {self.label}",
            "alarm": "Alarm +1",
            "harm": "1 Harm",
            "foe": f"A new foe: {self.label}",
            "lose_item": f"Lose the {self.label}",
            "lose_shiny": "Lose 1 Shiny",
            "turn_scene": f"The next roll is hard: {self.label}",
            "ally": f"{self.label} is hurt",
            "debt": f"This will come back: {self.label}",
        }[self.effect]
        return f"{self.stunt}! {price}" if self.stunt else price

    @property
    def offer(self) -> str:
        """The price as the GM would put it beforehand. Its story is kept for when it is paid."""
        offer = {
            None: "an old debt will come due",
            "alarm": "it will not be quiet, and the Alarm will rise",
            "harm": "it will hurt, and you will take 1 Harm",
            "foe": f"it will bring {self.label} down on you",
            "lose_item": f"you will lose your {self.label}",
            "lose_shiny": "it will cost you 1 Shiny",
            "turn_scene": f"it will make your next roll hard ({self.label})",
            "ally": f"{self.label} will get hurt",
            "debt": f"it will come back on you in a later scene ({self.label})",
        }[self.effect]
        return f"you will walk into the stunt “{self.stunt}”: {offer}" if self.stunt else offer


def allies(moment: Moment, *, dangerous: bool) -> list[str]:
    """Who else can be hurt. For another player's character that is Harm, so the danger must be known."""
    companion = moment.state.companion
    others = [each.name for each in moment.state.active if each is not moment.actor and dangerous]
    return [companion.name, *others] if companion and not companion.hurt else others


def legal_effects(moment: Moment, *, dangerous: bool) -> set[str]:
    state, scene = moment.state, moment.state.here
    may_harm = dangerous and not scene.gm_harmed
    mission = state.mission
    # On the last step out, a noisy job is as noisy as it can get.
    too_late = mission is not None and moment.leaving and mission.has_prize and mission.alarm >= TWIST_AT
    legal = {
        "alarm": mission is not None and not mission.lockdown and not too_late,
        "harm": may_harm,
        "foe": len(scene.faced) < _MOST_FACED and not (mission and mission.lockdown),
        "lose_item": bool(moment.actor.items),
        "lose_shiny": moment.actor.shiny > 0,
        "turn_scene": not moment.leaving,
        "ally": bool(allies(moment, dangerous=may_harm)) and not moment.grovelling,
        "debt": True,
    }
    return {effect for effect, allowed in legal.items() if allowed}


def pick_setback(
    moment: Moment, menu: Mapping[str, float], *, dangerous: bool, heavy: bool = False, avoid: str = ""
) -> Setback:
    state, table = moment.state, moment.table
    effects = legal_effects(moment, dangerous=dangerous)
    stunts = [
        (foe.name, stunt)
        for foe in state.here.faced
        if (mercenary := state.mercenary(foe))
        for stunt in mercenary.working
        if stunt.effect in effects
    ]
    due = state.debts_due and not moment.leaving and not (state.mission and state.mission.lockdown)
    legal = effects | ({"stunt"} if stunts else set()) | ({"call_debt"} if due else set())
    moves = [move for move in menu if move in legal and move != avoid]
    moves = moves or ["turn_scene" if avoid == "debt" else "debt"]
    if len(state.debts) >= _MOST_DEBTS and moves != ["debt"]:
        moves = [move for move in moves if move != "debt"]
    ideas = []
    for move in table.shuffled(moves, lambda move: menu.get(move, 1))[: None if state.human_gm else 1]:
        if move == "stunt":
            ideas.append(_stunt(moment, *table.pick(stunts), dangerous=dangerous))
        elif move == "call_debt":
            ideas.append(Setback(move=move, effect=None, story="", label=state.debts[0].label))
        else:
            ideas.append(_consequence(moment, move, heavy=heavy, dangerous=dangerous))
    among = [Option(id=idea.move, label=idea.price, detail=idea.story) for idea in ideas]
    chosen = table.ask_gm("gm_move", "GM: what goes wrong?", among)
    return next(idea for idea in ideas if idea.move == chosen)


def particulars(
    moment: Moment, effect: str, *, dangerous: bool, fierce: bool = False
) -> tuple[dict[str, str], str, Newcomer | None]:
    """Which item, ally or foe an effect concerns: the nouns for its sentence, its label, and who arrives."""
    table = moment.table
    if effect == "lose_item":
        name = table.pick(moment.actor.items).name
        return moment.nouns(item=f"your {name}"), name, None
    if effect == "ally":
        name = table.pick(allies(moment, dangerous=dangerous and not moment.state.here.gm_harmed))
        return moment.nouns(ally=name), name, None
    if effect == "foe":
        newcomer = table.pick(newcomers(moment.state, fierce=fierce))
        return moment.nouns(newcomer=with_article(newcomer.name)), f"the {newcomer.name}", newcomer
    return moment.nouns(), "", None


def newcomers(state: Outcasts, *, fierce: bool = False) -> Sequence[Newcomer]:
    rows = TABLES.site(state.mission.job.site).newcomers if state.mission else _DRIFTERS
    rows = [row for row in rows if not fierce or row.rank != "bystander"]
    present = {obstacle.name for obstacle in state.here.obstacles}
    return [row for row in rows if f"the {row.name}" not in present] or rows


def setback_from(
    row: Consequence, nouns: Mapping[str, str], label: str, newcomer: Newcomer | None
) -> Setback:
    story, label = fill(row.text, nouns), label or fill(row.label, nouns)
    return Setback(
        move=row.effect, effect=row.effect, story=story, label=label, later=row.later, newcomer=newcomer
    )


def _consequence(moment: Moment, effect: str, *, heavy: bool, dangerous: bool) -> Setback:
    nouns, label, newcomer = particulars(moment, effect, dangerous=dangerous)
    unlikely = "mild" if heavy else "nasty"

    def fits(row: Consequence) -> float:
        # A bystander wanders in, and never charges.
        if row.effect != effect or (newcomer and newcomer.rank == "bystander" and row.tone != "mild"):
            return 0
        return moment.fit(row, nouns) * (0.3 if row.tone == unlikely else 1)

    row = moment.table.draw("consequences", TABLES.consequences, fits)
    # A light setback follows something that worked.
    text = (
        but(row.text) if not heavy else led_by("On top of that,", row.text) if moment.disastrous else row.text
    )
    setback = setback_from(row.model_copy(update={"text": text}), nouns, label, newcomer)
    # A user's row says nothing of who or what is lost, so it stands only for trouble in general.
    if effect in ("alarm", "turn_scene") and (own := moment.table.mixin("complication")):
        story = upper_first(own if own[-1] in '.!?”"' else f"{own}.")
        return setback.model_copy(update={"story": story, "label": "Fresh trouble"})
    return setback


def _stunt(moment: Moment, name: str, stunt: Stunt, *, dangerous: bool) -> Setback:
    if any(each.name == name and stunt.name in each.shown for each in moment.state.mercenaries):
        again = _consequence(moment, stunt.effect, heavy=True, dangerous=dangerous)
        story = f"{moment.line('stunt_again', npc=name, stunt=stunt.name)} {again.story}"
        return again.model_copy(update={"move": "stunt", "story": story, "stunt": stunt.name})
    nouns, label, newcomer = particulars(moment, stunt.effect, dangerous=dangerous, fierce=True)
    nouns |= {slot: name for slot in slots(stunt.text) if slot == "npc" or slot not in nouns}
    return Setback(
        move="stunt",
        effect=stunt.effect,
        story=fill(stunt.text, nouns),
        label=label or stunt.label or stunt.name,
        later=stunt.later,
        newcomer=newcomer,
        stunt=stunt.name,
    )
