"""What a roll can be for, and what a success gives: that, and nothing else."""

from engine.decisions import Action
from engine.games.mad_science import script
from engine.games.mad_science.beat import Beat
from engine.games.mad_science.facts import AssetGained
from engine.games.mad_science.script import entry
from engine.games.mad_science.state import Episode, Lab, Obstacle
from engine.games.mad_science.tables import MoveId
from engine.kit.aims import AIM, Aim, AimKind, aim_of
from engine.notes import Note
from engine.words import lower_first, quoted, shortened, upper_first


def in_the_way(state: Lab) -> Obstacle | None:
    """The obstacle here, or else the one that was left for a detour."""
    return state.obstacle or (state.waiting.obstacle if state.waiting else None)


def new_goal(action: Action) -> str | None:
    """The goal that the action takes up as it rolls, if any. Empty if it only refuses the old one."""
    return next((deed.what for deed in action.deeds if deed.kind == "objective"), None)


def worded(episode: Episode, goal: str | None) -> str:
    return episode.goal.aim if goal is None else goal or script.option("no_goal").label


def own_goal(state: Lab, goal: str | None = None) -> bool:
    """A goal that the player chose can be tried wherever they are."""
    return state.episode is not None and state.episode.is_own(goal)


def open_now(state: Lab, move: MoveId, goal: str | None = None) -> dict[AimKind, str]:
    """The aims that this move can have, each with its label. The first is the default."""
    obstacle, episode = in_the_way(state), state.episode
    main: dict[AimKind, str] = {}
    if obstacle and (move != "analyze" or obstacle.kind == "mystery"):
        main["past"] = script.label(
            "aim.rival" if obstacle.kind == "rival" else "aim.past", name=obstacle.name
        )
    job: dict[AimKind, str] = {"job": script.label("aim.job", goal=worded(episode, goal))} if episode else {}
    own = job if own_goal(state, goal) else {}
    if not obstacle:
        main |= job
    aside: dict[AimKind, str] = {"other": script.label("aim.other"), "way": script.label("aim.way")}
    if state.waiting and not state.obstacle:
        return (
            aside
            | {kind: script.label("aim.back", said=lower_first(label)) for kind, label in main.items()}
            | own
        )
    return (main | own | aside) if main else aside | own


def read(state: Lab, action: Action, move: MoveId) -> Aim:
    kinds = list(open_now(state, move, new_goal(action)))
    aim = aim_of(action, kinds[0]) if action.get(AIM).pick in ("", *kinds) else Aim(kind=kinds[0])
    return aim.model_copy(update={"text": aim.text.rstrip(".")})


def if_it_works(state: Lab, aim: Aim, move: MoveId, goal: str | None = None) -> str:
    obstacle = in_the_way(state)
    if aim.kind == "past" and obstacle:
        if obstacle.kind == "rival":
            return script.label("gives.beaten" if _last_hit(obstacle) else "gives.ground", name=obstacle.name)
        return aim.text or script.label("gives.past", name=obstacle.name)
    if aim.kind == "job" and state.episode:
        return script.label("gives.job", goal=worded(state.episode, goal))
    if aim.kind == "way":
        return script.label("gives.place", spot=aim.text) if aim.text else script.label("gives.way")
    return aim.text or script.label(f"gives.{move}")


def fix_terms(beat: Beat, aim: Aim, *, works: bool, finishes: bool) -> None:
    """`finishes` is for a kill, which removes what is in the way whatever the roll was for."""
    state, obstacle = beat.state, beat.state.obstacle
    nouns = {"said": quoted(aim.text)} | ({"target": obstacle.name} if obstacle else {})
    if (
        obstacle
        and obstacle.kind == "rival"
        and works
        and aim.kind != "job"
        and (finishes or aim.kind == "past")
    ):
        beat.fix("aim.rival.beaten" if finishes or _last_hit(obstacle) else "aim.rival", **nouns)
        return
    if not works:
        if beat.move == "analyze":
            beat.fix("aim.study.missed")
        if beat.move != "analyze" or aim.kind != "other":
            beat.fix(f"aim.{aim.kind}.missed", **nouns)
        return
    beat.fix(
        f"aim.{aim.kind}.said" if aim.text and aim.kind in ("past", "other") else f"aim.{aim.kind}", **nouns
    )
    if aim.kind == "other" and obstacle and not finishes:
        beat.fix("aim.only", **nouns)
    if aim.kind != "job" and aim.text and state.episode:
        beat.fix("aim.not_the_goal")


def tell_gain(beat: Beat, aim: Aim) -> None:
    """Say what the success gives, by this move's means, before any bonus or cost is told."""
    obstacle = beat.state.obstacle
    if aim.kind == "past" and obstacle:
        if obstacle.kind == "rival":
            deck = "clear.rival" if _last_hit(obstacle) else "finale.hit"
        else:
            deck = f"clear.{beat.move}.{'someone' if obstacle.someone else 'thing'}"
        beat.say(deck, target=obstacle.name)
    elif aim.kind == "job":
        beat.say("clear.job")
    elif aim.kind == "other" and aim.text:
        beat.say("clear.other", said=quoted(aim.text))


def make_true(beat: Beat, aim: Aim) -> None:
    """An aim in the player's own words becomes a fact in the notebook."""
    state, did = beat.state, beat.table.action.text
    # A discovery, an invention and a friend have entries of their own.
    said = aim.text or ("" if beat.move in ("analyze", "invent", "befriend") else did)
    if said and state.lone_bonus is None:
        built = [fact.name for fact in beat.table.facts if isinstance(fact, AssetGained)]
        text = entry("made_true", who=beat.who.name, spot=state.scene.name, said=quoted(said))
        beat.table.note(
            script.receipt("now_true", said=said) if aim.text else script.receipt("noted"), "aims"
        )
        if beat.move == "invent" and built:
            beat.table.write(Note(kind="thing", name=built[0], text=text))
        else:
            beat.table.write(Note(kind="fact", name=upper_first(shortened(said, 60)), text=text))


def _last_hit(obstacle: Obstacle) -> bool:
    return obstacle.hits + 1 >= obstacle.needs
