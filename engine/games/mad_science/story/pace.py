"""After a move: what it did to the obstacle, the Danger clock, the next scene, and whose go it is."""

from engine.decisions import Option
from engine.facts import ChapterEnded
from engine.games.mad_science import script
from engine.games.mad_science.beat import Beat, lead_beat
from engine.games.mad_science.rules import costs
from engine.games.mad_science.rules.effects import GainBurden, LoseAlly, Settle, ShiftDanger
from engine.games.mad_science.state import MOST_DANGER, OBSTACLES, Episode, Lab
from engine.games.mad_science.story import endings, scenes
from engine.kit.aims import Aim
from engine.table import Table


def make_headway(beat: Beat, aim: Aim, *, works: bool, finishes: bool) -> bool:
    """Apply a roll to the obstacle. True if it is now behind you."""
    state, obstacle, table = beat.state, beat.state.obstacle, beat.table
    if obstacle is None or not (finishes or aim.kind == "past"):
        return False
    obstacle.hits = obstacle.needs if finishes else obstacle.hits + works
    obstacle.misses += not works
    owed = obstacle.owed
    if obstacle.hits >= obstacle.needs:
        table.note(
            script.receipt("beaten" if obstacle.kind == "rival" else "dealt_with", name=obstacle.name),
            "obstacles",
        )
        if owed:
            beat.take(Settle(name=owed.who, sort=owed.kind))
        return True
    if works:
        table.note(script.receipt("finale.hit", count=obstacle.hits, most=obstacle.needs), "finale")
    if obstacle.misses > 1 and state.episode and obstacle.kind != "rival" and state.danger < MOST_DANGER:
        beat.fix("aim.forced_on", target=obstacle.name)
        table.note(
            script.receipt("forced_on"),
            "obstacles",
            beat.line("clear.badly", target=obstacle.name),
        )
        if owed and owed.kind in ("problem", "condition"):
            beat.take(LoseAlly(name=owed.who, why=script.label("leaves.let_down")))
        return True
    return False


def carry_on(table: Table[Lab], *, passed: bool = False, aim: Aim | None = None, works: bool = False) -> None:
    state, episode, gained = table.state, table.state.episode, aim if works else None
    if not state.scientists:
        return
    beat = lead_beat(table)
    way = gained if gained and gained.kind == "way" else None
    if passed and episode and state.obstacle and state.obstacle.kind == "rival":
        episode.rival_fate = episode.rival_fate or "beaten"
    if passed:
        state.obstacle = None
    if episode and gained and gained.kind == "job":
        endings.end_episode(beat, "won")
    elif episode and state.danger >= MOST_DANGER:
        endings.end_episode(beat, "lost")
    elif episode and aim and aim.kind == "job" and not episode.rival_fate:
        scenes.bring_rival(beat, episode)
    else:
        if state.danger >= MOST_DANGER:
            _boil_over(beat)
        if episode:
            _meddle(beat, episode)
        if episode and passed and not episode.waiting:
            episode.stage += 1
            if episode.stage <= OBSTACLES:
                beat.cue("scene")
                scenes.open_next(beat, episode, way.text if way else "")
                way = None
        elif passed and state.waiting and state.waiting.scene == state.scene:
            scenes.go_back(beat)
        if way:
            beat.cue("scene")
            scenes.go(beat, way.text, rolled=True)
    prompt_player(table)


def prompt_player(table: Table[Lab]) -> None:
    state = table.state
    if state.lone_bonus is not None or table.by_model:
        return
    beat, obstacle = lead_beat(table), state.obstacle
    if beat.who.must_act:
        deck = "next.mania" if obstacle else "next.mania_idle"
    elif obstacle is None:
        just_home = any(isinstance(fact, ChapterEnded) for fact in table.facts)
        deck = (
            "next.free"
            if state.free_play or not state.at_home
            else "next.home"
            if just_home
            else "next.between"
        )
        deck = "next.reach" if state.goal_in_reach else "next.quiet" if state.episode else deck
    elif obstacle.kind == "rival":
        deck = "next.finale"
    elif obstacle.misses:
        deck = "next.again"
    else:
        deck = "next.someone" if obstacle.someone else "next.thing"
    table.aside(beat.line("next.free" if state.human_gm else deck))


def _meddle(beat: Beat, episode: Episode) -> None:
    state, table, rival = beat.state, beat.table, episode.rival
    if episode.meddled or state.danger < MOST_DANGER // 2 or episode.rival_fate:
        return
    episode.meddled = True
    here = state.faces(rival.name)
    story = beat.line("rival.presses", other=rival.name) if here else "" if episode.rematch else rival.meddles
    story = story or beat.line("rival.meddles", rival=rival.name)
    if episode.deeds and not here:
        story = f"{beat.line('rival.reacts', deed=episode.deeds[-1], rival=rival.name)} {story}"
    if beat.human_gm:
        options = [Option(id="yes", label=story), script.option("meddling.no")]
        if beat.gm_picks("meddling", script.question("meddling", name=rival.name), options) != "yes":
            return
    beat.cue("scene", for_gm="twist")
    beat.fix("meddles.here" if here else "meddles", rival=rival.name)
    table.note(script.receipt("meddles"), "danger", story)


def _boil_over(beat: Beat) -> None:
    beat.cue("scene", for_gm="twist")
    beat.fix("boils")
    beat.say("danger.boils")
    costs.burden(beat, GainBurden(sort="reputation"), "boils")
    beat.take(ShiftDanger(by=-MOST_DANGER, why=script.label("why.boils")))
