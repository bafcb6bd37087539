"""Safe deeds: what a player does with no roll that still changes the sheet or the scene."""

from engine import company
from engine.decisions import NO_ROLL, Deed
from engine.games.mad_science import script
from engine.games.mad_science.beat import Beat, bare, the_thing
from engine.games.mad_science.rules.effects import GainAlly, LoseAlly, LoseAsset, PickUp, PutDown
from engine.games.mad_science.rules.effects.base import LabEffect
from engine.games.mad_science.rules.effects.gear import put_back
from engine.games.mad_science.state import Lab
from engine.games.mad_science.story import episodes, scenes
from engine.table import Table
from engine.terms import LONGEST_NAME
from engine.words import is_short_for, lower_first, named_in, same, shortened, tidy


def do(table: Table[Lab], deed: Deed) -> None:
    state = table.state
    if not state.scientists:
        return
    heroes = [each.name for each in state.scientists]
    beat = Beat(table, state.scientist(named_in(deed.who, heroes)) or state.lead)
    rolled = table.action.move != NO_ROLL
    if deed.kind == "objective":
        episodes.change_goal(beat, tidy(deed.what), quietly=rolled)
        return
    if rolled:
        return
    what, said = (shortened(tidy(part), LONGEST_NAME) for part in (deed.what, deed.whom))
    whom = named_in(said, [*state.people, *heroes]) or said
    if deed.kind in ("join", "part"):
        whom = whom or named_in(what, state.people) or what
    if not (whom if deed.kind in ("join", "part") else what) or (deed.kind == "give" and not whom):
        _refuse(beat, script.refusal("unclear"))
    elif (
        table.action.corrects
        and deed.kind == "take"
        and (name := named_in(what, [a.name for a in beat.who.lost]))
    ):
        put_back(table, beat.who, name)
    elif (
        table.action.corrects
        and deed.kind == "drop"
        and (name := named_in(what, [a.name for a in beat.who.spendable]))
    ):
        beat.take(LoseAsset(who=beat.who.name, name=name))
    elif deed.kind == "go":
        _go(beat, what, whom)
    elif deed.kind == "join":
        _join(beat, whom)
    elif deed.kind == "part":
        _try(
            beat,
            LoseAlly(name=whom, why=script.label("leaves.stays"), friends=True),
            "deed.part",
            other=whom,
        )
    elif deed.kind == "take":
        _take(beat, what, whom)
    else:
        _put_down(beat, what, whom if deed.kind == "give" else "")


def _carried(beat: Beat) -> list[str]:
    return [*(each.name for each in beat.who.assets), *beat.who.things]


def _take(beat: Beat, what: str, whom: str) -> None:
    state = beat.state
    if (mate := state.scientist(whom)) and mate is not beat.who:
        _put_down(Beat(beat.table, mate), what, beat.who.name)
        return
    stored = named_in(what, [each.asset.name for each in state.stored])
    fixed = [*([state.obstacle.name] if state.obstacle else []), *state.people]
    fixed += [state.episode.goal.prize] if state.episode and state.episode.goal.prize else []
    # "The egg" is "the squid's egg", but "the warden's hat" is not the warden.
    name = stored or next((each for each in fixed if is_short_for(what, each)), lower_first(bare(what)))
    person = company.find(state, whom)
    if not stored and (state.faces(whom) or (person and person.attitude == "hostile")):
        _refuse(beat, script.refusal("will_not_give", name=whom))
    else:
        _try(beat, PickUp(who=beat.who.name, name=name), "deed.take", item=the_thing(name))


def _put_down(beat: Beat, what: str, whom: str) -> None:
    name = named_in(what, _carried(beat)) or what
    effect = PutDown(who=beat.who.name, name=name, to=whom, told=beat.table.action.told)
    _admit_noted(beat, whom)
    _try(beat, effect, "deed.give" if whom else "deed.drop", item=the_thing(name), other=whom)


def _go(beat: Beat, where: str, whom: str) -> None:
    if same(bare(where), bare(beat.state.scene.name)):
        _refuse(beat, script.refusal("there_already"))
        return
    beat.cue("scene")
    scenes.go(beat, where, guest=whom)


def _join(beat: Beat, whom: str) -> None:
    state = beat.state
    _admit_noted(beat, whom)
    person = company.find(state, whom)
    if (ally := state.ally(whom)) and ally.away:
        ally.away = False
        beat.table.note(script.receipt("ally.gained", name=ally.name), "allies")
    elif ally or state.scientist(whom):
        _refuse(beat, script.refusal("ally_already", name=whom))
    elif person is None and not state.faces(whom):
        _refuse(beat, script.refusal("not_here", name=whom))
    elif person is None or person.attitude != "friendly" or state.faces(whom):
        _refuse(beat, script.refusal("not_won_over", name=whom))
    else:
        _try(beat, GainAlly(name=person.name), "deed.join", other=person.name)


def _admit_noted(beat: Beat, whom: str) -> None:
    """A model's notes are written after its deeds, yet may be what brings someone in or wins them over."""
    for note in beat.table.action.notes:
        if note.kind == "person" and same(note.name, whom):
            company.admit(beat.state, note.model_copy(update={"here": True}))


def _try(beat: Beat, effect: LabEffect, deck: str, **nouns: str) -> None:
    if why := effect.refusal(beat.state):
        _refuse(beat, why)
    else:
        beat.say(deck, **nouns)
        effect.happen(beat.table)


def _refuse(beat: Beat, why: str) -> None:
    beat.table.note(script.receipt("not_done", why=why.rstrip(".")), "things", why)
