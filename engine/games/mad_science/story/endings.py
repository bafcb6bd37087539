"""How an episode ends: its verdict, its epilogue and the rest that follows. And how a scientist does."""

from typing import Literal

from engine.facts import ChapterEnded, CharacterDied, Result, Shown
from engine.games.mad_science import script
from engine.games.mad_science.beat import Beat
from engine.games.mad_science.rules.effects import Settle
from engine.games.mad_science.script import entry
from engine.games.mad_science.state import Episode, Scene, home
from engine.games.mad_science.story import scenes
from engine.notes import Note
from engine.sheet import Entry, Panel
from engine.words import listed, quoted, same

Ending = Literal["won", "lost", "abandoned", "nobody"]


def end_episode(beat: Beat, ending: Ending) -> None:
    state, table, episode = beat.state, beat.table, beat.state.episode
    if episode is None:
        return
    spoiled = state.danger > 1 or state.hurt or not episode.rival_fate
    result: Result = "failed" if ending != "won" else "costly" if spoiled else "clean"
    beat.cue("epilogue")
    _tell_outcome(beat, episode, ending)
    _tell_aftermath(beat, episode)
    goal, verdict = episode.goal, script.label(f"verdict.{result}")
    entries = [
        Entry(label="Goal", text=goal.aim, mark="done" if ending == "won" else "spent"),
        *(Entry(label="Refused", text=aim, mark="spent") for aim in episode.refused),
        *(Entry(label="Hurt", text=harm.label) for harm in state.hurt),
        *(Entry(label="Said", text=said) for said in state.only_person),
    ]
    table.report(Shown(panel=Panel(kind="ending", title=goal.title, subtitle=verdict, entries=entries)))
    summary = beat.invent("summary", text=_summary(beat, episode, result)).text
    table.write(
        Note(
            kind="summary", name=script.label("episode", count=state.episodes, name=goal.title), text=summary
        )
    )
    _leave_threads(beat, episode, won=ending == "won")
    receipt = script.receipt("episode.ends", count=state.episodes, verdict=verdict.lower())
    table.report(ChapterEnded(title=goal.title, result=result, receipt=receipt, rule="episodes"))
    state.episode, state.obstacle, state.place, state.danger = None, None, home(), 0
    state.hurt, state.only_person, state.known = [], [], []
    # The Madness lasts, but the moment to act on it at once has gone with the episode.
    for who in state.scientists:
        who.must_act = False
    if ending != "nobody":
        rest(beat)
        scenes.go_home(beat)


def die(beat: Beat, deck: str, *, everyone: bool = False) -> None:
    state, table = beat.state, beat.table
    dead = list(state.scientists) if everyone else [beat.who]
    beat.say(deck)
    for who in dead:
        beat.fix("death", other=who.name)
        table.report(CharacterDied(who=who.name, receipt=script.receipt("dies", who=who.name), rule="death"))
        table.write(
            Note(kind="person", name=who.name, text=entry("died", text=who.about, spot=state.scene.name))
        )
    if len(dead) == len(state.scientists):
        end_episode(beat, "nobody")
        state.obstacle, state.danger, state.scene = None, 0, Scene()
        state.company = [each for each in state.company if each.along]
        table.aside(beat.line("death.successor"))
    state.scientists = [who for who in state.scientists if who not in dead]


def rest(beat: Beat) -> None:
    """Injuries heal and ongoing bonuses end."""
    state = beat.state
    for who in state.scientists:
        ended = [burden.name for burden in who.burdens if burden.kind == "injury"]
        ended += [boost.label for boost in who.boosts if boost.ongoing]
        who.burdens = [burden for burden in who.burdens if burden.kind != "injury"]
        who.boosts = [boost for boost in who.boosts if not boost.ongoing]
        if ended:
            whose = f"{who.name}: " if len(state.scientists) > 1 else ""
            beat.table.note(script.receipt("rested", whose=whose, said=", ".join(ended)), "rest")
    for ally in state.allies:
        ally.away = False
        if ally.hurt or ally.mad:
            ally.hurt = ally.mad = False
            beat.table.note(script.receipt("ally.recovered", name=ally.name), "rest")


def _tell_outcome(beat: Beat, episode: Episode, ending: Ending) -> None:
    goal, fate = episode.goal, episode.rival_fate
    beat.extra["other"] = episode.rival.name
    beat.fix("ending.abandoned" if ending == "nobody" else f"ending.{ending}")
    beat.fix(f"ending.{fate or ('at_large' if ending == 'won' else 'rival_won')}")
    if ending == "won":
        beat.say(f"epilogue.{fate or 'at_large'}")
    else:
        beat.say(
            f"epilogue.{ending}" if ending != "lost" else "epilogue.too_late" if fate else "epilogue.failed"
        )
    told = goal.won if ending == "won" else goal.lost
    beat.table.tell(told or beat.line("epilogue.won" if ending == "won" else "epilogue.lost"))
    if episode.refused:
        beat.fix("ending.refused", said=listed([quoted(aim) for aim in episode.refused]))
        beat.say("epilogue.refused")


def _tell_aftermath(beat: Beat, episode: Episode) -> None:
    state = beat.state
    if episode.deeds:
        beat.say("epilogue.deeds", deed=listed(episode.deeds[-2:]))
    if state.hurt:
        beat.fix("ending.hurt", said=listed([quoted(harm.label) for harm in state.hurt]))
        beat.say("epilogue.damage")
    for harm in state.hurt[-2:]:
        beat.table.tell(harm.later or beat.line("epilogue.hurt", said=quoted(harm.label)))
    if state.only_person:
        beat.say("epilogue.only_person", said=listed(state.only_person[-2:]))
    beat.fix("ending.epilogue")


def _summary(beat: Beat, episode: Episode, result: Result) -> str:
    state, lost = beat.state, result == "failed"
    fate = episode.rival_fate or ("rival_won" if lost else "at_large")
    hurt = "; ".join(harm.label for harm in state.hurt)
    parts = [
        script.label("summary.where", verdict=script.label(f"verdict.{result}"), spot=state.place.name),
        *(script.label("summary.refused", goal=quoted(aim)) for aim in episode.refused),
        script.label("summary.lost" if lost else "summary.won", goal=quoted(episode.goal.aim)),
        script.label(f"summary.{fate}", name=episode.rival.name),
        *([script.label("summary.deeds", said=listed(episode.deeds))] if episode.deeds else []),
        *([script.label("summary.hurt", said=hurt)] if hurt else []),
    ]
    return " ".join(parts)


def _leave_threads(beat: Beat, episode: Episode, *, won: bool) -> None:
    """Close the thread that the episode grew from, and let the rival take it personally."""
    state, table, rival = beat.state, beat.table, episode.rival
    if won and episode.thread:
        for owed in [each for each in state.owed if same(each.thread, episode.thread)]:
            beat.take(Settle(name=owed.who, sort=owed.kind))
        table.write(Note(kind="thread", name=episode.thread, status="done"))
    # One rematch is a feud, and two would be a rut.
    if not episode.rival_fate and not episode.rematch:
        state.nemesis, state.nemesis_won = rival, not won
    elif episode.rival_fate == "beaten" and episode.rival.id and not (episode.rematch or state.human_gm):
        text = entry("revenge", other=rival.name, said=quoted(episode.goal.title))
        name = entry("thread.revenge", other=rival.name)
        table.write(Note(kind="thread", name=name, text=text, status="open", about=[rival.name]))
