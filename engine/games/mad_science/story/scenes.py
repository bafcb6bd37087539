"""Where the party is: the next scene of an episode, somewhere that they choose to go, and home."""

from engine.company import admit, leave_company
from engine.decisions import Option
from engine.facts import Shown
from engine.games.mad_science import script
from engine.games.mad_science.beat import Beat, bare
from engine.games.mad_science.rules import stroll
from engine.games.mad_science.rules.effects import GainBoost, Settle
from engine.games.mad_science.script import entry
from engine.games.mad_science.state import HOME, OBSTACLES, RIVAL_HITS, Episode, Lab, Obstacle, Scene, Waiting
from engine.games.mad_science.tables import TABLES, Character
from engine.notes import Note
from engine.sheet import Panel
from engine.terms import LONGEST_NAME
from engine.words import is_short_for, listed, quoted, same, shortened

_QUIET = script.option("arrival.quiet")
_TROUBLE = script.option("arrival.trouble")
_BACK = script.option("arrival.back")
_HOME = script.option("arrival.home")
_MORE = {1: script.label("left.1"), 2: script.label("left.2")}


def open_next(beat: Beat, episode: Episode, where: str = "", *, guests: tuple[str, ...] = ()) -> None:
    """The scene for the episode's stage. `where` is a place that the player has named."""
    state, stage = beat.state, episode.stage
    beat.fix("scene.next" if stage else "scene.first")
    named = bool(where)
    if where:
        _enter(beat, Scene(name=where, own=True))
        beat.fix("scene.at", spot=where)
    else:
        known = state.place.spots[stage:]
        draft = known[0] if known else TABLES.lines["spots.anywhere"][stage]
        made = beat.invent("scene", name=draft)
        _enter(beat, Scene(name=made.name, own=not (made.drafted and known)))
        named = bool(known) or not made.drafted
    _mark_on_route(state, stage)
    if named and not same(state.scene.name, state.place.name):
        beat.table.write(Note(kind="place", name=state.scene.name, about=[state.place.name]))
    if stage < OBSTACLES:
        prompt = stroll.gms_prompt(beat)
        beat.say("onward" if stage else "arrive", spot=state.scene.name)
        _bring_in(beat, guests, first=not stage)
        stroll.meet_obstacle(beat, prompt)
        left = OBSTACLES - stage - 1
        beat.fix("scene.left" if left else "scene.last", count=_MORE.get(left, ""))
    else:
        beat.say("finale.open", spot=state.scene.name)
        _open_finale(beat, episode)


def bring_rival(beat: Beat, episode: Episode) -> None:
    """A miss at the goal gives the game away, and the finale comes to wherever the party is."""
    state, rival = beat.state, episode.rival.name
    if state.faces(rival):
        return
    left = episode.waiting.obstacle if episode.waiting else None
    seen = state.place.spots[: min(episode.stage + 1, OBSTACLES)]
    episode.stage, episode.waiting = OBSTACLES, None
    state.place.spots = [*seen, *[""] * (OBSTACLES - len(seen)), state.scene.name]
    beat.cue("scene", for_gm="twist")
    beat.fix("finale.early", other=rival)
    beat.table.note(script.receipt("brings_rival"), "own_goal", beat.line("finale.early", other=rival))
    if left and left.kind == "rival":
        stroll.face(beat, left)
    else:
        _open_finale(beat, episode)


