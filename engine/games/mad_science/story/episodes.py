"""An episode: a goal, a rival, three obstacles and a finale, racing the Danger clock."""

from engine.facts import CharacterDied, Cued, MissionEnded, Result, Shown
from engine.games.mad_science.beat import Beat, bare, lead_beat
from engine.games.mad_science.content import TABLES, RivalRow
from engine.games.mad_science.rules import costs, ledger, stroll
from engine.games.mad_science.state import (
    FINALE_HITS,
    MOST_DANGER,
    OBSTACLES,
    Boost,
    Episode,
    Lab,
    Obstacle,
    Place,
)
from engine.sheet import Entry, Panel
from engine.table import Table
from engine.words import listed, upper_first

_VERDICTS = {"clean": "A triumph", "costly": "Won, at a price", "failed": "Lost"}


def start_episode(table: Table[Lab]) -> None:
    state = table.state
    setting = table.draw("settings", TABLES.settings)
    goal = table.draw(f"goals.{setting.name}", setting.goals)
    rival = state.nemesis or state.next_rival or _draw_rival(table)
    state.episode = episode = Episode(goal=goal, rival=rival, rematch=state.nemesis is not None)
    if not episode.rematch:
        state.next_rival = _draw_rival(table)
    state.episodes += 1
    state.nemesis, state.obstacle, state.free_play, state.known = None, None, False, []
    state.place = Place(**setting.model_dump(exclude={"text", "goals"}))
    beat = lead_beat(table)
    episode.secret = ledger.draw_discovery(beat, "rival")
    entries = [Entry(label="Goal", text=goal.aim), Entry(label="Rival", text=upper_first(rival.name))]
    title = f"Episode {state.episodes}: {goal.title}"
    stroll.open_passage(beat)
    table.report(Shown(panel=Panel(kind="job", title=title, subtitle=bare(setting.name), entries=entries)))
    table.tell(goal.hook)
    table.tell(beat.line("rival.rematch") if episode.rematch else rival.about)
    table.tell(setting.text)
    beat.remember("place", setting.name, setting.text)
    beat.remember("cast", rival.name, f"A rival. {rival.about}")
    _next_obstacle(beat, episode)
    prompt_player(table)


def tell_headway(beat: Beat) -> None:
    """Say what a hit does to the obstacle, by this move's means, before any bonus or cost is told."""
    obstacle = beat.state.obstacle
    if obstacle is None:
        return
    left = obstacle.needs - obstacle.hits - 1
    if left > 0:
        beat.say("finale.nearly" if left == 1 else "finale.hit")
    elif obstacle.kind == "rival":
        beat.say("clear.rival")
    else:
        beat.say(f"clear.{beat.move}.{'someone' if obstacle.someone else 'thing'}")


def make_headway(beat: Beat, hits: int, *, missed: bool) -> bool:
    """Apply a roll to the obstacle. True if it is now behind you."""
    state, obstacle = beat.state, beat.state.obstacle
    if missed and state.episode:
        ledger.shift_danger(beat, 1, "a miss gives your rival time")
    if obstacle is None:
        return False
    obstacle.hits += hits
    obstacle.misses += missed
    if obstacle.hits >= obstacle.needs:
        beat.table.note(f"Dealt with: {obstacle.name}", "obstacles")
        if obstacle.owed:
            ledger.settle(beat, obstacle.owed)
        return True
    if hits:
        beat.table.note(f"Finale: {obstacle.hits} of {obstacle.needs}", "finale")
    if obstacle.misses > 1 and state.episode and obstacle.kind != "rival" and state.danger < MOST_DANGER:
        beat.table.note("A second miss moves you on, the bad way", "obstacles", beat.line("clear.badly"))
        if obstacle.owed and obstacle.owed.kind in ("problem", "condition"):
            ledger.lose_ally(beat, obstacle.owed.who, "is let down, and leaves")
        return True
    return False


def carry_on(table: Table[Lab], passed: bool = False) -> None:
    """After a move: the clock, then the next scene or the ending, then whose go it is."""
    state, episode, beat = table.state, table.state.episode, lead_beat(table)
    if episode is None:
        if state.danger >= MOST_DANGER:
            _boil_over(beat)
        if passed:
            state.obstacle = None
    elif passed and state.in_finale:
        end_episode(beat, "clean" if state.danger <= 1 and not state.hurt else "costly")
    elif state.danger >= MOST_DANGER:
        end_episode(beat, "failed")
    else:
        meddles = (
            state.danger >= MOST_DANGER // 2 and not episode.meddled and episode.stage + passed < OBSTACLES
        )
        if meddles or passed:
            stroll.open_passage(beat)
        if meddles:
            episode.meddled = True
            story = beat.line("rival.meddles") if episode.rematch else episode.rival.meddles
            table.note("Danger is halfway: your rival shows their hand", "danger", story)
        if passed and episode.waiting:
            state.obstacle, episode.waiting = episode.waiting, None
            table.tell(f"That leaves {state.obstacle.name}, just where you left off.")
        elif passed:
            episode.stage += 1
            _next_obstacle(beat, episode)
    prompt_player(table)


def step_aside(state: Lab) -> None:
    """Make room for a scene that the player called for. The episode's own obstacle waits."""
    if state.episode and not state.episode.waiting:
        state.episode.waiting = state.obstacle


