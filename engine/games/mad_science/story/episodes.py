"""An episode: a goal, a rival, three obstacles and a finale, racing the Danger clock."""

from engine.facts import Shown
from engine.games.mad_science import script
from engine.games.mad_science.beat import Beat, bare, lead_beat
from engine.games.mad_science.rules.effects import LoseAlly
from engine.games.mad_science.script import entry
from engine.games.mad_science.state import Episode, Lab, Place, jot
from engine.games.mad_science.story import endings, offers, scenes
from engine.games.mad_science.story.offers import Offer
from engine.games.mad_science.story.pace import prompt_player
from engine.games.mad_science.tables import TABLES, Goal, RivalRow, Setting
from engine.notes import Note
from engine.sheet import Entry, Panel
from engine.table import Table
from engine.words import quoted, same, shortened, upper_first

# For an episode of the player's own, where nobody has said where it happens.
_SOMEWHERE = script.label("somewhere")


def next_episode(table: Table[Lab]) -> None:
    beat = lead_beat(table)
    if offer := offers.choose(beat):
        beat.cue("scene", for_gm="episode")
        start_episode(beat, offer)
    else:
        prompt_player(table)


def start_episode(beat: Beat, offer: Offer) -> None:
    """Its passage is open already."""
    state, table = beat.state, beat.table
    offers.let_deadlines_pass(beat, offer)
    goal, setting = _goal(beat, offer)
    place = _place(beat, offer, setting)
    # The player and a human GM name their own rivals, so a nemesis waits for another episode.
    free = offer.rival is None and not offer.own and not beat.human_gm
    rematch = free and state.nemesis is not None and state.is_stranger(state.nemesis.name)
    rival = _rival(beat, offer.rival or (state.nemesis if rematch else None), rematch=rematch)
    if free or (state.nemesis and same(state.nemesis.name, rival.name)):
        state.nemesis = None
    thread = offer.thread.name if offer.thread else ""
    state.episode = episode = Episode(goal=goal, rival=rival, rematch=rematch, thread=thread)
    episode.given = "" if offer.own and not offer.premise else None
    state.episodes += 1
    state.place, state.obstacle, state.free_play, state.known = place, None, False, []
    entries = [Entry(label="Goal", text=goal.aim), Entry(label="Rival", text=upper_first(rival.name))]
    title = script.label("episode", count=state.episodes, name=goal.title)
    table.report(Shown(panel=Panel(kind="job", title=title, subtitle=bare(place.name), entries=entries)))
    scenes.open_next(beat, episode, guests=offer.guests)
    prompt_player(table)


def change_goal(beat: Beat, aim: str, *, quietly: bool = False) -> None:
    """The player refuses the goal, and names another or none. `quietly` is for one that rides on a roll."""
    state, table, episode = beat.state, beat.table, beat.state.episode
    aim = upper_first(shortened(aim, offers.LONGEST_GOAL).rstrip("."))
    if episode is None:
        story = "" if quietly or not aim else beat.line("goal.noted", goal=quoted(aim))
        table.note(
            script.receipt("goal.noted", goal=aim) if aim else script.receipt("goal.none"), "aims", story
        )
        if aim:
            table.write(Note(kind="thread", name=shortened(aim, 60), text=aim, status="open", unnamed=True))
        return
    old, aimless, aim = episode.goal, not aim, aim or script.option("no_goal").label
    if same(aim, old.aim):
        table.note(script.receipt("goal.same", goal=aim), "aims")
        return
    episode.refused = [each for each in episode.refused if not same(each, aim)]
    if not episode.aimless:
        jot(episode.refused, old.aim, 3)
    episode.given = old.aim if episode.given is None else episode.given
    episode.goal, episode.thread, episode.aimless = Goal(title=old.title, aim=aim), "", aimless
    table.note(
        script.receipt("goal.new", goal=aim, said=old.aim),
        "aims",
        "" if quietly else beat.line("goal.changed"),
    )
    text = entry("refused", who=beat.who.name, said=quoted(old.aim), goal=quoted(aim))
    table.write(Note(kind="fact", name=entry("refused.name", spot=state.scene.name), text=text))


def abandon(table: Table[Lab]) -> None:
    endings.end_episode(lead_beat(table), "abandoned")
    prompt_player(table)


def _goal(beat: Beat, offer: Offer) -> tuple[Goal, Setting | None]:
    goal, setting = offer.goal, offer.setting
    if goal is None:
        setting, goal = offers.draw_setting(beat)
        made = beat.invent("episode", name=goal.title, text=goal.aim, story=goal.hook)
        # The setting stays as the place's draft: drawing another would shift every later draw.
        return (goal if made.drafted else Goal(title=made.name, aim=made.text.rstrip("."))), setting
    if offer.premise:
        made = beat.invent("episode", name=goal.title, text=goal.aim, story=goal.hook)
        if made.drafted:
            beat.table.note(script.receipt("goal.premise"), "episodes")
        return (goal if made.drafted else Goal(title=made.name, aim=made.text.rstrip("."))), None
    beat.fix("episode.goal", goal=quoted(goal.aim))
    if offer.own:
        beat.fix("episode.own")
        made = beat.invent("title", name=goal.title, text=goal.aim)
        goal = goal.model_copy(update={"title": made.name, "aim": made.text.rstrip(".")})
    if offer.thread:
        beat.fix("episode.thread", said=f"{offer.thread.name}. {offer.thread.text}")
    beat.table.tell(goal.hook or beat.line("goal.own", goal=quoted(goal.aim)))
    return goal, setting


def _place(beat: Beat, offer: Offer, setting: Setting | None) -> Place:
    table = beat.table
    # A name in the player's words may be a passing mention, so a model is left to read where they meant.
    if offer.where and not (offer.own and table.by_model):
        beat.fix("episode.where", spot=offer.where)
        beat.say("episode.where", spot=offer.where)
        table.write(Note(kind="place", name=offer.where))
        return Place(name=offer.where)
    if setting is None and not offer.own:
        setting = table.draw("settings", TABLES.settings)
    name, text = (
        (setting.name, setting.text) if setting else (offer.where or _SOMEWHERE, beat.line("episode.out"))
    )
    made = beat.invent("place", name=name, text=text, story=text)
    if not made.drafted or setting:
        table.write(Note(kind="place", name=made.name, text=made.text))
    if made.drafted and setting:
        return Place(**setting.model_dump(exclude={"id", "text", "goals"}))
    return Place(name=made.name)


def _rival(beat: Beat, known: RivalRow | None, *, rematch: bool) -> RivalRow:
    rival, won = known or offers.draw_rival(beat), beat.state.nemesis_won
    if known:
        beat.fix("episode.rival", rival=rival.name)
        if rematch:
            beat.fix("episode.rematch" if won else "episode.foiled", rival=rival.name)
        deck = ("rival.rematch" if won else "rival.foiled") if rematch else "rival.named"
        beat.table.tell(rival.about if rival.finale and not rematch else beat.line(deck, rival=rival.name))
    else:
        made = beat.invent("rival", name=rival.name, text=rival.about, story=rival.about)
        rival = rival if made.drafted else RivalRow(name=made.name, about=made.text)
        beat.fix("episode.rival", rival=rival.name)
    beat.take(LoseAlly(name=rival.name, why=script.label("leaves.rival")))
    if not beat.state.scientist(rival.name):
        new = rival.about if known is None or (rival.finale and not rematch) else ""
        beat.table.write(Note(kind="person", name=rival.name, text=new, attitude="hostile"))
    return rival