def go(beat: Beat, where: str, *, rolled: bool = False, guest: str = "") -> None:
    """Go where the player says, with as much between them and the goal as before."""
    state, waiting = beat.state, beat.state.waiting
    where = where or beat.invent("scene", name=script.label("another_way")).name
    left = [waiting.scene.name, *([waiting.obstacle.name] if waiting.obstacle else [])] if waiting else []
    if any(is_short_for(where, name) for name in left):
        hand = [_BACK]
    # "The back" is short for "back home", but is not it.
    elif any(
        is_short_for(where, name) and is_short_for(name.split()[-1], where)
        for name in TABLES.lines["names.home"]
    ):
        hand = [_HOME]
    else:
        # A roll to get somewhere is most often a way round, and a stroll is most often a visit.
        blocked = state.obstacle or (waiting and waiting.obstacle)
        hand = (
            [_QUIET]
            if not blocked
            else [_TROUBLE, _QUIET]
            if rolled and state.episode
            else [_QUIET, _TROUBLE]
        )
        hand += [_BACK] if waiting else []
    pick = (
        beat.gm_picks("arrival", script.question("arrival", spot=where), hand)
        if len(hand) > 1
        else hand[0].id
    )
    if pick == _BACK.id:
        if len(hand) > 1:
            beat.fix("scene.same", spot=where)
        go_back(beat)
    elif pick == _HOME.id:
        step_aside(state)
        go_home(beat)
    elif pick == _TROUBLE.id:
        find_another_way(beat, where)
        _bring_in(beat, (guest,) if guest else ())
    else:
        visit(beat, where, guest)


def visit(beat: Beat, where: str, guest: str = "", *, own: bool = False) -> None:
    """A quiet scene, which in an episode is a detour. With `own`, the player has described all of it."""
    state, told = beat.state, quoted(where) if own else where
    step_aside(state)
    where = shortened(where, LONGEST_NAME)
    _enter(beat, Scene(name=where, own=True))
    beat.fix("scene.at", spot=told)
    beat.fix("scene.as_said" if own else "scene.quiet")
    if state.episode:
        beat.fix("scene.waiting")
    beat.table.report(
        Shown(
            panel=Panel(kind="scene", title=bare(where)),
            receipt=script.receipt("scene", spot=where),
            rule="detours",
        )
    )
    beat.say("scene.own" if own else "scene.quiet", spot=told)
    beat.table.write(Note(kind="place", name=where))
    _bring_in(beat, (guest,) if guest else ())


def find_another_way(beat: Beat, where: str) -> None:
    """Something else is in the way here, in place of what was left. Only a rival follows."""
    state, episode = beat.state, beat.state.episode
    left = state.waiting.obstacle if state.waiting else state.obstacle
    if not same(where, state.scene.name):
        _enter(beat, Scene(name=where, own=True))
        beat.fix("scene.at", spot=where)
        beat.table.write(Note(kind="place", name=where))
    beat.table.note(script.receipt("another_way", spot=where), "aims")
    if episode:
        episode.waiting = None
        _mark_on_route(state, min(episode.stage, OBSTACLES))
    if left and left.kind == "rival":
        beat.fix("scene.followed", target=left.name)
        beat.say("scene.followed", spot=where, target=left.name)
        stroll.face(beat, left)
    elif not episode or left:
        prompt = stroll.gms_prompt(beat)
        if episode:
            beat.fix("scene.other_way")
        beat.say("scene.other_way" if episode else "onward", spot=where)
        stroll.meet_obstacle(beat, prompt)


def go_home(beat: Beat) -> None:
    state, table = beat.state, beat.table
    _enter(beat, Scene())
    # The nouns of an episode's place are not true of the lab.
    state.scene.own = state.episode is not None
    if not state.household and not beat.human_gm:
        row = table.draw(
            "housemates", TABLES.people["housemates"], lambda row: state.is_stranger(row.name) + 1e-9
        )
        made = beat.invent("housemate", name=row.name, text=row.about)
        row = row if made.drafted else Character(name=made.name, about=made.text)
        if not state.scientist(row.name) and state.is_stranger(row.name):
            state.household.append(row.name)
            parts = row.model_dump(include={"name", "want", "manner"})
            table.write(Note(kind="person", text=row.about, attitude="friendly", **parts))
    for name in state.household:
        admit(state, Note(kind="person", name=name, attitude="friendly", here=True))
    beat.fix("scene.home", other=listed(state.people) or "nobody")
    beat.say("scene.home" if state.household else "scene.home_alone", other="".join(state.household[-1:]))