def prompt_player(table: Table[Lab]) -> None:
    state = table.state
    if state.lone_bonus is not None:
        return
    beat, obstacle = lead_beat(table), state.obstacle
    if beat.who.must_act:
        deck = "next.mania" if obstacle else "next.mania_idle"
    elif obstacle is None:
        just_home = any(isinstance(fact, MissionEnded) for fact in table.facts)
        deck = "next.free" if state.free_play else "next.home" if just_home else "next.between"
    elif obstacle.kind == "rival":
        deck = "next.finale"
    elif obstacle.misses:
        deck = "next.again"
    else:
        deck = "next.someone" if obstacle.someone else "next.thing"
    table.aside(beat.line(deck))


def end_episode(beat: Beat, result: Result, why: str = "") -> None:
    state, table, episode = beat.state, beat.table, beat.state.episode
    if episode is None:
        return
    goal, rival = episode.goal, episode.rival
    table.report(Cued(task="epilogue", actor=beat.who.name))
    if result == "failed":
        table.tell(why or beat.line("epilogue.failed", other=rival.name))
        table.tell(goal.lost)
        # One rematch is a feud, and two would be a rut.
        state.nemesis = None if episode.rematch else rival
    else:
        table.tell(beat.line(f"epilogue.{episode.rival_fate or 'beaten'}", other=rival.name))
        table.tell(goal.won)
    if state.hurt:
        beat.say("epilogue.damage")
    for later in state.hurt[-2:]:
        table.tell(later)
    if state.only_person:
        beat.say("epilogue.only_person", said=listed(state.only_person[-2:]))
    entries = [
        Entry(label="Goal", text=goal.aim, mark="spent" if result == "failed" else "done"),
        *(Entry(label="Hurt", text=later) for later in state.hurt),
        *(Entry(label="Said", text=said) for said in state.only_person),
    ]
    table.report(
        Shown(panel=Panel(kind="ending", title=goal.title, subtitle=_VERDICTS[result], entries=entries))
    )
    summary = f"{_VERDICTS[result]}, against {rival.name}. {goal.lost if result == 'failed' else goal.won}"
    beat.remember("event", f"Episode {state.episodes}: {goal.title}", summary)
    receipt = f"Episode {state.episodes}: {_VERDICTS[result].lower()}. Danger resets"
    table.report(MissionEnded(title=goal.title, result=result, receipt=receipt, rule="episodes"))
    state.episode, state.obstacle, state.place, state.danger = None, None, Place(), 0
    state.hurt, state.only_person = [], []
    rest(beat)


def abandon(table: Table[Lab]) -> None:
    end_episode(lead_beat(table), "failed", "You walk away, and leave the field to your rival.")
    prompt_player(table)


def die(beat: Beat, story: str, *, everyone: bool = False) -> None:
    state = beat.state
    dead = list(state.scientists) if everyone else [beat.who]
    beat.table.tell(story)
    for who in dead:
        beat.table.report(CharacterDied(who=who.name, receipt=f"{who.name} dies, by consent", rule="death"))
        beat.remember("cast", who.name, f"Died in {state.place.name}.")
    if len(dead) == len(state.scientists):
        end_episode(beat, "failed", "Nobody is left to stand in your rival’s way.")
        state.obstacle, state.danger = None, 0
    state.scientists = [who for who in state.scientists if who not in dead]
    if state.scientists:
        carry_on(beat.table)
    else:
        beat.table.aside("Somebody will find the notebooks. Who is it?")


def _draw_rival(table: Table[Lab]) -> RivalRow:
    state = table.state
    state.rivals_drawn += 1
    # This episode's rival may be dead, or a friend, by the next.
    now = state.episode.rival.name if state.episode else ""
    return table.draw("rivals", TABLES.rivals, lambda row: state.is_stranger(row.name) and row.name != now)


def _next_obstacle(beat: Beat, episode: Episode) -> None:
    state, table = beat.state, beat.table
    spot = state.place.spots[episode.stage]
    if episode.stage < OBSTACLES:
        prompt = stroll.find_prompt(table, table.ask_gm("prompt", "Why is it difficult?", stroll.CHOICES))
        beat.say("onward" if episode.stage else "arrive", spot=spot)
        stroll.meet_obstacle(beat, prompt, spot)
        return
    beat.say("finale.open", spot=spot)
    text = beat.line("rival.finale") if episode.rematch else episode.rival.finale
    state.obstacle = Obstacle(name=episode.rival.name, kind="rival", text=text, spot=spot, needs=FINALE_HITS)
    stroll.show(beat, state.obstacle)
    grudge = state.owing("enemy") or state.owing("leverage")
    if grudge and grudge.who != episode.rival.name:
        beat.say("finale.grudge", other=grudge.who)
    if grudge:
        ledger.settle(beat, grudge, "called in")
        ledger.gain_boost(beat, Boost(label=f"A grudge: {grudge.who}", amount=-1))


def _boil_over(beat: Beat) -> None:
    stroll.open_passage(beat)
    beat.say("danger.boils")
    costs.hurt_reputation(beat)
    ledger.shift_danger(beat, -MOST_DANGER, "it has boiled over")


def rest(beat: Beat) -> None:
    """Injuries heal and ongoing bonuses end."""
    for who in beat.state.scientists:
        ended = [burden.name for burden in who.burdens if burden.kind == "injury"]
        ended += [boost.label for boost in who.boosts if boost.ongoing]
        who.burdens = [burden for burden in who.burdens if burden.kind != "injury"]
        who.boosts = [boost for boost in who.boosts if not boost.ongoing]
        if ended:
            beat.table.note(f"{Beat(beat.table, who).whose}Over, after a rest: {', '.join(ended)}", "rest")
    for ally in beat.state.allies:
        if ally.hurt or ally.mad:
            ally.hurt = ally.mad = False
            beat.table.note(f"{upper_first(ally.name)} has recovered", "rest")