def step_aside(state: Lab) -> None:
    """Make room for a scene that the player called for. The episode's own scene waits."""
    if state.episode and not state.episode.waiting:
        staying = [each.model_copy() for each in state.company if not each.along]
        state.episode.waiting = Waiting(
            scene=state.scene.model_copy(), obstacle=state.obstacle, company=staying
        )


def resume(state: Lab) -> bool:
    """Return from a detour, if this is one."""
    if not (state.episode and (waiting := state.episode.waiting)):
        return False
    if waiting.scene != state.scene:
        leave_company(state)
        state.company += [each for each in waiting.company if state.is_stranger(each.name)]
    state.scene, state.obstacle, state.episode.waiting = waiting.scene, waiting.obstacle, None
    return True


def go_back(beat: Beat) -> None:
    state = beat.state
    resume(state)
    beat.fix("scene.back", spot=state.scene.name)
    beat.table.note(script.receipt("back", spot=state.scene.name), "detours")
    facing = {"target": state.obstacle.name} if state.obstacle else {}
    beat.say("scene.back" if facing else "scene.back_to_goal", spot=state.scene.name, **facing)


def _enter(beat: Beat, scene: Scene) -> None:
    state = beat.state
    leave_company(state)
    state.scene, state.obstacle = scene, None


def _mark_on_route(state: Lab, stage: int) -> None:
    """The tables' later scenes stay on the route only while it is the tables' own."""
    spots = state.place.spots
    later = spots[stage + 1 :] if not state.scene.own else []
    state.place.spots = [*spots[:stage], state.scene.name, *later]


def _bring_in(beat: Beat, guests: tuple[str, ...], *, first: bool = False) -> None:
    """Whoever the player or the thread named, and the tables' bystander in the tables' own scenes."""
    state, table = beat.state, beat.table
    for name in [each for each in guests if state.is_stranger(each) and not state.scientist(each)]:
        table.write(Note(kind="person", name=name, here=True))
        beat.fix("scene.company", other=name)
        beat.say("scene.company", other=name)
    bystander = beat.nouns.get("bystander", "")
    if bystander and state.scene.name != HOME and state.is_stranger(bystander) and not beat.human_gm:
        attitude = "hostile" if state.owing("enemy", bystander) else None
        text = entry("bystander", place=state.place.name)
        note = Note(kind="person", name=bystander, text=text, attitude=attitude, here=True)
        if first:
            table.write(note)
            beat.say("scene.bystander")
        else:
            admit(state, note)


def _open_finale(beat: Beat, episode: Episode) -> None:
    state, rival = beat.state, episode.rival
    beat.extra["rival"] = rival.name
    beat.fix("finale")
    again = "rival.medal" if state.nemesis_won else "rival.finale"
    story = beat.line(again) if episode.rematch else rival.finale or beat.line("rival.finale")
    beat.table.tell(story)
    text = rival.about if beat.table.by_model else story
    stroll.face(beat, Obstacle(name=rival.name, kind="rival", text=text, needs=RIVAL_HITS))
    grudges = [
        each for each in state.owed if each.kind in ("enemy", "leverage") and each.thread != episode.thread
    ]
    for grudge in sorted(grudges, key=lambda each: each.kind)[:1]:
        options = [
            Option(id="yes", label=script.label("grudge.turns_up", name=grudge.who)),
            script.option("grudge.no"),
        ]
        if beat.human_gm and beat.gm_picks("grudge", script.question("grudge"), options) != "yes":
            return
        beat.fix("finale.grudge", other=grudge.who, said=grudge.text)
        if not same(grudge.who, rival.name):
            beat.say("finale.grudge", other=grudge.who)
            beat.table.write(Note(kind="person", name=grudge.who, here=True))
        beat.take(Settle(name=grudge.who, sort=grudge.kind, how=script.label("settled.called_in")))
        beat.take(GainBoost(name=script.label("boost.grudge", name=grudge.who), amount=-1))
